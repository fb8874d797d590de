//! Single elimination. 3.2.3 and 3.2.5. With no qualifying stage, P1 is the first seed.

use std::collections::HashMap;

use roundcall_core::systems::bracket::Seat;
use roundcall_core::{BracketRules, Changes, Command, Placement, Reason, Refusal, Step, System};

use crate::event::{Event, begin, pair, preset, redraw, register};

const OVER: Step = Step::Close { can_play_on: false };

pub(crate) fn knockout(entrants: usize) -> Event {
    Event::vanguard().system(System::SingleElimination).with_field_of(entrants)
}

pub(crate) fn placed(event: Event, placement: Placement, third_place: bool) -> Event {
    event.set(Changes { bracket: Some(BracketRules { placement, third_place }), ..Changes::default() })
}

/// Each round as `1-4 2-3`, by the better seed.
fn played_to_form(entrants: usize) -> Vec<String> {
    let mut event = knockout(entrants);
    event.play_stage();
    let round = |round| {
        let numbers = |ids: &[_]| ids.iter().map(|&id| event.entrants()[id].number).collect::<Vec<_>>();
        let mut tables: Vec<_> = event.matches(round).map(|one| numbers(one.entrants())).collect();
        tables.sort();
        let written = |table: &Vec<u32>| table.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
        tables.iter().map(written).collect::<Vec<_>>().join(" ")
    };
    (1..=event.published_rounds()).map(round).collect()
}

// 3.2.5.2
#[test]
fn the_brackets_for_4_8_and_16_are_the_rulebooks() {
    assert_eq!(played_to_form(4), ["1-4 2-3", "1-2"]);
    assert_eq!(played_to_form(8), ["1-8 2-7 3-6 4-5", "1-4 2-3", "1-2"]);
    assert_eq!(played_to_form(16), ["1-16 2-15 3-14 4-13 5-12 6-11 7-10 8-9", "1-8 2-7 3-6 4-5", "1-4 2-3", "1-2"]);
}

#[test]
fn empty_seats_are_byes_for_the_top_seeds() {
    assert_eq!(played_to_form(3), ["1 2-3", "1-2"]);
    assert_eq!(played_to_form(6), ["1 2 3-6 4-5", "1-4 2-3", "1-2"]);
}

#[test]
fn a_fixed_bracket_keeps_its_paths_and_a_reseeded_one_sets_best_against_worst() {
    let semifinals = |placement| {
        let mut event = placed(knockout(8), placement, false);
        event.play_to_form(1, "P8");
        event.must(pair(2));
        event.seating(2)
    };
    assert_eq!(semifinals(Placement::Seeded), ["P4 P8", "P2 P3"]);
    assert_eq!(semifinals(Placement::Reseeded), ["P2 P8", "P3 P4"]);
}

// 3.2.5.1
#[test]
fn random_placement_makes_every_order_as_likely() {
    let event = Event::new(preset("vanguard"), 7).system(System::SingleElimination).with_field_of(3);
    let mut event = placed(event, Placement::Random, false);
    event.must(pair(1));
    let mut seen = HashMap::new();
    for _ in 0..1200 {
        event.must(redraw(1));
        let order: Vec<_> = event.matches(1).flat_map(|one| one.entrants()).copied().collect();
        *seen.entry(order).or_insert(0) += 1;
    }
    // 200 each, give or take four standard deviations.
    assert!(seen.len() == 6 && seen.values().all(|count| (148..=252).contains(count)), "{seen:?}");
    assert_eq!(event.bracket(), None, "a draft is not public");
}

#[test]
fn as_a_whole_event_it_ranks_by_the_round_reached() {
    let mut event = knockout(6);
    event.play_to_form(1, "P5");
    assert_eq!(event.refusal(register("Asha")), Refusal::EntryClosed);
    event.play_to_form(2, "P5");
    event.play_to_form(3, "");
    assert_eq!((event.next_step(), event.champion()), (OVER, Some("P2".into())));
    assert_eq!(event.ranking(), "1 P2, 2 P5, 3 P1, 3 P3, 5 P4, 5 P6");
}

#[test]
fn the_semifinals_losers_may_play_for_third_place() {
    let mut event = placed(knockout(4), Placement::Seeded, true);
    event.play_to_form(1, "");
    event.play_to_form(2, "P4");
    assert_eq!(event.seating(2), ["P1 P2", "P3 P4"]);
    assert_eq!(event.match_of(2, "P4").reasons(), [Reason::ThirdPlace]);
    assert_eq!(event.ranking(), "1 P1, 2 P2, 3 P4, 4 P3");
}

#[test]
fn a_double_loss_or_a_draw_gives_the_next_opponent_a_bye() {
    for result in ["double-loss", "draw"] {
        let mut event = knockout(8);
        event.play_to_form(1, "");
        event.correct(&format!("1 P1 {result}"));
        event.must(begin(2));
        assert_eq!(event.seating(2), ["P2 P3", "P4"]);
        assert_eq!(event.match_of(2, "P4").reasons(), [Reason::ByeEmptySeat]);
    }
}

#[test]
fn a_withdrawal_leaves_a_seat_empty_for_good() {
    let mut event = knockout(8);
    event.play_to_form(1, "");
    event.must(pair(2));
    event.drop_out("P1");
    assert_eq!(event.next_step(), Step::Redraw { round: 2 });
    event.must(redraw(2));
    event.must(begin(2));
    assert_eq!(event.seating(2), ["P2 P3", "P4"]);
    assert_eq!(event.refusal(Command::Reinstate { entrant: 1.into(), replay: None }), Refusal::EntryClosed);
}

#[test]
fn a_lone_finalist_is_champion_without_playing() {
    let mut event = knockout(4);
    event.play_to_form(1, "");
    event.drop_out("P1");
    assert_eq!((event.next_step(), event.champion()), (OVER, Some("P2".into())));
    assert_eq!(event.ranking(), "1 P2, 2 P1, 3 P3, 3 P4");
}

#[test]
fn a_double_loss_in_the_final_leaves_no_champion() {
    let mut event = knockout(2);
    event.must(begin(1));
    assert_eq!(event.bracket().unwrap().champion, Seat::Undecided);
    event.record("1 P1 double-loss");
    assert_eq!((event.next_step(), event.bracket().unwrap().champion), (OVER, Seat::Empty));
}
