//! The desk's form for a save of TOM.

use std::sync::Arc;

use axum::response::Redirect;
use roundcall_core::{Actor, Refusal};
use roundcall_store::Live;

use crate::server::addresses::{At, route};
use crate::server::commands;
use crate::server::mirrors;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::server::ways::WayOut;
use crate::ui::fields::Fields;
use crate::ui::notices;
use crate::ui::page::link;
use crate::ui::parts::shop;
use crate::ui::uploads::Upload;

pub(super) async fn import(
    app: &App,
    live: &Arc<Live>,
    actor: Actor,
    fields: Fields,
    back: &str,
) -> Result<Redirect, Problem> {
    let (upload, sent) = (Upload::or_empty(&fields, "sheet"), commands::typed(fields.request_key()));
    let (pools, upload) = blocking(move || Ok((roundcall_files::read_save(upload.file()?)?, upload))).await?;
    // An answer carries its question, and so holds only while just that much would be lost.
    let mut asked = None;
    let agrees = |question: &Refusal| {
        let question = asked.insert(serde_json::to_string(question).unwrap_or_default());
        fields.file("agreed") == Some(question.as_bytes())
    };
    let done = mirrors::import(app, live, (actor.clone(), sent), pools, agrees).await;
    match (done, asked) {
        (Ok(done), _) if !done.closed.is_empty() => Ok(shop::done(back, "save-but-closed")),
        (Ok(done), _) if done.receipt.changed => {
            Ok(Redirect::to(&link(back, [("done", notices::naming(done.receipt).as_str())])))
        }
        (Ok(done), _) => Ok(shop::done(back, if done.others_changed { "save-for-others" } else { "save-unchanged" })),
        (Err(problem), Some(question)) => {
            let again = [("type", "import_save".into()), ("agreed", question), ("sheet_kept", upload.kept()?)];
            let again = again.map(|(name, value)| (name.to_owned(), value)).into();
            let anyway = WayOut::posting("way-import-anyway", &At::event(live.id()), again);
            let apart =
                WayOut::to("way-new-from-save", link(route::new_event, [("import", "sheet"), ("game", "pokemon")]));
            let apart = Some(apart).filter(|_| problem.is("other-mirror") && actor.is_of_the_shop());
            Err(problem.offering([anyway].into_iter().chain(apart).collect()))
        }
        (Err(problem), None) => Err(problem),
    }
}
