//! The page of backups: restoring one, what that did, damaged events, and the folders.

use askama::Template;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::response::Redirect;
use futures_util::TryStreamExt;
use jiff::Timestamp;
use roundcall_store::{Outcome, Restored, RestoredEvent, StoreError, random_token};
use roundcall_views::language::Text;
use serde::Deserialize;

use super::backups_api::{self, BackupsState};
use super::restoring;
use crate::server::addresses::{At, route};
use crate::server::auth::Organiser;
use crate::server::limits::bodies::BACKUP_BYTES;
use crate::server::problem::Problem;
use crate::server::state::{App, delete_event};
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::paging::Paged;

#[derive(Template)]
#[template(path = "features/record/templates/backups.html")]
struct Backups {
    page: Page,
    state: BackupsState,
    report: Option<Report>,
}

struct Report {
    summary: Vec<Text>,
    events: Paged<ReportLine>,
}

struct ReportLine {
    at: At,
    name: String,
    date: Option<Text>,
    sentences: Vec<Text>,
}

fn when(page: &Page, instant: Timestamp) -> String {
    format!("{}, {}", page.language.date(page.zone.local(instant).date()), page.zone.second(instant))
}

impl Backups {
    fn when(&self, instant: &Timestamp) -> String {
        when(&self.page, *instant)
    }

    fn too_large(&self) -> String {
        Problem::backup_too_large().message(self.page.language)
    }

    fn most_bytes(&self) -> usize {
        BACKUP_BYTES
    }
}

fn line(
    page: &Page,
    RestoredEvent { id, name, date, changed_at, closed, outcome, upheld }: RestoredEvent,
) -> ReportLine {
    let ends = (!closed && outcome != Outcome::Unchanged)
        .then(|| page.t("restored-ends").with("when", when(page, changed_at)));
    let outcome = match outcome {
        Outcome::Added => page.t("restored-added"),
        Outcome::Unchanged => page.t("restored-unchanged"),
        Outcome::Updated => page.t("restored-updated"),
        Outcome::Replaced { lost } => page.t("restored-replaced").with("count", lost),
        Outcome::Recovered => page.t("restored-recovered"),
    };
    let counts = [
        ("upheld-forgotten", upheld.forgotten),
        ("upheld-unnamed", upheld.unnamed),
        ("upheld-new-links", upheld.new_links.into()),
        ("upheld-revoked", upheld.revoked),
        ("upheld-links", upheld.links),
        ("upheld-seed", upheld.new_seed.into()),
    ];
    let upheld =
        counts.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| page.t(key).with("count", count));
    ReportLine {
        at: At::event(&id),
        name,
        date: date.map(|date| page.language.date(date)),
        sentences: [outcome].into_iter().chain(ends).chain(upheld).collect(),
    }
}

fn report(page: &Page, Restored { mut events, shop, server, left_out }: Restored) -> Report {
    let summary = [
        Some(page.t("restored-events").with("count", events.len())),
        shop.map(|(people, seasons)| page.t("restored-shop").with("people", people).with("seasons", seasons)),
        server.map(|(accounts, tables)| page.t("restored-server").with("accounts", accounts).with("tables", tables)),
        (!left_out.is_empty()).then(|| page.t("restored-left-out").with("ids", left_out.join(", "))),
    ];
    events.sort_by_key(|event| (event.outcome == Outcome::Unchanged, event.outcome == Outcome::Added, event.closed));
    Report {
        summary: summary.into_iter().flatten().collect(),
        events: Paged::sized(page, 20, events, |one| line(page, one)),
    }
}

pub(super) async fn show(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    let report = app.jobs.restored(&organiser.account, page.param("restored")).map(|restored| report(&page, restored));
    render(Backups { state: backups_api::state(State(app), organiser).await?.0, report, page })
}

fn to_report(app: &App, organiser: &Organiser, restored: Restored) -> Result<Redirect, Problem> {
    let key = random_token::<8>()?;
    app.jobs.note(&organiser.account, &key, restored);
    Ok(Redirect::to(&link(route::backups, [("restored", key.as_str())])))
}

pub(super) async fn restore(
    State(app): State<App>,
    organiser: Organiser,
    mut form: Multipart,
) -> Result<Redirect, Problem> {
    let unread = |error: MultipartError| Problem::for_status(error.status());
    let (mut file, mut replace) = (None, false);
    while let Some(field) = form.next_field().await.map_err(unread)? {
        match field.name() {
            Some("backup") => file = Some(restoring::received(&app, field.map_err(unread)).await?),
            name => replace |= name == Some("replace"),
        }
    }
    let restored = restoring::restore(&app, &organiser, file.ok_or(StoreError::BadBackup)?, replace).await?;
    to_report(&app, &organiser, restored)
}

pub(super) async fn restore_folder(
    State(app): State<App>,
    organiser: Organiser,
    fields: Fields,
) -> Result<Redirect, Problem> {
    to_report(&app, &organiser, backups_api::restored_folder(&app, &organiser, fields.read()?).await?)
}

pub(super) async fn set_second_folder(
    State(app): State<App>,
    organiser: Organiser,
    fields: Fields,
) -> Result<Redirect, Problem> {
    backups_api::name_second_folder(&app, &organiser, fields.read()?).await?;
    Ok(Redirect::to(&link(route::backups, [("done", "folder")])))
}

#[derive(Deserialize)]
struct Settling {
    delete: bool,
}

/// From a page that is out of date, it touches no event that is whole.
pub(super) async fn settle_damaged(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    fields: Fields,
) -> Result<Redirect, Problem> {
    match app.store.tournament(&id).await {
        Err(StoreError::Damaged { .. }) if fields.read::<Settling>()?.delete => {
            organiser.require_owns(&app, &id).await?;
            delete_event(app, id).await?;
        }
        Err(StoreError::Damaged { .. }) => {
            return to_report(&app, &organiser, restoring::recover(&app, &organiser, id, true).await?);
        }
        Ok(_) | Err(StoreError::UnknownTournament) => {}
        Err(other) => return Err(other.into()),
    }
    Ok(Redirect::to(route::backups))
}
