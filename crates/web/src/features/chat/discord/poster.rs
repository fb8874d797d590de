//! Sends what waits, in the background and a message at a time.

use std::sync::{Arc, Weak};
use std::time::Duration;

use roundcall_store::StoreError;
use roundcall_store::discord::{Delivery, Tried, Webhook};
use roundcall_views::language::Language;

use super::address::{Address, Posting};
use super::pending::Pending;
use super::request::{self, Answer};
use crate::server::state::{App, Shared};

const LOOKS_A_DELAY: u32 = 5;
/// The wait after a failure doubles up to so many delays.
const LONGEST_BACK_OFF: u32 = 12;

pub(super) fn language_of(webhook: &Webhook) -> Language {
    Language::coded(&webhook.choices.language).unwrap_or(Language::ENGLISH)
}

/// Within the webhook's turn, which the caller then ends.
pub(super) async fn deliver(posting: &Posting, webhook: &Webhook, message: &str) -> Tried {
    // The server may have been started with other origins than when the address was taken.
    let Answer { outcome, pause, is_global } = match Address::read(&webhook.choices.address) {
        Some(address) if address.is_allowed_by(posting) => request::send(&address, message).await,
        _ => Delivery::NotAllowed.into(),
    };
    let delays = match outcome {
        Delivery::Sent | Delivery::RateLimited | Delivery::Rejected | Delivery::Gone => 0,
        Delivery::Unreachable | Delivery::Unanswered | Delivery::NotAllowed => {
            2u32.saturating_pow(webhook.failures).min(LONGEST_BACK_OFF)
        }
    };
    Tried { outcome, pause, is_global, back_off: posting.delay * delays, test: None }
}

/// None if there was nothing to send yet.
async fn send_next(
    app: &App,
    posting: &Posting,
    account: &str,
    webhook: &Webhook,
) -> Result<Option<Tried>, StoreError> {
    // An event that has yet to hear of a short name or a forgetting still has the full name.
    let behind = app.store.shop(account).await?.events_behind();
    let (discord, (pending, over)) = (app.store.database().discord(), Pending::all(app, account).await?);
    for post in &over {
        discord.dismiss(post).await?;
    }
    let is_ready = |one: &Pending| {
        one.post.age.unsigned_abs() >= posting.delay
            && one.event.version() >= one.post.version
            && !behind.contains(&one.post.tournament)
    };
    let Some(next) = pending.into_iter().find(is_ready) else { return Ok(None) };
    let (message, progress) = next.next_message(app, language_of(webhook));
    if !discord.claim(&next.post, &progress).await? || message.is_empty() {
        return Ok(None);
    }
    let tried = deliver(posting, webhook, &message).await;
    if tried.outcome.is_to_be_repeated() {
        discord.release(&next.post, &progress).await?;
    }
    Ok(Some(tried))
}

async fn take_turn(app: App, posting: Arc<Posting>, account: String) -> Result<(), StoreError> {
    let discord = app.store.database().discord();
    let Some(webhook) = discord.webhook(&account).await? else { return Ok(()) };
    let address = &webhook.choices.address;
    if !discord.take_turn(&account, address).await? {
        return Ok(());
    }
    match send_next(&app, &posting, &account, &webhook).await {
        Ok(Some(tried)) => discord.end_turn(&account, address, &tried).await,
        Ok(None) | Err(_) => discord.give_up_turn(&account, address).await,
    }
}

/// For as long as the server is there. It asks the database, and so also finds what another server or an earlier run left.
pub(crate) async fn keep_posting(server: Weak<Shared>, posting: Arc<Posting>) {
    loop {
        tokio::time::sleep((posting.delay / LOOKS_A_DELAY).max(Duration::from_millis(1))).await;
        let Some(app) = server.upgrade().map(App) else { return };
        // Trouble with the database is told elsewhere, and all this is tried again.
        for account in app.store.database().discord().ready(posting.delay).await.unwrap_or_default() {
            tokio::spawn(take_turn(app.clone(), Arc::clone(&posting), account));
        }
    }
}
