//! The history's sentences about entrants.

use roundcall_core::{Admission, Change, EntrantId, Erasure, Fact, facts};

use super::Narrator;
use crate::language::Text;
use crate::systems;

/// How many entrants a sentence names before it only counts them.
const NAMED: usize = 3;

impl Narrator<'_> {
    pub(super) fn about_entrants(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let label = |id: &EntrantId| self.tournament.entrants().label(*id);
        vec![match fact {
            Fact::Registered { entrants } => {
                self.naming("did-register", "did-register-many", &entrants.iter().map(|one| one.id).collect::<Vec<_>>())
            }
            Fact::Renamed { before, after, .. } => t("did-rename").with("before", before).with("after", after),
            Fact::MembersSet { entrant, .. } => t("did-set-members").with("name", label(entrant)),
            Fact::Linked { entrant, change, .. } => {
                t(if change.after.is_some() { "did-link" } else { "did-unlink" }).with("name", label(entrant))
            }
            Fact::Renumbered { by_lot: true, .. } => t("did-draw-numbers"),
            Fact::Renumbered { after, .. } => {
                return after
                    .iter()
                    .map(|(id, number)| t("did-set-number").with("name", label(id)).with("number", number))
                    .collect();
            }
            Fact::NationSet { entrant, after, .. } => {
                t("did-set-nation").with("name", label(entrant)).with("nation", after.as_deref().unwrap_or("–"))
            }
            Fact::AgeSet { entrant, change } => {
                let division = change
                    .after
                    .division
                    .and_then(|division| systems::divisions::name(self.language, self.tournament, division));
                t("did-set-division").with("name", label(entrant)).with("division", division.as_deref().unwrap_or("–"))
            }
            Fact::CodesSet { entrant, .. } => t("did-set-codes").with("name", label(entrant)),
            Fact::RepresentativeSet { entrant, .. } => t("did-set-representative").with("name", label(entrant)),
            Fact::BlockChosen { entrant, after, .. } => {
                let block = after.map_or(t("block-by-lot"), |block| systems::block_name(self.language, block));
                t("did-set-block").with("name", label(entrant)).with("block", block)
            }
            Fact::LinkReplaced { entrant } => t("did-replace-link").with("name", label(entrant)),
            Fact::Removed { entrants } => self.naming("did-remove", "did-remove-many", entrants),
            Fact::Dropped { entrant, .. } => t("did-drop").with("name", label(entrant)),
            Fact::Reinstated { entrant } => t("did-reinstate").with("name", label(entrant)),
            Fact::RoundsMissed { entrant, change } => {
                let missed = change.after.iter().filter(|round| !change.before.contains(round));
                return missed.map(|round| t("did-miss").with("name", label(entrant)).with("round", round)).collect();
            }
            Fact::Forgotten { entrant, .. } => t("did-forget").with("name", label(entrant)),
            Fact::Erased(erasures) if matches!(erasures[..], [Erasure::Name(_), ..]) => t("did-forget-name"),
            Fact::AdmissionSet { entrant, change } => {
                return self.admission(change).into_iter().map(|text| text.with("name", label(entrant))).collect();
            }
            Fact::EligibilitySet(_) => t("did-set-eligibility"),
            Fact::Restored { .. } | Fact::Erased(_) => return vec![],
            facts!(not entrants) => return vec![],
        }]
    }

    fn naming(self, few: &'static str, many: &'static str, ids: &[EntrantId]) -> Text {
        if ids.len() > NAMED {
            return self.language.t(many).with("count", ids.len());
        }
        let names: Vec<_> = ids.iter().map(|&id| self.tournament.entrants().label(id)).collect();
        self.language.t(few).with("names", names.join(", "))
    }

    fn admission(self, Change { before, after }: &Change<Admission>) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let either = |holds: bool, yes, no| t(if holds { yes } else { no });
        let table = after.fixed_table.map_or(t("did-free-table"), |table| t("did-fix-table").with("table", table));
        let changes = [
            (
                before.permission != after.permission,
                t("did-permit").with("reason", after.permission.as_deref().unwrap_or_default()),
            ),
            (before.in_doubt && !after.in_doubt, t("did-clear-namesake")),
            (before.waiting != after.waiting, either(after.waiting, "did-put-on-waiting-list", "did-admit")),
            (before.checked_in != after.checked_in, either(after.checked_in, "did-check-in", "did-check-out")),
            (before.paid != after.paid, either(after.paid, "did-mark-paid", "did-mark-unpaid")),
            (before.byes != after.byes, t("did-award-byes").with("count", after.byes)),
            (before.fixed_table != after.fixed_table, table),
        ];
        changes.into_iter().filter_map(|(changed, sentence)| changed.then_some(sentence)).collect()
    }
}
