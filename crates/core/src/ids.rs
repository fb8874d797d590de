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

macro_rules! public_ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, utoipa::ToSchema)]
        pub struct $name(pub u32);

        impl $name {
            pub(crate) fn at(index: usize) -> Self {
                Self(index as u32 + 1)
            }

            /// Out of range for 0, which nothing has.
            pub(crate) fn index(self) -> usize {
                (self.0 as usize).wrapping_sub(1)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

public_ids!(MatchId, OfficialId, CallId, PenaltyId, CheckId, ProxyId);
