//! Importing a file into an event. Each pool of a TOM file has its own rounds, and so an event of its own.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::http::StatusCode;
use roundcall_core::sheets::Sheet;
use roundcall_core::sheets::mirror::Source;
use roundcall_core::sheets::pools::{Move, Shares, share_out};

use roundcall_core::{Actor, Command, Context, Refusal, Tournament};
use roundcall_files::ReadSheet;
use roundcall_store::{Listing, Live, Receipt, RequestKey, Sent};

use super::addresses::At;
use super::commands;
use super::problem::Problem;
use super::state::{App, blocking, to_the_end};
use super::ways::WayOut;

/// How many of a shop's newest events are searched for the other pools.
const MOST_SEARCHED: usize = 200;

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
    let events = taking_part(app, live, &oldest).await?;
    let states: Vec<_> = events.iter().map(|event| event.read()).collect();
    let own = events.iter().position(|event| event.id() == live.id()).unwrap_or_default();
    let context = Context { actor: actor.clone(), ..Context::for_preview() };
    let (shares, moves, question) = blocking(move || planned(&states, own, pools, &context)).await?;
    if live.has_answered(sent.key.as_ref()).await? && question.is_some() {
        // Later saves have come since, and it gets its first answer.
        return Ok(commands::run(app, live, actor, Command::ImportSheet(oldest), sent).await?.into());
    }
    if let Some(question) = question.filter(|question| !agrees(question)) {
        return Err(question.into());
    }
    to_the_end(carry_out(app.clone(), (events, own), (actor, sent), (shares, moves))).await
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
) -> Result<(Shares, Vec<Move>, Option<Refusal>), Problem> {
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
    let (moves, question) = (shares.moves(&states), shares.question(&states));
    Ok((shares, moves, question))
}

/// Whoever changes pool is in their new event before they leave the old, so that their phone finds it.
async fn carry_out(
    app: App,
    (mut events, own): (Vec<Arc<Live>>, usize),
    (actor, sent): (Actor, Sent),
    (Shares { taken, left }, moves): (Shares, Vec<Move>),
) -> Result<Imported, Problem> {
    let run = async |event: &Arc<Live>, command, sent| commands::run(&app, event, actor.clone(), command, sent).await;
    for Move { from, entrant, player_id, .. } in &moves {
        if events[*from].read().mirrored(player_id).is_none() {
            let (entrant, player_id) = ((*entrant).into(), Some(player_id.clone()));
            run(&events[*from], Command::SetCodes { entrant, player_id, deck_code: None }, Sent::default()).await?;
        }
    }
    let (mut receipt, mut others_changed, mut closed) = (None, !left.is_empty(), Vec::new());
    for pool in left {
        events.push(create_beside(&app, &events[0], &actor, pool).await?);
    }
    let mut order: Vec<usize> = (0..taken.len()).collect();
    order.sort_by_key(|&place| moves.iter().any(|one| one.from == place));
    for place in order {
        let (event, pool) = (&events[place], &taken[place]);
        if place == own {
            receipt = Some(run(event, Command::ImportSheet(pool.clone()), sent.clone()).await?);
        } else if !event.read().is_closed() {
            others_changed |= run(event, Command::ImportSheet(pool.clone()), sent.clone()).await?.changed;
        } else if event.read().differs_from(pool) {
            closed.push(event.id().into());
        }
    }
    let mut refunding = BTreeSet::new();
    for one in &moves {
        let payments = events[one.to].read().payments_for(one);
        let refund =
            (!payments.is_empty() && one.paid.total() > 0).then(|| Command::Refund { entrant: one.entrant.into() });
        for payment in payments {
            run(&events[one.to], payment, Sent::default()).await?;
        }
        if let Some(refund) = refund {
            run(&events[one.from], refund, Sent::default()).await?;
            refunding.insert(one.from);
        }
    }
    // Only their money kept them on that list.
    for place in refunding {
        run(&events[place], Command::ImportSheet(taken[place].clone()), Sent { key: None, ..sent.clone() }).await?;
    }
    Ok(Imported { receipt: receipt.ok_or(Refusal::NoEntrantsGiven)?, others_changed, closed })
}

async fn create_beside(app: &App, first: &Live, actor: &Actor, pool: Sheet) -> Result<Arc<Live>, Problem> {
    let (save, like) = (pool.source.as_ref().ok_or(Refusal::NoEntrantsGiven)?, first.read_knowing().await?);
    let (choices, key) =
        (like.for_pool(save), format!("beside {} {} {:?}", first.id(), save.source.id, save.source.pool));
    let (commands, key) = (vec![Command::ImportSheet(pool)], Some(RequestKey::new(key.as_bytes(), b"")));
    Ok(app.store.create(first.account(), actor.clone(), like.rules().clone(), choices, commands, key).await?)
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
