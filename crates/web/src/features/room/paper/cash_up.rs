//! An event's cash-up, to count the till against and sign.

use askama::Template;
use roundcall_core::till::{Amounts, Currency, Method};
use roundcall_views::till::accounts::{self, Account};

use super::Job;
use crate::ui::page::{Rendered, render};

#[derive(Template)]
#[template(path = "features/room/paper/templates/cash_up.html")]
struct CashUp<'a> {
    job: &'a Job<'a>,
    title: String,
    occasion: String,
    currency: &'a Currency,
    taken: Amounts,
    accounts: Vec<Account<'a>>,
}

pub(super) fn show(job: &Job) -> Rendered {
    let (language, tournament) = (job.page.language, job.tournament);
    render(CashUp {
        job,
        title: job.page.t("cash-up").to_string(),
        occasion: language.date(tournament.summary().day(&jiff::tz::TimeZone::system())).to_string(),
        currency: &tournament.settings().currency,
        taken: tournament.taken(),
        accounts: accounts::of(language, tournament),
    })
}
