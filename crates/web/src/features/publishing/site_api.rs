//! The static sites' addresses, which are the same in the pages and the API, and what each may cost.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::Response;
use jiff::Timestamp;
use roundcall_core::SeasonId;
use roundcall_core::seasons::Night;
use roundcall_store::StoreError;
use roundcall_views::language::Language;
use tokio::sync::Semaphore;

use super::kept::Kept;
use super::site::Site;
use crate::server::auth::ShopStaff;
use crate::server::download::download;
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::parts::shop::id_in;

/// In one zip. An entrant takes one in the standings and one in each round.
const MOST_ROWS: usize = 250_000;
/// Of a season's events, so many of the newest have their whole site.
const MOST_EVENTS: usize = 100;

/// Seasons have a turn of their own, since one would hold up paper and exports for seconds.
static SEASONS_TURN: Semaphore = Semaphore::const_new(1);

/// Download the event as a static site: standings, rounds, bracket, published decks and, once closed, the record.
///
/// It is in the language of `Accept-Language`, holds only what is public, and needs no token.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/site.zip", operation_id = "get_site", tag = "Files",
    params(("id" = String, Path)),
    responses((status = 200, description = "A zip that opens at `index.html`", content((String = "application/zip")))))]
pub(super) async fn of_event(
    State(app): State<App>,
    Extension(kept): Extension<Arc<Kept>>,
    Event(live): Event,
    address: Address,
    language: Language,
) -> Result<Response, Problem> {
    let shop = app.store.shop(live.account()).await?;
    blocking(move || {
        // In this order, so that names from before a forgetting are never kept under the generation after it.
        let (generation, tournament) =
            (live.generation(), live.read().knowing(Arc::clone(&shop), live.id(), Timestamp::now()));
        if tournament.entrants().len() * (1 + tournament.published_rounds() as usize) > MOST_ROWS {
            return Err(Problem::invalid("site-too-large"));
        }
        let look = (shop.name(), shop.look().colour.map(|colour| colour.0), &shop.look().logo, shop.hidden_names());
        let zip = kept.or_make((live.id(), generation, tournament.version(), language.index(), look), || {
            app.rate_limits.sites.take(&address)?;
            let mut site = Site::new(language, &shop)?;
            site.add_event(&tournament, None)?;
            site.finish()
        })?;
        Ok(download(&tournament.name(), "-site.zip", "application/zip", zip))
    })
    .await
}

fn rows_in(night: &Night) -> usize {
    night.placings.iter().map(|one| 1 + one.meetings.len()).sum()
}

/// Download one of your seasons as a static site: its table, and its closed events.
///
/// It is in the language of `Accept-Language`, and holds only what is public.
#[utoipa::path(get, path = "/api/v1/seasons/{season}/site.zip", operation_id = "get_season_site", tag = "Seasons",
    security(("token" = [])), params(("season" = SeasonId, Path)),
    responses((status = 200, description = "A zip that opens at `index.html`", content((String = "application/zip")))))]
pub(super) async fn of_season(
    State(app): State<App>,
    ShopStaff(staff): ShopStaff,
    Path(id): Path<String>,
    language: Language,
) -> Result<Response, Problem> {
    let (id, _turn) = (id_in(&id)?, SEASONS_TURN.acquire().await.map_err(Problem::fault)?);
    let shop = app.store.shop(&staff.account).await?;
    let name = shop.season(id)?.rules.name.clone();
    let nights: Vec<_> = shop.nights_of(id).into_iter().filter(|night| !night.is_open()).cloned().collect();
    let (mut site, mut events, mut rows) = (Site::new(language, &shop)?, 0, 0);
    for (index, night) in nights.iter().cloned().enumerate().rev() {
        let has_room = !night.is_imported && events < MOST_EVENTS && rows + rows_in(&night) <= MOST_ROWS;
        let live = match if has_room { Some(app.store.tournament(&night.id).await) } else { None } {
            None | Some(Err(StoreError::Damaged { .. } | StoreError::UnknownTournament)) => None,
            Some(found) => Some(found?),
        };
        if live.is_some() {
            (events, rows) = (events + 1, rows + rows_in(&night));
        }
        let (shop, season) = (Arc::clone(&shop), name.clone());
        site = blocking(move || {
            match live {
                Some(live) => {
                    site.add_event(&live.read().knowing(shop, live.id(), Timestamp::now()), Some((&season, index)))?
                }
                None => site.add_night(&shop, &night, (&season, index))?,
            }
            Ok(site)
        })
        .await?;
    }
    blocking(move || {
        site.add_season(&shop, id, &nights)?;
        Ok(download(&name, "-site.zip", "application/zip", site.finish()?))
    })
    .await
}
