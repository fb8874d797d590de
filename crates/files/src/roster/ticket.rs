//! What a ticket's holder has paid, in an event with a fee. In doubt they have not, since the door then asks.

use roundcall_core::entrants::names;
use roundcall_core::till::{Currency, Method, NewPayment};

use super::{Roster, Use};
use crate::error::{Problem, excerpt};
use crate::table::{Row, key};
use crate::values;

// All of these are spelled as `key` gives them. First come headings.

/// Of several columns, these are taken first.
const PLAINLY_PAID: [&str; 5] = ["paid", "totalpaid", "amountpaid", "paidonline", "paidamount"];

/// Any other heading must be made of a word that begins so, and the harmless ones.
const PAID: [&str; 7] = ["paid", "zaplac", "oplac", "wplat", "wplac", "dibayar", "bayaran"];
#[rustfmt::skip]
const HARMLESS: [&str; 19] = [
    "total", "amount", "online", "entry", "fee", "fees", "ticket", "has", "have", "you", "already", "kwota", "wpisowe", "czy", "zl",
    "jumlah", "yuran", "sudah", "rm",
];

/// What a ticket costs, which is what was paid only where its row says so.
const PRICES: [&str; 9] =
    ["ticketprice", "price", "amount", "lineitemprice", "itemcost", "cost", "cena", "kwota", "harga"];

/// Their cells may say whether and how it was paid, unless they are about sending goods.
const TELLING: [&str; 10] =
    ["status", "payment", "method", "type", "ticket", "platnos", "bilet", "kaedah", "tiket", "paidwith"];
const OF_GOODS: [&str; 4] = ["fulfil", "shipping", "deliver", "wysyl"];

/// Anything in such a column that does not say paid says that it is not.
const OF_PAYMENT: [&str; 7] =
    ["payment", "paymentstatus", "paidstatus", "financialstatus", "platnosc", "statusplatnosci", "statusbayaran"];

// The rest are cells.

#[rustfmt::skip]
const UNPAID: [&str; 22] = [
    "unpaid", "notpaid", "notyet", "pending", "awaiting", "atthedoor", "atdoor", "onarrival", "ontheday", "payinstore", "paylater",
    "paymentdue", "ondelivery", "onhold", "nieoplac", "niezaplac", "oczekuj", "namiejscu", "przyodbiorze", "belum", "dipintu", "owes",
];
#[rustfmt::skip]
const SAID_PAID: [&str; 10] =
    ["paid", "paidonline", "paidinfull", "oplacone", "oplacono", "oplacony", "zaplacone", "zaplacono", "dibayar", "sudahbayar"];

/// An order that is complete has been paid, if it had a price.
const COMPLETE: [&str; 4] = ["completed", "complete", "succeeded", "selesai"];
const YES: [&str; 7] = ["yes", "y", "true", "x", "online", "tak", "ya"];
const NO: [&str; 10] = ["no", "n", "false", "na", "none", "free", "nie", "brak", "tidak", "percuma"];
const CASH: [&str; 7] = ["cash", "paidwithcash", "paidbycash", "paidincash", "paidcash", "gotowka", "tunai"];
const CARD: [&str; 6] = ["card", "paidwithcard", "paidbycard", "paidcard", "karta", "kad"];

fn has(key: &str, words: &[&str]) -> bool {
    words.iter().any(|word| key.contains(word))
}

/// The code of a currency among its words, such as `Paid (USD)`.
fn currency_in(heading: &str) -> Option<&str> {
    let is_a_code = |word: &&str| {
        word.len() == 3 && word.bytes().all(|c| c.is_ascii_uppercase()) && Currency::coded(word).is_some()
    };
    heading.split(|c: char| !c.is_alphanumeric()).find(is_a_code)
}

fn is_what_was_paid(heading: &str) -> bool {
    let folded = names::fold(&currency_in(heading).map_or(heading.into(), |code| heading.replace(code, "")));
    let mut words =
        folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !HARMLESS.contains(word));
    words.next().is_some_and(|word| PAID.iter().any(|start| word.starts_with(start))) && words.next().is_none()
}

pub(super) struct Fee {
    amount: u32,
    currency: Currency,
    /// Each with whether it is the status of the payment itself.
    telling: Vec<(usize, bool)>,
    price: Option<usize>,
    /// The column to mention if none is taken for what was paid.
    pub(super) likely: Option<usize>,
    /// By column, or empty.
    currencies: Vec<String>,
    /// Whether any row says that it is paid, so that a price is not enough.
    tells_who_paid: bool,
    /// Of the whole order, after discounts.
    total: Option<usize>,
    named_currency: Option<usize>,
    /// Those that hold only 0 and 1.
    ticks: Vec<usize>,
}

