//! The page about this computer, and the last page after quitting.

use askama::Template;
use axum::extract::State;
use roundcall_store::{Trouble, clock};

use super::api::{self, Computer};
use crate::server::auth::Organiser;
use crate::server::state::App;
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/computer/templates/computer.html")]
struct ComputerPage {
    page: Page,
    computer: Computer,
    is_any_played: bool,
    troubles: Vec<Trouble>,
}

/// It has no links, since no server is left to answer them.
#[derive(Template)]
#[template(path = "features/computer/templates/last.html")]
pub(super) struct LastPage {
    pub(super) page: Page,
    pub(super) title: &'static str,
    pub(super) advice: &'static str,
    pub(super) cause: Option<String>,
}

pub(super) async fn show(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    let computer = Computer::of(&app, &organiser)?;
    let is_any_played = clock::is_any_played(app.store.database()).await?;
    render(ComputerPage { page, computer, is_any_played, troubles: app.store.archive().troubles(None) })
}

pub(super) async fn quit(app: State<App>, organiser: Organiser, page: Page) -> Rendered {
    let is_of_backups =
        |one: &Trouble| matches!(one, Trouble::BackupFailed { .. } | Trouble::SecondFolderFailed { .. });
    let is_behind = app.store.archive().troubles(None).iter().any(is_of_backups);
    let advice = if is_behind { "quit-advice-backups-behind" } else { "quit-advice" };
    api::quit(app, organiser).await?;
    render(LastPage { page, title: "quit-title", advice, cause: None })
}
