//! The history in plain sentences.

pub(crate) mod decks;
pub(crate) mod judging;

use roundcall_core::race::Move;
use roundcall_core::{Actor, EntrantId, Entry, Fact, Match, MatchId, MatchResult, Settings, Side, Tournament, facts};

use crate::language::{Language, Text};
use crate::matches::badges::minutes_and_seconds;
use crate::setup::{ending, race_pairing};
use crate::{matches, systems};

/// How many entrants a sentence names before it only counts them.
const NAMED: usize = 3;

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub language: Language,
    pub tournament: &'a Tournament,
}

impl Narrator<'_> {
    pub fn who(self, actor: &Actor) -> String {
        match actor {
            Actor::Organiser { name } => name.clone(),
            Actor::Entrant { entrant } => {
                self.language.t("actor-link").with("name", self.tournament.entrants().label(*entrant)).to_string()
            }
            Actor::Official { official } => {
                self.tournament.official(*official).map(|one| one.name.clone()).unwrap_or_default()
            }
            Actor::Visitor => self.language.t("actor-visitor").to_string(),
            Actor::Table { .. } => self.language.t("actor-table").to_string(),
            Actor::Program => self.language.t("actor-program").to_string(),
        }
    }

    pub fn what(self, entry: &Entry) -> String {
        if let Some(Fact::Undid { entry: undone }) = entry.facts.first() {
            let what = self.tournament.entry(*undone).map(|undone| self.what(undone)).unwrap_or_default();
            return self.language.t("did-undo").with("what", what).to_string();
        }
        if let [Fact::DeckSet { .. }, Fact::DeckSet { .. }, ..] = entry.facts[..] {
            return self.language.t("did-accept-decks").with("count", entry.facts.len()).to_string();
        }
        let is_untimed = entry.facts.iter().any(
            |fact| matches!(fact, Fact::LimitSet { change, .. } if change.after == Some(roundcall_core::Limit::Lifted)),
        );
        let told = entry.facts.iter().filter(|fact| !(is_untimed && matches!(fact, Fact::ClockSet { .. })));
        let mut sentences: Vec<_> =
            told.flat_map(|fact| self.sentences(fact)).map(|sentence| sentence.to_string()).collect();
        sentences.dedup();
        sentences.join(" ")
    }

    fn sentences(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let label = |id: &EntrantId| self.tournament.entrants().label(*id);
        vec![match fact {
            Fact::Created(creation) => {
                t("did-create").with("game", self.language.game(&creation.rules, creation.preset.is_some()))
            }
            Fact::Configured { before, after } => return self.changes(before, after),
            Fact::Registered { entrants } => {
                self.naming("did-register", "did-register-many", &entrants.iter().map(|one| one.id).collect::<Vec<_>>())
            }
            Fact::Renamed { before, after, .. } => t("did-rename").with("before", before).with("after", after),
            Fact::MembersSet { entrant, .. } => t("did-set-members").with("name", label(entrant)),
            Fact::Renumbered { by_lot: true, .. } => t("did-draw-numbers"),
            Fact::Renumbered { after, .. } => {
                return after
                    .iter()
                    .map(|(id, number)| t("did-set-number").with("name", label(id)).with("number", number))
                    .collect();
            }
            Fact::NationSet { entrant, after, .. } => {
                t("did-set-nation").with("name", label(entrant)).with("nation", after.as_deref().unwrap_or("–"))
            }
            Fact::RepresentativeSet { entrant, .. } => t("did-set-representative").with("name", label(entrant)),
            Fact::BlockChosen { entrant, after, .. } => {
                let block = after.map_or(t("block-by-lot"), |block| systems::block_name(self.language, block));
                t("did-set-block").with("name", label(entrant)).with("block", block)
            }
            Fact::LeftOutSet { entrant, left_out: true } => t("did-leave-out").with("name", label(entrant)),
            Fact::LeftOutSet { entrant, left_out: false } => t("did-put-back").with("name", label(entrant)),
            Fact::CutFixed(cut) => {
                let lucky: Vec<_> = cut.tied.iter().filter(|id| cut.finalists.contains(id)).map(label).collect();
                let lot = (!lucky.is_empty())
                    .then(|| t("did-draw-lot").with("count", cut.tied.len()).with("names", lucky.join(", ")));
                return [t("did-fix-cut").with("count", cut.finalists.len())].into_iter().chain(lot).collect();
            }

            Fact::LinkReplaced { entrant } => t("did-replace-link").with("name", label(entrant)),
            Fact::RaceTapped { match_id, tap, on_clock, reason, .. } => {
                let what = self.tap(*match_id, tap.does, *on_clock, reason.as_deref());
                return what
                    .and_then(|what| self.at(*match_id, t("did-record").with("result", what)))
                    .into_iter()
                    .collect();
            }
            Fact::TapSetAside { match_id, turn, tap } => {
                let on_clock = self.tournament.race(*match_id).map(|race| race.on_clock_in(*turn));
                let what = on_clock.and_then(|on_clock| self.tap(*match_id, tap.does, on_clock, None));
                return what
                    .and_then(|what| self.at(*match_id, t("did-set-aside").with("what", what)))
                    .into_iter()
                    .collect();
            }
            Fact::ClashHeard { match_id, .. } => return self.at(*match_id, t("did-hear-clash")).into_iter().collect(),
            Fact::ScoreSheetSet { match_id, .. } => {
                return self.at(*match_id, t("did-keep-sheet")).into_iter().collect();
            }
            Fact::Removed { entrants } => self.naming("did-remove", "did-remove-many", entrants),
            Fact::Dropped { entrant, .. } => t("did-drop").with("name", label(entrant)),
            Fact::Reinstated { entrant } => t("did-reinstate").with("name", label(entrant)),
            Fact::RoundsMissed { entrant, change } => {
                let missed = change.after.iter().filter(|round| !change.before.contains(round));
                return missed.map(|round| t("did-miss").with("name", label(entrant)).with("round", round)).collect();
            }
            Fact::SheetImported { rounds, .. } => t("did-import").with("count", rounds.len()),
            Fact::RoundPaired { round, draw, .. } => t("did-pair").with("round", round).with("draw", draw.stream + 1),
            Fact::DraftDiscarded { round } => t("did-discard").with("round", round),
            Fact::RoundPublished { round, race: None } => t("did-publish").with("round", round),
            Fact::RoundPublished { round, race: Some(race) } => {
                t("did-announce").with("round", round).with("scenario", &race.scenario).with("minutes", race.minutes)
            }
            Fact::ResultSet { match_id, before, after, reason } => {
                return self.result(*match_id, *before, *after, reason.as_deref()).into_iter().collect();
            }
            Fact::MixedIntoSeed { value } => t("did-mix").with("value", value),
            Fact::Explained { reason } => t("record-reason").with("reason", reason),
            Fact::Announced(change) if change.after.is_empty() => t("did-take-announcement-down"),
            Fact::Announced(change) => t("did-announce-text").with("text", &change.after),
            Fact::Forgotten { entrant, .. } => t("did-forget").with("name", label(entrant)),
            Fact::Closed => t("did-close"),
            Fact::Reopened { .. } => t("did-reopen"),
            facts!(decks) => return self.about_decks(fact).into_iter().collect(),
            Fact::AdmissionSet { .. }
            | Fact::ClockSet { .. }
            | Fact::LimitSet { .. }
            | Fact::TimeExtended { .. }
            | Fact::OfficialSet(_)
            | Fact::EligibilitySet(_)
            | Fact::Reported { .. }
            | Fact::Conceded { .. }
            | Fact::Absent { .. }
            | Fact::CallSet(_)
            | Fact::PenaltySet(_)
            | Fact::RoundMended(_) => return self.on_the_floor(fact),
            // An undo is told by what it took back.
            Fact::Undid { .. } | Fact::Restored { .. } | Fact::RoundUnpublished { .. } | Fact::CutWithdrawn => {
                return vec![];
            }
        }]
    }

    fn naming(self, few: &'static str, many: &'static str, ids: &[EntrantId]) -> Text {
        if ids.len() > NAMED {
            return self.language.t(many).with("count", ids.len());
        }
        let names: Vec<_> = ids.iter().map(|&id| self.tournament.entrants().label(id)).collect();
        self.language.t(few).with("names", names.join(", "))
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

    fn changes(self, before: &Settings, after: &Settings) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let mut changes = vec![
            (before.name != after.name, t("did-set-name").with("name", &after.name)),
            (before.place != after.place || before.date != after.date, t("did-set-place-or-date")),
        ];
        changes.extend([
            (before.entry != after.entry, t("did-set-entry")),
            (
                before.decks.published != after.decks.published,
                t(if after.decks.published { "did-publish-decks" } else { "did-hide-decks" }),
            ),
            (before.decks != after.decks && before.decks.published == after.decks.published, t("did-set-decks")),
            (before.floor != after.floor, t("did-set-floor")),
            (before.infractions != after.infractions, t("did-set-catalogue")),
        ]);
        changes.push((before.team_size != after.team_size, t("did-set-team-size").with("count", after.team_size)));
        if let Some((before, after)) = before.race.as_ref().zip(after.race.as_ref()) {
            let [numbers, order, byes] = race_pairing(self.language, after);
            changes.extend([
                (before.scenarios != after.scenarios, t("did-set-pool")),
                (before.start_numbers != after.start_numbers, numbers),
                (before.order != after.order, order),
                (before.spread_byes != after.spread_byes, byes),
            ]);
        }
        let shape = |settings: &Settings| {
            let stages: Vec<_> = settings.stages.iter().map(|stage| (stage.system, stage.cut, stage.bracket)).collect();
            (stages, settings.blocks, settings.level_match)
        };
        changes.push((shape(before) != shape(after), t("did-set-structure")));
        for (before, after) in before.stages.iter().zip(&after.stages) {
            changes.extend([
                (before.best_of != after.best_of, t("did-set-best-of").with("count", after.best_of)),
                (before.minutes != after.minutes, t("did-set-minutes").with("minutes", after.minutes)),
                (
                    before.ending != after.ending,
                    t("did-set-ending").with("ending", ending(self.language, after.ending)),
                ),
            ]);
        }
        changes.into_iter().filter_map(|(changed, sentence)| changed.then_some(sentence)).collect()
    }
}
