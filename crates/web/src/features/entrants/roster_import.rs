//! A roster's preview: its columns and encoding to change, and its rows to tick, before anyone is registered.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::engine::limits;
use roundcall_core::{Duty, Tournament};
use roundcall_files::{Candidate, ENCODINGS, Use};
use roundcall_views::refusals::file_cause;
use serde::Deserialize;

use super::rosters_api::{Reading, registration};
use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::{Event, blocking};
use crate::ui::fields::{Fields, Ticked};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, render};

/// Of the rows with nothing doubtful about them. Every other is shown.
const PLAIN_ROWS_SHOWN: usize = 300;

/// The file travels back with each change, in hexadecimal, beside the form's other fields.
const MOST_BYTES: usize = limits::UPLOAD_BYTES / 4;

#[derive(Template)]
#[template(path = "features/entrants/templates/roster_import.html")]
struct Import<'a> {
    page: &'a Page,
    frame: Frame,
    content: String,
    encoding: String,
    headings: String,
    problem: Option<String>,
    /// Each one's heading, a cell of it and its use.
    columns: Vec<(String, String, Use)>,
    /// What these rows were read with, so that ticks are not carried over to another reading.
    reading: String,
    rows: Vec<Row>,
    unlisted: usize,
    has_teams: bool,
}

struct Row {
    line: usize,
    taken: bool,
    name: String,
    details: String,
    flag: Option<String>,
    problem: Option<String>,
}

fn is_for_teams(used: &str) -> bool {
    matches!(used, "team" | "member" | "representative")
}

#[derive(Deserialize)]
struct Form<'a> {
    /// The file, once it has been uploaded.
    content: &'a str,
    encoding: Option<String>,
    headings: Option<bool>,
    /// What the rows that were shown had been read with.
    reading: &'a str,
    column: Vec<&'a str>,
    /// By line.
    take: Ticked<usize>,
    then: &'a str,
}

/// Another encoding or heading row may give other columns, which are then guessed afresh.
fn reading(form: &Form) -> Reading {
    let mut reading = Reading { encoding: form.encoding.clone(), headings: form.headings, ..Reading::default() };
    if form.reading.starts_with(&signature(&reading, &[])) {
        reading.columns = Some(form.column.join(",")).filter(|columns| !columns.is_empty());
    }
    reading
}

fn signature(reading: &Reading, uses: &[Use]) -> String {
    format!(
        "{:?};{:?};{}",
        reading.encoding,
        reading.headings,
        uses.iter().map(|used| used.name()).collect::<Vec<_>>().join(",")
    )
}

/// Those shown, the doubtful first.
fn listed(candidates: &[Candidate]) -> Vec<&Candidate> {
    let (plain, doubtful): (Vec<_>, Vec<_>) =
        candidates.iter().partition(|one| one.flag.is_none() && one.entrant.is_ok());
    doubtful.into_iter().take(limits::LISTED).chain(plain.into_iter().take(PLAIN_ROWS_SHOWN)).collect()
}

fn row(page: &Page, one: &Candidate, taken: bool) -> Row {
    let entrant = one.entrant.clone().unwrap_or_default();
    let members = Some(entrant.members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>().join(", "))
        .filter(|all| !all.is_empty());
    let details = [
        entrant.number.map(|number| format!("#{number}")),
        entrant.real_name,
        members,
        entrant.nation,
        entrant.contact,
    ];
    Row {
        line: one.line,
        taken,
        name: entrant.name,
        details: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        flag: one.flag.map(|flag| page.word("flag", flag).to_string()),
        problem: one.entrant.as_ref().err().map(|problem| match problem {
            roundcall_files::Problem::MissingName => page.t("row-no-name").to_string(),
            other => file_cause(other, page.language),
        }),
    }
}

/// The preview, and the command if it was asked for with the reading that was shown.
fn preview<'a>(
    page: &'a Page,
    frame: Frame,
    tournament: &Tournament,
    fields: &Fields,
) -> Result<(Import<'a>, Option<roundcall_files::Lined>), Problem> {
    let form: Form = fields.read()?;
    let file = fields.file("roster").map(Vec::from).or_else(|| hex::decode(form.content).ok()).unwrap_or_default();
    if file.len() > MOST_BYTES {
        return Err(Problem::too_large(MOST_BYTES));
    }
    let reading = reading(&form);
    let mut view = Import {
        page,
        frame: Frame { stream: String::new(), ..frame },
        content: hex::encode(&file),
        encoding: form.encoding.clone().unwrap_or_default(),
        headings: form.headings.map(|chosen| chosen.to_string()).unwrap_or_default(),
        problem: None,
        columns: vec![],
        reading: String::new(),
        rows: vec![],
        unlisted: 0,
        has_teams: tournament.has_teams(),
    };
    let (upload, candidates) = match reading.read(tournament, &file) {
        Ok(read) => read,
        Err(problem) => return Ok((Import { problem: Some(problem.message(page.language)), ..view }, None)),
    };
    view.reading = signature(&reading, &upload.uses);
    let (shown, is_as_shown) = (listed(&candidates), view.reading == form.reading);
    let lines: std::collections::HashSet<usize> = shown.iter().map(|one| one.line).collect();
    let is_taken = |one: &Candidate| {
        if is_as_shown && lines.contains(&one.line) { form.take.0.contains(&one.line) } else { one.is_taken() }
    };
    let column = |(place, &used): (usize, &Use)| {
        let heading = upload.headings.get(place).filter(|heading| !heading.is_empty()).cloned();
        (
            heading.unwrap_or_else(|| page.t("column-number").with("number", place + 1).to_string()),
            upload.sample(place).into(),
            used,
        )
    };
    view.columns = upload.uses.iter().enumerate().map(column).collect();
    (view.rows, view.unlisted) =
        (shown.iter().map(|one| row(page, one, is_taken(one))).collect(), candidates.len() - shown.len());
    let command = (is_as_shown && form.then == "register")
        .then(|| registration(candidates.iter().filter(|one| is_taken(one)).cloned()));
    view.problem =
        command.as_ref().and_then(|command| command.as_ref().err()).map(|problem| problem.message(page.language));
    Ok((view, command.and_then(Result::ok)))
}

pub(super) async fn receive(
    Staff(actor): Staff,
    Event(live): Event,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    auth::require(&live.read(), &actor, Duty::Desk)?;
    let (page, fields) = (std::sync::Arc::new(page), std::sync::Arc::new(fields));
    let show = |refused: Option<Problem>| {
        let (page, fields, live) = (page.clone(), fields.clone(), live.clone());
        blocking(move || {
            let tournament = live.read();
            let (view, command) = preview(&page, Frame::new(&page, &tournament, Side::Desk), &tournament, &fields)?;
            let problem = refused.map(|problem| problem.message(page.language)).or(view.problem.clone());
            Ok((render(Import { problem, ..view })?, command))
        })
    };
    let (html, list) = show(None).await?;
    let Some(list) = list else { return Ok(html.into_response()) };
    match crate::server::commands::register(&live, actor, list, fields.request_key()).await {
        Ok(receipt) => Ok(Redirect::to(&format!("{}?done={}", page.at.entrants(), receipt.version)).into_response()),
        Err(error) => Ok(show(Some(error)).await?.0.into_response()),
    }
}

/// Reloading the preview, or switching its language, has lost the file.
pub(super) async fn start_again(_: Staff, page: Page) -> Redirect {
    Redirect::to(&page.at.entrants())
}
