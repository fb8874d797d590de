//! Forgetting one person while their results stand.

use roundcall_core::entrants::names;
use roundcall_core::{Command, Refusal, Tournament};
use serde_json::json;

use crate::event::{Event, begin, preset, undo};

fn forget(entrant: u32) -> Command {
    command!(forget, entrant: entrant)
}

fn stored(event: &Event) -> String {
    assert!(Tournament::replay_checked(event.journal()).is_ok());
    names::fold(&serde_json::to_string(&event.journal()).unwrap())
}

fn entered(event: Event, entrants: serde_json::Value) -> Event {
    let mut event = event;
    event.must(command!(register, entrants: entrants));
    event
}

fn people(names: [&str; 2]) -> serde_json::Value {
    json!(names.map(|name| json!({ "name": name })))
}

fn team(name: &str, members: [&str; 2]) -> Event {
    let teams = json!([{ "name": name, "members": people(members), "contact": "otters@example.test" }]);
    entered(Event::new(preset("lotr-race"), 1), teams)
}

fn members(event: &Event) -> Vec<&str> {
    event.entrants().numbered(1).unwrap().members.iter().map(|member| member.name.as_str()).collect()
}

/// Entrant 1, who was first entered as Quil, has played a round and is spoken of all over the journal.
fn spoken_of() -> Event {
    let quil = json!([{ "name": "Quil", "real_name": "Żaneta Wrona", "contact": "zw@example.test" }]);
    let mut event = entered(Event::vanguard(), quil).with("Bruno Cato Dita");
    event.must(command!(rename, entrant: 1, name: "Quillon"));
    event.must(command!(set_eligibility, barred: ["Wrona, Zaneta"]));
    event.must(command!(permit, entrant: 1, reason: "Another ZANETA WRONA"));
    event.must(begin(1));
    event.must(command!(call_judge, table: 1, note: "Quillon's sleeves"));
    event.must(command!(close_call, call: 1, ruling: "Write to zw@example.test"));
    event.must(command!(penalize, entrant: 2, infraction: "other", note: "Rude to quillon (Quil)"));
    event.must(command!(announce, text: "Quillon to the desk"));
    event.play_to_form(1, "");
    event.must(event.correction("1 Quillon loss", "Quillon signed the wrong line"));
    event
}

#[test]
fn every_name_and_contact_that_they_had_leaves_the_journal_and_its_notes() {
    let mut event = spoken_of();
    event.must(forget(1));
    for gone in ["quil", "zaneta", "wrona", "zw@"] {
        assert!(!stored(&event).contains(gone), "{gone}");
    }
    assert_eq!(event.roster(), "1 #1, 2 Bruno, 3 Cato, 4 Dita");
    assert_eq!((event.announcement(), event.penalties()[0].note.as_str()), ("#1 to the desk", "Rude to #1 (#1)"));
}

#[test]
fn results_and_standings_stand_and_the_record_still_verifies() {
    let mut event = spoken_of();
    event.play(2);
    event.must(Command::Close { dismiss: false });
    let before = event.clone();
    event.must(forget(1));
    assert_eq!(event.standings(), before.standings());
    assert!((1..=2).all(|round| event.matches(round).eq(before.matches(round))));
    let record = Tournament::record(&event).unwrap();
    assert_eq!(record.verify(Some(&before.seed().hash())).faults, []);
    assert!(!serde_json::to_string(&record).unwrap().contains("Quil"));
}

#[test]
fn no_undo_brings_a_name_back() {
    let mut event = spoken_of();
    let forgotten = event.must(forget(1));
    assert_eq!(event.refusal(undo(forgotten)), Refusal::CannotBeUndone);
    for entry in (1..forgotten).rev() {
        let _ = event.attempt(undo(entry));
        assert!(!stored(&event).contains("quil"), "{entry}");
    }
}

#[test]
fn their_private_link_stops_working_and_no_other() {
    let mut event = Event::vanguard().with("Asha Bruno");
    let codes = ["Asha", "Bruno"].map(|name| event.code_of(event.entrant(name)));
    event.must(forget(1));
    assert_eq!(codes.map(|code| event.holder_of(&code).is_some()), [false, true]);
}

#[test]
fn a_namesake_keeps_their_name_contact_and_invitation() {
    let both =
        json!([{ "name": "Asha", "contact": "one@example.test" }, { "name": "Asha", "contact": "two@example.test" }]);
    let mut event = entered(Event::vanguard(), both);
    event.must(command!(set_eligibility, invited: ["Asha"]));
    event.must(forget(1));
    assert_eq!(event.roster(), "1 #1, 2 Asha");
    assert_eq!(event.entrant("Asha").contact.as_deref(), Some("two@example.test"));
    assert!(!event.held_up().contains(&event.entrant("Asha")));
}

#[test]
fn a_name_is_erased_as_a_whole_word_or_in_a_script_without_spaces() {
    for (name, text, after) in [
        ("Ana", "Ana, Anand and a banana", "#1, Anand and a banana"),
        ("陈伟", "请陈伟到前台", "请#1到前台"),
        ("Ana", "请Ana到前台", "请#1到前台"),
        ("#1 Fan", "Is #1 Fan here?", "Is #1 here?"),
    ] {
        let mut event = entered(Event::vanguard(), json!([{ "name": name }]));
        event.must(command!(announce, text: text));
        event.must(forget(1));
        event.must(forget(1));
        assert_eq!(event.announcement(), after);
    }
}

#[test]
fn a_name_that_is_also_a_word_of_the_journal_is_erased_all_the_same() {
    let mut event = Event::vanguard().after("1 Asha v Bruno").with("Hand");
    let bye = mending!(seat, entrant: 3, with: "bye");
    event.must(command!(mend, mending: bye, reason: "Hand came late"));
    event.must(forget(3));
    assert!(stored(&event).contains("#3 came late"));
}

#[test]
fn one_member_is_forgotten_and_their_team_mate_is_not() {
    let mut event = team("Asha & Bruno", ["Asha", "Bruno"]);
    let code = event.code_of(event.entrant("Asha & Bruno"));
    event.must(command!(set_eligibility, invited: ["Asha", "Bruno"]));
    event.must(command!(forget, entrant: 1, seat: 2));
    assert_eq!((event.roster().as_str(), members(&event)), ("1 Asha & #1.2", vec!["Asha", "#1.2"]));
    assert!(!stored(&event).contains("bruno") && !stored(&event).contains("otters@"));
    assert!(event.holder_of(&code).is_some() && event.held_up().is_empty());
}

#[test]
fn a_member_is_forgotten_in_every_seat_and_spelling_that_they_had() {
    let mut event = team("Otters", ["Brunno", "Asha"]);
    event.must(command!(set_members, entrant: 1, members: people(["Bruno", "Asha"])));
    let reseated = event.must(command!(set_members, entrant: 1, members: people(["Asha", "Bruno"])));
    event.must(command!(announce, text: "Asha to the desk"));
    event.must(command!(forget, entrant: 1, seat: 2));
    assert!(!stored(&event).contains("brun"));
    event.must(undo(reseated));
    assert_eq!((members(&event), event.announcement()), (vec!["#1.2", "Asha"], "Asha to the desk"));
}

#[test]
fn a_whole_team_is_forgotten_with_its_people() {
    let mut event = team("Otters", ["Asha", "Bruno"]);
    for seat in [0, 3] {
        assert!(matches!(event.refusal(command!(forget, entrant: 1, seat: seat)), Refusal::OutOfRange { .. }));
    }
    event.must(forget(1));
    assert!(["otters", "asha", "bruno"].iter().all(|gone| !stored(&event).contains(gone)));
}
