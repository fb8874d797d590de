//! The list of games, and each one's rules in words.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::people::GameId;
use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_views::games::{self, Offered, attendance, mistakes};
use roundcall_views::language::Text;
use serde::Deserialize;

use super::{api, editor};
use crate::server::auth::{Organiser, ShopStaff};
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop::{self, id_in};
use crate::ui::problems::explained;

fn may_edit(page: &Page) -> bool {
    page.account.is_some() && !page.is_employee
}

#[derive(Template)]
#[template(path = "features/games/templates/list.html")]
struct List {
    page: Page,
    may_edit: bool,
    own: Vec<Offered>,
    presets: Vec<Offered>,
    /// Of the file that was just sent.
    mistakes: Vec<String>,
}

async fn listed(app: &App, page: Page, mistakes: Vec<String>) -> Rendered {
    let own = match &page.account {
        Some(account) => Offered::own(page.language, &*app.store.shop(account).await?),
        None => vec![],
    };
    render(List { may_edit: may_edit(&page), own, presets: Offered::presets(page.language), mistakes, page })
}

pub(super) async fn list(State(app): State<App>, page: Page) -> Rendered {
    listed(&app, page, vec![]).await
}

/// The file opens in the editor, where a name that is taken can be changed.
pub(super) async fn import(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    match Ruleset::from_toml(&String::from_utf8_lossy(fields.file("ruleset").unwrap_or_default())) {
        Ok(rules) => Ok(editor::starting(&app, &organiser, page, rules.game.clone(), rules).await?.into_response()),
        Err(error) => {
            let mistakes = mistakes::located(page.language, &error);
            Ok(explained(StatusCode::UNPROCESSABLE_ENTITY, listed(&app, page, mistakes).await?))
        }
    }
}

#[derive(Template)]
#[template(path = "features/games/templates/game.html")]
struct GamePage {
    page: Page,
    may_edit: bool,
    game: Offered,
    /// None for a preset.
    revision: Option<u32>,
    cautions: Vec<String>,
    /// Each a heading and its lines.
    rules: Vec<(Text, Vec<String>)>,
    origins: Vec<(Text, Vec<String>)>,
    attendance: Vec<attendance::Row>,
}

impl GamePage {
    fn of(page: Page, game: Offered) -> Result<Self, Problem> {
        Ok(Self {
            may_edit: may_edit(&page),
            revision: None,
            cautions: vec![],
            rules: games::rules::in_words(page.language, &game.rules)?,
            origins: vec![],
            attendance: attendance::rows(page.language, &game.rules),
            game,
            page,
        })
    }

    fn advises_playoffs(&self) -> bool {
        self.attendance.iter().any(|row| !row.before_playoff.is_empty())
    }

    fn advises_places(&self) -> bool {
        self.attendance.iter().any(|row| !row.places.is_empty())
    }
}

pub(super) async fn show(
    State(app): State<App>,
    staff: Result<ShopStaff, Problem>,
    Path(key): Path<String>,
    page: Page,
) -> Rendered {
    if let Some(preset) = Preset::named(&key) {
        let language = page.language;
        let (cautions, origins) = (games::cautions(language, preset), games::origins(language, preset));
        return render(GamePage { cautions, origins, ..GamePage::of(page, Offered::preset(language, preset))? });
    }
    let id: GameId = id_in(&key)?;
    let shop = app.store.shop(&staff?.0.account).await?;
    let own = shop.game(id)?;
    let game = Offered::house_rules(id.to_string(), own.rules.clone());
    render(GamePage { revision: Some(own.revision), ..GamePage::of(page, game)? })
}

#[derive(Deserialize)]
struct Deleting {
    revision: u32,
}

pub(super) async fn delete(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let (id, Deleting { revision }) = (id_in(&id)?, fields.read()?);
    api::change(&app, &organiser, move |shop| shop.delete_game(id, Some(revision))).await?;
    Ok(shop::done(&page.at.games(), "game-deleted"))
}
