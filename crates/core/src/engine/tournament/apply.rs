//! How each fact changes the state. Nothing here decides or can fail.

use super::Tournament;
use super::apply_floor::{put, put_or_remove};
use crate::rounds::Basis;
use crate::rounds::mending::{Mend, MendKind};
use crate::systems::cut::FixedCut;
use crate::{
    Entrant, EntrantId, Entry, Fact, ImportedRound, Match, MatchId, MatchResult, Round, Seating, Seed, Status,
};

impl Tournament {
    pub fn apply(&mut self, entry: Entry) {
        self.try_out(&entry.facts);
        self.history.push(entry);
    }

    /// Applies facts without a place in the history.
    pub(crate) fn try_out(&mut self, facts: &[Fact]) {
        for fact in facts {
            self.apply_fact(fact);
            if self.affects_standings(fact) {
                self.standings.take();
            }
        }
    }

    /// Standings count complete rounds only, so most results leave them as they were.
    fn affects_standings(&self, fact: &Fact) -> bool {
        match fact {
            Fact::ResultSet { match_id, after, .. } => {
                let round = self.any_match(*match_id).and_then(|found| self.round(found.round));
                after.is_none() || round.is_some_and(Round::is_complete)
            }
            Fact::PenaltySet(change) => {
                change.after.iter().any(|one| one.sanction >= crate::judging::penalties::Sanction::Disqualification)
            }
            Fact::ClockSet { .. }
            | Fact::LimitSet { .. }
            | Fact::TimeExtended { .. }
            | Fact::RaceTapped { .. }
            | Fact::TapSetAside { .. }
            | Fact::ClashHeard { .. }
            | Fact::ScoreSheetSet { .. }
            | Fact::Reported { .. }
            | Fact::Conceded { .. }
            | Fact::Absent { .. }
            | Fact::CallSet(_)
            | Fact::Announced(_)
            | Fact::DeckSet { .. }
            | Fact::HeroesChosen { .. }
            | Fact::DeckCheckSet(_)
            | Fact::ProxySet(_)
            | Fact::OfficialSet(_) => false,
            _ => true,
        }
    }

