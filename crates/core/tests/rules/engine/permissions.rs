//! Who may send each command.

use std::collections::BTreeSet;

use roundcall_core::{Actor, Command, MatchId, Refusal, SignUp};
use serde_json::json;
use strum::VariantNames;

use crate::decks::{hand_in, vanguard};
use crate::event::{Event, TWO_TABLES, sheet};

/// Each letter is a sender: **o**rganiser, **s**taff, **j**udge, **h**ead judge, **a**ppeals judge, the **p**layer
/// whom the command is about, a player at another **t**able, a **v**isitor, and the **l**ink on the
/// first table's slip. A **r**evoked official may do nothing.
fn table() -> Vec<(&'static str, Vec<Command>)> {
    let finished = json!({ "how": "finished", "team": 0 });
    vec![
        ("v", vec![Command::SignUp(SignUp::default()), Command::Join { person: "u1".parse().unwrap(), insider: None }]),
        ("p", vec![command!(report, match: 1, result: "win")]),
        ("osh", vec![command!(link_people, links: [0; 0])]),
        ("oshp", vec![hand_in(1, None, vanguard(&[], true))]),
        ("osjhapt", vec![command!(call_judge), command!(concede), command!(appeal, call: 1)]),
        ("osjhapl", vec![command!(race, match: 1, action: "start")]),
        (
            "osjhap",
            vec![
                command!(drop, entrant: 1),
                command!(concede, entrant: 1),
                command!(appeal, entrant: 1, call: 1),
                command!(withdraw_call, call: 1),
                command!(race, match: 1, action: "confirm"),
                command!(choose_heroes, entrant: 1, heroes: ["Ysolde"]),
            ],
        ),
        (
            "osjha",
            vec![
                command!(record_result, match: 1, result: "win"),
                command!(record_seats, match: 1, seats: ["win"]),
                command!(record_race, match: 1, ending: finished),
                command!(race, match: 1, action: "stop"),
                command!(no_show, match: 1, absent: [1]),
                command!(call_judge, table: 1),
                command!(hear_clash, match: 1),
                command!(move_match, match: 1, table: 9),
                command!(return_proxy, proxy: 1),
                command!(undo, entry: 0),
            ],
        ),
        (
            "osh",
            vec![
                Command::ImportSheet(sheet(TWO_TABLES)),
                command!(register, entrants: json!([])),
                command!(rename, entrant: 1, name: "Ash"),
                command!(set_members, entrant: 1, members: json!([])),
                command!(set_nation, entrant: 1, nation: ""),
                command!(set_division, entrant: 1),
                command!(set_representative, entrant: 1, seat: 1),
                command!(set_block, entrant: 1),
                command!(set_number, entrant: 1, number: 2),
                command!(replace_link, entrant: 1),
                command!(remove, entrant: 1),
                command!(reinstate, entrant: 1),
                command!(check_in, entrant: 1),
                command!(admit, entrant: 1),
                command!(set_codes, entrant: 1),
                command!(arrive, entrant: 1),
                command!(dismiss_absent),
                command!(take_tickets, tickets: [0; 0]),
                command!(pay, entrant: 1, method: "cash"),
                command!(refund, entrant: 1),
                command!(collect_prize, entrant: 1),
                command!(fix_table, entrant: 1),
                command!(receive_paper_deck, entrant: 1),
                command!(accept_deck, entrant: 1),
                command!(accept_legal_decks),
                command!(announce, text: "Lunch"),
                command!(pair_round, round: 2),
                command!(deal_draft),
                command!(start_draft_clock, clock: "drafting"),
                command!(redraw_round, round: 2),
                command!(discard_draft, round: 2),
                command!(publish_round, round: 2),
                command!(begin_round, round: 2),
                command!(start_preparation, round: 1),
                command!(start_clock, round: 1),
                command!(pause_clock, round: 1),
                command!(resume_clock, round: 1),
                command!(set_time_limit, round: 1),
                command!(set_time_left, round: 1, seconds: 60),
                command!(correct_result, match: 1, result: "win", reason: "Misread"),
                command!(record_seats, match: 1, seats: ["win"], reason: "Misread"),
                command!(record_race, match: 1, ending: finished, reason: "Misread"),
                command!(mend, mending: mending!(redo), reason: "Misread"),
            ],
        ),
        (
            "ojha",
            vec![
                command!(claim_call, call: 1),
                command!(apply_penalty, penalty: 1),
                command!(close_call, call: 1, ruling: "So"),
                command!(extend_time, match: 1, reason: "Check"),
                command!(adjust_race_time, match: 1, team: 0, seconds: 1, reason: "Check"),
                command!(set_race_time, match: 1, team: 0, seconds: 1, reason: "Check"),
                command!(penalize, entrant: 1, infraction: "other"),
                command!(eject, person: "Zed", note: "Coaching"),
                command!(start_deck_check),
                command!(finish_deck_check, check: 1),
                command!(issue_proxy, entrant: 1, card: "Ember Egg"),
            ],
        ),
        ("ha", vec![command!(decide_appeal, call: 1, upheld: true, ruling: "So")]),
        (
            "oh",
            vec![
                command!(leave_out, entrant: 1, left_out: true),
                command!(delegate_appeals, official: 3, appeals: true),
                command!(confirm_penalty, penalty: 1),
                command!(unlock_deck, entrant: 1, reason: "Misread"),
            ],
        ),
        ("h", vec![command!(rescind, penalty: 1, reason: "Overruled")]),
        (
            "o",
            vec![
                command!(configure),
                command!(appoint, name: "Zed", roles: ["staff"]),
                command!(set_roles, official: 2, roles: ["judge"]),
                command!(revoke, official: 2),
                command!(replace_invitation, official: 2),
                command!(set_eligibility),
                command!(permit, entrant: 1, reason: "A namesake"),
                command!(award_byes, entrant: 1, rounds: 1),
                command!(fix_cut),
                command!(forget, entrant: 1),
                command!(forget_name, name: "Nobody"),
                command!(publish_decks, published: true),
                Command::FollowPeople(vec![]),
                Command::NoteSuccessor("next".into()),
                command!(give_item, place: 1),
                command!(move_to_tables, first_table: 9),
                command!(play_on),
                command!(mix_into_seed, value: "415"),
                command!(close),
                command!(reopen),
            ],
        ),
    ]
}

