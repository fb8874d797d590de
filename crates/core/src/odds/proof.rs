//! Who is in or out whatever the results: by points alone, and where few tables are left by trying everything.

use std::collections::HashMap;

use super::line::Line;
use super::position::{OpenTable, Position};
use super::ways::{End, Given, Way};
use super::world::World;
use crate::Outcome;

/// Eight tables for two or four pods, each with every way that it can end.
const MOST_COMBINATIONS: usize = 1 << 16;
/// So many tables for two are tried even under rules that give them a fifth way.
const MOST_TABLES: usize = 8;

/// By [`Given`], whether they are in. None where that is open.
pub(super) type Proven = [Option<bool>; 4];

/// By [`Given`], whether someone might end above the line, and whether they might not.
#[derive(Clone, Copy, Default)]
struct Might([[bool; 2]; 4]);

impl Might {
    fn note(&mut self, given: Given, is_in: Option<bool>) {
        for given in [Given::Nothing, given] {
            let [make_it, miss] = &mut self.0[given as usize];
            *make_it |= is_in != Some(false);
            *miss |= is_in != Some(true);
        }
    }

    fn proven(self) -> Proven {
        self.0.map(|[make_it, miss]| (make_it != miss).then_some(make_it))
    }
}

/// By entrant.
pub(super) fn of(position: &Position) -> Vec<Proven> {
    let mut bounds = Bounds::new(position);
    let mut proven: Vec<Proven> = (0..position.players.len()).map(|index| bounds.proven(index)).collect();
    let is_few = position.combinations(|table| &table.possible) <= MOST_COMBINATIONS
        || position.open.len() <= MOST_TABLES && !position.rules.has_pods();
    if position.is_last_round() && is_few {
        try_everything(position, &mut proven);
    }
    proven
}

fn try_everything(position: &Position, proven: &mut [Proven]) {
    let mut line = Line::new(position, |index| proven[index][Given::Nothing as usize] == Some(false));
    let is_open = |&index: &usize| proven[index][Given::Nothing as usize].is_none();
    let mut open: Vec<_> = (0..proven.len()).filter(is_open).map(|index| (index, Might::default())).collect();
    World::new(position).try_all(
        |table| &table.possible,
        |world, chosen| {
            line.draw(world, |_| true);
            line.unsure.iter().for_each(|&index| line.shares[index] = 0.5);
            for (index, might) in &mut open {
                let given =
                    |(table, seat): (usize, usize)| position.open[table].possible[chosen[table]].seats[seat].given;
                let share = line.shares[*index];
                let is_in = (share == 1.0 || share == 0.0).then_some(share == 1.0);
                might.note(position.players[*index].seat.map_or(Given::Nothing, given), is_in);
            }
        },
    );
    open.into_iter().for_each(|(index, might)| proven[index] = might.proven());
}

/// What is asked of rivals in a group: how many can reach so many points, or how many must pass them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    CanReach(usize, u32),
    MustPass(usize, u32),
}

/// It assumes nothing of later pairings, which a drop would change.
struct Bounds<'a> {
    position: &'a Position<'a>,
    /// By group.
    candidates: Vec<usize>,
    /// Latecomers, who may yet be drawn into any block.
    unplaced: usize,
    answers: HashMap<Question, usize>,
}

impl<'a> Bounds<'a> {
    fn new(position: &'a Position<'a>) -> Self {
        let (mut candidates, mut unplaced) = (vec![0; position.places.len()], 0);
        for player in position.players.iter().filter(|player| player.is_candidate) {
            candidates[player.group] += 1;
            unplaced += usize::from(!player.is_placed && position.places.len() > 1);
        }
        Self { position, candidates, unplaced, answers: HashMap::new() }
    }

    /// In double-loss.
    fn is_eliminated(&self, index: usize, end: Option<End>) -> bool {
        let loses = end.is_some_and(|end| end.outcome != Outcome::Win);
        self.position.double_loss && self.position.tallies[index].matches.lost + u32::from(loses) > 1
    }

