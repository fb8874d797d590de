//! What surrounds every page of an event: its name, state, clock, tabs and the notice of what was just done.

use std::sync::Arc;

use roundcall_core::decks::Due;
use roundcall_core::ruleset::Ruleset;
use roundcall_core::{CommandKind, Duty, Phase, Time, Tournament};
use roundcall_store::clock::on_the_wall;
use roundcall_views::language::{Language, Text};
use roundcall_views::matches::badges::minutes_and_seconds;

use super::notices::{Notice, notice};
use super::page::Page;
use super::times::Zone;
use crate::server::addresses::At;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Public,
    Desk,
}

pub(crate) struct Frame {
    /// Where its live updates come from.
    pub(crate) stream: String,
    /// Where its forms are sent.
    pub(crate) action: String,
    /// The official who is looking, and what they may do.
    pub(crate) official: Option<String>,
    pub(crate) duties: Vec<Duty>,
    pub(crate) announcement: String,
    pub(crate) announcement_ends: Option<i64>,
    /// The queue that newcomers belong in, once this one is full.
    pub(crate) next_queue: Option<At>,
    /// Its divisions, where the others are events of their own.
    pub(crate) pool: Option<String>,
    pub(crate) has_prizes: bool,
    pub(crate) may_forget: bool,
    pub(crate) takes_money: bool,
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) name: String,
    pub(crate) game: String,
    /// Such as "7 rounds, top 8".
    pub(crate) format: String,
    pub(crate) state: Text,
    pub(crate) version: u64,
    pub(crate) mark: i64,
    pub(crate) seen: String,
    pub(crate) closed: bool,
    pub(crate) at_desk: bool,
    pub(crate) tabs: Vec<Tab>,
    pub(crate) clock: Option<TimeView>,
    pub(crate) notice: Option<Notice>,
}

pub(crate) struct Tab {
    pub(crate) icon: &'static str,
    pub(crate) label: Text,
    pub(crate) href: String,
    pub(crate) current: bool,
    /// How many things there need someone.
    pub(crate) waiting: usize,
}

/// A round's or a table's time.
pub(crate) struct TimeView {
    /// When play starts and when it ends, while the clock runs.
    pub(crate) running: Option<(i64, i64)>,
    /// When it ends, that it stands, or that there is no limit.
    pub(crate) label: Text,
    /// What a paused clock shows.
    pub(crate) left: String,
}

impl TimeView {
    pub(crate) fn of(language: Language, tournament: &Tournament, time: Time) -> Self {
        let (running, label, left) = match time {
            Time::Untimed => (None, language.t("clock-untimed"), String::new()),
            Time::Paused { left } => {
                let sign = if left < 0 { "+" } else { "" };
                (None, language.t("race-paused"), format!("{sign}{}", minutes_and_seconds(left.unsigned_abs())))
            }
            Time::Running { starts_at, ends_at } => {
                let label = language.t("clock-until").with("time", Zone::of(tournament).minute(on_the_wall(ends_at)));
                (Some((starts_at.as_millisecond(), ends_at.as_millisecond())), label, String::new())
            }
        };
        Self { running, label, left }
    }

    /// The round's, or else the booster draft's.
    pub(crate) fn of_event(language: Language, tournament: &Tournament) -> Option<Self> {
        if let Some(time) = tournament.round_in_play().and_then(|round| round.time()) {
            return Some(Self::of(language, tournament, time));
        }
        let clock = tournament.draft_clock()?;
        Some(Self { label: language.word("draft-part", clock.part), ..Self::of(language, tournament, clock.time()) })
    }
}

pub(crate) fn state(language: Language, tournament: &Tournament) -> Text {
    if tournament.is_drafting() { language.t("state-drafting") } else { language.phase(tournament.phase()) }
}

impl Frame {
    /// For a public page that no single result changes.
    pub(crate) fn without_matches(self, at: &At) -> Self {
        if self.at_desk { self } else { Self { stream: crate::live::following(at, &[]), ..self } }
    }

    /// For the page of the entrant whose code that is.
    pub(crate) fn of_holder(self, at: &At, code: &str) -> Self {
        Self { stream: at.own_live(code), action: at.own_forms(code), ..self }
    }

    pub(crate) fn settings_pages(&self, at: &At) -> Vec<(&'static str, String)> {
        vec![
            ("settings-event", at.settings()),
            ("settings-entry", at.entry_settings()),
            ("settings-till", at.till_settings()),
            ("settings-floor", at.floor_settings()),
            ("tab-decks", at.deck_settings()),
            ("officials", at.officials()),
            ("seed-title", at.desk_fairness()),
            ("settings-data", at.data_settings()),
        ]
    }

    pub(crate) fn floor_pages(&self, at: &At) -> Vec<(&'static str, String)> {
        let mut pages = vec![("floor-now", at.floor()), ("penalties", at.penalties()), ("deck-checks", at.checks())];
        pages.extend(self.rules.handbook.map(|_| ("handbook", at.floor_handbook())));
        pages.push(("officials", at.officials()));
        pages
    }

