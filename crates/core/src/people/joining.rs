//! Joining an event and checking in, with a pass.

use serde::Serialize;
use utoipa::ToSchema;

use super::linking::Linker;
use crate::engine::command::Decision;
use crate::entrants::{admission, registration};
use crate::sheets::NewEntrant;
use crate::{Context, EntrantId, EntrantState, Fact, PersonId, Refusal, Tournament};

/// What the holder of a pass can do at an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PassOffer)]
pub enum Offer {
    Join,
    /// Joining needs their word on whether they are an insider. Floor rules 1.2.4.
    DeclareAndJoin,
    CheckIn,
    /// They have a place, or wait for one.
    Entered,
    AskAtTheDesk,
}

impl Tournament {
    fn is_today(&self, context: &Context) -> bool {
        self.settings().date.is_none_or(|date| date == self.day_at(context.now))
    }

    pub fn offer_to(&self, context: &Context, person: PersonId) -> Offer {
        let is_open = self.settings().entry.passes && self.published_rounds() == 0 && !self.is_closed();
        match self.entrant_who_is(person).filter(|one| one.holds_a_place()) {
            Some(own) if is_open && self.is_today(context) && self.state_of(own) == EntrantState::NotCheckedIn => {
                Offer::CheckIn
            }
            Some(_) => Offer::Entered,
            None if !is_open || self.has_teams() || self.has_handed_over() => Offer::AskAtTheDesk,
            None if self.settings().floor.level > 1 => Offer::DeclareAndJoin,
            None => Offer::Join,
        }
    }
}

/// On the day itself, joining checks them in too.
pub(crate) fn join(tournament: &Tournament, context: &Context, holder: PersonId, insider: Option<bool>) -> Decision {
    let (id, person) = tournament.shop().find(holder)?;
    let insider = match (tournament.offer_to(context, id), tournament.entrant_who_is(id)) {
        (Offer::CheckIn, Some(own)) => return admission::check_in(tournament, own.uid.into(), Some(true), None),
        (Offer::CheckIn | Offer::Entered, _) => return Ok(vec![]),
        (Offer::AskAtTheDesk, _) if tournament.has_handed_over() => return Err(Refusal::QueueFull),
        (Offer::AskAtTheDesk, _) => return Err(Refusal::SignUpClosed),
        (Offer::DeclareAndJoin, _) => insider.ok_or(Refusal::DeclarationNeeded)?,
        (Offer::Join, _) => insider.unwrap_or(false),
    };
    let entrants = registration::registrations(tournament, context, vec![NewEntrant::named(&person.details.name)])?;
    let own: EntrantId = entrants[0].id;
    let mut linker = Linker::after(tournament, vec![Fact::Registered { entrants }]);
    linker.set((own, None), Some(holder));
    let entrant = linker.state.entrants()[own].clone();
    // The desk may have typed them in, as only a name or as a newcomer.
    let is_unknown =
        |other: &crate::Entrant| tournament.people_of(other).all(|id| tournament.shop().person(id).is_none());
    let in_doubt = linker.state.namesakes_of(&entrant).any(is_unknown);
    linker.add(admission::changed(&entrant, |admission| {
        (admission.insider, admission.in_doubt) = (insider, in_doubt);
        admission.waiting = insider || in_doubt || tournament.is_full();
        admission.checked_in = tournament.settings().entry.check_in && tournament.is_today(context);
    }));
    Ok(linker.facts)
}
