//! The public record of a closed event: all that its draws and standings rest on, and nothing else.

pub(crate) mod seeds;
pub(crate) mod state;
pub(crate) mod verify;
mod withdrawals;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::subject::Publishing;
use crate::entrants::forgetting::typed::Typed;
use crate::{
    Cause, CutBy, DeckPolicy, EntrantId, Entry, Fact, MatchResult, Refusal, Seating, Secret, Settings, Tournament,
};

pub use verify::{Fault, Intervention, Verification};
pub use withdrawals::{Upheld, Withdrawals};

pub const RECORD_FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Record {
    /// The format's version.
    pub roundcall_record: u32,
    pub name: String,
    /// One for the event and one more for each reopening.
    pub seeds: Vec<RecordSeed>,
    /// What happened, in order.
    #[schema(value_type = Vec<Object>)]
    pub steps: Vec<RecordStep>,
    pub standings: Vec<RecordRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RecordSeed {
    /// As it was shown from the start.
    pub hash: String,
    #[schema(value_type = String)]
    pub seed: Secret,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordStep {
    pub at: jiff::Timestamp,
    /// It takes back an earlier one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undo: bool,
    /// Whether each of these has a place in the standings from here on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<(EntrantId, bool)>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RecordRow {
    pub rank: usize,
    pub number: u32,
    pub name: String,
    pub points: u32,
    pub tiebreaks: BTreeMap<String, f64>,
}

#[derive(Debug)]
pub enum Unreadable {
    Newer,
    Malformed(serde_json::Error),
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error)
    }
}

impl Record {
    /// Of any format so far.
    pub fn from_json(json: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Version {
            roundcall_record: u32,
        }
        match serde_json::from_slice::<Version>(json)?.roundcall_record {
            ..RECORD_FORMAT => Ok(crate::engine::format1::record(json)?),
            RECORD_FORMAT => Ok(serde_json::from_slice(json)?),
            _ => Err(Unreadable::Newer),
        }
    }
}

/// The public can tell a forfeit from a played match, and no more.
pub(crate) fn hide_causes(fact: &mut Fact) {
    let hide = |result: &mut MatchResult| {
        result.cause = if result.forfeit { Cause::Drop } else { Cause::Played };
        result.eliminated = result.eliminated_from_draw();
    };
    match fact {
        Fact::ResultSet { before, after, .. } => before.iter_mut().chain(after).for_each(hide),
        Fact::RoundMended(mend) => {
            for one in &mut mend.added {
                if let Seating::Table(table) = &mut one.seating {
                    table.result.iter_mut().for_each(hide);
                }
            }
        }
        _ => {}
    }
}

fn rows(tournament: &Tournament) -> Vec<RecordRow> {
    let names = || tournament.rules().standings.columns().map(|tiebreak| tiebreak.name().to_owned());
    let row = |row: &crate::standings::Standing| {
        let entrant = &tournament.entrants()[row.entrant];
        RecordRow {
            rank: row.rank,
            number: entrant.number,
            name: entrant.name.clone(),
            points: row.points,
            tiebreaks: names().zip(row.tiebreaks.iter().copied()).collect(),
        }
    };
    tournament.standings().rows.iter().map(row).collect()
}

/// Without the texts that only the event's own pages need.
pub(crate) fn bare(settings: &Settings) -> Settings {
    let entry = crate::EntryPolicy { check_in: settings.entry.check_in, ..Default::default() };
    let Settings {
        name,
        place,
        date,
        stages,
        blocks,
        draft,
        one_pool,
        mirror,
        team_size,
        level_match,
        race,
        floor,
        ..
    } = settings.clone();
    let (time_zone, decks, infractions) = (None, DeckPolicy::default(), vec![]);
    Settings {
        name,
        place,
        date,
        time_zone,
        stages,
        blocks,
        draft,
        one_pool,
        mirror,
        team_size,
        level_match,
        race,
        season: None,
        is_final: false,
        fee: 0,
        currency: Default::default(),
        prizes: Default::default(),
        earlier_queues: 0,
        entry,
        floor,
        decks,
        infractions,
    }
}

impl Tournament {
    /// Refused while the event is open, since it reveals the seed.
    pub fn record(&self) -> Result<Record, Refusal> {
        if !self.is_closed() {
            return Err(Refusal::NotClosed);
        }
        let by_nation = |fact: &Fact| match fact {
            Fact::Created(creation) => {
                creation.settings.stages.iter().any(|stage| stage.cut.is_some_and(|cut| cut.by != CutBy::Rank))
            }
            Fact::Configured { after, .. } => {
                after.stages.iter().any(|stage| stage.cut.is_some_and(|cut| cut.by != CutBy::Rank))
            }
            _ => false,
        };
        let nations = self.history().flat_map(|entry| &entry.facts).any(by_nation);
        let mut disqualifying = std::collections::HashMap::new();
        let mut step = |entry: &Entry| {
            let mut placed = Vec::new();
            for fact in &entry.facts {
                if let Fact::PenaltySet(change) = fact
                    && let Some((id, after)) = change.after.as_ref().and_then(|after| Some((after.entrant?, after)))
                    && change.before.as_ref().is_some_and(|before| before.disqualifies()) != after.disqualifies()
                {
                    let standing: &mut i32 = disqualifying.entry(id).or_default();
                    *standing += if after.disqualifies() { 1 } else { -1 };
                    placed.push((id, *standing == 0));
                }
            }
            let mut facts: Vec<Fact> = entry
                .facts
                .iter()
                .filter_map(|fact| fact.subject().in_public(self, &Publishing { entry, nations }, fact))
                .collect();
            facts.iter_mut().for_each(hide_causes);
            let mut shorten = |typed, text: &mut String| {
                if !matches!(typed, Typed::Name(_)) {
                    *text = self.said_publicly(text);
                }
            };
            facts.iter_mut().for_each(|fact| fact.subject().erase(fact, &mut shorten));
            facts.shrink_to_fit();
            let undo = matches!(entry.facts.first(), Some(Fact::Undid { .. }));
            (!facts.is_empty() || !placed.is_empty()).then_some(RecordStep { at: entry.at, undo, placed, facts })
        };
        Ok(Record {
            roundcall_record: RECORD_FORMAT,
            name: self.name(),
            seeds: self.seeds().iter().map(|seed| RecordSeed { hash: seed.hash(), seed: seed.secret() }).collect(),
            steps: self.history().filter_map(&mut step).collect(),
            standings: rows(self),
        })
    }
}
