//! Importing a file into an event. Each pool of a TOM file has its own rounds, and so an event of its own.

use std::sync::Arc;

use roundcall_core::sheets::mirror::Save;
use roundcall_core::{Actor, Command, Refusal};
use roundcall_files::ReadSheet;
use roundcall_store::{Listing, Live, Receipt, RequestKey, Sent};

use super::commands;
use super::problem::Problem;
use super::state::App;

/// How many of a shop's newest events are searched for the other pools.
const MOST_SEARCHED: usize = 200;

/// That event takes the pool that it mirrors, or else the oldest. Sent again, it does what is left.
pub(crate) async fn import(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    mut pools: Vec<ReadSheet>,
    sent: Sent,
) -> Result<Receipt, Problem> {
    let mirrored = live.read().settings().mirror.clone();
    let continues = |pool: &ReadSheet| {
        mirrored.as_ref().is_none_or(|own| pool.sheet.source.iter().any(|save| own.is_continued_by(&save.source)))
    };
    // Where nobody is left in its oldest division, an event goes on as the oldest pool that there is.
    let place = pools.iter().rposition(continues).or(pools.len().checked_sub(1)).ok_or(Refusal::OtherMirror)?;
    let (ReadSheet { sheet, tab, .. }, names_are_people) = (pools.remove(place), sent.names_are_people);
    if !pools.is_empty() && !actor.is_of_the_shop() {
        return Err(Refusal::NotAllowed.into());
    }
    let done = commands::run(app, live, actor.clone(), Command::ImportSheet(sheet), sent).await;
    let receipt = done.map_err(|error| Problem::from(error).in_tab(tab.as_deref()))?;
    import_others(app, live, actor, pools, names_are_people).await?;
    Ok(receipt)
}

/// Into the events that mirror them beside that one, or into new ones like it. One that is closed stays as it is.
pub(crate) async fn import_others(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    pools: Vec<ReadSheet>,
    names_are_people: bool,
) -> Result<(), Problem> {
    for ReadSheet { sheet, tab, .. } in pools {
        let Some(save) = sheet.source.clone() else { continue };
        let (command, in_tab) = (Command::ImportSheet(sheet), |error| Problem::from(error).in_tab(tab.as_deref()));
        match mirror_of(app, live, &save).await? {
            Some(other) if other.read().is_closed() => {}
            Some(other) => {
                let sent = Sent { names_are_people, ..Sent::default() };
                commands::run(app, &other, actor.clone(), command, sent).await.map_err(in_tab)?;
            }
            None => {
                let event = live.read_knowing().await?;
                let (choices, key) = (event.for_pool(&save), format!("beside {} {:?}", live.id(), save.source.pool));
                let key = Some(RequestKey::new(key.as_bytes(), b""));
                let created =
                    app.store.create(live.account(), actor.clone(), event.rules().clone(), choices, vec![command], key);
                created.await.map_err(in_tab)?;
            }
        }
    }
    Ok(())
}

async fn mirror_of(app: &App, live: &Live, save: &Save) -> Result<Option<Arc<Live>>, Problem> {
    let (listing, date) = (
        Listing { account: Some(live.account()), most: Some(MOST_SEARCHED), ..Listing::default() },
        live.read().settings().date,
    );
    let mut all = app.store.list(listing).await?.into_iter().filter(|one| !one.is_damaged && one.id != live.id());
    // An event that is not sanctioned has no id.
    let found = all.find(|one| {
        one.summary
            .mirror
            .iter()
            .any(|own| own.is_continued_by(&save.source) && (!own.id.is_empty() || one.summary.date == date))
    });
    Ok(match found {
        Some(one) => Some(app.store.tournament(&one.id).await?),
        None => None,
    })
}
