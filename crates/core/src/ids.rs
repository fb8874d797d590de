//! Ids are given out in order within one tournament and never used again.

use serde::{Deserialize, Serialize};

/// Not the number that people see, which a removed entrant hands back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(u32);

impl EntrantId {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, utoipa::ToSchema)]
pub struct MatchId(pub u32);

impl MatchId {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// Out of range for 0, which no match has.
    pub(crate) fn index(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }
}

impl std::fmt::Display for MatchId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
