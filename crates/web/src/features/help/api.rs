//! The network in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use roundcall_core::{Actor, Duty};
use roundcall_store::Live;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::server::auth::{self, Organiser, Staff};
use crate::server::network::{AddressChange, WayIn};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::json::parse;

#[derive(Serialize, ToSchema)]
pub(super) struct Reach {
    /// What phones should open, the likeliest first. Empty if they cannot.
    pub(super) addresses: Vec<String>,
    /// More about each, unless the command line gave the address.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) ways_in: Vec<WayIn>,
    /// Since this event began, until the desk has seen it.
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<AddressChange>,
    /// Whether the server was told to listen to this computer alone.
    pub(super) loopback_only: bool,
    pub(super) port: u16,
    /// Other than this computer, since the server started.
    pub(super) devices: usize,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub(super) last_heard: Option<Timestamp>,
}

impl Reach {
    pub(super) fn of(app: &App, live: &Live) -> Self {
        let heard = app.network.peers.times();
        Self {
            addresses: app.network.addresses(),
            ways_in: app.network.ways_in(),
            change: app.network.change(live.id(), &live.read()),
            loopback_only: app.site.listening.ip().is_loopback() && app.site.public_url.is_none(),
            port: app.site.listening.port(),
            devices: heard.len(),
            last_heard: heard.into_iter().max(),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AnAddress {
    pub(super) address: Option<String>,
}

impl AnAddress {
    pub(super) fn choose(self, app: &App, organiser: &Organiser) -> Result<(), Problem> {
        organiser.require_owner()?;
        let is_known = app.network.choose(self.address.as_deref())?;
        is_known.then_some(()).ok_or(Problem::new(StatusCode::CONFLICT, "address-gone"))
    }

    pub(super) fn dismiss(self, app: &App, live: &Live, actor: &Actor) -> Result<(), Problem> {
        auth::require(&live.read(), actor, Duty::Desk)?;
        Ok(app.network.dismiss(live.id(), self.address.as_deref())?)
    }
}

/// See the server's addresses, and whether any other device has got through.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/network", operation_id = "get_network", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "As of now", body = Reach)))]
pub(super) async fn network(State(app): State<App>, _: Staff, Event(live): Event) -> Json<Reach> {
    Json(Reach::of(&app, &live))
}

/// Choose the address that QR codes hold, in every event. With null, the server chooses. For its owner only.
#[utoipa::path(post, path = "/api/v1/computer/address", operation_id = "choose_address", tag = "Computer",
    security(("token" = [])), request_body = AnAddress, responses((status = 204, description = "Chosen")))]
pub(super) async fn choose(State(app): State<App>, organiser: Organiser, body: Bytes) -> Result<StatusCode, Problem> {
    parse::<AnAddress>(&body)?.choose(&app, &organiser).map(|()| StatusCode::NO_CONTENT)
}

/// Say that the desk has seen the address change to this one. A later change is still told.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/network/seen", operation_id = "dismiss_address_change", tag = "Floor",
    security(("token" = [])), params(("id" = String, Path)), request_body = AnAddress, responses((status = 204, description = "Noted")))]
pub(super) async fn dismiss(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    body: Bytes,
) -> Result<StatusCode, Problem> {
    parse::<AnAddress>(&body)?.dismiss(&app, &live, &actor).map(|()| StatusCode::NO_CONTENT)
}
