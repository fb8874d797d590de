//! How often each entrant ends above the line: over every usual result where few are left, or else over a sample.

use std::collections::BTreeMap;

use roundcall_pairing::Draw;

use super::NoOdds;
use super::future::pick;
use super::line::Line;
use super::position::{Block, OpenTable, Position};
use super::proof::Proven;
use super::ways::{Given, Way};
use super::world::World;
use crate::Secret;

/// Of a last round, which keeps its figures within two percentage points. So many combinations are all tried.
const RUNS: usize = 16_000;
/// A field of over this many has more figures that could stray, and gets twice the runs. So do pods, where wins are rare.
const LARGE_FIELD: usize = 128;
/// Runs times entrants, for the very largest.
const MOST_PLAYED: usize = 80_000_000;
/// Tiebreaks and contenders, after which no more rare results are tried.
const MOST_WORK: usize = 60_000_000;
/// A result that is less likely turns up too seldom by itself, and is tried on purpose.
const RARE: f64 = 0.15;

/// Where rounds are still to be paired: the runs, and about how many microseconds they should and may take.
const EARLIER_RUNS: std::ops::RangeInclusive<usize> = 200..=4_000;
const USUAL_COST: usize = 1_500_000;
const MOST_COST: usize = 8_000_000;

/// A figure that rests on fewer runs is made up to this many with those of others on the same points.
const ENOUGH: f64 = 400.0;

#[derive(Clone, Copy)]
pub(super) enum Effort {
    Everything,
    LastRound { runs: usize },
    EarlierRound { runs: usize },
}

impl Effort {
    /// It goes by the size of the work and never by a clock, so that the figures can be repeated.
    pub(super) fn of(position: &Position) -> Result<Self, NoOdds> {
        let (entrants, has_pods) = (position.players.len(), position.rules.has_pods());
        if position.is_last_round() {
            let runs = if entrants > LARGE_FIELD || has_pods { 2 * RUNS } else { RUNS };
            return Ok(match position.combinations(|table| &table.likely) {
                ..=RUNS => Self::Everything,
                _ => Self::LastRound { runs: runs.min(MOST_PLAYED / entrants) },
            });
        }
        let pairing = |block: &Block| if has_pods { (40 * block.size).max(4_000) } else { 20 + block.size };
        let cost = position.blocks.iter().map(|block| block.rounds_expected() as usize * pairing(block)).sum::<usize>();
        let runs = (USUAL_COST / cost.max(1)).clamp(*EARLIER_RUNS.start(), *EARLIER_RUNS.end());
        if runs * cost > MOST_COST { Err(NoOdds::TooEarly) } else { Ok(Self::EarlierRound { runs }) }
    }

    pub(super) fn samples(self) -> Option<u32> {
        match self {
            Self::Everything => None,
            Self::LastRound { runs } | Self::EarlierRound { runs } => Some(runs as u32),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    weight: f64,
}

impl Mean {
    fn add(&mut self, share: f64, weight: f64) {
        (self.sum, self.weight) = (self.sum + share * weight, self.weight + weight);
    }

    fn value(self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }
}

struct Count<'a> {
    position: &'a Position<'a>,
    line: Line,
    /// By entrant and [`Given`].
    means: Vec<[Mean; 4]>,
}

/// By entrant and [`Given`]. It means nothing for those who are proven to be out.
pub(super) fn of(position: &Position, proven: &[Proven], effort: Effort, seed: Secret) -> Vec<[f64; 4]> {
    let line = Line::new(position, |index| proven[index][Given::Nothing as usize] == Some(false));
    let mut count = Count { position, line, means: vec![Default::default(); proven.len()] };
    let (mut world, mut draw) = (World::new(position), Draw::new(&seed.0, 0));
    match effort {
        Effort::Everything => world.try_all(|table| &table.likely, |world, chosen| count.weigh(world, chosen)),
        Effort::LastRound { runs } => count.last_round(&mut world, &rare(position, proven), runs, &mut draw),
        Effort::EarlierRound { runs } => count.earlier_round(&mut world, &rare(position, proven), runs, &mut draw),
    }
    if effort.samples().is_some() {
        count.make_up();
    }
    count.means.iter().map(|own| own.map(|mean| mean.value().or(own[0].value()).unwrap_or_default())).collect()
}

/// Each table and way that is rare, and that leaves something open for someone there.
fn rare(position: &Position, proven: &[Proven]) -> Vec<(usize, usize)> {
    let mut rare = Vec::new();
    for (number, table) in position.open.iter().enumerate() {
        let is_rare = |way: &Way, seat: usize| {
            let given = way.seats[seat].given;
            let alike = table.likely.iter().filter(|other| other.seats[seat].given == given);
            proven[table.seated[seat]][given as usize].is_none() && alike.map(|one| one.likelihood).sum::<f64>() < RARE
        };
        let ways = table.likely.iter().enumerate();
        let ways = ways.filter(|(_, way)| (0..table.seated.len()).any(|seat| is_rare(way, seat)));
        rare.extend(ways.map(|(way, _)| (number, way)));
    }
    rare
}

impl Count<'_> {
    /// One of all the combinations. A figure given one's own result leaves that result's likelihood out, as it may be 0.
    fn weigh(&mut self, world: &World, chosen: &[usize]) {
        let tables = self.position.open.iter().zip(chosen);
        let likelihoods: Vec<f64> = tables.map(|(table, &way)| table.likely[way].likelihood).collect();
        let without = |own: usize| likelihoods[..own].iter().chain(&likelihoods[own + 1..]).product();
        self.note(world, chosen, likelihoods.iter().product(), without);
    }

