//! What goes wrong on the day, and what the desk offers for it.

use roundcall_core::{MatchId, Reason, Refusal};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, begin, mend};

const EIGHT: &str = "1 A win B \n 1 C win D \n 1 E win F \n 1 G win H";

#[test]
fn a_wrong_result_is_found_after_pairing() {
    let mut event = Event::vanguard().after(&format!("{EIGHT} \n 2 A v C \n 2 E v G \n 2 B v D \n 2 F win H"));
    event.correct("1 B win");
    assert_eq!(event.seating(2), ["A C", "E G", "B D", "F H"]);
    event.mend(mending!(affected));
    assert_eq!(event.seating(2), ["B C", "E G", "A D", "F H"]);
    assert_eq!(event.result_of(2, "F"), "win");
    event.mend(mending!(redo));
    assert_eq!(event.result_of(2, "F"), "v");
}

#[test]
fn the_wrong_player_was_dropped() {
    let mut event =
        Event::vanguard().after(&format!("{EIGHT} \n 1 A drop \n 2 C v E \n 2 G v B \n 2 D v F \n 2 H bye"));
    event.mend(mending!(reinstate, entrant: 1));
    assert_eq!(event.seating(2), ["C E", "A G", "D F", "B H"]);
}

#[test]
fn someone_arrives_late() {
    let points = |with: Option<&str>| {
        let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye").with("Dita");
        with.map(|with| event.mend(mending!(seat, entrant: 4, with: with)));
        if with == Some("against-bye") {
            event.record("1 Dita win");
        }
        [event.row("Cato").points, event.row("Dita").points]
    };
    assert_eq!([None, Some("loss"), Some("bye"), Some("against-bye")].map(points), [[1, 0], [1, 0], [1, 1], [0, 1]]);
    let late = mending!(enter, entrant: json!({ "name": "Emeka" }), with: "against-bye");
    assert_eq!(Event::vanguard().after(TWO_TABLES).refusal(mend(late)), Refusal::NoBye);
}

#[test]
fn a_table_must_change() {
    let mut event = Event::vanguard().after(&format!("{EIGHT} \n 2 A v C \n 2 B v D"));
    event.mend(mending!(swap, first: 2, second: 3));
    assert_eq!(event.match_of(2, "A").reasons(), [Reason::Rematch, Reason::ByHand]);
    event.mend(mending!(break, table: 1));
    event.mend(mending!(make, first: 1, second: 3));
    assert_eq!((event.match_of(2, "A").reasons(), event.match_of(2, "B").table()), (&[Reason::ByHand][..], None));
}

#[test]
fn a_player_cannot_move_about() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    event.must(command!(fix_table, entrant: 1, table: 1));
    event.must(command!(fix_table, entrant: 3, table: 2));
    event.must(begin(2));
    assert_eq!(event.seating(2), ["Asha Cato", "Bruno Dita"]);
    assert!(matches!(event.tables(2)[..], [1 | 2, 3]));
}

#[test]
fn two_people_enter_different_results() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let [first, second] = ["staff", "judge"].map(|role| event.appoint(role));
    let late = event.recording("1 Bruno win");
    event.by(&first).record("1 Asha win");
    assert_eq!(event.by(&second).attempt(late), Err(Refusal::ResultDiffers { round: 1, table: 1 }));
    assert_eq!(event.result_of(1, "Asha"), "win");
}

#[test]
fn the_two_players_reports_differ() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    for (name, id, result) in [("Asha", 1, "win"), ("Bruno", 1, "loss"), ("Cato", 2, "win"), ("Dita", 2, "win")] {
        event.by_player(name).must(command!(report, match: id, result: result));
    }
    assert_eq!([event.result_of(1, "Asha"), event.result_of(1, "Cato")], ["v", "win"]);
    assert!(event.notes(MatchId(1)).reports_clash());
    event.by_owner().record("1 Bruno win");
    assert_eq!(event.result_of(1, "Asha"), "loss");
}

/// Commands that add something each time, such as a penalty, rely on the request's key instead.
#[test]
fn a_phone_sends_twice_or_a_button_is_pressed_twice() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    for command in [command!(report, match: 1, result: "win"), command!(call_judge)] {
        event.by_player("Asha").must(command.clone());
        assert!(event.ignores(command));
    }
    assert_eq!(event.result_of(1, "Asha"), "v");
    for command in [
        command!(claim_call, call: 1),
        command!(record_result, match: 1, result: "win"),
        command!(no_show, match: 2, absent: [4]),
        command!(drop, entrant: 3),
        command!(begin_round, round: 2, allow_rematch: true),
    ] {
        event.by_owner().must(command.clone());
        assert!(event.ignores(command));
    }
}
