//! Appointing officials, their invitations, and joining by one.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use roundcall_core::{Actor, Command, Duty, Official, OfficialId, Refusal, Role};
use roundcall_views::judging;
use serde::Deserialize;

use crate::server::addresses::At;
use crate::server::auth::{self, Pass, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::Ticked;
use crate::ui::forms::{CommandForm, Kind};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::{self, Share};

const NO_ROLES: [Role; 0] = [];

#[derive(Template)]
#[template(path = "features/judging/templates/officials.html")]
struct OfficialsPage<'a> {
    page: Page,
    frame: Frame,
    creator: Option<&'a str>,
    blocks: u8,
    rows: Vec<(&'a Official, String)>,
    /// The one whose invitation is open, and its code or why that is not shown. Only one is on the screen, so that nobody scans another's.
    shown: Option<(&'a Official, Result<String, &'static str>)>,
    share: Share,
}

/// An official's, or with none a new one's.
#[derive(Deserialize)]
pub(super) struct Roles {
    official: Option<OfficialId>,
    name: String,
    role: Ticked<Role>,
    block: Option<u8>,
}

impl CommandForm for Roles {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let (roles, block) = (self.role.0.into_iter().collect(), self.block);
        Ok(match self.official {
            Some(official) => Command::SetRoles { official, roles, block },
            None => Command::Appoint { name: self.name, person: None, roles, block },
        })
    }
}

fn holds<'a>(mut roles: impl Iterator<Item = &'a Role>, name: &str) -> bool {
    roles.any(|role| role.name() == name)
}

pub(super) async fn show(State(app): State<App>, Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    let serving = || tournament.officials().iter().filter(|one| one.serves());
    let shown = match page.param("show") {
        "newest" => serving().next_back(),
        _ => serving().find(|one| page.number("show") == Some(one.id.0)),
    };
    let mut code = Err("invitation-not-yours");
    if let Some(one) = shown.filter(|one| tournament.may_see_invitation(&actor, one)) {
        let holds = auth::invitation_holds(&app, &live, &Actor::Official { official: one.id }).await?;
        code = holds.then(|| tournament.invitation_of(one)).ok_or("invitation-lapsed");
    }
    render(OfficialsPage {
        frame: Frame::new(&page, &tournament, Side::Desk),
        creator: tournament.creator(),
        blocks: tournament.settings().blocks,
        rows: serving().map(|one| (one, judging::roles(page.language, &tournament, one))).collect(),
        shown: shown.filter(|_| tournament.holds(&actor, Duty::Organise)).map(|one| (one, code)),
        share: Share::of(&app),
        page,
    })
}

pub(super) async fn qr_code(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    Path((_, official)): Path<(String, u32)>,
) -> Result<impl IntoResponse, Problem> {
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Organise)?;
    let official = tournament.official(OfficialId(official)).ok_or(Refusal::UnknownOfficial)?;
    tournament.may_see_invitation(&actor, official).then_some(()).ok_or(Refusal::NotAllowed)?;
    share::qr_image(&app, &At::event(live.id()).join(&tournament.invitation_of(official)))
}

pub(super) async fn join(
    State(app): State<App>,
    Event(live): Event,
    Path((_, code)): Path<(String, String)>,
) -> Result<impl IntoResponse, Problem> {
    let tournament = live.read();
    let unknown = || Problem::new(StatusCode::NOT_FOUND, "unknown-invitation");
    let official = tournament.invited_by(&code).ok_or_else(unknown)?;
    auth::invitation_holds(&app, &live, &Actor::Official { official: official.id })
        .await?
        .then_some(())
        .ok_or_else(unknown)?;
    let judges = tournament.holds(&Actor::Official { official: official.id }, Duty::Judge)
        && !official.roles.contains(&Role::Organiser);
    let cookie = Pass::Invitation(live.id()).keep(&app, Some(tournament.invitation_of(official)));
    let at = At::event(live.id());
    Ok((cookie, Redirect::to(&if judges { at.floor() } else { at.desk() })))
}

pub(super) async fn leave(State(app): State<App>, Event(live): Event) -> impl IntoResponse {
    (Pass::Invitation(live.id()).keep(&app, None), Redirect::to(&At::event(live.id()).public()))
}
