//! Blocks: parts of a stage that are paired apart. Floor rules 1.3.1.4 has them rank and qualify apart too. A draft's pods
//! and the pools of age divisions are paired as blocks.

use roundcall_pairing::Draw;

use crate::engine::command::Decision;
use crate::engine::input;
use crate::{Entrant, Fact, Field, Refusal, Round, Tournament, Who};

/// Each block's range of tables starts after a round number.
const TABLES_APART: u32 = 10;

/// What an event's blocks are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Whole,
    /// In the first stage they pair, rank and qualify apart. Then they merge.
    Blocks,
    /// In the first stage they pair apart, and everyone ranks together.
    DraftPods,
    /// They always rank and qualify apart. In the first stage small ones are paired together, in the block of the youngest.
    Divisions,
}

impl Round {
    /// A block whose ending is reached sits out while the others finish.
    pub(crate) fn is_open_to(&self, block: u8) -> bool {
        self.stage > 0 || self.blocks & (1 << block) != 0
    }
}

impl Tournament {
    pub fn split(&self) -> Split {
        match self.settings().draft {
            _ if self.settings().blocks > 1 => Split::Blocks,
            Some(draft) if draft.inside_pods && !self.is_imported() => Split::DraftPods,
            _ if self.divisions().is_some() => Split::Divisions,
            _ => Split::Whole,
        }
    }

    /// A sheet does not say who drafted with whom.
    fn is_imported(&self) -> bool {
        self.rounds().first().is_some_and(|first| first.draw.is_none())
    }

    /// Whether the stage being played has the floor rules' blocks, each with its head judge.
    pub fn has_blocks(&self) -> bool {
        self.split() == Split::Blocks && self.stage_index() == 0
    }

    /// How many the first stage has. Some of the divisions' may be empty.
    pub(crate) fn first_blocks(&self) -> u8 {
        match self.split() {
            Split::Whole | Split::Blocks => self.settings().blocks,
            Split::DraftPods => self.draft_pods().len().max(1) as u8,
            Split::Divisions => self.divisions().map_or(1, |rules| rules.ages.len() as u8),
        }
    }

    /// How many the stage being played has.
    pub fn blocks(&self) -> u8 {
        if self.stage_index() == 0 || self.split() == Split::Divisions { self.first_blocks() } else { 1 }
    }

    /// Whether each division is a block of its own, as in a bracket.
    pub(crate) fn pairs_by_division(&self) -> bool {
        self.split() == Split::Divisions && (self.stage_index() > 0 || self.stage().is_elimination())
    }

    /// In the first stage, counted from 0. None while it is still up to round 1's draw.
    pub(crate) fn first_block_of(&self, entrant: &Entrant) -> Option<u8> {
        let first = self.matches_of(entrant).next().filter(|first| first.round <= self.published_rounds());
        let have_merged = self.settings().draft.is_some_and(|draft| !draft.inside_pods);
        first.map(|first| first.block).filter(|_| !have_merged).or_else(|| match self.split() {
            Split::Whole => Some(0),
            Split::Blocks => None,
            Split::DraftPods => self.draft_seat(entrant.id).map(|seat| seat.pod),
            Split::Divisions => self.pool_among(&self.pools(), entrant).filter(|_| self.published_rounds() > 0),
        })
    }

    pub fn block_of(&self, entrant: &Entrant) -> Option<u8> {
        if self.pairs_by_division() { self.division_of(entrant) } else { self.first_block_of(entrant) }
    }

    pub(crate) fn is_in_block(&self, entrant: &Entrant, block: u8) -> bool {
        self.blocks() == 1 || self.block_of(entrant) == Some(block)
    }

    /// How many rank and qualify apart.
    pub fn ranked_groups(&self) -> u8 {
        if self.split() == Split::DraftPods { 1 } else { self.blocks() }
    }

    /// Their block or their division. None where everyone ranks together.
    pub fn ranked_group_of(&self, entrant: &Entrant) -> Option<u8> {
        if self.has_blocks() { self.block_of(entrant) } else { self.division_of(entrant) }
    }

