//! Reading a list for an event, and its decks and deck policy in words.

use std::sync::Arc;

use roundcall_core::decks::{CardTable, DeckSlot, Due, HandIn, Kind, List, Reading};
use roundcall_core::engine::input;
use roundcall_core::{Actor, Command, Duty, Refusal, Tournament};
use roundcall_store::{Live, StoreError};

use crate::app::{App, blocking};
use crate::i18n::{Language, Text};
use crate::problem::Problem;

/// The server's table for the event's game, if it has one.
pub(crate) async fn table_for(app: &App, live: &Live) -> Result<Option<Arc<CardTable>>, Problem> {
    let game = live.read().rules().deck.as_ref().and_then(|rules| rules.cards);
    Ok(if let Some(game) = game { app.store.cards().table(game).await? } else { None })
}

pub(crate) async fn read(
    app: &App,
    live: &Live,
    list: impl FnOnce() -> Result<List, Problem> + Send + 'static,
) -> Result<Reading, Problem> {
    let table = table_for(app, live).await?;
    blocking(move || Ok(list()?.read_against(table.as_deref()))).await
}

/// No list is taken with a line left out.
pub(crate) fn require_readable(reading: &Reading) -> Result<(), Problem> {
    let Some((_, text)) = reading.unreadable.first() else { return Ok(()) };
    let lines: Vec<usize> = reading.unreadable.iter().map(|&(line, _)| line).collect();
    Err(Problem::invalid("unreadable-lines").with("lines", lines).with("value", input::excerpt(text)))
}

/// The player or, in a team, the team and the member.
pub(crate) fn owner(language: Language, tournament: &Tournament, slot: DeckSlot) -> String {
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

/// `missing`, `paper`, `flagged`, `unlocked`, `unknown-cards`, `handed-in` or `accepted`.
pub(crate) fn status(tournament: &Tournament, slot: DeckSlot) -> &'static str {
    match tournament.handed_in(slot) {
        None => "missing",
        Some(list) if list.deck.is_none() && list.accepted => "paper",
        Some(list) if list.deck.is_none() => "missing",
        // Rules can change after a list is accepted, but one accepted with a reason was known to break them.
        Some(list) if (!list.accepted || list.reason.is_empty()) && tournament.is_flagged(slot) => "flagged",
        Some(list) if list.accepted => "accepted",
        Some(list) if list.unlocked => "unlocked",
        Some(list) if list.deck.as_deref().is_some_and(|deck| deck.has_unknown_cards()) => "unknown-cards",
        Some(_) => "handed-in",
    }
}

pub(crate) fn needs_attention(status: &str) -> bool {
    matches!(status, "missing" | "flagged" | "unlocked" | "unknown-cards")
}

/// Core has no card table, so a chosen hero's name is checked here, where there is one.
pub(crate) async fn vet(app: &App, live: &Live, command: &Command) -> Result<(), Problem> {
    let Command::ChooseHeroes { heroes, mates, .. } = command else { return Ok(()) };
    let heroes = heroes.iter().chain(mates.iter().flat_map(|mate| &mate.heroes));
    let Some(table) = table_for(app, live).await? else { return Ok(()) };
    let is_hero = |title: &str| table.titled(title).any(|card| card.traits.kind == Some(Kind::Hero));
    let Some(card) = heroes.take(32).map(|hero| input::excerpt(hero)).find(|hero| !is_hero(hero)) else {
        return Ok(());
    };
    Err(match table.nearest(&card).filter(|near| is_hero(near)) {
        Some(near) => Problem::invalid("misspelt-hero").with("suggestion", near).with("card", card),
        None => Problem::invalid("unknown-hero").with("card", card),
    })
}

/// Reads every list that is not locked against the table as it is now. One that changes meanwhile is left as it is.
pub(crate) async fn read_again(app: &App, live: &Arc<Live>, actor: &Actor) -> Result<(), Problem> {
    let (seen, lists): (u64, Vec<_>) = {
        let tournament = live.read();
        crate::auth::require(&tournament, actor, Duty::Desk)?;
        let open =
            tournament.deck_slots().filter(|&slot| tournament.handed_in(slot).is_some_and(|list| !list.accepted));
        (tournament.version(), open.filter_map(|slot| Some((slot, tournament.deck(slot)?.as_list()))).collect())
    };
    for (slot, list) in lists {
        let deck = read(app, live, || Ok(list)).await?.deck;
        let command = Command::HandInDeck(HandIn { read_again: true, ..live.read().handing_in(slot, deck) });
        match live.execute_as_seen(actor.clone(), command, None, Some(seen)).await {
            Ok(_) | Err(StoreError::Refused(Refusal::Outdated | Refusal::DeckLocked)) => {}
            Err(other) => return Err(other.into()),
        }
    }
    Ok(())
}

/// What players are told. Floor rules 3.3: all of it must be announced.
pub(crate) fn policy(language: Language, tournament: &Tournament) -> Vec<Text> {
    let (policy, t) = (&tournament.settings().decks, |key: &str| language.t(key));
    let listed = |key, items: Vec<String>| (!items.is_empty()).then(|| t(key).with("names", items.join("; ")));
    let mut lines = vec![
        (policy.due != Due::NotAsked).then(|| language.word("about-due", policy.due)),
        (!policy.constructed).then(|| t("about-limited-battle")),
        policy.ride_deck_apart.then(|| t("about-ride-deck-apart")),
        tournament.is_race().then(|| t(if policy.extended { "about-heroes-extended" } else { "about-heroes-limited" })),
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
