//! What a list of events says of each, so that making the list opens none of them.

use std::cmp::Ordering;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::settings::time_zone_named;
use crate::{CommandKind, Entry, Tournament};

/// An event that goes on past midnight is still tonight's.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, utoipa::ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum When {
    Tonight,
    Coming,
    /// Its day has passed, and nobody has closed it.
    LeftOpen,
    Past,
}

/// It is stored beside the journal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub place: String,
    pub date: Option<Date>,
    pub created_at: Timestamp,
    /// Housekeeping, corrections and the till, which reach old events too, do not count.
    pub changed_at: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    pub game: String,
    /// None under house rules.
    pub preset: Option<String>,
    pub has_teams: bool,
    pub entrants: usize,
    pub published_rounds: u32,
    /// Its pods are dealt, and round 1 is to come.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_drafting: bool,
    pub phase: Phase,
    /// An earlier queue opened it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_successor: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mirror: Option<Box<crate::sheets::mirror::Source>>,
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

impl Summary {
    /// The day of that instant where the event is, or if it does not say, in that zone.
    pub fn day_at(&self, instant: Timestamp, otherwise: &TimeZone) -> Date {
        let own = self.time_zone.as_deref().and_then(time_zone_named);
        own.as_ref().unwrap_or(otherwise).to_datetime(instant).date()
    }

    /// Its date, or else the day on which it was set up.
    pub fn day(&self, otherwise: &TimeZone) -> Date {
        self.date.unwrap_or_else(|| self.day_at(self.created_at, otherwise))
    }

    pub fn when(&self, now: Timestamp, otherwise: &TimeZone) -> When {
        let is_under_way =
            (self.published_rounds > 0 || self.is_drafting) && now.duration_since(self.changed_at) < LONGEST_BREAK;
        match self.day(otherwise).cmp(&self.day_at(now, otherwise)) {
            _ if self.phase == Phase::Closed => When::Past,
            // Its divisions play elsewhere now, so it is only for the owner to delete.
            _ if self.mirror.as_ref().is_some_and(|source| source.has_other_pools) && self.published_rounds == 0 => {
                When::LeftOpen
            }
            _ if is_under_way => When::Tonight,
            Ordering::Equal => When::Tonight,
            Ordering::Greater => When::Coming,
            Ordering::Less if self.date.is_none() && self.published_rounds == 0 => When::Coming,
            Ordering::Less => When::LeftOpen,
        }
    }
}

/// What is done only while an event is on, unlike a late payment or a correction.
fn is_play(entry: &Entry) -> bool {
    use CommandKind as C;
    #[rustfmt::skip]
    const PLAY: &[C] = &[
        C::DealDraft, C::StartDraftClock, C::FixCut, C::PlayOn, C::PairRound, C::RedrawRound, C::PublishRound, C::BeginRound,
        C::Mend, C::StartPreparation, C::StartClock, C::PauseClock, C::ResumeClock, C::RecordResult, C::RecordSeats,
        C::Race, C::RecordRace, C::Report, C::Concede, C::NoShow, C::ImportSheet,
    ];
    entry.command.map_or(!entry.upholds(), |command| PLAY.contains(&command))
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
            name: self.name(),
            place: self.place(),
            date: settings.date,
            created_at: self.entry(1).map(|created| created.at).unwrap_or_default(),
            changed_at: self.history().rfind(|entry| is_play(entry)).map(|last| last.at).unwrap_or_default(),
            time_zone: settings.time_zone.clone(),
            game: self.rules().game.clone(),
            preset: self.preset().map(Into::into),
            has_teams: self.has_teams(),
            entrants: self.entrants().len(),
            published_rounds: self.published_rounds(),
            is_drafting: self.is_drafting(),
            phase: self.phase(),
            is_successor: settings.earlier_queues > 0,
            mirror: settings.mirror.clone().map(Box::new),
        }
    }
}
