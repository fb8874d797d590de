//! A race worked by phones and the desk, with the time injected.

use roundcall_core::race::RaceAction::{self, *};
use roundcall_core::race::RaceRequest;
use roundcall_core::{Command, MatchId, Refusal, Score};

use super::By::{Desk, Second, Starter};
use super::{Race, TABLE};
use crate::event::undo;

const TIME: i64 = 45 * 60;

/// A second a tap, all from the desk.
fn points_after(actions: &[RaceAction]) -> Option<[u32; 2]> {
    let mut race = Race::new();
    for (seconds, &action) in (0..).zip([Start].iter().chain(actions)) {
        assert_eq!(race.points(), None, "decided before {action:?}");
        race.tap(seconds, Desk, action).unwrap();
    }
    race.points()
}

fn started() -> Race {
    let mut race = Race::new();
    race.tap(0, Starter, Start).unwrap();
    race
}

#[test]
fn the_teams_play_three_phase_groups_in_turn_and_the_starter_opens_each_game_round() {
    let mut race = started();
    let mut seen = Vec::new();
    for seconds in 0..8 {
        let state = race.state();
        seen.push(format!(
            "{}.{}{}",
            state.game_round(),
            state.phase_group(),
            if state.active() == race.starter { "a" } else { "b" }
        ));
        race.tap(seconds, Starter, Pass).unwrap();
    }
    assert_eq!(seen.join(" "), "1.1a 1.1b 1.2a 1.2b 1.3a 1.3b 2.1a 2.1b");
}

#[test]
fn either_team_or_the_desk_pauses_and_nobody_is_charged() {
    let mut race = started();
    for (seconds, by, action) in [(10, Second, Pause), (70, Starter, Resume), (80, Desk, Pause), (500, Second, Resume)]
    {
        race.tap(seconds, by, action).unwrap();
    }
    assert_eq!(race.used(505), [25, 0]);
}

#[test]
fn a_paused_race_resumes_though_the_servers_clock_has_gone_back() {
    let mut race = started();
    race.tap(600, Desk, Pause).unwrap();
    race.tap(300, Desk, Resume).unwrap();
    assert_eq!((race.state().paused, race.used(610)), (false, [610, 0]));
}

#[test]
fn the_first_to_finish_wins_but_a_starter_owes_the_other_its_turn() {
    assert_eq!(points_after(&[Pass, Finish]), Some([0, 5]));
    assert_eq!(points_after(&[Finish]), None);
    assert_eq!(points_after(&[Finish, Pass]), Some([5, 0]));
}

#[test]
fn in_a_shared_finish_the_lower_score_wins_and_equal_scores_draw() {
    for (scores, points) in [([90, 89], [0, 5]), ([-3, 0], [5, 0]), ([75, 75], [2, 2])] {
        let mut race = started();
        for score in scores {
            race.at(1, Desk).must(Command::Race(RaceRequest { score: Some(score), ..RaceRequest::now(TABLE, Finish) }));
        }
        assert_eq!(race.points(), Some(points));
    }
}

#[test]
fn a_survivor_wins_by_finishing_or_lasting_the_game_round() {
    assert_eq!(points_after(&[Eliminated, Finish]), Some([0, 5]));
    assert_eq!(points_after(&[Eliminated, Pass, Pass, Pass]), Some([0, 5]));
    assert_eq!(points_after(&[Pass, Pass, Pass, Pass, Pass, Eliminated]), Some([5, 0]));
}

#[test]
fn both_eliminated_in_one_game_round_or_neither_finishing_is_a_modified_loss() {
    assert_eq!(points_after(&[Eliminated, Pass, Pass, Eliminated]), Some([1, 1]));
    assert_eq!(points_after(&[Pass, Stop]), Some([1, 1]));
}

#[test]
fn a_stop_leaves_a_finish_or_an_elimination_standing() {
    assert_eq!(points_after(&[Finish, Stop]), Some([5, 0]));
    assert_eq!(points_after(&[Eliminated, Stop]), Some([0, 5]));
}

#[test]
fn running_out_of_time_loses_unless_the_other_is_already_out() {
    let mut race = started();
    assert_eq!(race.tap(TIME - 1, Desk, Flag), Err(Refusal::TimeNotUp));
    race.tap(TIME, Desk, Flag).unwrap();
    assert_eq!(race.points(), Some([0, 5]));

    let mut race = started();
    race.tap(0, Starter, Eliminated).unwrap();
    race.tap(TIME, Desk, Flag).unwrap();
    assert_eq!(race.points(), Some([1, 1]));
}

