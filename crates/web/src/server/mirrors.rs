//! Importing a file into an event. Each pool of a TOM file has its own rounds, and so an event of its own.

use std::sync::Arc;

use axum::http::StatusCode;
use roundcall_core::sheets::Sheet;
use roundcall_core::sheets::mirror::Source;
use roundcall_core::sheets::pools::{Shares, share_out};
use roundcall_core::{Actor, Command, Context, Refusal, Tournament};
use roundcall_files::ReadSheet;
use roundcall_store::{Listing, Live, Receipt, RequestKey, Sent};
use tokio::sync::{Mutex, MutexGuard};

use super::addresses::At;
use super::commands;
use super::problem::Problem;
use super::state::{App, blocking, to_the_end};
use super::ways::WayOut;

/// How many of a shop's newest events are searched for the other pools.
const MOST_SEARCHED: usize = 200;

type Turn = MutexGuard<'static, ()>;

/// A save is weighed against several events before any is changed, so no other may come between.
pub(crate) async fn turn() -> Turn {
    static TURNS: Mutex<()> = Mutex::const_new(());
    TURNS.lock().await
}

pub(crate) struct Imported {
    pub(crate) receipt: Receipt,
    /// Whether the event of another pool was made or changed.
    pub(crate) others_changed: bool,
    /// The events that differ from their pools, and stay as they are because they are closed.
    pub(crate) closed: Vec<String>,
}

impl From<Receipt> for Imported {
    fn from(receipt: Receipt) -> Self {
        Self { receipt, others_changed: false, closed: vec![] }
    }
}

/// Any file that [`roundcall_files::read_sheets`] has read. Sent again, it does what is left.
///
/// A save that would take something away changes no pool, unless the sender `agrees` to that very question.
pub(crate) async fn import(
    app: &App,
    live: &Arc<Live>,
    (actor, sent): (Actor, Sent),
    mut pools: Vec<ReadSheet>,
    agrees: impl FnOnce(&Refusal) -> bool,
) -> Result<Imported, Problem> {
    if let Some(ReadSheet { sheet, tab, .. }) = pools.pop_if(|only| only.sheet.source.is_none()) {
        let done = commands::run(app, live, actor, Command::ImportSheet(sheet), sent).await;
        return done.map(Imported::from).map_err(|error| Problem::from(error).in_tab(tab.as_deref()));
    }
    let pools: Vec<_> = pools.into_iter().map(|pool| pool.sheet).collect();
    let oldest = pools.last().cloned().ok_or(Refusal::NoEntrantsGiven)?;
    let turn = turn().await;
    let events = taking_part(app, live, &oldest).await?;
    let states: Vec<_> = events.iter().map(|event| event.read()).collect();
    let own = events.iter().position(|event| event.id() == live.id()).unwrap_or_default();
    let context = Context { actor: actor.clone(), ..Context::for_preview() };
    let (shares, question) = blocking(move || planned(&states, own, pools, &context)).await?;
    if live.has_answered(sent.key.as_ref()).await? && question.is_some() {
        // Later saves have come since, and it gets its first answer.
        return Ok(commands::run(app, live, actor, Command::ImportSheet(oldest), sent).await?.into());
    }
    if let Some(question) = question.filter(|question| !agrees(question)) {
        return Err(question.into());
    }
    to_the_end(carry_out(app.clone(), (events, own), (actor, sent), shares, turn)).await
}

/// That event and those of the other pools, in the order of their making. One that is closed goes with no other event's file.
async fn taking_part(app: &App, live: &Arc<Live>, oldest: &Sheet) -> Result<Vec<Arc<Live>>, Problem> {
    let (save, mut events) = (oldest.source.as_ref().ok_or(Refusal::NoEntrantsGiven)?, other_pools(app, live).await?);
    if !live.read().mirrors_the_event_of(save) {
        require_unmirrored(app, live.account(), oldest).await?;
        events.retain(|other| !other.read().is_closed());
        events.extend(mirrors(app, live.account(), |source| source.id == save.source.id).await?);
    }
    events.push(Arc::clone(live));
    let is_a_mirror = |event: &Tournament| event.settings().mirror.is_some();
    events.sort_by_cached_key(|event| (is_a_mirror(&event.read()), event.read().entry(1).map(|created| created.at)));
    Ok(events)
}