    /// None unless there are both.
    pub(crate) fn till_pages(&self, at: &At) -> Option<[(&'static str, String); 2]> {
        (self.takes_money && self.has_prizes).then(|| [("cash-up", at.till()), ("prizes", at.prizes())])
    }

    /// For a link's preview.
    pub(crate) fn in_a_line(&self) -> String {
        format!("{} · {}", self.game, self.state)
    }

    pub(crate) fn may(&self, duty: Duty) -> bool {
        self.duties.contains(&duty)
    }

    /// The same, while the event can be changed.
    pub(crate) fn can(&self, duty: Duty) -> bool {
        self.may(duty) && !self.closed
    }

    pub(crate) fn new(page: &Page, tournament: &Tournament, side: Side) -> Self {
        let (at, stages) = (&page.at, &tournament.settings().stages);
        let has_later_play = stages.iter().any(|stage| stage.is_elimination() || stage.cut.is_some());
        let later_tab = if stages.iter().any(|stage| stage.is_elimination()) { "tab-bracket" } else { "finalists" };
        let decks = &tournament.settings().decks;
        let duties: Vec<Duty> = Duty::ALL.into_iter().filter(|&duty| tournament.holds(&page.actor, duty)).collect();
        let (at_desk, takes_money) = (duties.contains(&Duty::Desk), tournament.takes_money());
        let tabs = match side {
            Side::Public => vec![
                ("tab-own", page.own_entrant(tournament).map(|_| at.find_own())),
                (if tournament.is_closed() { "tab-results" } else { "tab-pairings" }, Some(at.public())),
                ("tab-standings", Some(at.standings())),
                (later_tab, has_later_play.then(|| at.bracket())),
                ("tab-decks", decks.published.then(|| at.decks())),
                ("tab-about", Some(at.about())),
            ],
            Side::Desk => vec![
                ("tab-desk", Some(at.desk())),
                ("tab-door", (at_desk && takes_money && !tournament.is_closed()).then(|| at.door())),
                ("tab-floor", Some(at.floor())),
                ("tab-players", Some(at.entrants())),
                ("tab-decks", (decks.due != Due::NotAsked || decks.extended).then(|| at.desk_decks())),
                ("tab-standings", Some(at.desk_standings())),
                ("tab-till", (at_desk && takes_money).then(|| at.till())),
                ("prizes", (at_desk && !takes_money && tournament.has_prizes()).then(|| at.prizes())),
                ("tab-print", Some(at.print())),
                ("tab-history", Some(at.history())),
                ("tab-settings", duties.contains(&Duty::Organise).then(|| at.settings())),
            ],
        };
        let tab = |(label, path): (&'static str, Option<String>)| {
            let path = path?;
            let href = if side == Side::Public { page.searching(&path) } else { path.clone() };
            let waiting = if label == "tab-floor" { super::parts::judging::waiting(tournament) } else { 0 };
            let within = ["tab-own", "tab-floor", "tab-decks", "tab-till", "tab-settings"].contains(&label)
                && page.path.starts_with(&path)
                || label == "tab-about" && page.path == at.fairness();
            Some(Tab { icon: label, label: page.t(label), href, waiting, current: path == page.path || within })
        };
        let narrator = roundcall_views::history::Narrator { language: page.language, tournament };
        Self {
            tabs: tabs.into_iter().filter_map(tab).collect(),
            action: at.desk_forms(),
            official: (!duties.is_empty()).then(|| narrator.who(&page.actor)),
            duties,
            stream: if side == Side::Desk { at.desk_live() } else { at.public_live() },
            announcement: tournament.said_publicly(tournament.announcement_at(page.now)),
            announcement_ends: tournament.announcement_ends().map(|end| end.as_millisecond()),
            next_queue: tournament.successor().filter(|_| tournament.has_handed_over()).map(At::event),
            pool: tournament.settings().mirror.as_ref().filter(|source| source.has_other_pools).map(|source| {
                source
                    .pool
                    .iter()
                    .map(|key| roundcall_views::systems::divisions::worded(page.language, key))
                    .collect::<Vec<_>>()
                    .join(" + ")
            }),
            has_prizes: tournament.has_prizes(),
            may_forget: tournament.may_send(&page.actor, CommandKind::Forget),
            takes_money: tournament.takes_money(),
            format: match tournament.phase() {
                // "Round 3 of 4" has said it all.
                Phase::Round { of: Some(_), .. } if stages.len() == 1 => String::new(),
                _ => roundcall_views::setup::format(page.language, tournament),
            },
            rules: tournament.shared_rules(),
            name: tournament.name(),
            game: page.language.game(tournament.rules(), tournament.preset().is_some()),
            state: state(page.language, tournament),
            version: tournament.version(),
            mark: tournament.mark(tournament.version()).unwrap_or_default(),
            seen: tournament.as_seen(),
            closed: tournament.is_closed(),
            at_desk: side == Side::Desk,
            clock: TimeView::of_event(page.language, tournament),
            notice: if side == Side::Desk { notice(page, tournament) } else { None },
        }
    }
}
