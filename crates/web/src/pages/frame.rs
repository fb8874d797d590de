//! What surrounds every page of an event: its name, state, clock, tabs and the notice of what was just done.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use roundcall_core::Tournament;

use super::notices::{Notice, notice};
use super::page::Page;
use crate::i18n::{Language, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Public,
    Desk,
}

pub(super) struct Frame {
    /// The public page's path, which every other extends.
    pub(super) base: String,
    /// Where its live updates come from.
    pub(super) stream: String,
    pub(super) is_race: bool,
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

pub(super) fn local_time(instant: Timestamp) -> jiff::ZonedDateTime {
    instant.to_zoned_datetime(TimeZone::system())
}

/// Where the event stands, as anyone may know it.
pub(super) fn state(language: Language, tournament: &Tournament) -> Text {
    let round = tournament.published_rounds();
    match tournament.planned_rounds() {
        _ if tournament.is_closed() => language.t("state-closed"),
        _ if round == 0 => language.t("state-registration"),
        _ if !tournament.stage_has_begun() => language.t("step-cut-fixed"),
        Some(planned) if round <= planned => language.t("round-of").with("round", round).with("rounds", planned),
        _ => language.t("round").with("round", round),
    }
}

impl Frame {
    pub(super) fn new(page: &Page, id: &str, tournament: &Tournament, side: Side) -> Self {
        let base = format!("/t/{id}");
        let stages = &tournament.settings().stages;
        let has_later_play = stages.iter().any(|stage| stage.is_elimination() || stage.cut.is_some());
        let later_tab = if stages.iter().any(|stage| stage.is_elimination()) { "tab-bracket" } else { "finalists" };
        let tabs: &[(&str, &str)] = match side {
            Side::Public if has_later_play => &[
                ("tab-pairings", ""),
                ("tab-standings", "/standings"),
                (later_tab, "/bracket"),
                ("tab-about", "/about"),
            ],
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
            stream: format!("{base}{}/live", if side == Side::Desk { "/desk" } else { "" }),
            is_race: tournament.is_race(),
            base,
            name: tournament.settings().name.clone(),
            game: page.language.game(tournament.rules(), tournament.preset().is_some()),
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
