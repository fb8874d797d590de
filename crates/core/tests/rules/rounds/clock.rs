//! The round clock.

use jiff::Timestamp;
use roundcall_core::{Changes, Command, MatchId, Refusal, Step, Time};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, at, begin, configure, pair, publish, undo};

fn end_of(event: &Event, round: u32) -> Timestamp {
    event.round(round).unwrap().time().unwrap().ends_at().unwrap()
}

fn started_at_ten() -> Event {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.at("10:00").must(Command::StartClock { round: 1 });
    event
}

// 5.2
#[test]
fn a_round_lasts_25_minutes_in_vanguard_and_50_in_magic() {
    for (event, end) in [(Event::vanguard(), "10:25"), (Event::magic(), "10:50")] {
        let mut event = event.with("Asha Bruno");
        event.must(pair(1));
        event.must(publish(1));
        event.at("10:00").must(Command::StartClock { round: 1 });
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
    assert_eq!([end_of(&event, 1), end_of(&event, 2)], [at("10:28"), at("11:43")]);
}

#[test]
fn a_round_can_be_played_without_the_clock() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato v Dita");
    event.record("1 Asha win");
    assert_eq!(event.next_step(), Step::EnterResults { round: 1 });
    event.record("1 Cato win");
    assert_eq!(event.refusal(Command::StartClock { round: 1 }), Refusal::RoundOver { round: 1 });
}

// 2.2
#[test]
fn three_minutes_of_preparation_come_first_and_can_be_cut_short() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.at("10:00").must(begin(1));
    let time = event.round(1).unwrap().time().unwrap();
    assert_eq!(time, Time::Running { starts_at: at("10:03"), ends_at: at("10:28") });
    assert_eq!(["10:01", "10:04", "10:30"].map(|now| time.left(at(now)).unwrap()), [1500, 1440, -120]);
    event.at("10:01").must(Command::StartClock { round: 1 });
    assert_eq!(end_of(&event, 1), at("10:26"));
}

#[test]
fn a_pause_moves_the_end_by_its_length() {
    let mut event = started_at_ten();
    event.at("10:05").must(Command::PauseClock { round: 1 });
    assert!(event.at("10:06").ignores(Command::PauseClock { round: 1 }));
    assert_eq!(event.round(1).unwrap().time(), Some(Time::Paused { left: 1200 }));
    event.at("10:12").must(Command::ResumeClock { round: 1 });
    assert_eq!(end_of(&event, 1), at("10:32"));
}

// 5.2
#[test]
fn one_rounds_limit_can_be_changed_or_lifted() {
    let mut event = started_at_ten();
    event.must(command!(set_time_limit, round: 1, minutes: 40));
    assert_eq!(end_of(&event, 1), at("10:40"));
    event.must(command!(set_time_limit, round: 1));
    assert_eq!(event.round(1).unwrap().time(), Some(Time::Untimed));
    event.play(1);
    event.at("11:00").must(begin(2));
    assert_eq!(end_of(&event, 2), at("11:28"));
}

#[test]
fn a_round_can_begin_untimed_even_once_it_is_published() {
    for mut event in [Event::vanguard().with("Asha Bruno"), Event::vanguard().after(TWO_TABLES)] {
        event.must(command!(begin_round, round: 1, untimed: true));
        assert_eq!(event.round(1).unwrap().time(), Some(Time::Untimed));
    }
}

// 2.2
#[test]
fn extensions_add_up_and_move_one_tables_end() {
    let mut event = started_at_ten();
    let extension = command!(extend_time, match: 1, seconds: 120, reason: "Deck check");
    let ends =
        |event: &Event| [1, 2].map(|id| event.time_at(event.find_match(MatchId(id)).unwrap()).unwrap().ends_at());
    let [first, _] = [(); 2].map(|()| event.must(extension.clone()));
    assert_eq!(ends(&event), [Some(at("10:29")), Some(at("10:25"))]);
    event.must(undo(first));
    assert_eq!(ends(&event)[0], Some(at("10:27")));
    event.record("1 Asha win");
    assert_eq!(event.refusal(extension), Refusal::MatchOver { table: 1 });
}

// 2.3.3
#[test]
fn an_official_event_shows_players_no_clock_unless_it_chooses_to() {
    let shows = |floor| Event::vanguard().floor(floor).settings().floor.shows_players_the_clock();
    let floors = [json!({}), json!({ "official": true }), json!({ "official": true, "clock_on_phones": true })];
    assert_eq!(floors.map(shows), [true, false, true]);
}

#[test]
fn the_desk_can_set_the_time_left_whatever_the_clock_shows() {
    let before = [
        vec![],
        vec![command!(start_preparation, round: 1)],
        vec![command!(start_clock, round: 1)],
        vec![command!(start_clock, round: 1), command!(set_time_limit, round: 1)],
        vec![command!(start_clock, round: 1), command!(pause_clock, round: 1)],
    ];
    for commands in before {
        // Before it started, in mid-round and long after time; with less than the limit left, and with more.
        for (now, seconds) in [("09:00", 750), ("10:10", 0), ("10:10", 4000), ("15:00", 750)] {
            let mut event = Event::vanguard().after(TWO_TABLES);
            for command in &commands {
                event.at("10:00").must(command.clone());
            }
            let was = event.round(1).unwrap().time();
            let entry = event.at(now).must(command!(set_time_left, round: 1, seconds: seconds));
            let time = event.round(1).unwrap().time().unwrap();
            assert_eq!(time.left(at(now)), Some(seconds));
            match time {
                Time::Running { starts_at, .. } => assert!(starts_at <= at(now)),
                _ => assert!(matches!(was, Some(Time::Paused { .. }))),
            }
            event.must(undo(entry));
            assert_eq!(event.round(1).unwrap().time(), was);
        }
    }
}

#[test]
fn a_paused_clock_resumes_with_what_it_had_though_the_time_is_now_earlier() {
    let mut event = started_at_ten();
    event.at("10:10").must(Command::PauseClock { round: 1 });
    event.at("09:00").must(Command::ResumeClock { round: 1 });
    assert_eq!(end_of(&event, 1), at("09:15"));
}
