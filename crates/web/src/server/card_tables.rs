//! Reading lists and heroes against the server's card tables.

use std::sync::Arc;

use roundcall_core::decks::{CardTable, HandIn, Kind, List, Reading};
use roundcall_core::engine::input;
use roundcall_core::{Actor, Command, Duty, Refusal};
use roundcall_store::{Live, StoreError};

use super::problem::Problem;
use super::state::{App, blocking};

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
        super::auth::require(&tournament, actor, Duty::Desk)?;
        let open =
            tournament.deck_slots().filter(|&slot| tournament.handed_in(slot).is_some_and(|list| !list.accepted));
        (tournament.version(), open.filter_map(|slot| Some((slot, tournament.deck(slot)?.as_list()))).collect())
    };
    for (slot, list) in lists {
        let deck = read(app, live, || Ok(list)).await?.deck;
        let command = Command::HandInDeck(HandIn { read_again: true, ..live.read().handing_in(slot, deck) });
        match live
            .execute_as(actor.clone(), command, roundcall_store::Sent { seen: Some(seen), ..Default::default() })
            .await
        {
            Ok(_) | Err(StoreError::Refused(Refusal::Outdated | Refusal::DeckLocked)) => {}
            Err(other) => return Err(other.into()),
        }
    }
    Ok(())
}
