//! Zones, copy limits and their exceptions, in the games that have no card table.

use roundcall_core::decks::{Deck, DeckRules, Judgement, Limited, Line, List, Notation, Zone};
use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};
use roundcall_core::{Command, DeckPolicy};

use super::{hand_in, judged, told, vanguard};
use crate::event::{Event, preset};

/// Lines such as `commander 1 Name#NUMBER`, divided by semicolons. `30 others` are that many different cards.
fn deck(lines: &str) -> Deck {
    let mut list = List { notation: Some(Notation::Names), ..List::default() };
    for written in lines.split("; ") {
        let marked = |zone: Zone| Some((zone, written.strip_prefix(<&str>::from(zone))?.trim()));
        let (zone, rest) = Zone::ALL.into_iter().find_map(marked).unwrap_or((Zone::Main, written));
        let (count, card) = rest.split_once(' ').unwrap();
        let (count, (name, code)) = (count.parse().unwrap(), card.split_once('#').unwrap_or((card, "")));
        let line = |count, name, code| Line { count: Some(count), name, code, zone: Some(zone), ..Line::default() };
        match name {
            "others" => {
                list.lines.extend((0..count).map(|n| line(1, format!("{zone:?} {n}"), format!("{zone:?}-{n}"))))
            }
            _ => list.lines.push(line(count, name.into(), code.into())),
        }
    }
    list.read_against(None).deck
}

fn verdict(game: &str, lines: &str) -> Judgement {
    judged(game, &deck(lines), &DeckPolicy::default())
}

fn broken(game: &str, lines: &str) -> String {
    told(&verdict(game, lines).violations)
}

#[test]
fn a_magic_deck_has_sixty_cards_or_more_and_a_sideboard_of_up_to_fifteen() {
    assert_eq!(broken("magic", "60 others"), "");
    assert_eq!(broken("magic", "80 others; sideboard 15 others; aside 30 others"), "");
    assert_eq!(broken("magic", "59 others; sideboard 15 others"), "too-few-cards 59 60");
    assert_eq!(broken("magic", "60 others; sideboard 16 others"), "too-many-in-zone 16 15 sideboard");
}

#[test]
fn copies_add_up_over_zones_printings_and_the_names_of_a_cards_faces() {
    let of = |lines| broken("magic", &format!("60 others; {lines}"));
    assert_eq!(of("2 Moth#AAA 1; 1 Moth#BBB 2; sideboard 1 Moth; aside 4 Moth"), "");
    assert_eq!(of("2 Moth#AAA 1; 2 Moth#BBB 2; sideboard 1 MOTH"), "copies Moth 5 4");
    assert_eq!(of("2 Ebb // Flow; 2 Ebb/Flow; sideboard 1 Ebb"), "copies Ebb // Flow 5 4");
}

#[test]
fn basic_lands_and_cards_with_their_own_limits_are_exceptions() {
    for (game, rest) in [("magic", ""), ("commander", "; commander 1 Queen")] {
        let lines = "20 Island; 20 Snow-Covered Forest; 13 Wastes; 30 Relentless Rats; 7 Seven Dwarves; 9 Nazgul";
        assert_eq!(broken(game, &format!("{lines}{rest}")), "", "{game}");
    }
    assert_eq!(
        broken("magic", "60 others; 8 Seven Dwarves; 10 Nazgûl"),
        "copies Nazgûl 10 9; copies Seven Dwarves 8 7"
    );
}

#[test]
fn a_drafted_deck_has_forty_cards_or_more_with_any_copies_and_any_sideboard() {
    assert_eq!(broken("magic-draft", "23 Moth; 17 Swamp; sideboard 40 others"), "");
    assert_eq!(broken("magic-draft", "39 others; sideboard 6 others"), "too-few-cards 39 40");
}

#[test]
fn one_commander_or_two_are_among_a_hundred_different_cards() {
    assert_eq!(broken("commander", "commander 1 Queen; 99 others"), "");
    assert_eq!(broken("commander", "commander 2 others; 98 others"), "");
    assert_eq!(broken("commander", "commander 1 Queen; 100 others"), "wrong-total 101 100");
    assert_eq!(broken("commander", "commander 3 others; 97 others"), "too-many-in-zone 3 2 commander");
    assert_eq!(broken("commander", "commander 1 Queen; 1 Queen; 98 others"), "copies Queen 2 1");
}

