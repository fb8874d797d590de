//! Taking back an entry after other things have happened. `random_events` covers undoing at once.

use roundcall_core::{Changes, Command, Refusal, Status, Step};

use crate::event::{Event, begin, configure, pair, publish, redraw, register, undo};

const OPEN: &str = "1 Asha v Bruno \n 1 Cato v Dita";
const PLAYED: &str = "1 Asha win Bruno \n 1 Cato win Dita";

#[test]
fn an_undo_takes_back_only_the_entry_that_it_names_and_only_once() {
    let mut event = Event::vanguard().after(OPEN);
    let entry = event.record("1 Asha win");
    event.record("1 Cato win");
    event.must(undo(entry));
    assert_eq!([event.result_of(1, "Asha"), event.result_of(1, "Cato")], ["v", "win"]);
    event.record("1 Asha win");
    assert_eq!(event.refusal(undo(entry)), Refusal::AlreadyUndone);
}

#[test]
fn creating_importing_redrawing_and_undoing_cannot_be_undone() {
    let mut event = Event::vanguard().after(PLAYED);
    event.must(pair(2));
    let (redrawn, entered) = (event.must(redraw(2)), event.must(register("Emeka")));
    for entry in [1, 2, redrawn, event.must(undo(entered))] {
        assert_eq!(event.refusal(undo(entry)), Refusal::CannotBeUndone);
    }
    for entry in [0, u64::MAX] {
        assert_eq!(event.refusal(undo(entry)), Refusal::UnknownEntry);
    }
}

#[test]
fn a_result_stays_once_a_later_round_rests_on_it() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato bye");
    let entry = event.record("1 Asha win");
    event.must(pair(2));
    assert_eq!(event.refusal(undo(entry)), Refusal::LaterRoundPaired { round: 2 });
}

#[test]
fn a_correction_is_undone_before_the_result_beneath_it() {
    let mut event = Event::vanguard().after(OPEN);
    let (entered, corrected) = (event.record("1 Asha win"), event.correct("1 Asha draw"));
    assert_eq!(event.refusal(undo(entered)), Refusal::ChangedSince);
    event.must(undo(corrected));
    assert_eq!(event.result_of(1, "Asha"), "win");
}

#[test]
fn undoing_a_drop_takes_back_its_forfeit() {
    let mut event = Event::vanguard().after(OPEN);
    let entry = event.drop_out("Asha");
    event.record("1 Cato win");
    event.must(undo(entry));
    assert_eq!((event.entrant("Asha").status, event.result_of(1, "Asha").as_str()), (Status::Active, "v"));
}

#[test]
fn a_drop_stays_once_a_round_is_published_without_the_entrant() {
    let mut event = Event::vanguard().after(PLAYED);
    let entry = event.drop_out("Dita");
    event.must(begin(2));
    assert_eq!(event.refusal(undo(entry)), Refusal::LaterRoundPaired { round: 2 });
}

#[test]
fn undoing_a_reinstatement_brings_back_the_original_drop() {
    let mut event = Event::vanguard().after(&format!("{PLAYED} \n 1 Dita drop"));
    event.play(2);
    let entry = event.reinstate("Dita");
    event.must(undo(entry));
    assert_eq!(event.entrant("Dita").status, Status::Dropped { after_round: 1 });
}

#[test]
fn a_reinstatement_stays_once_the_entrant_has_played_again() {
    let mut event = Event::vanguard().after(PLAYED);
    event.drop_out("Dita");
    let entry = event.reinstate("Dita");
    event.play(2);
    assert_eq!(event.refusal(undo(entry)), Refusal::AlreadyPaired { name: "Dita".into() });
}

#[test]
fn a_round_is_taken_back_step_by_step_from_the_last() {
    let mut event = Event::vanguard().with("Asha Bruno");
    let [paired, published, started] = [pair(1), publish(1), begin(1)].map(|command| event.must(command));
    let recorded = event.record("1 Asha win");
    assert_eq!(event.refusal(undo(published)), Refusal::ResultsEntered { round: 1 });
    event.must(undo(recorded));
    assert_eq!(event.refusal(undo(published)), Refusal::ClockRunning { round: 1 });
    event.must(undo(started));
    assert_eq!(event.refusal(undo(paired)), Refusal::AlreadyPublished { round: 1 });
    event.must(undo(published));
    event.must(undo(paired));
    assert_eq!(event.next_step(), Step::Pair { round: 1 });
}

#[test]
fn a_round_stays_published_while_someone_has_left_after_it() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye");
    let begun = event.must(begin(2));
    // Bruno has the bye, so no forfeit holds the round in place.
    let dropped = event.drop_out("Bruno");
    assert_eq!(event.refusal(undo(begun)), Refusal::ChangedSince);
    event.must(undo(dropped));
    event.must(undo(begun));
    assert_eq!(event.published_rounds(), 1);
}

#[test]
fn undoing_a_replaced_draw_leaves_the_new_draft_alone() {
    let mut event = Event::vanguard().with("Asha Bruno");
    let entry = event.must(pair(1));
    event.must(redraw(1));
    assert_eq!(event.refusal(undo(entry)), Refusal::ChangedSince);
}

#[test]
fn an_entry_stays_once_paired() {
    let mut event = Event::vanguard().with("Asha");
    let entry = event.must(register("Bruno"));
    event.must(begin(1));
    assert_eq!(event.refusal(undo(entry)), Refusal::AlreadyPaired { name: "Bruno".into() });
}

#[test]
fn a_removal_stays_once_its_number_is_given_to_another() {
    let mut event = Event::vanguard().with("Asha Bruno");
    let entry = event.must(Command::Remove { entrant: 2.into() });
    event.must(command!(set_number, entrant: 1, number: 2));
    assert_eq!(event.refusal(undo(entry)), Refusal::NumberTaken { number: 2 });
}

#[test]
fn an_undo_overwrites_no_later_name_or_setting() {
    let mut event = Event::vanguard().with("Asha");
    let rename = |name: &str| Command::Rename { entrant: 1.into(), name: name.into() };
    let minutes = |minutes| configure(Changes { minutes: Some(minutes), ..Changes::default() });
    for commands in [[rename("Ash"), rename("Ashanti")], [minutes(30), minutes(35)]] {
        let [earlier, _] = commands.map(|command| event.must(command));
        assert_eq!(event.refusal(undo(earlier)), Refusal::ChangedSince);
    }
}

#[test]
fn in_a_closed_event_only_the_closing_can_be_undone_and_the_seed_is_replaced() {
    let mut event = Event::vanguard().after("1 Asha v Bruno");
    let (recorded, closed) = (event.record("1 Asha win"), event.must(Command::Close { dismiss: false }));
    assert_eq!(event.refusal(undo(recorded)), Refusal::Closed);
    event.must(undo(closed));
    assert_eq!((event.is_closed(), event.seeds().len()), (false, 2));
}

#[test]
fn a_drop_is_not_undone_into_a_table_whose_opponent_has_left_since() {
    let mut event = Event::vanguard().after("1 Asha v Bruno");
    let first = event.drop_out("Asha");
    event.drop_out("Bruno");
    assert_eq!(event.refusal(undo(first)), Refusal::ChangedSince);
}
