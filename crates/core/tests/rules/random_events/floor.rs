//! The commands of officials, entry, the floor and mending. Texts that no record may hold begin with "Private".

use jiff::SignedDuration;
use roundcall_core::judging::penalties::Sanction;
use roundcall_core::{Command, MatchId, PenaltyId, Role, SignUp};
use serde_json::json;

use super::commands::{Maker, Roll};
use crate::event::{Event, mend};

pub(super) const COMMANDS: &[(usize, Maker)] = &[
    (
        1,
        |_, roll| command!(appoint, name: roll.pick(NAMES), roles: [roll.next().pick(&Role::ALL)], block: roll.below(3)),
    ),
    (1, |_, roll| command!(set_roles, official: roll.below(5), roles: [roll.next().pick(&Role::ALL)])),
    (1, |_, roll| command!(delegate_appeals, official: roll.below(5), appeals: roll.next().coin())),
    (1, |_, roll| command!(revoke, official: roll.below(5))),
    (1, |_, roll| command!(replace_invitation, official: roll.below(5))),
    (1, |event, roll| command!(replace_link, entrant: roll.entrant(event))),
    (1, |_, roll| command!(set_eligibility, barred: [roll.pick(NAMES)], invited: NAMES[..roll.next().below(2)])),
    (3, |_, roll| {
        let entry = json!({ "sign_up": true, "cap": roll.below(8), "check_in": roll.next().below(3) == 0 });
        command!(configure, entry: entry)
    }),
    (
        2,
        |_, roll| command!(configure, floor: json!({ "tables_out": [roll.below(4)], "appendix_a": roll.next().coin() })),
    ),
    (3, |_, roll| {
        Command::SignUp(SignUp {
            name: roll.pick(NAMES).into(),
            contact: "Private contact".into(),
            insider: Some(roll.next().coin()),
            ..SignUp::default()
        })
    }),
    (1, |event, roll| command!(permit, entrant: roll.entrant(event), reason: "Private: a namesake")),
    (3, |event, roll| command!(check_in, entrant: roll.entrant(event), checked_in: roll.next().below(3) > 0)),
    (1, |event, roll| command!(admit, entrant: roll.entrant(event))),
    (2, |event, roll| command!(award_byes, entrant: roll.entrant(event), rounds: roll.next().below(3))),
    (
        3,
        |event, roll| command!(fix_table, entrant: roll.entrant(event), table: roll.next().pick(&[None, Some(1), Some(2), Some(11)])),
    ),
    (1, |event, roll| command!(start_preparation, round: roll.round(event))),
    (1, |event, roll| command!(pause_clock, round: roll.round(event))),
    (1, |event, roll| command!(resume_clock, round: roll.round(event))),
    (1, |event, roll| command!(set_time_left, round: roll.round(event), seconds: roll.next().pick(&[0, 90, 7200]))),
    (1, |event, roll| command!(set_time_limit, round: roll.round(event), minutes: roll.next().pick(&[None, Some(1)]))),
    (
        1,
        |event, roll| command!(extend_time, match: table(event, roll), seconds: roll.next().below(3) * 18_000, reason: "Private check"),
    ),
    (
        5,
        |event, roll| command!(report, match: table(event, roll), result: roll.next().pick(&["win", "win", "draw", "1", "1"]), cause: "time"),
    ),
    (3, |event, roll| command!(concede, entrant: roll.entrant(event), game: roll.next().below(3) > 0)),
    (3, |event, roll| {
        let id = roll.recent_match(event);
        let seated = event.any_match(id).into_iter().flat_map(|one| one.entrants());
        let absent = seated.skip(roll.next().below(2)).map(|&id| event.entrants()[id].number);
        command!(no_show, match: id, absent: absent.collect::<Vec<_>>())
    }),
];

