//! Reading a list as its event's rules say that lists are written.

use roundcall_core::decks::{DeckRules, List};
use roundcall_files::File;
use roundcall_store::Live;

use crate::server::problem::Problem;

/// It holds its own copy of the rules, to be taken to another thread.
pub(super) struct Reader(Option<DeckRules>);

impl Reader {
    pub(super) fn of(live: &Live) -> Self {
        Self(live.read().rules().deck.clone())
    }

    pub(super) fn read(&self, file: File) -> Result<List, Problem> {
        let is_export = self.0.as_ref().is_some_and(|rules| rules.lists.is_some());
        file.read_deck_for(self.0.as_ref()).map_err(|error| match error.problem.code() {
            // Their own wording advises other games' files.
            "not-a-deck" | "broken-xml" if is_export => Problem::invalid("not-an-export"),
            _ => error.into(),
        })
    }
}
