//! The list of people as a spreadsheet, both ways.

use askama::Template;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::Context;
use roundcall_core::people::{Edit, Item, Listed, Shop};
use roundcall_files::{Export, File, ReadPeople};
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::addresses::route;
use crate::server::auth::Organiser;
use crate::server::download::spreadsheet;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::fields::Fields;
use crate::ui::json::Preview;
use crate::ui::page::{Page, render};
use crate::ui::paging::PER_PAGE;
use crate::ui::parts::shop;
use crate::ui::uploads::{self, FileChoices, LeftOutDocument, Questions, Upload};

/// A refusal names its line.
fn read(file: File) -> Result<(Vec<Listed>, ReadPeople), Problem> {
    let read = roundcall_files::read_people(file)?;
    let checked = |(line, one): &(usize, Listed)| match one.details.clone().checked() {
        Ok(_) => Ok(one.clone()),
        Err(refusal) => Err(Problem::from(refusal).at_line(Some(*line)).in_tab(read.tab.as_deref())),
    };
    Ok((read.people.iter().map(checked).collect::<Result<_, _>>()?, read))
}

/// The names of those whom the rows would add, and of those whom they would change.
fn effects(shop: &Shop, rows: &[Listed]) -> Result<[Vec<String>; 2], Problem> {
    let mut names = [vec![], vec![]];
    for edit in shop.import(&Context::for_preview(), rows.to_vec())? {
        if let Edit::Put(Item::Person(id, person)) = edit {
            names[usize::from(shop.person(id).is_some())].push(person.details.name.clone());
        }
    }
    Ok(names)
}

#[derive(Template)]
#[template(path = "features/people/templates/importing.html")]
struct Importing {
    page: Page,
    questions: Questions,
    problem: Option<String>,
    /// Each list's message, its length and its first names.
    lists: Vec<(&'static str, usize, String)>,
    left_out: Vec<String>,
    changes_anything: bool,
}

pub(super) async fn start_again(_: Organiser) -> Redirect {
    Redirect::to(route::people)
}

pub(super) async fn receive(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let (upload, confirms) = (Upload::or_empty(&fields, "list"), fields.has("confirm"));
    let (reading, upload) = blocking(move || Ok((upload.file().and_then(read), upload))).await?;
    let (rows, read) = match reading {
        Ok(read) => read,
        Err(problem) => {
            let questions = upload.questions_for(problem.clone())?;
            let problem = questions.about(&problem, page.language);
            return Ok(render(Importing {
                page,
                questions,
                problem,
                lists: vec![],
                left_out: vec![],
                changes_anything: false,
            })?
            .into_response());
        }
    };
    if confirms {
        shop::change(&app, &organiser.account, |shop, context| shop.import(context, rows)).await?;
        return Ok(shop::done(route::people, "people-imported").into_response());
    }
    let shop = app.store.shop(&organiser.account).await?;
    blocking(move || {
        let [added, changed] = effects(&shop, &rows)?;
        let (same, changes_anything) =
            (rows.len() - added.len() - changed.len(), !added.is_empty() || !changed.is_empty());
        let list = |key, names: Vec<String>| (key, names.len(), names[..names.len().min(PER_PAGE)].join(", "));
        let lists = vec![
            list("people-to-add", added),
            list("people-to-change", changed),
            ("people-unchanged", same, String::new()),
        ];
        let (questions, left_out) =
            (upload.questions(read.tab.as_deref())?, uploads::worded(&read.left_out, page.language));
        Ok(render(Importing { page, questions, problem: None, lists, left_out, changes_anything })?.into_response())
    })
    .await
}

#[derive(Serialize, ToSchema)]
pub(super) struct PeopleImported {
    /// Their names.
    added: Vec<String>,
    changed: Vec<String>,
    left_out: Vec<LeftOutDocument>,
}

/// Import a list of people from CSV, XLSX or ODS: all of it or nothing.
///
/// A row changes the person who has its `roundcall id`, or else the only one with its name and no other contact. Any other adds one.
#[utoipa::path(post, path = "/api/v1/people/import", operation_id = "import_people", tag = "People", security(("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"), params(FileChoices, Preview),
    responses((status = 200, description = "What was done, or would be", body = PeopleImported)))]
pub(super) async fn by_api(
    State(app): State<App>,
    organiser: Organiser,
    Query(choices): Query<FileChoices>,
    Query(Preview { preview }): Query<Preview>,
    body: Bytes,
) -> Result<Json<PeopleImported>, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    let ([added, changed], rows, read) = blocking(move || {
        let (rows, read) = read(choices.file(&body)?)?;
        Ok((effects(&shop, &rows)?, rows, read))
    })
    .await?;
    if !preview {
        shop::change(&app, &organiser.account, |shop, context| shop.import(context, rows)).await?;
    }
    Ok(Json(PeopleImported { added, changed, left_out: LeftOutDocument::all(read.left_out) }))
}

/// Download your people as a spreadsheet, without their passes.
#[utoipa::path(get, path = route::api_people_export, operation_id = "export_people", tag = "People", security(("token" = [])),
    params(("file" = String, Path, description = "`people.csv` or `people.xlsx`")),
    responses((status = 200, description = "The file", content((String = "text/csv"), (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub(super) async fn export(
    State(app): State<App>,
    organiser: Organiser,
    Path(file): Path<String>,
) -> Result<Response, Problem> {
    let shop = app.store.shop(&organiser.account).await?;
    let format = file.strip_prefix("people.").ok_or_else(Problem::not_found)?.to_owned();
    blocking(move || spreadsheet("people", &format!(".{format}"), &format, Export::people(&shop))).await
}
