//! The organiser's card pool, release days and restrictions. Floor rules 3.3.

use jiff::civil::Date;

use super::{Deck, DeckCard, DeckRules, Gap, Judgement, Printing, Violation, Zone, key};
use crate::DeckPolicy;

/// A set is named as the table names it, or by the start of its cards' numbers.
fn is_from(printing: &Printing, set: &str) -> bool {
    key(&printing.set) == key(set) || printing.code.to_lowercase().starts_with(&set.to_lowercase())
}

fn release_day(printing: &Printing, policy: &DeckPolicy) -> Option<Date> {
    policy
        .releases
        .iter()
        .find(|release| is_from(printing, &release.set))
        .map(|release| release.day)
        .or(printing.released)
}

pub(super) fn judge(deck: &Deck, rules: &DeckRules, policy: &DeckPolicy, day: Option<Date>, found: &mut Judgement) {
    // No set has the cards of a zone such as DON!!, which are all alike.
    let is_counted = |zone| zone != Zone::Aside && rules.zones.get(zone).is_none_or(|zone| !zone.any_copies);
    let cards: Vec<&DeckCard> = deck.cards.iter().filter(|card| is_counted(card.zone)).collect();
    if rules.has_card_pools() {
        judge_sets(&cards, policy, day, found);
    } else if !(policy.prefix.is_empty() && policy.sets.is_empty() && policy.releases.is_empty()) {
        found.gaps.push(Gap::NoPool);
    }
    judge_restrictions(&cards, rules, policy, found);
}

fn judge_sets(cards: &[&DeckCard], policy: &DeckPolicy, day: Option<Date>, found: &mut Judgement) {
    let mut unplaced: Vec<&DeckCard> = Vec::new();
    // A number alone cannot show that its card is outside a set that goes by name.
    let by_number =
        policy.sets.iter().all(|set| set.contains(|c: char| c.is_ascii_digit() || c == '-') && !set.contains(' '));
    for &card in cards {
        let has_prefix = |printing: &&Printing| policy.prefix.is_empty() || is_from(printing, &policy.prefix);
        let in_sets =
            |printing: &&Printing| policy.sets.is_empty() || policy.sets.iter().any(|set| is_from(printing, set));
        let may_be = |printing: &&Printing| card.code.is_empty() || key(&printing.code) == key(&card.code);
        let printings = || card.printings.iter().filter(may_be);
        let allowed: Vec<&Printing> = printings().filter(has_prefix).filter(in_sets).collect();
        let is_placed =
            |printing: &Printing| card.known && !printing.set.is_empty() || by_number && !printing.code.is_empty();
        // A table may be of another edition, so only a number on the list itself can fail the prefix.
        let certain = !card.code.is_empty() && !printings().any(|printing| has_prefix(&printing))
            || printings().next().is_some() && printings().all(|printing| is_placed(printing) && !in_sets(&printing));
        let earliest = allowed.iter().map(|printing| release_day(printing, policy)).min().flatten();
        if let Some(release) = earliest.filter(|&release| day.is_some_and(|day| release > day)) {
            found.violations.push(Violation::NotReleased { card: card.name.clone(), day: release.to_string() });
        } else if allowed.is_empty() && certain {
            found.violations.push(Violation::OutsidePool { card: card.name.clone() });
        } else if allowed.is_empty() && !(policy.prefix.is_empty() && policy.sets.is_empty()) {
            unplaced.push(card);
        }
    }
    let mut said = Vec::new();
    found.violations.retain(|one| {
        !said.contains(one) && {
            said.push(one.clone());
            true
        }
    });
    found.gaps.extend(unplaced.first().map(|first| Gap::Pool { card: first.name.clone(), count: unplaced.len() }));
}

fn judge_restrictions(cards: &[&DeckCard], rules: &DeckRules, policy: &DeckPolicy, found: &mut Judgement) {
    let sums = rules.summed(cards.iter().copied());
    let held = |named: &String| {
        let name = rules.name_key(named);
        let numbered =
            || cards.iter().find(|card| card.printings.iter().any(|printing| key(&printing.code) == key(named)));
        let of_that_name = || {
            let alike = cards.iter().filter(|card| rules.copies_by_number && rules.name_key(&card.name) == name);
            alike.map(|card| (card.name.clone(), card.count)).reduce(|(name, sum), (_, count)| (name, sum + count))
        };
        let labelled = |&(card, count): &(&DeckCard, u32)| (rules.label(card), count);
        of_that_name().or_else(|| sums.get(&name).or_else(|| sums.get(&rules.identity(numbered()?))).map(labelled))
    };
    if rules.lists.is_some() && cards.iter().any(|card| card.name == card.code) {
        let limited = policy.limited.iter().map(|limited| &limited.card);
        let mut named = policy.banned.iter().chain(limited).chain(policy.groups.iter().flatten());
        let by_name = named.find(|named| named.contains(' ') || !named.ends_with(|c: char| c.is_ascii_digit()));
        found.gaps.extend(by_name.map(|card| Gap::Unnamed { card: card.clone() }));
    }
    found.violations.extend(policy.banned.iter().filter_map(held).map(|(card, _)| Violation::Banned { card }));
    for limited in &policy.limited {
        let over = held(&limited.card).filter(|&(_, count)| count > limited.most.into());
        found.violations.extend(over.map(|(card, count)| Violation::Limited {
            card,
            count,
            most: limited.most.into(),
        }));
    }
    for group in &policy.groups {
        let chosen: std::collections::BTreeSet<String> = group.iter().filter_map(held).map(|(card, _)| card).collect();
        found
            .violations
            .extend((chosen.len() > 1).then(|| Violation::OneOfGroup { cards: Vec::from_iter(chosen).join("; ") }));
    }
}
