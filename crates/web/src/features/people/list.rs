//! The list of people, and their passes on paper.

use askama::Template;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::PersonId;
use roundcall_core::people::Details;
use roundcall_views::people::PersonDocument;
use serde::Deserialize;

use crate::server::auth::ShopStaff;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::paging::Paged;
use crate::ui::parts::shop;
use crate::ui::share::Share;

const SHOWN: usize = 50;

#[derive(Template)]
#[template(path = "features/people/templates/list.html")]
struct List {
    page: Page,
    people: Paged<PersonDocument>,
    /// These two are not looked for during a search, or for an employee.
    unlinked: usize,
    has_duplicates: bool,
    is_forgetting: bool,
}

impl List {
    fn passes(&self) -> String {
        link(&self.page.at.passes(), ["q", "page"].map(|name| (name, self.page.param(name))))
    }
}

pub(super) async fn show(State(app): State<App>, ShopStaff(organiser): ShopStaff, page: Page) -> Rendered {
    let (shop, is_forgetting) =
        (app.store.shop(&organiser.account).await?, app.store.is_still_forgetting(&organiser.account).await?);
    let is_front = page.param("q").is_empty() && !page.is_employee;
    let nights = if is_front { app.store.nights(&organiser.account).await? } else { vec![] };
    blocking(move || {
        let found = shop.found_by(&page.search(), true).into_iter().filter_map(|id| shop.person(id)).collect();
        render(List {
            people: Paged::sized(&page, SHOWN, found, |one| PersonDocument::of(&shop, one)),
            unlinked: shop.open_names(nights.iter()).count(),
            has_duplicates: is_front && !shop.likely_duplicates(1).is_empty(),
            is_forgetting,
            page,
        })
    })
    .await
}

#[derive(Deserialize)]
struct Form<'a> {
    name: &'a str,
}

pub(super) async fn add(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let details = Details::named(fields.read::<Form>()?.name);
    let id = shop::add_person(&app, &organiser.account, details, fields.request_key().as_ref()).await?;
    Ok(shop::done(&page.at.person(&id), "person-added"))
}

#[derive(Template)]
#[template(path = "features/people/templates/passes.html")]
struct Passes {
    page: Page,
    shop: String,
    share: Share,
    /// Each one's id, public name and code.
    cards: Vec<(PersonId, String, String)>,
}

/// Of one person, or of the page of the list that was being looked at.
pub(super) async fn passes(State(app): State<App>, ShopStaff(organiser): ShopStaff, page: Page) -> Rendered {
    let shop = app.store.shop(&organiser.account).await?;
    let ids = page.number("person").map_or_else(|| shop.found_by(&page.search(), true), |id| vec![id]);
    let card = |id| shop.person(id).map(|(id, person)| (id, person.details.public_name(), person.pass.clone()));
    let cards = Paged::sized(&page, SHOWN, ids, card).flattened().items;
    render(Passes { cards, shop: shop.name().into(), share: Share::of(&app), page })
}
