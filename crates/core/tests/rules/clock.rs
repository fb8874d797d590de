//! The round clock.

use jiff::Timestamp;
use roundcall_core::{Changes, Command, Refusal, Step};

use crate::event::{Event, begin, configure, pair, publish};

fn at(time: &str) -> Timestamp {
    format!("2031-03-08T{time}Z").parse().unwrap()
}

fn end_of(event: &Event, round: u32) -> Timestamp {
    event.round(round).unwrap().clock.unwrap().ends_at()
}

// 5.2
#[test]
fn a_round_lasts_25_minutes_in_vanguard_and_50_in_magic() {
    for (event, end) in [(Event::vanguard(), "10:25"), (Event::magic(), "10:50")] {
        let mut event = event.with("Asha Bruno");
        event.context.now = at("10:00");
        event.must(begin(1));
        assert_eq!(end_of(&event, 1), at(end));
    }
}

#[test]
fn the_clock_waits_for_the_pairings_to_be_published() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(pair(1));
    assert_eq!(event.refusal(Command::StartClock { round: 1 }), Refusal::NotPublished { round: 1 });
    event.must(publish(1));
    assert_eq!(event.next_step(), Step::StartClock { round: 1 });
    event.must(Command::StartClock { round: 1 });
    assert_eq!(event.next_step(), Step::EnterResults { round: 1 });
}

#[test]
fn starting_twice_gives_no_more_time() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(begin(1));
    event.context.now = at("10:00");
    assert!(event.ignores(Command::StartClock { round: 1 }));
    assert!(event.ignores(begin(1)));
}

// 5.2
#[test]
fn a_new_round_length_applies_from_the_next_clock() {
    let mut event = Event::vanguard().with("Asha Bruno Cato");
    event.context.now = at("10:00");
    event.play(1);
    event.must(configure(Changes { minutes: Some(40), ..Changes::default() }));
    event.context.now = at("11:00");
    event.must(begin(2));
    assert_eq!([end_of(&event, 1), end_of(&event, 2)], [at("10:25"), at("11:40")]);
}

#[test]
fn a_round_can_be_played_without_the_clock() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato v Dita");
    event.record("1 Asha win");
    assert_eq!(event.next_step(), Step::EnterResults { round: 1 });
    event.record("1 Cato win");
    assert_eq!(event.refusal(Command::StartClock { round: 1 }), Refusal::RoundOver { round: 1 });
}
