//! The odds of a last round with every table open, and of the round before: how long they take, and how far they stray.

use roundcall_core::odds::{Assumptions, Odds};
use roundcall_core::ruleset::Preset;
use roundcall_core::sheets::NewEntrant;
use roundcall_core::simulation::Dice;
use roundcall_core::{Actor, Changes, Command, Context, CutBy, Ending, LaterStage, Refusal, Secret, Tournament};

use crate::Outcome;
use crate::measure::{median_of, shown, timed, verdict};

/// Entrants, rounds, and the milliseconds that a last round may take.
const FIELDS: [(u32, u32, u128); 2] = [(64, 6, 100), (1024, 10, 2000)];
/// The mean of so many other samples stands for the truth.
const OTHERS: u64 = 12;

/// With that round just begun.
fn event(preset: Preset, entrants: u32, rounds: u32, playing: u32) -> Result<Tournament, Refusal> {
    let (seed, rules) = (Secret::from_number(1), preset.rules());
    let context =
        Context { actor: Actor::Program, now: jiff::Timestamp::UNIX_EPOCH, entropy: seed.0, link_key: [0; 32] };
    let choices = Changes {
        name: Some("Event".into()),
        ending: Some(Ending::Rounds { rounds }),
        later_stages: Some(vec![LaterStage::playoff(if rules.has_pods() { 16 } else { 8 }, CutBy::Rank)]),
        ..Changes::default()
    };
    let (mut event, mut dice) = (Tournament::create(&context, rules, choices)?, Dice::new(seed));
    let entrants = (1..=entrants).map(|number| NewEntrant::named(format!("Player {number}"))).collect();
    event.execute(&context, Command::Register { entrants })?;
    for round in 1..=playing {
        dice.results(&event).into_iter().try_for_each(|result| event.execute(&context, result))?;
        event.execute(&context, dice.begin(&event, round, true))?;
    }
    Ok(event)
}

/// Everyone's chance, and their chance given each result.
fn figures(event: &Tournament, seed: u64) -> Outcome<Vec<f64>> {
    let odds = Odds::of(event, Assumptions { seed, ..Assumptions::default() })?;
    let given =
        odds.prospects.iter().filter_map(|one| one.by_result).flat_map(|given| [given.win, given.draw, given.loss]);
    Ok(odds.prospects.iter().map(|one| one.chance).chain(given).map(|chance| chance.value()).collect())
}

/// Of any figure, in percentage points.
fn largest_error(event: &Tournament) -> Outcome<f64> {
    let mut errors = figures(event, 0)?;
    for seed in 1..=OTHERS {
        errors.iter_mut().zip(figures(event, seed)?).for_each(|(error, other)| *error -= other / OTHERS as f64);
    }
    Ok(errors.into_iter().map(f64::abs).fold(0.0, f64::max) * 100.0)
}

pub(crate) fn run() -> Outcome {
    for game in ["vanguard", "magic", "pokemon", "commander"] {
        let preset = Preset::named(game).ok_or("no such preset")?;
        for (entrants, rounds, most) in FIELDS {
            let in_round = |round| event(preset, entrants, rounds, round).map_err(|refusal| format!("{refusal:?}"));
            let last = in_round(rounds)?;
            let (time, error) = (median_of(3, || Ok(timed(|| figures(&last, 0)).0))?, largest_error(&last)?);
            let target = format!("{game}, last round of {entrants} in {most} ms, within 2 points");
            verdict(&target, time.as_millis() <= most && error <= 2.0, format!("{}, {error:.1} points", shown(time)));
            let before = in_round(rounds - 1)?;
            match timed(|| Odds::of(&before, Assumptions::default())) {
                (time, Ok(odds)) => {
                    println!("       the round before: {}, {} runs", shown(time), odds.samples.unwrap_or_default())
                }
                (_, Err(reason)) => println!("       the round before: {reason}"),
            }
        }
    }
    Ok(())
}
