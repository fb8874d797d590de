//! What a ticket's holder has paid, in an event with a fee.

use roundcall_core::till::{Currency, Method, NewPayment};

use super::{Roster, Use};
use crate::error::{Problem, excerpt};
use crate::table::key;
use crate::values;

// All of these are spelled as `key` gives them.
const PAID: [&str; 7] = ["paid", "zaplac", "oplac", "wplat", "wplac", "dibayar", "bayaran"];
/// These say what a ticket costs, and are taken for paid only in a ticket shop's file.
const PRICES: [&str; 7] = ["ticketprice", "price", "amount", "lineitemprice", "cena", "kwota", "harga"];
const OF_A_TICKET_SHOP: [&str; 6] = ["ticket", "order", "bilet", "zamowien", "tiket", "pesanan"];
/// A heading with one of these is about something else, or about several tickets.
#[rustfmt::skip]
const BESIDE_THE_POINT: [&str; 17] = [
    "paidat", "paidon", "paidby", "paidvia", "date", "data", "tarikh", "time", "method", "metoda", "kaedah", "order", "tax",
    "fees", "unpaid", "refund", "status",
];
#[rustfmt::skip]
const UNPAID: [&str; 13] = [
    "unpaid", "notpaid", "pending", "awaiting", "atthedoor", "atdoor", "onhold", "nieoplac", "niezaplac", "oczekuj", "namiejscu",
    "belum", "owes",
];
const SAID_PAID: [&str; 6] = ["paid", "oplacone", "oplacono", "zaplacone", "zaplacono", "dibayar"];
const YES: [&str; 7] = ["yes", "y", "true", "x", "online", "tak", "ya"];
const NO: [&str; 10] = ["no", "n", "false", "na", "none", "free", "nie", "brak", "tidak", "percuma"];
const CASH: [&str; 3] = ["cash", "gotowka", "tunai"];
const CARD: [&str; 3] = ["card", "karta", "kad"];

pub(super) struct Fee {
    pub(super) amount: u32,
    currency: Currency,
}

impl Roster {
    /// Looks for what was paid, if there is a fee to pay. Call it before [`Roster::choose`].
    pub fn charging(mut self, amount: u32, currency: &Currency) -> Self {
        let keys: Vec<String> = self.headings.iter().map(|heading| key(heading)).collect();
        let has = |key: &str, words: &[&str]| words.iter().any(|word| key.contains(word));
        let free = || {
            (0..keys.len()).filter(|&column| self.uses[column] == Use::Ignore && !has(&keys[column], &BESIDE_THE_POINT))
        };
        let is_of_tickets = keys.iter().any(|key| has(key, &OF_A_TICKET_SHOP)) || self.uses.contains(&Use::Status);
        let priced =
            || PRICES.iter().find_map(|word| free().find(|&column| keys[column] == *word)).filter(|_| is_of_tickets);
        if let Some(column) = free().find(|&column| has(&keys[column], &PAID)).or_else(priced).filter(|_| amount > 0) {
            self.uses[column] = Use::Paid;
        }
        Self { fee: (amount > 0).then(|| Fee { amount, currency: currency.clone() }), ..self }
    }
}

impl Fee {
    /// No more than the fee, since the rest is the ticket shop's. With no column for it, a status of "paid" is the whole fee.
    pub(super) fn paid(&self, cell: Option<&str>, statuses: &[&str]) -> Result<Option<NewPayment>, Problem> {
        let is_unpaid = |cell: &&str| UNPAID.iter().any(|word| key(cell).contains(word));
        let whole = |method| Ok(Some(NewPayment { method, amount: Some(self.amount) }));
        let says_paid = |cell: &&str| SAID_PAID.contains(&&*key(cell));
        match cell.map(|cell| (cell, key(cell))) {
            _ if statuses.iter().chain(&cell).any(is_unpaid) => Ok(None),
            None if statuses.iter().any(says_paid) => whole(Method::Online),
            None => Ok(None),
            Some((cell, word)) if YES.contains(&&*word) || says_paid(&cell) || ["✓", "✔", "✅"].contains(&cell) => {
                whole(Method::Online)
            }
            Some((_, word)) if CASH.contains(&&*word) => whole(Method::Cash),
            Some((_, word)) if CARD.contains(&&*word) => whole(Method::Card),
            Some((cell, word)) if NO.contains(&&*word) || ["", "-", "–"].contains(&cell) => Ok(None),
            Some((cell, _)) => {
                let example = self.currency.written(self.amount.into());
                let amount = self
                    .currency
                    .read(values::as_text(cell))
                    .ok_or(Problem::BadAmount { value: excerpt(cell), example })?;
                Ok((amount > 0).then_some(NewPayment { method: Method::Online, amount: Some(amount.min(self.amount)) }))
            }
        }
    }

    /// Of two members of one team.
    pub(super) fn together(&self, first: Option<NewPayment>, second: Option<NewPayment>) -> Option<NewPayment> {
        let sum: u32 = first.iter().chain(&second).filter_map(|paid| paid.amount).sum();
        first.or(second).map(|paid| NewPayment { amount: Some(sum.min(self.amount)), ..paid })
    }
}
