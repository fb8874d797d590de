//! Awarded byes, fixed tables and tables out of use.

use roundcall_core::{Reason, Refusal, Step, System};
use serde_json::json;

use crate::event::{Event, begin, pair, undo};

#[test]
fn an_awarded_bye_leaves_the_pool_before_its_parity_is_taken() {
    let mut event = Event::vanguard().with_field_of(8);
    event.must(command!(award_byes, entrant: 1, rounds: 1));
    event.play(1);
    assert_eq!((event.match_of(1, "P1").reasons(), event.row("P1").points), (&[Reason::ByeAwarded][..], 1));
    assert_eq!(event.matches(1).filter(|one| one.has_drawn_bye()).count(), 1);
    event.play(2);
    assert_eq!(event.tables(2).len(), 4);
}

#[test]
fn a_league_awards_no_byes() {
    let event = Event::vanguard().with_field_of(4).system(System::League);
    assert_eq!(event.refusal(command!(award_byes, entrant: 1, rounds: 1)), Refusal::FixedSchedule);
}

#[test]
fn tables_are_numbered_around_those_fixed_or_out_of_use() {
    let mut event = Event::vanguard().with_field_of(6).floor(json!({ "tables_out": [1, 4] }));
    event.must(command!(fix_table, entrant: 6, table: 3));
    for table in [3, 4] {
        assert_eq!(event.refusal(command!(fix_table, entrant: 1, table: table)), Refusal::TableTaken { table });
    }
    event.must(begin(1));
    assert_eq!((event.tables(1), event.table_of(1, "P6")), (vec![2, 3, 5], 3));
}

#[test]
fn an_arrangement_outdates_a_draft_until_it_is_undone() {
    let mut event = Event::vanguard().with_field_of(6);
    event.must(pair(1));
    for command in [
        command!(fix_table, entrant: 1, table: 9),
        command!(award_byes, entrant: 1, rounds: 1),
        command!(configure, floor: json!({ "tables_out": [1] })),
    ] {
        let entry = event.must(command);
        assert_eq!(event.next_step(), Step::Redraw { round: 1 });
        event.must(undo(entry));
        assert_eq!(event.next_step(), Step::Publish { round: 1 });
    }
}

#[test]
fn mending_a_draft_honours_what_was_arranged_since() {
    let mut event = Event::vanguard().with_field_of(6);
    event.must(command!(award_byes, entrant: 1, rounds: 1));
    event.must(pair(1));
    event.must(command!(award_byes, entrant: 1, rounds: 0));
    event.must(command!(fix_table, entrant: 2, table: 9));
    let mut event = event.floor(json!({ "tables_out": [1, 2] }));
    event.mend(mending!(affected));
    assert_eq!((event.tables(1).len(), event.table_of(1, "P2")), (3, 9));
    assert!(event.tables(1)[0] > 2);
    assert_eq!(event.next_step(), Step::Publish { round: 1 });
}
