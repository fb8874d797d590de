//! Why Roundcall did not start, as a page: after a double-click there may be no window to say it in.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderMap, Uri};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::Notify;

use super::pages::LastPage;
use crate::server::addresses::route;
use crate::server::assets;
use crate::server::limits::connections::{self, Capacity};
use crate::ui::page::{Page, render};

/// For a slow laptop to start its browser.
const PATIENCE: Duration = Duration::from_secs(120);
/// For the page to fetch its styles.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct NotStarted {
    pub cause: String,
    /// Another Roundcall has the data, and is not one that a double-click can open.
    pub is_in_use: bool,
}

/// Serves that one page until it has been fetched.
pub async fn show_failure(listener: TcpListener, NotStarted { cause, is_in_use }: NotStarted) {
    let (fetched, advice) =
        (Arc::new(Notify::new()), if is_in_use { "not-started-in-use" } else { "not-started-advice" });
    let told = Arc::clone(&fetched);
    let page = async move |uri: Uri, headers: HeaderMap| {
        told.notify_one();
        render(LastPage { page: Page::plain(&uri, &headers), title: "not-started", advice, cause: Some(cause) })
    };
    let router = Router::new().route("/assets/{file}", get(assets::serve)).route(route::home, get(page));
    let stop = async {
        let _ = tokio::time::timeout(PATIENCE, fetched.notified()).await;
        tokio::time::sleep(LINGER).await;
    };
    connections::serve(listener, router, Capacity { connections: 32, patience: LINGER }, stop).await;
}
