//! A command acts on what its sender saw, or not at all.

use roundcall_core::{Command, Refusal};

use crate::decks::{hand_in, vanguard};
use crate::event::{Event, TWO_TABLES, begin, pair, publish, redraw};

fn sent_from(event: &Event, seen: u64, command: Command) -> Result<(), Refusal> {
    event.require_as_seen(seen, &event.decide(&event.context, command)?)
}

#[test]
fn nothing_from_last_rounds_page_touches_this_rounds_match() {
    let mut event = Event::vanguard().with_field_of(8);
    event.play(1);
    let (seen, old) = (event.version(), event.match_of(1, "P1").id);
    event.must(begin(2));
    assert_eq!(event.refusal(command!(concede, entrant: 1, match: old)), Refusal::NotTheOpenMatch);
    for command in [
        command!(concede, entrant: 1),
        command!(drop, entrant: 1),
        command!(penalize, entrant: 1, infraction: "other", penalty: "match-loss"),
        command!(start_deck_check, table: 1),
        command!(call_judge, table: 1),
    ] {
        assert_eq!(sent_from(&event, seen, command.clone()), Err(Refusal::Outdated), "{command:?}");
        assert_eq!(sent_from(&event, event.version(), command), Ok(()));
    }
}

#[test]
fn what_has_happened_at_other_tables_is_no_obstacle() {
    let mut event = Event::vanguard().with_field_of(8);
    let seen = event.must(begin(1));
    event.must(command!(record_result, match: 1, result: "win"));
    assert_eq!(sent_from(&event, seen, command!(record_result, match: 2, result: "win")), Ok(()));
    assert_eq!(sent_from(&event, seen, command!(record_result, match: 1, result: "win")), Ok(()));
}

#[test]
fn only_the_draft_the_list_the_result_and_the_cut_that_were_shown_are_acted_on() {
    let mut event = Event::vanguard().with_field_of(8).top(4);
    event.must(hand_in(1, None, vanguard(&[], true)));
    let seen = event.must(pair(1));
    event.must(redraw(1));
    event.must(hand_in(1, None, vanguard(&[], false)));
    event.must(command!(configure, minutes: 30));
    for command in [publish(1), command!(accept_deck, entrant: 1, reason: "Seen"), command!(configure, minutes: 25)] {
        assert_eq!(sent_from(&event, seen, command.clone()), Err(Refusal::Outdated), "{command:?}");
    }
    event.play(1);
    let seen = event.version();
    event.must(command!(correct_result, match: event.match_at(1).unwrap().id, result: "draw", reason: "Misread"));
    let again = command!(correct_result, match: event.match_at(1).unwrap().id, result: "loss", reason: "Misread");
    for command in [again, command!(fix_cut, by_lot: true), command!(close)] {
        assert_eq!(sent_from(&event, seen, command.clone()), Err(Refusal::Outdated), "{command:?}");
    }
}

#[test]
fn a_game_is_not_given_up_or_taken_twice_from_two_devices() {
    for command in [
        command!(concede, entrant: 1, game: true),
        command!(penalize, entrant: 1, infraction: "late", penalty: "game-loss"),
    ] {
        let mut event = Event::magic().after(TWO_TABLES);
        let seen = event.must(command.clone()) - 1;
        assert_eq!(
            event.require_as_seen(seen, &event.decide(&event.context, command).unwrap()),
            Err(Refusal::Outdated)
        );
    }
}

#[test]
fn a_loss_that_names_last_rounds_match_does_not_take_this_rounds() {
    let mut event = Event::magic().after("1 Asha win Bruno \n 1 Cato win Dita \n 2 Asha v Cato \n 2 Bruno v Dita");
    let given = |penalty| command!(penalize, entrant: 1, match: 1, infraction: "other", penalty: penalty);
    assert_eq!(event.refusal(given("match-loss")), Refusal::NotTheOpenMatch);
    event.must(given("warning"));
}
