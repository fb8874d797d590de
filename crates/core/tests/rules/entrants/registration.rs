//! Entering, renaming and removing.

use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Command, Field, Refusal};

use crate::event::{Event, pair, register};

fn numbered(entrants: &[(&str, Option<u32>)]) -> Command {
    let entrant = |&(name, number): &(&str, _)| NewEntrant { number, ..NewEntrant::named(name) };
    Command::Register { entrants: entrants.iter().map(entrant).collect() }
}

#[test]
fn numbers_go_on_from_the_highest_and_step_around_chosen_ones() {
    let mut event = Event::vanguard();
    event.must(numbered(&[("Asha", None), ("Bruno", Some(1)), ("Cato", Some(7))]));
    assert_eq!(event.with("Dita").roster(), "1 Bruno, 2 Asha, 7 Cato, 8 Dita");
}

#[test]
fn gaps_are_filled_once_the_numbers_run_out() {
    let mut event = Event::vanguard().with("Asha");
    event.must(numbered(&[("Bruno", Some(999_999))]));
    assert_eq!(event.with("Cato").roster(), "1 Asha, 2 Cato, 999999 Bruno");
}

#[test]
fn one_bad_entry_refuses_the_whole_list() {
    let event = Event::vanguard().with("Asha");
    let out_of_range = Refusal::OutOfRange { field: Field::Number, least: 1, most: 999_999 };
    for (bad, refusal) in [
        (("Cato", Some(1)), Refusal::NumberTaken { number: 1 }),
        (("Cato", Some(5)), Refusal::NumberTaken { number: 5 }),
        (("Cato", Some(0)), out_of_range),
        ((" \u{200b}\u{61c} ", None), Refusal::MissingText { field: Field::Name }),
    ] {
        assert_eq!(event.refusal(numbered(&[("Bruno", Some(5)), bad])), refusal);
    }
    assert_eq!(event.refusal(register("")), Refusal::NoEntrantsGiven);
}

#[test]
fn namesakes_are_accepted_and_shown_with_their_numbers_until_one_is_renamed() {
    let mut event = Event::vanguard().with("Zoë zoe");
    assert_eq!(event.ranking(), "1 Zoë #1, 1 zoe #2");
    event.must(Command::Rename { entrant: 2.into(), name: "  Zoe   Park ".into() });
    assert_eq!(event.ranking(), "1 Zoë, 1 Zoe Park");
}

#[test]
fn an_entrant_is_found_by_number_or_by_words_in_any_order() {
    let mut event = Event::vanguard();
    event.must(numbered(&[("Michał Νίκος", Some(12))]));
    let finds = |typed| event.entrant("Michał Νίκος").is_found_by(&roundcall_core::Search::new(typed));
    assert_eq!(["ΝΙΚΟΣ michal", "#12", "#1", "michal nowak"].map(finds), [true, true, false, false]);
}

#[test]
fn a_late_entrant_joins_the_next_round_with_no_points() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye").with("Dita");
    event.must(pair(2));
    assert_eq!(event.seating(2), ["Asha Cato", "Bruno Dita"]);
    assert_eq!(event.row("Dita").points, 0);
}

#[test]
fn only_someone_never_paired_can_be_removed() {
    let mut event = Event::vanguard().after("1 Asha win Bruno").with("Cato");
    assert_eq!(event.refusal(Command::Remove { entrant: 2.into() }), Refusal::AlreadyPaired { name: "Bruno".into() });
    event.must(Command::Remove { entrant: 3.into() });
    assert_eq!(event.ranking(), "1 Asha, 2 Bruno");
    assert_eq!(event.refusal(Command::Drop { entrant: 3.into() }), Refusal::UnknownEntrant { number: 3 });
}
