//! Round 9 of the same seeded events, paired by Roundcall and by each peer in a process of its own.
//!
//! A contender reads a line an entrant: their points, then the indexes of those they have met. It writes the seconds that
//! pairing took, then a line a table. Building a peer's graph is not counted.

use std::cmp::Ordering;
use std::io::BufRead;
use std::time::Duration;

use roundcall_pairing::{Cost, Draw, Entrant, Pairing, Table, cost, pair};

use crate::measure::{self, shown, timed, verdict};
use crate::{BINARY, Outcome, chart};

pub(crate) const AS_CONTENDER: &str = "--as-contender";
const EVENTS: u64 = 5;
/// One pairing is too short to time, so it is the mean of this many draws.
const DRAWS: u32 = 100;

pub(crate) fn contend() -> Outcome {
    let mut entrants = Vec::new();
    for line in std::io::stdin().lock().lines() {
        let numbers: Vec<usize> = line?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        entrants.push(Entrant { points: numbers[0] as u32, byes: 0, met: numbers[1..].into() });
    }
    let (time, last) =
        timed(|| (0..DRAWS).fold(None, |_, stream| Some(pair(&entrants, &mut Draw::new(&[1; 32], stream.into())))));
    println!("{}", (time / DRAWS).as_secs_f64());
    last.iter()
        .flat_map(|pairing| &pairing.tables)
        .for_each(|table| println!("{} {}", table.entrants[0], table.entrants[1]));
    Ok(())
}

fn field(sheet: &str, size: usize) -> Outcome<Vec<Entrant>> {
    let mut entrants = vec![Entrant::default(); size];
    for row in sheet.lines().skip(1).filter(|row| !row.is_empty()) {
        let numbers: Vec<usize> =
            row.replace("Player ", "").split([',', '-']).map(str::parse).collect::<Result<_, _>>()?;
        for (own, other) in [(2, 3), (3, 2)] {
            let entrant = &mut entrants[numbers[own] - 1];
            entrant.met.push(numbers[other] - 1);
            entrant.points += match numbers[own + 2].cmp(&numbers[other + 2]) {
                Ordering::Greater => 3,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            };
        }
    }
    Ok(entrants)
}

#[derive(Default)]
struct Showing {
    /// The mean.
    time: Duration,
    megabytes: f64,
    costs: Vec<Cost>,
}

fn compete(command: &[&str], fields: &[Vec<Entrant>]) -> Outcome<Showing> {
    let mut showing = Showing::default();
    for entrants in fields {
        let line = |one: &Entrant| {
            format!("{} {}\n", one.points, one.met.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
        };
        let run = measure::run(command, &entrants.iter().map(line).collect::<String>())?;
        let mut words = run.output.split_whitespace();
        showing.time += Duration::from_secs_f64(words.next().unwrap_or_default().parse()?) / fields.len() as u32;
        showing.megabytes = showing.megabytes.max(run.megabytes);
        let mut seats: Vec<usize> = words.map(str::parse).collect::<Result<_, _>>()?;
        let tables = seats
            .chunks_exact(2)
            .map(|pair| Table { entrants: [pair[0], pair[1]], rematch: false, gap: None })
            .collect();
        showing.costs.push(cost(entrants, &Pairing { tables, bye: None, proven_best: true }));
        seats.sort_unstable();
        if !seats.into_iter().eq(0..entrants.len()) {
            return Err(format!("{command:?} did not seat everyone once").into());
        }
    }
    Ok(showing)
}

fn whole_command(sheets: &[String]) -> Outcome<Duration> {
    let (file, mut total) = (tempfile::NamedTempFile::new()?, Duration::ZERO);
    for sheet in sheets {
        std::fs::write(&file, sheet)?;
        let mut command = std::process::Command::new(BINARY);
        command.args(["pair", "--rules", "magic", "--seed", "1", "--format", "csv"]).arg(file.path());
        total += measure::median_of(21, || match timed(|| command.output()) {
            (time, Ok(ended)) if ended.status.success() => Ok(time),
            (_, ended) => Err(format!("pair failed: {ended:?}").into()),
        })?;
    }
    Ok(total / sheets.len() as u32)
}

pub(crate) fn run() -> Outcome {
    let peers = std::env::var("ROUNDCALL_PEERS").map_err(|_| "run this with benches/run")?;
    let (own, lemon, python) =
        (std::env::current_exe()?.display().to_string(), format!("{peers}/bin/lemon"), format!("{peers}/bin/python"));
    let contenders: [(&str, &[&str]); 4] = [
        ("Roundcall", &[&own, AS_CONTENDER]),
        ("LEMON", &[&lemon]),
        ("cardarena", &[&python, "benches/peers/peers.py", "cardarena"]),
        ("rustworkx", &[&python, "benches/peers/peers.py", "rustworkx"]),
    ];
    let mut bars = Vec::new();
    // rustworkx takes minutes for one round of 4,096.
    for (size, entered) in [(1024, 4), (4096, 3)] {
        let sheets: Vec<String> = (1..=EVENTS).map(|seed| measure::sheet(size, seed)).collect::<Outcome<_>>()?;
        let fields: Vec<_> = sheets.iter().map(|sheet| field(sheet, size)).collect::<Outcome<_>>()?;
        let mut all = Vec::new();
        for (name, command) in &contenders[..entered] {
            let one = compete(command, &fields)?;
            let (rematches, gaps) = (
                one.costs.iter().map(|cost| cost.rematches).sum::<usize>(),
                one.costs.iter().map(|cost| cost.squared_gaps).sum::<u128>(),
            );
            println!(
                "{size} {name:10} {:>9} {:6.0} MB, {rematches} rematches, squared gaps {gaps}",
                shown(one.time),
                one.megabytes
            );
            bars.push((format!("{name}, {size}"), one.time));
            all.push(one);
        }
        let ahead = |target, least: f64, ours: Duration, peer: &Showing| {
            let times = peer.time.div_duration_f64(ours);
            verdict(target, times >= least, format!("{}, {times:.0} times", shown(ours)));
        };
        verdict("the same cost as LEMON in every event", all[0].costs == all[1].costs, format!("{EVENTS} events"));
        if let Some(rustworkx) = all.get(3) {
            ahead("1,000 times faster than LEMON", 1000.0, all[0].time, &all[1]);
            ahead("the whole command 100 times faster than rustworkx", 100.0, whole_command(&sheets)?, rustworkx);
        } else {
            ahead("100 times faster than cardarena", 100.0, all[0].time, &all[2]);
        }
    }
    let path = format!("{peers}/performance.svg");
    println!("The chart is {path}");
    Ok(std::fs::write(&path, chart::of("Time to pair round 9, by number of entrants (logarithmic)", &bars))?)
}
