//! An organiser's API tokens and, for the server's owner, the other organisers.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use roundcall_core::Refusal;
use roundcall_store::{Account, ApiToken};
use serde::Deserialize;

use crate::server::auth::{Organiser, ShopStaff};
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/accounts/templates/account.html")]
struct AccountPage {
    page: Page,
    tokens: Vec<ApiToken>,
    has_password: bool,
    /// The password can then be set without the last one.
    was_opened: bool,
    /// None for anyone but the owner.
    others: Option<Vec<Account>>,
    /// What was just made, which is shown this once: a message, and the secret.
    issued: Option<(&'static str, String)>,
}

async fn view(
    app: &App,
    organiser: &Organiser,
    headers: &HeaderMap,
    page: Page,
    issued: Option<(&'static str, String)>,
) -> Rendered {
    let accounts = app.store.accounts();
    let (all, was_opened) = (accounts.all().await?, Organiser::was_opened(app, headers).await?);
    let has_password = all.iter().any(|one| one.id == organiser.own_account() && one.can_sign_in);
    let others = all.into_iter().filter(|one| !one.is_owner() && one.employment.is_none()).collect();
    let tokens = accounts.api_tokens(organiser.own_account()).await?;
    render(AccountPage {
        page,
        tokens,
        has_password,
        was_opened,
        others: organiser.require_owner().ok().map(|()| others),
        issued,
    })
}

pub(super) async fn show(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    headers: HeaderMap,
    page: Page,
) -> Rendered {
    view(&app, &organiser, &headers, page, None).await
}

#[derive(Deserialize)]
struct Form<'a> {
    #[serde(rename = "type")]
    action: Action,
    name: &'a str,
    id: &'a str,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    NewToken,
    RevokeToken,
    Invite,
    NewLink,
    LockOut,
}

pub(super) async fn change(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    headers: HeaderMap,
    page: Page,
    fields: Fields,
) -> Rendered {
    let (accounts, Form { action, name, id }) = (app.store.accounts(), fields.read()?);
    let link = |token: String| Some(("issued-link", Share::of(&app).origin + &page.at.set_password(&token)));
    if !matches!(action, Action::NewToken | Action::RevokeToken) {
        organiser.require_owner()?;
        let is_other = accounts.organisers().await?.iter().any(|one| one.id == id && !one.is_owner());
        (action == Action::Invite || is_other).then_some(()).ok_or(Refusal::NotAllowed)?;
    }
    let once = Organiser::once(&app, &headers, fields.request_key());
    let issued = match action {
        Action::NewToken => Some(("issued-token", accounts.new_api_token(organiser.own_account(), name, once).await?)),
        Action::RevokeToken => accounts.revoke_api_token(organiser.own_account(), id).await.map(|()| None)?,
        Action::Invite => link(accounts.invite(name, once).await?),
        Action::NewLink => link(accounts.new_password_link(id).await?),
        Action::LockOut => accounts.lock_out(id).await.map(|()| None)?,
    };
    view(&app, &organiser, &headers, page, issued).await
}
