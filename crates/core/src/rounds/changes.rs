//! Adding, mending and withdrawing a round in the state, and whether one from a file could be.

use std::collections::HashSet;

use crate::engine::limits;
use crate::engine::undo::{no_cut_after, nothing_after, unchanged};
use crate::rounds::PairedFor;
use crate::rounds::mending::{Mend, MendKind};
use crate::setup::state::are_valid;
use crate::systems::bracket::Opening;
use crate::{Entrant, EntrantId, ImportedRound, Match, MatchId, Refusal, Round, Stage, Status, Tournament};

impl Tournament {
    pub(crate) fn round_mut(&mut self, number: u32) -> &mut Round {
        &mut self.rounds[number as usize - 1]
    }

    pub(crate) fn add_round(&mut self, stage: usize, matches: &[Match]) -> &mut Round {
        let number = self.rounds.len() as u32 + 1;
        self.rounds.push(Round {
            number,
            stage,
            published: false,
            clock: None,
            limit: None,
            race: None,
            draw: None,
            proven_best: true,
            tables: 0,
            open: 0,
            seats: 0,
            brackets: Vec::new(),
            seeds: Vec::new(),
            blocks: 0,
            matches: Default::default(),
            paired_for: Default::default(),
            mended_from: Vec::new(),
        });
        self.mend(number, &[], matches, &[]);
        self.round_mut(number)
    }

    pub(crate) fn add_imported(&mut self, imported: &ImportedRound) {
        self.cuts.resize(imported.stage, None);
        for &entrant in imported.matches.iter().flat_map(Match::entrants).chain(&imported.seeds) {
            self.entrants.get_mut(entrant).stage = imported.stage;
        }
        let round = self.add_round(imported.stage, &imported.matches);
        (round.published, round.brackets) = (true, imported.brackets.clone());
        round.seeds = imported.seeds.clone();
    }

    pub(crate) fn apply_mend(&mut self, mend: &Mend) {
        if let Some(draw) = mend.draw {
            self.seed_mut().draws = draw.stream + 1;
        }
        self.mend(mend.round, &mend.removed, &mend.added, &mend.restored);
        if mend.is_undo {
            let round = self.round_mut(mend.round);
            round.paired_for = round.mended_from.pop().unwrap_or_default();
        } else {
            let paired_for = self.paired_for_after(mend).into();
            let round = self.round_mut(mend.round);
            round.mended_from.push(std::mem::replace(&mut round.paired_for, paired_for));
        }
    }

    /// A mended round counts as drawn for those who sit in it. Only the engine takes account of anything else that has
    /// changed.
    pub(crate) fn paired_for_after(&self, mend: &Mend) -> PairedFor {
        let round = &self.rounds[mend.round as usize - 1];
        let seated = |one: &&Entrant| self.matches_of(one).next_back().is_some_and(|last| last.round == mend.round);
        let resting = self.active().filter(|one| self.block_of(one).is_some_and(|block| !round.is_open_to(block)));
        let mut field: Vec<_> = self.entrants.iter().filter(seated).chain(resting).collect();
        field.sort_by_key(|one| one.number);
        let with = |points: &dyn Fn(&Entrant) -> u32| field.iter().map(|one| (one.id, points(one))).collect();
        match mend.kind {
            MendKind::Bracket => PairedFor::default(),
            MendKind::ByHand => PairedFor {
                field: with(&|one| self.points_when_paired(one, round)),
                ..PairedFor::clone(&round.paired_for)
            },
            MendKind::Affected | MendKind::Redo => {
                PairedFor { field: with(&|one| self.points_before(one, mend.round)), ..self.paired_for(mend.round) }
            }
        }
    }

    /// The round must be the last.
    pub(crate) fn mend(&mut self, number: u32, removed: &[MatchId], added: &[Match], restored: &[MatchId]) {
        for id in removed {
            for &entrant in self.matches[id.index()].entrants() {
                self.entrants.get_mut(entrant).matches.pop();
            }
        }
        added.iter().for_each(|one| self.matches.push(one.clone()));
        let entering = || added.iter().map(|one| one.id).chain(restored.iter().copied());
        let seats = |id: MatchId| self.matches[id.index()].entrants().iter().map(move |&entrant| (entrant, id));
        let mut seats: Vec<_> = entering().flat_map(seats).collect();
        // A large field is gone through far faster in order.
        seats.sort_unstable_by_key(|&(entrant, _)| entrant);
        for (entrant, id) in seats {
            self.entrants.get_mut(entrant).matches.push(id);
        }
        let removed: std::collections::HashSet<_> = removed.iter().collect();
        let round = &mut self.rounds[number as usize - 1];
        round.matches.retain(|id| !removed.contains(id));
        round.matches.extend(entering());
        round.matches.sort_by_key(|id| self.matches[id.index()].order());
        let matches = || round.matches.iter().map(|id| &self.matches[id.index()]);
        round.tables = matches().filter_map(Match::table).count();
        round.open = matches().filter(|one| one.is_open()).count();
        round.seats = matches().map(|one| one.entrants().len()).sum();
        round.blocks = matches().fold(0, |blocks, one| blocks | 1 << one.block);
    }

    /// Nobody has missed a round that is withdrawn.
    pub(crate) fn forgive(&mut self, round: u32) {
        for index in 0..self.entrants.ids_given() {
            self.entrants.get_mut(EntrantId::at(index)).missed.retain(|&missed| missed < round);
        }
    }

    pub(crate) fn remove_last_round(&mut self) {
        self.forgive(self.rounds.len() as u32);
        for id in self.rounds.pop().into_iter().flat_map(|round| round.matches.to_vec()) {
            for &entrant in self.matches[id.index()].entrants() {
                self.entrants.get_mut(entrant).matches.pop();
            }
        }
    }

