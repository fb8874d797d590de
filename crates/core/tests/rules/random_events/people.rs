//! Regulars, one of whom is shown by an initial.

use std::sync::Arc;

use roundcall_core::people::{Details, Item, Person, Shop};
use roundcall_core::{Command, Context, PersonId};
use serde_json::json;

use super::commands::Maker;
use crate::event::Event;

const REGULARS: [&str; 4] = ["Asha", "Cato Dita", "Ola", "Mei Secret"];

fn id(place: usize) -> PersonId {
    format!("u{place}").parse().unwrap()
}

pub(super) fn shop() -> Arc<Shop> {
    let mut shop = Shop::default();
    for (place, name) in REGULARS.into_iter().enumerate() {
        let details = Details { short_name: name.ends_with("Secret"), ..Details::named(name) };
        shop.put(Item::Person(id(place), Person::new(&Context::for_preview(), id(place), details).into()));
    }
    shop.into()
}

pub(super) const COMMANDS: &[(usize, Maker)] = &[
    (2, |_, roll| command!(register, entrants: [json!({"person": id(roll.below(5))})])),
    (2, |event, roll| {
        let (seat, person) =
            (roll.next().pick(&[None, None, Some(1), Some(2)]), roll.pick(&[None, Some(0), Some(1), Some(2)]));
        command!(link_people, links: [json!({"entrant": roll.entrant(event), "seat": seat, "person": person.map(id)})])
    }),
    (1, |_, roll| Command::Join { person: id(roll.below(5)), insider: Some(false) }),
    (1, |_, _| Command::FollowPeople(vec![])),
];

pub(super) fn each_has_one_place_and_no_surname_gets_out(event: &Event) {
    let placed = event.entrants().iter().filter(|one| one.is_active() || one.was_paired());
    let mut people: Vec<_> = placed.flat_map(|one| event.people_of(one)).collect();
    people.sort();
    assert!(people.windows(2).all(|pair| pair[0] != pair[1]), "{people:?}");
    let is_child = |one: &&roundcall_core::Entrant| event.people_of(one).any(|person| person == id(3));
    assert!(event.entrants().iter().filter(is_child).all(|one| !one.name.contains("Secret")));
}
