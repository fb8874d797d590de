//! Who may not play. Floor rules 1.2.4.
//!
//! Lists hold names, and two people may share one, so a bar never refuses the desk. It holds up an entrant's first
//! pairing until the organiser gives permission or takes them out.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::names;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::{Change, Entrant, Fact, Field, Refusal, Tournament};

/// For officials only.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Eligibility {
    /// The suspended, and winners who are barred from the rest of a series.
    pub barred: Vec<String>,
    /// If there are any, nobody else may play.
    pub invited: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schema(as = Bar)]
pub enum Ineligible {
    Barred,
    NotInvited,
    Official,
    Insider,
}

/// The lists, ready for looking up many entrants.
pub struct EligibilityCheck {
    barred: HashSet<String>,
    invited: HashSet<String>,
    officials: HashSet<String>,
}

/// Without case or accents, and whichever of its words comes first.
pub(crate) fn likeness(name: &str) -> String {
    let folded = names::fold(name);
    let mut words: Vec<&str> = folded.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

impl EligibilityCheck {
    pub fn of(tournament: &Tournament) -> Self {
        let folded = |list: &[String]| list.iter().map(|name| likeness(name)).collect();
        let serving = tournament.officials().iter().filter(|one| one.serves()).map(|one| one.name.as_str());
        Self {
            barred: folded(&tournament.eligibility().barred),
            invited: folded(&tournament.eligibility().invited),
            officials: serving.chain(tournament.creator()).map(likeness).collect(),
        }
    }

    /// By real names alone, since anyone can choose a nickname. A team that the desk entered is invited by its own
    /// name, and any team if each of its people is.
    pub(crate) fn bar_on<'a>(&self, real_name: &str, members: impl Iterator<Item = &'a str>) -> Option<Ineligible> {
        let (name, people) = (likeness(real_name), members.map(likeness).collect::<Vec<_>>());
        let listed = |list: &HashSet<String>| [&name].into_iter().chain(&people).any(|name| list.contains(name));
        let invited = self.invited.is_empty()
            || self.invited.contains(&name)
            || !people.is_empty() && people.iter().all(|name| self.invited.contains(name));
        let serves = listed(&self.officials);
        let bars = [
            (listed(&self.barred), Ineligible::Barred),
            (!invited, Ineligible::NotInvited),
            (serves, Ineligible::Official),
        ];
        bars.into_iter().find_map(|(applies, bar)| applies.then_some(bar))
    }

    /// None once they have permission.
    pub fn bar(&self, entrant: &Entrant) -> Option<Ineligible> {
        let members = entrant.members.iter().map(|member| member.name.as_str());
        let bar = self
            .bar_on(entrant.real_name.as_ref().unwrap_or(&entrant.name), members)
            .or(entrant.admission.insider.then_some(Ineligible::Insider));
        bar.filter(|_| entrant.admission.permission.is_none())
    }
}

impl Tournament {
    /// Those whose first pairing a bar holds up.
    pub fn held_up(&self) -> Vec<&Entrant> {
        let eligibility = EligibilityCheck::of(self);
        self.active().filter(|one| !self.seated_after(one, 0) && eligibility.bar(one).is_some()).collect()
    }

    pub(crate) fn require_all_eligible(&self) -> Result<(), Refusal> {
        let held = self.held_up();
        held.first().map_or(Ok(()), |first| {
            Err(Refusal::NotEligible { name: self.entrants().label(first.id), count: held.len() })
        })
    }
}

pub(crate) fn set(tournament: &Tournament, typed: &Eligibility) -> Decision {
    let list = |names: &[String]| {
        input::room(names.len(), limits::LISTED)?;
        names.iter().map(|name| input::text(Field::Name, name)).collect::<Result<Vec<_>, _>>()
    };
    let after = Eligibility { barred: list(&typed.barred)?, invited: list(&typed.invited)? };
    Ok(Change::of(tournament.eligibility().clone(), after).map(Fact::EligibilitySet).into_iter().collect())
}
