//! Importing a file into an event. Each pool of a TOM file has its own rounds, and so an event of its own.

use std::sync::Arc;

use axum::http::StatusCode;
use roundcall_core::sheets::Sheet;
use roundcall_core::sheets::mirror::Source;
use roundcall_core::till::Method;
use roundcall_core::{Actor, Command, Context, Entrant, Refusal};
use roundcall_files::ReadSheet;
use roundcall_store::{Listing, Live, Receipt, RequestKey, Sent};

use super::addresses::At;
use super::commands;
use super::problem::Problem;
use super::state::{App, blocking, delete_event};
use super::ways::WayOut;

/// How many of a shop's newest events are searched for the other pools.
const MOST_SEARCHED: usize = 200;

pub(crate) struct Imported {
    pub(crate) receipt: Receipt,
    /// Whether the event of another pool was made or changed.
    pub(crate) others_changed: bool,
}

/// That event takes the pool that it mirrors, or else the oldest. Sent again, it does what is left.
///
/// Unless it `replaces`, a save that would take something away from any pool changes none.
pub(crate) async fn import(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    (mut pools, replaces): (Vec<ReadSheet>, bool),
    sent: Sent,
) -> Result<Imported, Problem> {
    pools.iter_mut().flat_map(|pool| &mut pool.sheet.source).for_each(|save| save.replaces = replaces);
    let mirrored = live.read().settings().mirror.clone();
    let continues = |pool: &ReadSheet| {
        mirrored.as_ref().zip(pool.sheet.source.as_ref()).is_some_and(|(own, save)| own.is_continued_by(&save.source))
    };
    // Where nobody is left in its oldest division, an event goes on as the oldest pool that there is.
    let place = pools.iter().rposition(continues).or(pools.len().checked_sub(1)).ok_or(Refusal::NoEntrantsGiven)?;
    let (own, names_are_people) = (pools.remove(place), sent.names_are_people);
    if !continues(&own) {
        require_unmirrored(app, live.account(), &own.sheet).await?;
    }
    let is_of_another =
        mirrored.as_ref().zip(own.sheet.source.as_ref()).is_some_and(|(own, save)| own.id != save.source.id);
    let mistaken = if is_of_another { other_pools(app, live).await? } else { vec![] };
    if pools.len() + mistaken.len() > 0 {
        actor.is_of_the_shop().then_some(()).ok_or(Refusal::NotAllowed)?;
        try_on(live, &actor, &own.sheet).await?;
        for ReadSheet { sheet, .. } in &pools {
            if let Some(other) = beside(app, live, sheet).await?.filter(|other| !other.read().is_closed()) {
                try_on(&other, &actor, sheet).await?;
            }
        }
    }
    for other in mistaken.into_iter().filter(|other| other.read().is_only_a_mirror()) {
        delete_event(app.clone(), other.id().to_owned()).await?;
    }
    // A save's pool is this very event, and no tab.
    let tab = own.tab.filter(|_| own.sheet.source.is_none());
    let done = commands::run(app, live, actor.clone(), Command::ImportSheet(own.sheet), sent).await;
    let receipt = done.map_err(|error| Problem::from(error).in_tab(tab.as_deref()))?;
    let others_changed = import_others(app, live, actor, pools, names_are_people).await?;
    Ok(Imported { receipt, others_changed })
}

/// Changes nothing.
async fn try_on(live: &Live, actor: &Actor, sheet: &Sheet) -> Result<(), Problem> {
    let (event, command) = (live.read(), Command::ImportSheet(sheet.clone()));
    let context = Context { actor: actor.clone(), ..Context::for_preview() };
    blocking(move || Ok(event.decide(&context, command).map(drop)?)).await
}

/// The other event that mirrors that pool.
async fn beside(app: &App, live: &Live, sheet: &Sheet) -> Result<Option<Arc<Live>>, Problem> {
    let Some(save) = &sheet.source else { return Ok(None) };
    let known = mirrors(app, live.account(), |own| own.is_continued_by(&save.source)).await?;
    Ok(known.into_iter().find(|other| other.id() != live.id()))
}

