//! Rulesets as TOML.

use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};

use crate::event::Event;

fn vanguard_with(from: &str, to: &str) -> Result<Ruleset, String> {
    let toml = Preset::named("vanguard").unwrap().toml;
    assert!(toml.contains(from), "{from}");
    Ruleset::from_toml(&toml.replace(from, to)).map_err(|error| error.to_string())
}

#[test]
fn a_copy_of_a_preset_is_that_preset_even_as_windows_saves_it() {
    for preset in PRESETS {
        let copy = format!("\u{feff}{}", preset.toml.replace('\n', "\r\n"));
        assert_eq!(Event::new(Ruleset::from_toml(&copy).unwrap(), 1).preset(), Some(preset.name));
    }
}

#[test]
fn changed_figures_are_house_rules_and_take_effect() {
    let rules = vanguard_with("win = 1\ndraw = 0", "win = 5\ndraw = 2\nmodified_loss = 1").unwrap();
    let event = Event::new(rules, 1).after("1 Asha draw Bruno \n 1 Cato modified-loss Dita \n 1 Emeka bye");
    assert_eq!(event.preset(), None);
    assert_eq!(["Asha", "Dita", "Emeka"].map(|name| event.row(name).points), [2, 1, 5]);
    assert_eq!(event.tiebreaks("Asha")[0], "2/5");
}

#[test]
fn without_tiebreaks_equal_points_share_a_place() {
    let event = Event::new(vanguard_with(r#"["owp", "oowp"]"#, "[]").unwrap(), 1);
    let event = event.after("1 Asha win Bruno \n 1 Cato loss");
    assert_eq!(event.ranking(), "1 Asha, 2 Bruno, 2 Cato");
}

#[test]
fn a_misspelt_key_is_refused_by_its_line() {
    let error = Ruleset::from_toml("format = 1\n\n[points]\nwinn = 1\n").unwrap_err().to_string();
    assert_eq!(error, "line 4: points.winn is no key of a ruleset; line 3: points.win is missing");
}

#[test]
fn a_senseless_figure_is_refused_by_its_name() {
    for (from, to, named) in [
        ("format = 2", "format = 3", "format"),
        ("from = 17", "from = 9", "pairing.before_playoff"),
        ("\"Cardfight!! Vanguard\"", "\" \"", "game"),
        ("win = 1", "win = 0", "points.win"),
        ("win = 1", "win = 101", "points.win"),
        ("draw = 0", "draw = 2", "points.draw"),
        ("best_of = 1", "best_of = 2", "matches.best_of"),
        ("minutes = 25", "minutes = 0", "matches.minutes"),
        ("league_up_to = 4", "league_up_to = 65", "pairing.league_up_to"),
        ("\"oowp\"]", "\"owp\"]", "standings.tiebreaks"),
        ("decimals = 2", "decimals = 7", "standings.decimals"),
    ] {
        let error = vanguard_with(from, to).unwrap_err();
        assert!(error.split_once(": ").unwrap().1.starts_with(named), "{to}: {error}");
    }
}

#[test]
fn a_floor_is_a_decimal_or_a_fraction_below_one() {
    let floor = |text: &str| vanguard_with("\"0.33\"", &format!("\"{text}\""));
    for (text, exact) in [("0", "0"), ("0.050", "1/20"), ("2/6", "1/3")] {
        assert_eq!(Event::new(floor(text).unwrap(), 1).with("Asha").tiebreaks("Asha")[0], exact);
    }
    for text in ["1", "3/3", "1/0", "0.", "0,33", "0.+5", "-0.1", "0.3333333"] {
        assert!(floor(text).is_err_and(|error| error.contains("less than 1")), "{text}");
    }
}

#[test]
fn the_name_of_the_game_is_tidied_like_any_other() {
    assert_eq!(vanguard_with("Cardfight!! Vanguard", r" Tide\u001b\n Wars").unwrap().game, "Tide Wars");
}

#[test]
fn an_oversized_ruleset_is_not_read() {
    let error = vanguard_with("format = 2", &format!("format = 2{}", " ".repeat(256 * 1024))).unwrap_err();
    assert_eq!(error, "a ruleset is at most 262144 bytes");
}
