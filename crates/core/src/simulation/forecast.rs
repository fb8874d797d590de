//! How long an event is likely to run and what it takes to reach the cut, from playing it many times.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::Dice;
use crate::engine::{input, limits};
use crate::ruleset::Ruleset;
use crate::sheets::NewEntrant;
use crate::{Actor, Command, Context, Field, Refusal, Secret, Settings, Tournament};

/// Between the end of one round's time and the start of the next.
const CHANGEOVER_MINUTES: u32 = 10;

/// Runs times entrants: what keeps a forecast quick at any size.
const WORK: u32 = 8192;

const NATIONS: u32 = 6;

/// It assumes evenly matched entrants who never drop, evenly spread nations, one qualifying match in twenty drawn, and
/// rounds that take their full time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Forecast {
    pub entrants: u32,
    pub runs: u32,
    pub changeover_minutes: u32,
    /// Over all stages.
    pub rounds: Spread,
    pub minutes: Spread,
    /// At the first cut, best first. Empty if there is none.
    pub records: Vec<RecordChance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Spread {
    pub least: u32,
    pub median: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct RecordChance {
    pub won: u32,
    /// Rounds played and not won.
    pub lost: u32,
    /// Entrants with that record over all runs, and how many of them went on.
    pub seen: u32,
    pub through: u32,
}

fn spread(mut values: Vec<u32>) -> Spread {
    values.sort_unstable();
    Spread { least: values[0], median: values[values.len() / 2], most: values[values.len() - 1] }
}

fn play(rules: &Ruleset, settings: &Settings, entrants: u32, run: u32) -> Result<Tournament, Refusal> {
    let seed = Secret::from_number(run.into());
    let context =
        Context { actor: Actor::Program, now: jiff::Timestamp::UNIX_EPOCH, entropy: seed.0, link_key: [0; 32] };
    let mut tournament = Tournament::begun(&context, settings.clone(), rules.clone());
    let entrant = |number: u32| NewEntrant {
        nation: Some(match &rules.nations[..] {
            [] => (number % NATIONS).to_string(),
            listed => listed[number as usize % listed.len()].clone(),
        }),
        ..NewEntrant::named(number.to_string())
    };
    tournament.execute(&context, Command::Register { entrants: (0..entrants).map(entrant).collect() })?;
    Dice::new(seed).play_out(&mut tournament, &context, true)?;
    Ok(tournament)
}

/// The same settings and size always give the same forecast.
pub fn forecast(rules: &Ruleset, settings: &Settings, entrants: u32) -> Result<Forecast, Refusal> {
    input::within(Field::Count, entrants, 2..=limits::FORECAST_ENTRANTS)?;
    // An imported stage has no rule for reaching it, so it cannot be played again.
    let mut settings = settings.clone();
    settings.stages.truncate(1 + settings.stages[1..].iter().take_while(|stage| stage.cut.is_some()).count());
    // Everyone who is expected comes.
    settings.entry = crate::EntryPolicy::default();
    let runs = (WORK / entrants).clamp(3, 40);
    let (mut rounds, mut minutes, mut records) = (Vec::new(), Vec::new(), BTreeMap::new());
    for run in 0..runs {
        let played = play(rules, &settings, entrants, run)?;
        let clocks = if !played.rules().has_round_clock() { 2 } else { 1 };
        let length = played.rounds().iter().map(|round| clocks * played.stage_of(round).minutes + CHANGEOVER_MINUTES);
        minutes.push(length.sum::<u32>().saturating_sub(CHANGEOVER_MINUTES));
        rounds.push(played.published_rounds());
        let qualifying = played.rounds().iter().filter(|round| round.stage == 0).count() as u32;
        for entrant in played.entrants().iter().filter(|_| played.stage_index() > 0) {
            let results = || played.played_by(entrant).filter(|one| one.round <= qualifying);
            let won = results().filter(|one| one.outcome == crate::Outcome::Win).count() as u32;
            let lost = results().count() as u32 - won;
            let chance = records.entry((Reverse(won), lost)).or_insert(RecordChance { won, lost, seen: 0, through: 0 });
            chance.seen += 1;
            chance.through += u32::from(entrant.stage > 0);
        }
    }
    let records = records.into_values().collect();
    Ok(Forecast {
        entrants,
        runs,
        changeover_minutes: CHANGEOVER_MINUTES,
        rounds: spread(rounds),
        minutes: spread(minutes),
        records,
    })
}
