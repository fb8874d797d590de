//! How the time grows when an event of eight rounds has ten times the entrants.

use std::time::Duration;

use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_core::sheets::NewEntrant;
use roundcall_core::simulation::Dice;
use roundcall_core::{Actor, Changes, Command, Context, Ending, Secret, Tournament};
use roundcall_store::{Database, OWNER, Store};

use crate::Outcome;
use crate::measure::{self, percentile, shown, timed, verdict};

const RUNS: usize = 15;
const JOBS: [&str; 4] = ["pairing", "standings", "import", "opening a journal"];
const CONTEXT: Context =
    Context { actor: Actor::Program, now: jiff::Timestamp::UNIX_EPOCH, entropy: [1; 32], link_key: [0; 32] };

fn rules() -> Outcome<Ruleset> {
    Ok(Preset::named("magic").ok_or("no such preset")?.rules())
}

fn choices() -> Changes {
    Changes { name: Some("Event".into()), ending: Some(Ending::Rounds { rounds: 9 }), ..Changes::default() }
}

fn empty() -> Outcome<Tournament> {
    Ok(Tournament::create(&CONTEXT, rules()?, choices()).map_err(roundcall_views::refusals::explain)?)
}

fn execute(tournament: &mut Tournament, command: Command) -> Outcome {
    Ok(tournament.execute(&CONTEXT, command).map_err(roundcall_views::refusals::explain)?)
}

fn import(sheet: &str) -> Outcome<Tournament> {
    let mut tournament = empty()?;
    execute(
        &mut tournament,
        Command::ImportSheet(roundcall_files::read_sheet(roundcall_files::File::new(&sheet))?.sheet),
    )?;
    Ok(tournament)
}

/// From a SQLite file in which each result is an entry of its own.
fn opener(size: usize) -> Outcome<impl Fn() -> Outcome<Duration>> {
    let (mut tournament, mut dice) = (empty()?, Dice::new(Secret::from_number(1)));
    let mut commands = vec![Command::Register {
        entrants: (0..size).map(|place| NewEntrant::named(format!("Player {place}"))).collect(),
    }];
    execute(&mut tournament, commands[0].clone())?;
    for round in 1..=8 {
        let begin = dice.begin(&tournament, round, false);
        commands.push(begin.clone());
        execute(&mut tournament, begin)?;
        for result in dice.results(&tournament) {
            commands.push(result.clone());
            execute(&mut tournament, result)?;
        }
    }
    let (folder, runtime, rules) = (tempfile::tempdir()?, tokio::runtime::Runtime::new()?, rules()?);
    let store = async |folder: &tempfile::TempDir| Store::new(Database::open(&folder.path().join("events.db")).await?);
    let id = runtime
        .block_on(async {
            store(&folder).await?.create(OWNER, Actor::Program, rules, choices(), commands, None).await
        })?
        .id()
        .to_owned();
    Ok(move || {
        let (time, opened) = timed(|| runtime.block_on(async { store(&folder).await?.tournament(&id).await }));
        Ok(opened.map(|_| time)?)
    })
}

/// One run of each of `JOBS`.
fn runner(size: usize) -> Outcome<impl Fn() -> Outcome<[Duration; 4]>> {
    let (sheet, open) = (measure::sheet(size, 1)?, opener(size)?);
    Ok(move || {
        let (importing, imported) = timed(|| import(&sheet));
        let ranking = imported.map(|fresh| timed(|| fresh.standings().rows.len()).0)?;
        let mut fresh = import(&sheet)?;
        let (pairing, paired) = timed(|| execute(&mut fresh, Command::PairRound { round: 9, allow_rematch: false }));
        paired?;
        Ok([pairing, ranking, importing, open()?])
    })
}

pub(crate) fn run() -> Outcome {
    let (small, large) = (runner(6_500)?, runner(65_000)?);
    // In turn, so that a busy spell of the machine falls on both sizes. A small run straight after a large one is
    // slower, which would flatter the ratio, so that one is not counted.
    let runs: Vec<_> = (0..RUNS).map(|_| small().and_then(|_| Ok([small()?, large()?]))).collect::<Outcome<_>>()?;
    for (job, what) in JOBS.into_iter().enumerate() {
        let [small, large] =
            [0, 1].map(|size| percentile(&runs.iter().map(|run| run[size][job]).collect::<Vec<_>>(), 50));
        let growth = large.div_duration_f64(small);
        verdict(
            &format!("{what} within 15 times"),
            growth <= 15.0,
            format!("{} to {}, {growth:.1} times", shown(small), shown(large)),
        );
    }
    Ok(())
}
