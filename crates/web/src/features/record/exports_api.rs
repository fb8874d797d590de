//! Exports and the record in the API.

use axum::extract::{Path, Query};
use axum::response::Response;
use roundcall_core::record::Record;
use roundcall_core::sheets::Omission;
use roundcall_core::{Duty, Refusal};
use roundcall_files::Export;
use roundcall_views::language::Language;
use roundcall_views::standings::standings_text;

use crate::server::addresses::route;
use crate::server::auth::{self, Viewer};
use crate::server::download::{download, spreadsheet};
use crate::server::problem::Problem;
use crate::server::state::{Event, blocking};
use crate::ui::json::Finished;

/// Download the results, the standings, or one of the desk's files.
///
/// `roster`, `publisher-players` and `publisher-results` are for the desk, `credit` for the shop's own staff, and `cash-up` for
/// those who may see the takings.
#[utoipa::path(get, path = route::api_export, operation_id = "export", tag = "Files", security((), ("token" = [])),
    params(("id" = String, Path), ("file" = String, Path, description = "`results`, `standings` or one of those, then `.csv` or `.xlsx`; or `standings.txt`"), Finished),
    responses((status = 200, description = "The file", content((String = "text/csv"), (String = "text/plain"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub(super) async fn file(
    viewer: Viewer,
    Event(live): Event,
    language: Language,
    Path((_, file)): Path<(String, String)>,
    Query(Finished { stage }): Query<Finished>,
) -> Result<Response, Problem> {
    let tournament = if viewer.is_staff { live.read_knowing().await?.into() } else { live.read() };
    blocking(move || {
        let needs = |duty| auth::require(&tournament, &viewer.actor, duty);
        let saved = |media_type, body: Vec<u8>| Ok(download(&tournament.name(), &format!("-{file}"), media_type, body));
        let (export, format) = match file.split_once('.').ok_or_else(Problem::not_found)? {
            ("standings", "txt") => {
                return saved(
                    "text/plain; charset=utf-8",
                    standings_text(language.for_event(&tournament), &tournament, stage)?.into(),
                );
            }
            ("standings", format) => (Export::standings(&tournament, tournament.at_end_of(stage)?.standings()), format),
            ("results", format) => {
                // Only officials are told of a disqualification.
                let mut omitted = tournament.sheet_omissions();
                omitted.retain(|&one| viewer.is_staff || one != Omission::Disqualifications);
                (Export::results(&tournament, &omitted), format)
            }
            ("roster", format) => needs(Duty::Desk).map(|()| (Export::roster(&tournament), format))?,
            ("publisher-players", format) => {
                needs(Duty::Desk).map(|()| (Export::publisher_players(&tournament), format))?
            }
            ("publisher-results", format) => {
                needs(Duty::Desk).map(|()| (Export::publisher_results(&tournament), format))?
            }
            ("cash-up", format) => needs(Duty::CashUp).map(|()| (Export::cash_up(&tournament), format))?,
            ("credit", format) if viewer.actor.is_of_the_shop() => (Export::credit(&tournament), format),
            ("credit", _) => return Err(Refusal::NotAllowed.into()),
            _ => return Err(Problem::not_found()),
        };
        spreadsheet(&tournament.name(), &format!("-{file}"), format, export)
    })
    .await
}

/// Get the public record that `roundcall verify` reads, once the event is closed. It has no contacts or notes.
#[utoipa::path(get, path = route::api_record, operation_id = "get_record", tag = "Files",
    params(("id" = String, Path)), responses((status = 200, description = "The record", body = Record)))]
pub(super) async fn record(Event(live): Event) -> Result<Response, Problem> {
    let event = live.read_knowing().await?;
    blocking(move || {
        let record = event.record()?;
        Ok(download(
            &record.name,
            "-record.json",
            "application/json",
            serde_json::to_vec(&record).map_err(Problem::fault)?,
        ))
    })
    .await
}
