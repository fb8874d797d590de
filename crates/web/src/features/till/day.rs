//! The cash-up of a whole day, across a shop's events.

use std::collections::BTreeMap;

use askama::Template;
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use roundcall_core::till::{Amounts, Currency, trading_day};
use roundcall_core::{Refusal, Tournament};
use roundcall_files::Export;
use roundcall_views::till::accounts::{self, Account, Standing};
use roundcall_views::till::{self, Owing};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::addresses::{At, route};
use crate::server::auth::ShopStaff;
use crate::server::download::spreadsheet;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop;

struct Day {
    date: Date,
    /// The nearest on each side that have a cash-up.
    before: Option<Date>,
    after: Option<Date>,
    /// Each after its id, by name.
    events: Vec<(String, Tournament)>,
    /// The shop's.
    usual: Currency,
}

impl Day {
    /// Without a date, the latest up to today that has a cash-up.
    async fn of(app: &App, ShopStaff(staff): ShopStaff, date: Option<Date>) -> Result<Self, Problem> {
        staff.sees_cash_up().then_some(()).ok_or(Refusal::NotAllowed)?;
        let (shop, today) = (app.store.shop(&staff.account).await?, trading_day(Timestamp::now(), &TimeZone::system()));
        let days = || shop.till_days().map(|(day, _)| day);
        let (date, mut events) = (date.or(days().filter(|&day| day <= today).max()).unwrap_or(today), Vec::new());
        let ids: Vec<_> = shop.till_days().filter(|&(day, _)| day == date).map(|(_, night)| night.id.clone()).collect();
        for id in ids {
            let event = Tournament::clone(&app.store.tournament(&id).await?.read());
            events.push((id, event));
        }
        events.sort_by_cached_key(|(_, event)| event.settings().name.clone());
        Ok(Self {
            usual: shop.currency().clone(),
            date,
            before: days().filter(|&day| day < date).max(),
            after: days().filter(|&day| day > date).min(),
            events,
        })
    }

    fn totals(&self) -> BTreeMap<Currency, Amounts> {
        let mut totals = BTreeMap::new();
        for (_, event) in &self.events {
            let own = &event.settings().currency;
            let is_usual = own.is_none() && own.decimals() == self.usual.decimals();
            let total: &mut Amounts = totals.entry(if is_usual { &self.usual } else { own }.clone()).or_default();
            *total = *total + event.taken_on(self.date);
        }
        totals
    }
}

#[derive(Template)]
#[template(path = "features/till/templates/day.html")]
struct DayPage<'a> {
    page: &'a Page,
    day: &'a Day,
    totals: BTreeMap<Currency, Amounts>,
    events: Vec<EventLines<'a>>,
}

struct EventLines<'a> {
    at: At,
    name: &'a str,
    /// Its own, if that is another.
    day: Option<Date>,
    taken: String,
    /// What it took or gave back on other days, which its own cash-up includes.
    on_other_days: String,
    unsettled: Vec<Account<'a>>,
}

pub(super) async fn show(State(app): State<App>, staff: ShopStaff, page: Page) -> Rendered {
    let day = &Day::of(&app, staff, shop::day(Some(page.param("day")).filter(|day| !day.is_empty()))?).await?;
    let events = day.events.iter().map(|(id, event)| {
        let (parts, taken) =
            (|amounts| till::parts(page.language, &event.settings().currency, amounts), event.taken_on(day.date));
        let unsettled =
            accounts::of(page.language, event).into_iter().filter(|one| one.standing != Standing::Settled).collect();
        EventLines {
            at: At::event(id),
            day: Some(event.summary().day(&TimeZone::system())).filter(|&own| own != day.date),
            name: &event.settings().name,
            taken: parts(taken),
            on_other_days: parts(event.taken() + -taken),
            unsettled,
        }
    });
    render(DayPage { page: &page, day, totals: day.totals(), events: events.collect() })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Which {
    /// It ends at four in the morning. If it is left out, the latest up to today that has a cash-up.
    #[param(value_type = Option<String>, format = Date)]
    day: Option<Date>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct DayCashUp {
    #[schema(value_type = String, format = Date)]
    day: Date,
    /// By currency, and then by method, less that day's refunds.
    #[schema(value_type = BTreeMap<String, BTreeMap<String, i64>>)]
    taken: BTreeMap<Currency, BTreeMap<&'static str, i64>>,
    tournaments: Vec<EventCashUp>,
}

#[derive(Serialize, ToSchema)]
struct EventCashUp {
    id: String,
    name: String,
    currency: Currency,
    /// On that day.
    #[schema(value_type = BTreeMap<String, i64>)]
    taken: BTreeMap<&'static str, i64>,
    owing: Vec<Owing>,
    never_came: Vec<Owing>,
}

/// Get a day's takings in all your events. Not for an employee who may not see the cash-up.
#[utoipa::path(get, path = "/api/v1/cash-up", operation_id = "get_cash_up", tag = "Till", security(("token" = [])), params(Which),
    responses((status = 200, description = "In each currency's smallest unit", body = DayCashUp)))]
pub(super) async fn by_api(
    State(app): State<App>,
    staff: ShopStaff,
    Query(which): Query<Which>,
) -> Result<Json<DayCashUp>, Problem> {
    let day = Day::of(&app, staff, which.day).await?;
    let event = |(id, event): &(String, Tournament)| EventCashUp {
        id: id.clone(),
        name: event.settings().name.clone(),
        currency: event.settings().currency.clone(),
        taken: till::by_method(event.taken_on(day.date)),
        owing: Owing::all(event),
        never_came: Owing::having_paid(event, event.paid_and_absent()),
    };
    let taken = day.totals().into_iter().map(|(currency, taken)| (currency, till::by_method(taken))).collect();
    Ok(Json(DayCashUp { day: day.date, taken, tournaments: day.events.iter().map(event).collect() }))
}

/// Download a day's cash-up, with a row for each event.
#[utoipa::path(get, path = route::api_cash_up_export, operation_id = "export_cash_up", tag = "Till", security(("token" = [])),
    params(("file" = String, Path, description = "`cash-up.csv` or `cash-up.xlsx`"), Which),
    responses((status = 200, description = "The file", content((String = "text/csv"), (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub(super) async fn export(
    State(app): State<App>,
    staff: ShopStaff,
    Path(file): Path<String>,
    Query(which): Query<Which>,
) -> Result<Response, Problem> {
    let (day, format) =
        (Day::of(&app, staff, which.day).await?, file.strip_prefix("cash-up.").ok_or_else(Problem::not_found)?);
    let export = Export::cash_up_of_day(day.date, day.events.iter().map(|(_, event)| event));
    spreadsheet(&format!("cash-up {}", day.date), &format!(".{format}"), format, export)
}
