//! The cash-up and the store credit as files.

use jiff::civil::Date;
use roundcall_core::Tournament;
use roundcall_core::till::{Amounts, Currency, Method};

use super::{Cell, Export, number, text};

/// In whole units, as a spreadsheet adds them up.
fn money(currency: &Currency, amount: i64) -> Cell {
    Cell::Number(amount as f64 / 10f64.powi(currency.decimals() as i32))
}

fn by_method(currency: &Currency, amounts: Amounts) -> impl Iterator<Item = Cell> {
    let figures =
        Method::PAYING.map(|method| amounts.by(method)).into_iter().chain([amounts.total(), amounts.by(Method::Free)]);
    figures.map(|amount| money(currency, amount)).chain([text(currency.code())])
}

const BY_METHOD: [&str; 7] = ["cash", "card", "credit", "online", "total", "waived", "currency"];

impl Export {
    /// A row for everyone who has paid or owes.
    pub fn cash_up(event: &Tournament) -> Self {
        let currency = &event.settings().currency;
        let concerned =
            event.entrants().iter().filter(|one| !event.paid_by(one.id).is_nothing() || event.owed_by(one) > 0);
        let rows = concerned.map(|one| {
            let own = [
                number(one.number),
                text(one.real_name.as_ref().unwrap_or(&one.name)),
                money(currency, event.owed_by(one).into()),
            ];
            own.into_iter().chain(by_method(currency, event.paid_by(one.id))).collect()
        });
        Self::under(&[&["number", "name", "owes"][..], &BY_METHOD].concat(), rows)
    }

    /// A row for each event.
    pub fn cash_up_of_day<'a>(day: Date, events: impl Iterator<Item = &'a Tournament>) -> Self {
        let rows = events.map(|event| {
            let (currency, owed) = (&event.settings().currency, event.owing().map(|(_, owed)| i64::from(owed)).sum());
            let own = [text(event.name()), money(currency, owed)];
            own.into_iter().chain(by_method(currency, event.taken_on(day))).collect()
        });
        Self::under(&[&["event", "owed"][..], &BY_METHOD].concat(), rows)
    }

    /// A row for each person. A team's members share its credit, and what does not divide goes to its first seats.
    pub fn credit(event: &Tournament) -> Self {
        let (currency, mut rows) = (&event.settings().currency, Vec::new());
        for winner in event
            .winnings()
            .winners
            .iter()
            .filter(|one| one.due.credit > 0 || one.collected.as_ref().is_some_and(|had| had.credit > 0))
        {
            let entrant = &event.entrants()[winner.entrant];
            let (people, had) = (entrant.seats().count() as u64, winner.collected.as_ref().map_or(0, |had| had.credit));
            for (seat, (member, name)) in (0..).zip(entrant.seats()) {
                let person = event.person_at(entrant, member).and_then(|id| event.shop().person(id));
                let part = |credit: u64| money(currency, (credit / people + u64::from(seat < credit % people)) as i64);
                let customer = person.map_or("", |(_, person)| &person.details.customer_number);
                rows.push(vec![text(customer), text(name), part(winner.due.credit), part(had), text(currency.code())]);
            }
        }
        Self::under(&["customer number", "name", "credit", "collected", "currency"], rows.into_iter())
    }
}
