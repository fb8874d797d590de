//! What a list of events says of each, so that making the list opens none of them.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::Tournament;

/// It is stored beside the journal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub place: String,
    pub date: Option<Date>,
    pub created_at: Timestamp,
    pub game: String,
    /// None under house rules.
    pub preset: Option<String>,
    pub has_teams: bool,
    pub entrants: usize,
    pub published_rounds: u32,
    pub phase: Phase,
}

/// Where an event stands, as anyone may know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Registration,
    /// `of` is None where the ending depends on results.
    Round {
        round: u32,
        of: Option<u32>,
    },
    CutFixed,
    Closed,
}

impl Tournament {
    pub fn phase(&self) -> Phase {
        match self.published_rounds() {
            _ if self.is_closed() => Phase::Closed,
            0 => Phase::Registration,
            _ if !self.stage_has_begun() => Phase::CutFixed,
            round => Phase::Round { round, of: self.planned_rounds().filter(|&planned| round <= planned) },
        }
    }

    pub fn summary(&self) -> Summary {
        let settings = self.settings();
        Summary {
            name: settings.name.clone(),
            place: settings.place.clone(),
            date: settings.date,
            created_at: self.entry(1).map(|created| created.at).unwrap_or_default(),
            game: self.rules().game.clone(),
            preset: self.preset().map(Into::into),
            has_teams: self.has_teams(),
            entrants: self.entrants().len(),
            published_rounds: self.published_rounds(),
            phase: self.phase(),
        }
    }
}
