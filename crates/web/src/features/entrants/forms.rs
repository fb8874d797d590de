//! The forms that enter someone, or change a team.

use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::{Command, Who};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::forms::{CommandForm, Kind};

#[derive(Deserialize)]
pub(super) struct AddOne {
    name: String,
    nation: Option<String>,
}

impl CommandForm for AddOne {
    fn command(self, kind: Kind) -> Result<Command, Problem> {
        let Self { name, nation } = self;
        let typed = if kind.teams { roundcall_files::read_team(&name)? } else { NewEntrant::named(name) };
        Ok(Command::Register { entrants: vec![NewEntrant { nation, ..typed }] })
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
