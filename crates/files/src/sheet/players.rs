//! Numbers a sheet's names, and checks each person's rows against each other.

use std::collections::HashMap;

use roundcall_core::limits;
use roundcall_core::sheet::RowKind;

use super::entry::{Entry, Event};
use crate::error::{FileError, Problem};
use crate::values::refuse_count;

const _: () = assert!(limits::ROUNDS <= u64::BITS, "a player's rounds are the bits of one number");

const USUAL_ROUNDS: usize = 8;

#[derive(Default)]
pub(super) struct Players {
    indexes: HashMap<String, usize>,
    players: Vec<Player>,
}

struct Player {
    name: String,
    first_line: usize,
    /// One bit for each round in `results`.
    rounds: u64,
    results: Vec<Place>,
    earliest_drop: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    round: u32,
    line: usize,
}

impl Players {
    pub(super) fn enter(&mut self, entry: &Entry<'_>) -> Result<RowKind, Problem> {
        let place = Place { round: entry.round, line: entry.line };
        Ok(match entry.event {
            Event::Match { opponent, .. } if opponent == entry.player => {
                return Err(Problem::PlaysSelf { name: opponent.to_owned() });
            }
            Event::Match { table, opponent, score } => {
                RowKind::Table { table, players: [self.play(entry.player, place)?, self.play(opponent, place)?], score }
            }
            Event::Bye => RowKind::Bye(self.play(entry.player, place)?),
            Event::UnpairedLoss => RowKind::UnpairedLoss(self.play(entry.player, place)?),
            Event::Drop => {
                let index = self.index(entry.player, entry.line)?;
                let drop = &mut self.players[index].earliest_drop;
                *drop = Some(drop.map_or(place, |other| other.min(place)));
                RowKind::Drop(index)
            }
        })
    }

    /// The names in order of first appearance. These checks wait for the last row because rows come in any order.
    pub(super) fn finish(self) -> Result<Vec<String>, FileError> {
        self.refuse_split_by_case()?;
        self.players.iter().try_for_each(Player::refuse_result_after_drop)?;
        Ok(self.players.into_iter().map(|player| player.name).collect())
    }

    fn play(&mut self, name: &str, place: Place) -> Result<usize, Problem> {
        let index = self.index(name, place.line)?;
        let player = &mut self.players[index];
        let bit = 1 << (place.round - 1);
        if player.rounds & bit != 0
            && let Some(other) = player.results.iter().find(|other| other.round == place.round)
        {
            return Err(Problem::TwiceInRound { name: name.to_owned(), round: place.round, other_line: other.line });
        }
        player.rounds |= bit;
        player.results.push(place);
        Ok(index)
    }

    fn index(&mut self, name: &str, first_line: usize) -> Result<usize, Problem> {
        if let Some(&index) = self.indexes.get(name) {
            return Ok(index);
        }
        let index = self.players.len();
        refuse_count(index + 1)?;
        self.indexes.insert(name.to_owned(), index);
        self.players.push(Player {
            name: name.to_owned(),
            first_line,
            rounds: 0,
            results: Vec::with_capacity(USUAL_ROUNDS),
            earliest_drop: None,
        });
        Ok(index)
    }

    /// Two spellings that play in one round are two people. Otherwise one is likely a slip of the shift key, or a
    /// phone's curly apostrophe.
    fn refuse_split_by_case(&self) -> Result<(), FileError> {
        // More spellings of one name than anyone types. The cap keeps the check linear.
        const SPELLINGS: usize = 32;
        let mut spellings: HashMap<String, Vec<&Player>> = HashMap::new();
        for player in &self.players {
            let earlier = spellings.entry(player.name.to_lowercase().replace('’', "'")).or_default();
            if let Some(other) = earlier.iter().take(SPELLINGS).find(|other| other.rounds & player.rounds == 0) {
                let (name, other_line, other) = (player.name.clone(), other.first_line, other.name.clone());
                return Err(Problem::NamesDifferByCase { name, other, other_line }.at(player.first_line));
            }
            earlier.push(player);
        }
        Ok(())
    }
}

impl Player {
    fn refuse_result_after_drop(&self) -> Result<(), FileError> {
        if let Some(drop) = self.earliest_drop
            && let Some(result) = self.results.iter().find(|result| result.round > drop.round)
        {
            let problem =
                Problem::ResultAfterDrop { name: self.name.clone(), round: drop.round, other_line: drop.line };
            return Err(problem.at(result.line));
        }
        Ok(())
    }
}
