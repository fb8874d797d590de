//! The form of a fee and prizes, at set-up and in the settings: what it shows, and reading it back.

use roundcall_core::engine::limits;
use roundcall_core::till::{Currency, Prize, Prizes};
use roundcall_core::{Changes, Refusal, Settings};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::forms::{numbers, typed_amount};

/// The rows of an event that has no prizes yet.
const USUAL_PLACES: [&str; 4] = ["1", "2", "3–4", "5–8"];

/// As typed.
#[derive(Default, Deserialize)]
pub(crate) struct PrizeRow {
    pub(crate) places: String,
    pub(crate) credit: String,
    pub(crate) share: Option<u32>,
    pub(crate) item: String,
}

impl PrizeRow {
    fn of(places: String, prize: &Prize, currency: &Currency) -> Self {
        Self {
            places,
            credit: shown(currency, prize.credit),
            share: Some(prize.share).filter(|&share| share > 0),
            item: prize.item.clone(),
        }
    }

    fn prize(&self, currency: &Currency) -> Result<Prize, Problem> {
        Ok(Prize {
            credit: amount(currency, &self.credit)?,
            share: self.share.unwrap_or_default(),
            item: self.item.trim().into(),
        })
    }
}

fn shown(currency: &Currency, amount: u32) -> String {
    if amount == 0 { String::new() } else { currency.written(amount.into()) }
}

fn amount(currency: &Currency, typed: &str) -> Result<u32, Problem> {
    if typed.trim().is_empty() { Ok(0) } else { typed_amount(currency, typed) }
}

#[derive(Deserialize)]
pub(crate) struct PrizeForm {
    pub(crate) fee: String,
    pub(crate) currency: String,
    pub(crate) prize: Vec<PrizeRow>,
    pub(crate) win: PrizeRow,
    pub(crate) attendance: PrizeRow,
}

impl PrizeForm {
    /// Of those settings, or empty. `usual` is the shop's currency.
    pub(crate) fn of(settings: Option<&Settings>, usual: &Currency) -> Self {
        let (fee, prizes) = settings.map(|own| (own.fee, own.prizes.clone())).unwrap_or_default();
        let currency = settings.map(|own| &own.currency).filter(|own| !own.is_none()).unwrap_or(usual);
        let runs =
            roundcall_views::till::runs(&prizes.places).map(|(places, prize)| PrizeRow::of(places, prize, currency));
        let unused = if prizes.places.is_empty() { &USUAL_PLACES[..] } else { &["", ""] };
        Self {
            fee: shown(currency, fee),
            currency: currency.code().into(),
            prize: runs
                .chain(unused.iter().map(|&places| PrizeRow { places: places.into(), ..PrizeRow::default() }))
                .collect(),
            win: PrizeRow::of(String::new(), &prizes.win, currency),
            attendance: PrizeRow::of(String::new(), &prizes.attendance, currency),
        }
    }

    pub(crate) fn chosen_currency(&self) -> Result<Currency, Refusal> {
        Currency::coded(&self.currency).ok_or(Refusal::UnknownCurrency)
    }

    pub(crate) fn prizes(&self, currency: &Currency) -> Result<Prizes, Problem> {
        let mut places: Vec<Prize> = Vec::new();
        for row in &self.prize {
            let prize = row.prize(currency)?;
            if prize.is_none() {
                continue;
            }
            let own = numbers(&row.places, "not-places")?;
            if own.is_empty() || own.iter().any(|place| !(1..=limits::PRIZE_PLACES).contains(place)) {
                return Err(Problem::invalid("no-places").with("most", limits::PRIZE_PLACES));
            }
            for place in own {
                places.resize(places.len().max(place as usize), Prize::default());
                if !std::mem::replace(&mut places[place as usize - 1], prize.clone()).is_none() {
                    return Err(Problem::invalid("place-twice").with("place", place));
                }
            }
        }
        Ok(Prizes { places, win: self.win.prize(currency)?, attendance: self.attendance.prize(currency)? }.checked()?)
    }

    /// The same, refused if it has money in no currency, which a day's cash-up could not add to the rest.
    pub(crate) fn onto(&self, others: Changes) -> Result<Changes, Problem> {
        let changes = self.as_typed(others)?;
        let has_money =
            changes.fee > Some(0) || changes.prizes.iter().flat_map(Prizes::all).any(|prize| prize.credit > 0);
        if has_money && self.currency.is_empty() { Err(Problem::invalid("no-currency")) } else { Ok(changes) }
    }

    /// An event with neither a fee nor prizes gets no currency.
    pub(crate) fn as_typed(&self, others: Changes) -> Result<Changes, Problem> {
        let currency = self.chosen_currency()?;
        let (fee, prizes) = (amount(&currency, &self.fee)?, self.prizes(&currency)?);
        let currency = (fee > 0 || !prizes.is_none()).then_some(currency);
        Ok(Changes { fee: Some(fee), currency, prizes: Some(prizes), ..others })
    }
}
