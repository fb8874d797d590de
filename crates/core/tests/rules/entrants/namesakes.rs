//! One person takes one place. Sections 1.2.4 and 6.1.

use roundcall_core::sheets::Member;
use roundcall_core::{Actor, Attention, Command, EntrantState, Refusal, SignUp};
use serde_json::json;

use crate::event::{Event, undo};

fn open() -> Event {
    Event::vanguard().entry_by(json!({ "sign_up": true, "nicknames": true }))
}

fn form(name: &str, contact: &str) -> SignUp {
    SignUp { name: name.into(), contact: contact.into(), ..SignUp::default() }
}

fn sign_up(event: &mut Event, form: SignUp) -> Result<EntrantState, Refusal> {
    let outcome = event.by(&Actor::Visitor).attempt(Command::SignUp(form));
    event.by_owner();
    outcome.map(|_| event.state_of(event.entrants().iter().next_back().unwrap()))
}

fn entered(name: &str) -> Result<EntrantState, Refusal> {
    Err(Refusal::AlreadyEntered { name: name.into() })
}

#[test]
fn the_same_name_and_contact_cannot_sign_up_twice_however_they_are_typed() {
    let mut event = open();
    sign_up(&mut event, form("Ada Quill", "+60 12-345")).unwrap();
    assert_eq!(sign_up(&mut event, form("quill, ADA", "+6012345")), entered("quill, ADA"));
    assert_eq!(
        sign_up(&mut event, SignUp { nickname: "Inky".into(), ..form("Ada Quill", "+6012345") }),
        entered("Ada Quill")
    );
    let typed = command!(register, entrants: [json!({ "name": "Ada Quill", "contact": "+6012345" })]);
    assert_eq!(Err(event.refusal(typed)), entered("Ada Quill"));
}

#[test]
fn nor_twice_without_a_contact() {
    let mut event = open();
    sign_up(&mut event, form("Ada Quill", "")).unwrap();
    assert_eq!(sign_up(&mut event, form("Ada Quill", "")), entered("Ada Quill"));
}

#[test]
fn a_namesake_with_another_contact_may_enter() {
    let mut event = open();
    sign_up(&mut event, form("Ada Quill", "ada@example.test")).unwrap();
    assert_eq!(sign_up(&mut event, form("Ada Quill", "quill@example.test")), Ok(EntrantState::In));
}

#[test]
fn a_label_does_not_give_away_a_namesake_who_waits() {
    let mut event = open().entry_by(json!({ "cap": 1 }));
    for contact in ["ada@example.test", "quill@example.test"] {
        sign_up(&mut event, form("Ada Quill", contact)).unwrap();
    }
    let labels = |event: &Event| event.entrants().iter().map(|one| event.entrants().label(one.id)).collect::<Vec<_>>();
    assert_eq!(labels(&event), ["Ada Quill", "Ada Quill #2"]);
    assert_eq!(labels(&event.entry_by(json!({ "cap": 2 }))), ["Ada Quill #1", "Ada Quill #2"]);
}

#[test]
fn nobody_signs_up_in_two_teams_or_twice_in_one() {
    let mut event = open();
    event.must(command!(configure, team_size: 2));
    let team = |names: [&str; 2]| SignUp { members: names.map(Member::named).into(), ..form("", "ola@example.test") };
    sign_up(&mut event, team(["Ola", "Jan"])).unwrap();
    assert_eq!(sign_up(&mut event, team(["Mei", "Ola"])), entered("Ola"));
    assert_eq!(sign_up(&mut event, team(["Mei", "Mei"])), entered("Mei"));
}

#[test]
fn a_sign_up_that_matches_someone_typed_at_the_desk_is_put_to_staff() {
    let mut event = open().with("Asha Bruno");
    assert_eq!(sign_up(&mut event, form("asha", "asha@example.test")), Ok(EntrantState::Waiting));
    assert_eq!(event.attention(), [Attention::InDoubt { count: 1 }]);
    event.must(command!(remove, entrant: 2));
    assert_eq!(event.still_in(), "Asha");
    event.must(command!(admit, entrant: 3));
    assert_eq!((event.still_in().as_str(), event.attention()), ("Asha, asha", vec![]));
}

