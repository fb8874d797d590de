//! What one row of a sheet says, before it is compared with any other.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::engine::limits;
use roundcall_core::sheets::PLAYOFF;
use roundcall_core::{Games, Score, System};

use super::SheetHeadings;
use super::pod;
use super::result::Written;
use super::round_name::{RoundFinder, RoundName};
use crate::error::Problem;
use crate::table::{Row, key};
use crate::{guard, values};

/// What pairings print after a name: points, or a record such as `(2-1)`. A bare number may also tell namesakes apart.
static REMARK: LazyLock<Regex> = LazyLock::new(|| {
    let (figure, unit) = (r"\d+(?:[.,]\d+)?", r"(?:match )?(?:points?|pts?|p|mp|pkt|punkt\S*?|mata)\.?");
    let inside = format!(
        r"{figure} ?{unit}|{unit}:? ?{figure}|\d+(?:[-–/]\d+){{1,2}}(?:,? ?[(\[]?{figure} ?(?:{unit})?[)\]]?)?|({figure})"
    );
    crate::decks::pattern(&format!(
        r"(?i)^(.*?\S)(?: ?[(\[] ?(?:{inside}) ?[)\]]| [-–] {figure} ?{unit}|,? {figure} ?(?:points|pts|pkt))$"
    ))
});

/// The name before a remark, and the remark if it is a bare number.
pub(super) fn remarked(cell: &str) -> Option<(&str, Option<&str>)> {
    let may_have_one = cell.ends_with([')', ']'])
        || cell.as_bytes().windows(3).any(|three| three == b" - ")
        || cell.contains('–')
        || ["pts", "oints", "pkt"].iter().any(|unit| cell.ends_with(unit));
    let found = may_have_one.then(|| REMARK.captures(cell))??;
    Some((found.get(1)?.as_str(), found.get(2).map(|number| number.as_str())))
}

/// Whether somebody who is really called this would lose the end of their name.
pub(crate) fn has_remark(name: &str) -> bool {
    remarked(name).is_some_and(|(_, number)| matches!(number, None | Some("0")))
}

pub(super) fn without_table_word(cell: &str) -> &str {
    cell.trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | '.'))
}

pub(super) struct WrittenRow<'a> {
    pub(super) line: usize,
    /// From 1 to `limits::ROUNDS`.
    pub(super) round: u32,
    pub(super) stage: &'a str,
    pub(super) system: Option<System>,
    pub(super) player: &'a str,
    pub(super) event: Event<'a>,
    pub(super) seeds: [Option<u32>; limits::SEATS],
    /// Whether its only result is a 0 in each column of games.
    pub(super) is_zeros: bool,
    /// Whether it is a bye only for having games won and no opponent.
    pub(super) is_unmarked_bye: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    /// Seats that are empty have no name.
    Match {
        table: Option<u32>,
        names: pod::Names<'a>,
        score: Option<Score>,
    },
    Bye,
    UnpairedLoss,
    Drop,
    Active,
}

pub(super) struct RowReader<'a> {
    headings: &'a SheetHeadings<'a>,
    table: Option<usize>,
    /// Whether a bare number in brackets is points, which shows when someone's is 0.
    has_points: bool,
}

fn is_nobody(cell: &str) -> bool {
    cell.is_empty() || guard::is_dashes(cell)
}

impl<'a> RowReader<'a> {
    pub(super) fn new(headings: &'a SheetHeadings<'a>, table: Option<usize>) -> Self {
        let is_zero =
            |cell: &str| !cell.starts_with('\'') && remarked(cell).is_some_and(|(_, number)| number == Some("0"));
        let has_zero =
            |row: Row| headings.columns.players.into_iter().flatten().any(|column| is_zero(row.cell(Some(column))));
        let may_have_one = ["(0)", "[0]"].iter().any(|zero| headings.table.contains(zero));
        Self { headings, table, has_points: may_have_one && headings.body().flatten().any(has_zero) }
    }

    /// Those that are not used, though this row has in them what could change the standings.
    pub(super) fn doubtful_columns(&self, row: &Row) -> impl Iterator<Item = usize> {
        let columns = &self.headings.columns;
        let has_games = |column| Written::has_games(row.cell(column));
        let lacks_games = columns.record.is_some()
            && columns.wins.is_none()
            && !has_games(columns.result)
            && !has_games(columns.games);
        let record = columns.record.filter(|&column| lacks_games && has_games(Some(column)));
        record.into_iter().chain(
            columns
                .system
                .filter(|&column| !row.cell(Some(column)).is_empty() && system(row.cell(Some(column))).is_none()),
        )
    }

