//! The small labels of a match that change while it is played. Live updates replace each by its key.

use jiff::Timestamp;
use roundcall_core::race::{Fate, RaceEnding, RaceState};
use roundcall_core::{EntrantId, Match, Outcome, Score, Seating, Side, Table, Tournament};
use serde::Serialize;

use crate::language::Language;
use crate::matches;

#[derive(Serialize)]
pub struct Badge {
    pub key: String,
    /// Empty if there is nothing to show.
    pub text: String,
    pub tone: &'static str,
    /// For a running clock, when it reaches zero.
    pub ends: Option<i64>,
}

/// All of one match's badges.
pub fn of(language: Language, tournament: &Tournament, one: &Match, now: Timestamp) -> Vec<Badge> {
    let seats = one.entrants().iter().map(|&entrant| seat(language, tournament, one, entrant, now));
    seats.chain(detail(language, tournament, one)).collect()
}

/// What the match came to for one entrant or, during a race, their side of the clock.
pub fn seat(language: Language, tournament: &Tournament, one: &Match, entrant: EntrantId, now: Timestamp) -> Badge {
    let badge = |text, tone, ends| Badge { key: format!("{}-{}", one.id, entrant.index()), text, tone, ends };
    let Some(played) = one.played_by(entrant) else {
        let Some((race, side)) = tournament.race(one.id).zip(one.table().and_then(|table| table.side_of(entrant)))
        else {
            return badge(String::new(), "open", None);
        };
        let seconds = (race.left_at(side, now.as_millisecond()) + 999) / 1000;
        let ends = race.runs_out_at(side);
        return badge(
            minutes_and_seconds(seconds.unsigned_abs()),
            if ends.is_some() { "running" } else { "clock" },
            ends,
        );
    };
    let result = one.table().and_then(|table| table.result);
    let (word, tone) = match played.outcome {
        Outcome::Win if matches!(one.seating, Seating::Bye { .. }) => ("outcome-bye", "win"),
        Outcome::Win if result.is_some_and(|result| result.by_seed) => ("outcome-by-seed", "win"),
        Outcome::Win => ("outcome-win", "win"),
        Outcome::Draw => ("outcome-draw", "draw"),
        Outcome::Loss if result.is_some_and(|result| result.forfeit) && one.entrants().len() == 2 => {
            ("outcome-forfeit", "loss")
        }
        Outcome::Loss => ("outcome-loss", "loss"),
        Outcome::ModifiedLoss => ("outcome-modified-loss", "draw"),
    };
    let games = result.and_then(|result| result.games).map(|_| matches::games(played.games));
    match games.or_else(|| matches::seat_score(result?, one.table()?, entrant)) {
        Some(score) => badge(format!("{} {score}", language.t(word)), tone, None),
        None => badge(language.t(word).to_string(), tone, None),
    }
}

/// A line under a match: where a race stands, or who plays whom in a team match.
pub fn detail(language: Language, tournament: &Tournament, one: &Match) -> Option<Badge> {
    let table = one.table().filter(|_| tournament.has_teams())?;
    let text = if tournament.rules().teams_play_together() {
        race(language, tournament, one, table)
    } else {
        seats(language, tournament, table)
    };
    Some(Badge { key: format!("{}-detail", one.id), text, tone: "detail", ends: None })
}

fn seats(language: Language, tournament: &Tournament, table: &Table) -> String {
    let played = table.result.and_then(|result| result.seats);
    let mut scores = played.iter().flat_map(|played| played.seats());
    let mut lines: Vec<String> = Vec::new();
    for seat in 0..usize::from(tournament.settings().team_size) {
        let [first, second] = matches::seated(tournament, table, seat);
        let text = match scores.next().map(Score::word) {
            Some(Score::Win) => language.t("result-win").with("first", first).with("second", second),
            Some(Score::Loss) => language.t("result-win").with("first", second).with("second", first),
            Some(Score::Draw) => language.t("result-draw").with("first", first).with("second", second),
            Some(_) => language.t("result-double-loss").with("first", first).with("second", second),
            None => language.t("versus").with("first", first).with("second", second),
        };
        lines.push(format!("{}: {text}", seat + 1));
    }
    lines.extend(played.and_then(|played| played.decider).map(|_| language.t("by-deciding-game").to_string()));
    lines.join("\n")
}

fn race(language: Language, tournament: &Tournament, one: &Match, table: &Table) -> String {
    let state = tournament.race(one.id).or(table.starter.map(|starter| RaceState::new(starter, 0)));
    let text = match (table.result, state) {
        (Some(result), _) => {
            result.race.map(|ending| matches::race_ending(language, tournament, table, ending).to_string())
        }
        (None, state) => state.map(|state| progress(language, tournament, table, &state)),
    };
    text.unwrap_or_default()
}

fn progress(language: Language, tournament: &Tournament, table: &Table, state: &RaceState) -> String {
    let about =
        |key, side: Side| language.t(key).with("team", tournament.entrants().label(table.entrants[side.index()]));
    if let Some(ending) = state.ending {
        let what = match ending {
            // Bare scores would not say that the lower one wins.
            RaceEnding::BothFinished { .. } => matches::clause(language, tournament, table, ending.result_at(table)),
            _ => matches::race_ending(language, tournament, table, ending).to_string(),
        };
        return language.t("race-unconfirmed").with("what", what).to_string();
    }
    if !state.started {
        return about("race-starts", state.starter).to_string();
    }
    if state.awaits_scores() {
        return language.t("race-scoring").to_string();
    }
    let fates = Side::BOTH.into_iter().filter_map(|side| match state.fates[side.index()]? {
        Fate::Finished => Some(about("race-has-finished", side)),
        Fate::Eliminated => Some(about("race-eliminated", side)),
    });
    let place = [
        language.t("game-round").with("round", state.game_round()),
        language.t(format!("phases-{}", state.phase_group())),
    ];
    let parts = state.paused.then(|| language.t("race-paused")).into_iter().chain(place).chain(fates);
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(" · ")
}

pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
