//! What a ticket file says of those who are entered already.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::payments::{self, NewPayment};
use crate::engine::command::Decision;
use crate::entrants::codes;
use crate::{Context, Entrant, Tournament, Who};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    pub entrant: Who,
    pub paid: Option<NewPayment>,
    pub player_id: Option<String>,
    pub deck_code: Option<String>,
}

impl Tournament {
    /// Without what they have already. Any earlier payment counts, also one that was refunded.
    fn news_in(&self, entrant: &Entrant, ticket: Ticket) -> Ticket {
        Ticket {
            paid: ticket.paid.filter(|_| !self.till.paid.contains_key(&entrant.id) && self.settings().fee > 0),
            player_id: ticket.player_id.filter(|_| entrant.codes.player_id.is_empty()),
            deck_code: ticket.deck_code.filter(|_| entrant.codes.deck_code.is_empty()),
            ..ticket
        }
    }

    pub fn would_gain_by(&self, ticket: &Ticket) -> bool {
        let news = self.entrants().find(ticket.entrant).map(|entrant| self.news_in(entrant, ticket.clone()));
        news.is_ok_and(|news| news.paid.is_some() || news.player_id.is_some() || news.deck_code.is_some())
    }
}

pub(crate) fn take(tournament: &Tournament, context: &Context, tickets: Vec<Ticket>) -> Decision {
    let (mut facts, mut served) = (Vec::new(), HashSet::new());
    for ticket in tickets {
        let entrant = tournament.entrants().find(ticket.entrant)?;
        let Ticket { entrant: who, paid, player_id, deck_code } = tournament.news_in(entrant, ticket);
        if !served.insert(entrant.id) {
            continue;
        }
        facts.extend(codes::set(tournament, who, player_id.as_deref(), deck_code.as_deref())?);
        if let Some(paid) = paid {
            let owing = (entrant.id, tournament.left_to_pay(entrant.id));
            facts.extend(payments::payment(tournament, context, owing, paid, || {
                tournament.entrants().label(entrant.id)
            })?);
        }
    }
    Ok(facts)
}
