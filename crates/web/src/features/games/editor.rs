//! The editor, with each mistake beside its field and a sample table.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::people::{GameId, GameRefusal};
use roundcall_core::ruleset::{Preset, Ruleset, Tiebreak};
use roundcall_views::games::sample::Sample;
use roundcall_views::games::{Offered, mistakes};

use super::api::{added, change};
use super::form::Form;
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::parts::shop::{self, id_in};
use crate::ui::problems::explained;

#[derive(Template)]
#[template(path = "features/games/templates/editor.html")]
struct Editor {
    page: Page,
    /// None for a new game.
    id: Option<GameId>,
    form: Form,
    base: Ruleset,
    /// Each one's key and its words.
    mistakes: Vec<(String, String)>,
    /// Why it can now be saved only as a new game.
    overtaken: Option<GameRefusal>,
    /// Why it was not saved, just now.
    refused: Option<String>,
    sample: Option<Sample>,
}

impl Editor {
    async fn of(
        app: &App,
        organiser: &Organiser,
        mut page: Page,
        id: Option<GameId>,
        form: Form,
    ) -> Result<Self, Problem> {
        let shop = app.store.shop(&organiser.account).await?;
        page.form_key = form.key.clone().unwrap_or(page.form_key);
        blocking(move || {
            let (language, base) = (page.language, form.base()?);
            let (rules, slips) = form.onto(language, &base)?;
            let sample =
                Sample::of(language, &rules, &base).filter(|_| slips.iter().all(|(key, _)| !key.starts_with("points")));
            let mut mistakes: Vec<_> = slips.iter().map(|(key, words)| (key.to_string(), words.to_string())).collect();
            mistakes
                .extend(shop.check_game(id, &rules).err().iter().flat_map(|error| mistakes::by_key(language, error)));
            let overtaken = id.and_then(|id| shop.unchanged_game(id, form.revision).err());
            Ok(Self { page, id, form, base, mistakes, overtaken, refused: None, sample })
        })
        .await
    }

    fn action(&self) -> String {
        match self.id {
            Some(id) => self.page.at.edit_game(&id.to_string()),
            None => link(&self.page.at.new_game(), [("from", self.page.param("from"))]),
        }
    }

    fn shows(&self, key: &str) -> bool {
        Form::has_field(&self.base, key)
    }

    /// Empty if it has none.
    fn mistake(&self, key: &str) -> String {
        let own = self.mistakes.iter().filter(|(own, _)| own == key);
        own.map(|(_, words)| words.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn is_deleted(&self) -> bool {
        self.overtaken == Some(GameRefusal::Unknown)
    }

    /// A narrow list cuts the names off where they are still alike, so the short one leads.
    fn tiebreak(&self, name: &str) -> String {
        let (short, full) = (format!("tiebreak-{name}-short"), self.page.t(format!("tiebreak-{name}")));
        if self.page.language.has(&short) { format!("{} · {full}", self.page.t(short)) } else { full.to_string() }
    }

    /// The name of the tiebreak in each place, or an empty one.
    fn places(&self) -> Vec<&'static str> {
        self.form.tiebreaks().into_iter().map(|chosen| chosen.map_or("", Tiebreak::name)).collect()
    }
}

/// For a game that is not saved yet.
pub(super) async fn starting(app: &App, organiser: &Organiser, page: Page, name: String, rules: Ruleset) -> Rendered {
    render(Editor::of(app, organiser, page, None, Form::of(name, &rules)?).await?)
}

pub(super) async fn new_form(State(app): State<App>, organiser: Organiser, page: Page) -> Result<Response, Problem> {
    let (name, rules) = match page.param("from") {
        "" => return Ok(Redirect::to(&page.at.games()).into_response()),
        key if let Some(preset) = Preset::named(key) => {
            let Offered { name, rules, .. } = Offered::preset(page.language, preset);
            (page.t("games-name-of-ours").with("name", name), rules)
        }
        id => {
            let rules = app.store.shop(&organiser.account).await?.game(id_in(id)?)?.rules.clone();
            (page.t("games-name-of-copy").with("name", &rules.game), rules)
        }
    };
    Ok(starting(&app, &organiser, page, name.to_string(), rules).await?.into_response())
}

pub(super) async fn form(State(app): State<App>, organiser: Organiser, Path(id): Path<String>, page: Page) -> Rendered {
    let (id, shop) = (id_in(&id)?, app.store.shop(&organiser.account).await?);
    let game = shop.game(id)?;
    let mut form = Form::of(game.rules.game.clone(), &game.rules)?;
    form.revision = Some(game.revision);
    render(Editor::of(&app, &organiser, page, Some(id), form).await?)
}

async fn receive(
    app: App,
    organiser: Organiser,
    page: Page,
    id: Option<GameId>,
    fields: Fields,
) -> Result<Response, Problem> {
    let form: Form = fields.read()?;
    if !form.asks_to_save() {
        return Ok(render(Editor::of(&app, &organiser, page, id, form).await?)?.into_response());
    }
    let ((rules, slips), seen) = (form.onto(page.language, &form.base()?)?, form.revision);
    let saved = match id {
        _ if !slips.is_empty() => Err(Problem::invalid("bad-rules")),
        Some(id) => change(&app, &organiser, move |shop| shop.edit_game(id, rules, seen)).await.map(|_| id),
        None => added(&app, &organiser, rules, fields.request_key()).await.map(|game| game.id),
    };
    let problem = match saved {
        Ok(id) => return Ok(shop::done(&page.at.game(&id.to_string()), "game-saved").into_response()),
        Err(problem) if problem.status().is_server_error() => return Err(problem),
        Err(problem) => problem,
    };
    let mut editor = Editor::of(&app, &organiser, page, id, form).await?;
    editor.refused = Some(if editor.overtaken.is_some() {
        String::new()
    } else if editor.mistakes.iter().any(|(key, _)| !key.is_empty()) {
        editor.page.t("games-see-mistakes").to_string()
    } else {
        problem.message(editor.page.language)
    });
    Ok(explained(problem.status(), render(editor)?))
}

pub(super) async fn create(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    receive(app, organiser, page, None, fields).await
}

pub(super) async fn save(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    receive(app, organiser, page, Some(id_in(&id)?), fields).await
}
