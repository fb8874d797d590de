//! The history in plain sentences.

use roundcall_core::{Actor, Ending, EntrantId, Entry, Fact, MatchId, MatchResult, Settings, Tournament};

use crate::i18n::{Language, Text};
use crate::outcomes;

/// How many entrants a sentence names before it only counts them.
const NAMED: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(crate) language: Language,
    pub(crate) tournament: &'a Tournament,
}

pub(crate) fn ending(language: Language, ending: Ending) -> Text {
    match ending {
        Ending::Advised {} => language.t("ends-advised"),
        Ending::OneMore {} => language.t("ends-one-more"),
        Ending::Rounds { rounds } => language.t("ends-rounds").with("count", rounds),
        Ending::OneUndefeated {} => language.t("ends-one-undefeated"),
        Ending::FewerActive { count } => language.t("ends-fewer-active").with("count", count),
        Ending::FewerUndefeated { count } => language.t("ends-fewer-undefeated").with("count", count),
    }
}

impl Narrator<'_> {
    pub(crate) fn who(self, actor: &Actor) -> String {
        match actor {
            Actor::Organiser { name } => name.clone(),
            Actor::Program => self.language.t("actor-program").to_string(),
        }
    }

    pub(crate) fn what(self, entry: &Entry) -> String {
        if let Some(Fact::Undid { entry: undone }) = entry.facts.first() {
            let what = self.tournament.entry(*undone).map(|undone| self.what(undone)).unwrap_or_default();
            return self.language.t("did-undo").with("what", what).to_string();
        }
        let sentences = entry.facts.iter().flat_map(|fact| self.sentences(fact));
        sentences.map(|sentence| sentence.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn sentences(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let label = |id: &EntrantId| self.tournament.entrants().label(*id);
        vec![match fact {
            Fact::Created(creation) => t("did-create").with("game", &creation.rules.game),
            Fact::Configured { before, after } => return self.changes(before, after),
            Fact::Registered { entrants } => {
                self.naming("did-register", "did-register-many", &entrants.iter().map(|one| one.id).collect::<Vec<_>>())
            }
            Fact::Renamed { before, after, .. } => t("did-rename").with("before", before).with("after", after),
            Fact::Removed { entrants } => self.naming("did-remove", "did-remove-many", entrants),
            Fact::Dropped { entrant, .. } => t("did-drop").with("name", label(entrant)),
            Fact::Reinstated { entrant } => t("did-reinstate").with("name", label(entrant)),
            Fact::SheetImported { rounds, .. } => t("did-import").with("count", rounds.len()),
            Fact::RoundPaired { round, draw, .. } => t("did-pair").with("round", round).with("draw", draw.stream + 1),
            Fact::DraftDiscarded { round } => t("did-discard").with("round", round),
            Fact::RoundPublished { round } => t("did-publish").with("round", round),
            Fact::ClockStarted { round, clock } => {
                t("did-start-clock").with("round", round).with("minutes", clock.seconds / 60)
            }
            Fact::ResultSet { match_id, before, after, reason } => {
                return self.result(*match_id, *before, *after, reason.as_deref()).into_iter().collect();
            }
            Fact::MixedIntoSeed { value } => t("did-mix").with("value", value),
            Fact::Closed => t("did-close"),
            Fact::Reopened { .. } => t("did-reopen"),
            // These occur only in an undo, which is told by what it took back.
            Fact::Restored { .. } | Fact::RoundUnpublished { .. } | Fact::ClockCleared { .. } | Fact::Undid { .. } => {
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
        let clause = |result| outcomes::clause(self.language, self.tournament, table, result);
        let text = match before {
            Some(before) => self.language.t("did-correct").with("before", clause(before)).with("reason", reason?),
            None => self.language.t("did-record"),
        };
        Some(text.with("round", found.round).with("table", table.number).with("result", clause(after?)))
    }

    fn changes(self, before: &Settings, after: &Settings) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let mut changes = vec![
            (before.name != after.name, t("did-set-name").with("name", &after.name)),
            (before.place != after.place || before.date != after.date, t("did-set-place-or-date")),
        ];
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
