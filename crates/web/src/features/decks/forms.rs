//! The forms that choose heroes and finish a deck check.

use std::collections::BTreeMap;

use roundcall_core::decks::HeroChoice;
use roundcall_core::judging::penalties::{NewPenalty, Sanction};
use roundcall_core::{CheckId, Command, Field, Refusal, Who};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::fields::Ticked;
use crate::ui::forms::{CommandForm, Kind};

/// A whole team's. Each map is by place on the form.
#[derive(Deserialize)]
pub(super) struct Heroes {
    entrant: Who,
    seat: BTreeMap<usize, Who>,
    hero: BTreeMap<usize, Vec<Option<String>>>,
    /// Someone who has no heroes yet may choose later.
    had: Ticked<usize>,
}

impl CommandForm for Heroes {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let choice = |(place, typed): (usize, Vec<Option<String>>)| {
            let heroes: Vec<String> = typed.into_iter().flatten().collect();
            (!heroes.is_empty() || self.had.0.contains(&place))
                .then(|| HeroChoice { seat: self.seat.get(&place).copied(), heroes })
        };
        let mut mates: Vec<_> = self.hero.into_iter().filter_map(choice).collect();
        let HeroChoice { seat, heroes } = mates.pop().ok_or(Refusal::MissingText { field: Field::Heroes })?;
        Ok(Command::ChooseHeroes { entrant: self.entrant, seat, heroes, mates })
    }
}

#[derive(Deserialize)]
pub(super) struct FinishedCheck {
    check: CheckId,
    finding: String,
    extra_minutes: Option<u16>,
    /// An entrant, a space and an infraction.
    offence: String,
    penalty: Option<Sanction>,
}

impl CommandForm for FinishedCheck {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let penalty = match self.offence.split_once(' ') {
            None if self.penalty.is_some() => return Err(Refusal::MissingText { field: Field::Infraction }.into()),
            None => None,
            Some((entrant, infraction)) => Some(NewPenalty {
                entrant: entrant.parse().map_err(Problem::malformed)?,
                match_id: None,
                infraction: infraction.into(),
                penalty: self.penalty,
                note: self.finding.clone(),
                person: String::new(),
            }),
        };
        let seconds = u32::from(self.extra_minutes.unwrap_or_default()) * 60;
        Ok(Command::FinishDeckCheck { check: self.check, seconds, penalty, finding: self.finding })
    }
}
