//! Setting up a new event, and its settings afterwards.

use askama::Template;
use axum::extract::State;
use axum::response::Redirect;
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
        }
    }

    fn endings(&self, page: &Page) -> [(&'static str, Text, bool); 6] {
        ENDINGS.map(|name| (name, page.t(format!("ending-{name}")), name == self.ending))
    }
}

pub(super) fn changes(fields: &Fields) -> Result<Changes, Problem> {
    let count = || fields.number("count")?.ok_or(Problem::from(Refusal::MissingText { field: Field::Count }));
    let date = Some(fields.text("date")).filter(|date| !date.is_empty()).map(str::parse).transpose();
    Ok(Changes {
        name: Some(fields.text("name").into()),
        place: Some(fields.text("place").into()),
        date: Some(date.map_err(|_| Problem::invalid("not-a-date"))?),
        best_of: fields.number("best_of")?,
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
}

fn game(page: &Page, value: &'static str, rules: &Ruleset) -> Game {
    let summary = page.t("game-summary").with("best_of", rules.matches.best_of).with("minutes", rules.matches.minutes);
    Game { value, name: rules.game.clone(), summary }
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
    let (rules, choices) = (chosen_rules(&app, &fields).await?, changes(&fields)?);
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
}

pub(super) async fn settings(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    render(SettingsPage {
        frame: Frame::new(&page, live.id(), &tournament, Side::Desk),
        id: live.id().into(),
        values: Values::of(&tournament),
        advice: about::advice(page.language, &tournament),
        seeds: about::seeds(&tournament),
        can_mix: tournament.can_mix_into_seed(),
        page,
    })
}