/// A second event from the same save would count twice, for a season and for its players.
pub(crate) async fn require_unmirrored(app: &App, account: &str, sheet: &Sheet) -> Result<(), Problem> {
    let Some(save) = &sheet.source else { return Ok(()) };
    let all = mirrors(app, account, |own| own.is_continued_by(&save.source)).await?;
    all.first().map_or(Ok(()), |other| {
        let problem = Problem::new(StatusCode::CONFLICT, "already-mirrored").with("id", other.id());
        let way = WayOut::to("way-other-desk", At::event(other.id()).desk());
        Err(problem.with("name", &*other.read().settings().name).offering(vec![way]))
    })
}

/// Into the events that mirror them beside that one, or into new ones like it. One that is closed stays as it is.
/// The answer is whether any has changed.
pub(crate) async fn import_others(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    pools: Vec<ReadSheet>,
    names_are_people: bool,
) -> Result<bool, Problem> {
    let mut changed = false;
    for ReadSheet { sheet, tab, .. } in pools {
        let Some(save) = sheet.source.clone() else { continue };
        let known = beside(app, live, &sheet).await?;
        let (command, in_tab) = (Command::ImportSheet(sheet), |error| Problem::from(error).in_tab(tab.as_deref()));

        let other = match known {
            Some(other) if other.read().is_closed() => continue,
            Some(other) => {
                let sent = Sent { names_are_people, ..Sent::default() };
                changed |= commands::run(app, &other, actor.clone(), command, sent).await.map_err(in_tab)?.changed;
                other
            }
            None => {
                let event = live.read_knowing().await?;
                let (choices, key) =
                    (event.for_pool(&save), format!("beside {} {} {:?}", live.id(), save.source.id, save.source.pool));
                let key = Some(RequestKey::new(key.as_bytes(), b""));
                let created =
                    app.store.create(live.account(), actor.clone(), event.rules().clone(), choices, vec![command], key);
                changed = true;
                created.await.map_err(in_tab)?
            }
        };
        waive_paid(app, live, &other, &actor).await?;
    }
    Ok(changed)
}

/// A fee that was taken before the pools were known stays in that event's till, and is not asked for again.
async fn waive_paid(app: &App, live: &Live, other: &Arc<Live>, actor: &Actor) -> Result<(), Problem> {
    let (first, pool) = (live.read(), other.read());
    let has_paid = |one: &&Entrant| {
        !one.codes.player_id.is_empty() && first.paid_by(one.id).total() >= first.settings().fee.into()
    };
    let paid = first.entrants().iter().filter(has_paid).filter_map(|one| pool.mirrored(&one.codes.player_id));
    for entrant in paid.filter(|one| pool.owed_by(one) > 0).map(|one| one.uid.into()).collect::<Vec<_>>() {
        let command = Command::Pay { entrant, method: Method::Free, amount: None };
        commands::run(app, other, actor.clone(), command, Sent::default()).await?;
    }
    Ok(())
}

/// Where the holder of that link plays now, if a save has put them in another pool.
pub(crate) async fn moved_link(app: &App, live: &Live, code: &str) -> Result<Option<String>, Problem> {
    let event = live.read();
    let Some(player_id) = event.moved_holder_of(code) else { return Ok(None) };
    for other in other_pools(app, live).await? {
        let pool = other.read();
        if let Some(one) = pool.mirrored(player_id) {
            return Ok(Some(At::event(other.id()).own(&pool.code_of(one))));
        }
    }
    Ok(None)
}

/// The events that mirror the rest of the same save.
pub(crate) async fn other_pools(app: &App, live: &Live) -> Result<Vec<Arc<Live>>, Problem> {
    let Some(own) = live.read().settings().mirror.clone() else { return Ok(vec![]) };
    let all = mirrors(app, live.account(), |source| source.id == own.id).await?;
    Ok(all.into_iter().filter(|other| other.id() != live.id()).collect())
}

/// The shop's events that mirror such a source.
async fn mirrors(app: &App, account: &str, fits: impl Fn(&Source) -> bool) -> Result<Vec<Arc<Live>>, Problem> {
    let listing = Listing { account: Some(account), most: Some(MOST_SEARCHED), ..Listing::default() };
    let mut found = Vec::new();
    for one in app.store.list(listing).await? {
        if !one.is_damaged && one.summary.mirror.as_deref().is_some_and(&fits) {
            found.push(app.store.tournament(&one.id).await?);
        }
    }
    Ok(found)
}
