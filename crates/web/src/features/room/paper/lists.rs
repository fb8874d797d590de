//! What goes on the wall: pairings by table and by name, and standings.

use askama::Template;
use roundcall_core::standings::Standings;
use roundcall_core::{EntrantId, Match, Reason, Refusal, Round, Seating};
use roundcall_views::matches;

use super::Job;
use crate::ui::page::{Rendered, render};
use crate::ui::parts::draft;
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

impl List<'_> {
    /// A pod's names share the line, while one or two have fixed widths.
    fn is_fitted(&self) -> bool {
        self.columns.iter().filter(|(_, figures)| !figures).count() > 2
    }
}

fn columns(job: &Job, keys: &[(&str, bool)]) -> Vec<(String, bool)> {
    keys.iter().map(|&(key, figures)| (job.page.t(key).to_string(), figures)).collect()
}

/// The table, that entrant with their points, their seat, and the others in turn order.
fn pod_line(job: &Job, one: &Match, own: EntrantId, [name, points]: [String; 2]) -> Vec<String> {
    let Some(table) = one.table() else {
        let word = if matches!(one.seating, Seating::Bye { .. }) { "outcome-bye" } else { "outcome-loss" };
        return vec!["–".into(), name, points, String::new(), job.page.t(word).to_string()];
    };
    let seat = table.seat_of(own).map(|seat| seat.to_string()).unwrap_or_default();
    vec![table.number.to_string(), name, points, seat, matches::names(job.tournament, table.opponents_of(own))]
}

/// The table, then each side with its points, that entrant first.
fn line(job: &Job, round: &Round, one: &Match, first: EntrantId) -> Vec<String> {
    let tournament = job.tournament;
    let side = |id| {
        [tournament.entrants().label(id), tournament.points_when_paired(&tournament.entrants()[id], round).to_string()]
    };
    if tournament.rules().has_pods() {
        return pod_line(job, one, first, side(first));
    }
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

const POD: [(&str, bool); 5] =
    [("table", true), ("player", false), ("points-heading", true), ("seat-heading", true), ("pod-others", false)];

/// A column for each seat.
fn pods_by_table(job: &Job, round: &Round) -> Rendered {
    let (page, seats) = (job.page, job.matches(round).map(|one| one.entrants().len()).max().unwrap_or(1));
    let line = |one: &Match| {
        let met = one.reasons().iter().any(|reason| matches!(reason, Reason::MetBefore | Reason::ByHand));
        let lead = match &one.seating {
            Seating::Table(table) => format!("{}{}", table.number, if met { "*" } else { "" }),
            Seating::Bye { .. } => page.t("outcome-bye").to_string(),
            Seating::UnpairedLoss { .. } => page.t("outcome-loss").to_string(),
        };
        let named = |&id: &EntrantId| {
            let (name, one) = (job.tournament.entrants().label(id), &job.tournament.entrants()[id]);
            match job.tournament.stage_of(round).is_elimination() {
                true => name,
                false => format!("{name} ({})", job.tournament.points_when_paired(one, round)),
            }
        };
        [lead]
            .into_iter()
            .chain(one.entrants().iter().map(named))
            .chain(std::iter::repeat(String::new()))
            .take(seats + 1)
            .collect()
    };
    let lines: Lines = job.matches(round).map(line).collect();
    let mark = lines.iter().any(|line| line[0].ends_with('*')).then(|| format!(" · * {}", page.t("pod-marked")));
    let headings = (1..=seats).map(|seat| (page.t("seat-number").with("number", seat).to_string(), false));
    let columns = columns(job, &POD[..1]).into_iter().chain(headings).collect();
    let title = job.round_title(round) + &mark.unwrap_or_default();
    render(List { job, title, columns, parts: vec![(page.t("by-table").to_string(), lines)] })
}

/// A sheet for each of a booster draft's pods, to lay on its table.
pub(super) fn draft(job: &Job) -> Rendered {
    let lines =
        |seats: Vec<(usize, String)>| seats.into_iter().map(|(seat, name)| vec![seat.to_string(), name]).collect();
    let parts = draft::pods(job.page.language, job.tournament)
        .into_iter()
        .map(|(name, seats)| (name.to_string(), lines(seats)));
    let columns = columns(job, &[("seat-heading", true), ("player", false)]);
    render(List { job, title: job.page.t("print-draft").to_string(), columns, parts: parts.collect() })
}

pub(super) fn by_table(job: &Job) -> Rendered {
    let round = job.round()?;
    if job.tournament.rules().has_pods() {
        return pods_by_table(job, round);
    }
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
    let columns = columns(job, if job.tournament.rules().has_pods() { &POD } else { &PAIRING });
    render(List { job, title: job.round_title(round), columns, parts: letter_ranges(&lines) })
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
    let by_pod = page.param("by") == "pod" && job.tournament.draft_pods().len() > 1;
    let standings = if by_pod { standings.by_draft_pod(job.tournament).into() } else { standings };
    let ((columns, blocks), title) = (standings_table(job, &standings), title.to_string());
    let parts = blocks
        .into_iter()
        .map(|(block, lines)| (block.unwrap_or_else(|| job.page.t("tab-standings").to_string()), lines))
        .collect();
    render(List { job, title, columns, parts })
}
