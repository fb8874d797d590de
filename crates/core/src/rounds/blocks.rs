//! Blocks: parts of the first stage that pair, rank and qualify apart. Floor rules 1.3.1.4.

use roundcall_pairing::Draw;

use crate::engine::command::Decision;
use crate::engine::input;
use crate::{Entrant, Fact, Field, Refusal, Round, Tournament, Who};

/// Each block's range of tables starts after a round number.
const TABLES_APART: u32 = 10;

impl Round {
    /// A block whose ending is reached sits out while the others finish.
    pub(crate) fn is_open_to(&self, block: u8) -> bool {
        self.stage > 0 || self.blocks & (1 << block) != 0
    }
}

impl Tournament {
    /// How many the stage being played has.
    pub fn blocks(&self) -> u8 {
        if self.stage_index() == 0 { self.settings().blocks } else { 1 }
    }

    /// Counted from 0. None until their first round is published, unless there is only one.
    pub fn block_of(&self, entrant: &Entrant) -> Option<u8> {
        let first = self.matches_of(entrant).next().filter(|first| first.round <= self.published_rounds());
        first.map(|first| first.block).or((self.settings().blocks == 1).then_some(0))
    }

    /// How far apart the blocks' first tables are, if the largest has so many entrants. They close up to fit the event's range.
    pub(super) fn tables_a_block(&self, entrants: usize) -> u32 {
        // Sized by everyone who ever played there, so that the ranges stay put as the field shrinks.
        let ever = |block| self.entrants().iter().filter(|entrant| self.block_of(entrant) == Some(block)).count();
        let tables = ((0..self.blocks()).map(ever).fold(entrants, usize::max) / 2).max(1) as u32;
        let (floor, spaced) = (&self.settings().floor, tables.next_multiple_of(TABLES_APART));
        let last = floor.first_table + spaced * u32::from(self.blocks() - 1) + tables - 1;
        if (1..last).contains(&floor.last_table) { tables } else { spaced }
    }

    pub(crate) fn is_in_block(&self, entrant: &Entrant, block: u8) -> bool {
        self.blocks() == 1 || self.block_of(entrant) == Some(block)
    }
}

/// One block's part in a round.
pub(crate) struct Group<'a> {
    pub(crate) block: u8,
    pub(crate) first_table: u32,
    pub(crate) entrants: Vec<&'a Entrant>,
}

/// The blocks that play that round. Newcomers go where the desk put them, or by lot to the smallest.
pub(crate) fn groups<'a>(tournament: &'a Tournament, round: u32, draw: &mut Draw) -> Vec<Group<'a>> {
    let first_table = tournament.settings().floor.first_table;
    if tournament.blocks() == 1 {
        return vec![Group { block: 0, first_table, entrants: tournament.active().collect() }];
    }
    let playing = (0..tournament.blocks()).filter(|&block| !tournament.block_is_over(block, round - 1));
    let mut groups: Vec<Group> = playing.map(|block| Group { block, first_table, entrants: vec![] }).collect();
    let mut newcomers = Vec::new();
    for entrant in tournament.active() {
        let placed = tournament.block_of(entrant);
        match groups.iter_mut().find(|group| Some(group.block) == placed.or(entrant.chosen_block)) {
            Some(group) => group.entrants.push(entrant),
            None if placed.is_none() => newcomers.push(entrant),
            None => {}
        }
    }
    draw.shuffle(&mut newcomers);
    for entrant in newcomers {
        if let Some(smallest) = groups.iter_mut().min_by_key(|group| group.entrants.len()) {
            smallest.entrants.push(entrant);
        }
    }
    let range = tournament.tables_a_block(groups.iter().map(|group| group.entrants.len()).max().unwrap_or_default());
    groups.iter_mut().for_each(|group| group.first_table += u32::from(group.block) * range);
    groups
}

/// `block` counts from 1. None leaves it to the lot.
pub(crate) fn choose(tournament: &Tournament, who: Who, block: Option<u8>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let within =
        |block: u8| input::within(Field::Block, block.into(), 1..=tournament.blocks().into()).map(|_| block - 1);
    let (before, after) = (entrant.chosen_block, block.map(within).transpose()?);
    if before == after {
        return Ok(vec![]);
    }
    if entrant.was_paired() {
        return Err(Refusal::BlockFixed { name: tournament.entrants().label(entrant.id) });
    }
    Ok(vec![Fact::BlockChosen { entrant: entrant.id, before, after }])
}
