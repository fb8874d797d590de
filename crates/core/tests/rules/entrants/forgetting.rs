//! Forgetting one person while their results stand.

use roundcall_core::entrants::names;
use roundcall_core::{Actor, Command, Refusal, Tournament};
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
    let table = event.current_match(event.entrant("Quillon")).unwrap().table().unwrap().number;
    event.must(command!(call_judge, table: table, note: "Quillon's sleeves"));
    event.must(command!(close_call, call: 1, ruling: "Write to zw@example.test"));
    event.must(command!(penalize, entrant: 2, infraction: "other", note: "Rude to żaneta wrona"));
    event.must(command!(penalize, entrant: 1, infraction: "other", note: "Zaneeta was rude too"));
    event.must(command!(announce, text: "Żaneta Wrona to the desk"));
    event.play_to_form(1, "");
    event.must(event.correction("1 Quillon loss", "Quillon signed the wrong line"));
    event
}

#[test]
fn every_name_and_contact_that_they_had_leaves_the_journal_and_its_notes() {
    let mut event = spoken_of();
    event.must(forget(1));
    for gone in ["quil", "zane", "wrona", "zw@"] {
        assert!(!stored(&event).contains(gone), "{gone}");
    }
    assert_eq!(event.roster(), "1 #1, 2 Bruno, 3 Cato, 4 Dita");
    assert_eq!(event.announcement(), "#1 to the desk");
    assert_eq!(
        [&event.penalties()[0].note, &event.penalties()[1].note, &event.calls()[0].note],
        ["Rude to #1", "…", "#1's sleeves"]
    );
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
fn in_what_is_not_about_them_only_a_full_name_is_erased_as_whole_words_or_in_a_script_without_spaces() {
    for (name, text, after) in [
        ("Ana Li", "ANA LI, Ana Lim and Diana Li", "#1, Ana Lim and Diana Li"),
        ("Will", "Will you come? It will be late", "Will you come? It will be late"),
        ("May Tan", "May Tan may play in May", "#1 may play in May"),
        ("陈伟", "请陈伟到前台", "请#1到前台"),
        ("Ana Li", "请Ana Li到前台", "请#1到前台"),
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

fn notes(event: &Event) -> Vec<&str> {
    event.penalties().iter().map(|one| one.note.as_str()).collect()
}

#[test]
fn notes_about_others_keep_a_name_that_someone_else_bears_or_that_is_part_of_theirs() {
    let names = ["Anna", "Anna Nowak", "Anna Nowak-Lis", "Omar Ali", "Omar Ali"];
    let mut event = entered(Event::vanguard(), json!(names.map(|name| json!({ "name": name }))));
    let written = ["Anna Nowak-Lis marked her sleeves. Anna agreed", "Omar Ali drew an extra card"];
    for (entrant, note) in [3, 5].into_iter().zip(written) {
        event.must(command!(penalize, entrant: entrant, infraction: "other", note: note));
    }
    for entrant in [1, 2, 4] {
        event.must(forget(entrant));
    }
    assert_eq!(
        (notes(&event), event.roster().as_str()),
        (written.into(), "1 #1, 2 #2, 3 Anna Nowak-Lis, 4 #4, 5 Omar Ali")
    );
}

#[test]
fn at_their_own_table_each_part_of_their_name_goes_unless_it_is_their_opponents_or_an_ordinary_word() {
    let mut event = entered(Event::vanguard(), people(["Will Nowak", "Anna Nowak"]));
    event.must(begin(1));
    event.must(command!(call_judge, table: 1, note: "Will says that Anna Nowak will concede. Nowak, not Will Nowak"));
    event.must(forget(1));
    assert_eq!(event.calls()[0].note, "#1 says that Anna Nowak will concede. Nowak, not #1");
}

#[test]
fn an_earlier_entry_of_the_same_person_is_forgotten_with_them_and_a_removed_namesake_is_not() {
    let mut event = Event::vanguard();
    for (number, contact) in [(1, Some("other@example.test")), (2, None), (3, Some("zw@example.test"))] {
        event.must(command!(register, entrants: json!([{ "name": "Zofia Wrona", "contact": contact }])));
        (number < 3).then(|| event.must(command!(remove, entrant: number)));
    }
    event.must(forget(3));
    assert_eq!(stored(&event).matches("zofia wrona").count(), 1);
    assert!(stored(&event).contains("other@") && !stored(&event).contains("zw@"));
}

#[test]
fn anyone_else_whom_the_history_names_is_listed_and_can_be_forgotten() {
    let mut event = Event::vanguard().with("Asha Bruno");
    let typed =
        event.must(command!(register, entrants: json!([{ "name": "Typo Tam", "contact": "tam@example.test" }])));
    event.must(undo(typed));
    let renamed = event.must(command!(rename, entrant: 1, name: "Wrong Wen"));
    event.must(undo(renamed));
    event.must(command!(appoint, name: "Judge Jo", roles: ["judge"]));
    event.must(command!(set_eligibility, barred: ["Barred Bo"]));
    event
        .by(&Actor::Organiser { name: "Owner Ola (Stream)".into() })
        .must(command!(eject, person: "Loud Lu", note: "Lu shouted"));
    event.must(command!(announce, text: "Typo Tam and Judge Jo to the desk"));
    let invitation = event.invitation_of(&event.officials()[0]);
    let others = ["Barred Bo", "Judge Jo", "Loud Lu", "Owner Ola (Stream)", "Typo Tam", "Wrong Wen"];
    assert_eq!(std::collections::BTreeSet::from_iter(event.others_named()), others.map(String::from).into());
    event.by(&Actor::Program);
    for name in others {
        event.must(command!(forget_name, name: name));
        assert!(!stored(&event).contains(&names::fold(name)), "{name}");
        assert_eq!(event.decide(&event.context, command!(forget_name, name: name)), Ok(vec![]));
    }
    assert!(
        event.others_named().is_empty() && event.invited_by(&invitation).is_none() && !stored(&event).contains("tam@")
    );
    assert_eq!((event.roster().as_str(), event.announcement()), ("1 Asha, 2 Bruno", "#3 and #J1 to the desk"));
    assert_eq!(notes(&event), ["…"]);
    assert_eq!(event.refusal(command!(forget_name, name: "asha")), Refusal::HasOwnPage);
}

#[test]
fn forgetting_a_name_spares_a_team_or_a_member_who_has_it_now() {
    let mut event = team("Card Sharks", ["Asha Rao", "Bruno"]);
    for name in ["Card Sharks", "Asha Rao"] {
        event.must(command!(appoint, name: name, roles: ["staff"]));
        event.must(command!(forget_name, name: name));
    }
    assert_eq!((event.roster().as_str(), members(&event)), ("1 Card Sharks", vec!["Asha Rao", "Bruno"]));
    assert_eq!(event.officials().iter().map(|one| one.name.as_str()).collect::<Vec<_>>(), ["#J1", "#J2"]);
}

#[test]
fn a_member_who_was_replaced_can_be_forgotten() {
    let mut event = team("Asha & Bruno", ["Asha", "Bruno"]);
    event.must(command!(set_members, entrant: 1, members: people(["Asha", "Cato"])));
    assert_eq!(event.others_named(), ["Bruno"]);
    event.must(command!(forget_name, name: "Bruno"));
    assert!(!stored(&event).contains("bruno"));
    assert_eq!((event.roster().as_str(), members(&event)), ("1 Asha & #1.2", vec!["Asha", "Cato"]));
}

#[test]
fn another_persons_earlier_name_stays_though_it_begins_with_theirs() {
    let mut event = entered(Event::vanguard(), people(["Anna Maria", "Anna Maria Lis"]));
    event.must(command!(announce, text: "Anna Maria Lis to the desk"));
    event.must(command!(rename, entrant: 2, name: "A. M. Lis"));
    event.must(forget(1));
    assert_eq!(
        (event.announcement(), event.others_named()),
        ("Anna Maria Lis to the desk", vec!["Anna Maria Lis".into()])
    );
}

#[test]
fn a_member_is_forgotten_in_a_removed_team_of_theirs_too() {
    let mut event = team("Otters", ["Asha", "Bruno"]);
    event.must(command!(remove, entrant: 1));
    event.must(command!(register, entrants: json!([{ "name": "Herons", "members": people(["Bruno", "Cato"]) }])));
    event.must(command!(forget, entrant: 2, seat: 1));
    assert!(!stored(&event).contains("bruno") && stored(&event).contains("asha"));
}
