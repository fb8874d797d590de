//! What is wrong with a ruleset, by key, code and line.

use proptest::prelude::*;
use roundcall_core::ruleset::{PRESETS, Preset, RulesError, Ruleset};
use serde_json::json;

use crate::event::preset;

const SMALLEST: &str = "format = 2\ngame = 'Tide Wars'\n[points]\nwin = 3\ndraw = 1\nloss = 0\n\
                        [matches]\nbest_of = 1\nminutes = 30\nintentional_draws = true\n\
                        [pairing]\nleague_up_to = 4\n[standings]\ntiebreaks = ['owp']\n";

fn listed(outcome: Result<Ruleset, RulesError>) -> String {
    let error = outcome.unwrap_err();
    let each = error.mistakes().iter().map(|one| format!("{} {} {}", one.line.unwrap_or(0), one.key, one.code()));
    each.collect::<Vec<_>>().join(", ")
}

fn with(changes: &[(&str, &str)]) -> String {
    listed(Ruleset::from_toml(&changes.iter().fold(SMALLEST.to_owned(), |text, (from, to)| text.replace(from, to))))
}

#[test]
fn every_unknown_key_and_senseless_figure_is_named_at_once() {
    let changes = [
        ("draw = 1", "draw = 4"),
        ("minutes = 30", "minutes = 0\ncolour = 1"),
        ("['owp']", "['head-to-head', 'owp', 'owp']\n[prizes]"),
    ];
    assert_eq!(
        with(&changes),
        "10 matches.colour unknown-key, 16 prizes unknown-key, 5 points.draw range, 9 matches.minutes range, \
         15 standings.tiebreaks twice, 15 standings.tiebreaks head-to-head-last"
    );
}

#[test]
fn a_value_that_cannot_be_read_is_traced_to_its_key() {
    for (from, to, found) in [
        ("win = 3", "win = 'three'", "4 points.win wrong-value"),
        ("win = 3", "win = -1", "4 points.win wrong-value"),
        ("win = 3", "win = = 3", "4  syntax"),
        ("win = 3\n", "", "3 points.win missing"),
        ("format = 2\n", "", "0 format missing"),
        ("'owp'", "'luck'", "14 standings.tiebreaks choice"),
        ("['owp']", "[]\nfloor = '4/3'", "15 standings.floor fraction"),
        (
            "up_to = 4",
            "up_to = 4\nbefore_playoff = [{from = 9, rounds = 4, top = 8}]",
            "13 pairing.before_playoff.top unknown-key",
        ),
    ] {
        assert_eq!(with(&[(from, to)]), found, "{to}");
    }
}

#[test]
fn a_pod_plays_one_game_and_seats_at_most_five() {
    assert_eq!(with(&[("best_of = 1", "best_of = 3\nseats = 4")]), "8 matches.best_of one-game");
    assert_eq!(with(&[("best_of = 1", "best_of = 1\nseats = 6")]), "9 matches.seats range");
    assert_eq!(
        with(&[("best_of = 1", "best_of = 1\nseats = 4"), ("['owp']", "[]\n[draft]")]),
        "9 matches.seats no-pods"
    );
}

#[test]
fn json_has_the_same_mistakes_without_lines_and_its_null_is_a_key_left_out() {
    let mut rules = json!(preset("magic"));
    rules["race"] = json!(null);
    assert_eq!(Ruleset::from_json(rules.clone()), Ok(preset("magic")));
    (rules["points"]["win"], rules["matches"]["colour"]) = (json!(101), json!(1));
    let error = Ruleset::from_json(rules).unwrap_err();
    assert_eq!(
        json!(error.mistakes()),
        json!([
            {"key": "matches.colour", "line": null, "code": "unknown-key"},
            {"key": "points.win", "line": null, "code": "range", "least": 1, "most": 100},
        ])
    );
    for other in [json!(null), json!(7), json!([null]), json!({"format": u64::MAX})] {
        assert!(Ruleset::from_json(other).is_err());
    }
}

#[test]
fn what_is_written_as_toml_reads_back_the_same_whatever_its_name() {
    for preset in PRESETS {
        let rules = Ruleset { game: r#"Ola's "Cup" \ [points] # '''"#.into(), ..preset.rules() };
        assert_eq!(Ruleset::from_toml(&rules.to_toml().unwrap()), Ok(rules));
    }
}

#[test]
fn a_file_of_endless_keys_or_depth_gets_a_short_answer() {
    let keys: String = (0..10_000).map(|key| format!("key{key} = 1\n")).collect();
    assert_eq!(Ruleset::from_toml(&keys).unwrap_err().mistakes().len(), 20);
    for deep in [format!("a = {}", "[".repeat(100_000)), format!("{}a = 1", "a.".repeat(100_000))] {
        assert!(Ruleset::from_toml(&deep).unwrap_err().to_string().len() < 1000);
    }
}

proptest! {
    #[test]
    fn a_damaged_preset_is_refused_with_a_mistake_or_else_passes_the_check(at in 0..1500usize, cut in 0..12usize, put in ".{0,6}") {
        let text: Vec<char> = Preset::named("pokemon").unwrap().toml.chars().collect();
        let damaged: String = text.iter().take(at).copied().chain(put.chars()).chain(text.iter().skip(at + cut).copied()).collect();
        match Ruleset::from_toml(&damaged) {
            Ok(rules) => prop_assert!(rules.check().is_ok()),
            Err(error) => prop_assert!(!error.mistakes().is_empty()),
        }
    }
}
