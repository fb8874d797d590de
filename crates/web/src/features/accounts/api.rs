//! Tokens, passwords and organisers in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use roundcall_core::Refusal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::server::auth::{Organiser, ShopStaff};
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::json::{parse, request_key};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Naming {
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Listed {
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Issued {
    /// It cannot be shown again.
    token: String,
}

/// List your API tokens.
#[utoipa::path(get, path = "/api/v1/tokens", operation_id = "list_tokens", tag = "Accounts", security(("token" = [])),
    responses((status = 200, description = "By name", body = Vec<Listed>)))]
pub(super) async fn tokens(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
) -> Result<Json<Vec<Listed>>, Problem> {
    let tokens = app.store.accounts().api_tokens(organiser.own_account()).await?;
    Ok(Json(tokens.into_iter().map(|token| Listed { id: token.id, name: token.label }).collect()))
}

/// Make an API token that acts for you. The history shows its name beside yours.
#[utoipa::path(post, path = "/api/v1/tokens", operation_id = "create_token", tag = "Accounts", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header, description = "Within a day, a repeat gets the first answer")),
    request_body = Naming, responses((status = 201, description = "Made", body = Issued)))]
pub(super) async fn new_token(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<Issued>), Problem> {
    let once = Organiser::once(&app, &headers, request_key(&headers, &[b"token ", &*body].concat()));
    let token =
        app.store.accounts().new_api_token(organiser.own_account(), &parse::<Naming>(&body)?.name, once).await?;
    Ok((StatusCode::CREATED, Json(Issued { token })))
}

/// Revoke one of your API tokens.
#[utoipa::path(delete, path = "/api/v1/tokens/{token}", operation_id = "revoke_token", tag = "Accounts", security(("token" = [])),
    params(("token" = String, Path, description = "Its id")), responses((status = 204, description = "It no longer works")))]
pub(super) async fn revoke_token(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(token): Path<String>,
) -> Result<StatusCode, Problem> {
    app.store.accounts().revoke_api_token(organiser.own_account(), &token).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPassword {
    current: String,
    password: String,
}

/// Change your password, which signs out every browser. API tokens go on working.
#[utoipa::path(post, path = "/api/v1/password", operation_id = "change_password", tag = "Accounts", security(("token" = [])),
    request_body = NewPassword, responses((status = 204, description = "Changed")))]
pub(super) async fn change_password(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    from: Address,
    body: Bytes,
) -> Result<StatusCode, Problem> {
    let NewPassword { current, password } = parse(&body)?;
    organiser.change_password(&app, from, &current, &password).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the server's organisers. For its owner only.
#[utoipa::path(get, path = "/api/v1/organisers", operation_id = "list_organisers", tag = "Accounts", security(("token" = [])),
    responses((status = 200, description = "The owner first", body = Vec<Listed>)))]
pub(super) async fn organisers(State(app): State<App>, organiser: Organiser) -> Result<Json<Vec<Listed>>, Problem> {
    organiser.require_owner()?;
    Ok(Json(
        app.store.accounts().organisers().await?.into_iter().map(|one| Listed { id: one.id, name: one.name }).collect(),
    ))
}

/// Add an organiser, who sets their password at `/password/{token}` within a day. For the server's owner only.
#[utoipa::path(post, path = "/api/v1/organisers", operation_id = "invite_organiser", tag = "Accounts", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header, description = "Within a day, a repeat gets the first answer")),
    request_body = Naming, responses((status = 201, description = "Added", body = Issued)))]
pub(super) async fn invite(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<Issued>), Problem> {
    organiser.require_owner()?;
    let once = Organiser::once(&app, &headers, request_key(&headers, &[b"organiser ", &*body].concat()));
    let token = app.store.accounts().invite(&parse::<Naming>(&body)?.name, once).await?;
    Ok((StatusCode::CREATED, Json(Issued { token })))
}

/// Take away another organiser's password and tokens. Their events stay. For the server's owner only.
#[utoipa::path(delete, path = "/api/v1/organisers/{account}/access", operation_id = "lock_out_organiser", tag = "Accounts",
    security(("token" = [])), params(("account" = String, Path)), responses((status = 204, description = "Locked out")))]
pub(super) async fn lock_out(
    State(app): State<App>,
    organiser: Organiser,
    Path(account): Path<String>,
) -> Result<StatusCode, Problem> {
    organiser.require_owner()?;
    if account == organiser.account {
        return Err(Refusal::NotAllowed.into());
    }
    app.store.accounts().lock_out(&account).await?;
    Ok(StatusCode::NO_CONTENT)
}
