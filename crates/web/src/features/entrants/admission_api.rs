//! Signing up, eligibility and the players' meeting in the API.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use roundcall_core::{Actor, Command, Eligibility, Fact, SignUp};
use roundcall_store::{Live, Sent};
use roundcall_views::entrants::Named;
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::Staff;
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::json::{parse, request_key};

#[derive(Serialize, ToSchema)]
pub(super) struct SignedUp {
    number: u32,
    /// Their page is `/t/{id}/me/{code}`, and it is their bearer token.
    pub(super) code: String,
    waiting: bool,
}

pub(super) async fn signed_up(
    app: &App,
    from: Address,
    live: &Arc<Live>,
    form: SignUp,
    sent: Sent,
) -> Result<SignedUp, Problem> {
    app.rate_limits.sign_ups.take(&(from, live.id().into()))?;
    let receipt = crate::server::commands::run(app, live, Actor::Visitor, Command::SignUp(form), sent).await?;
    let tournament = live.read();
    let entry = tournament.entry(receipt.version).filter(|entry| entry.actor == Actor::Visitor);
    let Some(Fact::Registered { entrants }) = entry.and_then(|entry| entry.facts.first()) else {
        return Err(Problem::invalid("key-reused"));
    };
    let entrant = &tournament.entrants()[entrants[0].id];
    Ok(SignedUp { number: entrant.number, code: tournament.code_of(entrant), waiting: entrant.admission.waiting })
}

/// Sign up, where the event takes sign-ups. It needs no token.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/sign-ups", operation_id = "sign_up", tag = "Entry", request_body = SignUp,
    params(("id" = String, Path), ("Idempotency-Key" = Option<String>, Header)),
    responses((status = 201, description = "Entered, or on the waiting list", body = SignedUp)))]
pub(super) async fn sign_up(
    State(app): State<App>,
    from: Address,
    Event(live): Event,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<SignedUp>), Problem> {
    Ok((
        StatusCode::CREATED,
        Json(
            signed_up(&app, from, &live, parse(&body)?, Sent { key: request_key(&headers, &body), ..Sent::default() })
                .await?,
        ),
    ))
}

/// Get the barred and invitation lists.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/eligibility", operation_id = "get_eligibility", tag = "Entry",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 200, description = "Both lists", body = Eligibility)))]
pub(super) async fn eligibility(_: Staff, Event(live): Event) -> Json<Eligibility> {
    Json(live.read().eligibility().clone())
}

#[derive(Serialize, ToSchema)]
pub(super) struct MeetingSeat {
    #[serde(flatten)]
    entrant: Named,
    table: u32,
}

/// Get the seats for the players' meeting. Empty unless they are being shown.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/meeting", operation_id = "get_meeting", tag = "Entry",
    params(("id" = String, Path)), responses((status = 200, description = "By name", body = Vec<MeetingSeat>)))]
pub(super) async fn meeting(Event(live): Event) -> Json<Vec<MeetingSeat>> {
    Json(
        live.read()
            .meeting_seats()
            .into_iter()
            .map(|(entrant, table)| MeetingSeat { entrant: entrant.into(), table })
            .collect(),
    )
}