#[test]
fn the_table_holds_every_command() {
    let variant = |command: &Command| format!("{command:?}").split(['(', ' ']).next().unwrap().to_lowercase();
    let listed: BTreeSet<_> = table().iter().flat_map(|(_, commands)| commands).map(variant).collect();
    let missing: Vec<_> = Command::VARIANTS.iter().filter(|name| !listed.contains(&name.replace('_', ""))).collect();
    assert!(missing.is_empty(), "no row says who may send {missing:?}");
}

// 1.3.1
#[test]
fn each_command_is_taken_from_those_in_the_table_and_nobody_else() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let roles = ["organiser", "staff", "judge", "head-judge", "appeals-judge", "organiser"];
    let mut senders: Vec<_> = "osjhar".chars().zip(roles.map(|role| event.appoint(role))).collect();
    let player = |name| Actor::Entrant { entrant: event.entrant(name).id };
    senders.extend([('p', player("Asha")), ('t', player("Cato")), ('v', Actor::Visitor)]);
    senders.push(('l', Actor::Table { match_id: MatchId(1) }));
    event.must(command!(revoke, official: 6));
    event.penalize("Asha", "warning");
    event.by_player("Asha").must(command!(call_judge));
    for (allowed, commands) in table() {
        for command in commands {
            let may = |actor: &Actor| event.clone().by(actor).attempt(command.clone()) != Err(Refusal::NotAllowed);
            let taken: String = senders.iter().filter(|(_, actor)| may(actor)).map(|&(letter, _)| letter).collect();
            assert_eq!(taken, allowed, "{command:?}");
            assert_eq!(may(&Actor::Organiser { name: "Odile".into() }), !["v", "p"].contains(&allowed), "{command:?}");
        }
    }
}

// 1.2.4
#[test]
fn an_employee_may_do_all_but_forget_and_in_an_event_that_they_play_in_nothing_of_a_judges() {
    let event = Event::vanguard().after(TWO_TABLES);
    for (allowed, commands) in table() {
        for command in commands {
            let may = |actor: Actor| event.clone().by(&actor).attempt(command.clone()) != Err(Refusal::NotAllowed);
            let employee =
                |plays| may(Actor::Employee { id: "odile".into(), name: "Odile".into(), sees_cash_up: false, plays });
            let is_for_staff =
                may(Actor::Program) && !matches!(command, Command::Forget { .. } | Command::ForgetName { .. });
            assert_eq!(employee(false), is_for_staff, "{command:?}");
            assert_eq!(employee(true), is_for_staff && (allowed == "o" || allowed.contains('s')), "{command:?}");
        }
    }
}
