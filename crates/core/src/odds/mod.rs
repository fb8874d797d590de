//! The chance of making the cut, with every match that is left taken as even.
//!
//! Promises come from `proof` alone, which allows for any result. Percentages come from `chances`.

mod bearing;
mod chances;
mod figures;
mod future;
mod line;
mod position;
mod proof;
mod ways;
mod world;

use serde::Serialize;
use utoipa::ToSchema;

use self::position::Position;
use self::ways::Given;
use crate::{CutBy, CutRule, EntrantId, Fact, Secret, Tournament};

pub use bearing::{Bearing, Moment};

/// How far from 0 and 1 a chance stays unless it is proven.
const DOUBT: f64 = 1e-6;

/// What is not taken from the event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assumptions {
    /// A cut by rank of so many, whatever follows the stage.
    pub places: Option<u32>,
    /// The share of matches that are drawn, from 0 to 1.
    pub draws: Option<f64>,
    /// Of the sample. The event's own seed is a secret, and plays no part.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum NoOdds {
    #[error("the organiser has turned odds off")]
    TurnedOff,
    #[error("no cut is to come")]
    NoCut,
    #[error("the odds of a cut by nation would give nations away")]
    ByNation,
    #[error("no round of the stage has been published")]
    NotBegun,
    #[error("nothing says when the stage ends")]
    LengthUnknown,
    #[error("a round before the latest lacks a result")]
    EarlierRoundOpen,
    #[error("too many rounds are left for a field of this size")]
    TooEarly,
}

/// From 0 to 1, and either of those only where it is proven.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(f64);

impl Chance {
    pub fn value(self) -> f64 {
        self.0
    }

    /// No results can put them out, or on the line.
    pub fn is_safe(self) -> bool {
        self.0 == 1.0
    }

    /// No results can get them in, though others' drops could.
    pub fn is_out(self) -> bool {
        self.0 == 0.0
    }
}

/// The chance given each result of an open match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByResult {
    pub win: Chance,
    pub draw: Chance,
    pub loss: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub entrant: EntrantId,
    /// Of their block or division.
    pub places: usize,
    pub chance: Chance,
    pub by_result: Option<ByResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The latest that was published.
    pub round: u32,
    /// The share of matches that were taken to be drawn.
    pub draws: f64,
    /// How often the stage was played out. None where every result was tried.
    pub samples: Option<u32>,
    /// For everyone in the stage who has not left, by id.
    pub prospects: Vec<Prospect>,
}

impl Odds {
    /// The same event and assumptions always give the same odds. It can take seconds.
    pub fn of(tournament: &Tournament, assumptions: Assumptions) -> Result<Self, NoOdds> {
        let rule = match assumptions.places {
            Some(places) => tournament.is_under_way().map(|()| CutRule { places, by: CutBy::Rank })?,
            None => tournament.cut_with_odds()?,
        };
        let draft = tournament.draft().map(|draft| Fact::DraftDiscarded { round: draft.number });
        let published = tournament.with(draft.as_slice());
        let position = Position::of(&published, rule, assumptions.draws)?;
        let effort = chances::Effort::of(&position)?;
        let proven = proof::of(&position);
        let estimates = chances::of(&position, &proven, effort, Secret::from_number(assumptions.seed));
        let prospect = |(index, player): (usize, &position::Player)| {
            let chance = |given: Given| match proven[index][given as usize] {
                Some(is_in) => Chance(f64::from(is_in)),
                None => Chance(estimates[index][given as usize].clamp(DOUBT, 1.0 - DOUBT)),
            };
            let by_result =
                || ByResult { win: chance(Given::Win), draw: chance(Given::Draw), loss: chance(Given::Loss) };
            player.is_in_stage.then(|| Prospect {
                entrant: EntrantId::at(index),
                places: position.places[player.group],
                chance: chance(Given::Nothing),
                by_result: player.seat.map(|_| by_result()),
            })
        };
        let prospects = position.players.iter().enumerate().filter_map(prospect).collect();
        Ok(Self { round: position.round, draws: position.draws, samples: effort.samples(), prospects })
    }

    pub fn prospect_of(&self, entrant: EntrantId) -> Option<&Prospect> {
        self.prospects.binary_search_by_key(&entrant, |one| one.entrant).ok().map(|place| &self.prospects[place])
    }
}

impl Tournament {
    /// The cut that is being played for, if its odds may be told. This is quick.
    pub fn cut_with_odds(&self) -> Result<CutRule, NoOdds> {
        let cut = self.next_stage().and_then(|next| next.cut).filter(|_| !self.is_closed()).ok_or(NoOdds::NoCut)?;
        match cut.by {
            _ if !self.settings().floor.odds => Err(NoOdds::TurnedOff),
            CutBy::Nation | CutBy::NationThenLot => Err(NoOdds::ByNation),
            CutBy::Rank => self.is_under_way().map(|()| cut),
        }
    }

    fn is_under_way(&self) -> Result<(), NoOdds> {
        match self.published_rounds() {
            _ if self.stage().is_elimination() => Err(NoOdds::NoCut),
            _ if self.settings().mirror.is_some() => Err(NoOdds::LengthUnknown),
            published if published < self.first_round() => Err(NoOdds::NotBegun),
            _ => Ok(()),
        }
    }
}
