//! What the hall is told: the desk's announcement, and the revision number on paper.

use roundcall_core::{Command, Refusal};

use crate::event::{Event, pair, publish, redraw, undo};

#[test]
fn an_announcement_stays_until_it_is_replaced_undone_or_taken_down() {
    let mut event = Event::vanguard();
    event.must(command!(announce, text: " Lunch  at one\n"));
    assert!(event.ignores(command!(announce, text: "Lunch at one")));
    let replaced = event.must(command!(announce, text: "Lunch at two"));
    event.must(undo(replaced));
    assert_eq!(event.announcement(), "Lunch at one");
    assert!(matches!(event.refusal(command!(announce, text: "a".repeat(501))), Refusal::TextTooLong { .. }));
    event.must(Command::Close { dismiss: false });
    event.must(command!(announce, text: ""));
    assert_eq!(event.announcement(), "");
}

#[test]
fn a_rounds_revision_rises_whenever_its_published_tables_change() {
    let mut event = Event::vanguard().with_field_of(8);
    event.must(pair(1));
    event.must(redraw(1));
    event.mend(mending!(redo));
    let published = event.must(publish(1));
    assert_eq!(event.revision_of(1), 1);
    event.must(undo(published));
    event.must(publish(1));
    assert_eq!(event.revision_of(1), 2);
    let mended = event.mend(mending!(break, table: 1));
    assert_eq!(event.revision_of(1), 3);
    event.must(undo(mended));
    event.play(1);
    event.play(2);
    assert_eq!([1, 2].map(|round| event.revision_of(round)), [4, 1]);
}
