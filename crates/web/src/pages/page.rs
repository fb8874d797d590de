//! What every page knows about its request.

use std::str::FromStr;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use axum::response::Html;
use jiff::Timestamp;
use roundcall_core::engine::limits;
use roundcall_core::{Actor, Entrant, Search, Tournament};
use roundcall_store::random_token;

use crate::app::App;
use crate::auth::{self, Organiser, Pass};
use crate::i18n::{Language, Text};
use crate::problem::Problem;

pub(super) type Rendered = Result<Html<String>, Problem>;

pub(super) fn render(template: impl Template) -> Rendered {
    Ok(Html(template.render()?))
}

/// A path with a query. Empty values are left out.
pub(crate) fn link<'a>(path: &str, query: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let query: Vec<_> = query.into_iter().filter(|(_, value)| !value.is_empty()).collect();
    match serde_urlencoded::to_string(query) {
        Ok(query) if !query.is_empty() => format!("{path}{}{query}", if path.contains('?') { '&' } else { '?' }),
        _ => path.into(),
    }
}

/// A place to send the browser, which a form or link supplied: only ever on this server.
pub(super) fn local(wanted: &str) -> Option<&str> {
    let plain = wanted.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    (plain && wanted.starts_with('/') && !wanted.starts_with("//")).then_some(wanted)
}

pub(super) struct Page {
    pub(super) language: Language,
    /// The id of the account that is signed in.
    pub(super) account: Option<String>,
    /// Who they are in the event that the path names.
    pub(super) actor: Actor,
    /// The entrant's code that this browser last used there.
    pub(super) own_code: Option<String>,
    pub(super) path: String,
    query: Vec<(String, String)>,
    /// Scripts correct their own clock by this.
    pub(super) now: Timestamp,
    /// New on every view, and sent back by its forms, so that a form sent twice counts once.
    pub(super) form_key: String,
    pub(super) takes_gzip: bool,
}

impl Page {
    pub(super) async fn of(app: &App, uri: &Uri, headers: &HeaderMap) -> Self {
        let (language, id) =
            (Language::of(headers), uri.path().strip_prefix("/t/").and_then(|rest| rest.split('/').next()));
        let event = if let Some(id) = id { app.store.tournament(id).await.ok() } else { None };
        let language = event.as_ref().map_or(language, |live| language.for_event(&live.read()));
        // A page that needs to know who is asking has already failed if the database has.
        let (account, actor) = match &event {
            _ if app.store.database().is_away() && Pass::Session.kept(app, headers).is_some() => (None, None),
            Some(live) => (None, auth::actor_in(app, headers, live).await.ok()),
            None => (Organiser::of(app, headers).await.ok().flatten().map(|one| one.account), None),
        };
        Self {
            language,
            account,
            actor: actor.unwrap_or(Actor::Visitor),
            own_code: id.and_then(|id| Pass::Code(id).kept(app, headers)),
            path: uri.path().into(),
            query: serde_urlencoded::from_str(uri.query().unwrap_or_default()).unwrap_or_default(),
            now: Timestamp::now(),
            takes_gzip: headers
                .get(header::ACCEPT_ENCODING)
                .and_then(|codings| codings.to_str().ok())
                .is_some_and(|codings| codings.split(',').any(|coding| coding.trim() == "gzip")),
            form_key: random_token::<20>().unwrap_or_default(),
        }
    }

    /// Whose page this browser last opened.
    pub(super) fn own_entrant<'a>(&self, tournament: &'a Tournament) -> Option<&'a Entrant> {
        tournament.holder_of(self.own_code.as_deref()?)
    }

    pub(super) fn t(&self, key: impl AsRef<str>) -> Text {
        self.language.t(key)
    }

    pub(super) fn word(&self, group: &str, variant: impl Into<&'static str>) -> Text {
        self.language.word(group, variant)
    }

    pub(super) fn param(&self, name: &str) -> &str {
        self.query.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value.trim())
    }

    pub(super) fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.param(name).parse().ok()
    }

    pub(super) fn search(&self) -> Search {
        Search::new(self.param("q"))
    }

    /// This page again, without what belongs to one moment: a notice, or the table being entered.
    pub(super) fn here(&self) -> String {
        self.with("page", self.param("page"))
    }

    /// This page with one parameter changed, from the top of its list.
    pub(super) fn with(&self, name: &str, value: impl ToString) -> String {
        let kept = self.query.iter().filter(|(key, _)| ![name, "done", "table", "page"].contains(&key.as_str()));
        let value = value.to_string();
        link(&self.path, kept.map(|(key, value)| (key.as_str(), value.as_str())).chain([(name, value.as_str())]))
    }

    /// Another page, with the search carried along.
    pub(super) fn searching(&self, path: &str) -> String {
        link(path, [("q", self.param("q"))])
    }

    pub(super) fn languages(&self) -> impl Iterator<Item = (Language, String)> {
        let switch = |language: Language| link(&format!("/language/{}", language.code()), [("back", &*self.here())]);
        Language::ALL.map(|language| (language, switch(language))).into_iter()
    }

    pub(super) fn upload_limit(&self) -> usize {
        limits::UPLOAD_BYTES
    }
}

impl FromRequestParts<App> for Page {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Ok(Self::of(app, &parts.uri, &parts.headers).await)
    }
}
