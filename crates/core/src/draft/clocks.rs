//! The clocks for drafting and for building. One runs at a time, until round 1 is published.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::{Change, Fact, Field, Refusal, Time, Tournament};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DraftPart {
    Drafting,
    Building,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftClock {
    pub part: DraftPart,
    pub started_at: Timestamp,
    pub minutes: u32,
}

impl DraftPart {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl DraftClock {
    pub fn time(self) -> Time {
        let ends_at = self.started_at.checked_add(SignedDuration::from_mins(self.minutes.into()));
        Time::Running { starts_at: self.started_at, ends_at: ends_at.unwrap_or(Timestamp::MAX) }
    }
}

impl Tournament {
    pub fn draft_clock(&self) -> Option<DraftClock> {
        self.booster.clock.filter(|_| self.is_drafting())
    }
}

/// Without minutes it never goes back, so that a second press or an old page changes nothing.
pub(crate) fn start(tournament: &Tournament, now: Timestamp, part: DraftPart, minutes: Option<u32>) -> Decision {
    let (rules, before) = (tournament.settings().draft.ok_or(Refusal::NotADraft)?, tournament.booster.clock);
    if !tournament.is_drafting() {
        return Err(if tournament.published_rounds() > 0 { Refusal::DraftIsOver } else { Refusal::NotDealt });
    }
    if minutes.is_none() && before.is_some_and(|running| running.part >= part) {
        return Ok(vec![]);
    }
    let usual = match part {
        DraftPart::Drafting => rules.drafting,
        DraftPart::Building => rules.building,
    };
    let minutes = input::within(Field::Minutes, minutes.unwrap_or(usual), 1..=limits::MINUTES)?;
    Ok(Vec::from_iter(Change::of(before, Some(DraftClock { part, started_at: now, minutes })).map(Fact::DraftClockSet)))
}
