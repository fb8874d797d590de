//! Tables, several events in one room, queues and announcements.

use roundcall_core::rounds::room::free_tables;
use roundcall_core::{Actor, Attention, Command, Refusal, SignUp, Tournament};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, at, begin, undo};

fn begun(floor: serde_json::Value, entrants: usize) -> Event {
    let mut event = Event::vanguard().floor(floor).with_field_of(entrants);
    event.must(begin(1));
    event
}

#[test]
fn a_round_takes_its_range_less_the_tables_out_and_goes_past_the_last_with_a_warning() {
    let event = begun(json!({"first_table": 9, "last_table": 11, "tables_out": [10]}), 6);
    assert_eq!(
        (event.tables(1), event.attention()),
        (vec![9, 11, 12], vec![Attention::PastLastTable { count: 1, table: 11 }])
    );
}

#[test]
fn a_match_moves_only_to_a_free_table_and_a_table_put_out_under_it_is_flagged_until_it_has() {
    let mut event = Event::vanguard().after(TWO_TABLES).floor(json!({"tables_out": [1, 5]}));
    assert!(matches!(event.attention()[..], [Attention::TableOut { table: 1, .. }]));
    for table in [2, 5] {
        assert_eq!(event.refusal(command!(move_match, match: 1, table: table)), Refusal::TableInUse { table });
    }
    let moved = event.must(command!(move_match, match: 1, table: 14));
    assert_eq!(
        (event.seating(1), event.tables(1), event.attention()),
        (vec!["Cato Dita".into(), "Asha Bruno".into()], vec![2, 14], vec![])
    );
    event.must(undo(moved));
    assert_eq!(event.tables(1), [1, 2]);
}

#[test]
fn a_side_event_is_proposed_the_tables_after_the_main_ones_and_moving_there_ends_the_clash() {
    let (main, mut side) = (begun(json!({}), 16), begun(json!({}), 8));
    assert_eq!((side.tables_shared_with(&main), free_tables([&*main].into_iter(), 8)), (vec![1, 2, 3, 4], (9, 0)));
    side.must(command!(move_to_tables, first_table: 9));
    assert_eq!((side.tables(1), side.tables_shared_with(&main)), (vec![9, 10, 11, 12], vec![]));
}

#[test]
fn a_gap_between_two_events_is_proposed_only_if_it_is_large_enough() {
    let others = [begun(json!({"last_table": 8}), 4), begun(json!({"first_table": 15}), 4)];
    let free = |entrants| free_tables(others.iter().map(|one| &**one as &Tournament), entrants);
    assert_eq!([free(12), free(14)], [(9, 14), (17, 0)]);
}

#[test]
fn someone_is_in_both_events_until_they_drop_from_the_one_that_has_begun() {
    let (mut main, side) = (Event::vanguard().after(TWO_TABLES), Event::vanguard().with("asha Emeka"));
    assert_eq!(side.also_in(&main).iter().map(|(_, there)| &*there.name).collect::<Vec<_>>(), ["Asha"]);
    main.drop_out("Asha");
    assert!(side.also_in(&main).is_empty());
}

#[test]
fn a_full_queue_is_ready_and_once_it_has_a_successor_sends_newcomers_there() {
    let mut event = Event::vanguard().entry_by(json!({"queue": 2, "sign_up": true})).with("Asha");
    assert!(!event.needs_successor());
    event = event.with("Bruno");
    assert!(event.needs_successor() && event.attention() == [Attention::QueueReady { count: 2 }]);
    assert_eq!(event.next_in_queue().0.name.unwrap(), "Harbour Cup 2");
    event.must(Command::NoteSuccessor("next".into()));
    let newcomer = Command::SignUp(SignUp { name: "Cato".into(), ..SignUp::default() });
    assert_eq!((event.needs_successor(), event.by(&Actor::Visitor).refusal(newcomer)), (false, Refusal::QueueFull));
}

#[test]
fn an_announcement_ends_at_its_time_or_with_its_event() {
    let mut event = Event::vanguard().after("1 Asha win Bruno");
    event.at("19:00:00").must(command!(announce, text: "Pizza", minutes: 5));
    assert_eq!(["19:04:59", "19:05:00"].map(|time| event.announcement_at(at(time))), ["Pizza", ""]);
    event.must(command!(announce, text: "Pizza"));
    assert_eq!(event.announcement_at(at("23:00:00")), "Pizza");
    event.must(command!(close));
    assert_eq!(event.announcement(), "");
}

#[test]
fn a_result_and_its_slips_drop_are_one_entry_and_the_result_stands() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    assert_eq!(event.refusal(command!(record_result, match: 1, result: "win", drops: [3])), Refusal::Outdated);
    let slip = event.must(command!(record_result, match: 1, result: "win", drops: [1]));
    assert_eq!((event.result_of(1, "Asha"), event.still_in()), ("win".into(), "Bruno, Cato, Dita".into()));
    event.must(undo(slip));
    assert_eq!((event.result_of(1, "Asha"), event.active().count()), ("v".into(), 4));
}

#[test]
fn a_table_with_an_open_match_is_not_proposed_though_the_next_round_needs_fewer() {
    let mut main = begun(json!({}), 16);
    main.must(command!(record_result, match: 1, result: "win", drops: [main.entrants()[main.match_at(1).unwrap().entrants()[1]].number]));
    assert_eq!(free_tables([&*main].into_iter(), 4), (9, 0));
}

#[test]
fn blocks_keep_their_spaced_tables_from_other_events_and_close_up_to_fit_a_range() {
    let mut event = Event::vanguard().with_field_of(16);
    event.must(command!(configure, blocks: 2));
    assert_eq!(free_tables([&*event].into_iter(), 8), (15, 0));
    event = event.floor(json!({"first_table": 21, "last_table": 28}));
    event.must(begin(1));
    assert_eq!(event.tables(1), (21..=28).collect::<Vec<_>>());
}
