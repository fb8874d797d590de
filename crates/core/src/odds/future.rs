//! Playing out the rounds that are still to be paired, with the real pairing engine.

use roundcall_pairing::{self as pairing, Draw, pods};

use super::position::{Block, meet};
use super::ways::Way;
use super::world::World;
use crate::setup::ending::Stop;
use crate::{Games, Outcome};

const BYE: Games = Games::new(2, 0, 0);

/// One of those ways by its likelihood. All but the last, the draw, are equally likely.
pub(super) fn pick(ways: &[Way], draw: &mut Draw) -> usize {
    const STEPS: usize = 1 << 30;
    let wins = ways.len() - 1;
    let step = draw.below(STEPS);
    if (step as f64) < ways[wins].likelihood * STEPS as f64 { wins } else { step % wins }
}

impl World<'_> {
    /// Until the stage's ending. A rematch that cannot be avoided is taken as allowed.
    pub(super) fn play_on(&mut self, draw: &mut Draw) {
        let position = self.position;
        let mut small_pods: Vec<u32> = position.players.iter().map(|player| player.small_pods).collect();
        loop {
            let fields = self.fields();
            if fields.iter().all(Vec::is_empty) {
                return self.rate_everyone();
            }
            if position.rules.standings.leavers_freeze {
                self.earlier.push(self.tallies.clone());
            }
            self.round += 1;
            for (tally, player) in self.tallies.iter_mut().zip(&position.players) {
                if position.first_round > 1 || !fields[player.block].is_empty() {
                    tally.begin(self.round);
                }
            }
            for (block, field) in position.blocks.iter().zip(fields).filter(|(_, field)| !field.is_empty()) {
                for seated in self.paired(block, field, &small_pods, draw) {
                    let is_small = (2..position.rules.matches.seats.into()).contains(&seated.len());
                    seated.iter().for_each(|&index| small_pods[index] += u32::from(is_small));
                    self.play(&seated, draw);
                }
            }
        }
    }

    /// By block, who plays the next round: nobody where its ending is reached.
    fn fields(&self) -> Vec<Vec<usize>> {
        let position = self.position;
        let mut fields = vec![Vec::new(); position.blocks.len()];
        for (index, (player, tally)) in position.players.iter().zip(&self.tallies).enumerate() {
            if player.plays && !(position.double_loss && tally.matches.lost > 1) {
                fields[player.block].push(index);
            }
        }
        let is_undefeated = |&&index: &&usize| {
            let (tally, points) = (&self.tallies[index], position.rules.points);
            tally.matches.won + if points.draw > points.loss { tally.matches.drawn } else { 0 } == tally.rounds
        };
        // The last one left in a draft's pod has byes while another pod plays.
        let fewest = if position.is_draft && fields.iter().any(|field| field.len() > 1) { 1 } else { 2 };
        for (block, field) in position.blocks.iter().zip(&mut fields) {
            let is_over = match block.stop {
                Stop::AfterRound(_) => false,
                Stop::Undefeated { at_most } => field.iter().filter(is_undefeated).count() <= at_most,
                Stop::Active { at_most } => field.len() <= at_most,
            };
            if is_over || field.len() < fewest || self.round >= position.round + block.rounds_left {
                field.clear();
            }
        }
        fields
    }

    /// The tables of the round, and each bye as a table of one.
    fn paired(&self, block: &Block, field: Vec<usize>, small_pods: &[u32], draw: &mut Draw) -> Vec<Vec<usize>> {
        let position = self.position;
        if let Some(schedule) = &block.schedule {
            return schedule[(self.round - position.round - 1) as usize].clone();
        }
        let (awarded, pool): (Vec<usize>, Vec<usize>) =
            field.into_iter().partition(|&index| position.players[index].byes_until >= self.round);
        // The engine ignores a place that is nobody's.
        let mut places = vec![usize::MAX; self.tallies.len()];
        pool.iter().enumerate().for_each(|(place, &index)| places[index] = place);
        let met = |index: usize| self.met[index].iter().map(|one| places[one.opponent as usize]).collect();
        let mut tables: Vec<Vec<usize>> = if position.rules.has_pods() {
            let player = |&index: &usize| pods::Player {
                points: self.tallies[index].points,
                met: met(index),
                small_pods: small_pods[index],
                seats: vec![],
            };
            let players: Vec<_> = pool.iter().map(player).collect();
            pods::seat(&players, position.rules.matches.seats.into(), draw)
                .pods
                .into_iter()
                .map(|pod| pod.seats)
                .collect()
        } else {
            let entrant = |&index: &usize| pairing::Entrant {
                points: self.tallies[index].points,
                byes: self.tallies[index].byes,
                met: met(index),
            };
            let best = pairing::pair(&pool.iter().map(entrant).collect::<Vec<_>>(), draw);
            best.tables.iter().map(|table| table.entrants.into()).chain(best.bye.map(|bye| vec![bye.entrant])).collect()
        };
        tables.iter_mut().flatten().for_each(|place| *place = pool[*place]);
        tables.extend(awarded.into_iter().map(|index| vec![index]));
        tables
    }

    fn play(&mut self, seated: &[usize], draw: &mut Draw) {
        let (position, round) = (self.position, self.round);
        if let [alone] = *seated {
            self.tallies[alone].byes += 1;
            return self.tallies[alone].count(round, Outcome::Win, BYE, position.rules, position.double_loss);
        }
        let ways = &position.likely[seated.len()];
        let way = &ways[pick(ways, draw)];
        for (&index, end) in seated.iter().zip(&way.seats) {
            self.tallies[index].count(round, end.outcome, end.games, position.rules, position.double_loss);
        }
        let winner = seated.iter().zip(&way.seats).find(|(_, end)| end.outcome == Outcome::Win);
        meet(&mut self.met, seated, round, winner.map(|(&index, _)| index));
    }
}
