//! A night that was run in another program: its results or its final standings, and who each name is.

use std::sync::Arc;

use askama::Template;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use jiff::civil::Date;
use roundcall_core::people::{Choice, Shop, Unlinked};
use roundcall_core::ruleset::Ruleset;
use roundcall_core::seasons::Night;
use roundcall_core::{Changes, Command, Context, SeasonId, Secret, Tournament};
use roundcall_files::{File, LeftOut};
use roundcall_store::{IMPORTED_ID_CHARS, RequestKey};
use roundcall_views::games::Offered;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::fields::Fields;
use crate::ui::json::{Preview, request_key};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop::{self, NameChoices, NameRow, id_in};
use crate::ui::uploads::{self, FileChoices, LeftOutDocument, Questions, Upload};

#[derive(Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Occasion {
    name: String,
    #[param(format = Date)]
    date: String,
    /// For a results sheet: the preset, or the id of your own game, by which it is ranked. Without it, the file is final standings.
    rules: Option<String>,
    /// For final standings: whether each row is a team with its members.
    #[serde(default)]
    teams: bool,
}

struct Read {
    night: Arc<Night>,
    /// False where the places are only the order of the rows.
    has_places: bool,
    tab: Option<String>,
    left_out: Vec<LeftOut>,
}

fn played_out(rules: Ruleset, name: &str, sheet: roundcall_core::sheets::Sheet, seed: u64) -> Result<Night, Problem> {
    let context = Context { entropy: Secret::from_number(seed).0, ..Context::for_preview() };
    let mut event = Tournament::create(&context, rules, Changes { name: Some(name.into()), ..Changes::default() })?;
    [Command::ImportSheet(sheet), Command::Close { dismiss: true }]
        .into_iter()
        .try_for_each(|command| event.execute(&context, command))?;
    Ok(event.night(""))
}

impl Occasion {
    fn read(&self, shop: &Shop, file: File, season: SeasonId, id: &str) -> Result<Read, Problem> {
        let day: Date = shop::day(Some(&self.date))?.unwrap_or_default();
        let (night, has_places, tab, left_out) = match &self.rules {
            Some(name) => {
                let read = roundcall_files::read_sheet(file)?;
                let seed = Timestamp::now().as_microsecond().unsigned_abs();
                (
                    played_out(shop::rules_named(shop, name)?, &self.name, read.sheet, seed)
                        .map_err(|problem| problem.in_tab(read.tab.as_deref()))?,
                    true,
                    read.tab,
                    read.left_out,
                )
            }
            None => {
                let read = roundcall_files::read_standings(file, self.teams)?;
                (Night::of_standings(read.finishers)?, read.has_places, read.tab, read.left_out)
            }
        };
        let night = night.imported(format!("{id:0>IMPORTED_ID_CHARS$}"), &self.name, day, season, Timestamp::now())?;
        Ok(Read { night: night.into(), has_places, tab, left_out })
    }
}

async fn add(
    app: &App,
    organiser: &Organiser,
    night: Arc<Night>,
    choices: Vec<(String, Choice)>,
) -> Result<(), Problem> {
    shop::change(app, &organiser.account, move |shop, context| shop.import_night(context, &night, &choices))
        .await
        .map(drop)
}

fn night_id(organiser: &Organiser, key: Option<RequestKey>) -> Result<String, Problem> {
    Ok(shop::new_id(&organiser.account, key.as_ref())?.to_string())
}

#[derive(Template)]
#[template(path = "features/seasons/templates/importing.html")]
struct Importing {
    page: Page,
    id: SeasonId,
    occasion: Occasion,
    games: Vec<Offered>,
    /// Once there is a file.
    questions: Option<Questions>,
    notes: Vec<String>,
    /// The first places, to show that the file was understood.
    leaders: Vec<String>,
    names: Vec<NameRow>,
}

fn blank(page: Page, shop: &Shop, id: SeasonId, occasion: Occasion) -> Importing {
    let games = Offered::all(page.language, shop);
    Importing { page, id, occasion, games, questions: None, notes: vec![], leaders: vec![], names: vec![] }
}

pub(super) async fn form(State(app): State<App>, organiser: Organiser, Path(id): Path<String>, page: Page) -> Rendered {
    let (id, occasion) = (id_in(&id)?, Occasion { date: page.today().to_string(), ..Occasion::default() });
    let shop = app.store.shop(&organiser.account).await?;
    shop.season(id)?;
    render(blank(page, &shop, id, occasion))
}

