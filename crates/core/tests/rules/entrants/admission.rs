//! Signing up, the waiting list and checking in.

use roundcall_core::{Actor, Command, Refusal, SignUp};
use serde_json::json;

use crate::event::{Event, begin, undo};

pub(crate) fn form(name: &str) -> SignUp {
    SignUp { name: name.into(), ..SignUp::default() }
}

pub(crate) fn sign_up(event: &mut Event, form: SignUp) -> Result<u64, Refusal> {
    let outcome = event.by(&Actor::Visitor).attempt(Command::SignUp(form));
    event.by_owner();
    outcome
}

fn four_for_two_places() -> Event {
    let mut event = Event::vanguard().entry_by(json!({ "sign_up": true, "cap": 2 }));
    for name in ["Asha", "Bruno", "Cato", "Dita"] {
        sign_up(&mut event, form(name)).unwrap();
    }
    event
}

#[test]
fn sign_up_is_open_from_when_the_organiser_says_until_round_one() {
    assert_eq!(sign_up(&mut Event::vanguard(), form("Asha")), Err(Refusal::SignUpClosed));
    let mut event = four_for_two_places();
    event.must(begin(1));
    assert_eq!(sign_up(&mut event, form("Emeka")), Err(Refusal::SignUpClosed));
}

#[test]
fn those_beyond_the_cap_wait_and_are_neither_paired_nor_ranked() {
    let mut event = four_for_two_places();
    event.play_to_form(1, "");
    assert_eq!((event.waiting_list().len(), event.ranking().as_str()), (2, "1 Asha, 2 Bruno"));
}

#[test]
fn a_freed_place_goes_to_whoever_has_waited_longest() {
    let mut event = four_for_two_places();
    let dropped = event.drop_out("Asha");
    assert_eq!(event.still_in(), "Bruno, Cato");
    event.must(undo(dropped));
    assert_eq!(event.still_in(), "Asha, Bruno");
    assert_eq!(event.entry_by(json!({ "cap": 3 })).still_in(), "Asha, Bruno, Cato");
}

#[test]
fn the_desk_may_go_over_the_cap() {
    let mut event = four_for_two_places();
    event.must(command!(admit, entrant: 4));
    event.drop_out("Asha");
    assert_eq!(event.still_in(), "Bruno, Dita");
}

#[test]
fn where_check_in_is_asked_for_paying_is_not_enough() {
    let mut event = Event::vanguard().with("Asha Bruno Cato").entry_by(json!({ "check_in": true }));
    event.must(command!(check_in, entrant: 1));
    event.must(command!(check_in, entrant: 2, paid: true));
    event.must(command!(check_in, entrant: 3));
    event.must(begin(1));
    assert_eq!(event.seating(1), ["Asha Cato"]);
}

// 5.6
#[test]
fn a_nickname_needs_the_organisers_leave_and_the_real_name_is_kept() {
    let (mut event, form) = (four_for_two_places(), SignUp { nickname: "Blaster".into(), ..form("Emeka Obi") });
    assert_eq!(sign_up(&mut event, form.clone()), Err(Refusal::NicknamesBarred));
    let mut event = event.entry_by(json!({ "nicknames": true }));
    sign_up(&mut event, form).unwrap();
    assert_eq!(event.entrant("Blaster").real_name.as_deref(), Some("Emeka Obi"));
}

#[test]
fn the_players_meeting_seats_two_to_a_table_by_name() {
    let mut event = Event::vanguard().with("Dita Cato Bruno Asha").entry_by(json!({ "meeting": true }));
    event.must(command!(fix_table, entrant: 3, table: 1));
    let seats: Vec<_> = event.meeting_seats().into_iter().map(|(one, table)| (one.name.as_str(), table)).collect();
    assert_eq!(seats, [("Asha", 2), ("Bruno", 1), ("Cato", 2), ("Dita", 3)]);
}
