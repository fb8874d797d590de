//! The history's sentences about results, and what else happens at a table.

use roundcall_core::{Fact, Match, MatchId, MatchResult, SeatNo, facts};

use super::Narrator;
use crate::language::Text;
use crate::matches;
use crate::matches::badges::minutes_and_seconds;

impl Narrator<'_> {
    pub(super) fn about_matches(self, fact: &Fact) -> Option<Text> {
        let t = |key: &'static str| self.language.t(key);
        match fact {
            Fact::ResultSet { match_id, before, after, reason } => {
                self.result(*match_id, *before, *after, reason.as_deref())
            }
            Fact::TimeExtended { match_id, seconds, turns, reason } => {
                let given = self.extension(seconds.unsigned_abs(), turns.unsigned_abs());
                self.at(
                    *match_id,
                    t(if reason.is_empty() { "did-give-time-back" } else { "did-extend" })
                        .with("given", given)
                        .with("reason", reason),
                )
            }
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
                t(if *games == 0 || self.tournament.rules().has_pods() { "did-concede" } else { "did-concede-game" })
                    .with("name", self.seated(*match_id, *side)),
            ),
            Fact::MatchMoved { match_id, change } => {
                let round = self.tournament.any_match(*match_id)?.round;
                Some(t("did-move").with("round", round).with("before", change.before).with("after", change.after))
            }
            Fact::Absent { match_id } => self.at(*match_id, t("did-no-show")),
            facts!(not matches) => None,
        }
    }

    fn result(
        self,
        id: MatchId,
        before: Option<MatchResult>,
        after: Option<MatchResult>,
        reason: Option<&str>,
    ) -> Option<Text> {
        let found = self.tournament.any_match(id)?;
        let table = found.table()?;
        let clause = |result| matches::clause(self.language, self.tournament, table, result);
        let text = match (before, after) {
            (Some(before), Some(after)) => {
                let key = if reason.is_some() { "did-correct" } else { "did-overturn" };
                self.language
                    .t(key)
                    .with("before", clause(before))
                    .with("reason", reason.unwrap_or_default())
                    .with("result", clause(after))
            }
            (None, Some(after)) => self.language.t("did-record").with("result", clause(after)),
            (_, None) => self.language.t("did-reopen-table"),
        };
        Some(text.with("round", found.round).with("table", table.number))
    }

    /// Such as "3:00 and 2 extra turns".
    pub fn extension(self, seconds: u32, turns: u32) -> String {
        let time = (seconds > 0).then(|| format!("+{}", minutes_and_seconds(seconds.into())));
        let turns = (turns > 0).then(|| self.language.t("extra-turns").with("count", turns).to_string());
        time.into_iter().chain(turns).collect::<Vec<_>>().join(", ")
    }

    fn seated(self, id: MatchId, side: SeatNo) -> String {
        let entrant = self.tournament.any_match(id).and_then(|one| one.entrants().get(side.index()));
        entrant.map(|&id| self.tournament.entrants().label(id)).unwrap_or_default()
    }
}
