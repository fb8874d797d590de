//! Finding rounds and matches, and what each came to for an entrant.

use crate::{Entrant, EntrantId, Match, MatchId, Outcome, Played, Round, Tournament};

impl Tournament {
    /// Those whose first match came after round 1. In an imported sheet that is often a misspelt name.
    pub fn late_joiners(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| self.matches_of(entrant).next().is_some_and(|first| first.round > 1))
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

    pub(crate) fn counted_for(&self, one: &Match, entrant: EntrantId) -> Option<Played> {
        let played = one.played_by(entrant)?;
        let system = || self.stage_of(&self.rounds[played.round as usize - 1]).system;
        let both_lose = played.outcome == Outcome::Draw && system().eliminates();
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
        let all = (self.stage_of(round).system.counts_two_losses()).then(|| self.entrants.iter()).into_iter().flatten();
        all.filter(|one| self.missed_by(one).any(|missed| missed == round.number))
    }

    /// Everyone's [`Self::points_before`], by entrant index.
    pub(crate) fn all_points_before(&self, round: u32) -> Vec<u32> {
        let mut points = vec![0; self.entrants.ids_given()];
        let earlier = self.rounds.iter().take_while(|earlier| earlier.number < round);
        earlier
            .flat_map(|earlier| self.played_in(earlier))
            .for_each(|(id, played)| points[id.index()] += self.setup.rules.points.of(played.outcome));
        points
    }

    pub fn points_before(&self, entrant: &Entrant, round: u32) -> u32 {
        self.played_by(entrant).filter(|one| one.round < round).map(|one| self.setup.rules.points.of(one.outcome)).sum()
    }
}
