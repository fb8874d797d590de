//! Signing up from the public page.

use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::SignUp;
use roundcall_core::sheets::Member;
use serde::Deserialize;

use super::admission_api::signed_up;
use crate::server::addresses::At;
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::server::ways::WayOut;
use crate::ui::fields::Fields;

#[derive(Deserialize)]
struct Form {
    name: String,
    nickname: String,
    contact: String,
    nation: Option<String>,
    member: Vec<Option<String>>,
    insider: Option<bool>,
    player_id: String,
    deck_code: String,
    born: Option<u32>,
}

pub(super) async fn sign_up(
    State(app): State<App>,
    from: Address,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let Form { name, nickname, contact, nation, member, insider, player_id, deck_code, born } = fields.read()?;
    let members = member.into_iter().flatten().map(Member::named).collect();
    let form = SignUp { name, nickname, contact, nation, members, insider, player_id, deck_code, born };
    let to_the_next = |problem: Problem| {
        let next = live
            .read()
            .successor()
            .filter(|_| problem.is("queue-full"))
            .map(|id| WayOut::to("next-queue", At::event(id).public()));
        problem.offering(Vec::from_iter(next))
    };
    let code = signed_up(&app, from, &live, form, crate::server::commands::typed(fields.request_key()))
        .await
        .map_err(to_the_next)?
        .code;
    Ok(Redirect::to(&At::event(live.id()).own(&code)))
}
