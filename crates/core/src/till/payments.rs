//! What each entrant has paid and owes, and paying and refunding.

use std::ops::{Add, Neg};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::{Change, Context, Entrant, EntrantId, EntrantState, Fact, Field, Refusal, Tournament, Who};

/// What is taken after midnight belongs to the evening before.
const DAY_ENDS_AT: i8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Cash,
    Card,
    /// Store credit.
    Credit,
    Online,
    /// Settles what is left, and adds nothing.
    Free,
}

impl Method {
    pub const ALL: [Self; 5] = [Self::Cash, Self::Card, Self::Credit, Self::Online, Self::Free];
    /// Those that bring money in.
    pub const PAYING: [Self; 4] = [Self::Cash, Self::Card, Self::Credit, Self::Online];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One for each method. That of `free` is what was waived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amounts([i64; Method::ALL.len()]);

impl Amounts {
    fn only(method: Method, amount: i64) -> Self {
        Self(Method::ALL.map(|own| if own == method { amount } else { 0 }))
    }

    pub fn by(self, method: Method) -> i64 {
        self.0[method as usize]
    }

    /// Without what was waived.
    pub fn total(self) -> i64 {
        Method::PAYING.into_iter().map(|method| self.by(method)).sum()
    }

    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }

    /// The methods that were used.
    pub fn parts(self) -> impl Iterator<Item = (Method, i64)> {
        Method::ALL.into_iter().zip(self.0).filter(|&(_, amount)| amount != 0)
    }

    pub(super) fn could_be_paid(self) -> bool {
        self.0.iter().all(|amount| (0..=limits::MONEY.into()).contains(amount))
    }
}

impl Add for Amounts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|method| self.0[method] + other.0[method]))
    }
}

impl Neg for Amounts {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.map(Neg::neg))
    }
}

impl Change<Amounts> {
    /// Negative where money went back.
    pub fn moved(&self) -> Amounts {
        self.after + -self.before
    }
}

/// What someone pays as they are registered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPayment {
    pub method: Method,
    /// The whole fee if it is left out.
    pub amount: Option<u32>,
}

/// The day in whose cash-up that instant falls.
pub fn trading_day(instant: Timestamp, zone: &TimeZone) -> Date {
    zone.to_datetime(instant).saturating_sub(DAY_ENDS_AT.hours()).date()
}

impl Tournament {
    /// Whether there is a fee, or ever was one that somebody paid.
    pub fn takes_money(&self) -> bool {
        self.settings().fee > 0 || !self.till.by_day.is_empty()
    }

    /// False for a free event with no prizes, which shows nothing of the till.
    pub fn has_till(&self) -> bool {
        self.takes_money() || self.has_prizes()
    }

    pub fn paid_by(&self, entrant: EntrantId) -> Amounts {
        self.till.paid.get(&entrant).copied().unwrap_or_default()
    }

    /// Less refunds.
    pub fn taken(&self) -> Amounts {
        self.till.by_day.values().fold(Amounts::default(), |sum, &day| sum + day)
    }

    pub fn taken_on(&self, day: Date) -> Amounts {
        self.till.by_day.get(&day).copied().unwrap_or_default()
    }

    /// The fee less what they have paid, whether or not they have a place.
    pub fn left_to_pay(&self, entrant: EntrantId) -> u32 {
        let paid = self.paid_by(entrant);
        let left = i64::from(self.settings().fee) - paid.total();
        if paid.by(Method::Free) > 0 { 0 } else { left.try_into().unwrap_or_default() }
    }

    /// Nothing for someone who left before being paired, let the event begin without them, or waits for a place.
    pub fn owed_by(&self, entrant: &Entrant) -> u32 {
        let is_expected = || match self.state_of(entrant) {
            EntrantState::NotCheckedIn => self.published_rounds() == 0 && !self.is_closed(),
            EntrantState::Waiting | EntrantState::Dropped | EntrantState::Disqualified => false,
            EntrantState::In | EntrantState::Eliminated | EntrantState::MissedCut => true,
        };
        Some(self.left_to_pay(entrant.id))
            .filter(|&left| left > 0 && (self.seated_after(entrant, 0) || is_expected()))
            .unwrap_or_default()
    }

    /// By number.
    pub fn owing(&self) -> impl Iterator<Item = (&Entrant, u32)> {
        self.entrants().iter().map(|one| (one, self.owed_by(one))).filter(|&(_, owed)| owed > 0)
    }

    /// How many owe, and how much in all.
    pub fn owed(&self) -> (usize, u64) {
        self.owing().fold((0, 0), |(count, sum), (_, owed)| (count + 1, sum + u64::from(owed)))
    }

    /// Those who paid, and have left without playing or let the event begin without them.
    pub fn paid_and_absent(&self) -> impl Iterator<Item = &Entrant> {
        let has_begun = self.published_rounds() > 0 || self.is_closed();
        self.entrants().iter().filter(move |one| {
            self.paid_by(one.id).total() > 0
                && !self.seated_after(one, 0)
                && (!one.is_active() || has_begun && !self.is_admitted(one) || self.is_closed())
        })
    }

    /// The fee has been lowered since.
    pub fn overpaid(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants().iter().filter(|one| self.paid_by(one.id).total() > self.settings().fee.into())
    }

    /// Nobody is taken off the list with money of theirs in the till.
    pub(crate) fn require_refunded(&self, entrant: EntrantId) -> Result<(), Refusal> {
        match self.paid_by(entrant).total() {
            0 => Ok(()),
            _ => Err(Refusal::HasPaid { name: self.entrants().label(entrant) }),
        }
    }

    pub(crate) fn paid_set(&self, context: &Context, entrant: EntrantId, after: Amounts) -> Option<Fact> {
        let day = trading_day(context.now, &self.settings().zone().unwrap_or(TimeZone::UTC));
        Change::of(self.paid_by(entrant), after).map(|change| Fact::PaidSet { entrant, change, day })
    }
}

/// Of someone who owes that much. `name` is for a refusal.
pub(crate) fn payment(
    tournament: &Tournament,
    context: &Context,
    (entrant, owed): (EntrantId, u32),
    NewPayment { method, amount }: NewPayment,
    name: impl Fn() -> String,
) -> Decision {
    let amount = amount.map(|amount| input::within(Field::Amount, amount, 1..=u32::MAX)).transpose()?;
    match amount.unwrap_or(owed) {
        _ if owed == 0 => Err(Refusal::NothingOwed { name: name() }),
        amount if amount > owed => Err(Refusal::MoreThanOwed { name: name() }),
        amount => {
            let added = Amounts::only(method, if method == Method::Free { owed } else { amount }.into());
            Ok(Vec::from_iter(tournament.paid_set(context, entrant, tournament.paid_by(entrant) + added)))
        }
    }
}

pub(crate) fn pay(tournament: &Tournament, context: &Context, who: Who, new: NewPayment) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let may_yet_come = tournament.state_of(entrant) == EntrantState::NotCheckedIn && !tournament.is_closed();
    let owed = if may_yet_come { tournament.left_to_pay(entrant.id) } else { tournament.owed_by(entrant) };
    payment(tournament, context, (entrant.id, owed), new, || tournament.entrants().label(entrant.id))
}

/// All that they paid, each part by its own method. A free entry is taken back too.
pub(crate) fn refund(tournament: &Tournament, context: &Context, who: Who) -> Decision {
    Ok(Vec::from_iter(tournament.paid_set(context, tournament.entrants().find(who)?.id, Amounts::default())))
}
