//! The history's sentences about payments and prizes.

use roundcall_core::till::Method;
use roundcall_core::{CommandKind, Entry, Fact, facts};

use super::Narrator;
use crate::language::Text;
use crate::till;

/// More of one kind in an entry are only counted.
const TOLD_ONE_BY_ONE: usize = 3;

impl Narrator<'_> {
    pub(super) fn about_till(self, fact: &Fact) -> Option<Text> {
        let (language, currency) = (self.language, &self.tournament.settings().currency);
        let about = |key: &str, id| language.t(key).with("name", self.tournament.entrants().label(id));
        Some(match fact {
            Fact::PaidSet { entrant, change, .. } => match change.moved() {
                moved if moved.by(Method::Free) > 0 => about("did-let-in-free", *entrant),
                moved if moved.total() > 0 => {
                    about("did-pay", *entrant).with("parts", till::parts(language, currency, moved))
                }
                moved if moved.total() == 0 => about("did-end-free", *entrant),
                moved => about("did-refund", *entrant).with("parts", till::parts(language, currency, -moved)),
            },
            Fact::Collected { entrant, change } => match &change.after {
                Some(had) => about("did-collect", *entrant).with("prize", till::award(language, currency, had)),
                None => about("did-uncollect", *entrant),
            },
            Fact::ItemGiven { place, change } => {
                change.after.map_or(language.t("did-open-item"), |id| about("did-give-item", id)).with("place", place)
            }
            facts!(not till) => return None,
        })
    }

    /// One sentence for a ticket file's payments, or for many no-shows, matches moved or names linked, and which facts it stands for.
    pub(super) fn in_bulk(self, entry: &Entry) -> Option<(Text, impl Fn(&Fact) -> bool)> {
        let (key, is_one): (_, fn(&Fact) -> bool) = match entry.command? {
            CommandKind::Register | CommandKind::TakeTickets => {
                ("did-pay-many", |fact| matches!(fact, Fact::PaidSet { .. }))
            }
            CommandKind::DismissAbsent => ("did-dismiss-many", |fact| matches!(fact, Fact::Dropped { .. })),
            CommandKind::LinkPeople => {
                ("did-link-many", |fact| matches!(fact, Fact::Linked { change, .. } if change.after.is_some()))
            }
            CommandKind::MoveToTables => ("did-move-many", |fact| matches!(fact, Fact::MatchMoved { .. })),
            _ => return None,
        };
        let count =
            Some(entry.facts.iter().filter(|fact| is_one(fact)).count()).filter(|&count| count > TOLD_ONE_BY_ONE)?;
        Some((self.language.t(key).with("count", count), is_one))
    }
}
