//! One way in which the stage could go, and everyone's tiebreaks in it.

use super::figures::Figure;
use super::position::{Meeting, OpenTable, Position};
use super::ways::Way;
use crate::Outcome;
use crate::standings::rates::Tally;

pub(super) struct World<'a> {
    pub(super) position: &'a Position<'a>,
    /// The latest that has been played in it.
    pub(super) round: u32,
    pub(super) tallies: Vec<Tally>,
    /// As in the position, with the rounds played since.
    pub(super) earlier: Vec<Vec<Tally>>,
    pub(super) met: Vec<Vec<Meeting>>,
    /// Everyone's own rate under the first tiebreak. The others are seldom asked for.
    leading: Vec<u128>,
}

impl<'a> World<'a> {
    pub(super) fn new(position: &'a Position<'a>) -> Self {
        let mut world = Self {
            position,
            round: position.round,
            tallies: position.tallies.clone(),
            earlier: position.earlier.clone(),
            met: position.met.clone(),
            leading: vec![0; position.players.len()],
        };
        world.rate_everyone();
        world
    }

    /// Takes back the rounds after the position's.
    pub(super) fn rewind(&mut self) {
        self.round = self.position.round;
        self.tallies.copy_from_slice(&self.position.tallies);
        self.earlier.truncate(self.position.earlier.len());
        self.met.iter_mut().zip(&self.position.met).for_each(|(own, before)| own.truncate(before.len()));
    }

    /// Gives an open table that result, in place of any other.
    pub(super) fn settle(&mut self, table: &OpenTable, way: &Way) {
        let position = self.position;
        for (&index, end) in table.seated.iter().zip(&way.seats) {
            self.tallies[index] = position.tallies[index];
            self.tallies[index].count(position.round, end.outcome, end.games, position.rules, position.double_loss);
            self.rate(index);
            if position.head_to_head {
                let latest = self.met[index].iter_mut().rev().take(table.seated.len() - 1);
                latest.for_each(|meeting| meeting.won = end.outcome == Outcome::Win);
            }
        }
    }

    pub(super) fn rate_everyone(&mut self) {
        (0..self.tallies.len()).for_each(|index| self.rate(index));
    }

    fn rate(&mut self, index: usize) {
        if let Some(first) = self.position.figures.first() {
            self.leading[index] = self.own_rate(first, index, self.round);
        }
    }

    fn tally_after(&self, index: usize, round: u32) -> &Tally {
        if round == self.round { &self.tallies[index] } else { &self.earlier[round as usize][index] }
    }

    fn own_rate(&self, figure: &Figure, index: usize, round: u32) -> u128 {
        figure.rate(self.tally_after(index, round), self.position.rules, self.tallies[index].had_left_by(round))
    }

    /// Under the ruleset's tiebreak of that place. It compares as the exact figure does.
    pub(super) fn tiebreak(&self, place: usize, index: usize) -> u128 {
        self.at_depth(place, index, self.position.figures[place].definition.depth, self.round)
    }

    fn at_depth(&self, place: usize, index: usize, depth: u8, round: u32) -> u128 {
        let figure = &self.position.figures[place];
        if depth == 0 {
            return self.own_rate(figure, index, round);
        }
        let round = if figure.definition.leavers_freeze { round.min(self.tallies[index].last_played) } else { round };
        let counts = |one: &&Meeting| u32::from(one.round) <= round && !(one.is_repeat && figure.definition.distinct);
        let opponents = self.met[index].iter().filter(counts).map(|one| one.opponent as usize);
        let byes = self.tally_after(index, round).byes;
        if (place, depth, round) == (0, 1, self.round) {
            figure.mean(opponents.map(|other| self.leading[other]), byes)
        } else {
            figure.mean(opponents.map(|other| self.at_depth(place, other, depth - 1, round)), byes)
        }
    }

    pub(super) fn wins_over(&self, index: usize, other: usize) -> usize {
        self.met[index].iter().filter(|one| one.won && one.opponent as usize == other).count()
    }

    /// Tries every combination of those ways at the open tables. `visit` is told which way each table went.
    pub(super) fn try_all(&mut self, ways: impl Fn(&OpenTable) -> &[Way], mut visit: impl FnMut(&Self, &[usize])) {
        let open = &self.position.open;
        let (mut chosen, mut changed) = (vec![0; open.len()], open.len());
        loop {
            open.iter().zip(&chosen).take(changed).for_each(|(table, &way)| self.settle(table, &ways(table)[way]));
            visit(self, &chosen);
            let Some(next) = (0..open.len()).find(|&table| chosen[table] + 1 < ways(&open[table]).len()) else {
                return;
            };
            chosen[..next].fill(0);
            chosen[next] += 1;
            changed = next + 1;
        }
    }
}
