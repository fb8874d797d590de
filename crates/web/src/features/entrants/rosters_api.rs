//! Rosters in the API.

use std::collections::HashSet;

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::http::HeaderMap;
use roundcall_core::entrants::names;
use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Duty, Tournament};
use roundcall_files::{Candidate, ENCODINGS, FileError, Lined, Upload, Use};
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::{Event, blocking};
use crate::ui::json::Done;
use crate::ui::json::request_key;

/// How to read a roster. What is left out is guessed.
#[derive(Debug, Default, PartialEq, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Reading {
    /// `utf-8`, `windows-1250`, `iso-8859-2`, `windows-1252`, `utf-16le`, `gb18030`, `big5` or `shift_jis`.
    pub(super) encoding: Option<String>,
    /// Whether the first row is headings.
    pub(super) headings: Option<bool>,
    /// What each column holds, joined by commas: `ignore`, `name`, `first-name`, `last-name`, `nickname`, `real-name`,
    /// `team`, `member`, `representative`, `number`, `nation`, `contact` or `status`.
    pub(super) columns: Option<String>,
    /// The lines to leave out, joined by commas, in place of those that the preview would.
    pub(super) skip: Option<String>,
}

impl Reading {
    pub(super) fn read(&self, tournament: &Tournament, file: &[u8]) -> Result<(Upload, Vec<Candidate>), Problem> {
        let is_known = |label: &str| ENCODINGS.iter().any(|known| known.eq_ignore_ascii_case(label));
        if self.encoding.as_deref().is_some_and(|label| !is_known(label)) {
            return Err(Problem::malformed(format!("`encoding` is one of {}", ENCODINGS.join(", "))));
        }
        let mut upload =
            roundcall_files::read_upload(file, self.encoding.as_deref(), self.headings, tournament.has_teams())?;
        if let Some(columns) = &self.columns {
            let chosen = columns
                .split(',')
                .map(|word| serde_json::from_value::<Use>(word.trim().into()).map_err(Problem::malformed));
            let width = upload.uses.len();
            upload.uses = chosen.take(width).collect::<Result<_, _>>()?;
            upload.uses.resize(width, Use::Ignore);
        }
        let registered: HashSet<String> = tournament.entrants().iter().map(|one| names::fold(&one.name)).collect();
        let candidates = upload.candidates(|name| registered.contains(&names::fold(name)));
        Ok((upload, candidates))
    }
}

/// All of those taken, or the first fault among them.
pub(super) fn registration(taken: impl Iterator<Item = Candidate>) -> Result<Lined, Problem> {
    let entrants = taken.map(|Candidate { line, entrant, .. }| {
        entrant.map(|entrant| (line, entrant)).map_err(|problem| FileError { line: Some(line), problem })
    });
    Ok(entrants.collect::<Result<_, _>>()?)
}

/// Register everyone in a roster: CSV, XLSX or ODS. With any parameter it is read as its preview is, and without one
/// as the command line reads it.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/roster", operation_id = "upload_roster", tag = "Files",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), Reading, ("Idempotency-Key" = Option<String>, Header)),
    responses((status = 200, description = "All registered", body = Done)))]
pub(super) async fn upload(
    Staff(actor): Staff,
    Event(live): Event,
    Query(reading): Query<Reading>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<Done>, Problem> {
    let event = live.clone();
    let (list, key) = blocking(move || {
        let key = request_key(&headers, &[format!("{reading:?}").as_bytes(), &body].concat());
        if reading == Reading::default() {
            return Ok((roundcall_files::read_roster_lines(&body)?, key));
        }
        let lines = |lines: &String| {
            lines
                .split(',')
                .filter(|line| !line.is_empty())
                .map(|line| line.trim().parse().map_err(Problem::malformed))
                .collect()
        };
        let skipped: Option<HashSet<usize>> = reading.skip.as_ref().map(lines).transpose()?;
        let (_, candidates) = reading.read(&event.read(), &body)?;
        let is_taken =
            |one: &Candidate| skipped.as_ref().map_or(one.is_taken(), |skipped| !skipped.contains(&one.line));
        Ok((registration(candidates.into_iter().filter(is_taken))?, key))
    })
    .await?;
    Ok(Json(Done {
        version: crate::server::commands::register(&live, actor, list, key).await?.version,
        unfinished: None,
    }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct RosterPreview {
    headings: Vec<String>,
    /// What each column is taken to hold.
    columns: Vec<&'static str>,
    rows: Vec<RowDocument>,
}

#[derive(Serialize, ToSchema)]
struct RowDocument {
    line: usize,
    entrant: Option<NewEntrant>,
    /// Why it cannot be registered.
    problem: Option<String>,
    /// `refunded`, `duplicate`, `namesake` or `registered`.
    flag: Option<&'static str>,
    taken: bool,
}

/// See how a roster would be read, without registering anyone.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/roster-previews", operation_id = "preview_roster", tag = "Files",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), Reading), responses((status = 200, description = "The columns and rows", body = RosterPreview)))]
pub(super) async fn preview(
    Staff(actor): Staff,
    Event(live): Event,
    language: Language,
    Query(reading): Query<Reading>,
    body: Bytes,
) -> Result<Json<RosterPreview>, Problem> {
    blocking(move || {
        auth::require(&live.read(), &actor, Duty::Desk)?;
        let (upload, candidates) = reading.read(&live.read(), &body)?;
        let row = |one: Candidate| RowDocument {
            line: one.line,
            taken: one.is_taken(),
            flag: one.flag.map(Into::into),
            problem: one.entrant.clone().err().map(|problem| roundcall_views::refusals::file_cause(&problem, language)),
            entrant: one.entrant.ok(),
        };
        Ok(Json(RosterPreview {
            columns: upload.uses.iter().map(|used| used.name()).collect(),
            headings: upload.headings,
            rows: candidates.into_iter().map(row).collect(),
        }))
    })
    .await
}
