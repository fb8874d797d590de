//! A booster draft as a document, and in words.

use jiff::Timestamp;
use roundcall_core::draft::{DraftPart, DraftRules};
use roundcall_core::{Entrant, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::Named;
use crate::language::{Language, Text};

pub fn pod_name(language: Language, pod: u8) -> Text {
    language.t("draft-pod").with("number", pod + 1)
}

pub fn rules(language: Language, draft: DraftRules) -> Vec<Text> {
    let dealt = language
        .t("plan-draft")
        .with("pod", draft.pod)
        .with("drafting", draft.drafting)
        .with("building", draft.building);
    vec![dealt, language.t(if draft.inside_pods { "plan-inside-pods" } else { "plan-across-pods" })]
}

#[derive(Serialize, ToSchema)]
pub struct DraftDocument {
    rules: DraftRules,
    /// Empty until they are dealt.
    pods: Vec<Vec<Drafter>>,
    /// Until round 1 is published.
    clock: Option<DraftClockDocument>,
}

#[derive(Serialize, ToSchema)]
struct Drafter {
    /// Counted from 1. Someone who leaves leaves a gap.
    seat: usize,
    #[serde(flatten)]
    entrant: Named,
}

#[derive(Serialize, ToSchema)]
struct DraftClockDocument {
    clock: DraftPart,
    #[schema(value_type = String, format = DateTime)]
    ends_at: Timestamp,
}

impl DraftDocument {
    pub fn of(tournament: &Tournament) -> Option<Self> {
        let drafter = |(seat, one): (usize, &Entrant)| Drafter { seat, entrant: one.into() };
        let clock = |clock: roundcall_core::draft::DraftClock| {
            Some(DraftClockDocument { clock: clock.part, ends_at: clock.time().ends_at()? })
        };
        Some(Self {
            rules: tournament.settings().draft?,
            pods: tournament.drafters().into_iter().map(|pod| pod.into_iter().map(drafter).collect()).collect(),
            clock: tournament.draft_clock().and_then(clock),
        })
    }
}
