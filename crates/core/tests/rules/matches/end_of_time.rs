//! What a judge is told to do at time. Sections 5.1, 5.2, 5.7 and Appendix A.

use roundcall_core::matches::end_of_time::{Instruction, Situation};
use serde_json::json;

use crate::event::{Event, TWO_TABLES};

fn told(event: &Event, turns_ended: u32, games: Option<[u8; 2]>, damage: Option<[u8; 2]>) -> Instruction {
    event.end_of_time(event.match_at(1).unwrap(), Situation { turns_ended, games, damage, life: None })
}

fn record(result: &str) -> Instruction {
    Instruction::Record { result: result.parse().unwrap() }
}

#[test]
fn at_time_an_unfinished_game_is_a_draw_and_in_a_bracket_both_lose() {
    assert_eq!(told(&Event::vanguard().after(TWO_TABLES), 0, None, None), record("draw"));
    let playoff = Event::vanguard().after(&format!("stage playoff \n {TWO_TABLES}"));
    assert_eq!(told(&playoff, 0, None, None), record("double-loss"));
}

#[test]
fn extra_turns_count_from_turn_zero_and_include_the_tables_own() {
    let mut event = Event::vanguard().after(TWO_TABLES).floor(json!({ "extra_turns": 2 }));
    event.must(command!(extend_time, match: 1, turns: 1, reason: "Slow play"));
    let play = |turn| Instruction::PlayTurn { turn, last: 3 };
    assert_eq!([0, 3, 4].map(|ended| told(&event, ended, None, None)), [play(0), play(3), record("draw")]);
}

#[test]
fn under_appendix_a_more_damage_loses_and_level_damage_plays_on() {
    let event = Event::vanguard().after(TWO_TABLES).floor(json!({ "appendix_a": true }));
    assert_eq!(
        [None, Some([4, 4]), Some([5, 4]), Some([3, 4])].map(|damage| told(&event, 0, None, damage)),
        [Instruction::CountDamage, Instruction::PlayOn, record("loss"), record("win")]
    );
}

#[test]
fn in_a_best_of_three_damage_counts_only_when_games_are_level() {
    let mut event = Event::vanguard().after(TWO_TABLES).floor(json!({ "appendix_a": true }));
    event.must(command!(configure, best_of: 3));
    assert_eq!(
        [None, Some([1, 0]), Some([1, 1])].map(|games| told(&event, 0, games, Some([5, 0]))),
        [Instruction::CountGames, record("1-0-1"), record("1-2")]
    );
}
