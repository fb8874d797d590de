//! Ids and numbers, which never come to mean someone else.

use roundcall_core::{Refusal, Who};
use serde_json::{Value, json};

use crate::decks::{hand_in, vanguard};
use crate::event::{Event, preset, register, undo};

#[test]
fn a_number_is_never_given_twice() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(command!(remove, entrant: 2));
    let typed = event.must(register("Cato"));
    event.must(undo(typed));
    event.must(register("Dita"));
    assert_eq!(event.roster(), "1 Asha, 4 Dita");
}

#[test]
fn an_id_follows_its_entrant_through_a_lot_and_ends_with_their_removal() {
    let mut event = Event::new(preset("lotr-race"), 1).with("Otters Herons Voles Stoats Newts");
    let (otters, voles) = (event.entrant("Otters").uid, event.entrant("Voles").uid);
    event.must(command!(remove, entrant: voles));
    event.must(command!(set_number, entrant: otters, number: 3));
    event.must(command!(rename, entrant: otters, name: "Sea Otters"));
    assert_eq!(event.entrant("Sea Otters").uid, otters);
    assert_eq!(event.refusal(command!(forget, entrant: voles)), Refusal::EntrantGone);
}

#[test]
fn whoever_enters_in_the_place_of_someone_lost_with_a_restore_gets_another_code() {
    let (mut lost, mut restored) = (Event::vanguard(), Event::vanguard());
    restored.context.link_key = [3; 32];
    let codes = [&mut lost, &mut restored].map(|event| {
        event.must(register("Asha"));
        event.appoint("judge");
        [event.code_of(event.entrant("Asha")), event.invitation_of(&event.officials()[0])]
    });
    assert!(restored.holder_of(&codes[0][0]).is_none() && restored.invited_by(&codes[0][1]).is_none());
}

fn members(names: &[&str]) -> Value {
    names.iter().map(|name| json!({ "name": name })).collect()
}

/// Amir's list is titled with his name, and Chong has none.
fn red_team() -> Event {
    let mut event = Event::vanguard();
    event.must(command!(configure, team_size: 2));
    event.must(command!(register, entrants: [json!({ "name": "Red", "members": members(&["Amir Hakim", "Chong"]) })]));
    event.must(hand_in(1, Some(1), vanguard(&[], false)));
    event
}

fn lists_after(members: Value) -> Vec<bool> {
    let mut event = red_team();
    event.must(command!(set_members, entrant: 1, members: members));
    event.slots_of(event.entrant("Red")).map(|slot| event.deck(slot).is_some()).collect()
}

#[test]
fn a_list_stays_with_its_player() {
    assert_eq!(lists_after(members(&["Chong", "Amir Hakim"])), [false, true]);
    assert_eq!(lists_after(members(&["Amir Hakeem", "Chong"])), [true, false]);
    assert_eq!(lists_after(members(&["Chong", "Amir"])), [false, true]);
    assert_eq!(lists_after(members(&["Zofia", "Chong"])), [false, false]);
    assert_eq!(lists_after(json!([{ "name": "Chong" }, { "name": "Zofia", "id": "u0" }])), [false, true]);
}

#[test]
fn a_members_id_and_a_named_representative_follow_them_to_another_seat() {
    let mut event = red_team();
    let amir = event.entrant("Red").members[0].id;
    event.must(command!(set_representative, entrant: 1, seat: amir));
    event.must(command!(set_members, entrant: 1, members: members(&["Chong", "Amir Hakim"])));
    assert_eq!(event.representative_of(event.entrant("Red")), 1);
    event.must(command!(forget, entrant: 1, seat: Who::Id(amir)));
    assert_eq!(event.entrant("Red").people(), ["Chong", "#1.2"]);
}

#[test]
fn a_team_size_that_the_teams_do_not_fit_is_refused() {
    let mut event = red_team();
    for team_size in [1, 3] {
        let misfit = Refusal::TeamDoesNotFit { name: "Red".into(), count: team_size, given: 2 };
        assert_eq!(event.refusal(command!(configure, team_size: team_size)), misfit);
    }
    let removed = event.must(command!(remove, entrant: 1));
    event.must(command!(configure, team_size: 3));
    assert!(matches!(event.refusal(undo(removed)), Refusal::TeamDoesNotFit { .. }));
}
