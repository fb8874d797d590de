//! Setting up a new event, and its settings afterwards.

use askama::Template;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::rules::{PRESETS, Preset, Ruleset};
use roundcall_core::{Command, Refusal};

use super::about::{self, SeedView};
use super::fields::Fields;
use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::settings_form::{Values, changes};
use crate::app::{App, Event, blocking};
use crate::auth::Staff;
use crate::i18n::Text;
use crate::problem::Problem;

#[derive(Template)]
#[template(path = "new.html")]
struct NewEvent {
    page: Page,
    games: Vec<Game>,
    values: Values,
    importing: bool,
}

struct Game {
    /// A preset's name, or `copy` for the rules of the event being copied.
    value: &'static str,
    name: String,
    summary: Text,
    is_race: bool,
}

fn game(page: &Page, value: &'static str, rules: &Ruleset) -> Game {
    let summary = page
        .t(if rules.race.is_some() { "game-summary-race" } else { "game-summary" })
        .with("best_of", rules.matches.best_of)
        .with("minutes", rules.matches.minutes);
    Game { value, name: page.language.game(rules, rules.preset().is_some()), summary, is_race: rules.race.is_some() }
}

pub(super) async fn new_form(State(app): State<App>, _: Staff, page: Page) -> Rendered {
    let importing = !page.param("import").is_empty();
    if page.param("copy").is_empty() {
        let games = PRESETS.iter().map(|preset| game(&page, preset.name, &preset.rules())).collect();
        return render(NewEvent { page, games, values: Values::default(), importing });
    }
    let live = app.store.tournament(page.param("copy")).await?;
    let earlier = live.read();
    let values = Values::copied(&earlier);
    render(NewEvent { games: vec![game(&page, "copy", earlier.rules())], page, values, importing })
}

async fn chosen_rules(app: &App, fields: &Fields) -> Result<Ruleset, Problem> {
    if let Some(file) = fields.file("ruleset") {
        let rules = Ruleset::from_toml(&String::from_utf8_lossy(file));
        return Ok(rules.map_err(|error| Refusal::BadRules { cause: error.to_string() })?);
    }
    match fields.text("rules") {
        "copy" => Ok(app.store.tournament(fields.text("copy")).await?.read().rules().clone()),
        name => Preset::named(name).map(Preset::rules).ok_or(Problem::invalid("unknown-rules")),
    }
}

fn imports(fields: &Fields) -> Result<Vec<Command>, Problem> {
    let mut commands = Vec::new();
    if let Some(file) = fields.file("roster") {
        commands.push(Command::Register { entrants: roundcall_files::read_roster(file)? });
    }
    if fields.names().any(|name| name == "sheet") {
        commands.push(Command::ImportSheet(roundcall_files::read_sheet(fields.file("sheet").unwrap_or_default())?));
    }
    Ok(commands)
}

pub(super) async fn create(State(app): State<App>, Staff(actor): Staff, fields: Fields) -> Result<Redirect, Problem> {
    let rules = chosen_rules(&app, &fields).await?;
    let choices = changes(&fields, rules.race.is_some())?;
    let (commands, key) = blocking(move || Ok((imports(&fields)?, fields.request_key()))).await?;
    let imported = !commands.is_empty();
    let live = app.store.create(actor, rules, choices, commands, key).await?;
    let notice = if imported { format!("?done={}", live.read().version()) } else { String::new() };
    Ok(Redirect::to(&format!("/t/{}/desk{notice}", live.id())))
}

#[derive(Template)]
#[template(path = "settings.html")]
struct SettingsPage {
    page: Page,
    frame: Frame,
    id: String,
    values: Values,
    advice: Vec<Text>,
    seeds: Vec<SeedView>,
    has_cut: bool,
    can_mix: bool,
    warnings: Vec<Text>,
}

pub(super) async fn settings(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    render(SettingsPage {
        frame: Frame::new(&page, live.id(), &tournament, Side::Desk),
        id: live.id().into(),
        values: Values::current(&tournament),
        advice: about::advice(page.language, &tournament),
        seeds: about::seeds(&tournament),
        warnings: super::notices::pool_warnings(page.language, &tournament),
        has_cut: tournament.next_stage().is_some(),
        can_mix: tournament.can_mix_into_seed(),
        page,
    })
}
