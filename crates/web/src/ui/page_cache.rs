//! Public pages as they were made a moment ago, so that a hall that asks at once costs one rendering.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use roundcall_core::Actor;
use roundcall_store::Live;

use super::page::{Page, Rendered};
use crate::server::problem::Problem;

/// A page tells the time, by which phones set their clocks, so it does not keep for long.
const KEEPS: Duration = Duration::from_millis(250);

/// All that a visitor's page depends on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    address: String,
    language: usize,
    /// An event that was restored can come to the same version another way.
    generation: String,
    version: u64,
    has_own_page: bool,
    gzipped: bool,
}

#[derive(Default)]
pub(crate) struct PageCache(Mutex<HashMap<Key, (Instant, Bytes)>>);

fn gzip(html: &str) -> std::io::Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(html.as_bytes())?;
    packed.finish()
}

fn answer(body: Bytes, gzipped: bool) -> Response {
    let mut response = ([(header::VARY, "accept-encoding")], Html(body)).into_response();
    response.headers_mut().extend(gzipped.then_some((header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))));
    response
}

impl PageCache {
    pub(crate) fn page(
        &self,
        live: &Live,
        page: Page,
        make: impl FnOnce(&Live, Page) -> Rendered,
    ) -> Result<Response, Problem> {
        if page.actor != Actor::Visitor || !page.param("q").is_empty() {
            return Ok(make(live, page)?.into_response());
        }
        let (version, has_own_page) = {
            let tournament = live.read();
            (tournament.version(), page.own_entrant(&tournament).is_some())
        };
        let (gzipped, form_key) = (page.takes_gzip, page.form_key.clone());
        let key = Key {
            address: page.here(),
            generation: live.generation(),
            language: page.language.index(),
            version,
            has_own_page,
            gzipped,
        };
        let cached = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(body) = cached().get(&key).filter(|(made, _)| made.elapsed() < KEEPS).map(|(_, body)| body.clone())
        {
            return Ok(answer(body, gzipped));
        }
        let Html(html) = make(live, page)?;
        // Two visitors with one form's key would count as one.
        if html.contains(&form_key) {
            return Ok(Html(html).into_response());
        }
        let body = Bytes::from(if gzipped { gzip(&html).map_err(Problem::fault)? } else { html.into_bytes() });
        let mut cached = cached();
        cached.retain(|_, (made, _)| made.elapsed() < KEEPS);
        cached.insert(key, (Instant::now(), body.clone()));
        Ok(answer(body, gzipped))
    }
}
