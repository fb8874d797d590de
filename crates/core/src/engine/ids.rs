//! How things are named within one tournament.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::Context;

/// An entrant's place in the order of entry, by which facts speak of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(u32);

impl EntrantId {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The id of an entrant, a team's member or an official, for addresses, forms and codes. It is random, so it means
/// nobody else after numbers are drawn or a backup is restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String, example = "u5c1e07a9b3d24f68")]
pub struct Uid(pub(crate) u64);

impl Uid {
    /// The `count`th that one command gives out.
    pub fn fresh(context: &Context, count: usize) -> Self {
        let digest = Sha256::new().chain_update(context.link_key).chain_update((count as u64).to_le_bytes()).finalize();
        Self(digest.iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }

    /// 0 for an id that only counts, as a seat's does.
    pub(crate) fn randomness(self) -> u64 {
        self.0 >> 32
    }

    /// Of a seat, counted from 0, and of the first member who is named for it.
    pub(crate) fn of_seat(seat: usize) -> Self {
        Self(seat as u64)
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "u{:x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a number, or an id such as \"u5c1e07a9b3d24f68\"")]
pub struct NotAnId;

impl FromStr for Uid {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        text.strip_prefix('u').and_then(|digits| u64::from_str_radix(digits, 16).ok()).map(Self).ok_or(NotAnId)
    }
}

impl TryFrom<String> for Uid {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<Self, NotAnId> {
        text.parse()
    }
}

impl From<Uid> for String {
    fn from(id: Uid) -> Self {
        id.to_string()
    }
}

/// An entrant by their number or a member by their seat, counted from 1; or either by their `id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a number, or an id such as \"u5c1e07a9b3d24f68\"")]
pub enum Who {
    Number(u32),
    Id(Uid),
}

impl From<u32> for Who {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<Uid> for Who {
    fn from(id: Uid) -> Self {
        Self::Id(id)
    }
}

impl FromStr for Who {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        text.parse().map(Self::Number).or_else(|_| text.parse().map(Self::Id))
    }
}

macro_rules! public_ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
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

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

public_ids!(MatchId, OfficialId, CallId, PenaltyId, CheckId, ProxyId);

macro_rules! shop_ids {
    ($($name:ident),+) => {$(
        /// Random, and the same in every event of one organiser.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[schema(value_type = String, example = "u5c1e07a9b3d24f68")]
        pub struct $name(pub Uid);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = NotAnId;

            fn from_str(text: &str) -> Result<Self, NotAnId> {
                text.parse().map(Self)
            }
        }
    )+};
}

shop_ids!(PersonId, SeasonId, GameId);
