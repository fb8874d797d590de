//! Numbers a sheet's names, and checks each person's rows against each other.

use std::collections::{BTreeSet, HashMap};

use compact_str::CompactString;
use roundcall_core::engine::limits;
use roundcall_core::sheets::{PLAYOFF, RowKind, Sheet, SheetRound};

use super::rounds::Rounds;
use super::row::{Event, WrittenRow};
use crate::error::{FileError, Problem};

const _: () = assert!(limits::ROUNDS <= u64::BITS, "a player's rounds are the bits of one number");

#[derive(Default)]
pub(super) struct Players {
    /// A short name is kept within the map, which spares a large sheet a look-up elsewhere in memory for every row.
    indexes: HashMap<CompactString, usize>,
    players: Vec<Player>,
    /// For each player, one bit for each round in which they have a result.
    rounds: Vec<u64>,
    /// Whose and where. Read only to say what is wrong.
    results: Vec<(usize, Place)>,
}

struct Player {
    name: String,
    first_line: usize,
    earliest_drop: Option<Place>,
    seed: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    round: u32,
    line: usize,
}

impl Players {
    pub(super) fn enter(&mut self, entry: &WrittenRow<'_>) -> Result<RowKind, Problem> {
        let place = Place { round: entry.round, line: entry.line };
        let kind = match entry.event {
            Event::Match { table, names, score } => {
                let (mut players, mut count) = ([0; limits::SEATS], 0);
                for (seat, &name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
                    if names[..seat].contains(&name) {
                        return Err(Problem::PlaysSelf { name: name.to_owned() });
                    }
                    (players[count], count) = (self.play(name, place)?, count + 1);
                }
                RowKind::table(table, players.into_iter().take(count), score)
            }
            Event::Bye => RowKind::Bye(self.play(entry.player, place)?),
            Event::UnpairedLoss => RowKind::UnpairedLoss(self.play(entry.player, place)?),
            Event::Drop => {
                let index = self.index(entry.player, entry.line)?;
                let drop = &mut self.players[index].earliest_drop;
                *drop = Some(drop.map_or(place, |other| other.min(place)));
                RowKind::Drop(index)
            }
            Event::Active => RowKind::Active(self.index(entry.player, entry.line)?),
        };
        for (&index, seed) in kind.players().iter().zip(entry.seeds).filter(|(_, seed)| seed.is_some()) {
            self.players[index].seed = seed;
        }
        Ok(kind)
    }

    /// These checks wait for the last row because rows come in any order.
    pub(super) fn finish(self, rounds: Rounds) -> Result<Sheet, FileError> {
        let names: Vec<String> = self.players.iter().map(|player| player.name.clone()).collect();
        let rounds = rounds.finish(&names)?;
        self.refuse_split_by_case()?;
        self.refuse_all_new(&rounds)?;
        (0..self.players.len()).try_for_each(|index| self.refuse_result_after_drop(index))?;
        Ok(Sheet { seeds: self.seeds(&rounds), names, rounds, ..Sheet::default() })
    }

    /// Empty unless all in the playoff have a seed of their own. A finalist who never played has it on their `drop` row.
    fn seeds(&self, rounds: &[SheetRound]) -> Vec<usize> {
        let rows = |is_wanted: fn(&SheetRound, RowKind) -> bool| {
            let rows =
                rounds.iter().flat_map(move |round| round.rows.iter().filter(move |row| is_wanted(round, row.kind)));
            rows.flat_map(|row| row.kind.players()).map(|&index| (self.players[index].seed, index))
        };
        let in_playoff: BTreeSet<_> = rows(|round, kind| round.stage == PLAYOFF && kind.is_match()).collect();
        let unplayed = rows(|_, kind| !kind.is_match()).filter(|(seed, _)| seed.is_some() && !in_playoff.is_empty());
        let seeded = Vec::from_iter(in_playoff.iter().copied().chain(unplayed).collect::<BTreeSet<_>>());
        let is_whole =
            seeded.iter().all(|(seed, _)| seed.is_some()) && seeded.windows(2).all(|pair| pair[0].0 != pair[1].0);
        seeded.into_iter().filter(|_| is_whole).map(|(_, index)| index).collect()
    }

    /// Something beside the names changes from round to round, in a way that is not known.
    fn refuse_all_new(&self, rounds: &[SheetRound]) -> Result<(), FileError> {
        let is_once = self.rounds.iter().all(|rounds| rounds.count_ones() < 2);
        match rounds {
            [first, second, ..] if is_once && first.rows.len() > 1 && second.rows.len() > 1 => {
                let name = self.players[second.rows[0].kind.players()[0]].name.clone();
                Err(Problem::NobodyReturns { name }.at(second.rows[0].line))
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, name: &str, place: Place) -> Result<usize, Problem> {
        let index = self.index(name, place.line)?;
        let bit = 1 << (place.round - 1);
        if self.rounds[index] & bit != 0
            && let Some(other) = self.results_of(index).find(|other| other.round == place.round)
        {
            return Err(Problem::TwiceInRound { name: name.to_owned(), round: place.round, other_line: other.line });
        }
        self.rounds[index] |= bit;
        self.results.push((index, place));
        Ok(index)
    }

    fn results_of(&self, index: usize) -> impl Iterator<Item = Place> {
        self.results.iter().filter(move |(whose, _)| *whose == index).map(|&(_, place)| place)
    }

    fn index(&mut self, name: &str, first_line: usize) -> Result<usize, Problem> {
        if let Some(&index) = self.indexes.get(name) {
            return Ok(index);
        }
        let index = self.players.len();
        if index == limits::ENTRANTS {
            return Err(Problem::TooManyEntrants { limit: limits::ENTRANTS });
        }
        self.indexes.insert(name.into(), index);
        self.players.push(Player { name: name.to_owned(), first_line, earliest_drop: None, seed: None });
        self.rounds.push(0);
        Ok(index)
    }

    /// Two spellings that play in one round are two people. Otherwise one is likely a slip of the shift key, or a
    /// phone's curly apostrophe.
    fn refuse_split_by_case(&self) -> Result<(), FileError> {
        // More spellings of one name than anyone types. The cap keeps the check linear.
        const SPELLINGS: usize = 32;
        let mut spellings: HashMap<String, Vec<(&Player, u64)>> = HashMap::new();
        for (player, &rounds) in self.players.iter().zip(&self.rounds) {
            let earlier = spellings.entry(player.name.to_lowercase().replace('’', "'")).or_default();
            if let Some((other, _)) = earlier.iter().take(SPELLINGS).find(|(_, theirs)| theirs & rounds == 0) {
                let (name, other_line, other) = (player.name.clone(), other.first_line, other.name.clone());
                return Err(Problem::NamesDifferByCase { name, other, other_line }.at(player.first_line));
            }
            earlier.push((player, rounds));
        }
        Ok(())
    }

    fn refuse_result_after_drop(&self, index: usize) -> Result<(), FileError> {
        let player = &self.players[index];
        if let Some(drop) = player.earliest_drop.filter(|drop| self.rounds[index] >> (drop.round - 1) > 1)
            && let Some(result) = self.results_of(index).find(|result| result.round > drop.round)
        {
            let problem =
                Problem::ResultAfterDrop { name: player.name.clone(), round: drop.round, other_line: drop.line };
            return Err(problem.at(result.line));
        }
        Ok(())
    }
}
