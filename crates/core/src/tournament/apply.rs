//! How each fact changes the state. Nothing here decides or can fail.

use super::Tournament;
use crate::{Entry, Fact, Match, MatchId, MatchResult, Round, Seating, Seed, Status};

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

            Fact::Registered { entrants } => entrants.iter().for_each(|entrant| self.entrants.add(entrant)),
            Fact::Renamed { entrant, after, .. } => self.entrants.rename(*entrant, after),
            Fact::MembersSet { entrant, after, .. } => self.entrants.get_mut(*entrant).members = after.clone(),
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
                    self.add_round(imported.stage, &imported.matches).published = true;
                }
                for &(entrant, after_round) in dropped {
                    self.entrants.get_mut(entrant).status = Status::Dropped { after_round };
                }
            }
            Fact::RoundPaired { round, stage, matches, draw, proven_best } => {
                self.seed_mut().draws = draw.stream + 1;
                let drawn_for = self.field_before(*round);
                let round = self.add_round(*stage, matches);
                (round.draw, round.proven_best, round.drawn_for) = (Some(*draw), *proven_best, drawn_for);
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
        for one in matches {
            one.entrants().iter().for_each(|&entrant| self.entrants.get_mut(entrant).matches.push(one.id));
        }
        self.matches.extend_from_slice(matches);
        let number = self.rounds.len() as u32 + 1;
        self.rounds.push(Round {
            number,
            stage,
            published: false,
            clock: None,
            race: None,
            draw: None,
            proven_best: true,
            tables: matches.iter().filter_map(Match::table).count(),
            open: matches.iter().filter(|one| one.is_open()).count(),
            seats: matches.iter().map(|one| one.entrants().len()).sum(),
            matches: matches.iter().map(|one| one.id).collect(),
            drawn_for: Vec::new(),
        });
        self.round_mut(number)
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