/// Each share is tried on its event, so that none is refused after another has been taken.
fn planned(
    states: &[Arc<Tournament>],
    own: usize,
    pools: Vec<Sheet>,
    context: &Context,
) -> Result<(Shares, Option<Refusal>), Problem> {
    let states: Vec<&Tournament> = states.iter().map(Arc::as_ref).collect();
    let shares = share_out(&states, pools)?;
    if states.len() + shares.left.len() > 1 && !context.actor.is_of_the_shop() {
        return Err(Refusal::NotAllowed.into());
    }
    for (place, (event, pool)) in states.iter().zip(&shares.taken).enumerate() {
        if place == own || !event.is_closed() {
            event.decide(context, Command::ImportSheet(pool.clone()))?;
        }
    }
    let question = shares.question(&states);
    Ok((shares, question))
}

/// Whoever changes pool is in their new event before they leave the old, so that their phone finds it and no fee is lost.
async fn carry_out(
    app: App,
    (events, own): (Vec<Arc<Live>>, usize),
    (actor, sent): (Actor, Sent),
    Shares { taken, left }: Shares,
    _turn: Turn,
) -> Result<Imported, Problem> {
    let (mut receipt, mut others_changed, mut closed) = (None, !left.is_empty(), Vec::new());
    for pool in left {
        create_beside(&app, &events[0], &actor, pool).await?;
    }
    let mut shares: Vec<_> = events.iter().zip(taken).enumerate().collect();
    shares.sort_by_key(|(_, (_, pool))| pool.source.iter().any(|save| save.moves.has_leavers()));
    for (place, (event, pool)) in shares {
        if place != own && event.read().is_closed() {
            closed.extend(event.read().differs_from(&pool).then(|| event.id().to_owned()));
            continue;
        }
        let done = commands::run(&app, event, actor.clone(), Command::ImportSheet(pool), sent.clone()).await?;
        if place == own { receipt = Some(done) } else { others_changed |= done.changed }
    }
    Ok(Imported { receipt: receipt.ok_or(Refusal::NoEntrantsGiven)?, others_changed, closed })
}

async fn create_beside(app: &App, first: &Live, actor: &Actor, pool: Sheet) -> Result<(), Problem> {
    let (save, like) = (pool.source.as_ref().ok_or(Refusal::NoEntrantsGiven)?, first.read_knowing().await?);
    // Another server may have the same request.
    let key = format!("beside {} {} {:?}", first.id(), like.version(), save.source.pool);
    let ((choices, mut commands), key) = (like.for_pool(save), Some(RequestKey::new(key.as_bytes(), b"")));
    commands.push(Command::ImportSheet(pool));
    let discord = app.store.database().discord();
    let is_kept_out = discord.kept_out(first.account()).await?.iter().any(|id| id == first.id());
    let created =
        app.store.create(first.account(), actor.clone(), like.rules().clone(), choices, commands, key).await?;
    if is_kept_out {
        discord.keep_out(created.id(), true).await?;
    }
    Ok(())
}

/// A second event from the same save would count twice, for a season and for its players.
pub(crate) async fn require_unmirrored(app: &App, account: &str, sheet: &Sheet) -> Result<(), Problem> {
    let Some(save) = &sheet.source else { return Ok(()) };
    let all = mirrors(app, account, |own| own.is_continued_by(&save.source)).await?;
    all.last().map_or(Ok(()), |other| {
        let problem = Problem::new(StatusCode::CONFLICT, "already-mirrored").with("id", other.id());
        let way = WayOut::to("way-other-desk", At::event(other.id()).desk());
        Err(problem.with("name", &*other.read().settings().name).offering(vec![way]))
    })
}

/// Where the holder of that link plays now, if a save has taken them out of this event.
pub(crate) async fn moved_link(app: &App, live: &Arc<Live>, code: &str) -> Result<Option<String>, Problem> {
    let event = live.read();
    let Some(moved) = event.moved_holder_of(code) else { return Ok(None) };
    let mut pools = other_pools(app, live).await?;
    pools.push(Arc::clone(live));
    let link = |other: &Arc<Live>| {
        let pool = other.read();
        pool.mirrored(&moved.codes.player_id).map(|one| At::event(other.id()).own(&pool.code_of(one)))
    };
    Ok(pools.iter().find_map(link).filter(|_| !pools.iter().any(|other| other.read().has_replaced_a_link_of(moved))))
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
