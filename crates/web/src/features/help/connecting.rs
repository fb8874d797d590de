//! The page for when phones cannot connect.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Redirect;
use serde::Deserialize;

use super::api::{AnAddress, Reach};
use crate::server::auth::{Organiser, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/help/templates/connect.html")]
struct Connect {
    page: Page,
    frame: Frame,
    reach: Reach,
    last_heard: Option<String>,
    share: Share,
    can_choose: bool,
}

pub(super) async fn connect(
    State(app): State<App>,
    _: Staff,
    Event(live): Event,
    headers: HeaderMap,
    page: Page,
) -> Rendered {
    let can_choose = Organiser::of(&app, &headers).await?.is_some_and(|one| one.require_owner().is_ok());
    let (reach, frame) = (Reach::of(&app, &live), Frame::new(&page, &live.read(), Side::Desk));
    let last_heard = reach.last_heard.map(|heard| page.zone.minute(heard));
    render(Connect { last_heard, page, frame, reach, share: Share::of(&app), can_choose })
}

fn address(fields: &Fields) -> Result<AnAddress, Problem> {
    #[derive(Deserialize)]
    struct Form<'a> {
        address: &'a str,
    }
    let Form { address } = fields.read()?;
    Ok(AnAddress { address: (!address.is_empty()).then(|| address.into()) })
}

pub(super) async fn choose(
    State(app): State<App>,
    _: Staff,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    address(&fields)?.choose(&app, &organiser).map(|()| Redirect::to(&page.at.connect()))
}

pub(super) async fn dismiss(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    address(&fields)?.dismiss(&app, &live, &actor).map(|()| Redirect::to(&page.at.desk()))
}
