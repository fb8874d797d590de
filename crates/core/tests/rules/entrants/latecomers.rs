//! Latecomers, and the last one left in double-loss. Section 3.2.2.

use roundcall_core::ruleset::Ruleset;
use roundcall_core::{Attention, EntrantState, Refusal, System};
use serde_json::json;

use crate::event::{Event, begin, mend, preset, register, undo};

fn double_loss() -> Event {
    Event::vanguard().system(System::DoubleLoss).with("Asha Bruno Cato Dita Emeka Freya Goran Hana")
}

fn missed(event: &Event, name: &str) -> Vec<u32> {
    event.missed_by(event.entrant(name)).collect()
}

#[test]
fn a_round_that_a_latecomer_missed_is_a_loss() {
    let mut event = double_loss();
    event.play_to_form(1, "");
    event.must(register("Late"));
    assert_eq!((missed(&event, "Late"), event.row("Late").matches.lost), (vec![1], 1));
    let sheet = event.published_sheet();
    assert!(sheet.names.contains(&"Late".into()));
}

#[test]
fn a_missed_round_does_not_count_as_having_played() {
    let mut event = double_loss();
    event.play_to_form(1, "");
    event.must(register("Late"));
    event.must(command!(set_eligibility, barred: ["Late"]));
    assert_eq!(event.held_up().len(), 1);
    event.must(command!(remove, entrant: 9));
    assert_eq!(event.field_size(), 8);
}

#[test]
fn the_desk_can_give_a_bye_for_it() {
    let mut event = double_loss();
    event.must(begin(1));
    event.must(register("Late"));
    let seated = event.mend(mending!(seat, entrant: 9, with: "bye"));
    assert_eq!(missed(&event, "Late"), [0u32; 0]);
    event.must(undo(seated));
    assert_eq!(missed(&event, "Late"), [1]);
}

#[test]
fn entry_that_would_mean_two_losses_is_refused() {
    let mut event = double_loss();
    event.play_to_form(1, "");
    event.must(begin(2));
    let (late, too_late) = (json!({ "name": "Late" }), Refusal::TooLate { name: "Late".into() });
    assert_eq!(event.refusal(register("Late")), too_late);
    assert_eq!(event.refusal(mend(mending!(enter, entrant: late, with: "loss"))), too_late);
    event.mend(mending!(enter, entrant: late, with: "bye"));
    assert_eq!(missed(&event, "Late"), [1]);
}

#[test]
fn checking_in_late_and_being_reinstated_miss_rounds_too() {
    let mut event = double_loss().entry_by(json!({ "check_in": true }));
    (1..=7).for_each(|entrant| _ = event.must(command!(check_in, entrant: entrant)));
    event.play_to_form(1, "");
    event.must(command!(check_in, entrant: 8));
    event.drop_out("Asha");
    event.play_to_form(2, "");
    event.reinstate("Asha");
    assert_eq!([missed(&event, "Hana"), missed(&event, "Asha")], [[1], [2]]);
}

#[test]
fn in_swiss_a_latecomer_has_no_loss_and_stands_on_the_desk_until_seated() {
    let mut event = Event::vanguard().with_field_of(8);
    event.must(begin(1));
    event.must(register("Late"));
    let line = Attention::NoTable { entrant: event.entrant("Late").uid, name: "Late".into(), round: 1 };
    assert_eq!((missed(&event, "Late"), event.attention()), (vec![], vec![line]));
    event.mend(mending!(seat, entrant: 9, with: "loss"));
    assert_eq!(event.attention(), []);
}

const LEADER_LEAVES: &str = "1 Asha win Bruno \n 1 Cato win Dita \n 2 Asha win Cato \n 2 Bruno win Dita
    3 Asha bye \n 3 Bruno win Cato";

#[test]
fn the_last_one_left_ranks_above_a_leader_who_dropped_and_stays_so_on_going_home() {
    let mut event = Event::vanguard().system(System::DoubleLoss).after(LEADER_LEAVES);
    assert!(event.ranking().starts_with("1 Asha, 2 Bruno"));
    for leaver in ["Asha", "Bruno"] {
        event.drop_out(leaver);
        assert!(event.ranking().starts_with("1 Bruno, 2 Asha"));
    }
}

#[test]
fn a_ruleset_without_that_key_ranks_by_points_as_it_did() {
    let mut rules: Ruleset = preset("vanguard");
    rules.standings.last_left_first = false;
    let mut event = Event::new(rules, 1).system(System::DoubleLoss).after(LEADER_LEAVES);
    event.drop_out("Asha");
    assert!(event.ranking().starts_with("1 Asha, 2 Bruno"));
}

#[test]
fn a_check_in_can_be_taken_back_only_until_they_are_paired() {
    let mut event = Event::vanguard().with("Asha Bruno Cato").entry_by(json!({ "check_in": true }));
    let versions: Vec<u64> = (1..=3).map(|entrant| event.must(command!(check_in, entrant: entrant))).collect();
    event.must(command!(check_in, entrant: 3, checked_in: false));
    event.must(begin(1));
    assert_eq!(
        (event.seating(1), event.state_of(event.entrant("Cato"))),
        (vec!["Asha Bruno".into()], EntrantState::NotCheckedIn)
    );
    let stands = Refusal::CheckInStands { name: "Asha".into() };
    assert_eq!(event.refusal(command!(check_in, entrant: 1, checked_in: false)), stands);
    assert_eq!(event.refusal(undo(versions[0])), stands);
}
