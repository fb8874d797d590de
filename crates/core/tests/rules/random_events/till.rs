//! The commands of the door, prizes and tables, and what holds of money.

use roundcall_core::till::{Amounts, Method};
use roundcall_core::{Command, Fact, Tournament};
use serde_json::json;

use super::commands::Maker;

pub(super) const COMMANDS: &[(usize, Maker)] = &[
    (3, |_, roll| command!(configure, fee: roll.pick(&[500, 500, 500, 300, 0]))),
    (2, |_, roll| {
        let places = json!([{"share": 50, "item": "Playmat"}, {"credit": 301, "item": roll.pick(&["", "Playmat", "Sleeves"])}, {"share": 7}]);
        command!(configure, prizes: json!({"places": places, "win": {"item": "Pack"}, "attendance": {"credit": roll.next().below(2)}}))
    }),
    (
        4,
        |event, roll| command!(pay, entrant: roll.entrant(event), method: roll.next().pick(&Method::ALL), amount: roll.next().next().pick(&[None, Some(200), Some(501)])),
    ),
    (
        3,
        |event, roll| command!(arrive, entrant: roll.entrant(event), method: roll.next().pick(&[None, Some(Method::Cash), Some(Method::Free)])),
    ),
    (
        1,
        |_, roll| command!(register, entrants: [json!({"name": "Walk-in", "player_id": "Private 7", "paid": {"method": roll.pick(&Method::ALL)}})]),
    ),
    (2, |event, roll| command!(refund, entrant: roll.entrant(event))),
    (1, |_, _| command!(dismiss_absent)),
    (
        1,
        |event, roll| command!(take_tickets, tickets: [json!({"entrant": roll.entrant(event), "paid": {"method": "online", "amount": 200}})]),
    ),
    (1, |_, _| Command::NoteSuccessor("next".into())),
    (2, |event, roll| command!(collect_prize, entrant: roll.entrant(event), collected: roll.next().below(3) > 0)),
    (1, |event, roll| command!(give_item, place: roll.next().below(3), entrant: roll.entrant(event))),
    (
        1,
        |event, roll| command!(set_codes, entrant: roll.entrant(event), deck_code: roll.next().pick(&["Private code", ""])),
    ),
    (3, |event, roll| command!(move_match, match: roll.recent_match(event), table: roll.next().below(14))),
    (1, |_, roll| command!(move_to_tables, first_table: roll.below(9), last_table: roll.next().pick(&[0, 3, 12]))),
    (3, |event, roll| {
        let id = roll.recent_match(event);
        let leaving = event.any_match(id).into_iter().flat_map(|one| one.entrants()).skip(roll.next().below(2));
        command!(record_result, match: id, result: "win", drops: leaving.map(|&id| event.entrants()[id].uid).collect::<Vec<_>>())
    }),
];

pub(super) fn check(event: &Tournament) {
    let paid = event.entrants().iter().fold(Amounts::default(), |sum, one| sum + event.paid_by(one.id));
    assert_eq!(Method::PAYING.map(|method| paid.by(method)), Method::PAYING.map(|method| event.taken().by(method)));
    let (all, prizes) = (event.winnings(), &event.settings().prizes);
    for one in event.entrants().iter() {
        assert_eq!(event.winnings_of(one.id).as_ref(), all.of(one.id));
        assert!(all.of(one.id).is_none_or(|won| won.due.is_nothing() || !one.disqualified && one.was_paired()));
    }
    // Each division has the places' fixed credit, and its own part of a share.
    let further = event.divisions().map_or(0, |rules| rules.ages.len() as u64 - 1);
    let for_places: u64 = prizes.places.iter().map(|prize| prize.worth(event.pot()) + further * prize.worth(0)).sum();
    let for_playing = prizes.attendance.worth(event.pot()) * event.entrants().len() as u64;
    assert!(all.winners.iter().map(|one| one.due.credit).sum::<u64>() <= for_places + for_playing);
}

pub(super) fn only_a_payment_or_a_refund_moves_money(before: &Tournament, event: &Tournament, command: &Command) {
    let moved = event.taken().total() - before.taken().total();
    let of = |who| before.entrants().find(who).unwrap();
    let expected = match *command {
        Command::Pay { method: Method::Free, .. } | Command::Arrive { method: None | Some(Method::Free), .. } => 0,
        Command::Pay { entrant, amount, .. } => amount.unwrap_or(before.left_to_pay(of(entrant).id)).into(),
        Command::Arrive { entrant, .. } => before.left_to_pay(of(entrant).id).into(),
        Command::Refund { entrant } => -before.paid_by(of(entrant).id).total(),
        Command::Register { ref entrants } => {
            let paying = entrants.iter().filter(|one| one.paid.is_some_and(|paid| paid.method != Method::Free));
            paying.count() as i64 * i64::from(before.settings().fee)
        }
        Command::TakeTickets { ref tickets } => {
            let id = of(tickets[0].entrant).id;
            (200 - before.paid_by(id).by(Method::Online)).min(before.left_to_pay(id).into())
        }
        Command::Undo { entry } => {
            let moved = |fact: &Fact| if let Fact::PaidSet { change, .. } = fact { change.moved().total() } else { 0 };
            -before.entry(entry).unwrap().facts.iter().map(moved).sum::<i64>()
        }
        _ => 0,
    };
    assert_eq!(moved, expected, "{command:?}");
}
