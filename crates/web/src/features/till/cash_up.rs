//! An event's cash-up: what was taken, and what is still to be settled with whom.

use std::collections::HashSet;

use askama::Template;
use roundcall_core::till::{Amounts, Currency, Method};
use roundcall_core::{Command, Duty, Fact, Who};
use roundcall_views::till::accounts::{self, Account, Standing};
use serde::Deserialize;

use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::Event;
use crate::ui::forms::{CommandForm, Kind, typed_amount};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::paging::Paged;

const SHOWN: usize = 50;

#[derive(Template)]
#[template(path = "features/till/templates/cash_up.html")]
struct CashUp<'a> {
    page: &'a Page,
    frame: Frame,
    currency: &'a Currency,
    taken: Option<Amounts>,
    back: String,
    /// How many owe, and how much in all.
    owed: (usize, u64),
    accounts: Paged<Account<'a>>,
}

pub(super) async fn show(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page, search) = (live.read(), &page, page.search());
    auth::require(&tournament, &actor, Duty::Desk)?;
    let mut all = accounts::of(page.language, &tournament);
    // A list of every payment would be the takings.
    let lists_all = !search.is_empty() || tournament.holds(&actor, Duty::CashUp);

    // Whoever is settled on this page keeps their place, or a second press would take the next one's money.
    let since = page.number("since").unwrap_or(tournament.version());
    let touched = |fact: &Fact| if let Fact::PaidSet { entrant, .. } = fact { Some(*entrant) } else { None };
    let touched: HashSet<_> =
        tournament.history_after(since).flat_map(|entry| &entry.facts).filter_map(touched).collect();
    let is_in_hand = |one: &Account| one.standing != Standing::Settled || touched.contains(&one.entrant.id);
    all.retain(|one| one.entrant.is_found_by_staff(&search) && (lists_all || is_in_hand(one)));
    page.language.sort_by_name(&mut all, |one| &one.name);
    all.sort_by_key(|one| !is_in_hand(one));
    render(CashUp {
        back: link(&page.with("since", since), [("page", page.param("page"))]),
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        currency: &tournament.settings().currency,
        taken: tournament.holds(&actor, Duty::CashUp).then(|| tournament.taken()),
        owed: tournament.owed(),
        accounts: Paged::sized(page, SHOWN, all, |one| one),
    })
}

#[derive(Deserialize)]
pub(super) struct Payment {
    entrant: Who,
    method: Method,
    amount: Option<String>,
}

impl CommandForm for Payment {
    fn command(self, kind: Kind) -> Result<Command, Problem> {
        let amount = self.amount.map(|typed| typed_amount(&kind.currency, &typed)).transpose()?;
        Ok(Command::Pay { entrant: self.entrant, method: self.method, amount })
    }
}
