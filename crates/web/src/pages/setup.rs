//! Setting up a new event, and its settings afterwards.

use askama::Template;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::race::{RaceChanges, RaceSettings};
use roundcall_core::rules::{PRESETS, Preset, Ruleset};
use roundcall_core::{Changes, Command, Ending, Field, Refusal, Tournament};

use super::about::{self, SeedView};
use super::fields::Fields;
use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use crate::app::{App, Event, blocking};
use crate::auth::Staff;
use crate::i18n::Text;
use crate::problem::Problem;

/// The choices of ending, by the name that each has in the API.
const ENDINGS: [&str; 6] = ["advised", "one-more", "rounds", "one-undefeated", "fewer-active", "fewer-undefeated"];

/// The settings form's values. An empty one means the ruleset's default.
#[derive(Default)]
struct Values {
    name: String,
    place: String,
    date: String,
    best_of: Option<u8>,
    minutes: String,
    ending: &'static str,
    count: String,
    /// None for another game, and before a game is chosen.
    race: Option<RaceSettings>,
    team_size: u8,
}

impl Values {
    fn of(tournament: &Tournament) -> Self {
        let (settings, stage) = (tournament.settings(), tournament.stage());
        let (ending, count) = match stage.ending {
            Ending::Advised {} => ("advised", None),
            Ending::OneMore {} => ("one-more", None),
            Ending::Rounds { rounds } => ("rounds", Some(rounds)),
            Ending::OneUndefeated {} => ("one-undefeated", None),
            Ending::FewerActive { count } => ("fewer-active", Some(count)),
            Ending::FewerUndefeated { count } => ("fewer-undefeated", Some(count)),
        };
        Self {
            name: settings.name.clone(),
            place: settings.place.clone(),
            date: settings.date.map(|date| date.to_string()).unwrap_or_default(),
            best_of: Some(stage.best_of),
            minutes: stage.minutes.to_string(),
            ending,
            count: count.map(|count| count.to_string()).unwrap_or_default(),
            race: settings.race.clone(),
            team_size: settings.team_size,
        }
    }

    fn pool(&self) -> String {
        self.race.as_ref().map(|race| race.scenarios.join("\n")).unwrap_or_default()
    }

    /// Each of a Race's lists: its field, and each option's value and whether it is chosen.
    fn race_lists(&self) -> [(&'static str, Vec<(&'static str, bool)>); 3] {
        let race = serde_json::to_value(&self.race).unwrap_or_default();
        let list = |field, options: &[&'static str]| {
            let chosen = race.get(field).map(|value| value.to_string().replace('"', ""));
            (field, options.iter().map(|&option| (option, chosen.as_deref() == Some(option))).collect())
        };
        [
            list("start_numbers", &["lot", "seeded", "seeded-from-round-one"]),
            list("order", &["fold", "halves"]),
            list("spread_byes", &["false", "true"]),
        ]
    }

    fn endings(&self, page: &Page) -> [(&'static str, Text, bool); 6] {
        ENDINGS.map(|name| (name, page.t(format!("ending-{name}")), name == self.ending))
    }
}

fn race_changes(fields: &Fields) -> Result<RaceChanges, Problem> {
    let scenarios = fields.text("scenarios").lines().filter(|line| !line.trim().is_empty());
    Ok(RaceChanges {
        scenarios: Some(scenarios.map(String::from).collect()),
        start_numbers: fields.choice("start_numbers")?,
        order: fields.choice("order")?,
        spread_byes: fields.number("spread_byes")?,
    })
}

/// The form for a new event holds every game's fields, so only those of the chosen game are read.
pub(super) fn changes(fields: &Fields, is_race: bool) -> Result<Changes, Problem> {
    let count = || fields.number("count")?.ok_or(Problem::from(Refusal::MissingText { field: Field::Count }));
    let date = Some(fields.text("date")).filter(|date| !date.is_empty()).map(str::parse).transpose();
    Ok(Changes {
        name: Some(fields.text("name").into()),
        place: Some(fields.text("place").into()),
        date: Some(date.map_err(|_| Problem::invalid("not-a-date"))?),
        best_of: fields.number("best_of")?.filter(|_| !is_race),
        team_size: fields.number("team_size")?.filter(|_| is_race),
        race: is_race.then(|| race_changes(fields)).transpose()?,
        minutes: fields.number("minutes")?,
        ending: match fields.text("ending") {
            "advised" => Some(Ending::Advised {}),
            "one-more" => Some(Ending::OneMore {}),
            "rounds" => Some(Ending::Rounds { rounds: count()? }),
            "one-undefeated" => Some(Ending::OneUndefeated {}),
            "fewer-active" => Some(Ending::FewerActive { count: count()? }),
            "fewer-undefeated" => Some(Ending::FewerUndefeated { count: count()? }),
            _ => None,
        },
    })
}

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
    let values = Values { date: String::new(), ..Values::of(&earlier) };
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
    can_mix: bool,
    warnings: Vec<Text>,
}

pub(super) async fn settings(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    render(SettingsPage {
        frame: Frame::new(&page, live.id(), &tournament, Side::Desk),
        id: live.id().into(),
        values: Values::of(&tournament),
        advice: about::advice(page.language, &tournament),
        seeds: about::seeds(&tournament),
        warnings: super::notices::pool_warnings(page.language, &tournament),
        can_mix: tournament.can_mix_into_seed(),
        page,
    })
}
