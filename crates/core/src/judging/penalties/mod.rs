//! Penalties: giving, confirming and rescinding them. Floor rules 1.2.1, 1.3.1.3 and 1.3.1.4.

pub(crate) mod catalogue;
pub(crate) mod effects;
pub(crate) mod rescinding;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::{Actor, Change, EntrantId, Fact, Field, MatchId, MatchResult, PenaltyId, Refusal, Tournament, Who};

pub(crate) use catalogue::checked;
pub use catalogue::{Infraction, is_starting_code, starting_catalogue};
pub(crate) use effects::{apply_to_last, carried_over};
pub use rescinding::Aftermath;
pub(crate) use rescinding::{Rescinding, lift, rescind};

/// From the lightest up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Sanction {
    Caution,
    Warning,
    GameLoss,
    MatchLoss,
    Disqualification,
    /// From the venue. A player is disqualified too.
    Ejection,
}

impl Sanction {
    pub const LADDER: [Self; 5] =
        [Self::Caution, Self::Warning, Self::GameLoss, Self::MatchLoss, Self::Disqualification];

    pub fn name(self) -> &'static str {
        self.into()
    }

    fn next(self) -> Self {
        Self::LADDER.into_iter().find(|&step| step > self).unwrap_or(Self::Disqualification)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Force {
    /// By a judge who cannot impose it alone.
    Proposed,
    Standing,
    Rescinded,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Penalty {
    pub id: PenaltyId,
    /// None for someone ejected who is not playing.
    pub entrant: Option<EntrantId>,
    /// That person, or the member of a team who offended.
    pub person: String,
    pub infraction: String,
    pub sanction: Sanction,
    /// For officials only.
    pub note: String,
    /// The latest published round at the time, or 0.
    pub round: u32,
    pub by: Actor,
    pub force: Force,
    /// Why it was rescinded.
    pub reason: String,
    /// The match that it counts against.
    pub served_at: Option<MatchId>,
    /// Whether it took the entrant out of the event.
    pub(crate) removed: bool,
    /// The result that it replaced, where it was applied to a match already played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) displaced: Option<MatchResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPenalty {
    pub entrant: Who,
    /// Where it happened. A game or match loss is refused if it would take another match.
    #[serde(rename = "match")]
    pub match_id: Option<MatchId>,
    /// Its `name` in the event's catalogue.
    pub infraction: String,
    /// The suggested one if left out.
    pub penalty: Option<Sanction>,
    /// For officials only.
    #[serde(default)]
    pub note: String,
    /// In a team, who offended. The penalty is the whole team's (floor rules 6.2.2).
    #[serde(default)]
    pub person: String,
}

impl Penalty {
    pub fn stands(&self) -> bool {
        self.force == Force::Standing
    }

    pub fn is_proposed(&self) -> bool {
        self.force == Force::Proposed
    }

    pub fn disqualifies(&self) -> bool {
        self.stands() && self.sanction >= Sanction::Disqualification
    }
}

impl Tournament {
    pub fn penalty(&self, id: PenaltyId) -> Option<&Penalty> {
        self.penalties().get(id.index())
    }

    /// Oldest first, whatever their force.
    pub fn penalties_of(&self, entrant: EntrantId) -> impl DoubleEndedIterator<Item = &Penalty> {
        self.penalties().iter().filter(move |one| one.entrant == Some(entrant))
    }
}

fn set(tournament: &Tournament, after: Penalty) -> Vec<Fact> {
    let change = Change::of(tournament.penalty(after.id).cloned(), Some(after));
    change.map(|change| Fact::PenaltySet(Box::new(change))).into_iter().collect()
}

fn give(
    tournament: &Tournament,
    actor: &Actor,
    entrant: Option<EntrantId>,
    sanction: Sanction,
    new: [&str; 3],
) -> Decision {
    input::room(tournament.penalties().len(), limits::PENALTIES)?;
    let [infraction, person, note] = new;
    let imposed = tournament.may_impose(actor, sanction, entrant);
    let penalty = Penalty {
        id: PenaltyId::at(tournament.penalties().len()),
        entrant,
        person: input::optional_text(Field::Name, person)?,
        infraction: infraction.into(),
        sanction,
        note: input::optional_text(Field::Note, note)?,
        round: tournament.published_rounds(),
        by: actor.clone(),
        force: if imposed { Force::Standing } else { Force::Proposed },
        reason: String::new(),
        served_at: None,
        removed: false,
        displaced: None,
    };
    Ok(if imposed { effects::impose(tournament, penalty) } else { set(tournament, penalty) })
}

pub(crate) fn penalize(tournament: &Tournament, actor: &Actor, new: &NewPenalty) -> Decision {
    let entrant = tournament.entrants().find(new.entrant)?.id;
    let infraction = tournament.settings().infractions.iter().find(|known| known.name == new.infraction);
    let infraction = infraction.ok_or_else(|| Refusal::UnknownInfraction { name: input::excerpt(&new.infraction) })?;
    let sanction = new.penalty.unwrap_or_else(|| tournament.suggested_penalty(entrant, infraction));
    let current = tournament.current_match(&tournament.entrants()[entrant]);
    let takes_another = current.is_some_and(|one| one.is_open() && new.match_id.is_some_and(|named| named != one.id));
    if takes_another && matches!(sanction, Sanction::GameLoss | Sanction::MatchLoss) {
        return Err(Refusal::NotTheOpenMatch);
    }
    give(tournament, actor, Some(entrant), sanction, [&infraction.name, &new.person, &new.note])
}

/// Floor rules 1.1.1: anyone can be ejected, spectators and press too.
pub(crate) fn eject(tournament: &Tournament, actor: &Actor, person: &str, note: &str) -> Decision {
    input::text(Field::Name, person).and(input::text(Field::Note, note))?;
    give(tournament, actor, None, Sanction::Ejection, ["other", person, note])
}

pub(crate) fn confirm(tournament: &Tournament, id: PenaltyId) -> Decision {
    let penalty = tournament.penalty(id).ok_or(Refusal::UnknownPenalty)?;
    match penalty.force {
        Force::Proposed => Ok(effects::impose(tournament, Penalty { force: Force::Standing, ..penalty.clone() })),
        Force::Standing => Ok(vec![]),
        Force::Rescinded => Err(Refusal::AlreadyRescinded),
    }
}
