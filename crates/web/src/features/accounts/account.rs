//! An organiser's API tokens and, for the server's owner, the other organisers.

use askama::Template;
use axum::extract::State;
use roundcall_core::Refusal;
use roundcall_store::{Account, ApiToken};

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/accounts/templates/account.html")]
struct AccountPage {
    page: Page,
    tokens: Vec<ApiToken>,
    /// None for anyone but the owner.
    others: Option<Vec<Account>>,
    /// What was just made, which is shown this once: a message, and the secret.
    issued: Option<(&'static str, String)>,
}

async fn view(app: &App, organiser: &Organiser, page: Page, issued: Option<(&'static str, String)>) -> Rendered {
    let accounts = app.store.accounts();
    let others = accounts.all().await?.into_iter().filter(|one| !one.is_owner()).collect();
    let tokens = accounts.api_tokens(&organiser.account).await?;
    render(AccountPage { page, tokens, others: organiser.require_owner().ok().map(|()| others), issued })
}

pub(super) async fn show(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    view(&app, &organiser, page, None).await
}

pub(super) async fn change(State(app): State<App>, organiser: Organiser, page: Page, fields: Fields) -> Rendered {
    let (accounts, name, id) = (app.store.accounts(), fields.text("name"), fields.text("id"));
    let link = |token| Some(("issued-link", format!("{}/password/{token}", Share::of(&app).origin)));
    let kind = fields.text("type");
    if !kind.ends_with("_token") {
        organiser.require_owner()?;
        let is_other = accounts.all().await?.iter().any(|one| one.id == id && !one.is_owner());
        (kind == "invite" || is_other).then_some(()).ok_or(Refusal::NotAllowed)?;
    }
    let issued = match kind {
        "new_token" => Some(("issued-token", accounts.new_api_token(&organiser.account, name).await?)),
        "revoke_token" => accounts.revoke_api_token(&organiser.account, id).await.map(|()| None)?,
        "invite" => link(accounts.invite(name).await?),
        "new_link" => link(accounts.new_password_link(id).await?),
        "lock_out" => accounts.lock_out(id).await.map(|()| None)?,
        _ => return Err(Problem::malformed("type")),
    };
    view(&app, &organiser, page, issued).await
}