    /// The tables that so many entrants take.
    pub(crate) fn tables_taken_by(&self, entrants: usize) -> usize {
        match self.rules().has_pods() {
            true => roundcall_pairing::pods::sizes(entrants, self.rules().matches.seats.into()).len(),
            false => entrants / 2,
        }
    }

    /// The most that a block has had, so that ranges of tables stay put as the field shrinks.
    fn ever_in(&self, block: u8) -> usize {
        self.entrants().iter().filter(|entrant| self.block_of(entrant) == Some(block)).count()
    }

    /// How far apart the blocks' first tables are, if the largest has so many entrants. They close up to fit the event's range.
    pub(super) fn tables_a_block(&self, entrants: usize) -> u32 {
        let largest = (0..self.blocks()).map(|block| self.ever_in(block)).fold(entrants, usize::max);
        let tables = self.tables_taken_by(largest).max(1) as u32;
        let (floor, spaced) = (&self.settings().floor, tables.next_multiple_of(TABLES_APART));
        let last = floor.first_table + spaced * u32::from(self.blocks() - 1) + tables - 1;
        if (1..last).contains(&floor.last_table) { tables } else { spaced }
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
    let (first_table, split) = (tournament.settings().floor.first_table, tournament.split());
    if tournament.blocks() == 1 {
        return vec![Group { block: 0, first_table, entrants: tournament.active().collect() }];
    }
    let plays = |&block: &u8| tournament.stage().is_elimination() || !tournament.block_is_over(block, round - 1);
    let playing = (0..tournament.blocks()).filter(plays);
    let mut groups: Vec<Group> = playing.map(|block| Group { block, first_table, entrants: vec![] }).collect();
    let (mut newcomers, pools) = (Vec::new(), tournament.pools_now());
    for entrant in tournament.active() {
        let placed = tournament.block_of(entrant).or_else(|| tournament.pool_among(&pools, entrant));
        match groups.iter_mut().find(|group| Some(group.block) == placed.or(entrant.chosen_block)) {
            Some(group) => group.entrants.push(entrant),
            None if placed.is_none() => newcomers.push(entrant),
            None => {}
        }
    }
    draw.shuffle(&mut newcomers);
    for entrant in newcomers {
        // In a draft they take someone's bye away if they can.
        let is_even = |group: &Group| split == Split::DraftPods && group.entrants.len().is_multiple_of(2);
        if let Some(smallest) = groups.iter_mut().min_by_key(|group| (is_even(group), group.entrants.len())) {
            smallest.entrants.push(entrant);
        }
    }
    if split == Split::Blocks {
        let range =
            tournament.tables_a_block(groups.iter().map(|group| group.entrants.len()).max().unwrap_or_default());
        groups.iter_mut().for_each(|group| group.first_table += u32::from(group.block) * range);
    } else if split == Split::DraftPods {
        // A pod plays where it drafted.
        let mut next = first_table;
        for (block, pod) in (0..).zip(tournament.draft_pods()) {
            groups.iter_mut().filter(|group| group.block == block).for_each(|group| group.first_table = next);
            next += tournament.tables_taken_by(pod.len()) as u32;
        }
    }
    groups
}

/// `block` counts from 1. None leaves it to the lot.
pub(crate) fn choose(tournament: &Tournament, who: Who, block: Option<u8>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let within = |block: u8| {
        input::within(
            Field::Block,
            block.into(),
            1..=if tournament.has_blocks() { tournament.blocks().into() } else { 1 },
        )
        .map(|_| block - 1)
    };
    let (before, after) = (entrant.chosen_block, block.map(within).transpose()?);
    if before == after {
        return Ok(vec![]);
    }
    if entrant.was_paired() {
        return Err(Refusal::BlockFixed { name: tournament.entrants().label(entrant.id) });
    }
    Ok(vec![Fact::BlockChosen { entrant: entrant.id, before, after }])
}
