//! What an event is played for.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{input, limits};
use crate::{Field, Refusal};

/// Any of the three, or none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Prize {
    /// Store credit, in the currency's smallest unit.
    #[serde(skip_serializing_if = "num_traits::Zero::is_zero")]
    pub credit: u32,
    /// Of the pot, in percent. It is given as credit, rounded down.
    #[serde(skip_serializing_if = "num_traits::Zero::is_zero")]
    pub share: u32,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub item: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Prizes {
    /// From first place down.
    pub places: Vec<Prize>,
    /// For each qualifying match won, byes too.
    pub win: Prize,
    pub attendance: Prize,
}

/// What someone gets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Award {
    /// With their shares.
    pub credit: u64,
    /// An item is listed as often as it was won.
    pub items: Vec<String>,
}

impl Prize {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// Its credit and its share together.
    pub fn worth(&self, pot: u64) -> u64 {
        u64::from(self.credit) + pot * u64::from(self.share) / 100
    }

    fn checked(self) -> Result<Self, Refusal> {
        input::within(Field::Credit, self.credit, 0..=limits::MONEY)?;
        input::within(Field::Share, self.share, 0..=100)?;
        Ok(Self { item: input::optional_text(Field::Item, &self.item)?, ..self })
    }
}

impl Award {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn add(&mut self, prize: &Prize, times: u32, pot: u64) {
        self.credit += prize.worth(pot) * u64::from(times);
        self.items.extend((0..times).filter(|_| !prize.item.is_empty()).map(|_| prize.item.clone()));
    }

    /// What this has and the other lacks.
    pub fn beyond(&self, other: &Self) -> Self {
        let mut items = self.items.clone();
        for item in &other.items {
            items.iter().position(|own| own == item).map(|place| items.remove(place));
        }
        Self { credit: self.credit.saturating_sub(other.credit), items }
    }
}

/// What the prizes come to if so many pay in full, and no match is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct PrizePreview {
    pub pot: u64,
    /// For the place alone, from the first down.
    pub places: Vec<Award>,
    /// Byes too.
    pub wins: u32,
    /// All the credit that is given.
    pub credit: u64,
    /// Each item, and how many are given.
    #[schema(value_type = std::collections::BTreeMap<String, u32>)]
    pub items: std::collections::BTreeMap<String, u32>,
}

impl Prizes {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn all(&self) -> impl Iterator<Item = &Prize> {
        self.places.iter().chain([&self.win, &self.attendance])
    }

    pub fn has_shares(&self) -> bool {
        self.all().any(|prize| prize.share > 0)
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        input::within(Field::Places, self.places.len().try_into().unwrap_or(u32::MAX), 0..=limits::PRIZE_PLACES)?;
        let mut places = self.places.into_iter().map(Prize::checked).collect::<Result<Vec<_>, _>>()?;
        while places.pop_if(|last| last.is_none()).is_some() {}
        Ok(Self { places, win: self.win.checked()?, attendance: self.attendance.checked()? })
    }

    /// Without `rounds`, as many are played as leave one entrant undefeated.
    pub fn preview(&self, fee: u32, entrants: u32, rounds: Option<u32>) -> Result<PrizePreview, Refusal> {
        input::within(Field::Fee, fee, 0..=limits::MONEY)?;
        input::within(Field::Count, entrants, 2..=limits::ENTRANTS as u32)?;
        let rounds = rounds.unwrap_or_else(|| crate::ruleset::doublings(entrants as usize));
        let wins = input::within(Field::Rounds, rounds, 1..=limits::ROUNDS)? * entrants.div_ceil(2);
        let (pot, places) = (u64::from(fee) * u64::from(entrants), self.places.iter().take(entrants as usize));
        let mut preview = PrizePreview { pot, places: vec![], wins, credit: 0, items: Default::default() };
        for (prize, times) in
            places.clone().map(|prize| (prize, 1)).chain([(&self.win, wins), (&self.attendance, entrants)])
        {
            preview.credit = preview.credit.saturating_add(prize.worth(pot).saturating_mul(times.into()));
            if !prize.item.is_empty() {
                *preview.items.entry(prize.item.clone()).or_default() += times;
            }
        }
        for prize in places {
            let mut award = Award::default();
            award.add(prize, 1, pot);
            preview.places.push(award);
        }
        Ok(preview)
    }
}
