//! This computer in the API.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;

#[derive(Serialize, ToSchema)]
pub(super) struct Computer {
    /// Roundcall's.
    pub(super) version: &'static str,
    /// The database: a file, or PostgreSQL's address without its password.
    pub(super) data: String,
    /// The folder of automatic backups.
    pub(super) backups: String,
    /// Whether `roundcall open` started the server.
    pub(super) can_quit: bool,
}

impl Computer {
    pub(super) fn of(app: &App, organiser: &Organiser) -> Result<Self, Problem> {
        organiser.require_owner()?;
        Ok(Self {
            version: env!("CARGO_PKG_VERSION"),
            data: app.store.database().to_string(),
            backups: app.store.archive().folder().display().to_string(),
            can_quit: app.quit.is_some(),
        })
    }
}

/// See the version, and where the data is. For the server's owner only.
#[utoipa::path(get, path = "/api/v1/computer", operation_id = "get_computer", tag = "Computer", security(("token" = [])),
    responses((status = 200, description = "The computer that runs the server", body = Computer)))]
pub(super) async fn show(State(app): State<App>, organiser: Organiser) -> Result<Json<Computer>, Problem> {
    Computer::of(&app, &organiser).map(Json)
}

/// Stop a server that `roundcall open` started. For its owner only.
#[utoipa::path(post, path = "/api/v1/computer/quit", operation_id = "quit", tag = "Computer", security(("token" = [])),
    responses((status = 204, description = "It stops within seconds")))]
pub(super) async fn quit(State(app): State<App>, organiser: Organiser) -> Result<StatusCode, Problem> {
    organiser.require_owner()?;
    app.quit.as_ref().ok_or(Problem::new(StatusCode::CONFLICT, "cannot-quit"))?.notify_one();
    Ok(StatusCode::NO_CONTENT)
}
