//! The history's sentences about the cut.

use roundcall_core::{EntrantId, Fact, facts};

use super::Narrator;
use crate::language::Text;

impl Narrator<'_> {
    pub(super) fn about_systems(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let label = |id: &EntrantId| self.tournament.entrants().label(*id);
        vec![match fact {
            Fact::LeftOutSet { entrant, left_out: true } => t("did-leave-out").with("name", label(entrant)),
            Fact::LeftOutSet { entrant, left_out: false } => t("did-put-back").with("name", label(entrant)),
            Fact::CutFixed(cut) => {
                let lucky: Vec<_> = cut.tied.iter().filter(|id| cut.finalists.contains(id)).map(label).collect();
                let lot = (!lucky.is_empty())
                    .then(|| t("did-draw-lot").with("count", cut.tied.len()).with("names", lucky.join(", ")));
                return [t("did-fix-cut").with("count", cut.finalists.len())].into_iter().chain(lot).collect();
            }
            Fact::CutWithdrawn => return vec![],
            facts!(not systems) => return vec![],
        }]
    }
}