#[test]
fn someone_who_left_and_signed_up_anew_cannot_be_reinstated_beside_themselves() {
    let mut event = open();
    sign_up(&mut event, form("Ada Quill", "ada@example.test")).unwrap();
    let dropped = event.drop_out("Ada Quill");
    sign_up(&mut event, form("Ada Quill", "ada@example.test")).unwrap();
    for back in [command!(reinstate, entrant: 1), undo(dropped)] {
        assert_eq!(Err(event.refusal(back)), entered("Ada Quill"));
    }
}

#[test]
fn both_lists_go_by_the_real_name() {
    let mut event = open();
    event.must(command!(set_eligibility, invited: ["Asha", "Cato"], barred: ["Dita"]));
    let as_nickname = |name, nickname: &str| SignUp { nickname: nickname.into(), ..form(name, "") };
    assert_eq!(sign_up(&mut event, as_nickname("Bruno", "Asha")), Err(Refusal::SignUpRefused));
    assert_eq!(sign_up(&mut event, as_nickname("Cato", "Dita")), Ok(EntrantState::In));
}

#[test]
fn undoing_a_sign_up_gives_its_place_to_the_waiting_list() {
    let mut event = open().entry_by(json!({ "cap": 1 }));
    sign_up(&mut event, form("Asha", "")).unwrap();
    let first = event.version();
    assert_eq!(sign_up(&mut event, form("Bruno", "")), Ok(EntrantState::Waiting));
    event.must(undo(first));
    assert_eq!(event.still_in(), "Bruno");
}

#[test]
fn a_nation_is_one_of_the_rulesets_in_its_own_spelling() {
    let mut event = open().with("Asha");
    assert!(matches!(event.refusal(command!(set_nation, entrant: 1, nation: "Keter")), Refusal::UnknownNation { .. }));
    let signing = SignUp { nation: Some("Keter".into()), ..form("Bruno", "") };
    assert!(matches!(sign_up(&mut event, signing), Err(Refusal::UnknownNation { .. })));
    event.must(command!(set_nation, entrant: 1, nation: "keter  sanctuary"));
    assert_eq!(event.entrant("Asha").nation.as_deref(), Some("Keter Sanctuary"));
    Event::magic().with("Asha").must(command!(set_nation, entrant: 1, nation: "Izzet"));
}

#[test]
fn a_sign_up_sent_again_with_a_slip_put_right_or_a_contact_added_is_put_to_staff() {
    for (first, second) in
        [(("Boris", "600100200"), ("Borys", "600.100.200")), (("Aina Ali", ""), ("Aina Ali", "600100200"))]
    {
        let mut event = Event::vanguard().entry_by(json!({ "sign_up": true }));
        for (name, contact) in [first, second] {
            let form = SignUp { name: name.into(), contact: contact.into(), ..SignUp::default() };
            event.by(&Actor::Visitor).must(Command::SignUp(form));
        }
        assert!(event.entrants().numbered(2).unwrap().admission.in_doubt);
    }
}

#[test]
fn renaming_makes_nobody_a_second_entry_and_lifts_no_bar_for_staff() {
    let mut event = Event::vanguard();
    let entrants = ["Aina Ali", "Aina Alo"].map(|name| json!({ "name": name, "contact": "600100200" }));
    event.must(command!(register, entrants: entrants));
    assert!(matches!(event.refusal(command!(rename, entrant: 2, name: "Aina Ali")), Refusal::AlreadyEntered { .. }));
    event.must(command!(set_eligibility, barred: ["Aina Ali"]));
    let staff = event.appoint("staff");
    assert!(matches!(event.by(&staff).refusal(command!(rename, entrant: 1, name: "Ace")), Refusal::NotEligible { .. }));
}

#[test]
fn check_in_cannot_be_switched_off_over_someone_whom_a_league_has_no_seat_for() {
    let mut event =
        Event::vanguard().system(roundcall_core::System::League).with_field_of(3).entry_by(json!({ "check_in": true }));
    for entrant in [1, 2] {
        event.must(command!(check_in, entrant: entrant));
    }
    event.play(1);
    let off = command!(configure, entry: json!({ "check_in": false }));
    assert_eq!(event.refusal(off), Refusal::NeverCame { name: "P3".into() });
}
