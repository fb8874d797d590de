//! One person's page.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use roundcall_core::people::{Details, Shop};
use roundcall_core::ruleset::Preset;
use roundcall_core::{PersonId, Search};
use roundcall_views::games::Offered;
use roundcall_views::people::{CareerDocument, PersonDocument};
use serde::Deserialize;

use super::api::{OldPass, replaced};
use crate::server::auth::ShopStaff;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::forms::lines;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop::{self, id_in};
use crate::ui::share::{Share, qr_image};

const MOST_FOUND: usize = 8;

#[derive(Template)]
#[template(path = "features/people/templates/person.html")]
struct PersonPage {
    page: Page,
    person: PersonDocument,
    career: CareerDocument,
    player_ids: Vec<PlayerId>,
    /// Those whom they could be, and those whom they turned out to be.
    others: Vec<(PersonId, String)>,
    merged: Vec<(PersonId, String)>,
    /// Whether an event has their name as only a name.
    is_also_a_name: bool,
    share: Share,
}

struct PlayerId {
    /// By which it is stored.
    game: String,
    /// The game's, in the page's language.
    name: String,
    id: String,
    /// Whether they have an id for that game, or have played it.
    is_theirs: bool,
}

/// Their own games come first, and then all the others.
fn player_ids(page: &Page, shop: &Shop, id: PersonId, details: &Details) -> Vec<PlayerId> {
    let mut own = details.player_ids.clone();
    for game in shop.played(id).map(|one| one.night.game.clone()).filter(|game| !game.is_empty()) {
        own.entry(game).or_default();
    }
    let offered = Offered::all(page.language, shop).into_iter().map(|game| game.rules.game);
    let others: Vec<_> = offered.filter(|game| !own.contains_key(game)).map(|game| (game, String::new())).collect();
    let row = |is_theirs| {
        move |(game, id): (String, String)| {
            let name = page.language.game_named(Preset::of_game(&game).map(|preset| preset.name), &game);
            PlayerId { game, name, id, is_theirs }
        }
    };
    own.into_iter().map(row(true)).chain(others.into_iter().map(row(false))).collect()
}

pub(super) async fn show(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
    page: Page,
) -> Rendered {
    let (shop, nights) = (app.store.shop(&organiser.account).await?, app.store.nights(&organiser.account).await?);
    let (id, person) = shop.find(id_in(&id)?)?;
    let found = match page.param("q") {
        "" => shop.candidates(&person.details.name),
        typed => shop.found_by(&Search::new(typed), true),
    };
    let (open, is_merged) = (shop.open_names(nights.iter()), |one: &roundcall_core::people::Person| {
        one.merged.as_ref().is_some_and(|merge| merge.into == id)
    });
    render(PersonPage {
        person: PersonDocument::of(&shop, (id, person)),
        career: CareerDocument::of(page.language, &shop, id, true),
        player_ids: player_ids(&page, &shop, id, &person.details),
        others: found
            .into_iter()
            .filter(|&other| other != id)
            .take(MOST_FOUND)
            .map(|id| (id, shop::described(&page, &shop, id)))
            .collect(),
        merged: shop
            .selves(id)
            .filter(|(_, one)| is_merged(one))
            .map(|(id, one)| (id, one.details.name.clone()))
            .collect(),
        is_also_a_name: person.details.names().any(|name| open.contains(name)),
        share: Share::of(&app),
        page,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Save,
    Merge,
    Unmerge,
    ReplacePass,
    Forget,
}

#[derive(Deserialize)]
struct Form {
    #[serde(rename = "type")]
    action: Action,
    other: Option<PersonId>,
    code: Option<String>,
    revision: Option<u32>,
    name: String,
    spellings: String,
    contact: String,
    customer_number: String,
    game: Vec<String>,
    player_id: Vec<String>,
    notes: String,
    short_name: bool,
    suspended_until: Option<String>,
}

pub(super) async fn change(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let (id, form, account): (PersonId, Form, _) = (id_in(&id)?, fields.read()?, &organiser.account);
    let other = form.other.ok_or(Problem::malformed("other"));
    if !matches!(form.action, Action::Save | Action::ReplacePass) {
        organiser.require_no_employee()?;
    }
    let did = match form.action {
        Action::Save => {
            let details = Details {
                spellings: lines(&form.spellings).map(String::from).collect(),
                player_ids: form.game.into_iter().zip(form.player_id).collect(),
                suspended_until: shop::day(form.suspended_until.as_deref())?,
                name: form.name,
                contact: form.contact,
                customer_number: form.customer_number,
                notes: form.notes,
                short_name: form.short_name,
            };
            let shop = shop::change(&app, account, move |shop, _| shop.edit(id, details, form.revision)).await?;
            if shop.events_behind().is_empty() { "saved" } else { "saved-but-behind" }
        }
        Action::Merge => {
            let other = other?;
            shop::change(&app, account, move |shop, _| shop.merge(id, other)).await.map(|_| "merged")?
        }
        Action::Unmerge => {
            let other = other?;
            shop::change(&app, account, move |shop, _| shop.unmerge(id, other)).await.map(|_| "unmerged")?
        }
        Action::ReplacePass => {
            replaced(&app, &organiser, id, OldPass { code: form.code }).await.map(|()| "pass-replaced")?
        }
        Action::Forget => {
            shop::change(&app, account, move |shop, _| shop.forget(id)).await?;
            // Otherwise the list has a standing line about it.
            return Ok(shop::done(
                &page.at.people(),
                if app.store.is_still_forgetting(account).await? { "" } else { "forgotten" },
            ));
        }
    };
    Ok(shop::done(&page.path, did))
}

pub(super) async fn qr_code(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    Path(id): Path<String>,
    page: Page,
) -> Result<impl IntoResponse, Problem> {
    qr_image(&app, &page.at.pass(&app.store.shop(&organiser.account).await?.find(id_in(&id)?)?.1.pass))
}
