//! The commands of deck lists, heroes, deck checks and proxies.

use serde_json::json;

use super::commands::{Maker, Roll};
use crate::decks::{hand_in, race, vanguard};
use crate::event::Event;

pub(super) const COMMANDS: &[(usize, Maker)] = &[
    (2, |_, roll| {
        let (due, banned) = (roll.pick(&["not-asked", "before", "after"]), &HEROES[..roll.next().below(2)]);
        command!(configure, decks: json!({ "due": due, "banned": banned }))
    }),
    (8, |event, roll| {
        let deck = match event.is_race() {
            true => race(roll.next().pick(HEROES), &[], true),
            false => vanguard(&["3 Cinder Page"][..roll.next().below(2)], true),
        };
        hand_in(owner(event, roll), seat(event, roll), deck)
    }),
    (1, |event, roll| command!(receive_paper_deck, entrant: owner(event, roll), seat: seat(event, roll))),
    (
        3,
        |event, roll| command!(accept_deck, entrant: owner(event, roll), seat: seat(event, roll), reason: roll.next().pick(&["", "Private consent"])),
    ),
    (1, |_, _| command!(accept_legal_decks)),
    (
        2,
        |event, roll| command!(unlock_deck, entrant: owner(event, roll), seat: seat(event, roll), reason: "Private grounds"),
    ),
    (1, |_, roll| command!(publish_decks, published: roll.coin())),
    (
        8,
        |event, roll| command!(choose_heroes, entrant: owner(event, roll), seat: seat(event, roll), heroes: [roll.next().pick(HEROES)]),
    ),
    (4, |_, roll| command!(start_deck_check, table: roll.pick(&[None, None, Some(1), Some(9)]))),
    (4, |event, roll| {
        let sanction = roll.next().pick(&["warning", "match-loss", "disqualification"]);
        let penalty = roll
            .coin()
            .then(|| json!({ "entrant": roll.next().entrant(event), "infraction": "other", "penalty": sanction }));
        command!(finish_deck_check, check: event.deck_checks().len(), seconds: roll.below(3) * 60, penalty: penalty)
    }),
    (1, |event, roll| command!(issue_proxy, entrant: roll.entrant(event), card: "Ember Egg")),
    (1, |_, roll| command!(return_proxy, proxy: roll.below(3))),
];

const HEROES: &[&str] = &["Ysolde", "Brannoc", "Tamsin"];

/// Mostly the first, so that commands meet on one list.
fn owner(event: &Event, roll: Roll) -> u32 {
    roll.pick(&[1, 1, 1, roll.next().entrant(event)])
}

fn seat(event: &Event, roll: Roll) -> Option<u32> {
    event.has_teams().then(|| roll.next().next().pick(&[1, 1, 2, 2, 5]))
}
