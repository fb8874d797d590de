//! Mending the latest round of a Swiss-like stage. `mending` has the brackets.

use roundcall_core::rounds::mending::Mending;
use roundcall_core::{Match, Reason, Refusal, Step, System};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, begin, mend, pair, undo};

fn five() -> Event {
    Event::vanguard().after(&format!("{TWO_TABLES} \n 1 Emeka bye"))
}

fn matches(event: &Event) -> Vec<Match> {
    event.matches(event.rounds().len() as u32).cloned().collect()
}

/// The seating after a mending, once it is seen to do what its preview says, and its undo to put everything back.
#[track_caller]
fn mended(mut event: Event, mending: Mending) -> Vec<String> {
    let (before, roster, preview) = (matches(&event), event.still_in(), event.preview(mending.clone()).unwrap());
    let entry = event.mend(mending);
    let (after, seating) = (matches(&event), event.seating(preview.round));
    let only = |of: &[Match], not: &[Match]| of.iter().filter(|one| !not.contains(one)).cloned().collect::<Vec<_>>();
    assert_eq!((preview.removed, preview.added), (only(&before, &after), only(&after, &before)));
    event.must(undo(entry));
    assert_eq!((matches(&event), event.still_in()), (before, roster));
    seating
}

#[test]
fn a_swap_exchanges_two_seats() {
    assert_eq!(mended(five(), mending!(swap, first: 1, second: 3)), ["Bruno Cato", "Asha Dita", "Emeka"]);
    assert_eq!(mended(five(), mending!(swap, first: 1, second: 5)), ["Bruno Emeka", "Cato Dita", "Asha"]);
}

#[test]
fn a_broken_table_leaves_both_unpaired() {
    assert_eq!(mended(five(), mending!(break, table: 1)), ["Cato Dita", "Emeka", "Asha", "Bruno"]);
}

#[test]
fn a_made_table_leaves_the_opponents_to_meet_or_to_take_the_bye() {
    assert_eq!(mended(five(), mending!(make, first: 1, second: 3)), ["Asha Cato", "Bruno Dita", "Emeka"]);
    assert_eq!(mended(five(), mending!(make, first: 1, second: 5)), ["Asha Emeka", "Cato Dita", "Bruno"]);
}

#[test]
fn a_late_arrival_is_entered_or_seated_against_the_bye() {
    let expected = ["Asha Bruno", "Cato Dita", "Emeka Freya"];
    assert_eq!(mended(five(), mending!(enter, entrant: json!({ "name": "Freya" }), with: "against-bye")), expected);
    assert_eq!(mended(five().with("Freya"), mending!(seat, entrant: 6, with: "against-bye")), expected);
    assert_eq!(mended(five().with("Freya"), mending!(affected)), expected);
}

#[test]
fn a_reinstatement_opens_the_forfeited_match_again() {
    let mut event = five();
    event.drop_out("Asha");
    mended(event.clone(), mending!(reinstate, entrant: 1));
    event.mend(mending!(reinstate, entrant: 1));
    assert_eq!(event.result_of(1, "Asha"), "v");
}

#[test]
fn a_mending_that_only_takes_a_seat_away_can_be_undone_too() {
    let mut event = five();
    event.drop_out("Emeka");
    assert_eq!(mended(event, mending!(affected)), ["Asha Bruno", "Cato Dita"]);
}

#[test]
fn a_redo_hides_its_draw_and_clears_results_and_clock_until_undone() {
    let mut event = five();
    event.must(begin(1));
    event.record("1 Asha win");
    let (before, preview) = (matches(&event), event.preview(mending!(redo)).unwrap());
    assert_eq!((&preview.removed, preview.added.len()), (&before, 0));
    let entry = event.mend(mending!(redo));
    assert_eq!(
        (event.next_step(), event.match_at(1).unwrap().reasons()),
        (Step::StartClock { round: 1 }, &[Reason::Redone][..])
    );
    event.must(undo(entry));
    assert_eq!((matches(&event), event.round(1).unwrap().clock.is_some()), (before, true));
}

#[test]
fn a_mending_needs_a_reason_and_does_only_what_was_previewed() {
    let (mut event, swap) = (five(), mending!(swap, first: 1, second: 3));
    assert!(matches!(event.refusal(command!(mend, mending: swap, reason: " ")), Refusal::MissingText { .. }));
    let seen = event.preview(swap.clone()).unwrap().fingerprint;
    event.mend(mending!(swap, first: 4, second: 5));
    assert_eq!(
        event.refusal(command!(mend, mending: swap, reason: "Kin", fingerprint: seen)),
        Refusal::PreviewOutdated
    );
}

#[test]
fn a_finished_match_is_not_moved_by_hand_or_by_an_undo() {
    let mut event = five();
    let entry = event.mend(mending!(swap, first: 1, second: 3));
    event.record("1 Bruno win");
    assert_eq!(event.refusal(mend(mending!(break, table: 1))), Refusal::MatchOver { table: 1 });
    assert_eq!(event.refusal(undo(entry)), Refusal::ResultsEntered { round: 1 });
}

#[test]
fn mendings_are_undone_from_the_last() {
    let mut event = five();
    let [first, second] = [1, 2].map(|table| event.mend(mending!(break, table: table)));
    assert_eq!(event.refusal(undo(first)), Refusal::ChangedSince);
    event.must(undo(second));
    event.must(undo(first));
    assert_eq!(matches(&event), matches(&five()));
}

#[test]
fn only_the_engine_brings_a_draft_up_to_date_with_a_correction() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    event.must(pair(2));
    event.correct("1 Bruno win");
    let entry = event.mend(mending!(affected));
    assert_eq!(event.next_step(), Step::Publish { round: 2 });
    event.must(undo(entry));
    event.mend(mending!(break, table: 1));
    assert_eq!(event.next_step(), Step::Redraw { round: 2 });
}

#[test]
fn a_league_is_not_mended() {
    let mut event = Event::vanguard().with_field_of(4).system(System::League);
    event.must(begin(1));
    assert_eq!(event.refusal(mend(mending!(redo))), Refusal::FixedSchedule);
}
