//! The router and the layers that every request passes.

use std::sync::{Arc, Weak};
use std::time::Instant;

use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRequestParts, MatchedPath, RawPathParams, Request};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use roundcall_core::engine::limits;
use roundcall_core::record::Verification;
use roundcall_store::{Live, Store};
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::csrf::CsrfLayer;

use crate::problem::{self, Problem};
use crate::rates::Rates;
use crate::{Capacity, Site, api, assets, connections, live, pages, reach};

/// An upload, with room for the form around it.
const BODY_BYTES: usize = limits::UPLOAD_BYTES + 64 * 1024;

/// A whole server's backup may be larger than any other upload.
pub(crate) const BACKUP_BYTES: usize = 256 * 1024 * 1024;

/// What someone without any token may send.
pub(crate) const STRANGER_BYTES: usize = 16 * 1024;

const HEADERS: &[(HeaderName, &str)] = &[
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    // On plain HTTP the CSRF check needs the Origin header, which a stricter policy would blank.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

pub struct Options {
    pub site: Site,
    /// A bearer token that acts for the server's owner.
    pub admin_token: Option<String>,
    /// Whether `X-Forwarded-For` can be believed.
    pub behind_proxy: bool,
}

/// An event, its version and what was found. Its id would not do: once restored, it can come to that version another way.
type Verified = (Weak<Live>, u64, Arc<Verification>);

pub(crate) struct Shared {
    pub(crate) store: Store,
    pub(crate) peers: reach::Peers,
    pub(crate) audiences: live::Audiences,
    pub(crate) presence: live::Presence,
    pub(crate) rates: Rates,
    pub(crate) shelf: pages::Shelf,
    pub(crate) behind_proxy: bool,
    /// The last event verified for its page. Verifying draws every round again, so it is done once.
    pub(crate) verified: tokio::sync::Mutex<Option<Verified>>,
    pub(crate) site: Site,
    pub(crate) admin_token_hash: Option<[u8; 32]>,
}

pub(crate) type App = Arc<Shared>;

pub struct Server {
    pub router: Router,
    app: App,
}

impl Server {
    pub fn new(store: Store, options: Options) -> Self {
        let admin_token_hash = options.admin_token.map(|token| Sha256::digest(token).into());
        let csrf = options.site.public_url.as_ref().and_then(|url| CsrfLayer::new().add_trusted_origin(url).ok());
        let app = Arc::new(Shared {
            store,
            peers: reach::Peers::default(),
            audiences: Default::default(),
            presence: Default::default(),
            rates: Rates::default(),
            shelf: Default::default(),
            behind_proxy: options.behind_proxy,
            verified: Default::default(),
            site: options.site,
            admin_token_hash,
        });
        Self { router: router(Arc::clone(&app), csrf.unwrap_or_default()), app }
    }

    /// Serves until `stop`. Live streams then end, requests under way are answered, and the database is closed.
    pub async fn run(self, listener: TcpListener, capacity: Capacity, stop: impl Future<Output = ()>) {
        let stop = async {
            stop.await;
            self.app.audiences.dismiss();
        };
        connections::serve(listener, self.router, capacity, stop).await;
        self.app.store.database().close().await;
    }
}

fn router(app: App, csrf: CsrfLayer) -> Router {
    let (api, description) = api::routes();
    Router::new()
        .route("/healthz", get(async || "ok"))
        .route("/assets/{file}", get(assets::serve))
        .merge(pages::routes(description))
        .merge(api)
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn(refuse_oversized))
        .layer(csrf)
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(Arc::clone(&app), problem::render))
        .layer(middleware::map_response(add_headers))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), reach::note_peer))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .layer(middleware::from_fn(log))
        .with_state(app)
}

/// By the route's pattern, since a path or a query may hold a private code or a name.
async fn log(request: Request, next: Next) -> Response {
    if !tracing::enabled!(tracing::Level::INFO) {
        return next.run(request).await;
    }
    let (method, route, began) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned(), Instant::now());
    let response = next.run(request).await;
    let (route, status) = (route.as_ref().map(MatchedPath::as_str), response.status().as_u16());
    tracing::info!(%method, route, status, microseconds = began.elapsed().as_micros() as u64, "answered");
    response
}

/// Answers before the body is read.
async fn refuse_oversized(request: Request, next: Next) -> Response {
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse().ok());
    let most = if request.uri().path().ends_with("/backups") { BACKUP_BYTES } else { BODY_BYTES };
    if length.is_some_and(|length: usize| length > most) {
        return Problem::for_status(StatusCode::PAYLOAD_TOO_LARGE).into_response();
    }
    next.run(request).await
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The tournament that the path's `{id}` names.
pub(crate) struct Event(pub(crate) Arc<Live>);

impl FromRequestParts<App> for Event {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let params = RawPathParams::from_request_parts(parts, app).await.map_err(|_| Problem::not_found())?;
        let (_, id) = params.iter().find(|&(name, _)| name == "id").ok_or_else(Problem::not_found)?;
        Ok(Self(app.store.tournament(id).await?))
    }
}

/// In a task of its own, so that a client hanging up cannot stop it between the commit and the state.
pub(crate) async fn delete_event(app: App, live: Arc<Live>) -> Result<(), Problem> {
    Ok(tokio::spawn(async move { app.store.delete(live.id()).await }).await.map_err(Problem::fault)??)
}

/// Runs slow work, such as reading an upload, off the async threads.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::fault)?
}
