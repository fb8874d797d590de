//! The address that phones are given: which of this computer's it is, and whether it has changed.

pub(crate) mod adapters;
pub(crate) mod peers;
pub(crate) mod site;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use roundcall_core::{Phase, Tournament};
use roundcall_store::{Database, StoreError, clock};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::adapters::Adapter;
use self::peers::Peers;
use self::site::Site;

/// In the data folder, so that a restart neither forgets a choice nor hides a change.
const FILE: &str = "network.json";

pub(crate) type Adapters = Arc<dyn Fn() -> Vec<Adapter> + Send + Sync>;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Kept {
    chosen: Option<Ipv4Addr>,
    /// The last that phones were given.
    given: Option<String>,
    /// The one before it, and when it was last given.
    earlier: Option<(String, Timestamp)>,
    /// The events whose desks have seen that change.
    seen_by: BTreeSet<String>,
    /// Those that have seen that there is no network.
    #[serde(skip)]
    loss_seen_by: BTreeSet<String>,
}

pub(crate) struct Network {
    site: Site,
    adapters: Adapters,
    database: Database,
    pub(crate) peers: Peers,
    kept: Mutex<Kept>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct WayIn {
    pub(crate) address: String,
    /// The system's name for it.
    pub(crate) adapter: String,
    /// It looks like a VPN's, a virtual machine's or a container's.
    pub(crate) is_virtual: bool,
    /// How many have come in by it since the server started.
    pub(crate) phones: usize,
    pub(crate) is_chosen: bool,
    #[serde(skip)]
    ip: Ipv4Addr,
}

#[derive(PartialEq, Serialize, ToSchema)]
pub(crate) struct AddressChange {
    pub(crate) from: String,
    /// Null while this computer is on no network.
    pub(crate) to: Option<String>,
}

impl Network {
    pub(crate) fn new(site: Site, adapters: Adapters, database: Database) -> Self {
        let kept = database.noted(FILE).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let network = Self { site, adapters, database, peers: Peers::default(), kept: Mutex::new(kept) };
        // A change while the server was off dates from now, so later events are not told of it.
        network.addresses();
        network
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(&self, kept: &Kept) -> Result<(), StoreError> {
        self.database.note(FILE, &serde_json::json!(kept).to_string())
    }

    /// The likeliest first. There are none to choose from if the command line gave the address.
    pub(crate) fn ways_in(&self) -> Vec<WayIn> {
        if self.site.given_url().is_some() {
            return vec![];
        }
        let (mut adapters, chosen) = ((self.adapters)(), self.kept().chosen);
        adapters.sort_by_cached_key(Adapter::rank);
        let way = |adapter: Adapter| WayIn {
            address: self.site.url_at(adapter.ip.into()),
            is_virtual: adapter.is_virtual(),
            phones: self.peers.phones_at(adapter.ip.into()),
            is_chosen: chosen == Some(adapter.ip),
            ip: adapter.ip,
            adapter: adapter.name,
        };
        let mut ways: Vec<_> = adapters.into_iter().map(way).collect();
        ways.sort_by_key(|way| (!way.is_chosen, Reverse(way.phones)));
        ways
    }

    /// For other devices. The first is the one that QR codes hold.
    pub(crate) fn addresses(&self) -> Vec<String> {
        if let Some(given) = self.site.given_url() {
            return given.into_iter().collect();
        }
        let all: Vec<_> = self.ways_in().into_iter().map(|way| way.address).collect();
        let mut kept = self.kept();
        if !all.is_empty() {
            kept.loss_seen_by.clear();
        }
        if let Some(first) = all.first().filter(|&first| kept.given.as_ref() != Some(first)) {
            let last = kept.given.replace(first.clone());
            kept.earlier = match kept.earlier.take() {
                Some((earlier, _)) if earlier == *first && kept.seen_by.is_empty() => None,
                _ => last.map(|last| (last, clock::now())),
            };
            kept.seen_by.clear();
            // On a full disk it is still known until the server stops.
            let _ = self.save(&kept);
        }
        all
    }

    /// If codes for that event may have been handed out with another address than the present one.
    pub(crate) fn change(&self, id: &str, event: &Tournament) -> Option<AddressChange> {
        if self.site.given_url().is_some() || event.phase() == Phase::Closed {
            return None;
        }
        let (to, kept) = (self.addresses().into_iter().next(), self.kept().clone());
        let from = match to {
            None => kept.given.filter(|_| !kept.loss_seen_by.contains(id))?,
            Some(_) if kept.seen_by.contains(id) => return None,
            Some(_) => kept.earlier.filter(|&(_, until)| event.entry(1).is_some_and(|first| first.at <= until))?.0,
        };
        Some(AddressChange { from, to })
    }

    /// `seen` is the new address that the desk was told of, so a stale page hides no later change.
    pub(crate) fn dismiss(&self, id: &str, seen: Option<&str>) -> Result<(), StoreError> {
        if self.site.given_url().is_some() || self.addresses().first().map(String::as_str) != seen {
            return Ok(());
        }
        self.alter(|kept| if seen.is_some() { &mut kept.seen_by } else { &mut kept.loss_seen_by }.extend([id.into()]))
    }

    /// Without an address, the server chooses again. False if this computer does not have that one.
    pub(crate) fn choose(&self, address: Option<&str>) -> Result<bool, StoreError> {
        let chosen = self.ways_in().iter().find(|way| Some(way.address.as_str()) == address).map(|way| way.ip);
        if chosen.is_none() && address.is_some() {
            return Ok(false);
        }
        self.alter(|kept| kept.chosen = chosen).map(|()| true)
    }

    fn alter(&self, change: impl FnOnce(&mut Kept)) -> Result<(), StoreError> {
        let mut kept = self.kept();
        let mut altered = kept.clone();
        change(&mut altered);
        self.save(&altered).map(|()| *kept = altered)
    }
}
