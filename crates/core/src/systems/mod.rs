//! The ways of playing a stage, and the cut between two.

pub mod bracket;
pub mod cut;
pub(crate) mod league;
pub(crate) mod state;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    #[default]
    Swiss,
    /// Floor rules 3.2.2: paired like Swiss, and a second loss eliminates.
    DoubleLoss,
    /// Everyone meets once.
    League,
    SingleElimination,
}
