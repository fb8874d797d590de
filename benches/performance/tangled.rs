//! The whole `pair` command on sheets made to be as hard as the limits allow.
//!
//! Each is leagues side by side, in which everyone has met all the others on about their points.

use std::fmt::Write;

use roundcall_core::engine::limits;

use crate::measure::{self, shown};
use crate::{BINARY, Outcome};

/// As many rounds as leave one to pair.
const LEAGUE: usize = limits::ROUNDS as usize;

/// The result of a match in a league, between two places in it.
type Results = fn(usize, usize, usize) -> &'static str;

fn sheet(leagues: usize, result: Results) -> Outcome<String> {
    let mut sheet = String::from("round,player1,player2,result\n");
    for round in 1..LEAGUE {
        for (league, seat) in (0..leagues).flat_map(|league| (0..LEAGUE).map(move |seat| (league, seat))) {
            // In 63 rounds this gives each seat every other one.
            let other = seat ^ round;
            if seat < other {
                let [first, second] = [seat, other].map(|seat| league * LEAGUE + seat);
                writeln!(sheet, "{round},p{first:x},p{second:x},{}", result(league, seat, other))?;
            }
        }
    }
    Ok(sheet)
}

pub(crate) fn run() -> Outcome {
    let kinds: [(&str, Results); 3] = [
        ("all level", |_, _, _| "draw"),
        (
            "each league on its own points",
            |league, seat, other| if (seat ^ other) <= league % LEAGUE { "draw" } else { "double-loss" },
        ),
        ("every score once a league", |_, _, _| "win"),
    ];
    let file = tempfile::NamedTempFile::new()?;
    // The last is the most that fits in an upload.
    for (leagues, (kind, result)) in [1, 16, 64, 600].into_iter().flat_map(|leagues| kinds.map(|kind| (leagues, kind)))
    {
        let sheet = sheet(leagues, result)?;
        std::fs::write(&file, &sheet)?;
        let mut worst = (std::time::Duration::ZERO, 0f64);
        for rules in ["vanguard", "magic", "lotr-race"]
            .into_iter()
            .filter(|&rules| rules != "lotr-race" || !sheet.contains("double-loss"))
        {
            let run = measure::run(
                &[
                    BINARY,
                    "pair",
                    &file.path().to_string_lossy(),
                    "--rules",
                    rules,
                    "--seed",
                    "1",
                    "--allow-rematch",
                    "--format",
                    "csv",
                ],
                "",
            )?;
            worst = (worst.0.max(run.time), worst.1.max(run.megabytes));
        }
        println!(
            "{:6} entrants, {:2} MB, {kind:30} {:>8} {:5.0} MB",
            leagues * LEAGUE,
            sheet.len() >> 20,
            shown(worst.0),
            worst.1
        );
    }
    Ok(())
}
