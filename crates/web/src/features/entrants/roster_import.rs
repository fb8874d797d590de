//! Registering a roster at the desk, by way of its preview.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::Duty;
use serde::Deserialize;

use crate::server::auth::{self, Staff};
use crate::server::commands;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::fields::Fields;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, render};
use crate::ui::parts::roster_preview::{Preview, Reading, tickets_in};
use crate::ui::uploads::Upload;

#[derive(Template)]
#[template(path = "features/entrants/templates/roster_import.html")]
struct Import<'a> {
    page: &'a Page,
    frame: Frame,
    roster: Preview,
}

#[derive(Deserialize)]
struct Form<'a> {
    then: &'a str,
}

pub(super) async fn receive(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let tournament = Arc::new(live.read());
    auth::require(&tournament, &actor, Duty::Desk)?;
    let (registers, key, event) = (fields.read::<Form>()?.then == "register", fields.request_key(), tournament.clone());
    let (reading, rows) = blocking(move || {
        let reading = Reading::of(Upload::or_empty(&fields, "roster"), &fields, event.has_teams(), &event)?;
        let rows = reading.rows(&event);
        Ok((reading, rows))
    })
    .await?;
    let mut refused = None;
    if let Some(rows) = rows.as_ref().ok().filter(|_| registers && reading.was_shown) {
        let registering = async {
            let list = reading.taken(rows)?;
            let tickets = tickets_in(&tournament, rows, &list);
            commands::register_with(&app, &live, actor, (list, tickets), commands::typed(key)).await
        };
        match registering.await {
            Ok(receipt) => {
                return Ok(Redirect::to(&format!("{}?done={}", page.at.entrants(), receipt.version)).into_response());
            }
            Err(problem) => refused = Some(problem.in_tab(reading.tab()).message(page.language)),
        }
    }
    blocking(move || {
        let roster = reading.preview(&page, &tournament, &rows)?;
        let frame = Frame { stream: String::new(), ..Frame::new(&page, &tournament, Side::Desk) };
        Ok(render(Import { page: &page, frame, roster: Preview { problem: refused.or(roster.problem), ..roster } })?
            .into_response())
    })
    .await
}

/// Reloading the preview, or switching its language, has lost the file.
pub(super) async fn start_again(_: Staff, page: Page) -> Redirect {
    Redirect::to(&page.at.entrants())
}
