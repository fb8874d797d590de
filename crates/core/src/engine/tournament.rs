//! A tournament's state: each subject's part, and the history that they add up from.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::sharing::{Chunks, Part};
use crate::decks::state::Decks;
use crate::entrants::forgetting::Erasure;
use crate::judging::state::Judging;
use crate::race::RaceLog;
use crate::setup::state::{Setup, are_valid_under};
use crate::standings::Standings;
use crate::systems::cut::FixedCut;
use crate::{
    CommandKind, Context, Creation, Eligibility, Entrants, Entry, Fact, Match, MatchId, Round, Seed, TableNotes,
};

/// What its journal adds up to. Only [`Tournament::apply`] changes it, and a clone copies none of its parts.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub(crate) setup: Part<Setup>,
    pub(crate) entrants: Part<Entrants>,
    pub(crate) eligibility: Part<Eligibility>,
    pub(crate) erasures: Part<Vec<Erasure>>,
    pub(crate) rounds: Part<Vec<Round>>,
    /// By id, those of discarded drafts too.
    pub(crate) matches: Chunks<Match>,
    /// Only for tables that have any.
    pub(crate) notes: Part<HashMap<MatchId, TableNotes>>,
    /// One for each stage reached after the first.
    pub(crate) cuts: Part<Vec<Option<FixedCut>>>,
    pub(crate) booster: Part<crate::draft::state::Booster>,
    pub(crate) judging: Part<Judging>,
    pub(crate) decks: Part<Decks>,
    /// Only those that have been tapped.
    pub(crate) races: Part<HashMap<MatchId, RaceLog>>,
    pub(crate) till: Part<crate::till::state::Till>,
    /// Never empty. The last is in use.
    pub(crate) seeds: Part<Vec<Seed>>,
    /// How many matches it had when it was first restored over a later state.
    pub(crate) matches_when_restored: Option<usize>,
    pub(crate) history: Chunks<Arc<Entry>>,
    pub(crate) undone: Part<HashSet<u64>>,
    pub(crate) standings: OnceLock<Arc<Standings>>,
    /// Only in a copy from [`Tournament::knowing`].
    pub(crate) outside: Option<Arc<crate::people::Outside>>,
}

impl Tournament {
    pub(crate) fn from_creation(creation: &Creation) -> Self {
        let Creation { rules, preset, settings, seed, link_key } = creation.clone();
        Self {
            setup: Setup {
                rules: rules.into(),
                preset,
                settings,
                link_key,
                announcement: String::new(),
                announcement_ends: None,
                successor: None,
            }
            .into(),
            seeds: vec![Seed::new(seed)].into(),
            entrants: Part::default(),
            eligibility: Part::default(),
            matches_when_restored: None,
            erasures: Part::default(),
            rounds: Part::default(),
            matches: Chunks::new(),
            notes: Part::default(),
            cuts: Part::default(),
            booster: Part::default(),
            judging: Part::default(),
            decks: Part::default(),
            races: Part::default(),
            till: Part::default(),
            history: Chunks::new(),
            undone: Part::default(),
            standings: OnceLock::new(),
            outside: None,
        }
    }

    /// None unless the journal starts with a creation.
    pub fn replay(journal: Vec<Entry>) -> Option<Self> {
        let Fact::Created(creation) = journal.first()?.facts.first()? else { return None };
        let mut tournament = Self::from_creation(creation);
        journal.into_iter().for_each(|entry| tournament.apply(entry));
        Some(tournament)
    }

    /// As [`Tournament::replay`], for a journal from outside. The error is the version of the entry that does not fit.
    pub fn replay_checked(journal: Vec<Entry>) -> Result<Self, u64> {
        let mut tournament = Self::opened_by(journal.first().and_then(|first| first.facts.first())).ok_or(1u64)?;
        for (version, entry) in (1..).zip(journal) {
            let mut fits = entry.version == version && tournament.knows(&entry.actor);
            for fact in entry.facts.iter().skip(usize::from(version == 1)) {
                fits = fits && tournament.is_valid(fact);
                tournament.try_out(if fits { std::slice::from_ref(fact) } else { &[] });
            }
            if !fits {
                return Err(version);
            }
            tournament.history.push(entry.into());
        }
        Ok(tournament)
    }

    pub(crate) fn opened_by(first: Option<&Fact>) -> Option<Self> {
        let Fact::Created(creation) = first? else { return None };
        (creation.rules.check().is_ok() && are_valid_under(&creation.settings, &creation.rules))
            .then(|| Self::from_creation(creation))
    }

    pub fn apply(&mut self, entry: Entry) {
        self.try_out(&entry.facts);
        self.history.push(entry.into());
    }

    /// Applies facts without a place in the history.
    pub(crate) fn try_out(&mut self, facts: &[Fact]) {
        for fact in facts {
            fact.subject().apply(self, fact);
            if fact.subject().moves_standings(self, fact) {
                self.standings.take();
            }
        }
    }

    pub(crate) fn is_valid(&self, fact: &Fact) -> bool {
        fact.subject().is_valid(self, fact)
    }

    /// A copy, with those facts applied.
    pub(crate) fn with(&self, facts: &[Fact]) -> Self {
        let mut copy = self.clone();
        copy.try_out(facts);
        copy
    }

    /// Worked out once for each change that affects them.
    pub fn standings(&self) -> &Standings {
        self.cached_standings()
    }

    pub fn shared_standings(&self) -> Arc<Standings> {
        Arc::clone(self.cached_standings())
    }

    fn cached_standings(&self) -> &Arc<Standings> {
        self.standings.get_or_init(|| Arc::new(Standings::of(self)))
    }

    /// Oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        self.history_after(0)
    }

    pub fn history_after(&self, version: u64) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        (version.min(self.version()) as usize..self.history.len()).map(|index| &*self.history[index])
    }

    /// A copy of the whole history.
    pub fn journal(&self) -> Vec<Entry> {
        self.history().cloned().collect()
    }

    pub fn entry(&self, version: u64) -> Option<&Entry> {
        self.history.get(usize::try_from(version.checked_sub(1)?).ok()?).map(Arc::as_ref)
    }

    pub fn is_undone(&self, version: u64) -> bool {
        self.undone.contains(&version)
    }

    pub fn version(&self) -> u64 {
        self.history.len() as u64
    }

    pub fn next_entry(&self, context: &Context, command: CommandKind, facts: Vec<Fact>) -> Entry {
        Entry {
            version: self.version() + 1,
            at: context.now,
            actor: context.actor.clone(),
            command: Some(command),
            facts,
        }
    }
}
