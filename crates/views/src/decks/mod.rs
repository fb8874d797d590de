//! An event's decks and deck policy in words.

pub mod guidance;
pub mod verdict;

use roundcall_core::Tournament;
use roundcall_core::decks::{DeckSlot, Due};

use crate::language::{Language, Text};

/// The player or, in a team, the team and the member.
pub fn owner(language: Language, tournament: &Tournament, slot: DeckSlot) -> String {
    let label = tournament.entrants().label(slot.entrant);
    match tournament.entrants()[slot.entrant].members.iter().find(|member| member.id == slot.member) {
        _ if !tournament.has_teams() => label,
        Some(member) => format!("{label}: {}", member.name),
        None if let Some(seat) = tournament.seat_of(slot) => {
            format!("{label}: {}", language.t("member-number").with("number", seat + 1))
        }
        None => label,
    }
}

/// `missing`, `paper`, `flagged`, `unlocked`, `unknown-cards`, `unclear`, `handed-in` or `accepted`.
pub fn status(tournament: &Tournament, slot: DeckSlot) -> &'static str {
    match tournament.handed_in(slot) {
        None => "missing",
        Some(list) if list.deck.is_none() && list.accepted => "paper",
        Some(list) if list.deck.is_none() => "missing",
        // Rules can change after a list is accepted, but one accepted with a reason was known to break them.
        Some(list) if (!list.accepted || list.reason.is_empty()) && tournament.is_flagged(slot) => "flagged",
        Some(list) if list.accepted => "accepted",
        Some(list) if list.unlocked => "unlocked",
        Some(list) if list.deck.as_deref().is_some_and(|deck| deck.has_unknown_cards()) => "unknown-cards",
        Some(_) if tournament.is_unclear(slot) => "unclear",
        Some(_) => "handed-in",
    }
}

pub fn needs_attention(status: &str) -> bool {
    matches!(status, "missing" | "flagged" | "unlocked" | "unknown-cards" | "unclear")
}

/// What players are told. Floor rules 3.3: all of it must be announced.
pub fn policy(language: Language, tournament: &Tournament) -> Vec<Text> {
    let (policy, t) = (&tournament.settings().decks, |key: &str| language.t(key));
    let rules = tournament.rules().deck.as_ref();
    let listed = |key, items: Vec<String>| (!items.is_empty()).then(|| t(key).with("names", items.join("; ")));
    let mut lines = vec![
        (policy.due != Due::NotAsked).then(|| language.word("about-due", policy.due)),
        (!policy.constructed).then(|| t("about-limited-battle")),
        rules
            .filter(|rules| rules.has_ride_deck_apart(policy))
            .map(|rules| t("about-ride-deck-apart").with("size", rules.size)),
        tournament
            .rules()
            .has_heroes()
            .then(|| t(if policy.extended { "about-heroes-extended" } else { "about-heroes-limited" })),
        (!policy.prefix.is_empty()).then(|| t("about-prefix").with("prefix", &policy.prefix)),
        listed("about-sets", policy.sets.clone()),
        listed(
            "about-releases",
            policy.releases.iter().map(|one| format!("{}, {}", one.set, language.date(one.day))).collect(),
        ),
        listed("about-banned", policy.banned.clone()),
        listed("about-limited", policy.limited.iter().map(|one| format!("{}× {}", one.most, one.card)).collect()),
    ];
    lines.extend(policy.groups.iter().map(|group| listed("about-group", group.clone())));
    lines.into_iter().flatten().collect()
}
