//! Results sheets and rosters as values, apart from any file format.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod matching;
pub mod mirror;
pub mod pools;

use serde::{Deserialize, Serialize};

pub use export::Omission;

use crate::engine::limits;
use crate::{PersonId, Score, System, Uid};

/// The stage label that means single elimination.
pub const PLAYOFF: &str = "playoff";

/// A results sheet. Nobody has two results in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// Each name once, in order of first appearance. Rows refer to them by index.
    pub names: Vec<String>,
    /// Consecutive rounds, from `rounds_before + 1`.
    pub rounds: Vec<SheetRound>,
    /// Zero, except in a sheet that shows only a later round.
    pub rounds_before: u32,
    /// The playoff's entrants by seed, where the sheet gives them.
    pub seeds: Vec<usize>,
    /// Where it is one pool of another program's save, which an event can only mirror.
    pub source: Option<mirror::Save>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetRound {
    /// Empty in a sheet without stages. Each change of label begins a stage.
    pub stage: String,
    /// How its stage is played, where the sheet says.
    pub system: Option<System>,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetRow {
    /// The line of the file that it came from, counted from 1.
    pub line: usize,
    pub kind: RowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// No score means not yet played.
    Table {
        table: Option<u32>,
        /// In seat order.
        players: tinyvec::ArrayVec<[usize; limits::SEATS]>,
        score: Option<Score>,
    },
    Bye(usize),
    UnpairedLoss(usize),
    /// Leaves after this round. The row is no result.
    Drop(usize),
    /// Has no result in this round, and yet has not left.
    Active(usize),
}

/// A player or team to register: one row of a roster.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    /// That of the `person`, if it is left out. Alone, it stays only a name.
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
    /// Whether they are here already, in an event with a check-in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub checked_in: bool,
    /// The next free number if left out.
    #[serde(default)]
    pub number: Option<u32>,
    #[serde(default)]
    pub nation: Option<String>,
    /// A team's people, in seat order.
    #[serde(default)]
    pub members: Vec<Member>,
    /// The seat of a team's representative, counted from 1. The last if left out.
    #[serde(default)]
    pub representative: Option<u8>,
    /// Where `name` is a nickname. This and `contact` are for officials only.
    #[serde(default)]
    pub real_name: Option<String>,
    #[serde(default)]
    pub contact: Option<String>,
    /// Theirs with the game's publisher. This and `deck_code` are for officials only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck_code: Option<String>,
    /// The year, which gives their division in a game that has them. For officials only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub born: Option<u32>,
    /// By its name in the ruleset, where the year is not known or should not decide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub division: Option<String>,
    /// In an event with a fee.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paid: Option<crate::till::NewPayment>,
}

impl NewEntrant {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// That of the `person`, if it is left out.
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
    /// For `set_members`: which of the team's present members this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Uid>,
}

impl Member {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), person: None, id: None }
    }
}

impl RowKind {
    /// Any more players than a table can have are left out.
    pub fn table(table: Option<u32>, players: impl IntoIterator<Item = usize>, score: Option<Score>) -> Self {
        Self::Table { table, players: players.into_iter().take(limits::SEATS).collect(), score }
    }

    pub fn players(&self) -> &[usize] {
        match self {
            Self::Table { players, .. } => players,
            Self::Bye(player) | Self::UnpairedLoss(player) | Self::Drop(player) | Self::Active(player) => {
                std::slice::from_ref(player)
            }
        }
    }

    /// Whether it is a table, a bye or a loss, and not only says who stays or leaves.
    pub fn is_match(&self) -> bool {
        !matches!(self, Self::Drop(_) | Self::Active(_))
    }
}

impl Sheet {
    pub fn has_pods(&self) -> bool {
        self.rounds.iter().flat_map(|round| &round.rows).any(|row| row.kind.players().len() > 2)
    }

    pub(crate) fn first_line_of(&self, player: usize) -> usize {
        let rows = self.rounds.iter().flat_map(|round| &round.rows);
        rows.filter(|row| row.kind.players().contains(&player)).map(|row| row.line).min().unwrap_or_default()
    }
}
