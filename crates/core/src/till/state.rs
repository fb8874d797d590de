//! The state of the till, and what each of its facts does to it.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;

use super::{Amounts, Award};
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, reversed, unchanged};
use crate::entrants::forgetting::typed::{Typed, Visit};
use crate::{EntrantId, Entry, Fact, Refusal, Tournament, facts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Till {
    pub(crate) paid: HashMap<EntrantId, Amounts>,
    /// A refund counts on its own day, and an undo on the day of what it takes back.
    pub(crate) by_day: BTreeMap<Date, Amounts>,
    pub(crate) collected: BTreeMap<EntrantId, Award>,
    /// By place.
    pub(crate) items_given: BTreeMap<u32, EntrantId>,
}

impl Entry {
    /// It then has no bearing on any result, and can be taken back in a closed event too.
    pub(crate) fn is_only_of_the_till(&self) -> bool {
        self.facts.iter().all(|fact| matches!(fact, facts!(till)))
    }
}

fn put<K: Ord, T: Clone>(map: &mut BTreeMap<K, T>, key: K, value: Option<&T>) {
    match value {
        Some(value) => map.insert(key, value.clone()),
        None => map.remove(&key),
    };
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::PaidSet { entrant, change, day } => {
                let taken = tournament.taken_on(*day) + change.moved();
                put(&mut tournament.till.by_day, *day, Some(&taken).filter(|taken| !taken.is_nothing()));
                tournament.till.paid.insert(*entrant, change.after);
            }
            Fact::Collected { entrant, change } => put(&mut tournament.till.collected, *entrant, change.after.as_ref()),
            Fact::ItemGiven { place, change } => put(&mut tournament.till.items_given, *place, change.after.as_ref()),
            facts!(not till) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::PaidSet { entrant, change, .. } => {
                tournament.lists(entrant)
                    && change.before == tournament.paid_by(*entrant)
                    && change.after.could_be_paid()
            }
            Fact::Collected { entrant, change } => {
                tournament.has_entrant(entrant) && change.after.iter().all(|award| award.credit < 1 << 56)
            }
            Fact::ItemGiven { change, .. } => {
                change.before.iter().chain(&change.after).all(|id| tournament.has_entrant(id))
            }
            facts!(not till) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, undoing: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::PaidSet { entrant, change, day } => {
                let is_exchange = |fact: &Fact| matches!(fact, Fact::Configured { before, after } if !before.currency.is_none() && before.currency != after.currency);
                let mut since = tournament.history_after(undoing.version).flat_map(|entry| &entry.facts);
                unchanged(tournament.entrants().is_listed(entrant) && !since.any(is_exchange))?;
                Fact::PaidSet { entrant, change: reversed(change, tournament.paid_by(entrant))?, day }
            }
            Fact::Collected { entrant, change } => {
                Fact::Collected { entrant, change: reversed(change, tournament.till.collected.get(&entrant).cloned())? }
            }
            Fact::ItemGiven { place, change } => {
                Fact::ItemGiven { place, change: reversed(change, tournament.till.items_given.get(&place).copied())? }
            }
            facts!(not till) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, _: &Fact) -> bool {
        false
    }

    fn rests_on(&self, tournament: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::PaidSet { entrant, .. } => {
                matches!(unseen, Fact::PaidSet { entrant: other, .. } if entrant == other)
                    || matches!(unseen, Fact::Configured { before, after } if before.fee != after.fee)
            }
            // Whatever could have changed what the page showed as due.
            Fact::Collected { entrant, .. } => match unseen {
                Fact::Collected { entrant: other, .. } => entrant == other,
                Fact::PaidSet { .. } => tournament.settings().prizes.has_shares(),
                Fact::ResultSet { match_id, .. } => {
                    tournament.is_played_out()
                        || tournament.any_match(*match_id).is_some_and(|one| one.entrants().contains(entrant))
                }
                _ => matches!(
                    unseen,
                    Fact::Configured { .. }
                        | Fact::ItemGiven { .. }
                        | Fact::PenaltySet(_)
                        | Fact::Closed
                        | Fact::Dropped { .. }
                        | facts!(rounds)
                ),
            },
            Fact::ItemGiven { .. } => matches!(unseen, Fact::ItemGiven { .. } | Fact::Configured { .. }),
            facts!(not till) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, _: &Fact) -> Option<Fact> {
        None
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::Collected { entrant: _, change } => {
                let items = change.both().flatten().flat_map(|Award { items, credit: _ }| items);
                items.for_each(|item| erase(Typed::General, item))
            }
            Fact::PaidSet { entrant: _, change: _, day: _ } | Fact::ItemGiven { place: _, change: _ } => {}
            facts!(not till) => {}
        }
    }
}
