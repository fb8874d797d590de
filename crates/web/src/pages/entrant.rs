//! One entrant at the desk: name, members, start number and private link.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use roundcall_core::{Entrant, Refusal, Tournament};

use super::about::{self, Share};
use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use crate::app::{App, Event};
use crate::auth::Staff;
use crate::problem::Problem;

#[derive(Template)]
#[template(path = "entrant.html")]
struct EntrantPage {
    page: Page,
    frame: Frame,
    number: u32,
    name: String,
    /// A box for each seat. None in an event of single players.
    members: Vec<String>,
    can_seed: bool,
    code: String,
    share: Share,
}

fn numbered(tournament: &Tournament, number: u32) -> Result<&Entrant, Refusal> {
    tournament.entrants().numbered(number).ok_or(Refusal::UnknownEntrant { number })
}

pub(super) async fn show(
    State(app): State<App>,
    _: Staff,
    Event(live): Event,
    Path((_, number)): Path<(String, u32)>,
    page: Page,
) -> Rendered {
    let tournament = live.read();
    let entrant = numbered(&tournament, number)?;
    let mut members: Vec<String> = entrant.members.iter().map(|member| member.name.clone()).collect();
    if tournament.has_teams() {
        members.resize(members.len().max(tournament.settings().team_size.into()), String::new());
    }
    render(EntrantPage {
        frame: Frame::new(&page, live.id(), &tournament, Side::Desk),
        number,
        name: entrant.name.clone(),
        members,
        can_seed: tournament.is_race() && tournament.published_rounds() == 0,
        code: tournament.code_of(entrant),
        share: Share::of(&app),
        page,
    })
}

pub(super) async fn qr_code(
    State(app): State<App>,
    _: Staff,
    Event(live): Event,
    Path((_, number)): Path<(String, u32)>,
) -> Result<impl IntoResponse, Problem> {
    let tournament = live.read();
    about::qr_image(&app, &format!("/t/{}/team/{}", live.id(), tournament.code_of(numbered(&tournament, number)?)))
}
