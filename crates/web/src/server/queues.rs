//! Opening the next queue, once one is full.

use std::sync::Arc;

use roundcall_core::rounds::room::free_tables;
use roundcall_core::{Actor, Command, FloorChanges, Summary};
use roundcall_store::{Live, RequestKey};

use super::problem::Problem;
use super::room::{self, MOST_COMPARED, Room};
use super::state::{App, to_the_end};

/// After anything that may have filled it. What fails here is tried again after the next.
pub(crate) async fn open_next(app: &App, live: &Arc<Live>) {
    if live.read().needs_successor()
        && let Err(problem) = to_the_end(open(app.clone(), Arc::clone(live))).await
    {
        tracing::warn!("the next queue was not opened: {problem}");
    }
}

async fn open(app: App, live: Arc<Live>) -> Result<(), Problem> {
    let (event, room) = (live.read_knowing().await?, Room::around(&app, &live).await);
    // Or strangers who sign up could make any number of events.
    if room.0.len() >= MOST_COMPARED {
        return Ok(());
    }
    let (mut choices, commands) = event.next_in_queue();
    let (first, last) = free_tables(room.events().chain([&event]), event.settings().entry.queue as usize);
    choices.floor =
        Some(FloorChanges { first_table: Some(first), last_table: Some(last), ..choices.floor.unwrap_or_default() });
    let key = RequestKey::new(format!("after {}", live.id()).as_bytes(), b"");
    let next = app
        .store
        .create(live.account(), Actor::Program, event.rules_for_a_copy(), choices, commands, Some(key))
        .await?;
    live.execute(Actor::Program, Command::NoteSuccessor(next.id().into()), None).await?;
    Ok(())
}

/// So that no queue leads to an event that has been deleted.
pub(crate) async fn let_go_of(app: &App, account: &str, deleted: (&str, &Summary)) {
    for id in room::ids_beside(app, account, Some(deleted.1)).await.unwrap_or_default() {
        if let Ok(live) = app.store.tournament(&id).await
            && live.read().successor() == Some(deleted.0)
            && let Err(problem) = live.execute(Actor::Program, Command::NoteSuccessor(String::new()), None).await
        {
            tracing::warn!("a queue still leads to a deleted event: {problem}");
        }
    }
}
