//! The form of a season's rules, with a preview on earlier events.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use roundcall_core::SeasonId;
use roundcall_core::seasons::{Points, SeasonRules};
use roundcall_views::seasons::{self, NightDocument, RowDocument};
use serde::Deserialize;

use super::api::{SeasonPreview, added, previewed};
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop::{self, id_in};

const EARLIER_SHOWN: usize = 30;
/// Without any ticked, a preview is of so many of the latest.
const PREVIEWED: usize = 8;
const PREVIEW_ROWS: usize = 12;

#[derive(Template)]
#[template(path = "features/seasons/templates/rules.html")]
struct RulesPage {
    page: Page,
    /// With its revision. None for a new one.
    season: Option<(SeasonId, u32)>,
    rules: SeasonRules,
    places: String,
    /// The seasons that it can follow.
    followable: Vec<(SeasonId, String)>,
    /// Each one's name, its points in words, and whether it is chosen.
    schemes: Vec<(&'static str, String, bool)>,
    /// Closed events in no season, and whether each is ticked.
    earlier: Vec<(NightDocument, bool)>,
    /// With how many events it is of.
    preview: (Vec<RowDocument>, usize),
}

impl RulesPage {
    fn is_own_scheme(&self) -> bool {
        self.schemes.iter().all(|&(.., is_chosen)| !is_chosen)
    }
}

async fn shown(
    app: &App,
    organiser: &Organiser,
    page: Page,
    season: Option<(SeasonId, u32)>,
    (rules, ticked): (SeasonRules, Vec<String>),
) -> Rendered {
    let (shop, nights) = (app.store.shop(&organiser.account).await?, app.store.nights(&organiser.account).await?);
    let closed = || nights.iter().filter(|night| !night.is_open());
    let own =
        closed().filter(|night| season.is_some_and(|(id, _)| night.season == Some(id)) || ticked.contains(&night.id));
    let mut events: Vec<_> = own.map(|night| night.id.clone()).collect();
    if events.is_empty() {
        events.extend(
            closed().filter(|night| night.people().next().is_some()).take(PREVIEWED).map(|night| night.id.clone()),
        );
    }
    let (count, mut rows) =
        (events.len(), previewed(&shop, SeasonPreview { points: rules.points.clone(), best: rules.best, events })?);
    rows.truncate(PREVIEW_ROWS);
    let scheme = |(name, points): (_, Points)| {
        let sentences =
            seasons::rules(page.language, &SeasonRules { points: points.clone(), ..SeasonRules::default() });
        (name, sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), points == rules.points)
    };
    let free = closed().filter(|night| season.is_none() && night.season.is_none_or(|id| shop.season(id).is_err()));
    let followable = season.map_or_else(|| shop.seasons(), |(id, _)| shop.seasons_before(id));
    render(RulesPage {
        followable: followable.into_iter().map(|(id, one)| (id, one.rules.name.clone())).collect(),
        earlier: free.take(EARLIER_SHOWN).map(|night| (night.as_ref().into(), ticked.contains(&night.id))).collect(),
        schemes: Points::schemes().map(scheme).into(),
        places: rules.points.places.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
        preview: (rows, count),
        season,
        rules,
        page,
    })
}

pub(super) async fn new_form(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    let [(_, points), ..] = Points::schemes();
    let rules = match page.param("follows") {
        "" => SeasonRules { points, ..SeasonRules::default() },
        earlier => {
            let (earlier, shop) = (id_in(earlier)?, app.store.shop(&organiser.account).await?);
            SeasonRules { name: String::new(), follows: Some(earlier), ..shop.season(earlier)?.rules.clone() }
        }
    };
    shown(&app, &organiser, page, None, (rules, vec![])).await
}

pub(super) async fn form(State(app): State<App>, organiser: Organiser, Path(id): Path<String>, page: Page) -> Rendered {
    let (id, shop) = (id_in(&id)?, app.store.shop(&organiser.account).await?);
    let season = shop.season(id)?;
    shown(&app, &organiser, page, Some((id, season.revision)), (season.rules.clone(), vec![])).await
}

#[derive(Deserialize)]
struct Form {
    name: String,
    /// One's name, or anything else for the figures that follow.
    scheme: String,
    /// The one that the page showed, with its figures.
    shown: String,
    attendance: Option<u32>,
    win: Option<u32>,
    draw: Option<u32>,
    places: String,
    best: Option<u32>,
    invitations: Option<u32>,
    bar_invited: bool,
    follows: Option<SeasonId>,
    event: BTreeMap<String, bool>,
    revision: Option<u32>,
    preview: bool,
    delete: bool,
}

impl Form {
    /// Figures that were typed under a scheme stand, unless another scheme was chosen.
    fn rules(&self) -> Result<(SeasonRules, Vec<String>), Problem> {
        let places = self.places.split([',', ';', ' ', '/']).filter(|part| !part.is_empty()).map(|part| {
            part.parse().map_err(|_| {
                Problem::invalid("not-a-number").with("value", roundcall_core::engine::input::excerpt(part))
            })
        });
        let [attendance, win, draw] = [self.attendance, self.win, self.draw].map(Option::unwrap_or_default);
        let typed = Points { attendance, win, draw, places: places.collect::<Result<_, _>>()? };
        let chosen = Points::schemes().into_iter().find(|(name, _)| *name == self.scheme && *name != self.shown);
        let (points, invitations) = (chosen.map_or(typed, |(_, points)| points), self.invitations.unwrap_or_default());
        let rules = SeasonRules {
            name: self.name.clone(),
            points,
            best: self.best,
            invitations,
            bar_invited: self.bar_invited,
            follows: self.follows,
        };
        Ok((rules, self.event.keys().cloned().collect()))
    }
}

pub(super) async fn create(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let form: Form = fields.read()?;
    let (rules, events) = form.rules()?;
    if form.preview {
        return Ok(shown(&app, &organiser, page, None, (rules, events)).await?.into_response());
    }
    let did = if rules.follows.is_some() { "season-follows" } else { "season-created" };
    let id = added(&app, &organiser, rules, fields.request_key()).await?.id;
    for event in events {
        app.store.set_season(&organiser.account, &organiser.actor, &event, Some(id)).await?;
    }
    Ok(shop::done(&page.at.season(&id), did).into_response())
}

pub(super) async fn save(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let (id, form): (SeasonId, Form) = (id_in(&id)?, fields.read()?);
    if form.delete {
        super::api::deleted(&app, &organiser, id).await?;
        return Ok(shop::done(&page.at.seasons(), "season-deleted").into_response());
    }
    let (rules, _) = form.rules()?;
    if form.preview {
        let revision = app.store.shop(&organiser.account).await?.season(id)?.revision;
        return Ok(shown(&app, &organiser, page, Some((id, form.revision.unwrap_or(revision))), (rules, vec![]))
            .await?
            .into_response());
    }
    super::api::edited(&app, &organiser, id, rules, form.revision).await?;
    Ok(shop::done(&page.at.season(&id), "saved").into_response())
}
