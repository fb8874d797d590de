//! What an event lost when it went back to an earlier copy, for the desk to enter again.

use askama::Template;
use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use jiff::Timestamp;
use roundcall_core::{Actor, Duty, Fact};
use roundcall_store::Live;
use roundcall_views::history::Narrator;
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::addresses::{At, route};
use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Serialize, ToSchema)]
pub(super) struct Losses {
    /// Oldest first.
    changes: Vec<LostChange>,
    /// How many more were lost. What they said was erased when someone was forgotten.
    untold: u64,
    /// To be sent back when they have been seen.
    ever: u64,
}

#[derive(Serialize, ToSchema)]
struct LostChange {
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    who: String,
    /// In the language of the `Accept-Language` header.
    what: String,
}

async fn losses(app: &App, live: &Live, actor: &Actor, language: Language) -> Result<Losses, Problem> {
    auth::require(&live.read(), actor, Duty::Desk)?;
    let (stored, mut changes) = (app.store.losses(live).await?, Vec::new());
    for (tournament, versions) in &stored.histories {
        let narrator = Narrator { language: language.for_event(tournament), tournament };
        for entry in versions.iter().filter_map(|&version| tournament.entry(version)) {
            let mut what = narrator.what(entry);
            // The history only counts them.
            if let Some(Fact::Registered { entrants }) = entry.facts.first()
                && entrants.len() > 1
            {
                what = format!("{what} {}", entrants.iter().map(|one| &*one.name).collect::<Vec<_>>().join(", "));
            }
            changes.push(LostChange { at: entry.at, who: narrator.who_made(entry), what });
        }
    }
    let restore =
        |&at: &Timestamp| LostChange { at, who: String::new(), what: language.t("losses-restore").to_string() };
    changes.extend(stored.restores.iter().map(restore));
    changes.sort_by_key(|change| change.at);
    Ok(Losses { untold: stored.count.saturating_sub(changes.len() as u64), changes, ever: stored.ever })
}

#[derive(Template)]
#[template(path = "features/desk/templates/losses.html")]
struct LossesPage {
    page: Page,
    frame: Frame,
    losses: Losses,
}

pub(super) async fn show(State(app): State<App>, Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let losses = losses(&app, &live, &actor, page.language).await?;
    render(LossesPage { frame: Frame::new(&page, &live.read(), Side::Desk), losses, page })
}

/// List the changes that were acknowledged, and then lost by a restore or when the database went back. For the desk only.
#[utoipa::path(get, path = route::api_losses, operation_id = "list_losses", tag = "Commands", security(("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "Those not yet seen", body = Losses)))]
pub(super) async fn list(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    language: Language,
) -> Result<Json<Losses>, Problem> {
    losses(&app, &live, &actor, language).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Seen {
    /// As the list gave it. If more has been lost since, the answer is 409.
    ever: u64,
}

pub(super) async fn dismiss(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    auth::require(&live.read(), &actor, Duty::Desk)?;
    app.store.dismiss_losses(live.id(), fields.read::<Seen>()?.ever).await?;
    Ok(Redirect::to(&At::event(live.id()).desk()))
}

/// Say that the lost changes have been dealt with. Their list is erased.
#[utoipa::path(delete, path = route::api_losses, operation_id = "dismiss_losses", tag = "Commands", security(("token" = [])),
    params(("id" = String, Path), Seen), responses((status = 204, description = "The desk is told of them no more")))]
pub(super) async fn dismiss_by_api(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    Query(seen): Query<Seen>,
) -> Result<StatusCode, Problem> {
    auth::require(&live.read(), &actor, Duty::Desk)?;
    Ok(app.store.dismiss_losses(live.id(), seen.ever).await.map(|()| StatusCode::NO_CONTENT)?)
}
