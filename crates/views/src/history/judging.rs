//! The history's sentences about officials, calls and penalties.

use roundcall_core::judging::calls::{Call, CallStage};
use roundcall_core::judging::penalties::{Force, Penalty};
use roundcall_core::{Change, Fact, Match, Official, facts};

use super::Narrator;
use crate::judging;
use crate::language::Text;

impl Narrator<'_> {
    pub(super) fn about_judging(self, fact: &Fact) -> Option<Text> {
        match fact {
            Fact::OfficialSet(change) => self.official(change),
            Fact::CallSet(change) => change.after.as_ref().map(|call| self.call(change.before.as_ref(), call)),
            Fact::PenaltySet(change) => self.penalty(change),
            facts!(not judging) => None,
        }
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
            (CallStage::Appealed, _) if let Some(appellant) = call.appellant => {
                self.language.t("did-appeal-of").with("name", self.tournament.entrants().label(appellant))
            }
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
}