    fn note(&mut self, world: &World, chosen: &[usize], weight: f64, weight_at: impl Fn(usize) -> f64) {
        self.line.draw(world, |_| true);
        for &index in self.line.contenders.iter().flatten() {
            let (means, share) = (&mut self.means[index], self.line.shares[index]);
            means[Given::Nothing as usize].add(share, weight);
            if let Some((table, seat)) = self.position.players[index].seat {
                let given = self.position.open[table].likely[chosen[table]].seats[seat].given;
                means[given as usize].add(share, weight_at(table));
            }
        }
    }

    /// A world in which that table was made to end so. It says nothing of anyone else, or of anything that is not rare.
    fn note_forced(&mut self, world: &World, table: &OpenTable, way: &Way) {
        self.line.draw(world, |index| table.seated.contains(&index));
        for (seat, &index) in table.seated.iter().enumerate() {
            // A loss in a pod is common even where each rival's win is rare.
            if way.seats[seat].given != Given::Loss || 1.0 - self.position.draws < 2.0 * RARE {
                self.means[index][way.seats[seat].given as usize].add(self.line.shares[index], 1.0);
            }
        }
    }

    fn roll(&self, world: &mut World, chosen: &mut Vec<usize>, draw: &mut Draw) {
        chosen.clear();
        for table in &self.position.open {
            let way = pick(&table.likely, draw);
            world.settle(table, &table.likely[way]);
            chosen.push(way);
        }
    }

    /// Every other run is also looked at with each rare result in place of the one that it had.
    fn last_round(&mut self, world: &mut World, rare: &[(usize, usize)], runs: usize, draw: &mut Draw) {
        let (mut chosen, contenders) = (Vec::new(), self.line.contenders.iter().map(Vec::len).sum::<usize>());
        for run in 0..runs {
            self.roll(world, &mut chosen, draw);
            self.note(world, &chosen, 1.0, |_| 1.0);
            if run % 2 == 1 || self.line.work > MOST_WORK {
                continue;
            }
            for &(number, way) in rare.iter().filter(|&&(number, way)| chosen[number] != way) {
                let table = &self.position.open[number];
                world.settle(table, &table.likely[way]);
                self.note_forced(world, table, &table.likely[way]);
                world.settle(table, &table.likely[chosen[number]]);
                self.line.work += contenders / 4;
            }
        }
    }

    /// A rare result changes the pairings, so it takes runs of its own. Each kind of table gets its share of them.
    fn earlier_round(&mut self, world: &mut World, rare: &[(usize, usize)], runs: usize, draw: &mut Draw) {
        let (position, mut chosen) = (self.position, Vec::new());
        let mut kinds: BTreeMap<_, Vec<(usize, usize)>> = BTreeMap::new();
        for &(number, way) in rare {
            let seats: Vec<_> = position.open[number].seated.iter().map(|&index| self.peers_of(index)).collect();
            kinds.entry((seats, way)).or_default().push((number, way));
        }
        let kinds: Vec<_> = kinds.into_values().collect();
        let turns =
            (0..(runs / 2).div_ceil(kinds.len().max(1))).flat_map(|turn| kinds.iter().map(move |kind| (turn, kind)));
        for forced in std::iter::repeat_n(None, runs).chain(turns.map(|(turn, kind)| Some(kind[turn % kind.len()]))) {
            let forced = forced.map(|(number, way)| (&position.open[number], &position.open[number].likely[way]));
            world.rewind();
            self.roll(world, &mut chosen, draw);
            forced.into_iter().for_each(|(table, way)| world.settle(table, way));
            world.play_on(draw);
            match forced {
                Some((table, way)) => self.note_forced(world, table, way),
                None => self.note(world, &chosen, 1.0, |_| 1.0),
            }
        }
    }

    fn peers_of(&self, index: usize) -> (usize, u32) {
        (self.position.players[index].group, self.position.tallies[index].points)
    }

    /// Only the figures given a result: the chances themselves must add up to the places.
    fn make_up(&mut self) {
        let contenders = || self.line.contenders.iter().flatten().map(|&index| (index, self.peers_of(index)));
        let (contenders, mut pooled) = (contenders().collect::<Vec<_>>(), BTreeMap::<_, Mean>::new());
        for given in [Given::Win, Given::Draw, Given::Loss].map(|given| given as usize) {
            pooled.clear();
            for &(index, peers) in &contenders {
                let own = self.means[index][given];
                pooled.entry(peers).or_default().add(own.value().unwrap_or_default(), own.weight);
            }
            for &(index, peers) in &contenders {
                let own = &mut self.means[index][given];
                pooled[&peers].value().into_iter().for_each(|usual| own.add(usual, (ENOUGH - own.weight).max(0.0)));
            }
        }
    }
}
