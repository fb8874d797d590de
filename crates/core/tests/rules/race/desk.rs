//! What officials do to a race's clock, and the score sheets that it keeps.

use roundcall_core::race::RaceAction::{Confirm, Finish, Flag, Pass, Start, Stop, TakeBack};
use roundcall_core::race::{RaceChanges, RaceEnding};
use roundcall_core::{Changes, Refusal, Side};
use serde_json::{Value, json};

use super::By::{Desk, Second, Starter};
use super::{Race, TABLE, begin, race_of};
use crate::event::undo;

fn started() -> Race {
    let mut race = Race::new();
    race.tap(0, Starter, Start).unwrap();
    race
}

fn sheet(threat: u16) -> Value {
    json!({ "players": [{ "threat": threat }], "rounds": 1 })
}

fn threats(race: &Race) -> [Option<u16>; 2] {
    let one = race.event.find_match(TABLE).unwrap();
    Side::BOTH.map(|team| race.event.score_sheet(one, team).map(|sheet| sheet.players[0].threat))
}

#[test]
fn undoing_a_stop_or_a_flag_lets_the_race_go_on() {
    for (at, action, used) in [(60, Stop, 60), (2800, Flag, 2700)] {
        let mut race = started();
        let settled = race.tap(at, Desk, action).unwrap();
        race.at(at + 30, Desk).must(undo(settled));
        assert_eq!((race.state().in_play(), race.points(), race.used(at + 30)), (true, None, [used, 0]));
    }
}

#[test]
fn the_desk_takes_back_an_ending_before_it_is_confirmed_and_after() {
    for is_confirmed in [false, true] {
        let mut race = started();
        race.tap(10, Starter, Pass).unwrap();
        race.tap(20, Second, Finish).unwrap();
        if is_confirmed {
            race.tap(30, Starter, Confirm).unwrap();
            assert_eq!(race.tap(35, Starter, TakeBack), Err(Refusal::RaceOver));
        }
        race.tap(40, Desk, TakeBack).unwrap();
        assert_eq!((race.state().in_play(), race.state().turn, race.points()), (true, 1, None));
    }
}

#[test]
fn time_given_at_a_fallen_flag_waits_for_the_team_to_resume() {
    let mut race = started();
    let team = race.starter;
    race.at(2800, Desk).must(command!(adjust_race_time, match: 1, team: team, seconds: 120, reason: "A long ruling"));
    assert_eq!((race.state().paused, race.state().left_at(team, 3_000_000)), (true, 120_000));
}

#[test]
fn the_desk_sets_a_teams_time_left_on_the_clock_off_it_or_after_its_flag() {
    for at in [100, 9000] {
        for is_on_the_clock in [true, false] {
            let mut race = started();
            let team = if is_on_the_clock { race.starter } else { race.starter.other() };
            let set = command!(set_race_time, match: 1, team: team, seconds: 600, reason: "The laptop was off");
            race.at(at, Desk).must(set.clone());
            assert_eq!(race.state().left_at(team, at * 1000), 600_000);
            assert!(race.at(at, Desk).ignores(set));
        }
    }
}

#[test]
fn time_for_a_race_that_has_ended_is_refused() {
    let mut race = started();
    race.tap(10, Starter, Pass).unwrap();
    race.tap(20, Second, Finish).unwrap();
    let more = command!(adjust_race_time, match: 1, team: 0, seconds: 120, reason: "A long ruling");
    assert_eq!(race.at(30, Desk).refusal(more), Refusal::RaceOver);
}

#[test]
fn a_deck_check_pauses_the_clock_and_gives_back_what_ran_all_the_same() {
    let mut race = started();
    let check = race.at(60, Desk).must(command!(start_deck_check, table: 1));
    assert_eq!((race.state().paused, race.used(300)), (true, [60, 0]));
    let mut undone = race.event.clone();
    undone.must(undo(check));
    assert!(!undone.race(TABLE).unwrap().paused);
    race.at(300, Desk).must(command!(finish_deck_check, check: 1, seconds: 60));
    assert_eq!(race.used(300), [0, 0]);
}

#[test]
fn a_rulings_time_is_refused_where_it_has_no_clock_to_go_to() {
    let mut race = started();
    race.at(10, Starter).must(command!(call_judge));
    let ruling = command!(close_call, call: 1, ruling: "It does", seconds: 60);
    assert_eq!(race.at(90, Desk).refusal(ruling), Refusal::NoRoundClock);
}

#[test]
fn a_score_sheets_figures_are_kept_while_they_are_the_score() {
    let mut race = started();
    race.tap(10, Starter, Finish).unwrap();
    race.tap(20, Second, Finish).unwrap();
    race.at(30, Starter).must(command!(race, match: 1, action: "score", team: 0, sheet: sheet(31)));
    assert_eq!(threats(&race), [Some(31), None]);
    race.event.must(command!(race, match: 1, action: "score", team: 0, score: 7));
    assert_eq!(threats(&race), [None, None]);
}

#[test]
fn so_are_those_that_the_desk_enters() {
    let mut race = Race::new();
    let entry = |scores: [i32; 2]| command!(record_race, match: 1, ending: RaceEnding::BothFinished { scores }, sheets: [sheet(31), sheet(35)]);
    assert_eq!(race.event.refusal(entry([41, 40])), Refusal::SheetsDiffer);
    race.event.must(entry([41, 45]));
    assert_eq!(threats(&race), [Some(31), Some(35)]);
}

#[test]
fn the_scenario_offered_is_the_pools_first_that_has_not_been_played() {
    let scenarios = Some(vec!["The Long Road".into(), "The Ford".into()]);
    let race = Some(RaceChanges { scenarios, ..RaceChanges::default() });
    let mut event = race_of("Otters Herons").set(Changes { race, ..Changes::default() });
    assert_eq!((event.next_scenario(), event.numbers_are_drawn()), (Some("The Long Road"), false));
    event.must(begin(1));
    assert_eq!((event.next_scenario(), event.numbers_are_drawn()), (Some("The Ford"), true));
}

#[test]
fn the_time_until_a_match_loss_is_rescinded_is_charged_to_nobody() {
    let mut race = started();
    let offender = race.event.entrants()[race.event.find_match(TABLE).unwrap().entrants()[0]].name.clone();
    race.at(60, Desk).penalize(&offender, "match-loss");
    race.at(660, Desk).must(command!(rescind, penalty: 1, reason: "Wrong team"));
    assert_eq!((race.state().paused, race.used(700)), (true, [60, 0]));
}