    fn names<'r>(&self, row: &'r Row) -> [&'r str; 2] {
        self.headings.columns.players.unwrap_or_default().map(|column| row.cell(Some(column)))
    }

    /// A subtitle, a footnote, a total, or a table that was numbered but never filled.
    pub(super) fn is_no_match(&self, row: &Row) -> bool {
        let (columns, first) = (&self.headings.columns, row.filled().next().unwrap_or_default());
        let is_alone = row.filled().count() == 1 && (!row.cell(Some(0)).is_empty() || RoundName::of(first).is_some());
        let is_counted = |column| {
            columns.wins.is_some_and(|wins| wins.contains(&column)) && values::is_digits(row.cell(Some(column)))
        };
        is_alone || columns.of_the_match().all(|column| is_nobody(row.cell(Some(column))) || is_counted(column))
    }

    fn name<'r>(&self, cell: &'r str) -> Result<&'r str, Problem> {
        let remark =
            remarked(cell).filter(|(_, number)| !cell.starts_with('\'') && (number.is_none() || self.has_points));
        values::name(remark.map_or_else(|| guard::remove(cell, guard::needs_one_in_a_sheet), |(name, _)| name))
    }

    pub(super) fn read<'r>(&self, row: &'r Row, finder: &mut RoundFinder) -> Result<WrittenRow<'r>, Problem> {
        let (columns, cells) = (&self.headings.columns, self.names(row));
        let is_bye = cells.map(|cell| {
            guard::is_bye_mark(cell)
                || !cell.starts_with('\'') && remarked(cell).is_some_and(|(name, _)| guard::is_bye_mark(name))
        });
        let names = [self.name(cells[0])?, self.name(cells[1])?];
        let mut seated = [names[0], names[1], "", "", ""];
        for (name, cell) in seated[2..].iter_mut().zip(columns.further.map(|column| row.cell(column))) {
            *name = if is_nobody(cell) || guard::is_bye_mark(cell) { "" } else { self.name(cell)? };
        }
        let is_pod = seated[2..] != [""; 3];
        // Where two are left in a sheet of pods, the winner is still given by their seat.
        let by_seat = columns.further[0].and_then(|_| pod::numbered(seated, values::as_text(row.cell(columns.result))));
        let written = match by_seat {
            _ if is_pod => pod::score(columns, &self.headings.row, row, seated)
                .map(|score| score.map_or(Written::Nothing, Written::Score)),
            Some(seat) => Ok(Written::Score([Score::Win, Score::Loss][seat.index()])),
            None => Written::in_row(columns, row, names),
        };
        // A good result to the right of both names shows that neither was split, so the extra cell is only a note.
        if columns.of_the_match().max()
            <= columns.players.into_iter().flatten().chain(columns.further.into_iter().flatten()).max()
            || matches!(written, Ok(Written::Nothing) | Err(_))
        {
            self.headings.refuse_extra_cell(row)?;
        }

        let (round, is_playoff) = finder.round(row.cell(columns.round))?;
        let shown = || Written::shown(columns, row);
        let is_unmarked_bye =
            !is_pod && is_nobody(cells[1]) && matches!(written, Ok(Written::Score(score)) if is_sweep(score));
        let (player, event) = match (cells.map(is_nobody), is_bye) {
            (nobody, bye) if is_pod && (nobody != [false; 2] || bye != [false; 2]) => return Err(Problem::MissingName),
            ([true, _], _) | ([_, true], [true, _]) | (_, [true, true]) => return Err(Problem::MissingName),
            (_, [false, true]) => {
                (names[0], against_bye(written?, Score::Win).ok_or_else(|| Problem::NeedsOpponent { value: shown() })?)
            }
            (_, [true, false]) => {
                (names[1], against_bye(written?, Score::Loss).ok_or_else(|| Problem::NeedsOpponent { value: shown() })?)
            }
            _ if is_unmarked_bye => (names[0], Event::Bye),
            ([_, true], _) => (names[0], alone(written?, names[0], shown)?),
            _ => {
                let table = values::counting_number(without_table_word(row.cell(self.table)), limits::NUMBER);
                (names[0], Event::Match { table, names: seated, score: score(written?, names[1], shown)? })
            }
        };
        let stage = if is_playoff { PLAYOFF } else { values::name(row.cell(columns.stage))? };
        let is_zeros = columns.result.is_none()
            && matches!(event, Event::Match { score: Some(Score::Games(games)), .. } if games == Games::new(0, 0, 0));
        let seeds = std::array::from_fn(|seat| {
            let column = if seat < 2 { columns.seeds.map(|both| both[seat]) } else { columns.further_seeds[seat - 2] };
            values::counting_number(row.cell(column), limits::NUMBER)
        });
        Ok(WrittenRow {
            line: row.line,
            round,
            stage,
            system: system(row.cell(columns.system)),
            player,
            event,
            seeds,
            is_zeros,
            is_unmarked_bye,
        })
    }
}

fn system(cell: &str) -> Option<System> {
    Some(match key(Some(cell).filter(|cell| !cell.is_empty())?).as_str() {
        "swiss" | "szwajcarski" => System::Swiss,
        "doubleloss" => System::DoubleLoss,
        "league" | "roundrobin" | "liga" => System::League,
        "singleelimination" => System::SingleElimination,
        _ => return None,
    })
}

/// Leagues write a bye as the games that it is worth.
fn is_sweep(score: Score) -> bool {
    [1, 2].into_iter().any(|won| score == Score::Games(Games::new(won, 0, 0)))
}

/// Nobody loses to a bye or draws with it.
fn against_bye(written: Written, won: Score) -> Option<Event<'static>> {
    match written {
        Written::Nothing | Written::Bye => Some(Event::Bye),
        Written::Score(score) if score.word() == won => Some(Event::Bye),
        _ => None,
    }
}

fn alone(written: Written, player: &str, shown: impl Fn() -> String) -> Result<Event<'static>, Problem> {
    match written {
        Written::Bye => Ok(Event::Bye),
        Written::Drop => Ok(Event::Drop),
        Written::Active => Ok(Event::Active),
        Written::Score(Score::Loss) => Ok(Event::UnpairedLoss),
        Written::Score(_) => Err(Problem::NeedsOpponent { value: shown() }),
        Written::Nothing => Err(Problem::AloneWithoutResult { name: player.to_owned() }),
    }
}

fn score(written: Written, opponent: &str, shown: impl Fn() -> String) -> Result<Option<Score>, Problem> {
    match written {
        Written::Nothing => Ok(None),
        Written::Score(score) => Ok(Some(score)),
        Written::Bye | Written::Drop | Written::Active => {
            Err(Problem::NeedsNoOpponent { value: shown(), name: opponent.to_owned() })
        }
    }
}
