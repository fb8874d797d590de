//! The forms that enter someone, or change a team.

use std::collections::BTreeMap;

use roundcall_core::entrants::names;
use roundcall_core::people::PersonLink;
use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::till::{Method, NewPayment};
use roundcall_core::{Command, PersonId, Who};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::forms::{CommandForm, Kind};

#[derive(Deserialize)]
pub(super) struct AddOne {
    name: String,
    nation: Option<String>,
    born: Option<u32>,
    /// The regular who was picked, or `new`.
    person: String,
    /// At the door: they are here, and pay the fee by any method that is given.
    at_door: bool,
    method: Option<Method>,
}

impl CommandForm for AddOne {
    fn command(self, kind: Kind) -> Result<Command, Problem> {
        let Self { name, nation, born, person, at_door, method } = self;
        let typed = if kind.teams { roundcall_files::read_team(&name)? } else { NewEntrant::named(name) };
        Ok(Command::Register {
            entrants: vec![NewEntrant {
                nation,
                born,
                person: person.parse().ok(),
                checked_in: at_door || kind.is_on,
                paid: method.map(|method| NewPayment { method, amount: None }),
                ..typed
            }],
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Regulars {
    /// Each that is ticked, as the API would take it.
    take: BTreeMap<PersonId, String>,
}

impl CommandForm for Regulars {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let entrants = self.take.values().map(|one| serde_json::from_str(one).map_err(Problem::malformed));
        let mut entrants: Vec<NewEntrant> = entrants.collect::<Result<_, _>>()?;
        entrants.sort_by_cached_key(|one| names::fold(&one.name));
        Ok(Command::Register { entrants })
    }
}

#[derive(Deserialize)]
pub(super) struct Link {
    entrant: Who,
    seat: Option<Who>,
    person: Option<PersonId>,
}

impl CommandForm for Link {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let Self { entrant, seat, person } = self;
        Ok(Command::LinkPeople { links: vec![PersonLink { entrant, seat, person }] })
    }
}

#[derive(Deserialize)]
pub(super) struct Members {
    entrant: Who,
    member: Vec<Option<String>>,
}

impl CommandForm for Members {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let members = self.member.into_iter().flatten().map(Member::named).collect();
        Ok(Command::SetMembers { entrant: self.entrant, members })
    }
}
