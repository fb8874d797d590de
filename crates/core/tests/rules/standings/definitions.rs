//! The parts of a tiebreak's definition that house rules can set, and tables of more than two.

use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_core::{Entry, Tournament};
use serde_json::json;

use crate::event::Event;

fn rules(standings: &str) -> Result<Ruleset, String> {
    let (rest, _) = Preset::named("magic").unwrap().toml.split_once("[standings]").unwrap();
    Ruleset::from_toml(&format!("{rest}[standings]\nrounds = \"played\"\n{standings}"))
        .map_err(|error| error.to_string())
}

fn under(standings: &str, games: &str) -> Event {
    Event::new(rules(standings).unwrap(), 1).after(games)
}

#[test]
fn the_ceiling_holds_down_only_the_rate_of_someone_who_left() {
    let games = "1 Asha win Bruno \n 1 Cato win Dita \n 1 Asha drop \n 2 Cato win Bruno \n 2 Dita bye";
    let event = under("tiebreaks = ['owp'] \n ceiling = '3/4'", games);
    assert_eq!([event.tiebreaks("Bruno"), event.tiebreaks("Dita")], [["7/8"], ["1"]]);
}

#[test]
fn a_bye_can_add_opponents_at_the_floor_and_someone_met_again_can_count_once() {
    let games = "1 Asha win Bruno \n 1 Cato bye \n 2 Asha win Bruno \n 2 Cato bye \n 3 Asha bye \n 3 Bruno win Cato";
    let owp = |keys: &str| under(&format!("tiebreaks = ['owp'] \n floor = '1/5' \n {keys}"), games).tiebreaks("Asha");
    assert_eq!(owp(""), ["1/3"]);
    assert_eq!(owp("bye_opponents = 3"), ["19/75"]);
    assert_eq!(owp("bye_opponents = 3 \n distinct_opponents = true"), ["7/30"]);
    assert_eq!(owp("bye_opponents = 3 \n distinct_opponents = true \n mean_decimals = 4"), ["2333/10000"]);
}

#[test]
fn head_to_head_parts_exactly_two_who_are_level() {
    let two = "1 Asha loss Bruno \n 1 Cato win Dita \n 2 Asha win Dita \n 2 Bruno loss Cato";
    let three = "1 Asha win Bruno \n 2 Bruno win Cato \n 3 Cato win Asha";
    let ranking = |games| under("tiebreaks = ['head-to-head']", games).ranking();
    assert_eq!([ranking(two), ranking(three)], ["1 Cato, 2 Bruno, 3 Asha, 4 Dita", "1 Asha, 1 Bruno, 1 Cato"]);
}

#[test]
fn a_definition_that_makes_no_sense_is_refused_with_its_key() {
    let wrong = [
        ("tiebreaks = ['head-to-head', 'owp']", "tiebreaks"),
        ("tiebreaks = [] \n floor = '1/2' \n ceiling = '1/3'", "ceiling"),
        ("tiebreaks = [] \n bye_opponents = 5", "bye_opponents"),
        ("tiebreaks = [] \n mean_decimals = 7", "mean_decimals"),
    ];
    for (keys, named) in wrong {
        assert!(rules(keys).unwrap_err().contains(named), "{keys}");
    }
}

#[test]
fn standings_count_everyone_at_a_larger_table_though_no_ruleset_takes_one_from_a_file() {
    let event = under("tiebreaks = ['owp'] \n floor = '1/5'", "1 Asha win Bruno \n 1 Cato win Dita");
    let mut journal = json!(event.journal());
    let matches = &mut journal[1]["facts"][1]["sheet_imported"]["rounds"][0]["matches"];
    matches[0]["seating"]["table"]["entrants"] = json!([0, 1, 2, 3]);
    *matches = json!([matches[0]]);
    let journal: Vec<Entry> = serde_json::from_value(journal).unwrap();
    let pod = Tournament::replay(journal.clone()).unwrap();
    let rows: Vec<_> = pod.standings().rows.iter().map(|row| (row.points, pod.workings(row).remove(0))).collect();
    let figures: Vec<_> = rows.iter().map(|(points, owp)| (*points, &*owp.fraction)).collect();
    assert_eq!(figures, [(3, "1/5"), (0, "7/15"), (0, "7/15"), (0, "7/15")]);
    assert_eq!(pod.standings().rows[1].tiebreaks, [rows[1].1.value]);
    assert_eq!(Tournament::replay_checked(journal).err(), Some(2));
}
