//! What a command from a page or the API must pass before core sees it.

use std::sync::Arc;

use roundcall_core::{Actor, Command};
use roundcall_store::Live;

use crate::app::App;
use crate::problem::Problem;

pub(crate) async fn vet(app: &App, live: &Arc<Live>, actor: &Actor, command: &Command) -> Result<(), Problem> {
    if let (Actor::Entrant { entrant }, Command::CallJudge { .. }) = (actor, command) {
        app.rates.calls.take(&(live.id().into(), *entrant))?;
    }
    crate::decks::vet(app, live, command).await
}
