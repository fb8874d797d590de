//! What surrounds every page of an event: its name, state, clock, tabs and the notice of what was just done.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use roundcall_core::{Fact, Tournament};

use super::page::Page;
use crate::i18n::{Language, Text};
use crate::sentences::Narrator;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Public,
    Desk,
}

pub(super) struct Frame {
    /// The public page's path, which every other extends.
    pub(super) base: String,
    pub(super) name: String,
    pub(super) game: String,
    pub(super) state: Text,
    pub(super) version: u64,
    pub(super) closed: bool,
    pub(super) at_desk: bool,
    pub(super) tabs: Vec<Tab>,
    pub(super) clock: Option<RunningClock>,
    pub(super) notice: Option<Notice>,
}

pub(super) struct Tab {
    pub(super) label: Text,
    pub(super) href: String,
    pub(super) current: bool,
}

pub(super) struct RunningClock {
    pub(super) ends_at: i64,
    /// Shown where scripts do not run.
    pub(super) time_of_day: String,
}

pub(super) struct Notice {
    pub(super) text: String,
    pub(super) undo: Option<u64>,
}

pub(super) fn local_time(instant: Timestamp) -> jiff::ZonedDateTime {
    instant.to_zoned_datetime(TimeZone::system())
}

/// Where the event stands, as anyone may know it.
pub(super) fn state(language: Language, tournament: &Tournament) -> Text {
    let round = tournament.published_rounds();
    match tournament.planned_rounds() {
        _ if tournament.is_closed() => language.t("state-closed"),
        _ if round == 0 => language.t("state-registration"),
        Some(planned) if round <= planned => language.t("round-of").with("round", round).with("rounds", planned),
        _ => language.t("round").with("round", round),
    }
}

impl Frame {
    pub(super) fn new(page: &Page, id: &str, tournament: &Tournament, side: Side) -> Self {
        let base = format!("/t/{id}");
        let tabs: &[(&str, &str)] = match side {
            Side::Public => &[("tab-pairings", ""), ("tab-standings", "/standings"), ("tab-about", "/about")],
            Side::Desk => &[
                ("tab-desk", "/desk"),
                ("tab-players", "/desk/players"),
                ("tab-standings", "/desk/standings"),
                ("tab-history", "/desk/history"),
                ("tab-settings", "/desk/settings"),
            ],
        };
        let tab = |&(label, path): &(&'static str, &str)| {
            let path = format!("{base}{path}");
            let href = if side == Side::Public { page.searching(&path) } else { path.clone() };
            Tab { label: page.t(label), href, current: path == page.path }
        };
        let playing = tournament.round(tournament.published_rounds()).filter(|round| !round.is_complete());
        let ends_at = playing.and_then(|round| round.clock).map(|clock| clock.ends_at());
        Self {
            tabs: tabs.iter().map(tab).collect(),
            base,
            name: tournament.settings().name.clone(),
            game: tournament.rules().game.clone(),
            state: state(page.language, tournament),
            version: tournament.version(),
            closed: tournament.is_closed(),
            at_desk: side == Side::Desk,
            clock: ends_at.map(|end| RunningClock {
                ends_at: end.as_millisecond(),
                time_of_day: local_time(end).strftime("%H:%M").to_string(),
            }),
            notice: if side == Side::Desk { notice(page, tournament) } else { None },
        }
    }
}

/// `?done=` names the history entry that a form has just made.
fn notice(page: &Page, tournament: &Tournament) -> Option<Notice> {
    if page.param("done") == "nothing" {
        return Some(Notice { text: page.t("notice-unchanged").to_string(), undo: None });
    }
    let entry = tournament.entry(page.number("done")?)?;
    let mut text = Narrator { language: page.language, tournament }.what(entry);
    let entrants = tournament.entrants();
    if let Some(Fact::Registered { entrants: joined }) = entry.facts.first()
        && let Some(namesake) = joined.iter().find(|one| entrants.has_namesake(&entrants[one.id]))
    {
        text = format!("{text} {}", page.t("notice-namesake").with("name", &namesake.name));
    }
    let can_undo = entry.is_reversible() && !tournament.is_undone(entry.version);
    Some(Notice { text, undo: can_undo.then_some(entry.version) })
}
