//! Which cards are copies of one another, and how many of them a deck may have.

use std::collections::BTreeMap;

use super::{Deck, DeckCard, DeckRules, Gap, Judgement, Violation, key};

/// `key` drops these, and yet two cards' names may differ by nothing else.
const TELLING: [&str; 6] = ["♀", "♂", "◇", "☆", "★", "-EX"];

impl DeckRules {
    /// A name as it is compared. Deck builders write a card of two faces with both names, or with the first.
    pub(super) fn name_key(&self, name: &str) -> String {
        if self.lists.is_none() {
            return key(name);
        }
        let front = name.split('/').next().unwrap_or(name);
        TELLING.into_iter().filter(|mark| front.contains(mark)).fold(key(front), |name, mark| name + mark)
    }

    /// The same for all copies of a card.
    pub(super) fn identity(&self, card: &DeckCard) -> String {
        if self.copies_by_number && !card.code.is_empty() { key(&card.code) } else { self.name_key(&card.name) }
    }

    /// Where cards of one name may differ, with its number.
    pub(super) fn label(&self, card: &DeckCard) -> String {
        if self.copies_by_number { card.numbered() } else { card.name.clone() }
    }

    /// Each different card once, with its copies over all zones and printings.
    pub(super) fn summed<'a>(
        &self,
        cards: impl Iterator<Item = &'a DeckCard>,
    ) -> BTreeMap<String, (&'a DeckCard, u32)> {
        let mut sums = BTreeMap::new();
        cards.for_each(|card| sums.entry(self.identity(card)).or_insert((card, 0)).1 += card.count);
        sums
    }

    /// The most copies of each card that has a limit of its own, by its identity.
    fn exceptions(&self) -> BTreeMap<String, u32> {
        let free = self.unlimited.iter().map(|card| (card, u32::MAX));
        let own = self.limits.iter().map(|limit| (&limit.card, limit.most.into()));
        free.chain(own).map(|(card, most)| (self.name_key(card), most)).collect()
    }
}

pub(super) fn judge(deck: &Deck, rules: &DeckRules, found: &mut Judgement) {
    let (unnumbered, counted): (Vec<&DeckCard>, _) = deck
        .cards
        .iter()
        .filter(|card| rules.limits_copies_in(card.zone))
        .partition(|card| rules.copies_by_number && card.code.is_empty());
    let exceptions = rules.exceptions();
    for (identity, (card, count)) in rules.summed(counted.into_iter()) {
        let most = exceptions.get(&identity).copied().unwrap_or(rules.copies.into());
        let most = most.min(card.traits.limit.unwrap_or(u32::MAX));
        found.violations.extend((count > most).then(|| Violation::Copies { card: rules.label(card), count, most }));
    }
    found
        .gaps
        .extend(unnumbered.first().map(|first| Gap::Unnumbered { card: first.name.clone(), count: unnumbered.len() }));
}