#[test]
fn two_phones_or_a_resend_count_once() {
    let mut race = started();
    let version = race.send(10, Starter, Pass, 0, 10);
    assert_eq!(race.send(11, Second, Pass, 0, 9), version);
    assert_eq!(race.send(12, Starter, Pass, 0, 10), version);
    assert_eq!(race.send(13, Starter, Pass, 5, 13), Err(Refusal::RaceOutOfStep));
    assert_eq!(race.used(20), [10, 10]);
}

#[test]
fn late_taps_charge_the_team_that_was_playing() {
    let mut race = started();
    race.tap(50, Desk, Pause).unwrap();
    for (turn, made) in [(0, 10), (1, 30), (2, 35)] {
        race.send(90, Starter, Pass, turn, made).unwrap();
    }
    assert_eq!((race.used(90), race.state().paused), ([15, 35], true));
}

#[test]
fn a_tap_cannot_be_dated_before_the_last_turn_or_in_the_future() {
    let mut race = started();
    race.send(10, Starter, Pass, 0, 999).unwrap();
    race.send(20, Starter, Pass, 1, 2).unwrap();
    assert_eq!(race.used(20), [20, 0]);
}

#[test]
fn a_pass_made_in_time_lifts_a_flag_that_was_called_meanwhile() {
    let mut race = started();
    race.tap(TIME + 5, Second, Flag).unwrap();
    race.send(TIME + 40, Starter, Pass, 0, TIME - 20).unwrap();
    assert_eq!((race.state().ending, race.points()), (None, None));
    assert_eq!(race.used(TIME + 40), [TIME - 20, 60]);
}

#[test]
fn an_ending_at_the_table_waits_for_the_other_team_or_the_desk() {
    for confirming in [Second, Desk] {
        let mut race = started();
        race.tap(1, Starter, Pass).unwrap();
        assert_eq!(race.tap(1, confirming, Confirm), Err(Refusal::NothingToConfirm));
        race.tap(2, Starter, Finish).unwrap();
        assert_eq!((race.tap(3, Starter, Confirm), race.points()), (Err(Refusal::OtherTeamConfirms), None));
        let another = RaceRequest { result: Some(Score::Draw), ..RaceRequest::now(TABLE, Confirm) };
        assert_eq!(race.at(3, confirming).refusal(Command::Race(another)), Refusal::NothingToConfirm);
        race.tap(4, confirming, Confirm).unwrap();
        assert_eq!(race.points(), Some([0, 5]));
        assert_eq!(race.tap(5, Starter, TakeBack), Err(Refusal::RaceOver));
    }
}

#[test]
fn staff_adjust_the_time_with_a_reason_and_so_lift_a_flag() {
    let mut race = started();
    let adjust =
        |team, seconds, reason: &str| Command::AdjustRaceTime { match_id: TABLE, team, seconds, reason: reason.into() };
    let starter = race.starter;
    assert!(matches!(race.at(1, Desk).refusal(adjust(starter, 60, " ")), Refusal::MissingText { .. }));
    race.at(1, Desk).must(adjust(starter.other(), -30, "Slow play"));
    race.tap(TIME, Second, Flag).unwrap();
    race.at(TIME + 300, Desk).must(adjust(starter, 120, "The phone was knocked"));
    assert_eq!((race.state().ending, race.state().paused), (None, true));
    assert_eq!(race.used(TIME + 400), [TIME - 120, 30]);
}

#[test]
fn a_link_works_its_own_tables_clock_and_nothing_else() {
    let mut race = started();
    let team = race.starter;
    for command in [
        Command::Race(RaceRequest::now(MatchId(2), Start)),
        Command::Race(RaceRequest::now(TABLE, Stop)),
        Command::AdjustRaceTime { match_id: TABLE, team, seconds: 60, reason: "Please".into() },
        Command::RecordResult { match_id: TABLE, result: Score::Win, drops: vec![] },
        Command::Close { dismiss: false },
    ] {
        assert_eq!(race.at(1, Starter).refusal(command), Refusal::NotAllowed);
    }
}

#[test]
fn a_round_is_not_withdrawn_once_a_race_has_started() {
    assert_eq!(started().at(1, Desk).refusal(undo(3)), Refusal::ClockRunning { round: 1 });
}
