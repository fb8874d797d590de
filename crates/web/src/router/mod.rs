//! The router, and the layers that every request passes. It alone knows every feature.

pub(crate) mod description;

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use roundcall_store::Store;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, CompressionLevel, DefaultPredicate, Predicate};
use tower_http::csrf::CsrfLayer;

use crate::server::addresses::route;
use crate::server::assets;
use crate::server::limits::rate_limit::RateLimits;
use crate::server::limits::{bodies, connections, heavy};
use crate::server::network::adapters::Adapter;
use crate::server::network::{Adapters, Network, peers};
use crate::server::problem::Problem;
use crate::server::state::{App, Manual, Shared};
use crate::ui::feature::Feature;
use crate::ui::forms::Forms;
use crate::ui::{page_cache, problems};
use crate::{Capacity, Posting, Site, live};

const FEATURES: &[Feature] = &[
    crate::features::accounts::FEATURE,
    crate::features::chat::FEATURE,
    crate::features::computer::FEATURE,
    crate::features::decks::FEATURE,
    crate::features::desk::FEATURE,
    crate::features::entrants::FEATURE,
    crate::features::games::FEATURE,
    crate::features::help::FEATURE,
    crate::features::judging::FEATURE,
    crate::features::own::FEATURE,
    crate::features::passes::FEATURE,
    crate::features::people::FEATURE,
    crate::features::publishing::FEATURE,
    crate::features::race::FEATURE,
    crate::features::record::FEATURE,
    crate::features::room::FEATURE,
    crate::features::rounds::FEATURE,
    crate::features::seasons::FEATURE,
    crate::features::setup::FEATURE,
    crate::features::shop::FEATURE,
    crate::features::simulation::FEATURE,
    crate::features::standings::FEATURE,
    crate::features::systems::FEATURE,
    crate::features::till::FEATURE,
];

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
    pub adapters: Adapters,
    /// Told when the owner chooses Quit. Without it there is no such button.
    pub quit: Option<Arc<Notify>>,
    pub posting: Posting,
    pub manual: Manual,
}

impl Options {
    pub fn new(site: Site) -> Self {
        Self {
            site,
            admin_token: None,
            behind_proxy: false,
            adapters: Arc::new(Adapter::all),
            quit: None,
            posting: Posting::default(),
            manual: |_| None,
        }
    }
}

pub struct Server {
    pub router: Router,
    app: App,
    audiences: live::Audiences,
}

impl Server {
    pub fn new(store: Store, options: Options) -> Self {
        let admin_token_hash = options.admin_token.map(|token| Sha256::digest(token).into());
        let csrf = options.site.public_url.as_ref().and_then(|url| CsrfLayer::new().add_trusted_origin(url).ok());
        let app = App(Arc::new(Shared {
            network: Network::new(options.site.clone(), options.adapters, store.database().clone()),
            store,
            quit: options.quit,
            presence: Default::default(),
            rate_limits: RateLimits::default(),
            heavy: Default::default(),
            jobs: Default::default(),
            odds: Default::default(),
            brands: Default::default(),
            behind_proxy: options.behind_proxy,
            verified: Default::default(),
            site: options.site,
            manual: options.manual,
            admin_token_hash,
        }));
        let audiences = live::Audiences::default();
        let posting = Arc::new(options.posting);
        tokio::spawn(crate::features::chat::keep_posting(Arc::downgrade(&app.0), Arc::clone(&posting)));
        Self { router: router(app.clone(), audiences.clone(), posting, csrf.unwrap_or_default()), app, audiences }
    }

    /// For other devices, the likeliest first.
    pub fn addresses(&self) -> Vec<String> {
        self.app.network.addresses()
    }

    /// Serves until `stop`. Live streams then end, requests under way are answered, and the database is closed.
    pub async fn run(self, listener: TcpListener, capacity: Capacity, stop: impl Future<Output = ()>) {
        let stop = async {
            stop.await;
            self.audiences.dismiss();
        };
        connections::serve(listener, self.router, capacity, stop).await;
        self.app.store.close().await;
    }
}

fn router(app: App, audiences: live::Audiences, posting: Arc<Posting>, csrf: CsrfLayer) -> Router {
    let (routes, description) = description::described(FEATURES.iter().map(|feature| (feature.routes)()));
    let forms = Forms::new(FEATURES.iter().flat_map(|feature| feature.forms).copied(), &description);
    // A backup and a site are packed already, and keep their length so that a browser can show how much has come.
    let worth_packing = DefaultPredicate::new()
        .and(NotForContentType::const_new("application/octet-stream"))
        .and(NotForContentType::const_new("application/zip"));
    Router::new()
        .route("/healthz", get(async || "ok"))
        .route("/readyz", get(readiness))
        .route("/assets/{file}", get(assets::serve))
        .route(route::public_live, get(live::public))
        .route(route::own_live, get(live::entrant))
        .route(route::race_table_live, get(live::table))
        .route(route::desk_live, get(live::desk))
        .merge(routes)
        .layer(Extension(Arc::new(description)))
        .layer(Extension(Arc::new(forms)))
        .layer(Extension(Arc::new(page_cache::PageCache::default())))
        .layer(Extension(audiences))
        .layer(Extension(posting))
        .layer(middleware::from_fn_with_state(app.clone(), heavy::take_turns))
        .layer(middleware::from_fn_with_state(app.clone(), bodies::limit))
        .layer(csrf)
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(app.clone(), problems::answer))
        .layer(middleware::map_response(add_headers))
        .layer(middleware::from_fn_with_state(app.clone(), peers::note))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(worth_packing))
        .layer(middleware::from_fn(log))
        .with_state(app)
}

async fn readiness(State(app): State<App>) -> Result<&'static str, Problem> {
    let unready = || Problem::new(StatusCode::SERVICE_UNAVAILABLE, "storage").with("cause", "other");
    app.store.database().is_ready().await.then_some("ok").ok_or_else(unready)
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

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
