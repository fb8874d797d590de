//! A tournament's state, and the questions that can be asked of it.

pub(crate) mod apply;
pub(crate) mod apply_floor;
pub(crate) mod sound;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use crate::decks::{DeckCheck, DeckSlot, HandedIn, Proxy};
use crate::judging::calls::Call;
use crate::judging::penalties::Penalty;
use crate::race::{RaceLog, RaceState};
use crate::ruleset::Ruleset;
use crate::standings::Standings;
use crate::systems::cut::{Cut, FixedCut};
use crate::{
    CommandKind, Context, Creation, Eligibility, Entrant, EntrantId, Entrants, Entry, Fact, Match, MatchId, Official,
    Outcome, Played, Round, Secret, Seed, Settings, System, TableNotes,
};

/// What its journal adds up to. Only [`Tournament::apply`] changes it.
#[derive(Clone, Debug)]
pub struct Tournament {
    rules: Ruleset,
    preset: Option<String>,
    settings: Settings,
    pub(crate) entrants: Entrants,
    pub(crate) rounds: Vec<Round>,
    /// By id, those of discarded drafts too.
    matches: Vec<Match>,
    /// Never empty. The last is in use.
    seeds: Vec<Seed>,
    /// One for each stage reached after the first.
    pub(crate) cuts: Vec<Option<FixedCut>>,
    link_key: Secret,
    /// Only those that have been tapped.
    races: HashMap<MatchId, RaceLog>,
    /// Only for tables that have any.
    notes: HashMap<MatchId, TableNotes>,
    officials: Vec<Official>,
    eligibility: Eligibility,
    calls: Vec<Call>,
    penalties: Vec<Penalty>,
    decks: HashMap<DeckSlot, HandedIn>,
    /// By round.
    heroes: HashMap<(DeckSlot, u32), Vec<String>>,
    deck_checks: Vec<DeckCheck>,
    proxies: Vec<Proxy>,
    /// What the desk has put on the projector and the public page.
    announcement: String,
    history: Vec<Entry>,
    undone: HashSet<u64>,
    pub(crate) standings: OnceLock<Arc<Standings>>,
}

impl Tournament {
    pub(crate) fn from_creation(creation: &Creation) -> Self {
        Self {
            rules: creation.rules.clone(),
            preset: creation.preset.clone(),
            settings: creation.settings.clone(),
            entrants: Entrants::default(),
            rounds: Vec::new(),
            matches: Vec::new(),
            seeds: vec![Seed::new(creation.seed)],
            link_key: creation.link_key,
            races: HashMap::new(),
            cuts: Vec::new(),
            announcement: String::new(),
            notes: HashMap::new(),
            officials: Vec::new(),
            eligibility: Eligibility::default(),
            calls: Vec::new(),
            penalties: Vec::new(),
            decks: HashMap::new(),
            heroes: HashMap::new(),
            deck_checks: Vec::new(),
            proxies: Vec::new(),
            history: Vec::new(),
            undone: HashSet::new(),
            standings: OnceLock::new(),
        }
    }

    /// None unless the journal starts with a creation.
    pub fn replay(journal: Vec<Entry>) -> Option<Self> {
        let Fact::Created(creation) = journal.first()?.facts.first()? else { return None };
        let mut tournament = Self::from_creation(creation);
        journal.into_iter().for_each(|entry| tournament.apply(entry));
        Some(tournament)
    }

