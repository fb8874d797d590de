//! Games in words, and the sample table.
#![allow(clippy::unwrap_used)]

use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};
use roundcall_views::games::sample::Sample;
use roundcall_views::games::{attendance, origins, rules};
use roundcall_views::language::Language;

fn preset(name: &str) -> Ruleset {
    Preset::named(name).unwrap().rules()
}

fn sample(rules: &Ruleset, before: &Ruleset) -> Sample {
    Sample::of(Language::ENGLISH, rules, before).unwrap()
}

#[test]
fn every_preset_names_its_sources_and_our_readings_line_for_line_in_every_language() {
    for &preset in PRESETS {
        assert!(
            ["primary", "ours"].iter().all(|topic| Language::ENGLISH.has(&format!("games-{topic}-{}", preset.name)))
        );
        let counts = |language| origins(language, preset).iter().map(|(_, lines)| lines.len()).collect::<Vec<_>>();
        for language in Language::all() {
            assert_eq!(counts(language), counts(Language::ENGLISH), "{}", preset.name);
            let words = rules::in_words(language, &preset.rules()).unwrap();
            let mut lines = words.iter().flat_map(|(_, lines)| lines);
            assert_eq!(lines.find(|line| line.contains("games-") || line.contains('{')), None);
        }
    }
}

#[test]
fn fields_that_get_the_same_advice_share_a_row() {
    let rows = attendance::rows(Language::ENGLISH, &preset("pokemon"));
    let rows = rows.iter().map(|row| format!("{} {} {} {}", row.entrants, row.rounds, row.before_playoff, row.places));
    assert_eq!(
        rows.take(5).collect::<Vec<_>>(),
        ["2–3 Round robin  ", "4–8 3 3 ", "9–12 4 4 4", "13–16 4 5 4", "17–20 5 5 4"]
    );
}

#[test]
fn every_preset_and_every_size_of_table_has_a_sample_with_a_draw() {
    let mut all: Vec<_> = PRESETS.iter().map(|preset| preset.rules()).collect();
    for seats in 2..=5 {
        all.push(preset("one-piece"));
        all.last_mut().unwrap().matches.seats = seats;
    }
    for rules in all {
        let rows = sample(&rules, &rules).rows;
        assert!(rows.iter().any(|row| row.matches.drawn > 0), "{}", rules.game);
        assert!(rows.iter().all(|row| row.was == row.rank));
    }
}

#[test]
fn other_points_score_the_same_results() {
    let (before, mut rules) = (preset("magic"), preset("magic"));
    (rules.points.win, rules.points.draw, rules.points.loss) = (10, 9, 2);
    let earlier = sample(&before, &before).rows;
    for row in sample(&rules, &before).rows {
        let then = earlier.iter().find(|one| one.name == row.name).unwrap();
        assert_eq!((row.matches, row.was), (then.matches, then.rank));
        assert_eq!(row.points, 10 * row.matches.won + 9 * row.matches.drawn + 2 * row.matches.lost);
    }
}

#[test]
fn another_order_of_tiebreaks_moves_someone() {
    for name in ["magic", "vanguard"] {
        let (before, mut rules) = (preset(name), preset(name));
        rules.standings.tiebreaks.swap(0, 1);
        assert!(sample(&rules, &before).rows.iter().any(|row| row.was != row.rank), "{name}");
    }
}

#[test]
fn rules_with_a_mistake_have_no_sample_unless_it_is_in_the_name() {
    let (before, mut rules) = (preset("magic"), Ruleset { game: String::new(), ..preset("magic") });
    assert!(Sample::of(Language::ENGLISH, &rules, &before).is_some());
    rules.points.win = 0;
    assert!(Sample::of(Language::ENGLISH, &rules, &before).is_none());
}
