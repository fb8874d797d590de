//! How a deck is built. Section 3.3.1.1, and the Race's Budowanie talii.

use super::*;

fn broken(changes: &[&str]) -> String {
    told(&judged("vanguard", &vanguard(changes, true), &DeckPolicy::default()).violations)
}

/// The broken rules and the gaps.
fn verdict(game: &str, deck: &Deck) -> [String; 2] {
    let found = judged(game, deck, &DeckPolicy::default());
    [told(&found.violations), told(&found.gaps)]
}

fn broken_in_a_race(heroes: &str, changes: &[&str], with_table: bool) -> String {
    told(&judged("lotr-race", &race(heroes, changes, with_table), &DeckPolicy::default()).violations)
}

#[test]
fn a_vanguard_deck_has_46_cards_and_four_of_a_name_with_its_ride_deck() {
    assert_eq!(verdict("vanguard", &vanguard(&[], true)), ["", ""]);
    assert_eq!(broken(&["3 Flare"]), "wrong-size 45 46");
    assert_eq!(broken(&["1 Cinder Smith"]), "wrong-size 47 46");
    assert_eq!(broken(&["3 Flare", "4 Ember Tyrant"]), "copies Ember Tyrant 5 4");
    assert_eq!(broken(&["3 Flare", "1 #Z-AA01/6"]), "copies Cinder Page 5 4");
}

#[test]
fn a_ride_deck_is_one_unit_of_each_grade_to_three() {
    assert_eq!(broken(&["ride 0 Ember Knight", "ride 1 Cinder Smith"]), "ride-deck 0, 1, 2, 3");
    assert_eq!(broken(&["ride 0 Ember Knight"]), "ride-deck 0, 1, 2, 3");
    assert_eq!(broken(&["ride 0 Ember Squire", "ride 1 Flare", "3 Flare", "4 Ember Squire"]), "not-a-unit Flare");
    assert_eq!(
        broken(&["ride 0 Ember Egg", "ride 0 Ember Squire", "ride 0 Ember Knight", "ride 0 Ember Tyrant"]),
        "no-ride-deck"
    );
}

#[test]
fn the_later_form_has_50_cards_beside_a_ride_deck_that_may_have_a_crest() {
    let policy = DeckPolicy { ride_deck_apart: true, ..DeckPolicy::default() };
    let later =
        |changes: &[&str], with_table| told(&judged("vanguard", &vanguard(changes, with_table), &policy).violations);
    for with_table in [true, false] {
        assert_eq!(later(&[], with_table), "wrong-size 46 50");
        assert_eq!(later(&["4 Cinder Smith"], with_table), "");
        assert_eq!(later(&["4 Cinder Smith", "ride 1 Sigil"], with_table), "");
    }
    assert_eq!(broken(&["ride 1 Sigil"]), "ride-deck 0, 1, 2, 3; not-a-unit Sigil");
}

#[test]
fn a_deck_has_16_triggers_within_each_types_limit_and_four_sentinels_at_most() {
    assert_eq!(broken(&["2 Scout", "1 Cinder Smith"]), "trigger-count 15 16");
    assert_eq!(broken(&["3 Flare", "1 Herald"]), "trigger-count 17 16");
    assert_eq!(broken(&["2 Scout", "1 Scorch"]), "trigger-type 9 8 critical");
    assert_eq!(broken(&["2 Scout", "1 Dove"]), "trigger-type 5 4 heal");
    assert_eq!(broken(&["2 Scout", "2 Sun"]), "trigger-type 2 1 over");
    assert_eq!(broken(&["3 Flare", "1 Ash Gate"]), "sentinels 5 4");
}

#[test]
fn a_deck_has_one_nation_beside_nationless_cards() {
    assert_eq!(vanguard(&[], true).nation, "Dragon Empire");
    assert_eq!(broken(&["3 Flare", "1 Tide Caller"]), "nations Dragon Empire, Stoicheia");
}