pub(super) async fn receive(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let (id, occasion, shop): (SeasonId, Occasion, _) =
        (id_in(&id)?, fields.read()?, app.store.shop(&organiser.account).await?);
    shop.season(id)?;
    let (upload, night_id, of) =
        (Upload::or_empty(&fields, "file"), night_id(&organiser, fields.request_key())?, occasion.clone());
    let games = Arc::clone(&shop);
    let (reading, upload) =
        blocking(move || Ok((upload.file().and_then(|file| of.read(&games, file, id, &night_id)), upload))).await?;
    let read = match reading {
        Ok(read) => read,
        Err(problem) => {
            let questions = upload.questions_for(problem.clone())?;
            let notes = questions.about(&problem, page.language).into_iter().collect();
            return Ok(render(Importing { questions: Some(questions), notes, ..blank(page, &shop, id, occasion) })?
                .into_response());
        }
    };
    if fields.has("confirm") {
        add(&app, &organiser, read.night, fields.read::<NameChoices>()?.pairs()).await?;
        return Ok(shop::done(&page.at.season(&id), "night-imported").into_response());
    }
    let (mut notes, unlinked) =
        (uploads::worded(&read.left_out, page.language), shop.unlinked([&read.night].into_iter()));
    let namesakes = read.night.placings.iter().map(|one| one.seats.len()).sum::<usize>().saturating_sub(unlinked.len());
    notes.extend((!read.has_places).then(|| page.t("places-by-order").to_string()));
    notes.extend((namesakes > 0).then(|| page.t("night-namesakes").with("count", namesakes).to_string()));
    let leader = |one: &roundcall_core::seasons::Placing| {
        Some(format!(
            "{}. {}",
            one.rank?,
            one.seats.iter().map(|seat| seat.name.as_str()).collect::<Vec<_>>().join(" & ")
        ))
    };
    let (leaders, names) =
        (read.night.placings.iter().take(8).filter_map(leader).collect(), shop::name_rows(&page, &shop, unlinked));
    let questions = Some(upload.questions(read.tab.as_deref())?);
    Ok(render(Importing { questions, notes, leaders, names, ..blank(page, &shop, id, occasion) })?.into_response())
}

#[derive(Serialize, ToSchema)]
pub(super) struct NightImported {
    id: String,
    /// False if the file has no column of places, so that they are the order of its rows.
    has_places: bool,
    /// Those that are no person's own name, and earn nothing until `POST /people/names` says who they are.
    unlinked: Vec<Unlinked>,
    left_out: Vec<LeftOutDocument>,
}

/// Count a night that was run in another program, from its results sheet or its final standings.
///
/// A name that exactly one of your people has is linked to them.
#[utoipa::path(post, path = "/api/v1/seasons/{season}/nights", operation_id = "import_night", tag = "Seasons", security(("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    params(("season" = SeasonId, Path), Occasion, FileChoices, Preview, ("Idempotency-Key" = Option<String>, Header)),
    responses((status = 200, description = "What was done, or would be", body = NightImported)))]
pub(super) async fn by_api(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    (Query(occasion), Query(choices), Query(Preview { preview })): (
        Query<Occasion>,
        Query<FileChoices>,
        Query<Preview>,
    ),
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<NightImported>, Problem> {
    let (id, shop) = (id_in(&id)?, app.store.shop(&organiser.account).await?);
    shop.season(id)?;
    let content = [format!("{id} {} {}", occasion.name, occasion.date).as_bytes(), &body].concat();
    let night_id = night_id(&organiser, request_key(&headers, &content))?;
    let games = Arc::clone(&shop);
    let Read { night, has_places, left_out, .. } =
        blocking(move || occasion.read(&games, choices.file(&body)?, id, &night_id)).await?;
    let (known, unlinked): (Vec<_>, Vec<_>) =
        shop.unlinked([&night].into_iter()).into_iter().partition(|one| matches!(one.proposed, Choice::Person(_)));
    if !preview {
        add(&app, &organiser, Arc::clone(&night), known.into_iter().map(|one| (one.name, one.proposed)).collect())
            .await?;
    }
    Ok(Json(NightImported { id: night.id.clone(), has_places, unlinked, left_out: LeftOutDocument::all(left_out) }))
}

/// Remove a night that was imported.
#[utoipa::path(delete, path = "/api/v1/seasons/{season}/nights/{night}", operation_id = "remove_night", tag = "Seasons", security(("token" = [])),
    params(("season" = SeasonId, Path), ("night" = String, Path)), responses((status = 204, description = "It is gone")))]
pub(super) async fn remove(
    State(app): State<App>,
    organiser: Organiser,
    Path((id, night)): Path<(String, String)>,
) -> Result<StatusCode, Problem> {
    let id = id_in(&id)?;
    shop::change(&app, &organiser.account, move |shop, _| shop.remove_imported(id, &night))
        .await
        .map(|_| StatusCode::NO_CONTENT)
}
