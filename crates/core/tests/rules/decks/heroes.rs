//! Heroes in a Race's limited and extended formats.

use roundcall_core::Refusal;
use serde_json::json;

use super::*;
use crate::event::{Event, undo};

/// In round 1. The Otters' lists have Ysolde, and the heroes given.
fn racing(extended: bool, second: &str) -> Event {
    let mut event = Event::new(preset("lotr-race"), 1).decks(json!({ "extended": extended })).with("Otters Herons");
    event.must(command!(begin_round, round: 1, scenario: "The Long Road"));
    for (seat, heroes) in [(1, "Ysolde"), (2, second)] {
        event.must(hand_in(otters(&event), Some(seat), race(heroes, &[], true)));
    }
    event
}

fn otters(event: &Event) -> u32 {
    event.entrant("Otters").number
}

fn choose(event: &Event, seat: u8, heroes: &str) -> Command {
    command!(choose_heroes, entrant: otters(event), seat: seat, heroes: heroes.split_whitespace().collect::<Vec<_>>())
}

fn heroes(event: &Event, round: u32) -> Vec<String> {
    event.slots_of(event.entrant("Otters")).map(|slot| event.heroes_in(slot, round).join(" ")).collect()
}

fn second_list_breaks(event: &Event) -> String {
    let slot = event.slot(event.entrant("Otters"), Some(2.into())).unwrap();
    told(&event.judge_deck(slot, event.deck(slot).unwrap()).violations)
}

#[test]
fn in_the_limited_format_the_lists_heroes_play_every_match() {
    let event = racing(false, "Brannoc");
    assert_eq!([1, 2].map(|round| heroes(&event, round)), [["Ysolde", "Brannoc"]; 2]);
    assert_eq!(event.refusal(choose(&event, 1, "Tamsin")), Refusal::HeroesFixed);
}

#[test]
fn no_hero_is_in_a_team_twice() {
    assert_eq!(second_list_breaks(&racing(false, "Brannoc Ysolde")), "hero-twice-in-team Ysolde");
    let mut event = racing(true, "Brannoc Ysolde");
    assert_eq!(heroes(&event, 1), ["Ysolde", "Brannoc"]);
    let first = event.must(choose(&event, 1, "Tamsin"));
    assert_eq!(event.refusal(choose(&event, 2, "tamsin")), Refusal::HeroTaken { card: "tamsin".into() });
    let second = event.must(choose(&event, 1, "Wystan"));
    event.must(choose(&event, 2, "Tamsin"));
    assert_eq!([first, second].map(|entry| event.refusal(undo(entry))), [Refusal::ChangedSince, Refusal::ChangedSince]);
}

#[test]
fn in_the_extended_format_a_choice_stands_until_the_next_and_no_team_mate_can_take_its_hero() {
    let mut event = racing(true, "");
    assert_eq!(second_list_breaks(&event), "");
    event.must(choose(&event, 2, "Brannoc Tamsin"));
    event.record("1 Otters win");
    assert_eq!(event.refusal(choose(&event, 1, "Tamsin")), Refusal::HeroTaken { card: "Tamsin".into() });
    event.must(choose(&event, 2, "Brannoc"));
    event.must(choose(&event, 1, "Tamsin"));
    assert_eq!(heroes(&event, 1), ["Ysolde", "Brannoc Tamsin"]);
    assert_eq!([2, 3].map(|round| heroes(&event, round)), [["Tamsin", "Brannoc"]; 2]);
    // Decks, name, played and won.
    assert_eq!(told(&event.showings()), "1 Brannoc 1 1; 1 Tamsin 1 1; 1 Ysolde 1 1");
}

#[test]
fn a_choice_is_of_one_to_three_heroes_that_are_not_banned_before_the_clock_starts() {
    let mut event = racing(true, "").decks(json!({ "banned": ["Wystan"] }));
    for heroes in ["", "A B C D"] {
        assert!(matches!(event.refusal(choose(&event, 1, heroes)), Refusal::OutOfRange { .. }));
    }
    assert_eq!(event.refusal(choose(&event, 1, "Wystan")), Refusal::HeroBanned { card: "Wystan".into() });
    let choices = ["Brannoc", "Tamsin"].map(|hero| choose(&event, 1, hero));
    event.by_player("Otters").must(choices[0].clone());
    event.must(command!(race, match: 1, action: "start"));
    assert_eq!(event.refusal(choices[1].clone()), Refusal::HeroesFixed);
    event.by_owner().must(choices[1].clone());
}

#[test]
fn team_mates_swap_heroes_in_one_step_or_not_at_all() {
    let mut event = racing(true, "Brannoc");
    let both = |event: &Event, second: &str| command!(choose_heroes, entrant: otters(event), seat: 1, heroes: ["Brannoc"], mates: [json!({ "seat": 2, "heroes": [second] })]);
    assert_eq!(event.refusal(both(&event, "Brannoc")), Refusal::HeroTaken { card: "Brannoc".into() });
    let swapped = event.must(both(&event, "Ysolde"));
    assert_eq!(heroes(&event, 1), ["Brannoc", "Ysolde"]);
    event.must(undo(swapped));
    assert_eq!(heroes(&event, 1), ["Ysolde", "Brannoc"]);
}

#[test]
fn a_list_is_shown_with_the_heroes_chosen_for_the_round() {
    let mut event = racing(true, "Brannoc");
    event.must(choose(&event, 1, "Tamsin"));
    let slot = event.slots_of(event.entrant("Otters")).next().unwrap();
    let deck = event.deck_in(slot, 1).unwrap();
    assert_eq!(
        deck.in_zone(roundcall_core::decks::Zone::Heroes).map(|hero| &hero.name).collect::<Vec<_>>(),
        ["Tamsin"]
    );
}

#[test]
fn a_team_mate_who_would_have_no_hero_is_named() {
    let event = racing(true, "Brannoc");
    let both = command!(choose_heroes, entrant: otters(&event), seat: 1, heroes: ["Tamsin"], mates: [json!({ "seat": 2, "heroes": [] })]);
    assert!(matches!(event.refusal(both), Refusal::NoHeroes { seat: 2, .. }));
}
