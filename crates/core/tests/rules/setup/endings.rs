//! How many rounds are played. All from 3.2.1.1.

use roundcall_core::{Command, Ending, Refusal, Step};

use crate::event::{Event, pair, preset, register_many};

const OVER: Step = Step::Close { can_play_on: true };

fn rounds_played(entrants: usize, ending: Ending) -> u32 {
    let mut event = Event::vanguard().with_field_of(entrants).ending(ending);
    while let Step::Pair { round } = event.next_step() {
        event.play(round);
    }
    event.published_rounds()
}

#[test]
fn each_doubling_of_the_field_adds_a_round() {
    let rules = preset("vanguard");
    let advice = [5, 8, 9, 16, 17, 512, 513, 1024, 1025].map(|entrants| rules.advised_rounds(entrants));
    assert_eq!(advice, [3, 3, 4, 4, 5, 9, 10, 10, 11]);
}

#[test]
fn fewer_rounds_are_advised_before_a_playoff() {
    let rounds_before_playoff =
        |entrants| preset("vanguard").advice_before_playoff(entrants)?.range.map(|[least, most]| least..=most);
    assert_eq!(rounds_before_playoff(8), None);
    let advice = [9, 64, 65, 128, 129, 257, 1024, 1025].map(|entrants| rounds_before_playoff(entrants).unwrap());
    assert_eq!(advice, [3..=5, 3..=5, 4..=6, 4..=6, 5..=7, 6..=8, 7..=9, 8..=10]);
}

#[test]
fn the_advised_ending_keeps_to_that_range() {
    let planned = |entrants| Event::vanguard().with_field_of(entrants).top(4).planned_rounds().unwrap();
    assert_eq!([8, 9, 32, 33, 64, 65, 129].map(planned), [3, 4, 5, 5, 5, 6, 7]);
}

#[test]
fn playing_on_adds_a_round_to_a_stage_that_is_over_and_never_shortens_one() {
    let mut event = Event::vanguard().with_field_of(8);
    event.play(1);
    assert!(event.ignores(Command::PlayOn {}));
    event.play_stage();
    event.must(Command::PlayOn {});
    assert_eq!(event.planned_rounds(), Some(4));
}

#[test]
fn up_to_four_play_everyone_once() {
    assert_eq!([2, 3, 4].map(|entrants| rounds_played(entrants, Ending::Advised {})), [1, 3, 3]);
}

#[test]
fn sixteen_play_as_long_as_their_ending_says() {
    assert_eq!(rounds_played(16, Ending::Advised {}), 4);
    assert_eq!(rounds_played(16, Ending::OneMore {}), 5);
    assert_eq!(rounds_played(16, Ending::Rounds { rounds: 2 }), 2);
    assert_eq!(rounds_played(16, Ending::OneUndefeated {}), 4);
    // Four are undefeated after two rounds, which is not yet fewer than four.
    assert_eq!(rounds_played(16, Ending::FewerUndefeated { count: 4 }), 3);
}

#[test]
fn play_can_go_on_until_fewer_than_a_set_number_remain() {
    let mut event = Event::vanguard().with_field_of(6).ending(Ending::FewerActive { count: 5 });
    event.play(1);
    event.drop_out("P1");
    assert_eq!(event.next_step(), Step::Pair { round: 2 });
    event.drop_out("P2");
    assert_eq!(event.next_step(), OVER);
}

#[test]
fn the_advice_holds_still_once_round_one_is_published() {
    let mut event = Event::vanguard().with_field_of(9);
    event.play(1);
    event.drop_out("P1");
    assert_eq!(event.planned_rounds(), Some(4));
    event.must(register_many(9));
    assert_eq!(event.planned_rounds(), Some(4));
}

#[test]
fn a_draw_ends_an_undefeated_run_only_where_it_earns_nothing() {
    let games = "1 Asha win Bruno \n 1 Cato draw Dita";
    assert_eq!(Event::vanguard().ending(Ending::OneUndefeated {}).after(games).next_step(), OVER);
    assert_eq!(Event::magic().ending(Ending::OneUndefeated {}).after(games).next_step(), Step::Pair { round: 2 });
}

#[test]
fn a_late_entrant_is_not_undefeated() {
    let event = Event::vanguard().ending(Ending::OneUndefeated {}).after("1 Asha win Bruno").with("Cato");
    assert_eq!(event.next_step(), OVER);
}

#[test]
fn playing_on_takes_a_new_ending() {
    let event = Event::vanguard().ending(Ending::Rounds { rounds: 1 }).after("1 Asha win Bruno \n 1 Cato bye");
    assert_eq!(event.refusal(pair(2)), Refusal::StageOver);
    assert_eq!(event.ending(Ending::Rounds { rounds: 2 }).next_step(), Step::Pair { round: 2 });
}

#[test]
fn the_last_one_left_cannot_play_on() {
    let event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye \n 1 Bruno drop \n 1 Cato drop");
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
}

#[test]
fn rounds_that_can_run_out_of_opponents_are_warned_of() {
    let lines = |count, rounds| Event::vanguard().with_field_of(count).ending(Ending::Rounds { rounds }).attention();
    assert_eq!(
        lines(8, 7),
        [roundcall_core::Attention::MayRunOut { count: 8, rounds: 7, sure: 5, can_be_league: true }]
    );
    assert_eq!([lines(8, 5), lines(6, 3), lines(4, 3)], [[], [], []]);
    assert_eq!(lines(6, 4).len(), 1);
}
