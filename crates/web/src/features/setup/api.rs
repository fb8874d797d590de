//! Events in the API.

use std::num::NonZeroU32;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use jiff::civil::Date;
use roundcall_core::judging::penalties::Infraction;
use roundcall_core::race::RaceSettings;
use roundcall_core::ruleset::Ruleset;
use roundcall_core::till::{Currency, Prizes};
use roundcall_core::{
    Attention, Changes, DeckPolicy, Duty, Ending, EntryPolicy, FloorPolicy, LevelMatch, Phase, SeasonId, Stage, Step,
};
use roundcall_store::{Listed, Listing, Trouble, clock};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::addresses::route;
use crate::server::auth::{Organiser, ShopStaff, Viewer};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::json::{parse, request_key};
use crate::ui::paging::PER_PAGE;
use crate::ui::parts::shop;

#[derive(Deserialize, ToSchema)]
pub(super) struct NewTournament {
    /// A preset's name, the id of your own game, or a whole ruleset.
    #[schema(value_type = RulesChoice)]
    rules: serde_json::Value,
    /// Short for an `ending` after that many rounds.
    rounds: Option<u32>,
    /// Of these only `name` is required. They are read in a second step, since flattening hides unknown fields.
    #[serde(flatten)]
    #[schema(value_type = Changes)]
    settings: serde_json::Value,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
enum RulesChoice {
    Named(String),
    Whole(Box<Ruleset>),
}

/// Read in two steps, since an untagged enum would hide what is wrong with a ruleset.
async fn chosen_rules(app: &App, account: &str, rules: serde_json::Value) -> Result<Ruleset, Problem> {
    let choice = match rules {
        serde_json::Value::String(name) => RulesChoice::Named(name),
        whole => RulesChoice::Whole(Ruleset::from_json(whole)?.into()),
    };
    match choice {
        RulesChoice::Named(name) => shop::rules_named(&*app.store.shop(account).await?, &name),
        RulesChoice::Whole(rules) => Ok(*rules),
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Created {
    pub(super) id: String,
}

/// Create a tournament, ready to register and pair.
#[utoipa::path(post, path = route::api_events, operation_id = "create_tournament", tag = "Tournaments",
    security(("token" = [])), request_body = NewTournament,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first answer")),
    responses((status = 201, description = "Created", body = Created)))]
pub(super) async fn create(
    State(app): State<App>,
    ShopStaff(Organiser { account, actor, .. }): ShopStaff,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<Created>), Problem> {
    let NewTournament { rules, rounds, settings } = parse(&body)?;
    let mut choices: Changes = serde_json::from_value(settings).map_err(Problem::malformed)?;
    if rounds.is_some() && choices.ending.is_some() {
        return Err(Problem::malformed("give `rounds` or `ending`, not both"));
    }
    choices.ending = choices.ending.or(rounds.map(|rounds| Ending::Rounds { rounds }));
    let rules = chosen_rules(&app, &account, rules).await?;
    let live = app.store.create(&account, actor, rules, choices, vec![], request_key(&headers, &body)).await?;
    Ok((StatusCode::CREATED, Json(Created { id: live.id().into() })))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Summary {
    id: String,
    name: String,
    place: String,
    #[schema(value_type = Option<String>, format = Date)]
    date: Option<Date>,
    game: String,
    entrants: usize,
    published_rounds: u32,
    closed: bool,
    version: u64,
    /// It has been set aside, and the rest is what was last known of it.
    damaged: bool,
}

impl From<Listed> for Summary {
    fn from(Listed { id, version, summary, is_damaged, .. }: Listed) -> Self {
        let roundcall_core::Summary { name, place, date, game, entrants, published_rounds, phase, .. } = summary;
        let closed = phase == Phase::Closed;
        Self { id, name, place, date, game, entrants, published_rounds, closed, version, damaged: is_damaged }
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Tournaments {
    tournaments: Vec<Summary>,
    /// On all pages.
    total: usize,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Part {
    /// From 1, with 200 on each. Without it, all are listed.
    #[param(value_type = Option<u32>, minimum = 1)]
    page: Option<NonZeroU32>,
    /// Words of the name, the place, the game or the date.
    q: Option<String>,
}

/// List the tournaments, newest first.
#[utoipa::path(get, path = route::api_events, operation_id = "list_tournaments", tag = "Tournaments", params(Part),
    responses((status = 200, description = "All of them, or one page", body = Tournaments)))]
pub(super) async fn list(
    State(app): State<App>,
    Query(Part { page, q }): Query<Part>,
) -> Result<Json<Tournaments>, Problem> {
    let skip = page.map_or(0, |page| (page.get() as usize - 1).saturating_mul(PER_PAGE));
    let listing =
        Listing { skip, most: page.map(|_| PER_PAGE), search: q.as_deref().unwrap_or_default(), ..Listing::default() };
    let tournaments: Vec<_> = app.store.list(listing).await?.into_iter().map(Summary::from).collect();
    let total = if page.is_some() { app.store.database().count(listing).await? } else { tournaments.len() };
    Ok(Json(Tournaments { tournaments, total }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Details {
    #[serde(flatten)]
    summary: Summary,
    /// For a command's `?seen=`.
    seen: String,
    /// Null if it has none. Its pages then give times of day as the server's, and name the zone.
    time_zone: Option<String>,
    rules: Ruleset,
    /// Null under house rules.
    preset: Option<String>,
    stages: Vec<Stage>,
    /// An index into `stages`: the one being played.
    stage: usize,
    blocks: u8,
    team_size: u8,
    /// Null unless matches are played seat against seat.
    level_match: Option<LevelMatch>,
    season: Option<SeasonId>,
    /// Whether it is that season's final.
    #[serde(rename = "final")]
    is_final: bool,
    /// Null in any other game.
    race: Option<RaceSettings>,
    /// In the currency's smallest unit.
    fee: u32,
    currency: Currency,
    prizes: Prizes,
    /// The id of the tournament that took over its queue.
    successor: Option<String>,
    entry: EntryPolicy,
    floor: FloorPolicy,
    decks: DeckPolicy,
    infractions: Vec<Infraction>,
    /// Null where the ending depends on results.
    planned_rounds: Option<u32>,
    /// What the desk has announced.
    announcement: String,
    /// When that comes down by itself.
    #[schema(value_type = Option<String>, format = DateTime)]
    announcement_ends: Option<Timestamp>,
    /// One for the event and one more for each reopening.
    seeds: Vec<SeedDocument>,
    /// For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Step>,
    /// What is still to be put right. For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    attention: Option<Vec<Attention>>,
    /// What has gone wrong with its automatic backups, an erasure or the database. For the desk only.
    #[serde(skip_serializing_if = "Option::is_none")]
    troubles: Option<Vec<Trouble>>,
}

#[derive(Serialize, ToSchema)]
struct SeedDocument {
    /// SHA-256 of the seed's bytes.
    hash: String,
    mixed_in: Option<String>,
    /// Null until the event is closed.
    seed: Option<String>,
}

/// Get a tournament's settings, rules and seeds.
#[utoipa::path(get, path = route::api_event, operation_id = "get_tournament", tag = "Tournaments", security((), ("token" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The tournament", body = Details)))]
pub(super) async fn show(State(app): State<App>, viewer: Viewer, Event(live): Event) -> Result<Json<Details>, Problem> {
    let tournament = if viewer.is_staff { live.read_knowing().await?.into() } else { live.read() };
    let (id, account, entry) = (live.id().into(), live.account().into(), tournament.settings().entry.clone());
    let summary =
        Listed { id, account, version: tournament.version(), summary: tournament.summary(), is_damaged: false }.into();
    let seeds = tournament.seeds().iter();
    Ok(Json(Details {
        summary,
        seen: tournament.as_seen(),
        time_zone: tournament.settings().time_zone.clone(),
        rules: tournament.rules().clone(),
        preset: tournament.preset().map(Into::into),
        stages: tournament.settings().stages.clone(),
        stage: tournament.stage_index(),
        blocks: tournament.settings().blocks,
        level_match: tournament.has_seats().then(|| tournament.level_match(false)),
        team_size: tournament.settings().team_size,
        race: tournament.settings().race.clone(),
        season: tournament.settings().season,
        is_final: tournament.settings().is_final,
        entry: EntryPolicy {
            announcement: if viewer.is_staff {
                entry.announcement.clone()
            } else {
                tournament.publicly(&entry.announcement)
            },
            ..entry
        },
        floor: tournament.settings().floor.clone(),
        decks: tournament.settings().decks.clone(),
        infractions: tournament.settings().infractions.clone(),
        planned_rounds: tournament.planned_rounds(),
        announcement: tournament.said_publicly(tournament.announcement_at(clock::now())),
        announcement_ends: tournament.announcement_ends().filter(|&end| end > clock::now()).map(clock::on_the_wall),
        fee: tournament.settings().fee,
        currency: tournament.settings().currency.clone(),
        prizes: if viewer.is_staff { tournament.settings().prizes.clone() } else { tournament.prizes_in_public() },
        successor: tournament.successor().map(Into::into),
        seeds: seeds
            .map(|seed| SeedDocument { hash: seed.hash(), mixed_in: seed.mixed_in.clone(), seed: seed.revealed() })
            .collect(),
        next: viewer.is_staff.then(|| tournament.next_step()),
        attention: viewer.is_staff.then(|| tournament.attention()),
        troubles: tournament.holds(&viewer.actor, Duty::Desk).then(|| app.store.archive().troubles(Some(live.id()))),
    }))
}

/// Delete a tournament and its automatic backups, for good. Only the account that owns it may.
#[utoipa::path(delete, path = route::api_event, operation_id = "delete_tournament", tag = "Tournaments",
    security(("token" = [])), params(("id" = String, Path)), responses((status = 204, description = "Deleted"),
    (status = 202, description = "Deleted, but still in a file. That is tried again until it is done", body = Trouble)))]
pub(super) async fn delete(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<Response, Problem> {
    organiser.require_owns(&app, &id).await?;
    Ok(match crate::server::state::delete_event(app, id).await? {
        Some(trouble) => (StatusCode::ACCEPTED, Json(trouble)).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    })
}
