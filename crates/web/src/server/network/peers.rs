//! Which other devices have got through to this server, and by which of its addresses. It is kept in memory only.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use jiff::Timestamp;

use crate::server::limits::connections::CameInBy;
use crate::server::limits::rate_limit;
use crate::server::state::App;

const MOST_REMEMBERED: usize = 10_000;

#[derive(Default)]
struct Heard {
    last: HashMap<IpAddr, Timestamp>,
    /// By this computer's address.
    phones: HashMap<IpAddr, HashSet<IpAddr>>,
}

#[derive(Default)]
pub(crate) struct Peers(Mutex<Heard>);

impl Peers {
    fn heard(&self) -> MutexGuard<'_, Heard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When each was last heard from.
    pub(crate) fn times(&self) -> Vec<Timestamp> {
        self.heard().last.values().copied().collect()
    }

    pub(super) fn phones_at(&self, own: IpAddr) -> usize {
        self.heard().phones.get(&own).map_or(0, HashSet::len)
    }
}

pub(crate) async fn note(State(app): State<App>, request: Request, next: Next) -> Response {
    let own = request.extensions().get::<CameInBy>().map(|own| own.0.to_canonical());
    let peer = rate_limit::client(&app, request.headers(), request.extensions());
    if let Some(peer) = peer.filter(|&peer| !peer.is_loopback() && Some(peer) != own) {
        let mut heard = app.network.peers.heard();
        if heard.last.len() < MOST_REMEMBERED || heard.last.contains_key(&peer) {
            heard.last.insert(peer, Timestamp::now());
            // A container or a virtual machine that gets through says nothing of where phones do.
            let agent = request.headers().get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
            if let Some(own) = own.filter(|_| agent.is_some_and(|agent| agent.contains("Mobi"))) {
                heard.phones.entry(own).or_default().insert(peer);
            }
        }
    }
    next.run(request).await
}
