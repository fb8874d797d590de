//! Which page of the guide explains which screen.

use roundcall_core::Tournament;

use super::page::Page;
use crate::server::addresses::event_in;

/// By how a path begins, after `/t/ID`. The first that fits counts.
const IN_AN_EVENT: &[(&str, &str)] = &[
    ("/desk/door", "the-till"),
    ("/desk/till", "the-till"),
    ("/desk/settings/till", "the-till"),
    ("/desk/decks", "decks"),
    ("/desk/settings/decks", "decks"),
    ("/desk/floor/checks", "decks"),
    ("/desk/floor", "judging"),
    ("/desk/settings/floor", "judging"),
    ("/desk/settings/entry", "a-large-event"),
    ("/desk/settings/officials", "a-large-event"),
    ("/desk/settings/data", "your-data"),
    ("/desk/mend", "when-something-goes-wrong"),
    ("/desk/history", "when-something-goes-wrong"),
    ("/desk/connect", "on-the-laptop"),
    ("/desk/cut", "systems"),
    ("/desk/forecast", "systems"),
    ("/desk/print", "paper"),
    ("/desk", "running-an-event"),
    ("/table", "running-a-race"),
    ("/share", "sharing"),
    ("", "playing"),
];

const ELSEWHERE: &[(&str, &str)] = &[
    ("/new", "first-event"),
    ("/people", "regulars"),
    ("/pass", "playing"),
    ("/seasons", "seasons"),
    ("/games", "your-own-game"),
    ("/shop", "screens"),
    ("/cash-up", "the-till"),
    ("/staff", "staff"),
    ("/discord", "discord"),
    ("/cards", "decks"),
    ("/backups", "your-data"),
    ("/account", "on-the-laptop"),
    ("/computer", "on-the-laptop"),
    ("/sign-in", "on-the-laptop"),
];

pub(super) fn for_the_desk(event: &Tournament) -> &'static str {
    match event.rules() {
        rules if !rules.has_round_clock() => "running-a-race",
        rules if rules.has_pods() => "commander",
        rules if rules.divisions.is_some() => "pokemon",
        _ if event.settings().draft.is_some() => "drafts",
        _ => "running-an-event",
    }
}

impl Page {
    pub(crate) fn guide(&self, name: &str) -> String {
        format!("/manual/guide/{name}.md")
    }

    /// None in the manual itself.
    pub(crate) fn help(&self) -> Option<String> {
        let within = event_in(&self.path).and_then(|id| self.path.strip_prefix("/t/")?.strip_prefix(id));
        let (path, pages) = within.map_or((&*self.path, ELSEWHERE), |path| (path, IN_AN_EVENT));
        let name = pages.iter().find(|(start, _)| path.starts_with(start)).map_or("README", |(_, name)| name);
        let name = if within == Some("/desk") && !self.desk_guide.is_empty() { self.desk_guide } else { name };
        (!self.path.starts_with("/manual/")).then(|| self.guide(name))
    }
}
