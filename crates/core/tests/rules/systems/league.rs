//! The league. 3.2.1.1.

use std::collections::HashSet;

use roundcall_core::{Command, Reason, Refusal, Step, System};

use crate::event::{Event, register};

fn league(entrants: usize) -> Event {
    Event::vanguard().system(System::League).with_field_of(entrants)
}

fn seatings(event: &Event) -> Vec<String> {
    (1..=event.published_rounds()).flat_map(|round| event.seating(round)).collect()
}

#[test]
fn everyone_meets_once_and_in_an_odd_field_sits_out_once() {
    for (entrants, rounds, byes) in [(2, 1, 0), (3, 3, 3), (4, 3, 0), (5, 5, 5), (8, 7, 0), (11, 11, 11)] {
        let mut event = league(entrants);
        event.play_stage();
        assert_eq!((event.published_rounds(), event.next_step()), (rounds, Step::Close { can_play_on: false }));
        let (all, expected) = (seatings(&event), entrants * (entrants - 1) / 2 + byes);
        assert_eq!((all.len(), all.iter().collect::<HashSet<_>>().len()), (expected, expected));
    }
}

#[test]
fn a_drop_gives_later_opponents_a_bye_and_moves_nobody() {
    let mut event = league(6);
    event.play_to_form(1, "");
    let mut undisturbed = event.clone();
    event.drop_out("P6");
    event.play_stage();
    undisturbed.play_stage();
    for round in 2..=5 {
        let without = undisturbed.seating(round).into_iter().map(|table| table.replace(" P6", ""));
        assert_eq!(event.seating(round).into_iter().collect::<HashSet<_>>(), without.collect());
        assert_eq!(event.matches(round).last().unwrap().reasons(), [Reason::ByeInLeague]);
    }
    assert_eq!(event.ranking(), "1 P1, 2 P2, 3 P3, 4 P4, 5 P5, 6 P6");
}

#[test]
fn a_league_takes_back_only_those_in_its_schedule() {
    let mut event = league(5);
    event.drop_out("P5");
    event.play(1);
    assert_eq!(event.refusal(register("Asha")), Refusal::EntryClosed);
    assert_eq!(event.refusal(Command::Reinstate { entrant: 5.into(), replay: None }), Refusal::EntryClosed);
    event.drop_out("P4");
    event.play(2);
    event.reinstate("P4");
    event.play(3);
    assert_eq!(event.round(3).unwrap().tables, 2);
}
