//! Money and prizes in words, and the till's document.

pub mod accounts;

use std::collections::BTreeMap;

use roundcall_core::till::{Amounts, Award, Currency, Method, Prize};
use roundcall_core::{Entrant, EntrantId, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::Named;
use crate::language::Language;

/// Such as "RM5.00" or "5,00 zł".
pub fn money(language: Language, currency: &Currency, amount: impl TryInto<i64>) -> String {
    let (amount, sign) = (amount.try_into().unwrap_or(i64::MAX), currency.sign());
    let (minus, figures) =
        (if amount < 0 { "−" } else { "" }, language.decimal(&currency.written(amount.saturating_abs())));
    match () {
        () if sign.is_empty() => format!("{minus}{figures}"),
        () if language.code() == "pl" || sign == "zł" => format!("{minus}{figures}\u{a0}{sign}"),
        () if sign.chars().count() > 2 => format!("{minus}{sign}\u{a0}{figures}"),
        () => format!("{minus}{sign}{figures}"),
    }
}

/// Such as "cash €2.00, card €3.00".
pub fn parts(language: Language, currency: &Currency, amounts: Amounts) -> String {
    let part = |(method, amount): (Method, i64)| {
        language.word("paid-by", method).with("amount", money(language, currency, amount)).to_string()
    };
    amounts.parts().map(part).collect::<Vec<_>>().join(", ")
}

pub fn times(item: &str, count: usize) -> String {
    if count > 1 { format!("{count} × {item}") } else { item.into() }
}

pub fn award(language: Language, currency: &Currency, award: &Award) -> String {
    let credit = (award.credit > 0)
        .then(|| language.t("prize-credit").with("amount", money(language, currency, award.credit)).to_string());
    let firsts = award.items.iter().enumerate().filter(|&(place, item)| !award.items[..place].contains(item));
    let items = firsts.map(|(_, item)| times(item, award.items.iter().filter(|other| *other == item).count()));
    credit.into_iter().chain(items).collect::<Vec<_>>().join(" + ")
}

fn prize(language: Language, tournament: &Tournament, prize: &Prize) -> String {
    let share = (prize.share > 0).then(|| language.t("prize-share").with("share", prize.share).to_string());
    let items = Some(tournament.publicly(&prize.item)).filter(|item| !item.is_empty()).into_iter().collect();
    let rest = award(language, &tournament.settings().currency, &Award { credit: prize.credit.into(), items });
    share.into_iter().chain(Some(rest).filter(|rest| !rest.is_empty())).collect::<Vec<_>>().join(" + ")
}

/// Each run of equal things, with its places from 1 as `3` or `5–8`.
pub fn runs<T: PartialEq>(all: &[T]) -> impl Iterator<Item = (String, &T)> {
    all.chunk_by(|a, b| a == b).scan(0, |above, run| {
        let (first, last) = (*above + 1, *above + run.len());
        *above = last;
        Some((if first == last { first.to_string() } else { format!("{first}–{last}") }, &run[0]))
    })
}

pub fn places(language: Language, run: &str) -> String {
    language.t(if run.contains('–') { "prize-places" } else { "prize-place" }).with("places", run).to_string()
}

/// What the public is told: the fee, and what each prize is for.
pub fn played_for(language: Language, tournament: &Tournament) -> Vec<(String, String)> {
    let (settings, t) = (tournament.settings(), |key: &str| language.t(key).to_string());
    let by_place = runs(&settings.prizes.places).map(|(run, prize)| (places(language, &run), prize));
    let all =
        by_place.chain([(t("prize-win"), &settings.prizes.win), (t("prize-attendance"), &settings.prizes.attendance)]);
    let fee = (settings.fee > 0).then(|| (t("field-fee"), money(language, &settings.currency, settings.fee)));
    fee.into_iter()
        .chain(all.filter(|(_, one)| !one.is_none()).map(|(what, one)| (what, prize(language, tournament, one))))
        .collect()
}

/// By method, without `free`.
pub fn by_method(amounts: Amounts) -> BTreeMap<&'static str, i64> {
    Method::PAYING.into_iter().map(|method| (method.name(), amounts.by(method))).collect()
}

