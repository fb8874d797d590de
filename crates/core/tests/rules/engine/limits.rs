//! Input at and beyond the limits.

use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::{Command, Ending, Field, Refusal, Step};

use crate::event::{Event, begin, pair, register, register_many, sheet};

fn rounds(count: u32, game: impl Fn(u32) -> String) -> String {
    (1..=count).map(game).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_name_is_measured_in_characters() {
    let event = Event::vanguard().with(&"ż".repeat(120));
    for length in [121, 100_000] {
        let refusal = event.refusal(register(&"ż".repeat(length)));
        assert_eq!(refusal, Refusal::TextTooLong { field: Field::Name, limit: 120 });
    }
}

#[test]
fn a_reason_has_at_most_500_characters() {
    let mut event = Event::vanguard().after("1 Asha win Bruno");
    event.must(event.correction("1 Asha loss", &"x".repeat(500)));
    let refusal = event.refusal(event.correction("1 Asha win", &"x".repeat(501)));
    assert_eq!(refusal, Refusal::TextTooLong { field: Field::Reason, limit: 500 });
}

#[test]
fn those_already_entered_count_towards_the_most_entrants() {
    let event = Event::vanguard().with("Asha");
    assert_eq!(event.refusal(register_many(65_536)), Refusal::TooManyEntrants { limit: 65_536 });
}

#[test]
fn an_entrant_is_at_most_four_people() {
    let team = NewEntrant { members: vec![Member::named("Asha"); 5], ..NewEntrant::named("Herons") };
    let refusal = Event::vanguard().refusal(Command::Register { entrants: vec![team] });
    assert_eq!(refusal, Refusal::OutOfRange { field: Field::Members, least: 1, most: 4 });
}

#[test]
fn an_event_has_at_most_64_rounds() {
    let game = |round| format!("{round} Asha win Bruno");
    let event = Event::vanguard().ending(Ending::FewerActive { count: 2 });
    assert_eq!(event.refusal(Command::ImportSheet(sheet(&rounds(65, game)))), Refusal::TooManyRounds { limit: 64 });
    let event = event.after(&rounds(64, game));
    assert_eq!(event.refusal(pair(65)), Refusal::TooManyRounds { limit: 64 });
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
}

#[test]
fn an_event_has_at_most_eight_stages() {
    let stage = |round| format!("stage day{round} \n {round} Asha win Bruno");
    assert_eq!(Event::vanguard().after(&rounds(8, stage)).settings().stages.len(), 8);
    let refusal = Event::vanguard().refusal(Command::ImportSheet(sheet(&rounds(9, stage))));
    assert_eq!(refusal, Refusal::TooManyStages { limit: 8 });
}

#[test]
fn a_refusal_counts_every_open_table_and_names_the_first_twelve() {
    let mut event = Event::vanguard().with_field_of(40);
    event.must(begin(1));
    assert_eq!(event.refusal(pair(2)), Refusal::OpenMatches { round: 1, count: 20, tables: (1..=12).collect() });
}