    /// The least and the most points that they can rank by, if their open match ends so.
    fn points(&self, index: usize, end: Option<End>) -> [u32; 2] {
        let Position { rules, tallies, players, blocks, .. } = self.position;
        let now = tallies[index].points + end.map_or(0, |end| rules.points.of(end.outcome));
        let player = &players[index];
        let own = blocks.iter().enumerate().filter(|&(block, _)| block == player.block || !player.is_placed);
        let left = own.map(|(_, block)| block.rounds_left).max().filter(|_| !self.is_eliminated(index, end));
        let has_reached = end.is_some() || self.position.has_reached_stage(&tallies[index]);
        [if has_reached { now } else { 0 }, now + left.unwrap_or_default() * rules.points.win]
    }

    fn counts(&self, question: Question, index: usize, end: Option<End>) -> bool {
        let (player, [least, most]) = (&self.position.players[index], self.points(index, end));
        player.is_candidate
            && match question {
                Question::CanReach(group, points) => player.group == group && most >= points,
                Question::MustPass(group, points) => player.group == group && player.is_placed && least > points,
            }
    }

    fn count_under(&self, question: Question, table: &OpenTable, way: &Way) -> usize {
        table.seated.iter().zip(way.seats).filter(|&(&index, end)| self.counts(question, index, Some(end))).count()
    }

    fn count_at(&self, question: Question, table: &OpenTable) -> usize {
        let counts = table.possible.iter().map(|way| self.count_under(question, table, way));
        match question {
            Question::CanReach(..) => counts.max(),
            Question::MustPass(..) => counts.min(),
        }
        .unwrap_or_default()
    }

    /// Over the whole group, with one table's end known.
    fn answer(&mut self, question: Question, known: Option<(&OpenTable, &Way)>) -> usize {
        let all = self.answers.get(&question).copied().unwrap_or_else(|| {
            let unseated = self.position.players.iter().enumerate().filter(|(_, player)| player.seat.is_none());
            unseated.filter(|&(index, _)| self.counts(question, index, None)).count()
                + self.position.open.iter().map(|table| self.count_at(question, table)).sum::<usize>()
        });
        self.answers.insert(question, all);
        known.map_or(all, |(table, way)| all - self.count_at(question, table) + self.count_under(question, table, way))
    }

    fn is_in(&mut self, index: usize, known: Option<(&OpenTable, &Way, End)>) -> Option<bool> {
        let (position, end) = (self.position, known.map(|(.., end)| end));
        let (group, known) = (position.players[index].group, known.map(|(table, way, _)| (table, way)));
        let ([least, most], places) = (self.points(index, end), position.places[group]);
        let is_eliminated = self.is_eliminated(index, end);
        // The last one left in a block passes everyone, and a division can have members in several.
        let overtaking = match position.last_left_ranks_first() {
            true if is_eliminated || !position.is_last_round() => position.blocks.len(),
            true => position.blocks.len() - 1,
            false => 0,
        };
        // They are one of those who reach their own points.
        let rivals = (self.answer(Question::CanReach(group, least), known) + overtaking).min(self.candidates[group]);
        if rivals + self.unplaced <= places {
            return Some(true);
        }
        let can_overtake = position.last_left_ranks_first() && !is_eliminated;
        (places == 0 || !can_overtake && self.answer(Question::MustPass(group, most), known) >= places).then_some(false)
    }

    fn proven(&mut self, index: usize) -> Proven {
        let (position, mut might) = (self.position, Might::default());
        let player = &position.players[index];
        match player.seat {
            _ if !player.is_candidate => return [Some(false); 4],
            _ if !player.is_placed && position.places.len() > 1 => {}
            None => might.note(Given::Nothing, self.is_in(index, None)),
            Some((table, seat)) => {
                let table = &position.open[table];
                for way in &table.possible {
                    might.note(way.seats[seat].given, self.is_in(index, Some((table, way, way.seats[seat]))));
                }
            }
        }
        might.proven()
    }
}
