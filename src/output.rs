//! Results go to standard output, and everything else to standard error.

use std::io::{self, ErrorKind, Write};

use comfy_table::{CellAlignment, Table, presets};
use roundcall_core::Tournament;
use roundcall_core::standings::Standing;

use crate::failure::Outcome;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
}

/// A reader that stops early, such as `head`, is no failure.
pub(crate) fn print(text: &str) -> Outcome {
    match io::stdout().write_all(format!("{}\n", text.trim_end_matches('\n')).as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub(crate) fn note(text: &str) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr().lock(), "{text}");
}

pub(crate) fn json(document: &impl serde::Serialize) -> Outcome {
    print(&serde_json::to_string(document).map_err(io::Error::from)?)
}

/// The first row is the heading. Columns other than `text_columns` hold numbers.
pub(crate) fn table(rows: Vec<Vec<String>>, text_columns: &[usize]) -> Outcome {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for column in table.column_iter_mut().filter(|column| !text_columns.contains(&column.index)) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    print(&table.trim_fmt())
}

/// A heading and a row for each standing of those pools, with tiebreaks as `show` writes them.
pub(crate) fn standings_rows(pools: &[&Tournament], show: fn(f64) -> String) -> Vec<Vec<String>> {
    let tiebreaks =
        pools.iter().take(1).flat_map(|pool| pool.rules().standings.columns()).map(|tiebreak| tiebreak.name());
    let division = pools.iter().any(|pool| pool.divisions().is_some()).then_some("division");
    let heading = ["rank", "name", "points"].into_iter().chain(tiebreaks).chain(division).map(String::from).collect();
    let row = |(pool, row): (&Tournament, &Standing)| {
        let start = [row.rank.to_string(), pool.entrants().label(row.entrant), row.points.to_string()];
        let division = roundcall_views::systems::divisions::key(pool, row.block);
        start.into_iter().chain(row.tiebreaks.iter().copied().map(show)).chain(division).collect()
    };
    let rows = pools.iter().flat_map(|&pool| pool.standings().rows.iter().map(move |row| (pool, row)));
    [heading].into_iter().chain(rows.map(row)).collect()
}

pub(crate) fn standings_table(pools: &[&Tournament]) -> Outcome {
    table(standings_rows(pools, |value| format!("{value:.4}")), &[1])
}
