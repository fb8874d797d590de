//! The organiser's choices about entry, decks and the floor, beside the structure of the event.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::decks::{Due, Limited, Release};
use crate::engine::{input, limits};
use crate::{Field, Refusal};

/// A group of settings, and its twin in which each may be left out to stay as it is. After `=>` comes the test for a
/// value that is not written, so that entries from before a setting existed are written as they were.
macro_rules! policy {
    ($(#[$about:meta])* $name:ident, $changes:ident { $($(#[$doc:meta])* $field:ident: $kind:ty = $usual:expr $(=> $unwritten:literal)?,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[serde(default)]
        pub struct $name { $($(#[$doc])* $(#[serde(skip_serializing_if = $unwritten)])? pub $field: $kind,)+ }

        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct $changes { $($(#[$doc])* pub $field: Option<$kind>,)+ }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $usual,)+ }
            }
        }

        impl From<$name> for $changes {
            fn from(whole: $name) -> Self {
                Self { $($field: Some(whole.$field),)+ }
            }
        }

        impl $name {
            pub(crate) fn changed(&self, changes: Option<$changes>) -> Self {
                let changes = changes.unwrap_or_default();
                Self { $($field: changes.$field.unwrap_or_else(|| self.$field.clone()),)+ }
            }
        }
    };
}

policy!(
    EntryPolicy,
    EntryChanges {
        /// Shown on the public page. Floor rules 1.3.1.1.
        announcement: String = String::new(),
        /// When play starts, as the organiser would write it.
        starts: String = String::new(),
        /// Whether players may enter themselves, until round 1.
        sign_up: bool = false,
        /// Whether regulars may join and check in with their passes, until round 1.
        passes: bool = true,
        /// Sign-ups beyond this many entrants wait for a place. 0 is no cap.
        cap: u32 = 0,
        /// Whether only those who have checked in are paired.
        check_in: bool = false,
        /// Whether those who sign up may give a nickname or a team name. Floor rules 5.6 and 6.2.1.
        nicknames: bool = false,
        /// Whether the seats for the players' meeting are shown.
        meeting: bool = false,
        /// Whether sign-up asks for a player's id with the game's publisher, and the desk shows who lacks one.
        player_ids: bool = false,
        /// The same for the code of their deck.
        deck_codes: bool = false,
        /// Makes it a queue, which is ready at so many entrants and then opens the next. 0 is none.
        queue: u32 = 0,
    }
);

policy!(FloorPolicy, FloorChanges {
    /// 1, 2 or 3: how strictly penalties are given. Floor rules 3.1.
    level: u8 = 1,
    /// An official event, not a sanctioned one: players' own pages show no clock. Floor rules 2.3.3.
    official: bool = false,
    /// Shows that clock even so.
    clock_on_phones: bool = false,
    /// Whether players may report results.
    self_reporting: bool = true,
    /// Whether players are told their chance of making the cut, and the standings show its line. It starts as true.
    odds: bool = true => "Clone::clone",
    /// Floor rules 5.3.
    concessions: bool = true,
    /// Minutes before a round's clock. Floor rules 2.2.
    preparation: u32 = 0,
    /// After the turn in progress at time. Floor rules 5.7.
    extra_turns: u8 = 0,
    /// Whether damage decides a game at time. Floor rules, Appendix A.
    appendix_a: bool = false,
    /// Whether team-mates may confer. Floor rules 6.2.2.
    conferring: bool = false,
    first_table: u32 = 1,
    /// A round that does not fit goes on past it, with a warning. 0 is none.
    last_table: u32 = 0,
    /// Tables that get no match.
    tables_out: Vec<u32> = Vec::new(),
});

policy!(DeckPolicy, DeckChanges {
    due: Due = Due::NotAsked,
    /// False for a Limited event, which has no deck rules. Floor rules 3.3.1.2.
    constructed: bool = true,
    /// The later form: a main deck of the full size, and a ride deck beside it that may have a crest.
    ride_deck_apart: bool = false,
    /// A Race's extended format: heroes are chosen before each match.
    extended: bool = false,
    /// What every card's number starts with: `VGD-B` for D-Standard. Empty is any.
    prefix: String = String::new(),
    /// The sets allowed, by name or by the start of their cards' numbers. Empty is any.
    sets: Vec<String> = Vec::new(),
    /// In place of the card table's.
    releases: Vec<Release> = Vec::new(),
    /// These and the next two name cards by title or by number.
    banned: Vec<String> = Vec::new(),
    limited: Vec<Limited> = Vec::new(),
    /// A deck may use only one title of each.
    groups: Vec<Vec<String>> = Vec::new(),
    /// Whether anyone may see the lists. Floor rules 1.3.1.1.
    published: bool = false,
});

impl DeckPolicy {
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        let grouped = self.groups.iter().map(Vec::len).sum();
        for count in
            [self.sets.len(), self.releases.len(), self.banned.len(), self.limited.len(), self.groups.len(), grouped]
        {
            input::room(count, limits::RESTRICTIONS)?;
        }
        self.prefix = input::optional_text(Field::Set, &self.prefix)?;
        for set in self.sets.iter_mut().chain(self.releases.iter_mut().map(|release| &mut release.set)) {
            *set = input::text(Field::Set, set)?;
        }
        let limited = self.limited.iter_mut().map(|limited| &mut limited.card);
        for card in self.banned.iter_mut().chain(limited).chain(self.groups.iter_mut().flatten()) {
            *card = input::text(Field::Card, card)?;
        }
        Ok(self)
    }
}

impl EntryPolicy {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        input::within(Field::Cap, self.cap, 0..=limits::ENTRANTS as u32)?;
        if self.queue > 0 {
            input::within(Field::Queue, self.queue, 2..=limits::ENTRANTS as u32)?;
        }
        let announcement = input::paragraphs(Field::Announcement, &self.announcement)?;
        Ok(Self { announcement, starts: input::optional_text(Field::Starts, &self.starts)?, ..self })
    }
}

impl FloorPolicy {
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        input::within(Field::Level, self.level.into(), 1..=3)?;
        input::within(Field::Preparation, self.preparation, 0..=limits::PREPARATION)?;
        input::within(Field::Turns, self.extra_turns.into(), 0..=limits::EXTRA_TURNS)?;
        if self.last_table > 0 && input::table(self.last_table)? < self.first_table {
            return Err(Refusal::TablesBackwards);
        }
        input::table(self.first_table)?;
        input::room(self.tables_out.len(), limits::LISTED)?;
        self.tables_out.iter().try_for_each(|&table| input::table(table).map(drop))?;
        self.tables_out.sort_unstable();
        self.tables_out.dedup();
        Ok(self)
    }

    pub fn shows_players_the_clock(&self) -> bool {
        !self.official || self.clock_on_phones
    }
}
