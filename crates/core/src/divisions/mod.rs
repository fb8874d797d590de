//! Age divisions, which rank and cut apart.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::limits;
use crate::entrants::names;

const MOST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DivisionRules {
    /// From the youngest. Someone whose age is not known is in the last.
    pub ages: Vec<Division>,
    /// The month, from 1 to 12.
    pub season_starts: i8,
    /// A division with fewer than this many is paired together with its neighbour.
    pub pooled_under: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Division {
    pub name: String,
    /// The most years from the year of birth to the year in which the season ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub up_to: Option<u8>,
}

impl DivisionRules {
    pub(crate) fn is_valid(&self) -> bool {
        let Some((last, younger)) = self.ages.split_last() else { return false };
        let is_new = |(place, one): (usize, &Division)| {
            (1..=limits::NAME_CHARS).contains(&one.name.chars().count())
                && self.ages[..place].iter().all(|earlier| names::fold(&earlier.name) != names::fold(&one.name))
        };
        (2..=MOST).contains(&self.ages.len())
            && last.up_to.is_none()
            && younger.iter().all(|one| one.up_to.is_some())
            && younger.is_sorted_by(|a, b| a.up_to < b.up_to)
            && self.ages.iter().enumerate().all(is_new)
            && (1..=12).contains(&self.season_starts)
    }
}
