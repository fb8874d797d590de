//! What every request shares, and the event that it names.

use std::borrow::Cow;
use std::sync::{Arc, Weak};

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use roundcall_core::record::Verification;
use roundcall_store::{Live, Store, Trouble};

use super::limits::rate_limit::RateLimits;
use super::network::Network;
use super::network::site::Site;
use super::problem::Problem;

/// An event, its version and what was found. Its id would not do: once restored, it can come to that version another way.
pub(crate) type Verified = (Weak<Live>, u64, Arc<Verification>);

/// The files of `docs`, by their paths there. They are outside this crate, so the program hands them in.
pub type Manual = fn(&str) -> Option<Cow<'static, [u8]>>;

pub(crate) struct Shared {
    pub(crate) store: Store,
    pub(crate) network: Network,
    pub(crate) presence: super::presence::Presence,
    pub(crate) rate_limits: RateLimits,
    pub(crate) heavy: super::limits::heavy::Heavy,
    pub(crate) jobs: super::jobs::Jobs,
    pub(crate) odds: super::odds::Board,
    pub(crate) brands: super::brand::Brands,
    pub(crate) behind_proxy: bool,
    /// The last event verified for its page. Verifying draws every round again, so it is done once.
    pub(crate) verified: tokio::sync::Mutex<Option<Verified>>,
    pub(crate) site: Site,
    pub(crate) manual: Manual,
    pub(crate) quit: Option<Arc<tokio::sync::Notify>>,
    pub(crate) admin_token_hash: Option<[u8; 32]>,
}

#[derive(Clone)]
pub(crate) struct App(pub(crate) Arc<Shared>);

impl std::ops::Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

/// The tournament that the path's `{id}` names. In an outage, it is only for reading at an address without a private code.
#[derive(Clone)]
pub(crate) struct Event(pub(crate) Arc<Live>);

impl Event {
    pub(crate) fn ask_again(parts: &mut Parts) {
        parts.extensions.remove::<Result<Self, Problem>>();
    }

    async fn named(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let params = RawPathParams::from_request_parts(parts, app).await.map_err(|_| Problem::not_found())?;
        let (_, id) = params.iter().find(|&(name, _)| name == "id").ok_or_else(Problem::not_found)?;
        let is_public = parts.method.is_safe() && params.iter().all(|(name, _)| name != "code");
        Ok(Self(if is_public { app.store.last_known(id).await? } else { app.store.tournament(id).await? }))
    }
}

impl FromRequestParts<App> for Event {
    type Rejection = Problem;

    /// Once a request, since on PostgreSQL it asks the database.
    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        if let Some(found) = parts.extensions.get::<Result<Self, Problem>>() {
            return found.clone();
        }
        let found = Self::named(parts, app).await;
        parts.extensions.insert(found.clone());
        found
    }
}

/// In a task of its own, so that a client hanging up cannot stop it between the commit and the state.
pub(crate) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(work).await.map_err(Problem::fault)?
}

/// It may be damaged. The answer is what still keeps it in a file.
pub(crate) async fn delete_event(app: App, id: String) -> Result<Option<Trouble>, Problem> {
    to_the_end(async move {
        let known = app.store.tournament(&id).await.ok().map(|live| (live.account().to_owned(), live.read().summary()));
        app.store.delete(&id).await?;
        if let Some((account, summary)) = known.filter(|(_, summary)| summary.is_successor) {
            super::queues::let_go_of(&app, &account, (&id, &summary)).await;
        }
        Ok(app.store.archive().unfinished_erasure(Some(&id)))
    })
    .await
}

/// Runs slow work, such as reading an upload, off the async threads.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::fault)?
}