impl Roster {
    /// Looks for what was paid, if there is a fee to pay. Call it before [`Roster::choose`].
    pub fn charging(mut self, amount: u32, currency: &Currency) -> Self {
        if amount == 0 {
            return self;
        }
        let keys: Vec<String> = self.headings.iter().map(|heading| key(heading)).collect();
        let columns = || (0..keys.len().min(self.uses.len())).map(|column| (column, &*keys[column]));
        let free = || columns().filter(|&(column, _)| self.uses[column] == Use::Ignore);
        let headed = |words: &[&str]| {
            words.iter().find_map(|word| free().find(|(_, key)| key == word)).map(|(column, _)| column)
        };

        let paid = headed(&PLAINLY_PAID)
            .or(free().find(|&(column, _)| is_what_was_paid(&self.headings[column])).map(|(column, _)| column));
        let telling = columns().filter(|&(_, key)| has(key, &TELLING) && !has(key, &OF_GOODS));
        let is_a_tick = |&column: &usize| self.rows.iter().all(|row| ["", "0", "1"].contains(&row.cell(Some(column))));
        let mut fee = Fee {
            amount,
            currency: currency.clone(),
            telling: telling.map(|(column, key)| (column, OF_PAYMENT.contains(&key))).collect(),
            price: headed(&PRICES),
            likely: headed(&PRICES).or(free().find(|&(_, key)| has(key, &PAID)).map(|(column, _)| column)),
            currencies: self.headings.iter().map(|heading| currency_in(heading).unwrap_or_default().into()).collect(),
            tells_who_paid: false,
            total: headed(&["total", "ordertotal"]),
            named_currency: headed(&["currency", "waluta", "matawang"]),
            ticks: (0..self.uses.len()).filter(is_a_tick).collect(),
        };
        fee.tells_who_paid = self.rows.iter().any(|row| fee.is_said_paid(row));
        if let Some(column) = paid.or(fee.price.filter(|_| fee.tells_who_paid)) {
            self.uses[column] = Use::Paid;
        }
        Self { fee: Some(fee), ..self }
    }
}

impl Fee {
    fn told(&self, row: &Row) -> impl Iterator<Item = (String, bool)> {
        self.telling.iter().map(move |&(column, takes_yes)| (key(row.cell(Some(column))), takes_yes))
    }

    fn says_paid(&self, (word, is_of_payment): &(String, bool)) -> bool {
        let is_among = |words: &[&str]| words.contains(&&**word);
        is_among(&SAID_PAID)
            || ["paidwith", "paidby"].iter().any(|start| word.starts_with(start))
            || is_among(&COMPLETE) && (*is_of_payment || self.price.is_some())
            || *is_of_payment && word != "online" && is_among(&YES)
    }

    fn is_said_paid(&self, row: &Row) -> bool {
        self.told(row).any(|told| self.says_paid(&told))
    }

    fn is_said_unpaid(&self, row: &Row) -> bool {
        let is_how =
            |word: &str| CASH.contains(&word) || CARD.contains(&word) || word == "online" || word.contains("partial");
        self.told(row).any(|told| {
            has(&told.0, &UNPAID) || told.1 && !told.0.is_empty() && !is_how(&told.0) && !self.says_paid(&told)
        })
    }

    fn amount_in(&self, row: &Row, column: Option<usize>) -> Result<u32, Problem> {
        let (cell, headed) = (row.cell(column), column.and_then(|column| self.currencies.get(column)));
        let named = headed.filter(|code| !code.is_empty()).map_or(row.cell(self.named_currency), String::as_str);
        let is_another = Currency::coded(named)
            .is_some_and(|named| !named.is_none() && !self.currency.is_none() && named != self.currency);
        let value = if is_another { format!("{cell} {named}") } else { cell.into() };
        let example = self.currency.written(self.amount.into());
        self.currency.read(values::as_text(&value)).ok_or(Problem::BadAmount { value: excerpt(&value), example })
    }

    /// No more than the fee, since the rest is the ticket shop's. `column` is the one that holds what was paid.
    pub(super) fn paid(&self, row: &Row, column: Option<usize>) -> Result<Option<NewPayment>, Problem> {
        let (cell, is_a_tick) = (row.cell(column), column.is_some_and(|column| self.ticks.contains(&column)));
        let (word, needs_a_word) = (key(cell), column.is_none() || column == self.price && self.tells_who_paid);
        let said = || self.told(row).map(|(word, _)| word).chain([word.clone()]);
        if has(&word, &UNPAID) || self.is_said_unpaid(row) || needs_a_word && !self.is_said_paid(row) {
            return Ok(None);
        }
        let is_yes = [&YES[..], &SAID_PAID, &CASH, &CARD].iter().any(|words| words.contains(&&*word))
            || ["✓", "✔", "✅"].contains(&cell);
        let amount = match cell {
            _ if column.is_none() || is_yes || is_a_tick && cell == "1" => {
                self.currency.read(row.cell(self.price)).unwrap_or(self.amount)
            }
            _ if NO.contains(&&*word) || ["", "-", "–"].contains(&cell) => 0,
            _ => self.amount_in(row, column)?,
        };
        let total = self.currency.read(row.cell(self.total)).filter(|_| needs_a_word);
        let amount = amount.min(total.unwrap_or(amount)).min(self.amount);
        let method = match () {
            () if said().any(|word| CASH.contains(&&*word)) => Method::Cash,
            () if CARD.contains(&&*word) => Method::Card,
            () => Method::Online,
        };
        Ok((amount > 0).then_some(NewPayment { method, amount: Some(amount) }))
    }

    /// Of two rows that are one entrant.
    pub(super) fn together(&self, first: Option<NewPayment>, second: Option<NewPayment>) -> Option<NewPayment> {
        let sum: u32 = first.iter().chain(&second).filter_map(|paid| paid.amount).sum();
        first.or(second).map(|paid| NewPayment { amount: Some(sum.min(self.amount)), ..paid })
    }
}