#[test]
fn a_commander_or_leader_that_may_be_among_the_other_cards_is_unchecked_and_not_missing() {
    for (game, lines, zone) in [("commander", "100 others", "commander"), ("one-piece", "51 others", "leader")] {
        let found = verdict(game, lines);
        assert!(found.violations.is_empty() && found.is_unclear(), "{found:?}");
        assert!(told(&found.gaps).starts_with(&format!("unmarked {zone};")) && !told(&found.checked).contains(zone));
    }
    assert_eq!(broken("commander", "60 Island; 40 Swamp"), "no-zone commander");
    assert_eq!(broken("one-piece", "50 others"), "no-zone leader");
}

#[test]
fn a_pokemon_deck_has_sixty_cards_and_four_of_a_name_but_for_basic_energy() {
    let energy = "10 Basic {G} Energy; 10 Grass Energy; 10 Basic Fire Energy; 5 Darkness Energy";
    assert_eq!(broken("pokemon", &format!("25 others; {energy}")), "");
    assert_eq!(broken("pokemon", "56 others; 5 Kettle Energy"), "wrong-size 61 60; copies Kettle Energy 5 4");
    assert_eq!(broken("pokemon", "55 others; 3 Mothling#AAA 1; 2 Mothling#BBB 7"), "copies Mothling 5 4");
    assert_eq!(broken("pokemon", "40 others; 4 Moth ♀; 4 Moth ♂; 4 Moth; 4 Moth ex; 4 Moth-EX"), "");
}

#[test]
fn lorcana_counts_copies_by_the_name_with_its_version() {
    assert_eq!(broken("lorcana", "60 others; 4 Moth - Night Courier; 4 Moth - Lamp Keeper"), "");
    assert_eq!(broken("lorcana", "60 others; 5 Moth - Night Courier"), "copies Moth - Night Courier 5 4");
    assert_eq!(broken("lorcana", "60 Dalmatian Puppy – Tail Wagger; 9 Microbots"), "");
    assert_eq!(broken("lorcana", "60 others; 3 The Glass Slipper"), "copies The Glass Slipper 3 2");
}

#[test]
fn one_piece_has_a_leader_beside_fifty_cards_and_ten_don_cards_if_the_list_has_any() {
    let of = |lines| broken("one-piece", &format!("leader 1 Captain#ZZ01-001; {lines}"));
    assert_eq!([of("50 others"), of("50 others; don 10 DON!!")], ["", ""]);
    assert_eq!(of("49 others; don 9 DON!!"), "wrong-size 49 50; too-few-in-zone 9 10 don");
    assert_eq!(of("50 others; leader 1 Mate#ZZ01-002"), "too-many-in-zone 2 1 leader");
}

#[test]
fn one_piece_counts_copies_by_number_and_leaves_those_without_one_unchecked() {
    let of = |lines| verdict("one-piece", &format!("leader 1 Cook#ZZ01-001; 42 others; {lines}"));
    assert_eq!(told(&of("4 Cook#ZZ01-016; 4 Cook#ZZ02-016").violations), "");
    assert_eq!(told(&of("4 Cook#ZZ01-016; 4 #ZZ01-016").violations), "copies Cook (ZZ01-016) 8 4");
    assert_eq!(told(&of("8 #OP01-075").violations), "");
    let unnumbered = of("8 Cook");
    assert!(unnumbered.violations.is_empty() && told(&unnumbered.gaps).starts_with("unnumbered Cook 1;"));
    assert!(!told(&unnumbered.checked).contains("copies"));
}

#[test]
fn an_event_restricts_cards_as_its_game_tells_them_apart() {
    let policy = |banned: &str, limited: &str| DeckPolicy {
        banned: vec![banned.into()],
        limited: vec![Limited { card: limited.into(), most: 1 }],
        ..DeckPolicy::default()
    };
    let magic =
        judged("magic", &deck("60 others; 1 Moth; sideboard 1 Moth; sideboard 1 Ebb // Flow"), &policy("Ebb", "Moth"));
    assert_eq!(told(&magic.violations), "banned Ebb // Flow; limited Moth 2 1");
    let pirates = deck("leader 1 #ZZ01-001; 45 others; 1 Cook#ZZ01-016; 4 Cook#ZZ02-016");
    let by_number = judged("one-piece", &pirates, &policy("zz01-001", "ZZ01-016"));
    assert!(told(&by_number.violations) == "banned ZZ01-001" && !by_number.is_unclear(), "{by_number:?}");
    let by_name = judged("one-piece", &pirates, &policy("Captain", "Cook"));
    assert!(told(&by_name.violations) == "limited Cook 5 1" && told(&by_name.gaps).ends_with("unnamed Captain"));
}

