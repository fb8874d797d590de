//! Taps from a phone that was cut off, which disagree with what has happened since.

use roundcall_core::race::RaceAction::{Finish, Flag, Pass, Pause, Start, Stop, TakeBack};
use roundcall_core::race::{Clash, Move, RaceEnding};
use roundcall_core::{Attention, Command, Score};

use super::By::{Desk, Second, Starter};
use super::{Race, TABLE, begin};

fn started() -> Race {
    let mut race = Race::new();
    race.tap(0, Starter, Start).unwrap();
    race
}

fn clash(race: &Race) -> Option<Clash> {
    race.event.clash_at(race.event.find_match(TABLE).unwrap())
}

#[test]
fn a_pause_from_an_earlier_turn_stops_no_clock_and_refunds_nothing() {
    let mut race = started();
    for (at, by) in [(100, Starter), (200, Second), (300, Starter)] {
        race.tap(at, by, Pass).unwrap();
    }
    race.send(400, Second, Pause, 0, 50).unwrap();
    assert_eq!((race.state().paused, race.used(400)), (false, [200, 200]));
    assert_eq!(clash(&race).unwrap().last.0, Move::Pause);
}

#[test]
fn a_pause_that_crosses_a_pass_still_stops_the_clock() {
    let mut race = started();
    race.tap(100, Starter, Pass).unwrap();
    race.send(101, Second, Pause, 0, 100).unwrap();
    assert!(race.state().paused && clash(&race).is_none());
}

#[test]
fn the_same_tap_from_a_second_phone_is_no_clash() {
    let mut race = started();
    let version = race.send(100, Starter, Pass, 0, 100).unwrap();
    assert_eq!(race.send(130, Second, Pass, 0, 101), Ok(version));
}

#[test]
fn taps_that_disagree_with_a_confirmed_flag_are_put_to_the_desk_once() {
    let mut race = started();
    race.tap(2800, Desk, Flag).unwrap();
    race.send(2900, Starter, Pass, 0, 600).unwrap();
    let version = race.send(2900, Starter, Finish, 1, 900).unwrap();
    assert_eq!(race.send(2950, Starter, Finish, 1, 900), Ok(version));
    assert_eq!(race.points(), Some([0, 5]));
    // The second team won either way.
    assert_eq!(clash(&race), None);

    let mut race = started();
    race.tap(2800, Desk, Flag).unwrap();
    race.send(2900, Starter, Finish, 0, 600).unwrap();
    race.send(2900, Starter, Pass, 1, 900).unwrap();
    let found = clash(&race).unwrap();
    assert_eq!((found.count, found.ending), (2, Some(RaceEnding::Finished { team: race.starter })));
    assert!(matches!(race.event.attention()[..], [Attention::Clash { round: 1, table: 1, .. }]));
    race.at(3000, Desk).must(command!(hear_clash, match: 1));
    assert!(race.event.attention().is_empty());
}

#[test]
fn they_are_taken_in_a_later_round_too() {
    let mut race = started();
    for match_id in [TABLE, roundcall_core::MatchId(2)] {
        race.at(100, Desk).must(Command::RecordResult { match_id, result: Score::Draw, drops: vec![] });
    }
    race.event.must(begin(2));
    race.send(900, Starter, Finish, 0, 50).unwrap();
    assert_eq!(clash(&race).unwrap().count, 1);
}

#[test]
fn a_take_back_made_offline_does_not_erase_what_the_other_phone_did_since() {
    let mut race = started();
    race.tap(10, Starter, Pass).unwrap();
    race.tap(30, Second, Finish).unwrap();
    race.send(60, Starter, TakeBack, 1, 20).unwrap();
    assert!(race.state().ending.is_some() && race.state().turn == 1);
}

#[test]
fn turns_played_through_a_pause_that_the_phone_never_saw_are_charged() {
    let mut race = started();
    race.tap(10, Desk, Pause).unwrap();
    race.send(300, Starter, Pass, 0, 100).unwrap();
    race.send(300, Starter, Pass, 1, 250).unwrap();
    assert_eq!(race.used(300), [150, 150]);
}

#[test]
fn a_second_clash_tells_of_its_own_ending_and_holds_up_closing() {
    let mut race = started();
    race.tap(100, Starter, Pass).unwrap();
    race.send(200, Starter, Pause, 0, 50).unwrap();
    race.at(210, Desk).must(command!(hear_clash, match: 1));
    race.tap(400, Desk, Stop).unwrap();
    race.send(500, Starter, Finish, 1, 300).unwrap();
    assert_eq!(clash(&race).unwrap().ending, Some(RaceEnding::Finished { team: race.starter.other() }));
    assert_eq!(race.event.unsettled().to_dismiss(), 1);
}
