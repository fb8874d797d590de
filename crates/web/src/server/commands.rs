//! What a command from a page or the API must pass before core sees it.

use std::sync::Arc;

use roundcall_core::race::RaceAction;
use roundcall_core::till::Ticket;
use roundcall_core::{Actor, Command, Context, Duty, Refusal, Tournament};
use roundcall_files::Lined;
use roundcall_store::{Live, Receipt, RequestKey, Sent, StoreError};
use roundcall_views::history::Narrator;
use roundcall_views::language::Language;
use roundcall_views::matches;

use super::problem::Problem;
use super::queues;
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
    queues::open_next(app, live).await;
    Ok(receipt)
}

/// It stops at the first that fails. Sent again with its key, it goes on from there.
pub(crate) async fn run_in_each(
    app: &App,
    ids: &[String],
    actor: &Actor,
    command: &Command,
    key: Option<RequestKey>,
) -> Result<(), Problem> {
    for id in ids {
        app.store.tournament(id).await?.execute(actor.clone(), command.clone(), key.clone()).await?;
    }
    Ok(())
}

/// Registers a list. A refusal that is about one of them names their line.
pub(crate) async fn register(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    list: Lined,
    sent: Sent,
) -> Result<Receipt, Problem> {
    match run(app, live, actor, registration(&list), sent).await {
        Err(StoreError::Refused(refusal)) => {
            let live = Arc::clone(live);
            blocking(move || Err(refused_at_line(&live.read(), list, refusal))).await
        }
        answer => Ok(answer?),
    }
}

/// The same, and then the tickets of those who were entered already. Sent again, it does what is left.
pub(crate) async fn register_with(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    (list, tickets): (Lined, Vec<Ticket>),
    sent: Sent,
) -> Result<Receipt, Problem> {
    if tickets.is_empty() {
        return register(app, live, actor, list, sent).await;
    }
    let taking = Command::TakeTickets { tickets };
    if list.is_empty() {
        return Ok(run(app, live, actor, taking, sent).await?);
    }
    live.read().decide(&Context { actor: actor.clone(), ..Context::for_preview() }, taking.clone())?;
    let receipt = register(app, live, actor.clone(), list, sent).await?;
    run(app, live, actor, taking, Sent::default()).await?;
    Ok(receipt)
}

/// An official whose result differs is told the one that was kept, and who entered it.
pub(crate) fn refused(tournament: &Tournament, actor: &Actor, language: Language, refusal: Refusal) -> Problem {
    let kept = || {
        let Refusal::ResultDiffers { round, table } = refusal else { return None };
        let mut matches =
            tournament.matches_in(tournament.round(round).filter(|_| tournament.holds(actor, Duty::Serve))?);
        let (one, table) = matches.find_map(|one| Some((one, one.table().filter(|own| own.number == table)?)))?;
        let who = Narrator { language, tournament }.who(&tournament.entry_of_result(one.id)?.actor);
        Some((matches::clause(language, tournament, table, table.result?), who))
    };
    match kept() {
        Some((result, who)) => Problem::from(refusal).with("kept", result).with("kept_by", who),
        None => refusal.into(),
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
