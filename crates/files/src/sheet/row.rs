//! What one row of a sheet says, before it is compared with any other.

use roundcall_core::Score;
use roundcall_core::engine::limits;
use roundcall_core::entrants::names;

use super::SheetHeadings;
use super::result::Written;
use crate::error::{Problem, excerpt};
use crate::table::Row;
use crate::{guard, values};

pub(super) struct WrittenRow<'a> {
    pub(super) line: usize,
    /// From 1 to `limits::ROUNDS`.
    pub(super) round: u32,
    pub(super) stage: &'a str,
    pub(super) player: &'a str,
    pub(super) event: Event<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    Match { table: Option<u32>, opponent: &'a str, score: Option<Score> },
    Bye,
    UnpairedLoss,
    Drop,
}

impl<'a> WrittenRow<'a> {
    /// None for a subtitle, a footnote, or a table that was numbered but never filled.
    pub(super) fn read(headings: &SheetHeadings<'_>, row: &'a Row<'_>) -> Result<Option<Self>, Problem> {
        let [round, table, player, opponent, result, stage] = headings.positions.map(|column| row.cell(column));
        let is_subtitle = !row.cell(Some(0)).is_empty() && row.filled().count() == 1;
        if is_subtitle || [player, opponent, result] == [""; 3] {
            return Ok(None);
        }
        let written = Written::read(result);
        // A good result to the right of both names shows that neither was split, so the extra cell is only a note.
        let [_, _, player_at, opponent_at, result_at, _] = headings.positions;
        if result_at < player_at.max(opponent_at) || matches!(written, Ok(Written::Nothing) | Err(_)) {
            headings.refuse_extra_cell(row)?;
        }
        let round = round_number(round)?;
        if player.is_empty() || guard::is_dashes(player) || guard::is_bye_mark(player) {
            return Err(Problem::MissingName);
        }
        let player = player_name(player)?;
        let event = if guard::is_bye_mark(opponent) {
            against_bye(written?).ok_or_else(|| Problem::NeedsOpponent { value: excerpt(result) })?
        } else if opponent.is_empty() || guard::is_dashes(opponent) {
            alone(written?, player, result)?
        } else {
            let opponent = player_name(opponent)?;
            let table = values::counting_number(table, limits::NUMBER);
            Event::Match { table, opponent, score: score(written?, opponent, result)? }
        };
        Ok(Some(Self { line: row.line, round, stage: values::name(stage)?, player, event }))
    }
}

fn player_name(cell: &str) -> Result<&str, Problem> {
    values::name(guard::remove(cell, guard::could_be_bye_mark))
}

fn round_number(cell: &str) -> Result<u32, Problem> {
    if cell.is_empty() {
        return Err(Problem::MissingRound);
    }
    let after_word = || {
        let folded = names::fold(cell);
        let number = ["round", "runda", "pusingan", "r"].iter().find_map(|word| folded.strip_prefix(word))?;
        values::counting_number(number, limits::ROUNDS)
    };
    let number = values::counting_number(cell, limits::ROUNDS).or_else(after_word);
    number.ok_or_else(|| Problem::BadRound { value: excerpt(cell), limit: limits::ROUNDS })
}

/// Nobody loses to a bye or draws with it.
fn against_bye(written: Written) -> Option<Event<'static>> {
    match written {
        Written::Nothing | Written::Bye => Some(Event::Bye),
        Written::Score(score) if score.word() == Score::Win => Some(Event::Bye),
        _ => None,
    }
}

fn alone(written: Written, player: &str, cell: &str) -> Result<Event<'static>, Problem> {
    match written {
        Written::Bye => Ok(Event::Bye),
        Written::Drop => Ok(Event::Drop),
        Written::Score(Score::Loss) => Ok(Event::UnpairedLoss),
        Written::Score(_) => Err(Problem::NeedsOpponent { value: excerpt(cell) }),
        Written::Nothing => Err(Problem::AloneWithoutResult { name: player.to_owned() }),
    }
}

fn score(written: Written, opponent: &str, cell: &str) -> Result<Option<Score>, Problem> {
    match written {
        Written::Nothing => Ok(None),
        Written::Score(score) => Ok(Some(score)),
        Written::Bye | Written::Drop => {
            Err(Problem::NeedsNoOpponent { value: excerpt(cell), name: opponent.to_owned() })
        }
    }
}
