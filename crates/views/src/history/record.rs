//! The history's sentences about seeds and closing.

use roundcall_core::{Fact, facts};

use super::Narrator;
use crate::language::Text;

impl Narrator<'_> {
    pub(super) fn about_record(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        vec![match fact {
            Fact::MixedIntoSeed { value } => t("did-mix").with("value", value),
            Fact::Closed => t("did-close"),
            Fact::Reopened { .. } => t("did-reopen"),
            Fact::Upheld => t("did-restore"),
            facts!(not record) => return vec![],
        }]
    }
}
