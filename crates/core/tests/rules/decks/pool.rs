//! The card pool, release days and restrictions. Sections 3.3 and 3.3.1.

use serde_json::{Value, json};

use super::*;
use crate::event::Event;

/// What the policy finds wrong with a few cards, and then whether it could not place one.
fn found(policy: Value, lines: &[&str], with_table: bool) -> String {
    let deck = list(lines.iter().map(|&line| line.into())).read_against(with_table.then(vanguard_table).as_ref()).deck;
    let mut found = judged("vanguard", &deck, &Event::vanguard().decks(policy).settings().decks);
    found.violations.retain(|violation| violation.code() == "restricted");
    let unplaced = found.gaps.iter().any(|gap| matches!(gap, Gap::Pool { .. }));
    told(&found.violations) + if unplaced { "unchecked" } else { "" }
}

#[test]
fn the_prefix_is_judged_from_the_lists_own_numbers() {
    for with_table in [true, false] {
        let found = |line| found(json!({ "prefix": "VGD-B" }), &[line], with_table);
        assert_eq!(found("4 Hare#VGD-B-ZZ01/7"), "");
        assert_eq!(found("4 Hare#Z-AA01/20"), "outside-pool Hare");
        assert_eq!(found("4 Hare"), "unchecked");
    }
}

#[test]
fn a_pool_names_sets_by_name_or_by_number_and_any_printing_will_do() {
    for set in ["second wind", "Z-AA02"] {
        let found = |line| found(json!({ "sets": [set] }), &[line], true);
        assert_eq!(found("4 Hare"), "outside-pool Hare");
        assert_eq!(found("4 #Z-AA01/6"), "outside-pool Cinder Page");
        assert_eq!(found("4 Quiet Otter"), "unchecked");
    }
    assert_eq!(found(json!({ "sets": ["First Light"] }), &["4 Cinder Page"], true), "");
}

#[test]
fn without_a_table_a_number_is_not_held_against_a_sets_name() {
    let found = |set| found(json!({ "sets": [set] }), &["4 Hare#Z-AA01/20"], false);
    assert_eq!(["Z-AA01", "Z-AA02", "First Light"].map(found), ["", "outside-pool Hare", "unchecked"]);
}

#[test]
fn a_card_is_legal_from_its_release_day_which_the_organiser_can_set() {
    assert_eq!(found(json!({}), &["4 Late Comer", "4 Cinder Page"], true), "not-released Late Comer 2031-04-01");
    for with_table in [true, false] {
        let on = |day| {
            found(json!({ "releases": [{ "set": "Z-AA02", "day": day }] }), &["4 Late Comer#Z-AA02/2"], with_table)
        };
        assert_eq!(["2031-03-08", "2031-03-09"].map(on), ["", "not-released Late Comer 2031-03-09"]);
    }
}

#[test]
fn cards_can_be_banned_limited_or_one_of_a_group() {
    let policy =
        json!({ "banned": ["sun"], "limited": [{ "card": "Hare", "most": 2 }], "groups": [["Spark", "Blaze"]] });
    for with_table in [true, false] {
        let found = |lines: &[&str]| found(policy.clone(), lines, with_table);
        assert_eq!(found(&["side 1 Sun", "2 Hare", "4 Spark"]), "");
        assert_eq!(found(&["1 Sun", "2 Hare", "ride 1 Hare"]), "banned Sun; limited Hare 3 2");
        assert_eq!(found(&["1 Spark", "1 Blaze"]), "one-of-group Blaze; Spark");
    }
}

#[test]
fn a_ban_by_number_holds_for_every_printing() {
    for line in ["1 Cinder Page", "1 #Z-AA01/6", "1 Cinder Page#VGD-B-ZZ01/7"] {
        assert_eq!(found(json!({ "banned": ["Z-AA02/1"] }), &[line], true), "banned Cinder Page");
    }
}
