//! The history's sentences about officials, entry, the clock and the floor.

use roundcall_core::judging::calls::{Call, CallStage};
use roundcall_core::judging::penalties::{Force, Penalty};
use roundcall_core::rounds::mending::{Mend, MendKind};
use roundcall_core::{Admission, Change, Clock, Fact, Limit, Match, MatchId, Official, Seating, Side};

use super::Narrator;
use crate::language::Text;
use crate::matches::badges::minutes_and_seconds;
use crate::{judging, matches};

/// How many new tables a sentence lists.
const TABLES_NAMED: usize = 6;

impl Narrator<'_> {
    /// Nothing for the facts that occur only in an undo, which is told by what it took back.
    pub fn on_the_floor(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let one = match fact {
            Fact::AdmissionSet { entrant, change } => {
                let name = self.tournament.entrants().label(*entrant);
                return self.admission(change).into_iter().map(|text| text.with("name", &name)).collect();
            }
            Fact::ClockSet { round, change } => self.clock(change).map(|text| text.with("round", round)),
            Fact::LimitSet { round, change } => change.after.map(|limit| match limit {
                Limit::Minutes(minutes) => t("did-set-limit").with("round", round).with("minutes", minutes),
                Limit::Lifted => t("did-lift-limit").with("round", round),
            }),
            Fact::TimeExtended { match_id, seconds, turns, reason } => {
                let given = self.extension(seconds.unsigned_abs(), turns.unsigned_abs());
                self.at(
                    *match_id,
                    t(if reason.is_empty() { "did-give-time-back" } else { "did-extend" })
                        .with("given", given)
                        .with("reason", reason),
                )
            }
            Fact::OfficialSet(change) => self.official(change),
            Fact::EligibilitySet(_) => Some(t("did-set-eligibility")),
            Fact::Reported { match_id, side, change } => {
                let table = self.tournament.any_match(*match_id).and_then(Match::table);
                let claim = table
                    .zip(change.after)
                    .map(|(table, report)| matches::claim(self.language, self.tournament, table, report.result));
                claim.and_then(|claim| {
                    self.at(
                        *match_id,
                        t("did-report").with("name", self.seated(*match_id, *side)).with("result", claim),
                    )
                })
            }
            Fact::Conceded { match_id, side, games } => Some(
                t(if *games == 0 { "did-concede" } else { "did-concede-game" })
                    .with("name", self.seated(*match_id, *side)),
            ),
            Fact::Absent { match_id } => self.at(*match_id, t("did-no-show")),
            Fact::CallSet(change) => change.after.as_ref().map(|call| self.call(change.before.as_ref(), call)),
            Fact::PenaltySet(change) => self.penalty(change),
            Fact::RoundMended(mend) => return self.mend(mend),
            other => self.about_decks(other),
        };
        one.into_iter().collect()
    }

    /// Such as "3:00 and 2 extra turns".
    pub fn extension(self, seconds: u32, turns: u32) -> String {
        let time = (seconds > 0).then(|| format!("+{}", minutes_and_seconds(seconds.into())));
        let turns = (turns > 0).then(|| self.language.t("extra-turns").with("count", turns).to_string());
        time.into_iter().chain(turns).collect::<Vec<_>>().join(", ")
    }

    pub fn at(self, id: MatchId, text: Text) -> Option<Text> {
        let found = self.tournament.any_match(id)?;
        Some(text.with("round", found.round).with("table", found.table()?.number))
    }

    fn seated(self, id: MatchId, side: Side) -> String {
        let entrant = self.tournament.any_match(id).and_then(|one| one.entrants().get(side.index()));
        entrant.map(|&id| self.tournament.entrants().label(id)).unwrap_or_default()
    }

    fn admission(self, Change { before, after }: &Change<Admission>) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let either = |holds: bool, yes, no| t(if holds { yes } else { no });
        let table = after.fixed_table.map_or(t("did-free-table"), |table| t("did-fix-table").with("table", table));
        let changes = [
            (
                before.permission != after.permission,
                t("did-permit").with("reason", after.permission.as_deref().unwrap_or_default()),
            ),
            (before.in_doubt && !after.in_doubt, t("did-clear-namesake")),
            (before.waiting != after.waiting, either(after.waiting, "did-put-on-waiting-list", "did-admit")),
            (before.checked_in != after.checked_in, either(after.checked_in, "did-check-in", "did-check-out")),
            (before.paid != after.paid, either(after.paid, "did-mark-paid", "did-mark-unpaid")),
            (before.byes != after.byes, t("did-award-byes").with("count", after.byes)),
            (before.fixed_table != after.fixed_table, table),
        ];
        changes.into_iter().filter_map(|(changed, sentence)| changed.then_some(sentence)).collect()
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

    fn official(self, change: &Change<Option<Official>>) -> Option<Text> {
        let after = change.after.as_ref()?;
        let key = match &change.before {
            _ if !after.serves() => "did-revoke",
            None => "did-appoint",
            Some(before) if (&before.roles, before.block) == (&after.roles, after.block) => "did-replace-invitation",
            Some(_) => "did-set-roles",
        };
        Some(
            self.language
                .t(key)
                .with("name", &after.name)
                .with("roles", judging::roles(self.language, self.tournament, after)),
        )
    }

    /// The table, or else the caller.
    pub fn place_of(self, call: &Call) -> String {
        match (
            self.tournament
                .match_of_call(call)
                .or_else(|| self.tournament.any_match(call.match_id?))
                .and_then(Match::table),
            call.caller,
        ) {
            (Some(table), _) => self.language.t("way-table").with("number", table.number).to_string(),
            (None, Some(caller)) => self.tournament.entrants().label(caller),
            (None, None) => self.language.t("call-elsewhere").to_string(),
        }
    }

    fn call(self, before: Option<&Call>, call: &Call) -> Text {
        let text = match (call.stage, &call.final_word) {
            _ if before.is_some_and(|before| before.caller != call.caller) => self.language.t("did-leave-call"),
            (stage, _) if before.is_some_and(|before| before.stage == stage) => self.language.t("did-add-to-call"),
            (CallStage::Withdrawn, _) if call.dismissed => self.language.t("did-dismiss-call"),
            (CallStage::Final, Some(word)) if word.ruling.is_empty() => self.language.t("did-grant-appeal"),
            (CallStage::Waiting, _) if call.spectator => self.language.t("did-call-spectator"),
            (CallStage::Final, Some(word)) => {
                self.language.t(if word.upheld { "did-uphold" } else { "did-overrule" }).with("ruling", &word.ruling)
            }
            (stage, _) => self.language.word("did-call", stage).with("ruling", &call.ruling),
        };
        text.with("place", self.place_of(call))
    }

    fn penalty(self, change: &Change<Option<Penalty>>) -> Option<Text> {
        let after = change.after.as_ref()?;
        let key = match (change.before.as_ref().map(|before| before.force), after.force) {
            (_, Force::Proposed) => "did-propose",
            (None, Force::Standing) => "did-penalize",
            (Some(Force::Proposed), Force::Standing) => "did-confirm-penalty",
            (_, Force::Standing) if after.disqualifies() => "did-keep-disqualified",
            (_, Force::Standing) => "did-serve-penalty",
            (Some(Force::Proposed), Force::Rescinded) => "did-turn-down",
            (_, Force::Rescinded) => "did-rescind",
        };
        let text = self.language.t(key).with("name", judging::offender(self.tournament, after));
        Some(text.with("penalty", judging::penalty(self.language, after)).with("reason", &after.reason))
    }

    /// Who sits where.
    pub fn seating(self, one: &Match) -> Text {
        let label = |place: usize| self.tournament.entrants().label(one.entrants()[place]);
        match &one.seating {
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
