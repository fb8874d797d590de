//! Reading the forms that enter someone, or change a team.

use roundcall_core::Command;
use roundcall_core::engine::limits;
use roundcall_core::sheets::{Member, NewEntrant};

use crate::server::problem::Problem;
use crate::ui::fields::Fields;
use crate::ui::forms::Kind;

pub(super) fn add_one(fields: &Fields, kind: Kind) -> Result<Command, Problem> {
    let (name, nation) = (fields.text("name"), fields.choice("nation")?);
    let typed = if kind.teams { roundcall_files::read_pasted_teams(name)? } else { vec![(1, NewEntrant::named(name))] };
    let entrants = typed.into_iter().map(|(_, entrant)| NewEntrant { nation: nation.clone(), ..entrant });
    Ok(Command::Register { entrants: entrants.collect() })
}

pub(super) fn set_members(fields: &Fields, _: Kind) -> Result<Command, Problem> {
    let names = (0..limits::MEMBERS).map(|seat| fields.text(&format!("member-{seat}")));
    let members = names.filter(|name| !name.is_empty()).map(Member::named).collect();
    Ok(Command::SetMembers { entrant: fields.entrant()?, members })
}
