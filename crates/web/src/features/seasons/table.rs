//! The list of seasons, and a season's table on a phone, on paper and on the projector.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use askama::Template;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use roundcall_core::SeasonId;
use roundcall_core::entrants::names;
use roundcall_core::seasons::TableRow;
use roundcall_views::language::Text;
use roundcall_views::seasons::{self, InvitationDocument, RowDocument};

use super::api::{self, SeasonDocument};
use crate::server::auth::ShopStaff;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::shop::id_in;
use crate::ui::share::qr_image;

const ROWS_SHOWN: usize = 100;
const ON_THE_WALL: usize = 20;
const SECONDS_A_SCREEN: u32 = 15;

#[derive(Template)]
#[template(path = "features/seasons/templates/list.html")]
struct List {
    page: Page,
    seasons: Vec<SeasonDocument>,
}

pub(super) async fn list(app: State<App>, staff: ShopStaff, page: Page) -> Rendered {
    render(List { seasons: api::list(app, staff).await?.0.seasons, page })
}

#[derive(Template)]
#[template(path = "features/seasons/templates/table.html")]
struct Table {
    page: Page,
    id: SeasonId,
    account: String,
    name: String,
    rules: Vec<Text>,
    counted: usize,
    /// Of the table's top, since chats keep its picture by its address.
    mark: u64,
    rows: Paged<RowDocument>,
    invitations: Vec<InvitationDocument>,
    /// For its organiser: how many names in its events are no person, and so earn nothing.
    unlinked: Option<usize>,
    /// The season that ended it, and its name.
    next: Option<(SeasonId, String)>,
}

pub(super) async fn show(State(app): State<App>, Path(id): Path<String>, page: Page) -> Rendered {
    let id = id_in(&id)?;
    let (account, shop) = app.store.shop_with_season(id).await?;
    let page = page.dressed_as(&app, &account, &shop);
    blocking(move || {
        let (season, mut table, search) = (shop.season(id)?, shop.table_of(id)?, page.search());
        let top: Vec<_> = table.iter().take(16).map(|row| (row.person.details.public_name(), row.points)).collect();
        let mark = BuildHasherDefault::<DefaultHasher>::default().hash_one((&season.rules.name, top));
        table
            .retain(|row: &TableRow| search.is_empty() || search.fits(&names::fold(&row.person.details.public_name())));
        render(Table {
            mark,
            next: shop.season_after(id).and_then(|next| Some((next, shop.season(next).ok()?.rules.name.clone()))),
            name: season.rules.name.clone(),
            rules: seasons::rules(page.language, &season.rules),
            counted: shop.nights_of(id).into_iter().filter(|night| !night.is_open()).count(),
            rows: Paged::sized(&page, ROWS_SHOWN, table, Into::into),
            invitations: seasons::invitations(&shop, id, true),
            unlinked: (page.account.as_ref() == Some(&account) && !page.is_employee)
                .then(|| shop.open_names(shop.nights_of(id).into_iter()).count()),
            id,
            account,
            page,
        })
    })
    .await
}

#[derive(Template)]
#[template(path = "features/seasons/templates/projector.html")]
struct Projector {
    page: Page,
    id: SeasonId,
    name: String,
    rows: Paged<RowDocument>,
}

/// It turns its own pages, and so follows the table too.
pub(super) async fn projector(
    State(app): State<App>,
    Path(id): Path<String>,
    page: Page,
) -> Result<impl IntoResponse, Problem> {
    let id = id_in(&id)?;
    let (account, shop) = app.store.shop_with_season(id).await?;
    let page = page.dressed_as(&app, &account, &shop);
    let rows = Paged::sized(&page, ON_THE_WALL, shop.table_of(id)?, Into::into);
    let next = page.with("page", if rows.next.is_some() { rows.last / ON_THE_WALL + 1 } else { 1 });
    let turning = [(header::REFRESH, format!("{SECONDS_A_SCREEN}; url={next}"))];
    Ok((turning, render(Projector { name: shop.season(id)?.rules.name.clone(), rows, id, page })?))
}

pub(super) async fn qr_code(
    State(app): State<App>,
    Path(id): Path<String>,
    page: Page,
) -> Result<impl IntoResponse, Problem> {
    qr_image(&app, &page.at.season(&id_in(&id)?))
}
