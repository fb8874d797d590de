//! The shop that a page is dressed as: its name, logo and colour.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use roundcall_core::people::Shop;
use sha2::{Digest, Sha256};
use tokio::time::timeout;

use super::addresses::At;
use super::state::App;

/// A change by another server, or by a restore, shows after this long.
const KEEPS: Duration = Duration::from_secs(2);
/// No page waits longer for its looks.
const PATIENCE: Duration = Duration::from_millis(300);

/// Empty on a page that is no shop's.
#[derive(Default)]
pub(crate) struct Brand {
    pub(crate) account: String,
    pub(crate) name: String,
    /// These two are addresses, which change with what they lead to.
    pub(crate) logo: Option<String>,
    pub(crate) colours: Option<String>,
    /// Where other devices find this server, for link previews.
    pub(crate) origin: String,
}

pub(crate) fn logo_mark(logo: &[u8]) -> String {
    hex::encode(&Sha256::digest(logo)[..8])
}

impl Brand {
    pub(crate) fn of(app: &App, account: &str, shop: &Shop) -> Arc<Self> {
        let (at, look) = (At::default(), shop.look());
        let on_the_network = || app.network.ways_in().into_iter().next().map(|way| way.address);
        Arc::new(Self {
            account: account.into(),
            name: shop.name().into(),
            logo: (!look.logo.is_empty()).then(|| format!("{}?v={}", at.shop_logo(account), logo_mark(&look.logo))),
            colours: look.colour.map(|colour| at.colours(&hex::encode(colour.0))),
            origin: app.site.given_url().flatten().or_else(on_the_network).unwrap_or_else(|| app.site.local_url()),
        })
    }

    pub(crate) fn is_own(&self) -> bool {
        !self.name.is_empty() || self.logo.is_some()
    }
}

/// Each shop's as it was a moment ago, so that a hall of phones asks the database nothing for it.
#[derive(Default)]
pub(crate) struct Brands(Mutex<HashMap<String, (Instant, Arc<Brand>)>>);

impl Brands {
    fn all(&self) -> MutexGuard<'_, HashMap<String, (Instant, Arc<Brand>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn note(&self, app: &App, account: &str, shop: &Shop) -> Arc<Brand> {
        let brand = Brand::of(app, account, shop);
        self.all().insert(account.into(), (Instant::now(), Arc::clone(&brand)));
        brand
    }

    /// Whoever finds it out of date reads it again, while the others go on with the old.
    pub(crate) async fn of(&self, app: &App, account: &str) -> Arc<Brand> {
        let known = self.all().get_mut(account).map(|(read, brand)| {
            let is_due = read.elapsed() > KEEPS;
            *read = if is_due { Instant::now() } else { *read };
            (is_due, Arc::clone(brand))
        });
        let (is_due, known) = known.unwrap_or_else(|| (true, Arc::default()));
        if !is_due || app.store.database().is_away() {
            return known;
        }
        let (app, account) = (app.clone(), account.to_owned());
        let reading = tokio::spawn(async move {
            let shop = app.store.shop(&account).await.ok()?;
            Some(app.brands.note(&app, &account, &shop))
        });
        timeout(PATIENCE, reading).await.ok().and_then(Result::ok).flatten().unwrap_or(known)
    }
}
