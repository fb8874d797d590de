//! The history's sentences about decks. They never name a list's cards.

use roundcall_core::{Fact, facts};

use super::Narrator;
use crate::decks;
use crate::language::Text;

impl Narrator<'_> {
    pub(super) fn about_decks(self, fact: &Fact) -> Option<Text> {
        let t = |key: &'static str| self.language.t(key);
        let owner = |slot| decks::owner(self.language, self.tournament, slot);
        match fact {
            Fact::DeckSet { slot, change } => {
                let after = change.after.as_ref()?;
                let was_locked = after.unlocked && change.before.as_ref().is_some_and(|before| !before.unlocked);
                let key = match (after.accepted, &after.deck) {
                    (true, None) => "did-receive-paper",
                    (true, Some(_)) if after.reason.is_empty() => "did-accept-deck",
                    (true, Some(_)) => "did-accept-flagged",
                    (false, _) if was_locked => "did-unlock-deck",
                    (false, _) => "did-hand-in",
                };
                Some(t(key).with("name", owner(*slot)).with("reason", &after.reason))
            }
            Fact::HeroesChosen { slot, round, change } => Some(
                t("did-choose-heroes")
                    .with("name", owner(*slot))
                    .with("round", round)
                    .with("names", change.after.as_ref()?.join(", ")),
            ),
            Fact::DeckCheckSet(change) => {
                let check = change.after.as_ref()?;
                let key = match check.finding {
                    _ if check.cancelled => "did-cancel-check",
                    Some(_) => "did-finish-check",
                    None if check.at_random => "did-start-random-check",
                    None => "did-start-check",
                };
                self.at(check.match_id, t(key))
            }
            Fact::ProxySet(change) => change.after.as_ref().map(|proxy| {
                let text = t(if proxy.returned { "did-return-proxy" } else { "did-issue-proxy" });
                text.with("name", self.tournament.entrants().label(proxy.entrant)).with("card", &proxy.card)
            }),
            facts!(not decks) => None,
        }
    }
}
