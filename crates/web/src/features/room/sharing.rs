//! What concerns several of a day's events at once.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Redirect;
use jiff::civil::Date;
use roundcall_core::{Command, Duty, EntrantState, Uid};
use roundcall_store::Sent;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::{self, ShopStaff, Staff};
use crate::server::commands;
use crate::server::problem::Problem;
use crate::server::room::{self, Overlap, Room};
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;
use crate::ui::json::{parse, request_key};
use crate::ui::page::{Page, local};
use crate::ui::parts::shop;

#[derive(Deserialize)]
struct Joining<'a> {
    event: &'a str,
    there: Uid,
    here: Uid,
    /// Of the other event.
    seen: &'a str,
    back: &'a str,
}

/// Drops them from the other event, and checks them in here if they have yet to.
pub(super) async fn drop_and_join(
    State(app): State<App>,
    ShopStaff(staff): ShopStaff,
    Event(live): Event,
    (page, headers): (Page, HeaderMap),
    fields: Fields,
) -> Result<Redirect, Problem> {
    let Joining { event, there, here, seen, back } = fields.read()?;
    let other = app.store.tournament(event).await?;
    staff.require_own(&live).and(staff.require_own(&other))?;
    let state = {
        let own = live.read();
        own.state_of(own.entrants().find(here.into())?)
    };
    if !matches!(state, EntrantState::In | EntrantState::NotCheckedIn) || live.read().is_closed() {
        return Err(roundcall_core::Refusal::Outdated.into());
    }
    let sent = Sent {
        seen: Some(other.read().version_seen(seen).map_err(Problem::malformed)?),
        ..commands::typed(fields.request_key())
    };
    let actor = auth::actor_in(&app, &headers, &other).await?;
    commands::run(&app, &other, actor, Command::Drop { entrant: there.into() }, sent).await?;
    if state == EntrantState::NotCheckedIn {
        commands::run(&app, &live, page.actor, Command::Arrive { entrant: here.into(), method: None }, Sent::default())
            .await?;
    }
    Ok(shop::done(local(back).unwrap_or(&page.at.desk()), "dropped-and-joined"))
}

#[derive(Serialize, ToSchema)]
pub(super) struct TableRange {
    first_table: u32,
    /// 0 where the range has no end.
    last_table: u32,
}

impl From<(u32, u32)> for TableRange {
    fn from((first_table, last_table): (u32, u32)) -> Self {
        Self { first_table, last_table }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Room)]
pub(super) struct RoomDocument {
    /// Only those that it has something in common with.
    others: Vec<OtherEvent>,
    /// For `move_to_tables`.
    free: TableRange,
}

#[derive(Serialize, ToSchema)]
struct OtherEvent {
    id: String,
    name: String,
    /// Those that both want.
    tables: Vec<u32>,
    /// Those who are entered here and still have to play there.
    entrants: Vec<EntrantOfBoth>,
}

#[derive(Serialize, ToSchema)]
struct EntrantOfBoth {
    here: Uid,
    /// For a `drop` there.
    there: Uid,
    /// Of the open match that a drop would lose.
    table: Option<u32>,
}

/// See what a tournament shares with the shop's others of its day: tables, and players. For the desk.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/room", operation_id = "get_room", tag = "Tournaments", security(("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The clashes, and free tables", body = RoomDocument)))]
pub(super) async fn show(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
) -> Result<Json<RoomDocument>, Problem> {
    let event = live.read_knowing().await?;
    auth::require(&event, &actor, Duty::Desk)?;
    let room = Room::around(&app, &live).await;
    let other = |Overlap { id, name, tables, players }| {
        let entrants =
            players.into_iter().map(|one| EntrantOfBoth { here: one.here, there: one.there, table: one.table });
        OtherEvent { id, name, tables, entrants: entrants.collect() }
    };
    let others = room.overlaps(&event).into_iter().map(other).collect();
    Ok(Json(RoomDocument { others, free: room.free_tables(event.places_taken()).into() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Planned {
    /// Today, if it is left out.
    #[param(value_type = Option<String>, format = Date)]
    date: Option<Date>,
    /// How many must find room.
    #[serde(default)]
    entrants: u16,
}

/// Get the first range of tables that your events of a day leave free, for the `floor` of a new one.
#[utoipa::path(get, path = "/api/v1/free-tables", operation_id = "get_free_tables", tag = "Tournaments", security(("token" = [])),
    params(Planned), responses((status = 200, description = "The range", body = TableRange)))]
pub(super) async fn free_tables(
    State(app): State<App>,
    ShopStaff(staff): ShopStaff,
    Query(Planned { date, entrants }): Query<Planned>,
) -> Result<Json<TableRange>, Problem> {
    Ok(Json(Room::on(&app, &staff.account, date, None).await?.free_tables(entrants.into()).into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Announcement {
    /// An empty one takes each event's down.
    text: String,
    minutes: Option<u32>,
}

/// Announce in all of your events that are on tonight.
#[utoipa::path(post, path = "/api/v1/announcements", operation_id = "announce_everywhere", tag = "Commands", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header)), request_body = Announcement,
    responses((status = 200, description = "The ids of those events", body = Vec<String>)))]
pub(super) async fn announce(
    State(app): State<App>,
    ShopStaff(staff): ShopStaff,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<Vec<String>>, Problem> {
    let (Announcement { text, minutes }, ids) = (parse(&body)?, room::ids_beside(&app, &staff.account, None).await?);
    commands::run_in_each(&app, &ids, &staff.actor, &Command::Announce { text, minutes }, request_key(&headers, &body))
        .await?;
    Ok(Json(ids))
}
