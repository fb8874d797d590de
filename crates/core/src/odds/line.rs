//! Who is above the line in one world. Tiebreaks are worked out only for those whom the line runs through.

use super::position::Position;
use super::world::World;

/// Above any points.
const REACHED_STAGE: u128 = 1 << 41;
const LAST_LEFT: u128 = 1 << 40;

pub(super) struct Line {
    /// By group, those who are not proven to be out.
    pub(super) contenders: Vec<Vec<usize>>,
    /// By entrant: 1 above the line, 0 below it, and on it an equal part of the places that are left.
    pub(super) shares: Vec<f64>,
    /// Those whose side of the line rests on a figure that no promise can.
    pub(super) unsure: Vec<usize>,
    /// How many tiebreaks have been worked out so far.
    pub(super) work: usize,
    sure_figures: usize,
    last_left: Vec<usize>,
    /// Those who are not yet told apart, with what they are being compared by.
    level: Vec<(u128, usize)>,
}

impl Line {
    pub(super) fn new(position: &Position, is_out: impl Fn(usize) -> bool) -> Self {
        let mut contenders = vec![Vec::new(); position.places.len()];
        let players = position.players.iter().enumerate().filter(|&(index, _)| !is_out(index));
        players.for_each(|(index, player)| contenders[player.group].push(index));
        let sure_figures = position.figures.iter().take_while(|one| one.is_sure(!position.open.is_empty())).count();
        let shares = vec![0.0; position.players.len()];
        Self { contenders, shares, unsure: vec![], work: 0, sure_figures, last_left: vec![], level: vec![] }
    }

    /// The shares are right for those who `matter`.
    pub(super) fn draw(&mut self, world: &World, matter: impl Fn(usize) -> bool) {
        self.unsure.clear();
        if world.position.last_left_ranks_first() {
            self.find_last_left(world);
        }
        for (group, &places) in world.position.places.iter().enumerate() {
            let mut level = std::mem::take(&mut self.level);
            level.clear();
            level.extend(self.contenders[group].iter().map(|&index| (self.standing(world, index), index)));
            self.level = level;
            let free = self.narrow(places);
            if self.level.first().is_some_and(|&(standing, _)| standing < REACHED_STAGE) {
                // They rank by an earlier stage's figures, which are not kept here.
                self.doubt();
            }
            self.break_ties(world, free, &matter);
        }
    }

    fn find_last_left(&mut self, world: &World) {
        self.last_left.clear();
        for block in 0..world.position.blocks.len() {
            let mut left = world.position.players.iter().enumerate().filter(|&(index, player)| {
                player.counts_as_left
                    && player.is_placed
                    && player.block == block
                    && world.tallies[index].matches.lost < 2
            });
            let alone = left.next().filter(|_| left.next().is_none()).map(|(index, _)| index);
            self.last_left.extend(alone.filter(|&index| world.tallies[index].last_played > 0));
        }
    }

    /// All that ranks before the tiebreaks.
    fn standing(&self, world: &World, index: usize) -> u128 {
        let tally = &world.tallies[index];
        let stage = if world.position.has_reached_stage(tally) { REACHED_STAGE } else { 0 };
        stage | if self.last_left.contains(&index) { LAST_LEFT } else { 0 } | u128::from(tally.points)
    }

    /// Settles those who are above or below the last of so many places, and returns the places left for the rest.
    fn narrow(&mut self, places: usize) -> usize {
        let Self { level, shares, .. } = self;
        if places == 0 || level.len() <= places {
            level.drain(..).for_each(|(_, index)| shares[index] = f64::from(places > 0));
            return 0;
        }
        let line = level.select_nth_unstable_by(places - 1, |a, b| b.0.cmp(&a.0)).1.0;
        let mut free = places;
        level.retain(|&(value, index)| {
            shares[index] = f64::from(value >= line);
            free -= usize::from(value > line);
            value == line
        });
        if level.len() == free {
            level.clear();
        }
        free
    }

    fn doubt(&mut self) {
        self.unsure.extend(self.level.iter().map(|&(_, index)| index));
    }

    fn break_ties(&mut self, world: &World, mut free: usize, matter: impl Fn(usize) -> bool) {
        for place in 0..world.position.figures.len() {
            if !self.level.iter().any(|&(_, index)| matter(index)) {
                return;
            }
            if place == self.sure_figures {
                self.doubt();
            }
            self.level.iter_mut().for_each(|(value, index)| *value = world.tiebreak(place, *index));
            self.work += self.level.len();
            free = self.narrow(free);
        }
        if let [(_, first), (_, second)] = self.level[..]
            && world.position.head_to_head
            && self.are_only_two_level(world, first)
        {
            self.level[0].0 = world.wins_over(first, second) as u128;
            self.level[1].0 = world.wins_over(second, first) as u128;
            free = self.narrow(free);
        }
        self.level.iter().for_each(|&(_, index)| self.shares[index] = free as f64 / self.level.len() as f64);
    }

    /// Those who cannot go on count too, since they have a place in the standings.
    fn are_only_two_level(&self, world: &World, one: usize) -> bool {
        let position = world.position;
        let is_level = |&other: &usize| {
            let player = &position.players[other];
            player.is_ranked
                && player.group == position.players[one].group
                && self.standing(world, other) == self.standing(world, one)
                && (0..position.figures.len()).all(|place| world.tiebreak(place, other) == world.tiebreak(place, one))
        };
        (0..position.players.len()).filter(|&other| !position.players[other].is_candidate).find(is_level).is_none()
    }
}