    fn apply_fact(&mut self, fact: &Fact) {
        match fact {
            Fact::Created(_) | Fact::Absent { .. } | Fact::Explained { .. } => {}
            Fact::Announced(change) => self.announcement = change.after.clone(),
            Fact::Forgotten { entrant, seat } => {
                let entrant = self.entrants.get_mut(*entrant);
                entrant.link_generation += u32::from(seat.is_none());
                entrant.forgotten |= seat.is_none();
            }
            Fact::Configured { after, .. } => self.settings = (**after).clone(),

            Fact::Registered { entrants } => {
                entrants.iter().for_each(|entrant| self.entrants.add(entrant, self.cuts.len()))
            }
            Fact::Renamed { entrant, after, .. } => self.entrants.rename(*entrant, after),
            Fact::MembersSet { entrant, after, .. } => self.entrants.get_mut(*entrant).members = after.clone(),
            Fact::NationSet { entrant, after, .. } => self.entrants.get_mut(*entrant).nation = after.clone(),
            Fact::RepresentativeSet { entrant, after, .. } => self.entrants.get_mut(*entrant).representative = *after,
            Fact::BlockChosen { entrant, after, .. } => self.entrants.get_mut(*entrant).chosen_block = *after,
            Fact::LeftOutSet { entrant, left_out } => self.entrants.get_mut(*entrant).left_out = *left_out,
            Fact::Renumbered { after, .. } => self.entrants.renumber(after),
            Fact::LinkReplaced { entrant } => self.entrants.get_mut(*entrant).link_generation += 1,
            Fact::Removed { entrants } => entrants.iter().for_each(|&id| self.entrants.unlist(id)),
            Fact::Restored { entrants } => entrants.iter().for_each(|&id| self.entrants.list(id)),
            Fact::Dropped { entrant, after_round, as_winner } => {
                let entrant = self.entrants.get_mut(*entrant);
                (entrant.status, entrant.left_as_winner) = (Status::Dropped { after_round: *after_round }, *as_winner);
            }
            Fact::Reinstated { entrant } => {
                let entrant = self.entrants.get_mut(*entrant);
                (entrant.status, entrant.left_as_winner) = (Status::Active, false);
            }
            Fact::RoundsMissed { entrant, change } => self.entrants.get_mut(*entrant).missed = change.after.clone(),

            Fact::SheetImported { stages, rounds, dropped } => {
                self.settings.stages = stages.clone();
                for imported in rounds {
                    self.add_imported(imported);
                }
                // Someone on the roster with no row yet joins the qualifying stage being played.
                if !self.stage().is_elimination() {
                    let waiting: Vec<_> =
                        self.entrants.iter().filter(|one| !one.was_paired()).map(|one| one.id).collect();
                    waiting.into_iter().for_each(|id| self.entrants.get_mut(id).stage = self.cuts.len());
                }
                for &(entrant, after_round) in dropped {
                    self.entrants.get_mut(entrant).status = Status::Dropped { after_round };
                }
            }
            Fact::RoundPaired { round, stage, matches, draw, proven_best, bracket } => {
                self.seed_mut().draws = draw.stream + 1;
                let drawn_for = self.basis_of(*round);
                let round = self.add_round(*stage, matches);
                (round.draw, round.proven_best, round.drawn_for) = (Some(*draw), *proven_best, drawn_for);
                round.bracket = bracket.clone();
            }
            Fact::RoundMended(mend) => self.apply_mend(mend),
            Fact::CutFixed(cut) => {
                if let Some(draw) = cut.draw {
                    self.seed_mut().draws = draw.stream + 1;
                }
                self.cuts.push(Some(FixedCut::of(self, cut)));
                cut.finalists.iter().for_each(|&id| self.entrants.get_mut(id).stage = self.cuts.len());
            }
            Fact::CutWithdrawn => {
                self.cuts.pop();
                for index in 0..self.entrants.ids_given() {
                    let entrant = self.entrants.get_mut(EntrantId::at(index));
                    entrant.stage = entrant.stage.min(self.cuts.len());
                }
            }
            Fact::DraftDiscarded { .. } => self.remove_last_round(),
            Fact::RoundPublished { round, race } => {
                let round = self.round_mut(*round);
                (round.published, round.race) = (true, race.clone());
            }
            Fact::RoundUnpublished { round } => {
                for id in &self.rounds[*round as usize - 1].matches {
                    self.races.remove(id);
                }
                self.forgive(*round);
                let round = self.round_mut(*round);
                (round.published, round.race) = (false, None);
            }
            Fact::ClockSet { round, change } => self.round_mut(*round).clock = change.after,
            Fact::LimitSet { round, change } => self.round_mut(*round).limit = change.after,
            Fact::TimeExtended { match_id, seconds, turns, .. } => {
                let given = &mut self.notes_mut(*match_id).extension;
                (given.seconds, given.turns) =
                    (given.seconds.saturating_add_signed(*seconds), given.turns.saturating_add_signed(*turns));
            }
            Fact::OfficialSet(change) => change.after.iter().for_each(|official| self.put_official(official)),
            Fact::EligibilitySet(change) => self.eligibility = change.after.clone(),
            Fact::AdmissionSet { entrant, change } => self.entrants.get_mut(*entrant).admission = change.after.clone(),
            Fact::Reported { match_id, side, change } => self.notes_mut(*match_id).reports[side.index()] = change.after,
            Fact::Conceded { match_id, side, games } => {
                let conceded = &mut self.notes_mut(*match_id).games_conceded[side.index()];
                *conceded = conceded.saturating_add_signed(*games);
            }
            Fact::DeckSet { slot, change } => put_or_remove(&mut self.decks, *slot, change.after.as_ref()),
            Fact::HeroesChosen { slot, round, change } => {
                put_or_remove(&mut self.heroes, (*slot, *round), change.after.as_ref())
            }
            Fact::DeckCheckSet(change) => {
                change.after.iter().for_each(|check| put(&mut self.deck_checks, check.id.index(), check))
            }
            Fact::ProxySet(change) => {
                change.after.iter().for_each(|proxy| put(&mut self.proxies, proxy.id.index(), proxy))
            }
            Fact::CallSet(change) => change.after.iter().for_each(|call| self.put_call(call)),
            Fact::PenaltySet(change) => change.after.iter().for_each(|penalty| self.put_penalty(penalty)),
            Fact::ResultSet { match_id, after, .. } => self.set_result(*match_id, *after),
            Fact::RaceTapped { match_id, place, tap, .. } => self.in_race(*match_id, |log| log.insert(*place, *tap)),
            Fact::TapSetAside { match_id, turn, tap } => {
                self.in_race(*match_id, |log| log.set_aside.push((*turn, *tap)))
            }
            Fact::ClashHeard { match_id, change } => self.in_race(*match_id, |log| log.heard = change.after),
            Fact::ScoreSheetSet { match_id, team, change } => {
                self.in_race(*match_id, |log| log.sheets[team.index()] = change.after.clone())
            }

            Fact::MixedIntoSeed { value } => self.seed_mut().mixed_in = Some(value.clone()),
            Fact::Closed => self.seed_mut().revealed = true,
            Fact::Reopened { seed } => self.seeds.push(Seed::new(*seed)),
            Fact::Undid { entry } => {
                self.undone.insert(*entry);
            }
        }
    }

