//! Booster draft: who opens packs with whom, and the two clocks before round 1.

pub(crate) mod clocks;
pub(crate) mod dealing;
pub(crate) mod state;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::limits;

pub use clocks::{DraftClock, DraftPart};
pub use dealing::{DraftPods, DraftSeat, pod_sizes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DraftRules {
    /// Pods are as near to this many as can be. An even number from 4 to 12.
    pub pod: u8,
    /// Minutes.
    pub drafting: u32,
    /// Minutes.
    pub building: u32,
    /// Whether everyone plays only those whom they drafted with.
    pub inside_pods: bool,
}

impl Default for DraftRules {
    fn default() -> Self {
        Self { pod: 8, drafting: 40, building: 25, inside_pods: true }
    }
}

impl DraftRules {
    pub(crate) fn is_valid(&self) -> bool {
        (4..=12).contains(&self.pod)
            && self.pod.is_multiple_of(2)
            && [self.drafting, self.building].iter().all(|minutes| (1..=limits::MINUTES).contains(minutes))
    }
}
