//! Signing up from the public page.

use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::SignUp;
use roundcall_core::engine::limits;
use roundcall_core::sheets::Member;

use super::admission_api::signed_up;
use crate::server::problem::Problem;
use crate::server::rate_limit::Address;
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;

pub(super) async fn sign_up(
    State(app): State<App>,
    from: Address,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let members =
        (0..limits::MEMBERS).map(|seat| fields.text(&format!("member-{seat}"))).filter(|name| !name.is_empty());
    let form = SignUp {
        name: fields.text("name").into(),
        nickname: fields.text("nickname").into(),
        contact: fields.text("contact").into(),
        nation: fields.choice("nation")?,
        members: members.map(Member::named).collect(),
        insider: fields.number("insider")?,
    };
    let code = signed_up(&app, from, &live, form, fields.request_key()).await?.code;
    Ok(Redirect::to(&format!("/t/{}/me/{code}", live.id())))
}
