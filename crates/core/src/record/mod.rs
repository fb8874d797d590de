//! The public record of a closed event: all that its draws and standings rest on, and nothing else.

pub(crate) mod seeds;
pub(crate) mod verify;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Admission, Cause, Change, CommandKind, CutBy, DeckPolicy, EntrantId, Entry, Fact, MatchResult, Refusal,
    Registration, Seating, Secret, Settings, Tournament,
};

pub use verify::{Fault, Intervention, Verification};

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
            ..RECORD_FORMAT => Ok(crate::engine::format1::record(serde_json::from_slice(json)?)?),
            RECORD_FORMAT => Ok(serde_json::from_slice(json)?),
            _ => Err(Unreadable::Newer),
        }
    }
}

/// The public can tell a forfeit from a played match, and no more.
pub(crate) fn hide_causes(fact: &mut Fact) {
    let hide = |result: &mut MatchResult| result.cause = if result.forfeit { Cause::Drop } else { Cause::Played };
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
    let names = || tournament.rules().standings.tiebreaks.iter().map(|tiebreak| tiebreak.name().to_owned());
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
fn bare(settings: &Settings) -> Settings {
    let entry = crate::EntryPolicy { check_in: settings.entry.check_in, ..Default::default() };
    Settings { entry, decks: DeckPolicy::default(), infractions: vec![], ..settings.clone() }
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
        let nations = self.history().iter().flat_map(|entry| &entry.facts).any(by_nation);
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
            let mut facts: Vec<Fact> =
                entry.facts.iter().filter_map(|fact| self.in_public(entry, fact, nations)).collect();
            facts.iter_mut().for_each(hide_causes);
            let undo = matches!(entry.facts.first(), Some(Fact::Undid { .. }));
            (!facts.is_empty() || !placed.is_empty()).then_some(RecordStep { at: entry.at, undo, placed, facts })
        };
        Ok(Record {
            roundcall_record: RECORD_FORMAT,
            name: self.settings().name.clone(),
            seeds: self.seeds().iter().map(|seed| RecordSeed { hash: seed.hash(), seed: seed.secret() }).collect(),
            steps: self.history().iter().filter_map(&mut step).collect(),
            standings: rows(self),
        })
    }

    /// Those who took part go by their last name, and nobody else is named.
    fn registered_in_public(&self, joined: &Registration, nations: bool) -> Registration {
        let entrant = &self.entrants()[joined.id];
        let took_part = entrant.was_paired()
            || self.entrants().is_listed(joined.id) && entrant.is_active() && self.is_admitted(entrant);
        let name = if took_part { entrant.name.clone() } else { format!("#{}", joined.number) };
        Registration {
            name,
            nation: joined.nation.clone().filter(|_| nations),
            members: vec![],
            real_name: None,
            contact: None,
            signed_up: false,
            ..joined.clone()
        }
    }

    /// Every kind is listed, so that a new one has to be judged public or not.
    fn in_public(&self, entry: &Entry, fact: &Fact, nations: bool) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::Created(mut creation) => {
                (creation.link_key, creation.settings) = (Secret([0; 32]), bare(&creation.settings));
                Fact::Created(creation)
            }
            Fact::Configured { before, after } => {
                let Change { before, after } = Change::of(bare(&before), bare(&after))?;
                Fact::Configured { before: Box::new(before), after: Box::new(after) }
            }
            Fact::Registered { entrants } => Fact::Registered {
                entrants: entrants.iter().map(|one| self.registered_in_public(one, nations)).collect(),
            },
            Fact::AdmissionSet { entrant, change } => {
                let bare = |admission| Admission {
                    paid: false,
                    insider: false,
                    in_doubt: false,
                    permission: None,
                    ..admission
                };
                Fact::AdmissionSet { entrant, change: Change::of(bare(change.before), bare(change.after))? }
            }
            // The reason for rescinding a penalty is a judge's note.
            Fact::ResultSet { match_id, before, after, reason } => Fact::ResultSet {
                match_id,
                before,
                after,
                reason: reason
                    .filter(|_| !matches!(entry.command, Some(CommandKind::Rescind | CommandKind::DecideAppeal))),
            },
            Fact::RaceTapped { match_id, place, tap, on_clock, .. } => {
                Fact::RaceTapped { match_id, place, tap, on_clock, reason: None }
            }
            Fact::NationSet { .. } if !nations => return None,
            public @ (Fact::Renumbered { .. }
            | Fact::NationSet { .. }
            | Fact::BlockChosen { .. }
            | Fact::LeftOutSet { .. }
            | Fact::Removed { .. }
            | Fact::Restored { .. }
            | Fact::Dropped { .. }
            | Fact::Reinstated { .. }
            | Fact::RoundsMissed { .. }
            | Fact::SheetImported { .. }
            | Fact::RoundPaired { .. }
            | Fact::RoundMended(_)
            | Fact::CutFixed(_)
            | Fact::CutWithdrawn
            | Fact::DraftDiscarded { .. }
            | Fact::Explained { .. }
            | Fact::RoundPublished { .. }
            | Fact::RoundUnpublished { .. }
            | Fact::MixedIntoSeed { .. }
            | Fact::Closed
            | Fact::Reopened { .. }) => public,
            Fact::Renamed { .. }
            | Fact::MembersSet { .. }
            | Fact::RepresentativeSet { .. }
            | Fact::LinkReplaced { .. }
            | Fact::Forgotten { .. }
            | Fact::ClockSet { .. }
            | Fact::LimitSet { .. }
            | Fact::TimeExtended { .. }
            | Fact::Announced(_)
            | Fact::OfficialSet(_)
            | Fact::EligibilitySet(_)
            | Fact::Reported { .. }
            | Fact::Conceded { .. }
            | Fact::Absent { .. }
            | Fact::TapSetAside { .. }
            | Fact::ClashHeard { .. }
            | Fact::ScoreSheetSet { .. }
            | Fact::CallSet(_)
            | Fact::PenaltySet(_)
            | Fact::DeckSet { .. }
            | Fact::HeroesChosen { .. }
            | Fact::DeckCheckSet(_)
            | Fact::ProxySet(_)
            | Fact::Undid { .. } => return None,
        })
    }
}
