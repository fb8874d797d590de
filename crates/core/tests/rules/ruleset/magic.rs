//! What Magic does differently from Vanguard. Its Tournament Rules 2.4 and Appendix E.

use roundcall_core::matches::end_of_time::{Instruction, Situation};
use roundcall_core::ruleset::{Handbook, Ruleset};
use roundcall_core::{Attention, Refusal};

use crate::decks::{hand_in, vanguard};
use crate::event::{Event, TWO_TABLES, begin, preset};

#[test]
fn rounds_before_a_playoff_go_by_attendance() {
    let planned = |players| Event::magic().with_field_of(players).top(8).planned_rounds().unwrap();
    assert_eq!(
        [8, 9, 32, 33, 64, 65, 128, 129, 226, 227, 409, 410].map(planned),
        [3, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10]
    );
    assert_eq!(Event::magic().with_field_of(12).planned_rounds(), Some(4));
}

#[test]
fn the_advised_cut_is_4_up_to_16_players_and_8_above() {
    let lines = |players, places| Event::magic().with_field_of(players).top(places).attention();
    assert_eq!(lines(16, 8), [Attention::OtherCutAdvised { count: 16, places: 4 }]);
    assert_eq!(lines(17, 4), [Attention::OtherCutAdvised { count: 17, places: 8 }]);
    assert_eq!([lines(16, 4), lines(17, 8)], [[], []]);
}

fn semifinals() -> Event {
    let mut event = Event::magic().system(roundcall_core::System::SingleElimination).with("Asha Bruno Cato Dita");
    event.must(begin(1));
    event
}

#[test]
fn a_playoff_match_cannot_be_level() {
    let mut event = semifinals();
    for level in ["1-1", "0-0-3", "draw", "double-loss"] {
        assert_eq!(event.refusal(event.recording(&format!("1 Asha {level}"))), Refusal::WinnerNeeded);
    }
    assert_eq!(event.possible_results(event.match_of(1, "Asha")).level, []);
    assert_eq!(event.by_player("Asha").refusal(command!(report, match: 1, result: "1-1")), Refusal::WinnerNeeded);
    event.by_owner().record("1 Asha 2-1");
    assert_eq!(event.refusal(event.correction("1 Asha 1-1", "Misread")), Refusal::WinnerNeeded);
}

#[test]
fn a_level_playoff_match_in_a_sheet_stands() {
    assert_eq!(Event::magic().after("stage playoff \n 1 Asha 1-1 Bruno").result_of(1, "Asha"), "1-1");
}

#[test]
fn at_time_five_more_turns_are_played_and_then_life_decides_a_playoff() {
    let event = semifinals();
    let step = |turns_ended, life| {
        event
            .end_of_time(event.match_at(1).unwrap(), Situation { turns_ended, games: Some([1, 1]), damage: None, life })
    };
    assert_eq!(step(5, None), Instruction::PlayTurn { turn: 5, last: 5 });
    assert_eq!([step(6, None), step(6, Some([7, 7]))], [Instruction::CountLife, Instruction::PlayUntilLifeChanges]);
    assert_eq!(step(6, Some([3, 9])), Instruction::Record { result: "1-2".parse().unwrap() });
}

#[test]
fn a_list_in_a_game_without_deck_rules_is_neither_legal_nor_illegal() {
    let mut event = Event::new(roundcall_core::ruleset::Ruleset { deck: None, ..crate::event::preset("magic") }, 1)
        .after(TWO_TABLES);
    event.must(hand_in(1, None, vanguard(&[], false)));
    let slot = event.slot(event.entrant("Asha"), None).unwrap();
    assert_eq!(event.judge_deck(slot, event.deck(slot).unwrap()).is_legal(), None);
}

#[test]
fn each_game_has_its_own_handbook_or_none() {
    let books = ["vanguard", "lotr-race", "magic"].map(|name| preset(name).handbook);
    assert_eq!(books, [Some(Handbook::Vanguard), Some(Handbook::Race), None]);
}

#[test]
fn a_ruleset_of_format_1_means_what_it_meant() {
    let old = "format = 1\ngame = 'Old'\npoints = { win = 3, draw = 1, loss = 0 }\npairing = { league_up_to = 4 }
        matches = { best_of = 3, minutes = 50, intentional_draws = true }\nstandings = { tiebreaks = [] }";
    let rules = Ruleset::from_toml(old).unwrap();
    assert_eq!(rules.pairing, preset("vanguard").pairing);
    let mut event = Event::new(rules, 1).after("stage playoff \n 1 Asha v Bruno");
    event.record("1 Asha 1-1");
    assert_eq!(event.settings().floor.extra_turns, 0);
}
