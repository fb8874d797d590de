//! How each fact changes the state. Nothing here decides or can fail.

use super::Tournament;
use crate::{EntrantId, Entry, Fact, ImportedRound, Match, MatchId, MatchResult, Round, Seating, Seed, Status};

impl Tournament {
    pub fn apply(&mut self, entry: Entry) {
        for fact in &entry.facts {
            self.apply_fact(fact);
            if self.affects_standings(fact) {
                self.standings.take();
            }
        }
        self.history.push(entry);
    }

    /// Standings count complete rounds only, so most results leave them as they were.
    fn affects_standings(&self, fact: &Fact) -> bool {
        match fact {
            Fact::ResultSet { match_id, after, .. } => {
                let round = self.any_match(*match_id).and_then(|found| self.round(found.round));
                after.is_none() || round.is_some_and(Round::is_complete)
            }
            Fact::ClockStarted { .. } | Fact::ClockCleared { .. } | Fact::RaceTapped { .. } => false,
            _ => true,
        }
    }

    fn apply_fact(&mut self, fact: &Fact) {
        match fact {
            Fact::Created(_) => {}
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
            Fact::Dropped { entrant, after_round } => {
                self.entrants.get_mut(*entrant).status = Status::Dropped { after_round: *after_round };
            }
            Fact::Reinstated { entrant } => self.entrants.get_mut(*entrant).status = Status::Active,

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
                let drawn_for = self.field_before(*round);
                let round = self.add_round(*stage, matches);
                (round.draw, round.proven_best, round.drawn_for) = (Some(*draw), *proven_best, drawn_for);
                round.bracket = bracket.clone();
            }
            Fact::RoundMended { round, removed, added } => {
                self.mend(*round, removed, added);
                // It is no longer what was drawn, so if it becomes a draft again it must be drawn anew.
                self.round_mut(*round).drawn_for.clear();
            }
            Fact::CutFixed(cut) => {
                if let Some(draw) = cut.draw {
                    self.seed_mut().draws = draw.stream + 1;
                }
                self.cuts.push(Some(cut.clone()));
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
                let round = self.round_mut(*round);
                (round.published, round.race) = (false, None);
            }
            Fact::ClockStarted { round, clock } => self.round_mut(*round).clock = Some(*clock),
            Fact::ClockCleared { round } => self.round_mut(*round).clock = None,

            Fact::ResultSet { match_id, after, .. } => self.set_result(*match_id, *after),
            Fact::RaceTapped { match_id, place, tap, .. } => {
                let log = self.races.remove(match_id).or_else(|| Some(self.race_log(*match_id)?.into_owned()));
                if let Some(mut log) = log {
                    log.insert(*place, *tap);
                    self.races.insert(*match_id, log);
                }
            }

            Fact::MixedIntoSeed { value } => self.seed_mut().mixed_in = Some(value.clone()),
            Fact::Closed => self.seed_mut().revealed = true,
            Fact::Reopened { seed } => self.seeds.push(Seed::new(*seed)),
            Fact::Undid { entry } => {
                self.undone.insert(*entry);
            }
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
            race: None,
            draw: None,
            proven_best: true,
            tables: 0,
            open: 0,
            seats: 0,
            bracket: None,
            blocks: 0,
            matches: Vec::new(),
            drawn_for: Vec::new(),
        });
        self.mend(number, &[], matches);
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

    /// The round must be the last.
    fn mend(&mut self, number: u32, removed: &[MatchId], added: &[Match]) {
        for id in removed {
            for &entrant in self.matches[id.index()].entrants() {
                self.entrants.get_mut(entrant).matches.pop();
            }
        }
        for one in added {
            one.entrants().iter().for_each(|&entrant| self.entrants.get_mut(entrant).matches.push(one.id));
        }
        self.matches.extend_from_slice(added);
        let round = &mut self.rounds[number as usize - 1];
        round.matches.retain(|id| !removed.contains(id));
        round.matches.extend(added.iter().map(|one| one.id));
        round.matches.sort_by_key(|id| (self.matches[id.index()].block, self.matches[id.index()].seating.place()));
        let matches = || round.matches.iter().map(|id| &self.matches[id.index()]);
        round.tables = matches().filter_map(Match::table).count();
        round.open = matches().filter(|one| one.is_open()).count();
        round.seats = matches().map(|one| one.entrants().len()).sum();
        round.blocks = matches().fold(0, |blocks, one| blocks | 1 << one.block);
    }

    fn remove_last_round(&mut self) {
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
    }
}
