//! What a command from a page or the API must pass before core sees it.

use std::sync::Arc;

use roundcall_core::race::RaceAction;
use roundcall_core::{Actor, Command, Refusal, Tournament};
use roundcall_files::Lined;
use roundcall_store::{Live, Receipt, RequestKey, Sent, StoreError};

use super::problem::Problem;
use super::state::{App, blocking};

pub(crate) async fn vet(app: &App, live: &Arc<Live>, actor: &Actor, command: &Command) -> Result<(), Problem> {
    let rate = match command {
        Command::CallJudge { .. } => &app.rate_limits.calls,
        Command::Race(_) => &app.rate_limits.taps,
        Command::HandInDeck(_) => &app.rate_limits.lists,
        _ => &app.rate_limits.commands,
    };
    rate.take_from(live, actor)?;
    if let Command::Race(request) = command
        && request.action != RaceAction::Confirm
        && live.read().is_at_table(actor, request.match_id)
    {
        app.presence.note(live.id(), request.match_id, actor, true);
    }
    super::card_tables::vet(app, live, command).await
}

/// From the pages, where a bare name is a person.
pub(crate) fn typed(key: Option<RequestKey>) -> Sent {
    Sent { key, seen: None, names_are_people: true }
}

/// Someone who is forgotten in their only event goes from the list of people too, before the answer.
pub(crate) async fn run(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    command: Command,
    sent: Sent,
) -> Result<Receipt, StoreError> {
    let erases = matches!(command, Command::Forget { .. } | Command::ForgetName { .. });
    let receipt = live.execute_as(actor, command, sent).await?;
    if erases {
        app.store.settle(live.account()).await;
    }
    Ok(receipt)
}

/// Registers a list. A refusal that is about one of them names their line.
pub(crate) async fn register(live: &Arc<Live>, actor: Actor, list: Lined, sent: Sent) -> Result<Receipt, Problem> {
    match live.execute_as(actor, registration(&list), sent).await {
        Err(StoreError::Refused(refusal)) => {
            let live = Arc::clone(live);
            blocking(move || Err(refused_at_line(&live.read(), list, refusal))).await
        }
        answer => Ok(answer?),
    }
}

pub(crate) fn registration(list: &Lined) -> Command {
    Command::Register { entrants: list.iter().map(|(_, entrant)| entrant.clone()).collect() }
}

pub(crate) fn refused_at_line(tournament: &Tournament, list: Lined, refusal: Refusal) -> Problem {
    let (lines, entrants): (Vec<_>, Vec<_>) = list.into_iter().unzip();
    let line = tournament.first_refused(entrants).filter(|(_, first)| *first == refusal).map(|(place, _)| lines[place]);
    Problem::from(refusal).at_line(line)
}
