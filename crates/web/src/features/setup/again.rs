//! "Same as last week".

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Redirect;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use roundcall_core::Summary;
use roundcall_core::setup::again::a_week_on;
use roundcall_store::{Live, RequestKey};
use serde::Deserialize;

use super::api::Created;
use crate::server::addresses::At;
use crate::server::auth::{Organiser, ShopStaff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;

/// The day that it was, and the day that it would be next.
pub(super) fn days(summary: &Summary) -> (Date, Date) {
    let zone = TimeZone::system();
    (summary.day(&zone), a_week_on(summary.day(&zone), summary.day_at(Timestamp::now(), &zone)))
}

/// Asked twice for one day, from whatever page, it gives the same event.
async fn set_up(app: &App, organiser: Organiser, live: &Live) -> Result<Arc<Live>, Problem> {
    organiser.require_own(live)?;
    let earlier = live.read_knowing().await?;
    let (_, day) = days(&earlier.summary());
    let ((choices, commands), key) =
        (earlier.another_week(day), RequestKey::new(format!("again {} {day}", live.id()).as_bytes(), b""));
    Ok(app
        .store
        .create(&organiser.account, organiser.actor, earlier.rules_for_a_copy(), choices, commands, Some(key))
        .await?)
}

#[derive(Deserialize)]
struct Form<'a> {
    event: &'a str,
}

pub(super) async fn by_form(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let earlier = app.store.tournament(fields.read::<Form>()?.event).await?;
    Ok(Redirect::to(&At::event(set_up(&app, organiser, &earlier).await?.id()).desk()))
}

/// Set up the same event a week on, with its settings, season, officials and barred list.
///
/// Its date is the first from today on that is whole weeks after this one's. Asked again for that date, it gives the same event.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/next-week", operation_id = "repeat_tournament", tag = "Tournaments",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 201, description = "Created", body = Created)))]
pub(super) async fn by_api(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Event(live): Event,
) -> Result<(StatusCode, Json<Created>), Problem> {
    Ok((StatusCode::CREATED, Json(Created { id: set_up(&app, organiser, &live).await?.id().into() })))
}
