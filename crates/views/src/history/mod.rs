//! The history in plain sentences.

mod decks;
mod draft;
mod entrants;
mod judging;
mod matches;
mod race;
mod record;
mod rounds;
mod setup;
mod systems;
mod till;

use roundcall_core::{Actor, CommandKind, Entry, Fact, MatchId, Tournament, facts};

use crate::language::{Language, Text};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub language: Language,
    pub tournament: &'a Tournament,
}

/// A sentence may end in an initial.
fn with_one_stop(mut sentence: String) -> String {
    if sentence.ends_with("..") && !sentence.ends_with("...") {
        sentence.pop();
    }
    sentence
}

impl Narrator<'_> {
    pub fn who(self, actor: &Actor) -> String {
        match actor {
            Actor::Organiser { name } if name.is_empty() => self.language.t("role-organiser").to_string(),
            Actor::Organiser { name } | Actor::Employee { name, .. } => name.clone(),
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

    /// The program also acts by itself, as when an event follows the list of people.
    pub fn who_made(self, entry: &Entry) -> String {
        let is_own_work = matches!(entry.command, Some(CommandKind::FollowPeople | CommandKind::NoteSuccessor));
        if is_own_work && entry.actor == Actor::Program { "Roundcall".into() } else { self.who(&entry.actor) }
    }

    pub fn what(self, entry: &Entry) -> String {
        if let Some(Fact::Undid { entry: undone }) = entry.facts.first() {
            let what = self.tournament.entry(*undone).map(|undone| self.what(undone)).unwrap_or_default();
            return self.language.t("did-undo").with("what", what).to_string();
        }
        if let [Fact::DeckSet { .. }, Fact::DeckSet { .. }, ..] = entry.facts[..] {
            return self.language.t("did-accept-decks").with("count", entry.facts.len()).to_string();
        }
        if entry.command == Some(roundcall_core::CommandKind::ImportSheet)
            && self.tournament.settings().mirror.is_some()
        {
            let rounds = entry
                .facts
                .iter()
                .find_map(|fact| if let Fact::SheetImported { rounds, .. } = fact { Some(rounds.len()) } else { None });
            return self.language.t("did-import-save").with("count", rounds.unwrap_or_default()).to_string();
        }
        if entry.upholds() {
            return self.language.t("did-restore").to_string();
        }
        if entry.command == Some(roundcall_core::CommandKind::SetTimeLeft)
            && let Some(Fact::ClockSet { round, .. }) = entry.facts.last()
        {
            return self.language.t("did-set-time-left").with("round", round).to_string();
        }
        let is_untimed = entry.facts.iter().any(
            |fact| matches!(fact, Fact::LimitSet { change, .. } if change.after == Some(roundcall_core::Limit::Lifted)),
        );
        let (links, registers) = (
            entry.command == Some(roundcall_core::CommandKind::LinkPeople),
            matches!(entry.facts.first(), Some(Fact::Registered { .. })),
        );
        let (in_bulk, is_in_bulk) = self.in_bulk(entry).unzip();
        let told = entry.facts.iter().filter(|fact| match fact {
            _ if is_in_bulk.as_ref().is_some_and(|is| is(fact)) => false,
            Fact::ClockSet { .. } => !is_untimed,
            Fact::Linked { .. } => links || entry.facts.len() == 1,
            // Someone who is shown by an initial is so from the start, and those ticked as here need no word each.
            Fact::Renamed { .. } | Fact::MembersSet { .. } | Fact::CodesSet { .. } | Fact::AgeSet { .. } => !registers,
            Fact::AdmissionSet { change, .. } => !registers || change.after.waiting,
            _ => true,
        });
        let mut sentences: Vec<_> = told
            .flat_map(|fact| self.sentences(fact))
            .chain(in_bulk)
            .map(|sentence| with_one_stop(sentence.to_string()))
            .collect();
        sentences.dedup();
        sentences.join(" ")
    }

    fn sentences(self, fact: &Fact) -> Vec<Text> {
        match fact {
            facts!(setup) => self.about_setup(fact),
            facts!(entrants) => self.about_entrants(fact),
            facts!(rounds) => self.about_rounds(fact),
            facts!(systems) => self.about_systems(fact),
            facts!(record) => self.about_record(fact),
            facts!(matches) => Vec::from_iter(self.about_matches(fact)),
            facts!(judging) => Vec::from_iter(self.about_judging(fact)),
            facts!(decks) => Vec::from_iter(self.about_decks(fact)),
            facts!(till) => Vec::from_iter(self.about_till(fact)),
            facts!(draft) => Vec::from_iter(self.about_draft(fact)),
            facts!(race) => Vec::from_iter(self.about_race(fact)),
        }
    }

    fn at(self, id: MatchId, text: Text) -> Option<Text> {
        let found = self.tournament.any_match(id)?;
        Some(text.with("round", found.round).with("table", found.table()?.number))
    }
}
