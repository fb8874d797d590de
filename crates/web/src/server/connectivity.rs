//! Which other devices have got through to this server, for when phones cannot connect.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::state::App;

const MOST_REMEMBERED: usize = 10_000;

/// When each address was last heard from. It is kept in memory only.
#[derive(Default)]
pub(crate) struct Peers(Mutex<HashMap<IpAddr, Timestamp>>);

#[derive(Serialize, ToSchema)]
#[schema(as = Reach)]
pub(crate) struct Connectivity {
    /// What phones should open, the likeliest first. Empty if they cannot.
    pub(crate) addresses: Vec<String>,
    /// Whether the server was told to listen to this computer alone.
    pub(crate) loopback_only: bool,
    pub(crate) port: u16,
    /// Other than this computer, since the server started.
    pub(crate) devices: usize,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub(crate) last_heard: Option<Timestamp>,
}

impl Connectivity {
    pub(crate) fn of(app: &App) -> Self {
        let own: Vec<IpAddr> =
            if_addrs::get_if_addrs().unwrap_or_default().iter().map(if_addrs::Interface::ip).collect();
        let peers = app.peers.0.lock().unwrap_or_else(PoisonError::into_inner);
        let heard = || peers.iter().filter(|(address, _)| !own.contains(address)).map(|(_, &at)| at);
        Self {
            addresses: app.site.shared_urls(),
            loopback_only: app.site.listening.ip().is_loopback() && app.site.public_url.is_none(),
            port: app.site.listening.port(),
            devices: heard().count(),
            last_heard: heard().max(),
        }
    }
}

pub(crate) async fn note_peer(State(app): State<App>, request: Request, next: Next) -> Response {
    let peer = super::rate_limit::client(&app, request.headers(), request.extensions());
    if let Some(address) = peer.filter(|address| !address.is_loopback()) {
        let mut peers = app.peers.0.lock().unwrap_or_else(PoisonError::into_inner);
        if peers.len() < MOST_REMEMBERED || peers.contains_key(&address) {
            peers.insert(address, Timestamp::now());
        }
    }
    next.run(request).await
}
