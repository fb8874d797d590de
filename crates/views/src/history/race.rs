//! The history's sentences about races.

use roundcall_core::race::Move;
use roundcall_core::{Fact, Match, MatchId, Side, facts};

use super::Narrator;
use crate::language::Text;
use crate::matches;
use crate::matches::badges::minutes_and_seconds;

impl Narrator<'_> {
    pub(super) fn about_race(self, fact: &Fact) -> Option<Text> {
        let t = |key: &'static str| self.language.t(key);
        match fact {
            Fact::RaceTapped { match_id, tap, on_clock, reason, .. } => {
                let what = self.tap(*match_id, tap.does, *on_clock, reason.as_deref())?;
                self.at(*match_id, t("did-record").with("result", what))
            }
            Fact::TapSetAside { match_id, turn, tap } => {
                let on_clock = self.tournament.race(*match_id)?.on_clock_in(*turn);
                self.at(*match_id, t("did-set-aside").with("what", self.tap(*match_id, tap.does, on_clock, None)?))
            }
            Fact::ClashHeard { match_id, .. } => self.at(*match_id, t("did-hear-clash")),
            Fact::ScoreSheetSet { match_id, .. } => self.at(*match_id, t("did-keep-sheet")),
            facts!(not race) => None,
        }
    }

    fn tap(self, id: MatchId, does: Move, on_clock: Side, reason: Option<&str>) -> Option<Text> {
        let found = self.tournament.any_match(id)?;
        let table = found.table()?;
        let t = |key: &'static str| self.language.t(key);
        let about =
            |key, team: Side| t(key).with("team", self.tournament.entrants().label(table.entrants[team.index()]));
        Some(match does {
            Move::Start => t("tap-start"),
            Move::Pass => about("tap-pass", on_clock),
            Move::Finish { .. } => about("race-has-finished", on_clock),
            Move::Eliminated => about("race-eliminated", on_clock),
            Move::Pause => t("tap-pause"),
            Move::Resume => t("tap-resume"),
            Move::Flag => about("race-out-of-time", on_clock),
            Move::Stop => t("tap-stop"),
            Move::TakeBack => t("tap-take-back"),
            Move::Score { team, score } => about("tap-score", team).with("score", score),
            Move::Adjust { team, seconds } => {
                let (sign, time) =
                    (if seconds < 0 { '−' } else { '+' }, minutes_and_seconds(seconds.unsigned_abs().into()));
                let reason = reason.map_or_else(|| t("deck-check").to_string(), String::from);
                about("tap-adjust", team).with("time", format!("{sign}{time}")).with("reason", reason)
            }
        })
    }

    /// What the phone had, of which the event knows nothing.
    pub fn clash(self, one: &Match) -> Option<Text> {
        let (clash, table) = (self.tournament.clash_at(one)?, one.table()?);
        let what = match clash.ending {
            Some(ending) => matches::clause(self.language, self.tournament, table, ending.result_at(table)),
            None => self.tap(one.id, clash.last.0, clash.last.1, None)?.to_string(),
        };
        self.at(one.id, self.language.t("race-clash").with("count", clash.count).with("what", what))
    }
}
