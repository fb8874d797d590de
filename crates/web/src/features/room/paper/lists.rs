//! What goes on the wall: pairings by table and by name, and standings.

use askama::Template;
use roundcall_core::standings::Standings;
use roundcall_core::{EntrantId, Match, Reason, Refusal, Round, Seating};
use roundcall_views::matches;

use super::Job;
use crate::ui::page::{Rendered, render};
use crate::ui::parts::standing::StandingRow;

/// In lines of type, on the shorter paper. A row's padding is about a third of one.
const SHEET_HEIGHT: usize = 48;

const HEADING_CHARS: usize = 20;

/// Letters that fit across a column of names, allowing for words that wrap whole.
const COLUMN_WIDTH: usize = 30;

/// Each heading, and whether its column holds figures.
pub(super) type Columns = Vec<(String, bool)>;

pub(super) type Lines = Vec<Vec<String>>;

#[derive(Template)]
#[template(path = "features/room/paper/templates/list.html")]
struct List<'a> {
    job: &'a Job<'a>,
    title: String,
    columns: Columns,
    /// Each starts a sheet, under its own large heading.
    parts: Vec<(String, Lines)>,
}

fn columns(job: &Job, keys: &[(&str, bool)]) -> Vec<(String, bool)> {
    keys.iter().map(|&(key, figures)| (job.page.t(key).to_string(), figures)).collect()
}

/// The table, then each side with its points, that entrant first.
fn line(job: &Job, round: &Round, one: &Match, first: EntrantId) -> Vec<String> {
    let tournament = job.tournament;
    let side = |id| {
        [tournament.entrants().label(id), tournament.points_when_paired(&tournament.entrants()[id], round).to_string()]
    };
    let (table, mut other) = match &one.seating {
        Seating::Table(table) => (table.number.to_string(), side(table.opponent_of(first))),
        Seating::Bye { .. } => ("–".into(), [job.page.t("outcome-bye").to_string(), String::new()]),
        Seating::UnpairedLoss { .. } => ("–".into(), [job.page.t("outcome-loss").to_string(), String::new()]),
    };
    for &reason in one.reasons().iter().filter(|reason| matches!(reason, Reason::Rematch | Reason::ByHand)) {
        other[0] = format!("{} – {}", other[0], matches::reason(job.page.language, reason));
    }
    [table].into_iter().chain(side(first)).chain(other).collect()
}

const PAIRING: [(&str, bool); 5] =
    [("table", true), ("player", false), ("points-heading", true), ("opponent", false), ("points-heading", true)];

pub(super) fn by_table(job: &Job) -> Rendered {
    let round = job.round()?;
    let lines = job.matches(round).map(|one| line(job, round, one, one.entrants()[0])).collect();
    render(List {
        job,
        title: job.round_title(round),
        columns: columns(job, &PAIRING),
        parts: vec![(job.page.t("by-table").to_string(), lines)],
    })
}

fn start(name: &str, letters: usize) -> String {
    name.chars()
        .enumerate()
        .take(letters)
        .flat_map(|(place, c)| if place == 0 { c.to_uppercase().collect::<Vec<_>>() } else { vec![c] })
        .collect()
}

/// Whole letters share a sheet. A letter too large for one is split, and its sheets are told apart by more letters.
fn letter_ranges(lines: &[Vec<String>]) -> Vec<(String, Lines)> {
    let mut sheets: Vec<Vec<Vec<String>>> = Vec::new();
    let height = |line: &Vec<String>| {
        1 + 3 * line.iter().map(|cell| super::width(cell).div_ceil(COLUMN_WIDTH)).max().unwrap_or(1)
    };
    let mut room = 0;
    for letter in lines.chunk_by(|a, b| start(&a[1], 1) == start(&b[1], 1)) {
        if letter.iter().map(height).sum::<usize>() > room {
            room = 0;
        }
        for line in letter {
            if height(line) > room {
                sheets.push(Vec::new());
                room = 3 * SHEET_HEIGHT;
            }
            room = room.saturating_sub(height(line));
            sheets.last_mut().into_iter().for_each(|sheet| sheet.push(line.clone()));
        }
    }
    let telling = |own: &str, neighbour: Option<&Vec<String>>| {
        1 + neighbour.map_or(0, |line| own.chars().zip(line[1].chars()).take_while(|(a, b)| a == b).count())
    };
    let title = |place: usize| {
        let (sheet, before) = (&sheets[place], place.checked_sub(1).and_then(|before| sheets[before].last()));
        let (first, last) = (&sheet[0][1], &sheet[sheet.len() - 1][1]);
        // Both ends get as many letters, or the last could read as coming before the first.
        let letters =
            telling(first, before).max(telling(last, sheets.get(place + 1).map(|next| &next[0]))).min(HEADING_CHARS);
        let (first, last) = (start(first, letters), start(last, letters));
        if first == last { first } else { format!("{first} – {last}") }
    };
    (0..sheets.len()).map(|place| (title(place), sheets[place].clone())).collect()
}

pub(super) fn by_name(job: &Job) -> Rendered {
    let round = job.round()?;
    let mut lines: Vec<_> =
        job.matches(round).flat_map(|one| one.entrants().iter().map(move |&id| line(job, round, one, id))).collect();
    job.page.language.sort_by_name(&mut lines, |line| &line[1]);
    render(List { job, title: job.round_title(round), columns: columns(job, &PAIRING), parts: letter_ranges(&lines) })
}

/// The columns of the standings, and their lines for each block.
pub(super) fn standings_table(job: &Job, standings: &Standings) -> (Columns, Vec<(Option<String>, Lines)>) {
    let (page, tournament) = (job.page, job.tournament);
    let mut columns = columns(job, &[("rank", true), ("player", false), ("points-heading", true), ("record", true)]);
    columns.extend(
        tournament
            .rules()
            .standings
            .columns()
            .map(|one| (page.t(format!("tiebreak-{}-short", one.name())).to_string(), true)),
    );
    let rows: Vec<_> = standings.rows.iter().map(|row| StandingRow::of(page.language, tournament, row)).collect();
    let line = |row: &StandingRow| {
        let name = row.tag.as_ref().map_or_else(|| row.label.clone(), |tag| format!("{} ({tag})", row.label));
        [row.rank.to_string(), name, row.points.to_string(), row.matches.clone()]
            .into_iter()
            .chain(row.tiebreaks.iter().cloned())
            .collect()
    };
    (
        columns,
        rows.chunk_by(|a, b| a.block == b.block)
            .map(|block| (block[0].block.clone(), block.iter().map(line).collect()))
            .collect(),
    )
}

pub(super) fn standings(job: &Job) -> Rendered {
    let (page, stage) = (job.page, job.page.number("stage"));
    let earlier =
        page.number("round").filter(|&round| stage.is_none() && round < job.tournament.standings().after_round);
    let (title, standings) = match earlier {
        Some(round) => (
            page.t("standings-after").with("round", round),
            job.tournament.standings_after(round).ok_or(Refusal::UnknownRound { round })?,
        ),
        None => roundcall_views::standings::standings(page.language, job.tournament, stage)?,
    };
    let ((columns, blocks), title) = (standings_table(job, &standings), title.to_string());
    let parts = blocks
        .into_iter()
        .map(|(block, lines)| (block.unwrap_or_else(|| job.page.t("tab-standings").to_string()), lines))
        .collect();
    render(List { job, title, columns, parts })
}