    /// Those who are still there are in again, unless they were forgotten or disqualified.
    pub(crate) fn clear_rounds(&mut self) {
        (0..self.rounds.len()).for_each(|_| self.remove_last_round());
        self.cuts.clear();
        self.setup.settings.stages.truncate(1);
        for index in 0..self.entrants.ids_given() {
            let entrant = self.entrants.get_mut(EntrantId::at(index));
            (entrant.stage, entrant.left_as_winner) = (0, false);
            entrant.status = if entrant.forgotten || entrant.disqualified {
                Status::Dropped { after_round: 0 }
            } else {
                Status::Active
            };
        }
    }

    /// New matches of that round, from the id at `first`, in which nobody sits who is `seated` already.
    pub(crate) fn can_add(&self, matches: &[Match], round: u32, first: usize, mut seated: HashSet<EntrantId>) -> bool {
        (first..).zip(matches).all(|(index, one)| {
            let winner = one.table().and_then(|table| table.result?.winner());
            (one.id, one.round) == (MatchId::at(index), round)
                && one.table().is_none_or(|table| self.rules().seats_a_table().contains(&table.entrants.len()))
                && one.block < self.first_blocks()
                && one.entrants().iter().all(|id| self.lists(id) && seated.insert(*id))
                && winner.is_none_or(|winner| one.entrants().contains(&winner))
        })
    }

    pub(crate) fn are_openings(&self, brackets: &[Opening]) -> bool {
        brackets.iter().all(|seats| {
            (self.rules().has_pods() || seats.len() > 1 && seats.len().is_power_of_two())
                && seats.iter().flatten().all(|id| self.lists(id))
        })
    }

    pub(crate) fn can_import(&self, stages: &[Stage], rounds: &[ImportedRound]) -> bool {
        let mut first = self.matches.len();
        let fits = |(number, round): (u32, &ImportedRound)| {
            first += round.matches.len();
            round.stage < stages.len()
                && self.can_add(&round.matches, number, first - round.matches.len(), HashSet::new())
                && self.are_openings(&round.brackets)
                && round.seeds.iter().all(|id| self.lists(id))
        };
        self.rounds.is_empty()
            && are_valid(stages)
            && rounds.len() <= limits::ROUNDS as usize
            && rounds.is_sorted_by_key(|round| round.stage)
            && (1..).zip(rounds).all(fits)
    }

    pub(crate) fn can_mend(&self, mend: &Mend) -> bool {
        let Some(round) = self.rounds.last().filter(|last| last.number == mend.round) else { return false };
        let removed: HashSet<&MatchId> = mend.removed.iter().collect();
        let kept: Vec<&Match> = self.matches_in(round).filter(|one| !removed.contains(&one.id)).collect();
        let mut seated: HashSet<EntrantId> = kept.iter().flat_map(|one| one.entrants()).copied().collect();
        let mut returns = |&id: &MatchId| {
            self.any_match(id).is_some_and(|one| {
                one.round == mend.round && one.entrants().iter().all(|id| self.lists(id) && seated.insert(*id))
            })
        };
        kept.len() + mend.removed.len() == round.matches.len()
            && if mend.is_undo { mend.added.is_empty() } else { mend.restored.is_empty() }
            && (mend.kind == MendKind::Bracket) == self.stage_of(round).is_elimination()
            && removed.len() == mend.removed.len()
            && mend.restored.iter().all(&mut returns)
            && mend.draw.iter().all(|draw| self.is_next(draw))
            && self.can_add(&mend.added, mend.round, self.matches.len(), seated)
    }
}

pub(super) fn unmend(tournament: &Tournament, mend: Mend) -> Result<Mend, Refusal> {
    let round = mend.round;
    nothing_after(round, tournament.rounds().len() as u32)?;
    no_cut_after(tournament, round)?;
    let removed: Vec<_> = mend.added.iter().map(|one| one.id).collect();
    unchanged(tournament.round(round).is_some_and(|round| !round.mended_from.is_empty()))?;
    unchanged(removed.iter().all(|&id| tournament.find_match(id).is_some()))?;
    unchanged(removed.iter().all(|&id| tournament.notes(id).drawn_at.is_none()))?;
    if mend.added.iter().any(|one| {
        tournament.find_match(one.id) != Some(one) || tournament.race(one.id).is_some_and(|race| race.started)
    }) {
        return Err(Refusal::ResultsEntered { round });
    }
    let published = round <= tournament.published_rounds();
    let can_return = |old: &Match| {
        let free = |&id: &crate::EntrantId| {
            let entrant = &tournament.entrants()[id];
            let own = tournament.matches_of(entrant).next_back().filter(|one| one.round == round);
            let can_play = entrant.is_active() || !(old.is_open() && published);
            tournament.entrants().is_listed(id) && can_play && own.is_none_or(|one| removed.contains(&one.id))
        };
        let number = old.table().map(|table| table.number);
        let mut others = tournament
            .round(round)
            .into_iter()
            .flat_map(|round| tournament.matches_in(round))
            .filter(|one| !removed.contains(&one.id));
        old.entrants().iter().all(free)
            && (published || old.table().is_none_or(|table| table.result.is_none()))
            && (number.is_none() || !others.any(|one| one.table().map(|table| table.number) == number))
    };
    unchanged(mend.removed.iter().filter_map(|&id| tournament.any_match(id)).all(can_return))?;
    Ok(Mend { restored: mend.removed, is_undo: true, ..Mend::new(round, mend.kind, removed, vec![]) })
}
