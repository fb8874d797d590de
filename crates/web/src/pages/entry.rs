//! The panel that opens on a table's number: both names, and a key for each result.

use roundcall_core::{Games, MatchId, Round, Score, Tournament};

use super::page::Page;
use crate::outcomes;

pub(super) struct EntryPanel {
    pub(super) match_id: MatchId,
    pub(super) table: u32,
    pub(super) sides: [Contender; 2],
    /// Results that favour neither side.
    pub(super) level: Vec<Choice>,
    /// The result so far, which only a correction replaces.
    pub(super) recorded: Option<String>,
    pub(super) takes_games: bool,
}

pub(super) struct Contender {
    pub(super) number: u32,
    pub(super) label: String,
    pub(super) active: bool,
    pub(super) wins: Vec<Choice>,
}

pub(super) struct Choice {
    pub(super) key: u8,
    pub(super) score: Score,
    pub(super) label: String,
}

const fn games(won: u8, lost: u8, drawn: u8) -> Score {
    Score::Games(Games::new(won, lost, drawn))
}

impl EntryPanel {
    /// Odd keys are wins for the left side and even keys for the right; all are on the number pad.
    pub(super) fn asked_for(page: &Page, tournament: &Tournament, round: &Round) -> Option<Self> {
        let number: u32 = page.number("table")?;
        let mut tables = tournament.matches_in(round).filter_map(|one| Some((one.id, one.table()?)));
        let (match_id, table) = tables.find(|(_, table)| table.number == number)?;
        let takes_games = tournament.stage_of(round).best_of > 1;
        let named = |word: &'static str, score: Score| match score.games() {
            Some(games) => format!("{} {}", page.t(word), outcomes::games(games)),
            None => page.t(word).to_string(),
        };
        let wins: &[Score] =
            if takes_games { &[games(2, 0, 0), games(2, 1, 0), games(1, 0, 0)] } else { &[Score::Win] };
        let contender = |side: u8| {
            let entrant = &tournament.entrants()[table.entrants[usize::from(side)]];
            let win = |(key, &score): (u8, &Score)| Choice {
                key,
                score: if side == 0 { score } else { score.flipped() },
                label: named("outcome-win", score),
            };
            Contender {
                number: entrant.number,
                label: tournament.entrants().label(entrant.id),
                active: entrant.is_active(),
                wins: (1 + side..9).step_by(2).zip(wins).map(win).collect(),
            }
        };
        let agreed = takes_games && tournament.rules().matches.intentional_draws;
        let level = [
            Some((0, if takes_games { games(1, 1, 0) } else { Score::Draw }, "outcome-draw")),
            agreed.then_some((8, games(0, 0, 3), "outcome-draw")),
            Some((9, Score::DoubleLoss, "entry-double-loss")),
        ];
        Some(Self {
            match_id,
            table: number,
            sides: [contender(0), contender(1)],
            level: level
                .into_iter()
                .flatten()
                .map(|(key, score, word)| Choice { key, score, label: named(word, score) })
                .collect(),
            recorded: table.result.map(|result| outcomes::clause(page.language, tournament, table, result)),
            takes_games,
        })
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.sides.iter().flat_map(|side| &side.wins).chain(&self.level)
    }
}