#[test]
fn without_a_table_counts_are_checked_and_the_rest_is_the_players_word() {
    assert_eq!(verdict("vanguard", &vanguard(&[], false)), ["", "no-table; undescribed 15"]);
    assert_eq!(
        verdict("vanguard", &vanguard(&["1 CINDER  page"], false))[0],
        "wrong-size 47 46; copies Cinder Page 5 4"
    );
    let described = |changes: &[&str]| {
        let (mut list, table) = (vanguard_list(changes), vanguard_table());
        list.lines.iter_mut().for_each(|line| line.traits = table.titled(&line.name).next().unwrap().traits.clone());
        verdict("vanguard", &list.read_against(None).deck)
    };
    assert_eq!(described(&[]), ["", "no-table; players-word"]);
    assert_eq!(described(&["2 Scout", "1 Ash Gate"])[0], "trigger-count 15 16; sentinels 5 4");
    assert_eq!(described(&["ride 0 Ember Knight", "ride 1 Cinder Smith"])[0], "ride-deck 0, 1, 2, 3");
}

#[test]
fn a_card_that_the_table_lacks_is_unchecked_and_a_near_miss_gets_a_suggestion() {
    let instead = |card| verdict("vanguard", &vanguard(&["0 Hare", card], true));
    assert_eq!(instead("4 Quiet Otter"), ["", "unknown-card Quiet Otter; undescribed 1"]);
    assert_eq!(instead("4 Hsre"), ["", "near-miss Hsre Hare; undescribed 1"]);
    assert_eq!(instead("4 Quiet Otter#Z-AA01/20"), ["", "number-of-another Hare Z-AA01/20 Quiet Otter"]);
    assert_eq!(instead("4 HÁRE!"), ["", ""]);
    assert_eq!(vanguard_table().nearest("Tyrant"), Some("Ember Tyrant"));
    assert_eq!(vanguard_table().nearest("The Sun"), Some("Sun"));
}

#[test]
fn a_limited_event_has_no_deck_rules() {
    let policy = DeckPolicy { constructed: false, ..DeckPolicy::default() };
    assert_eq!(judged("vanguard", &vanguard(&["9 Sun"], true), &policy), Judgement::without_rules());
}

// 3.3.2
#[test]
fn a_list_is_ordered_ride_deck_units_descending_triggers_by_type_and_orders() {
    let names: Vec<_> = vanguard(&[], true).cards.into_iter().map(|card| card.name).collect();
    assert_eq!(names[..6], ["Ember Tyrant", "Ember Knight", "Ember Squire", "Ember Egg", "Ember Tyrant", "Ash Wall"]);
    assert_eq!(names[11..], ["Blaze", "Spark", "Scout", "Hare", "Sun", "Flare"]);
}

#[test]
fn a_race_deck_has_at_least_50_cards_and_three_of_a_title_without_its_sideboard() {
    for with_table in [true, false] {
        let broken = |changes: &[&str]| broken_in_a_race("Ysolde", changes, with_table);
        assert_eq!(broken(&["2 Deed 1", "side 3 Deed 2"]), "");
        assert_eq!(broken(&["1 Deed 1", "side 3 Deed 2"]), "too-few-cards 49 50");
        assert_eq!(broken(&["4 Deed 1"]), "copies Deed 1 4 3");
    }
}

#[test]
fn a_cards_own_limit_holds_over_all_its_printings() {
    assert_eq!(broken_in_a_race("Ysolde", &["2 Lone Lamp"], true), "copies Lone Lamp 2 1");
    assert_eq!(broken_in_a_race("Ysolde", &["3 #90007"], true), "");
    assert_eq!(broken_in_a_race("Ysolde", &["2 #90007", "2 #90008"], true), "copies Ferryman 4 3");
}

#[test]
fn a_race_deck_has_one_to_three_different_heroes() {
    for with_table in [true, false] {
        let broken = |heroes| broken_in_a_race(heroes, &[], with_table);
        assert_eq!(broken("Ysolde Brannoc Tamsin"), "");
        assert_eq!(broken(""), "hero-count 0 1 3");
        assert_eq!(broken("Ysolde Brannoc Tamsin Wystan"), "hero-count 4 1 3");
        assert_eq!(broken_in_a_race("", &["hero 2 Ysolde"], with_table), "hero-twice Ysolde");
    }
    assert_eq!(broken_in_a_race("Ysolde", &["hero 1 Lone Lamp"], true), "not-a-hero Lone Lamp");
}

#[test]
fn the_section_tells_a_hero_from_an_ally_and_a_contract_is_neither() {
    assert_eq!(broken_in_a_race("Ysolde Tamsin Ferryman Pact", &["3 Tamsin"], true), "");
}
