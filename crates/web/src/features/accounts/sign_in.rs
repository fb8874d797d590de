//! Signing in and out, and setting the password from a one-use link.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use roundcall_core::Refusal;
use roundcall_store::{PASSWORD_CHARS, StoreError};
use serde::Deserialize;

use crate::server::addresses::route;
use crate::server::auth::{Organiser, Pass, ShopStaff};
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, local, render};

#[derive(Template)]
#[template(path = "features/accounts/templates/sign_in.html")]
struct SignIn {
    page: Page,
    has_password: bool,
    /// A name is asked for only where several can sign in.
    shared: bool,
    /// A double-click started this server, and another signs its owner in.
    opens: bool,
}

#[derive(Template)]
#[template(path = "features/accounts/templates/password.html")]
struct SetPassword {
    page: Page,
    name: String,
    /// An employee has the one that they were given.
    keeps_name: bool,
    least: usize,
}

/// Each form here has some of these.
#[derive(Deserialize)]
struct Form<'a> {
    name: &'a str,
    password: &'a str,
    current: &'a str,
    next: &'a str,
}

fn with_session(app: &App, session: String, next: &str) -> Response {
    (Pass::Session.keep(app, Some(session)), Redirect::to(local(next).unwrap_or(route::home))).into_response()
}

pub(super) async fn form(State(app): State<App>, page: Page) -> Rendered {
    let accounts = app.store.accounts().all().await?;
    render(SignIn {
        page,
        has_password: accounts.iter().any(|one| one.can_sign_in),
        shared: accounts.len() > 1,
        opens: app.quit.is_some() && !app.store.accounts().opening_needs_a_password().await?,
    })
}

pub(super) async fn sign_in(State(app): State<App>, from: Address, fields: Fields) -> Result<Response, Problem> {
    let Form { name, password, next, .. } = fields.read()?;
    let account = app.store.accounts().named(name.trim()).await?;
    app.rate_limits.sign_ins.take(&(from, account.map(|account| account.id).unwrap_or_default()))?;
    let session = app.store.accounts().sign_in(name.trim(), password).await?;
    let session = session.ok_or(Problem::new(StatusCode::FORBIDDEN, "wrong-password"))?;
    Ok(with_session(&app, session, next))
}

/// The link that the demo prints.
pub(super) async fn by_link(State(app): State<App>, Path(session): Path<String>) -> Result<Response, Problem> {
    app.store.accounts().holder_of_session(&session).await?.ok_or(StoreError::LinkSpent)?;
    Ok(with_session(&app, session, route::home))
}

/// The link that a double-click opens. A browser that comes back to it, signed in, has lost nothing.
pub(super) async fn open(State(app): State<App>, Path(opening): Path<String>, page: Page) -> Result<Response, Problem> {
    match app.store.accounts().open(&opening).await {
        Err(StoreError::LinkSpent) if page.account.is_some() => Ok(Redirect::to(route::home).into_response()),
        session => Ok(match session? {
            Some(session) => with_session(&app, session, route::home),
            None => Redirect::to(if page.account.is_some() { route::home } else { route::sign_in }).into_response(),
        }),
    }
}

pub(super) async fn new_password(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    page: Page,
) -> Result<Redirect, Problem> {
    Organiser::was_opened(&app, &headers).await?.then_some(()).ok_or(Refusal::NotAllowed)?;
    Ok(Redirect::to(&page.at.set_password(&app.store.accounts().new_password_link(&organiser.account).await?)))
}

pub(super) async fn sign_out(State(app): State<App>, headers: HeaderMap) -> Result<Response, Problem> {
    if let Some(session) = Pass::Session.kept(&app, &headers) {
        app.store.accounts().sign_out(&session).await?;
    }
    Ok((AppendHeaders(Pass::forget_all(&app, &headers)), Redirect::to(route::home)).into_response())
}

pub(super) async fn password_form(State(app): State<App>, Path(link): Path<String>, page: Page) -> Rendered {
    let account = app.store.accounts().holder_of_link(&link).await?.ok_or(StoreError::LinkSpent)?;
    render(SetPassword {
        page,
        keeps_name: account.employment.is_some(),
        name: account.name,
        least: *PASSWORD_CHARS.start(),
    })
}

pub(super) async fn set_password(
    State(app): State<App>,
    Path(link): Path<String>,
    fields: Fields,
) -> Result<Response, Problem> {
    let Form { name, password, .. } = fields.read()?;
    let session = app.store.accounts().set_password(&link, name.trim(), password).await?;
    Ok(with_session(&app, session, route::home))
}

pub(super) async fn change_password(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    from: Address,
    fields: Fields,
) -> Result<Response, Problem> {
    let Form { current, password, .. } = fields.read()?;
    let session = organiser.change_password(&app, from, current, password).await?;
    Ok(with_session(&app, session, &format!("{}?done=password", route::account)))
}
