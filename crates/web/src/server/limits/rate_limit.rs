//! How often strangers and players may do what costs the event something. A whole hall may share one address.

use std::convert::Infallible;
use std::hash::Hash;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap, StatusCode};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use roundcall_core::{Actor, EntrantId, MatchId};
use roundcall_store::Live;

use crate::server::problem::Problem;
use crate::server::state::App;

/// Beyond this many senders, those who have been quiet are forgotten.
const REMEMBERED: usize = 20_000;

pub(crate) struct Rate<K: Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>);

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(at_once: u32, a_minute: u32) -> Self {
        let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Self(RateLimiter::keyed(Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once))))
    }

    pub(crate) fn take(&self, sender: &K) -> Result<(), Problem> {
        if self.0.len() > REMEMBERED {
            self.0.retain_recent();
        }
        self.0.check_key(sender).map_err(|refused| {
            let seconds = refused.wait_time_from(self.0.clock().now()).as_secs() + 1;
            Problem::new(StatusCode::TOO_MANY_REQUESTS, "too-often").with("seconds", seconds)
        })
    }
}

/// A private link, of an entrant or of a race's table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Link {
    Entrant(EntrantId),
    Table(MatchId),
}

impl Rate<(String, Link)> {
    /// Officials have no rate.
    pub(crate) fn take_from(&self, live: &Live, actor: &Actor) -> Result<(), Problem> {
        let link = match *actor {
            Actor::Entrant { entrant } => Link::Entrant(entrant),
            Actor::Table { match_id } => Link::Table(match_id),
            Actor::Organiser { .. }
            | Actor::Employee { .. }
            | Actor::Program
            | Actor::Official { .. }
            | Actor::Visitor => return Ok(()),
        };
        self.take(&(live.id().into(), link))
    }
}

pub(crate) struct RateLimits {
    /// By address and account, so that guessing at one password keeps no other organiser out. Players never sign in.
    pub(crate) sign_ins: Rate<(Address, String)>,
    /// By address and event.
    pub(crate) sign_ups: Rate<(Address, String)>,
    /// Of static sites that have to be made. One that was kept is free.
    pub(crate) sites: Rate<Address>,
    /// This and the rest are by event and link.
    pub(crate) calls: Rate<(String, Link)>,
    /// A phone that was cut off sends a whole race's taps at once.
    pub(crate) taps: Rate<(String, Link)>,
    pub(crate) lists: Rate<(String, Link)>,
    /// Of a list that is being typed, which is judged at each pause.
    pub(crate) verdicts: Rate<(String, Link)>,
    pub(crate) commands: Rate<(String, Link)>,
}

impl Default for RateLimits {
    fn default() -> Self {
        Self {
            sign_ins: Rate::new(30, 4),
            sign_ups: Rate::new(6000, 60),
            sites: Rate::new(30, 6),
            calls: Rate::new(10, 1),
            taps: Rate::new(400, 60),
            lists: Rate::new(30, 1),
            verdicts: Rate::new(200, 120),
            commands: Rate::new(100, 6),
        }
    }
}

/// Where a request came from. An IPv6 network counts as one address, since its owner can use any in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

/// A proxy adds its client's address last. Anything before that is the client's own word.
pub(crate) fn client(app: &App, headers: &HeaderMap, extensions: &Extensions) -> Option<IpAddr> {
    let forwarded = || {
        let last = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim();
        // Some proxies add the port.
        last.parse().map(|with_port: SocketAddr| with_port.ip()).or(last.trim_matches(['[', ']']).parse()).ok()
    };
    let peer = || extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    app.behind_proxy.then(forwarded).flatten().or_else(peer).map(|address: IpAddr| address.to_canonical())
}

impl FromRequestParts<App> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self(match client(app, &parts.headers, &parts.extensions) {
            Some(IpAddr::V6(address)) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()),
        }))
    }
}
