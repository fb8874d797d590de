//! A season's events and invitations, for its organiser.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Redirect;
use roundcall_core::{PersonId, SeasonId};
use roundcall_views::seasons::{self, InvitationDocument, NightDocument};
use serde::Deserialize;

use super::api::{SeasonDocument, document};
use crate::server::addresses::At;
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::PER_PAGE;
use crate::ui::parts::shop::{self, id_in};

#[derive(Template)]
#[template(path = "features/seasons/templates/events.html")]
struct EventsPage {
    page: Page,
    season: SeasonDocument,
    /// Events in no season.
    others: Vec<NightDocument>,
    invitations: Vec<InvitationDocument>,
    declined: Vec<(PersonId, String)>,
}

pub(super) async fn show(State(app): State<App>, organiser: Organiser, Path(id): Path<String>, page: Page) -> Rendered {
    let (id, shop, nights) =
        (id_in(&id)?, app.store.shop(&organiser.account).await?, app.store.nights(&organiser.account).await?);
    let others = nights.iter().filter(|night| night.season.is_none_or(|id| shop.season(id).is_err()));
    let declined = shop.season(id)?.declined.iter().filter_map(|&(person, _)| shop.person(person));
    render(EventsPage {
        season: document(&shop, id)?,
        others: others.take(PER_PAGE).map(|night| night.as_ref().into()).collect(),
        invitations: seasons::invitations(&shop, id, false),
        declined: declined.map(|(id, person)| (id, person.details.name.clone())).collect(),
        page,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Add,
    TakeOut,
    Decline,
    TakeBack,
}

#[derive(Deserialize)]
struct Form {
    #[serde(rename = "type")]
    action: Action,
    /// An event's id, or a person's.
    which: String,
}

pub(super) async fn change(
    State(app): State<App>,
    Organiser { account, actor, .. }: Organiser,
    Path(id): Path<String>,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let (id, Form { action, which }): (SeasonId, _) = (id_in(&id)?, fields.read()?);
    let did = match action {
        Action::Add => app.store.set_season(&account, &actor, &which, Some(id)).await.map(|()| "event-added")?,
        Action::TakeOut => {
            // From a stale page, it may be in another season by now.
            let shop = app.store.shop(&account).await?;
            match shop.season(id).map(|_| shop.night(&which).filter(|night| night.season == Some(id)))? {
                Some(night) if night.is_imported => {
                    drop(shop::change(&app, &account, move |shop, _| shop.remove_imported(id, &which)).await?)
                }
                Some(_) => app.store.set_season(&account, &actor, &which, None).await?,
                None => {}
            }
            "event-taken-out"
        }
        Action::Decline => {
            let person = id_in(&which)?;
            shop::change(&app, &account, move |shop, context| shop.decline(id, person, context.now))
                .await
                .map(|_| "declined")?
        }
        Action::TakeBack => {
            let person = id_in(&which)?;
            shop::change(&app, &account, move |shop, _| shop.take_back_declining(id, person))
                .await
                .map(|_| "declining-undone")?
        }
    };
    Ok(shop::done(&page.path, did))
}
