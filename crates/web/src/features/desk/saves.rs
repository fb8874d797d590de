//! The desk's form for a save of TOM.

use std::sync::Arc;

use axum::response::Redirect;
use roundcall_core::Actor;
use roundcall_store::Live;

use crate::server::addresses::{At, route};
use crate::server::commands;
use crate::server::mirrors::{self, Imported};
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::server::ways::WayOut;
use crate::ui::fields::Fields;
use crate::ui::notices;
use crate::ui::page::link;
use crate::ui::parts::shop;
use crate::ui::uploads::Upload;

/// The refusals that only ask whether the desk is sure.
const QUESTIONS: [&str; 3] = ["other-mirror", "other-players", "older-save"];

pub(super) async fn import(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    (fields, seen): (Fields, Option<u64>),
    back: &str,
) -> Result<Redirect, Problem> {
    // An answer holds only for the event as it was when it was asked for.
    let replaces = fields.has("replace") && seen == Some(live.read().version());
    let (upload, sent) = (Upload::or_empty(&fields, "sheet"), commands::typed(fields.request_key()));
    let (pools, upload) = blocking(move || Ok((roundcall_files::read_save(upload.file()?)?, upload))).await?;
    match mirrors::import(app, live, actor.clone(), (pools, replaces), sent).await {
        Ok(Imported { receipt, .. }) if receipt.changed => {
            Ok(Redirect::to(&link(back, [("done", notices::naming(receipt).as_str())])))
        }
        Ok(Imported { others_changed, .. }) => {
            Ok(shop::done(back, if others_changed { "save-for-others" } else { "save-unchanged" }))
        }
        Err(problem) if QUESTIONS.iter().any(|code| problem.is(code)) => {
            let again = [("type", "import_save".into()), ("replace", "true".into()), ("sheet_kept", upload.kept()?)];
            let again = again.map(|(name, value)| (name.to_owned(), value)).into();
            let anyway = WayOut::posting("way-import-anyway", &At::event(live.id()), again).bound_to(&live.read());
            let apart =
                WayOut::to("way-new-from-save", link(route::new_event, [("import", "sheet"), ("game", "pokemon")]));
            let apart = Some(apart).filter(|_| !problem.is("older-save") && actor.is_of_the_shop());
            Err(problem.offering([anyway].into_iter().chain(apart).collect()))
        }
        Err(problem) => Err(problem),
    }
}
