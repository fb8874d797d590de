//! The state machine alone: the vectors that the clock page shares, and what holds for any taps.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundcall_core::Side;
use roundcall_core::race::{Move, RaceState, ScoreSheet, Tap};
use serde_json::{Value, json};

fn vectors(kind: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../../race-vectors.json")).unwrap();
    all[kind].as_array().unwrap().clone()
}

fn tap(text: &str) -> Tap {
    let (action, seconds) = text.split_once('@').unwrap();
    let parts: Vec<_> = action.split(':').collect();
    let number = |place: usize| parts.get(place).map(|part| part.parse::<i32>().unwrap());
    let at = seconds.parse::<i64>().unwrap() * 1000;
    serde_json::from_value(json!({"at": at, "action": parts[0], "team": number(1), "score": number(2)})).unwrap()
}

#[test]
fn turns_time_and_endings_follow_the_shared_vectors() {
    for case in vectors("races") {
        let opening = RaceState::new(serde_json::from_value(case["starter"].clone()).unwrap(), 10);
        let taps = case["taps"].as_str().unwrap().split(' ').map(tap);
        let state = taps.fold(opening, |state, tap| state.after(tap).unwrap_or(state));
        assert_eq!(
            json!([state.turn, state.left.map(|left| left / 1000), state.since.is_some(), state.ending]),
            json!([case["turn"], case["left"], case["running"], case["ending"]]),
            "{}",
            case["name"]
        );
    }
}

#[test]
fn a_score_sheet_adds_threat_dead_heroes_damage_and_rounds_less_victory_points() {
    for case in vectors("sheets") {
        let sheet: ScoreSheet = serde_json::from_value(case["sheet"].clone()).unwrap();
        assert_eq!(json!(sheet.total().unwrap()), case["total"]);
    }
}

fn moves() -> impl Strategy<Value = Move> {
    let team = || prop::sample::select(&Side::BOTH[..]);
    let plain = [Move::Start, Move::Pause, Move::Resume, Move::Eliminated, Move::Flag, Move::TakeBack, Move::Stop];
    prop_oneof![
        8 => Just(Move::Pass),
        8 => prop::sample::select(plain.to_vec()),
        2 => prop::option::of(0..3).prop_map(|score| Move::Finish { score }),
        1 => (team(), 0..3).prop_map(|(team, score)| Move::Score { team, score }),
        1 => (team(), -400..400).prop_map(|(team, seconds)| Move::Adjust { team, seconds }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_taps_give_two_endings_or_none_for_ever(starter in 0..2usize, taps in vec((moves(), 0..200_000i64), 0..40)) {
        let (mut state, mut at) = (RaceState::new(Side::BOTH[starter], 10), 0);
        for (does, wait) in taps {
            at += wait;
            let Some(next) = state.after(Tap { at, by: None, does }) else { continue };
            prop_assert!(next.left.iter().all(|&left| left >= 0));
            prop_assert_eq!(next.since.is_some(), next.in_play() && !next.paused);
            // An ending can be withdrawn, by taking it back or giving time, but never turns into another.
            if state.ending.is_some() && next.ending != state.ending {
                prop_assert!(next.ending.is_none() && matches!(does, Move::TakeBack | Move::Adjust { .. }), "{does:?}");
            }
            state = next;
        }
        // Without any official, letting the time run and handing in the scores ends it.
        let [first, second] = Side::BOTH.map(|team| Move::Score { team, score: 1 });
        for does in [Move::Start, Move::Resume, Move::Flag, first, second] {
            at += 100_000_000;
            state = state.after(Tap { at, by: None, does }).unwrap_or(state);
        }
        prop_assert!(state.ending.is_some(), "{state:?}");
    }
}
