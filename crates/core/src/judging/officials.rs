//! An event's officials. Floor rules 1.3.1.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::entrants::forgetting::typed::is_alias;
use crate::{Actor, Change, Context, Duty, Fact, Field, OfficialId, PersonId, Refusal, Tournament, Uid};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Organiser,
    Staff,
    Judge,
    HeadJudge,
    /// Hears appeals in the head judge's place.
    AppealsJudge,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Organiser, Self::Staff, Self::Judge, Self::HeadJudge, Self::AppealsJudge];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Official {
    pub id: OfficialId,
    /// Their invitation comes from it.
    pub(crate) uid: Uid,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) person: Option<PersonId>,
    /// Empty once revoked. They stay listed, since the history speaks of them.
    pub roles: BTreeSet<Role>,
    /// The one that a head judge heads, counted from 0.
    pub block: u8,
    /// How often their invitation has been replaced.
    pub(crate) generation: u32,
    /// The account of the employee who made it. It works only while they are on the staff.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invited_by: Option<String>,
}

impl Official {
    pub fn serves(&self) -> bool {
        !self.roles.is_empty()
    }

    /// None once they have been forgotten.
    pub fn person(&self) -> Option<PersonId> {
        self.person.filter(|_| !is_alias(&self.name))
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    fn heads(&self, block: u8) -> bool {
        self.has(Role::HeadJudge) && self.block == block
    }
}

impl Tournament {
    pub fn official(&self, id: OfficialId) -> Option<&Official> {
        self.officials().get(id.index())
    }

    /// Whoever created the event, if they had given a name. They hold every role.
    pub fn creator(&self) -> Option<&str> {
        if let Actor::Organiser { name } = &self.entry(1)?.actor {
            Some(name.as_str()).filter(|name| !name.is_empty())
        } else {
            None
        }
    }

    /// The account of the employee who is acting, or who invited the official who is.
    pub fn employee_behind<'a>(&'a self, actor: &'a Actor) -> Option<&'a str> {
        match actor {
            Actor::Employee { id, .. } => Some(id),
            Actor::Official { official } => self.official(*official)?.invited_by.as_deref(),
            _ => None,
        }
    }

    /// An employee sees only those that they made, since any other would outlast their job.
    pub fn may_see_invitation(&self, actor: &Actor, official: &Official) -> bool {
        self.holds(actor, Duty::Organise)
            && self.employee_behind(actor).is_none_or(|id| official.invited_by.as_deref() == Some(id))
    }

    pub(crate) fn require_sole_head(&self, official: &Official) -> Result<(), Refusal> {
        let other = self.officials().iter().find(|other| other.id != official.id && other.heads(official.block));
        other
            .filter(|_| official.heads(official.block))
            .map_or(Ok(()), |head| Err(Refusal::HeadJudgeExists { name: head.name.clone() }))
    }

    /// When the blocks merge, the first block's head judge is the only one, and the others go on as judges.
    pub fn roles_of<'a>(&'a self, official: &'a Official) -> impl Iterator<Item = Role> {
        let merged = official.block >= if self.has_blocks() { self.blocks() } else { 1 };
        official.roles.iter().map(move |&role| if role == Role::HeadJudge && merged { Role::Judge } else { role })
    }
}

fn serving(tournament: &Tournament, id: OfficialId) -> Result<&Official, Refusal> {
    tournament.official(id).filter(|official| official.serves()).ok_or(Refusal::UnknownOfficial)
}

/// `block` counts from 1.
fn with_roles(tournament: &Tournament, base: Official, roles: BTreeSet<Role>, block: Option<u8>) -> Decision {
    if roles.is_empty() {
        return Err(Refusal::NoRole);
    }
    let block = input::within(Field::Block, block.unwrap_or(1).into(), 1..=tournament.settings().blocks.into())?;
    let block = if roles.contains(&Role::HeadJudge) { block as u8 - 1 } else { 0 };
    let after = Official { roles, block, ..base };
    tournament.require_sole_head(&after)?;
    Ok(set(tournament, after))
}

fn set(tournament: &Tournament, after: Official) -> Vec<Fact> {
    Change::of(tournament.official(after.id).cloned(), Some(after)).map(Fact::OfficialSet).into_iter().collect()
}

pub(crate) fn appoint(
    tournament: &Tournament,
    context: &Context,
    (name, person): (&str, Option<PersonId>),
    roles: BTreeSet<Role>,
    block: Option<u8>,
) -> Decision {
    input::room(tournament.officials().len(), limits::OFFICIALS)?;
    let (shop, is_typed) =
        (tournament.shop(), tournament.outside.as_ref().is_some_and(|outside| outside.names_are_people));
    let meant = if let (&[only], true) = (shop.called(name), is_typed) { Some(only) } else { None };
    let (person, known) = person.or(meant).map(|id| shop.find(id)).transpose()?.unzip();
    let name = known.filter(|_| name.is_empty()).map_or(name, |known| &known.details.name);
    let (id, name) = (OfficialId::at(tournament.officials().len()), input::text(Field::Name, name)?);
    with_roles(
        tournament,
        Official {
            id,
            uid: Uid::fresh(context, id.index()),
            name,
            person,
            roles: BTreeSet::new(),
            block: 0,
            generation: 0,
            invited_by: tournament.employee_behind(&context.actor).map(Into::into),
        },
        roles,
        block,
    )
}

pub(crate) fn set_roles(tournament: &Tournament, id: OfficialId, roles: BTreeSet<Role>, block: Option<u8>) -> Decision {
    with_roles(tournament, serving(tournament, id)?.clone(), roles, block)
}

/// Floor rules 1.3.1.4: the head judge hands appeals to a judge, and can take them back.
pub(crate) fn delegate(tournament: &Tournament, id: OfficialId, appeals: bool) -> Decision {
    let mut after = serving(tournament, id)?.clone();
    if appeals {
        after.roles.insert(Role::AppealsJudge);
    } else if after.roles.remove(&Role::AppealsJudge) && !after.serves() {
        after.roles.insert(Role::Judge);
    }
    Ok(set(tournament, after))
}

pub(crate) fn revoke(tournament: &Tournament, id: OfficialId) -> Decision {
    let before = tournament.official(id).ok_or(Refusal::UnknownOfficial)?;
    Ok(set(tournament, Official { roles: BTreeSet::new(), ..before.clone() }))
}

pub(crate) fn replace_invitation(tournament: &Tournament, actor: &Actor, id: OfficialId) -> Decision {
    let before = serving(tournament, id)?;
    Ok(set(
        tournament,
        Official {
            generation: before.generation + 1,
            invited_by: tournament.employee_behind(actor).map(Into::into),
            ..before.clone()
        },
    ))
}
