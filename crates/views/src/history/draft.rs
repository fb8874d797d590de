//! The history's sentences about a booster draft.

use roundcall_core::{Fact, facts};

use super::Narrator;
use crate::language::Text;
use crate::matches;

impl Narrator<'_> {
    pub(super) fn about_draft(self, fact: &Fact) -> Option<Text> {
        match fact {
            Fact::DraftDealt { change, draw: Some(_) } => {
                Some(self.language.t("did-deal").with("count", change.after.len()))
            }
            Fact::DraftDealt { change, draw: None } => {
                let late =
                    change.after.iter().zip(&change.before).flat_map(|(after, before)| after.iter().skip(before.len()));
                Some(self.language.t("did-deal-in").with("names", matches::names(self.tournament, late.copied())))
            }
            Fact::DraftClockSet(change) => {
                change.after.map(|clock| self.language.word("did-start", clock.part).with("minutes", clock.minutes))
            }
            facts!(not draft) => None,
        }
    }
}
