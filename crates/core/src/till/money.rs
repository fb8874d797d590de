//! Currencies, and amounts as people write them. An amount is a whole number of the currency's smallest unit.

use iso_currency::IntoEnumIterator;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::limits;

/// By its ISO 4217 code. Empty until one is chosen: amounts then have two decimals and no sign.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[schema(example = "MYR")]
pub struct Currency(String);

impl Currency {
    /// In any case. An empty code is none.
    pub fn coded(code: &str) -> Option<Self> {
        let chosen = Self(code.trim().to_ascii_uppercase());
        (chosen.is_none() || chosen.listed().is_some_and(|one| one.exponent().is_some())).then_some(chosen)
    }

    /// Those that a shop could take, by code.
    pub fn in_use() -> impl Iterator<Item = Self> {
        let is_money = |one: &iso_currency::Currency| one.flags().is_empty() && one.exponent().is_some();
        iso_currency::Currency::iter().filter(is_money).map(|one| Self(one.code().into()))
    }

    pub fn is_in_use(&self) -> bool {
        Self::in_use().any(|one| one == *self)
    }

    fn listed(&self) -> Option<iso_currency::Currency> {
        iso_currency::Currency::from_code(&self.0)
    }

    pub fn code(&self) -> &str {
        &self.0
    }

    pub fn is_none(&self) -> bool {
        self.0.is_empty()
    }

    pub fn decimals(&self) -> usize {
        self.listed().and_then(iso_currency::Currency::exponent).map_or(2, usize::from)
    }

    /// The code stands in for a sign that is missing, or that is written from the right and would turn the figures round.
    pub fn sign(&self) -> String {
        let is_plain =
            |sign: &String| sign.chars().all(|c| c != '¤' && c != '₣' && !('\u{590}'..'\u{900}').contains(&c));
        self.listed().map(|one| one.symbol().symbol).filter(is_plain).unwrap_or_else(|| self.0.clone())
    }

    /// Such as `12.50`, without a sign.
    pub fn written(&self, amount: i64) -> String {
        let digits = format!("{:0least$}", amount.unsigned_abs(), least = self.decimals() + 1);
        let (whole, part) = digits.split_at(digits.len() - self.decimals());
        format!("{}{whole}{}{part}", if amount < 0 { "-" } else { "" }, if part.is_empty() { "" } else { "." })
    }

    /// Takes `5`, `5,50`, `£1,200.50` or `1 200,50 zł`. None for another currency's, and for `1.200`, which is read both ways.
    pub fn read(&self, typed: &str) -> Option<u32> {
        let is_figure = |c: char| c.is_ascii_digit() || ['.', ','].contains(&c);
        let figures = typed.trim_matches(|c| !is_figure(c));
        let around: String = typed.replacen(figures, "", 1).split_whitespace().collect::<String>().to_lowercase();
        let (sign, code) = (self.sign().to_lowercase(), self.0.to_lowercase());
        let rest = around.replacen(&code, "", 1).replacen(&sign, "", 1);
        // "US$", "A$" and "zl" are the sign too.
        let is_own =
            rest.is_empty() || around != rest && code.starts_with(&rest) || crate::entrants::names::fold(&sign) == rest;
        let figures = figures.replace([' ', '\u{a0}', '\u{202f}', '\''], "");
        let (whole, part) = match figures.rsplit_once(['.', ',']) {
            Some((whole, part)) if part.len() == 3 && self.decimals() != 3 => {
                let is_grouping = self.decimals() == 0 || whole.contains(&figures[whole.len()..=whole.len()]);
                is_grouping.then_some((&*figures, ""))?
            }
            parts => parts.unwrap_or((&figures, "")),
        };
        let (mut groups, part) = (whole.split(['.', ',']), part.trim_end_matches('0'));
        let is_whole = groups.next().is_some() && groups.all(|group| group.len() == 3) && part.len() <= self.decimals();
        let amount = format!("{}{part:0<decimals$}", whole.replace(['.', ','], ""), decimals = self.decimals());
        let is_number = figures.contains(|c: char| c.is_ascii_digit());
        amount.parse().ok().filter(|&amount| {
            (is_own || self.is_none() && !rest.contains(['-', '−', '(']))
                && is_whole
                && is_number
                && amount <= limits::MONEY
        })
    }
}