pub(super) const JUDGING: &[(usize, Maker)] = &[
    (
        4,
        |_, roll| command!(call_judge, table: roll.pick(&[None, None, Some(1)]), spectator: roll.next().coin(), note: roll.next().pick(&["", "Private one", "Private two"])),
    ),
    (2, |event, roll| command!(apply_penalty, penalty: penalty(event, roll), undo_later: true)),
    (1, |event, roll| command!(hear_clash, match: table(event, roll))),
    (24, tap),
    (1, |event, roll| command!(withdraw_call, call: call(event, roll))),
    (1, |event, roll| command!(claim_call, call: call(event, roll))),
    (
        2,
        |event, roll| command!(close_call, call: call(event, roll), ruling: "Private ruling", seconds: time(event), turns: roll.next().below(2)),
    ),
    (1, |event, roll| command!(appeal, entrant: roll.next().entrant(event), call: call(event, roll))),
    (4, |event, roll| {
        let offender = event.penalty(PenaltyId(penalty(event, roll) as u32)).and_then(|one| one.entrant);
        command!(appeal, entrant: offender.map_or(0, |id| event.entrants()[id].number), penalty: penalty(event, roll))
    }),
    (
        3,
        |event, roll| command!(decide_appeal, call: call(event, roll), upheld: roll.next().coin(), ruling: "Private ruling", seconds: time(event)),
    ),
    (
        9,
        |event, roll| command!(penalize, entrant: roll.entrant(event), infraction: "other", note: "Private note", penalty: roll.next().pick(SANCTIONS)),
    ),
    (1, |_, _| command!(eject, person: "Private spectator", note: "Private coaching")),
    (2, |event, roll| command!(confirm_penalty, penalty: penalty(event, roll))),
    (6, |event, roll| {
        let result = roll.next().coin().then(|| roll.next().score());
        command!(rescind, penalty: penalty(event, roll), reason: "Private grounds", result: result, undo_later: true, stay_out: roll.next().below(5) == 0)
    }),
];

pub(super) const MENDING: &[(usize, Maker)] = &[
    (5, |_, _| mend(mending!(affected))),
    (3, |_, _| mend(mending!(redo))),
    (4, |event, roll| mend(mending!(reinstate, entrant: roll.entrant(event)))),
    (2, |_, roll| {
        mend(
            mending!(enter, entrant: json!({ "name": roll.pick(NAMES), "real_name": "Private name" }), with: roll.next().pick(SEATS)),
        )
    }),
    (3, |event, roll| mend(mending!(seat, entrant: roll.entrant(event), with: roll.next().pick(SEATS)))),
    (6, |event, roll| mend(mending!(swap, first: roll.entrant(event), second: roll.next().entrant(event)))),
    (2, |_, roll| mend(mending!(break, table: roll.below(4)))),
    (6, |event, roll| mend(mending!(make, first: roll.entrant(event), second: roll.next().entrant(event)))),
];

const NAMES: &[&str] = &["P1", "Asha", "Odile", "Freya", "Goran"];

const SEATS: &[&str] = &["loss", "bye", "against-bye", "in-pod"];

const SANCTIONS: &[Option<Sanction>] = {
    use Sanction::*;
    &[None, Some(GameLoss), Some(GameLoss), Some(MatchLoss), Some(Disqualification), Some(Ejection)]
};

fn table(event: &Event, roll: Roll) -> MatchId {
    event.match_at(roll.below(2) as u32 + 1).map_or_else(|| roll.recent_match(event), |one| one.id)
}

fn time(event: &Event) -> u32 {
    if event.is_race() { 0 } else { 60 }
}

/// As a phone sends it, on time, late or out of order.
fn tap(event: &Event, roll: Roll) -> Command {
    let actions = [
        "start",
        "start",
        "pass",
        "pass",
        "pass",
        "finish",
        "finish",
        "eliminated",
        "pause",
        "resume",
        "flag",
        "stop",
        "score",
        "score",
        "take_back",
        "confirm",
    ];
    let id = if roll.below(9) == 0 { roll.recent_match(event) } else { table(event, Roll::fixed(0)) };
    let now = event.race(id).map_or(0, |race| race.turn);
    let turn = roll.pick(&[
        None,
        Some(now),
        Some(now),
        Some(now),
        Some(now.saturating_sub(1)),
        Some(now.saturating_sub(3)),
        Some(now + 1),
    ]);
    let at = event.context.now - SignedDuration::from_secs(roll.next().next().pick(&[0, 0, 1, 90, 900]));
    let sheet = json!({ "players": [{ "threat": 30 + roll.below(3) }], "rounds": 1 });
    command!(race, match: id, action: roll.next().pick(&actions), turn: turn, at: at, team: roll.below(2), sheet: sheet)
}

fn call(event: &Event, roll: Roll) -> usize {
    event.calls().len().saturating_sub(roll.below(2))
}

fn penalty(event: &Event, roll: Roll) -> usize {
    event.penalties().len().saturating_sub(roll.below(3))
}
