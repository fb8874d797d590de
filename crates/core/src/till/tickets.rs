//! What a ticket file says of those who are entered already.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::payments::{self, NewPayment};
use crate::engine::command::Decision;
use crate::entrants::codes;
use crate::{CommandKind, Context, Fact, Refusal, Tournament, Who};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    pub entrant: Who,
    pub paid: Option<NewPayment>,
    pub player_id: Option<String>,
    pub deck_code: Option<String>,
}

impl Tournament {
    /// Each once, without what its entrant has already, and without those that are then empty. Someone who was refunded is
    /// not charged again.
    pub fn news_in(&self, tickets: Vec<Ticket>) -> Result<Vec<Ticket>, Refusal> {
        let refunds =
            self.history().filter(|entry| entry.command == Some(CommandKind::Refund) && !self.is_undone(entry.version));
        let whose = |fact: &Fact| if let Fact::PaidSet { entrant, .. } = fact { Some(*entrant) } else { None };
        let refunded: HashSet<_> = refunds.flat_map(|entry| &entry.facts).filter_map(whose).collect();
        let (mut news, mut served) = (Vec::new(), HashSet::new());
        for ticket in tickets {
            let entrant = self.entrants().find(ticket.entrant)?;
            let rest = |paid: NewPayment| {
                let had = u32::try_from(self.paid_by(entrant.id).by(paid.method)).ok()?;
                let amount =
                    paid.amount.unwrap_or(self.settings().fee).saturating_sub(had).min(self.left_to_pay(entrant.id));
                (amount > 0 && !refunded.contains(&entrant.id)).then_some(NewPayment { amount: Some(amount), ..paid })
            };
            let own = Ticket {
                paid: ticket.paid.and_then(rest),
                player_id: ticket.player_id.filter(|_| entrant.codes.player_id.is_empty()),
                deck_code: ticket.deck_code.filter(|_| entrant.codes.deck_code.is_empty()),
                ..ticket
            };
            let is_news = own.paid.is_some() || own.player_id.is_some() || own.deck_code.is_some();
            news.extend((is_news && served.insert(entrant.id)).then_some(own));
        }
        Ok(news)
    }
}

pub(crate) fn take(tournament: &Tournament, context: &Context, tickets: Vec<Ticket>) -> Decision {
    let mut facts = Vec::new();
    for Ticket { entrant: who, paid, player_id, deck_code } in tournament.news_in(tickets)? {
        facts.extend(codes::set(tournament, who, player_id.as_deref(), deck_code.as_deref())?);
        if let Some(paid) = paid {
            let id = tournament.entrants().find(who)?.id;
            facts.extend(payments::payment(tournament, context, (id, tournament.left_to_pay(id)), paid, || {
                tournament.entrants().label(id)
            })?);
        }
    }
    Ok(facts)
}
