//! A pass's page.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect};
use roundcall_core::EntrantState;
use roundcall_core::people::Offer;
use serde::Deserialize;

use super::api::{Holder, PassDocument};
use crate::server::addresses::{At, route};
use crate::server::auth::Pass;
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::server::ways::WayOut;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, render};

#[derive(Template)]
#[template(path = "features/passes/templates/pass.html")]
struct PassPage {
    page: Page,
    pass: PassDocument,
    code: String,
    account: String,
}

async fn holder(app: &App, typed: &str) -> Result<Holder, Problem> {
    Holder::of(app, typed)
        .await
        .map_err(|problem| problem.offering(vec![WayOut::to("way-type-code", format!("{}#pass-code", route::home))]))
}

/// The box for a typed code, and without one the pass that this browser last opened.
pub(super) async fn by_code(State(app): State<App>, headers: HeaderMap, page: Page) -> Result<Redirect, Problem> {
    let typed =
        Some(page.param("code").to_owned()).filter(|code| !code.is_empty()).or(Pass::Regular.kept(&app, &headers));
    let typed = typed.unwrap_or_default();
    holder(&app, &typed).await?;
    Ok(Redirect::to(&page.at.pass(&roundcall_core::people::as_pass(&typed).unwrap_or_default())))
}

pub(super) async fn show(
    State(app): State<App>,
    Path(typed): Path<String>,
    page: Page,
) -> Result<impl IntoResponse, Problem> {
    let holder = holder(&app, &typed).await?;
    let (pass, code) =
        (holder.document(&app, page.language).await?, roundcall_core::people::as_pass(&typed).unwrap_or_default());
    // An organiser who looks at someone's pass does not become them.
    let kept = page.account.is_none().then(|| Pass::Regular.keep(&app, Some(code.clone())));
    let page = page.dressed_as(&app, &holder.account, &holder.shop);
    Ok((kept, render(PassPage { page, pass, code, account: holder.account })?))
}

#[derive(Deserialize)]
struct Form<'a> {
    event: &'a str,
    insider: Option<bool>,
}

pub(super) async fn join(
    State(app): State<App>,
    from: Address,
    Path(typed): Path<String>,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let (holder, Form { event, insider }) = (holder(&app, &typed).await?, fields.read()?);
    let joined = holder.join(&app, from, &app.store.tournament(event).await?, insider).await?;
    let at = At::event(&joined.tournament);
    Ok(Redirect::to(&joined.code.map_or_else(|| at.public(), |code| at.own(&code))))
}
