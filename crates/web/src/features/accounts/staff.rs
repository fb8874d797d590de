//! The owner's page of their employees.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use roundcall_core::PersonId;
use serde::Deserialize;

use super::staff_api::{self, Employee, NewEmployee, Terms};
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop;
use crate::ui::share::Share;

const MOST_OFFERED: usize = 12;

#[derive(Template)]
#[template(path = "features/accounts/templates/staff.html")]
struct StaffPage {
    page: Page,
    /// Each with the people whom they could be.
    staff: Vec<(Employee, Vec<(PersonId, String)>)>,
    has_password: bool,
    /// Whose password link was just made, and its token, which is shown this once.
    issued: Option<(String, String)>,
    share: Share,
}

async fn view(app: &App, organiser: &Organiser, page: Page, issued: Option<(String, String)>) -> Rendered {
    let people = app.store.shop(&organiser.account).await?;
    let row = |one: Employee| {
        let alike = people.suggestions(&one.name).map(|(id, ..)| id).chain(people.candidates(&one.name));
        let mut ids: Vec<_> = one.person.into_iter().chain(alike.take(MOST_OFFERED)).collect();
        ids.sort();
        ids.dedup();
        (one, ids.into_iter().map(|id| (id, shop::described(&page, &people, id))).collect())
    };
    render(StaffPage {
        staff: staff_api::staff_of(app, organiser).await?.into_iter().map(row).collect(),
        has_password: staff_api::has_password(app, organiser).await?,
        share: Share::of(app),
        issued,
        page,
    })
}

pub(super) async fn show(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    view(&app, &organiser, page, None).await
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Hire,
    Save,
    NewLink,
    Remove,
}

#[derive(Deserialize)]
struct Form {
    #[serde(rename = "type")]
    action: Action,
    id: String,
    name: String,
    sees_cash_up: bool,
    person: Option<PersonId>,
}

pub(super) async fn change(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let Form { action, id, name, sees_cash_up, person } = fields.read()?;
    let token = match action {
        Action::Hire => {
            let once = Organiser::once(&app, &headers, fields.request_key());
            NewEmployee { name: name.clone(), sees_cash_up }.hire(&app, &organiser, once).await?
        }
        Action::NewLink => staff_api::link_for(&app, &organiser, &id).await?,
        Action::Save => {
            Terms { sees_cash_up, person }.give(&app, &organiser, &id).await?;
            return Ok(shop::done(&page.path, "saved").into_response());
        }
        Action::Remove => {
            app.store.accounts().remove_employee(&organiser.account, &id).await?;
            return Ok(shop::done(&page.path, "employee-removed").into_response());
        }
    };
    Ok(view(&app, &organiser, page, Some((name, token))).await?.into_response())
}
