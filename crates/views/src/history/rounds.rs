//! The history's sentences about rounds and their clocks.

use roundcall_core::rounds::mending::{Mend, MendKind};
use roundcall_core::{Change, Clock, Fact, Limit, Match, Seating, facts};

use super::Narrator;
use crate::language::Text;

/// How many new tables a sentence lists.
const TABLES_NAMED: usize = 6;

impl Narrator<'_> {
    pub(super) fn about_rounds(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        vec![match fact {
            Fact::SheetImported { rounds, .. } => t("did-import").with("count", rounds.len()),
            Fact::RoundPaired { round, .. } => t("did-pair").with("round", round),
            Fact::DraftDiscarded { round } => t("did-discard").with("round", round),
            Fact::RoundPublished { round, race: None } => t("did-publish").with("round", round),
            Fact::RoundPublished { round, race: Some(race) } => {
                t("did-announce").with("round", round).with("scenario", &race.scenario).with("minutes", race.minutes)
            }
            Fact::Explained { reason } => t("record-reason").with("reason", reason),
            Fact::ClockSet { round, change } => {
                return Vec::from_iter(self.clock(change).map(|text| text.with("round", round)));
            }
            Fact::LimitSet { round, change } => match change.after {
                Some(Limit::Minutes(minutes)) => t("did-set-limit").with("round", round).with("minutes", minutes),
                Some(Limit::Lifted) => t("did-lift-limit").with("round", round),
                None => return vec![],
            },
            Fact::RoundMended(mend) => return self.mend(mend),
            Fact::RoundUnpublished { .. } | Fact::RoundsCleared => return vec![],
            facts!(not rounds) => return vec![],
        }]
    }

    fn clock(self, change: &Change<Option<Clock>>) -> Option<Text> {
        let (before, after) = (change.before, change.after?);
        Some(match (before.map(|clock| clock.paused_at.is_some()), after.paused_at.is_some()) {
            (None, _) => self.language.t("did-start-clock").with("minutes", after.seconds / 60),
            (Some(false), false) => self.language.t("did-skip-preparation"),
            (Some(true), false) => self.language.t("did-resume-clock"),
            (Some(_), true) => self.language.t("did-pause-clock"),
        })
    }

    /// Who sits where.
    pub fn seating(self, one: &Match) -> Text {
        let label = |place: usize| self.tournament.entrants().label(one.entrants()[place]);
        match &one.seating {
            Seating::Table(table) if table.is_pod() => self
                .language
                .t("seating-pod")
                .with("table", table.number)
                .with("names", crate::matches::names(self.tournament, table.entrants)),
            Seating::Table(table) => self
                .language
                .t("seating-table")
                .with("table", table.number)
                .with("first", label(0))
                .with("second", label(1)),
            Seating::Bye { .. } => self.language.t("seating-bye").with("name", label(0)),
            Seating::UnpairedLoss { .. } => self.language.t("seating-loss").with("name", label(0)),
        }
    }

    fn mend(self, mend: &Mend) -> Vec<Text> {
        let key = match mend.kind {
            MendKind::Bracket => return vec![self.language.t("did-mend").with("round", mend.round)],
            MendKind::Affected => "did-mend-affected",
            MendKind::Redo => "did-redo",
            MendKind::ByHand => "did-mend-by-hand",
        };
        let listed = mend.added.iter().filter(|_| mend.added.len() <= TABLES_NAMED).map(|one| self.seating(one));
        [self.language.t(key).with("round", mend.round).with("reason", &mend.reason)]
            .into_iter()
            .chain(listed)
            .collect()
    }
}