#[derive(Serialize, ToSchema)]
pub struct Owing {
    #[serde(flatten)]
    entrant: Named,
    amount: i64,
}

impl Owing {
    pub fn all(tournament: &Tournament) -> Vec<Self> {
        tournament.owing().map(|(one, owed)| Self { entrant: one.into(), amount: owed.into() }).collect()
    }

    /// With what each has paid.
    pub fn having_paid<'a>(tournament: &Tournament, all: impl Iterator<Item = &'a Entrant>) -> Vec<Self> {
        all.map(|one| Self { entrant: one.into(), amount: tournament.paid_by(one.id).total() }).collect()
    }
}

#[derive(Serialize, ToSchema)]
struct PrizeDocument {
    #[serde(flatten)]
    entrant: Named,
    #[serde(flatten)]
    due: Award,
    /// Whether they have had just that.
    collected: bool,
    /// What they were handed, if that is something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    had: Option<Award>,
}

/// What concerns one entrant.
#[derive(Serialize, ToSchema)]
pub struct OwnTill {
    #[schema(value_type = BTreeMap<String, i64>)]
    paid: BTreeMap<&'static str, i64>,
    pub owes: u32,
    /// Null until the last round has been played, unless they have left.
    pub prize: Option<Award>,
    pub collected: bool,
}

impl OwnTill {
    /// None in a free event with no prizes.
    pub fn of(tournament: &Tournament, entrant: &Entrant) -> Option<Self> {
        tournament.has_till().then(|| {
            let won = (!entrant.is_active() || tournament.is_played_out())
                .then(|| tournament.winnings_of(entrant.id))
                .flatten();
            Self {
                paid: by_method(tournament.paid_by(entrant.id)),
                owes: tournament.owed_by(entrant),
                collected: won.as_ref().is_some_and(|won| won.has_collected()),
                prize: won.map(|won| won.due).filter(|due| !due.is_nothing()),
            }
        })
    }
}

#[derive(Serialize, ToSchema)]
struct TieDocument {
    place: u32,
    item: String,
    among: Vec<Named>,
    given_to: Option<Named>,
}

/// Amounts are in the currency's smallest unit.
#[derive(Serialize, ToSchema)]
#[schema(as = Till)]
pub struct TillDocument {
    currency: Currency,
    fee: u32,
    /// By method, less refunds. Only for the shop's owner, and those of their staff who may see the cash-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, i64>>)]
    taken: Option<BTreeMap<&'static str, i64>>,
    owing: Vec<Owing>,
    /// Those who paid and never came, with what they paid.
    never_came: Vec<Owing>,
    /// Those who paid more than the fee now is.
    overpaid: Vec<Owing>,
    /// Whether the last round has been played. Until then `prizes` has none for places.
    played_out: bool,
    prizes: Vec<PrizeDocument>,
    /// Items whose places are shared. `give_item` settles one.
    ties: Vec<TieDocument>,
}

impl TillDocument {
    pub fn of(tournament: &Tournament, with_takings: bool) -> Self {
        let (winnings, named) = (tournament.winnings(), |id: EntrantId| Named::from(&tournament.entrants()[id]));
        let prizes = winnings.winners.into_iter().map(|one| PrizeDocument {
            entrant: named(one.entrant),
            collected: one.has_collected(),
            had: one.collected.clone().filter(|_| one.differs()),
            due: one.due,
        });
        let ties = winnings.ties.into_iter().map(|tie| TieDocument {
            place: tie.place,
            item: tie.item,
            among: tie.among.into_iter().map(named).collect(),
            given_to: tie.given_to.map(named),
        });
        Self {
            currency: tournament.settings().currency.clone(),
            fee: tournament.settings().fee,
            taken: with_takings.then(|| by_method(tournament.taken())),
            owing: Owing::all(tournament),
            never_came: Owing::having_paid(tournament, tournament.paid_and_absent()),
            overpaid: Owing::having_paid(tournament, tournament.overpaid()),
            played_out: tournament.is_played_out(),
            prizes: prizes.collect(),
            ties: ties.collect(),
        }
    }
}
