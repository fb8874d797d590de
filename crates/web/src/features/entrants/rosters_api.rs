//! Rosters in the API.

use std::collections::HashSet;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Duty, Tournament};
use roundcall_files::{Candidate, File, Flag, Layout, Roster, Use};
use roundcall_views::language::Language;
use roundcall_views::refusals;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::{self, Staff};
use crate::server::commands;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::json::request_key;
use crate::ui::parts::roster_preview::{row_problem, rows_for, tickets_in};
use crate::ui::uploads::{FileChoices, LeftOutDocument};

/// How to read a roster. What is left out is worked out from the file.
#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Reading {
    /// Whether the first row is headings.
    headings: Option<bool>,
    /// What each column holds, joined by commas: `ignore`, `name`, `first-name`, `last-name`, `nickname`, `real-name`,
    /// `team`, `member`, `representative`, `number`, `nation`, `contact`, `status`, `paid`, `player-id`, `deck-code`,
    /// `born` or `division`.
    columns: Option<String>,
    /// The lines to leave out, joined by commas, in place of those that the preview would.
    skip: Option<String>,
}

impl Reading {
    fn read(&self, tournament: &Tournament, file: File) -> Result<Roster, Problem> {
        let layout = Layout { teams: tournament.has_teams(), has_headings: self.headings };
        let settings = tournament.settings();
        let roster = roundcall_files::read_roster(file, layout)?.charging(settings.fee, &settings.currency);
        let mut roster = roster.with_ages(tournament.rules().divisions.is_some());
        if let Some(columns) = &self.columns {
            let used = |word: &str| {
                word.trim().parse().map_err(|_| Problem::malformed(format!("`{word}` is no use of a column")))
            };
            roster.choose(columns.split(',').map(used).collect::<Result<Vec<Use>, _>>()?.into_iter());
        }
        Ok(roster)
    }

    fn is_taken(&self) -> Result<impl Fn(&Candidate) -> bool + use<>, Problem> {
        let line = |line: &str| line.trim().parse().map_err(Problem::malformed);
        let lines = |lines: &String| lines.split(',').filter(|line| !line.is_empty()).map(line).collect();
        let skipped: Option<HashSet<usize>> = self.skip.as_ref().map(lines).transpose()?;
        Ok(move |one: &Candidate| skipped.as_ref().map_or(one.is_taken(), |skipped| !skipped.contains(&one.line)))
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct RosterRegistered {
    /// The tournament's version afterwards.
    version: u64,
    /// The one that was read, in a workbook.
    #[serde(skip_serializing_if = "Option::is_none")]
    tab: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<LeftOutDocument>,
}

/// Register a roster, read just as its preview reads it: CSV, XLSX or ODS.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/roster", operation_id = "upload_roster", tag = "Files",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), FileChoices, Reading, ("Idempotency-Key" = Option<String>, Header)),
    responses((status = 200, description = "All registered but those left out", body = RosterRegistered)))]
pub(super) async fn upload(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    (Query(choices), Query(reading)): (Query<FileChoices>, Query<Reading>),
    language: Language,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<RosterRegistered>, Problem> {
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Desk)?;
    let (tickets, (list, left_out), tab, key) = blocking(move || {
        let key = request_key(&headers, &[format!("{choices:?}{reading:?}").as_bytes(), &body].concat());
        let roster = reading.read(&tournament, choices.file(&body)?)?;
        roster.require_clear()?;
        let rows = rows_for(&tournament, &roster);
        let divided = rows.divided(reading.is_taken()?)?;
        Ok((tickets_in(&tournament, &rows, &divided.0), divided, roster.tab, key))
    })
    .await?;
    let cause = left_out.last().filter(|_| list.is_empty()).map(|last| refusals::left_out(last, language));
    let receipt = commands::register_with(
        &app,
        &live,
        actor,
        (list, tickets),
        roundcall_store::Sent { key, ..Default::default() },
    )
    .await
    .map_err(|problem| match cause {
        Some(cause) if problem.is("no-entrants-given") => Problem::invalid("all-left-out").with("cause", cause),
        _ => problem.in_tab(tab.as_deref()),
    })?;
    // Sent again, the file finds everyone registered by its first sending.
    let left_out = left_out.into_iter().filter(|one| receipt.changed || one.why != Flag::Registered);
    Ok(Json(RosterRegistered { version: receipt.version, tab, left_out: LeftOutDocument::all(left_out.collect()) }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct RosterPreview {
    /// The one that was read, in a workbook.
    tab: Option<String>,
    headings: Vec<String>,
    /// What each column is taken to hold.
    columns: Vec<&'static str>,
    /// Why `/roster` would refuse it until `columns` is given.
    problem: Option<String>,
    rows: Vec<RowDocument>,
    /// Titles and notes.
    left_out: Vec<LeftOutDocument>,
}

#[derive(Serialize, ToSchema)]
struct RowDocument {
    line: usize,
    entrant: Option<NewEntrant>,
    /// Why it cannot be registered.
    problem: Option<String>,
    /// `refunded`, `unconfirmed`, `total`, `duplicate`, `namesake` or `registered`.
    flag: Option<&'static str>,
    taken: bool,
}

/// See how a roster would be read, without registering anyone.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/roster-previews", operation_id = "preview_roster", tag = "Files",
    security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("id" = String, Path), FileChoices, Reading), responses((status = 200, description = "The columns and rows", body = RosterPreview)))]
pub(super) async fn preview(
    Staff(actor): Staff,
    Event(live): Event,
    language: Language,
    Query(choices): Query<FileChoices>,
    Query(reading): Query<Reading>,
    body: Bytes,
) -> Result<Json<RosterPreview>, Problem> {
    blocking(move || {
        let tournament = live.read();
        auth::require(&tournament, &actor, Duty::Desk)?;
        let (roster, is_taken) = (reading.read(&tournament, choices.file(&body)?)?, reading.is_taken()?);
        let rows = rows_for(&tournament, &roster);
        let row = |one: Candidate| RowDocument {
            line: one.line,
            taken: is_taken(&one),
            flag: one.flag.map(Into::into),
            problem: row_problem(&tournament, &one, language),
            entrant: one.entrant.ok(),
        };
        Ok(Json(RosterPreview {
            columns: roster.uses().iter().map(|used| used.name()).collect(),
            problem: roster.require_clear().err().map(|error| Problem::from(error).message(language)),
            rows: rows.candidates.into_iter().map(row).collect(),
            left_out: LeftOutDocument::all(rows.notes),
            headings: roster.headings,
            tab: roster.tab,
        }))
    })
    .await
}
