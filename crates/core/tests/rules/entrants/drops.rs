//! Leaving and coming back.

use roundcall_core::{Command, Status};

use crate::event::{Event, pair};

// 5.5
#[test]
fn a_drop_before_pairing_simply_leaves() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    event.drop_out("Dita");
    event.play(2);
    assert_eq!(event.seating(2), ["Asha Cato", "Bruno"]);
    assert_eq!(event.entrant("Dita").status, Status::Dropped { after_round: 1 });
    assert_eq!(event.row("Dita").matches.lost, 1);
}

// 5.5
#[test]
fn a_drop_after_pairings_are_announced_loses_the_round() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato v Dita");
    event.drop_out("Asha");
    assert_eq!(event.result_of(1, "Bruno"), "win");
    assert!(event.match_of(1, "Asha").table().unwrap().result.unwrap().forfeit);
    assert_eq!(event.seating(1), ["Asha Bruno", "Cato Dita"]);
    assert!(event.ignores(Command::Drop { entrant: 1.into() }));
}

// 5.5
#[test]
fn a_drop_keeps_a_result_already_entered() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato v Dita \n 1 Emeka bye");
    event.drop_out("Asha");
    event.drop_out("Emeka");
    event.record("1 Cato win");
    assert_eq!([event.row("Asha").points, event.row("Emeka").points], [1, 1]);
}

#[test]
fn someone_who_left_before_playing_has_no_place_even_if_drafted() {
    let mut event = Event::vanguard().with("Asha Bruno Cato Dita");
    event.drop_out("Dita");
    event.must(pair(1));
    event.drop_out("Cato");
    assert_eq!(event.ranking(), "1 Asha, 1 Bruno");
}

#[test]
fn reinstating_keeps_the_forfeit_and_pairs_from_the_next_round() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato win Dita");
    event.drop_out("Asha");
    event.reinstate("Asha");
    assert!(event.ignores(Command::Reinstate { entrant: 1.into(), replay: None }));
    event.must(pair(2));
    assert_eq!(event.seating(2), ["Bruno Cato", "Asha Dita"]);
}
