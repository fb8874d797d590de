//! Who may not play. Section 1.2.4.

use roundcall_core::{Refusal, SignUp};
use serde_json::json;

use super::admission::{form, sign_up};
use crate::event::{Event, begin, pair};

#[test]
fn an_official_or_someone_barred_holds_up_the_pairing_until_permitted_or_removed() {
    let mut event = Event::vanguard().with("Asha Bruno Cato");
    event.must(command!(appoint, name: "ASHA", roles: ["judge"]));
    event.must(command!(set_eligibility, barred: ["bruno"]));
    assert_eq!(event.refusal(pair(1)), Refusal::NotEligible { name: "Asha".into(), count: 2 });
    event.must(command!(permit, entrant: 1, reason: "A namesake"));
    event.must(command!(remove, entrant: 2));
    event.must(begin(1));
}

#[test]
fn the_barred_and_the_uninvited_cannot_sign_up_even_under_a_nickname() {
    let mut event = Event::vanguard().entry_by(json!({ "sign_up": true, "nicknames": true }));
    event.must(command!(set_eligibility, barred: ["Bruno"], invited: ["Asha", "Bruno"]));
    for refused in [form("Bruno"), form("Cato"), SignUp { nickname: "Blaster".into(), ..form("Bruno") }] {
        assert_eq!(sign_up(&mut event, refused), Err(Refusal::SignUpRefused));
    }
    sign_up(&mut event, form("Asha")).unwrap();
}

#[test]
fn above_level_one_sign_up_asks_about_inside_knowledge_and_a_yes_needs_permission() {
    let mut event = Event::vanguard().entry_by(json!({ "sign_up": true })).floor(json!({ "level": 2 }));
    assert_eq!(sign_up(&mut event, form("Asha")), Err(Refusal::DeclarationNeeded));
    sign_up(&mut event, SignUp { insider: Some(true), ..form("Asha") }).unwrap();
    assert_eq!(event.still_in(), "");
    event.must(command!(permit, entrant: 1, reason: "The publisher agreed"));
    assert_eq!(event.still_in(), "Asha");
}

#[test]
fn the_barred_list_matches_a_name_in_any_word_order() {
    let mut event = Event::vanguard().entry_by(json!({ "sign_up": true }));
    event.must(command!(set_eligibility, barred: ["Wrona, Iga"]));
    assert_eq!(sign_up(&mut event, form("Iga Wrona")), Err(Refusal::SignUpRefused));
    sign_up(&mut event, form("Iga Sowa")).unwrap();
}

#[test]
fn an_officials_name_as_a_nickname_is_no_bar() {
    let mut event = Event::vanguard().entry_by(json!({ "sign_up": true, "nicknames": true }));
    event.must(command!(appoint, name: "Odile", roles: ["judge"]));
    sign_up(&mut event, SignUp { nickname: "Odile".into(), ..form("Asha") }).unwrap();
    assert_eq!((event.still_in().as_str(), event.held_up().len()), ("Odile", 0));
}