    fn in_race(&mut self, id: MatchId, change: impl FnOnce(&mut crate::race::RaceLog)) {
        if let Some(mut log) = self.races.remove(&id).or_else(|| Some(self.race_log(id)?.into_owned())) {
            change(&mut log);
            self.races.insert(id, log);
        }
    }

    fn seed_mut(&mut self) -> &mut Seed {
        let last = self.seeds.len() - 1;
        &mut self.seeds[last]
    }

    fn round_mut(&mut self, number: u32) -> &mut Round {
        &mut self.rounds[number as usize - 1]
    }

    fn add_round(&mut self, stage: usize, matches: &[Match]) -> &mut Round {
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
            bracket: None,
            blocks: 0,
            matches: Vec::new(),
            drawn_for: Basis::default(),
            mended_from: Vec::new(),
        });
        self.mend(number, &[], matches, &[]);
        self.round_mut(number)
    }

    fn add_imported(&mut self, imported: &ImportedRound) {
        self.cuts.resize(imported.stage, None);
        for &entrant in imported.matches.iter().flat_map(Match::entrants) {
            self.entrants.get_mut(entrant).stage = imported.stage;
        }
        let round = self.add_round(imported.stage, &imported.matches);
        (round.published, round.bracket) = (true, imported.bracket.clone());
    }

    fn apply_mend(&mut self, mend: &Mend) {
        if let Some(draw) = mend.draw {
            self.seed_mut().draws = draw.stream + 1;
        }
        self.mend(mend.round, &mend.removed, &mend.added, &mend.restored);
        if mend.is_undo {
            let round = self.round_mut(mend.round);
            round.drawn_for = round.mended_from.pop().unwrap_or_default();
        } else {
            let basis = self.basis_after(mend);
            let round = self.round_mut(mend.round);
            round.mended_from.push(std::mem::replace(&mut round.drawn_for, basis));
        }
    }

    /// A mended round counts as drawn for those who sit in it. Only the engine takes account of anything else that has
    /// changed.
    fn basis_after(&self, mend: &Mend) -> Basis {
        let round = &self.rounds[mend.round as usize - 1];
        let seated = |one: &&Entrant| self.matches_of(one).next_back().is_some_and(|last| last.round == mend.round);
        let resting = self.active().filter(|one| self.block_of(one).is_some_and(|block| !round.is_open_to(block)));
        let mut field: Vec<_> = self.entrants.iter().filter(seated).chain(resting).collect();
        field.sort_by_key(|one| one.number);
        let with = |points: &dyn Fn(&Entrant) -> u32| field.iter().map(|one| (one.id, points(one))).collect();
        match mend.kind {
            MendKind::Bracket => Basis::default(),
            MendKind::ByHand => {
                Basis { field: with(&|one| self.points_when_paired(one, round)), ..round.drawn_for.clone() }
            }
            MendKind::Affected | MendKind::Redo => {
                Basis { field: with(&|one| self.points_before(one, mend.round)), ..self.basis_of(mend.round) }
            }
        }
    }

    /// The round must be the last.
    fn mend(&mut self, number: u32, removed: &[MatchId], added: &[Match], restored: &[MatchId]) {
        for id in removed {
            for &entrant in self.matches[id.index()].entrants() {
                self.entrants.get_mut(entrant).matches.pop();
            }
        }
        self.matches.extend_from_slice(added);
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
        round.matches.sort_by_key(|id| {
            let one = &self.matches[id.index()];
            (one.block, one.seating.place(), id.0)
        });
        let matches = || round.matches.iter().map(|id| &self.matches[id.index()]);
        round.tables = matches().filter_map(Match::table).count();
        round.open = matches().filter(|one| one.is_open()).count();
        round.seats = matches().map(|one| one.entrants().len()).sum();
        round.blocks = matches().fold(0, |blocks, one| blocks | 1 << one.block);
    }

    /// Nobody has missed a round that is withdrawn.
    fn forgive(&mut self, round: u32) {
        for index in 0..self.entrants.ids_given() {
            self.entrants.get_mut(EntrantId::at(index)).missed.retain(|&missed| missed < round);
        }
    }

    fn remove_last_round(&mut self) {
        self.forgive(self.rounds.len() as u32);
        for id in self.rounds.pop().into_iter().flat_map(|round| round.matches) {
            for &entrant in self.matches[id.index()].entrants() {
                self.entrants.get_mut(entrant).matches.pop();
            }
        }
    }

    fn set_result(&mut self, id: MatchId, result: Option<MatchResult>) {
        let Match { round, seating: Seating::Table(table), .. } = &mut self.matches[id.index()] else { return };
        let before = std::mem::replace(&mut table.result, result);
        let round = &mut self.rounds[*round as usize - 1];
        round.open = round.open + usize::from(result.is_none()) - usize::from(before.is_none());
        self.cuts.iter_mut().skip(round.stage).flatten().for_each(|fixed| fixed.corrections += 1);
    }
}
