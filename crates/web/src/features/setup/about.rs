//! The rules in force, and the way to this page.

use askama::Template;
use axum::extract::State;
use axum::response::IntoResponse;
use roundcall_views::language::Text;
use roundcall_views::setup::rules_in_force;

use crate::server::addresses::At;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

use crate::ui::share::{Share, qr_image};

#[derive(Template)]
#[template(path = "features/setup/templates/about.html")]
struct About {
    page: Page,
    frame: Frame,
    /// None under house rules.
    preset: Option<String>,
    announcement: String,
    /// A heading and its lines.
    rules: Vec<(Text, Vec<String>)>,
    played_for: Vec<(String, String)>,

    share: Share,
}

pub(super) async fn show(State(app): State<App>, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    render(About {
        frame: Frame::new(&page, &tournament, Side::Public),
        preset: tournament.preset().map(Into::into),
        announcement: tournament.publicly(&tournament.settings().entry.announcement),
        rules: rules_in_force(page.language, &tournament),
        played_for: roundcall_views::till::played_for(page.language, &tournament),

        share: Share::of(&app),
        page,
    })
}

pub(super) async fn qr_code(State(app): State<App>, Event(live): Event) -> Result<impl IntoResponse, Problem> {
    qr_image(&app, &At::event(live.id()).public())
}
