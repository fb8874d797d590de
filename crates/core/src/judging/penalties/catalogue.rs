//! The infractions that judges choose from. The publisher's Penalty Guide is not available, so this is never official.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Sanction::{self, Caution, Disqualification, MatchLoss, Warning};
use crate::engine::{input, limits};
use crate::{EntrantId, Field, Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Infraction {
    /// One of the starting catalogue's codes, which pages translate, or a name of the organiser's own.
    pub name: String,
    /// At levels 1, 2 and 3.
    pub penalties: [Sanction; 3],
}

const STARTING: &[([Sanction; 3], &[&str])] = &[
    ([Caution, Caution, Warning], &["missed-ability", "overlooked-infraction"]),
    (
        [Caution, Warning, Warning],
        &[
            "illegal-game-state",
            "hidden-cards-seen",
            "late",
            "slow-play",
            "poor-shuffle",
            "marked-cards",
            "strategic-notes",
            "team-communication",
            "offensive-name",
            "minor-unsporting-conduct",
            "other",
        ],
    ),
    ([Warning, Warning, MatchLoss], &["extra-cards"]),
    ([Warning, MatchLoss, MatchLoss], &["illegal-deck", "very-late", "wrong-opponent", "intentional-draw"]),
    ([MatchLoss; 3], &["major-unsporting-conduct"]),
    ([Disqualification; 3], &["cheating", "bribery", "improper-result"]),
];

pub fn starting_catalogue() -> Vec<Infraction> {
    let rows = STARTING
        .iter()
        .flat_map(|&(penalties, names)| names.iter().map(move |&name| Infraction { name: name.into(), penalties }));
    rows.collect()
}

pub fn is_starting_code(name: &str) -> bool {
    STARTING.iter().any(|(_, names)| names.contains(&name))
}

pub(crate) fn checked(catalogue: Vec<Infraction>) -> Result<Vec<Infraction>, Refusal> {
    input::within(Field::Infractions, catalogue.len() as u32, 1..=limits::INFRACTIONS)?;
    let mut checked: Vec<Infraction> = Vec::new();
    for Infraction { name, penalties } in catalogue {
        let name = input::text(Field::Infraction, &name)?;
        if checked.iter().any(|earlier| earlier.name == name) || penalties.contains(&Sanction::Ejection) {
            return Err(Refusal::BadInfraction { name });
        }
        checked.push(Infraction { name, penalties });
    }
    Ok(checked)
}

impl Tournament {
    /// The catalogue's penalty at this level, or one step above the entrant's heaviest for the same thing.
    pub fn suggested_penalty(&self, entrant: EntrantId, infraction: &Infraction) -> Sanction {
        let usual = infraction.penalties[usize::from(self.settings().floor.level.clamp(1, 3)) - 1];
        let earlier = self.penalties_of(entrant).filter(|one| one.stands() && one.infraction == infraction.name);
        earlier.map(|one| one.sanction.next()).fold(usual, Sanction::max)
    }
}