    /// A copy to try facts out on. Of the history it keeps only who created the event.
    pub(crate) fn without_history(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            preset: self.preset.clone(),
            settings: self.settings.clone(),
            entrants: self.entrants.clone(),
            rounds: self.rounds.clone(),
            matches: self.matches.clone(),
            seeds: self.seeds.clone(),
            cuts: self.cuts.clone(),
            announcement: self.announcement.clone(),
            link_key: self.link_key,
            races: self.races.clone(),
            notes: self.notes.clone(),
            officials: self.officials.clone(),
            eligibility: self.eligibility.clone(),
            calls: self.calls.clone(),
            penalties: self.penalties.clone(),
            decks: self.decks.clone(),
            heroes: self.heroes.clone(),
            deck_checks: self.deck_checks.clone(),
            proxies: self.proxies.clone(),
            history: self.history.iter().take(1).cloned().collect(),
            undone: HashSet::new(),
            standings: OnceLock::new(),
        }
    }

    /// Such a copy, with those facts applied.
    pub(crate) fn with(&self, facts: &[Fact]) -> Self {
        let mut copy = self.without_history();
        copy.try_out(facts);
        copy
    }

    pub fn notes(&self, id: MatchId) -> TableNotes {
        self.notes.get(&id).copied().unwrap_or_default()
    }

    pub fn officials(&self) -> &[Official] {
        &self.officials
    }

    pub fn eligibility(&self) -> &Eligibility {
        &self.eligibility
    }

    /// Oldest first.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// Oldest first, whatever their force.
    pub fn penalties(&self) -> &[Penalty] {
        &self.penalties
    }

    pub fn handed_in(&self, slot: DeckSlot) -> Option<&HandedIn> {
        self.decks.get(&slot)
    }

    /// For that very round.
    pub fn heroes_chosen(&self, slot: DeckSlot, round: u32) -> Option<&[String]> {
        self.heroes.get(&(slot, round)).map(Vec::as_slice)
    }

    /// Oldest first.
    pub fn deck_checks(&self) -> &[DeckCheck] {
        &self.deck_checks
    }

    pub fn proxies(&self) -> &[Proxy] {
        &self.proxies
    }

    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// None under house rules.
    pub fn preset(&self) -> Option<&str> {
        self.preset.as_deref()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn entrants(&self) -> &Entrants {
        &self.entrants
    }

    /// Those whose first match came after round 1. In an imported sheet that is often a misspelt name.
    pub fn late_joiners(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| self.matches_of(entrant).next().is_some_and(|first| first.round > 1))
    }

    pub fn stage_index(&self) -> usize {
        self.cuts.len()
    }

    /// The one that began the stage being played. None in the first stage, and in one that was imported.
    pub fn cut(&self) -> Option<&Cut> {
        self.cuts.last()?.as_ref().map(|fixed| &fixed.cut)
    }

    pub(crate) fn is_finalist(&self, entrant: EntrantId) -> bool {
        self.cuts.iter().flatten().any(|fixed| fixed.cut.finalists.contains(&entrant))
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn round(&self, number: u32) -> Option<&Round> {
        self.rounds.get((number as usize).checked_sub(1)?)
    }

    /// None for a match of a discarded draft.
    pub fn find_match(&self, id: MatchId) -> Option<&Match> {
        self.any_match(id).filter(|found| self.entrants[found.entrants()[0]].matches.contains(&id))
    }

    /// Any match that the history speaks of.
    pub fn any_match(&self, id: MatchId) -> Option<&Match> {
        self.matches.get(id.index())
    }

    pub(crate) fn match_ids_given(&self) -> usize {
        self.matches.len()
    }

    pub fn matches_in<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Match> {
        round.matches.iter().map(|id| &self.matches[id.index()])
    }

    /// In round order, a draft's too.
    pub fn matches_of<'a>(&'a self, entrant: &'a Entrant) -> impl DoubleEndedIterator<Item = &'a Match> {
        entrant.matches.iter().map(|id| &self.matches[id.index()])
    }

    /// Whether the entrant has a seat in a published round later than `round`.
    pub(crate) fn seated_after(&self, entrant: &Entrant, round: u32) -> bool {
        self.matches_of(entrant).any(|one| one.round > round && one.round <= self.published_rounds())
    }

    /// Results in published rounds, complete or not. Where losses eliminate, a draw is a loss for both.
    pub fn played_by<'a>(&'a self, entrant: &'a Entrant) -> impl Iterator<Item = Played> {
        let published = self.published_rounds();
        let matches = self.matches_of(entrant).filter(move |one| one.round <= published);
        let mut seated = matches.filter_map(|one| self.counted_for(one, entrant.id)).peekable();
        let mut missed = self.missed_by(entrant).peekable();
        std::iter::from_fn(move || {
            let earlier = missed.next_if(|&round| seated.peek().is_none_or(|next| round < next.round));
            earlier.map(Played::missed).or_else(|| seated.next())
        })
    }

    fn counted_for(&self, one: &Match, entrant: EntrantId) -> Option<Played> {
        let played = one.played_by(entrant)?;
        let system = || self.stage_of(&self.rounds[played.round as usize - 1]).system;
        let both_lose =
            played.outcome == Outcome::Draw && matches!(system(), System::DoubleLoss | System::SingleElimination);
        Some(if both_lose { Played { outcome: Outcome::Loss, ..played } } else { played })
    }

    /// Everyone's [`Self::played_by`] in one round. A large field is read far faster by round than by entrant.
    pub(crate) fn played_in<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = (EntrantId, Played)> {
        let matches = self.matches_in(round).filter(|_| round.published);
        let seated = matches
            .flat_map(move |one| one.entrants().iter().filter_map(move |&id| Some((id, self.counted_for(one, id)?))));
        seated.chain(self.who_missed(round).map(|one| (one.id, Played::missed(round.number))))
    }

    pub(crate) fn who_missed<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Entrant> {
        let all =
            (self.stage_of(round).system == System::DoubleLoss).then(|| self.entrants.iter()).into_iter().flatten();
        all.filter(|one| self.missed_by(one).any(|missed| missed == round.number))
    }

    /// Everyone's [`Self::points_before`], by entrant index.
    pub(crate) fn all_points_before(&self, round: u32) -> Vec<u32> {
        let mut points = vec![0; self.entrants.ids_given()];
        let earlier = self.rounds.iter().take_while(|earlier| earlier.number < round);
        earlier
            .flat_map(|earlier| self.played_in(earlier))
            .for_each(|(id, played)| points[id.index()] += self.rules.points.of(played.outcome));
        points
    }

    pub fn points_before(&self, entrant: &Entrant, round: u32) -> u32 {
        self.played_by(entrant).filter(|one| one.round < round).map(|one| self.rules.points.of(one.outcome)).sum()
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

    /// None unless the match is a published race.
    pub(crate) fn race_log(&self, id: MatchId) -> Option<Cow<'_, RaceLog>> {
        let found = self.find_match(id)?;
        let (starter, minutes) = (found.table()?.starter?, self.round(found.round)?.race.as_ref()?.minutes);
        Some(
            self.races
                .get(&id)
                .map_or_else(|| Cow::Owned(RaceLog::new(RaceState::new(starter, minutes))), Cow::Borrowed),
        )
    }

    pub(crate) fn link_key(&self) -> Secret {
        self.link_key
    }

    pub fn seeds(&self) -> &[Seed] {
        &self.seeds
    }

    pub fn seed(&self) -> &Seed {
        &self.seeds[self.seeds.len() - 1]
    }

    pub fn is_closed(&self) -> bool {
        self.seed().revealed
    }

    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub fn entry(&self, version: u64) -> Option<&Entry> {
        self.history.get(usize::try_from(version.checked_sub(1)?).ok()?)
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
