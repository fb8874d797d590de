//! What every page knows about its request.

use std::str::FromStr;
use std::sync::Arc;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use axum::response::Html;
use jiff::Timestamp;
use roundcall_core::engine::limits;
use roundcall_core::people::Shop;
use roundcall_core::till::Currency;
use roundcall_core::{Actor, Duty, Entrant, Search, Tournament};
use roundcall_store::{Live, Trouble, clock, random_token};
use roundcall_views::language::{Language, Text};

use super::times::Zone;
use crate::server::addresses::At;
use crate::server::auth::{self, Pass, ShopStaff};
use crate::server::brand::Brand;
use crate::server::language::language_of;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};

pub(crate) type Rendered = Result<Html<String>, Problem>;

pub(crate) fn render(template: impl Template) -> Rendered {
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
pub(crate) fn local(wanted: &str) -> Option<&str> {
    let plain = wanted.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    (plain && wanted.starts_with('/') && !wanted.starts_with("//")).then_some(wanted)
}

pub(crate) struct Page {
    pub(crate) language: Language,
    /// The id of the shop whose organiser or employee is signed in. This and the next two are not set in an event.
    pub(crate) account: Option<String>,
    pub(crate) is_employee: bool,
    /// Whether the shop has ever charged a fee, and they may see its takings.
    pub(crate) has_cash_up: bool,
    /// Who they are in the event that the path names.
    pub(crate) actor: Actor,
    /// The entrant's code that this browser last used there.
    pub(crate) own_code: Option<String>,
    /// With its backups, for those who work its desk.
    pub(crate) troubles: Vec<Trouble>,
    /// Links, for that event.
    pub(crate) at: At,
    pub(crate) path: String,
    pub(crate) brand: Arc<Brand>,
    /// The page of the guide about the desk of such an event.
    pub(super) desk_guide: &'static str,
    query: Vec<(String, String)>,
    /// By the rounds' clock. Scripts correct their own by this.
    pub(crate) now: Timestamp,
    pub(crate) zone: Zone,
    /// New on every view, and sent back by its forms, so that a form sent twice counts once.
    pub(crate) form_key: String,
    pub(crate) takes_gzip: bool,
}

impl Page {
    /// As a visitor's, without asking the database anything.
    pub(crate) fn plain(uri: &Uri, headers: &HeaderMap) -> Self {
        Self {
            brand: Arc::default(),
            desk_guide: "",
            troubles: vec![],
            language: language_of(headers),
            account: None,
            is_employee: false,
            has_cash_up: false,
            actor: Actor::Visitor,
            own_code: None,
            at: At::default(),
            path: uri.path().into(),
            query: serde_urlencoded::from_str(uri.query().unwrap_or_default()).unwrap_or_default(),
            now: clock::now(),
            zone: Zone::default(),
            takes_gzip: headers
                .get(header::ACCEPT_ENCODING)
                .and_then(|codings| codings.to_str().ok())
                .is_some_and(|codings| codings.split(',').any(|coding| coding.trim() == "gzip")),
            form_key: random_token::<20>().unwrap_or_default(),
        }
    }

    pub(crate) async fn of(app: &App, uri: &Uri, headers: &HeaderMap, event: Option<Arc<Live>>) -> Self {
        let plain = Self::plain(uri, headers);
        let Some(live) = event else {
            let Ok(Some(one)) = ShopStaff::of(app, headers).await else { return plain };
            let shop = app.store.shop(&one.account).await;
            let brand = shop.as_ref().map(|shop| Brand::of(app, &one.account, shop)).unwrap_or_default();
            let has_cash_up = one.sees_cash_up() && shop.is_ok_and(|shop| shop.till_days().next().is_some());
            return Self { is_employee: one.is_employee(), brand, has_cash_up, account: Some(one.account), ..plain };
        };
        // A page that needs to know who is asking has already failed if the database has.
        let actor = auth::actor_in(app, headers, &live).await.unwrap_or(Actor::Visitor);
        let (brand, event) = (app.brands.of(app, live.account()).await, live.read());
        let is_at_desk = event.holds(&actor, Duty::Desk);
        Self {
            troubles: if is_at_desk { app.store.archive().troubles(Some(live.id())) } else { vec![] },
            brand,
            language: plain.language.for_event(&event),
            actor,
            own_code: Pass::Code(live.id()).kept(app, headers),
            at: At::event(live.id()),
            zone: Zone::of(&event),
            desk_guide: super::help::for_the_desk(&event),
            ..plain
        }
    }

    /// For a public page of that shop, whoever is looking.
    pub(crate) fn dressed_as(self, app: &App, account: &str, shop: &Shop) -> Self {
        Self { brand: Brand::of(app, account, shop), ..self }
    }

    pub(crate) fn icon(&self, name: &str) -> askama::filters::Safe<String> {
        super::icons::icon(name)
    }

    /// Whose page this browser last opened.
    pub(crate) fn own_entrant<'a>(&self, tournament: &'a Tournament) -> Option<&'a Entrant> {
        tournament.holder_of(self.own_code.as_deref()?)
    }

    pub(crate) fn t(&self, key: impl AsRef<str>) -> Text {
        self.language.t(key)
    }

    pub(crate) fn word(&self, group: &str, variant: impl Into<&'static str>) -> Text {
        self.language.word(group, variant)
    }

    pub(crate) fn param(&self, name: &str) -> &str {
        self.query.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value.trim())
    }

    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.param(name).parse().ok()
    }

    /// What a form has just done, on a page that has no history to say so.
    pub(crate) fn did(&self) -> Option<Text> {
        let key = format!("done-{}", self.param("did"));
        self.language.has(&key).then(|| self.t(key))
    }

    pub(crate) fn search(&self) -> Search {
        Search::new(self.param("q"))
    }

    /// This page again, without what belongs to one moment: a notice, or the table or the name being entered.
    pub(crate) fn here(&self) -> String {
        self.with("page", self.param("page"))
    }

    /// This page with one parameter changed, from the top of its list.
    pub(crate) fn with(&self, name: &str, value: impl ToString) -> String {
        let kept = self
            .query
            .iter()
            .filter(|(key, _)| ![name, "done", "did", "table", "who", "pick", "page"].contains(&key.as_str()));
        let value = value.to_string();
        link(&self.path, kept.map(|(key, value)| (key.as_str(), value.as_str())).chain([(name, value.as_str())]))
    }

    /// Another page, with the search carried along.
    pub(crate) fn searching(&self, path: &str) -> String {
        link(path, [("q", self.param("q"))])
    }

    pub(crate) fn languages(&self) -> impl Iterator<Item = (Language, String)> {
        let switch = |language: Language| link(&self.at.language(language.code()), [("back", &*self.here())]);
        Language::all().map(|language| (language, switch(language))).into_iter()
    }

    pub(crate) fn money(&self, currency: &Currency, amount: impl TryInto<i64>) -> String {
        roundcall_views::till::money(self.language, currency, amount)
    }

    pub(crate) fn today(&self) -> jiff::civil::Date {
        self.zone.local(Timestamp::now()).date()
    }

    /// To the second, and with its day unless that is today.
    pub(crate) fn when(&self, instant: Timestamp) -> String {
        let [day, today] = [instant, Timestamp::now()].map(|one| self.zone.local(one).date());
        let time = self.zone.second(instant);
        if day == today { time } else { format!("{}, {time}", self.language.date(day)) }
    }

    pub(crate) fn trouble(&self, trouble: &Trouble) -> Text {
        match trouble {
            Trouble::BackupFailed { cause } => self.t("trouble-backup").with("cause", cause),
            Trouble::SecondFolderFailed { cause } => self.t("trouble-second-folder").with("cause", cause),
            Trouble::ErasureUnfinished { disk_is_full: true, .. } => self.t("trouble-erasure-full"),
            Trouble::ErasureUnfinished { .. } => self.t("trouble-erasure"),
            Trouble::ChangesLost { count } => self.t("trouble-lost").with("count", *count),
        }
    }

    pub(crate) fn upload_limit(&self) -> usize {
        limits::UPLOAD_BYTES
    }
}

impl FromRequestParts<App> for Page {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let event = Event::from_request_parts(parts, app).await.ok().map(|Event(live)| live);
        Ok(Self::of(app, &parts.uri, &parts.headers, event).await)
    }
}