#[test]
fn a_printing_from_another_set_is_not_held_against_a_card_that_goes_by_its_name() {
    let policy = DeckPolicy { sets: vec!["ZZ01".into()], ..DeckPolicy::default() };
    let magic = judged("magic", &deck("60 Island#M10 1"), &policy);
    assert!(magic.violations.is_empty() && told(&magic.gaps).ends_with("no-pool"), "{magic:?}");
    let pirates = judged("one-piece", &deck("leader 1 #ZZ01-001; 50 #OP01-075; don 10 DON!!"), &policy);
    assert_eq!(told(&pirates.violations), "outside-pool OP01-075");
}

#[test]
fn a_verdict_says_what_was_checked_and_what_was_not() {
    let found = verdict("commander", "commander 1 Queen; 99 others");
    assert_eq!(told(&found.checked), "total 100; zone-between 1 2 commander; copies 1; own-limits");
    let left =
        "no-cards; needs-cards format; needs-cards commander; needs-cards colour-identity; needs-cards companion";
    assert_eq!(told(&found.gaps), left);
    let checked = |with_table| told(&judged("vanguard", &vanguard(&[], with_table), &DeckPolicy::default()).checked);
    assert_eq!(checked(true), "size 46; copies 4; ride-deck; triggers; sentinels; nation; names");
    assert_eq!(checked(false), "size 46; copies 4");
}

#[test]
fn an_unclear_list_is_not_among_the_legal_ones_that_are_accepted_at_once() {
    let mut event = Event::new(preset("one-piece"), 1).after("1 Asha win Bruno");
    event.must(hand_in(1, None, deck("leader 1 Captain#ZZ01-001; 50 others")));
    event.must(hand_in(2, None, deck("51 others")));
    event.must(Command::AcceptLegalDecks {});
    let accepted: Vec<bool> = event.deck_slots().map(|slot| event.handed_in(slot).unwrap().accepted).collect();
    assert_eq!(accepted, [true, false]);
    assert_eq!(event.showings().iter().map(|one| &one.name).collect::<Vec<_>>(), ["Captain (ZZ01-001)"]);
}

#[test]
fn vanguard_standard_has_its_ride_deck_beside_the_fifty() {
    let of = |changes| told(&judged("vanguard-standard", &vanguard(changes, true), &DeckPolicy::default()).violations);
    assert_eq!(of(&[]), "wrong-size 46 50");
    assert_eq!(of(&["4 Cinder Smith", "ride 1 Sigil"]), "");
}

#[test]
fn deck_rules_are_stored_as_they_were_read_and_old_ones_gain_no_key() {
    for rules in PRESETS.iter().filter_map(|preset| preset.rules().deck) {
        assert_eq!(serde_json::from_value::<DeckRules>(serde_json::json!(rules)).unwrap(), rules);
    }
    let old = serde_json::json!({"size": 50, "or_more": false, "copies": 4, "one_nation": false});
    assert_eq!(serde_json::json!(serde_json::from_value::<DeckRules>(old.clone()).unwrap()), old);
}

#[test]
fn senseless_deck_rules_are_refused_by_their_key() {
    for (game, from, to, named) in [
        ("magic", "most = 15", "most = 0", "deck.zones"),
        ("commander", "least = 1, most = 2", "least = 3, most = 2", "deck.zones"),
        ("magic", "zones.sideboard", "zones.attic", "deck.zones.attic"),
        ("magic", "lists = \"names\"", "", "deck.zones needs deck.lists"),
        ("magic", "lists = \"names\"", "lists = \"runes\"", "deck.lists must be one of"),
        ("magic", "copies = 4", "copies = 4\nsentinels = 4", "deck.lists"),
        ("magic", "copies = 4", "copies = 4\ncopies_by_number = true", "deck.copies_by_number"),
        ("magic", "\"Wastes\"", "\" \"", "deck.unlimited"),
        ("magic", "\"Wastes\"", "\"nazgul\"", "\"Nazgûl\" twice"),
        ("magic", "\"companion\"]", "\"format\"]", "deck.unchecked"),
        ("vanguard-standard", "ride_deck = [0, 1, 2, 3]", "", "deck.ride_deck_apart"),
    ] {
        let error = Ruleset::from_toml(&Preset::named(game).unwrap().toml.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(named), "{to}: {error}");
    }
}
