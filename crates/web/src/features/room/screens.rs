//! What the projector and the wall show of an event, a screen at a time.

use roundcall_core::entrants::names;
use roundcall_core::standings::Standing;
use roundcall_core::{EntrantId, EntrantState, Match, Reason, Round, Seating, Tournament};
use roundcall_views::language::{Language, Text};
use roundcall_views::systems::podium::{Podium, podiums};
use roundcall_views::{standings, systems};

use crate::ui::page::Page;
use crate::ui::parts::draft;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Names,
    Tables,
    Pods,
    Standings,
    Podium,
}

pub(super) struct Screen {
    pub(super) kind: Kind,
    pub(super) heading: Text,
    pub(super) lines: Vec<Line>,
    pub(super) podium: Option<Podium>,
}

#[derive(Default)]
pub(super) struct Line {
    /// A table or a rank.
    pub(super) lead: String,
    pub(super) name: String,
    pub(super) note: String,
    /// The line of the cut runs below it.
    pub(super) is_last_in: bool,
    /// The block whose standings begin here. An empty one only starts a column.
    pub(super) opens: Option<String>,
}

impl Screen {
    fn new(kind: Kind, heading: Text, lines: Vec<Line>) -> Self {
        Self { kind, heading, lines, podium: None }
    }

    /// The classes that set its type and its columns.
    pub(super) fn style(&self) -> String {
        let has_blocks = self.lines.first().is_some_and(|line| line.opens.is_some());
        let size = match (self.kind, self.lines.len()) {
            (Kind::Pods, _) | (Kind::Tables, ..=9) => "wide",
            (Kind::Tables, _) => "some",
            (_, ..=8) if !has_blocks => "few",
            (_, ..=20) => "some",
            (_, 131..) => "many",
            _ => "",
        };
        format!("{size} {}", if self.kind == Kind::Standings { "ranked" } else { "" })
    }
}

pub(super) struct Screens<'a> {
    page: &'a Page,
    language: Language,
    tournament: &'a Tournament,
}

impl<'a> Screens<'a> {
    pub(super) fn of(page: &'a Page, tournament: &'a Tournament) -> Self {
        Self { page, language: page.language.for_event(tournament), tournament }
    }

    fn line(&self, lead: String, id: EntrantId) -> Line {
        Line { lead, name: self.tournament.entrants().label(id), ..Line::default() }
    }

    /// `?from=a&to=m` shares a large field between screens. Names before A are on the first, and those after Z on the last.
    fn by_name(&self, heading: Text, lines: impl Iterator<Item = Line>) -> Screen {
        let [from, to] = ["from", "to"].map(|end| names::fold(self.page.param(end)));
        let within = |name: String| {
            (from == "a" || name >= from)
                && (to == "z" || name.chars().take(to.chars().count()).collect::<String>() <= to)
        };
        let mut lines: Vec<_> = lines.filter(|line| within(names::fold(&line.name))).collect();
        self.language.sort_by_name(&mut lines, |line| &line.name);
        Screen::new(Kind::Names, heading, lines)
    }

    /// The draft's pods, the players' meeting, or who has entered.
    pub(super) fn before_play(&self) -> Screen {
        let Self { language, tournament, .. } = *self;
        if tournament.is_drafting() {
            let of_pod = |(pod, seats): (Text, Vec<(usize, String)>)| {
                seats.into_iter().enumerate().map(move |(place, (seat, name))| Line {
                    lead: seat.to_string(),
                    name,
                    // A pod may run on into the next screenful.
                    note: pod.to_string(),
                    is_last_in: false,
                    opens: (place == 0).then(String::new),
                })
            };
            let lines = draft::pods(language, tournament).into_iter().flat_map(of_pod);
            return Screen::new(Kind::Names, language.t("print-draft"), lines.collect());
        }
        if tournament.settings().entry.meeting {
            let seats = tournament.meeting_seats().into_iter().map(|(one, table)| self.line(table.to_string(), one.id));
            return self.by_name(language.t("meeting"), seats);
        }
        let entered = tournament.entrants().iter().filter(|one| one.is_active() && !one.admission.waiting);
        let heading = language.t("players-count").with("count", tournament.places_taken());
        self.by_name(heading, entered.map(|one| self.line(String::new(), one.id)))
    }

    /// Each block's first so many.
    pub(super) fn standings(&self, most: usize) -> Screen {
        let Self { language, tournament, .. } = *self;
        let (mut lines, has_points) = (Vec::new(), !tournament.settings().stages[0].is_elimination());
        let cut = tournament.lines_of_the_cut();
        for block in tournament.standings().rows.chunk_by(|a, b| a.block == b.block) {
            let name = block[0].block.map(|block| systems::group_name(language, tournament, block));
            lines.extend(block.iter().take(most).enumerate().map(|(place, row): (usize, &Standing)| {
                // A block's heading may be on the screenful before.
                let lead = match (row.block, name.as_ref().and_then(|name| name.chars().next())) {
                    (Some(block), _) if tournament.has_blocks() => format!("{}/{}.", block + 1, row.rank),
                    (_, Some(initial)) => format!("{initial}{}.", row.rank),
                    _ => format!("{}.", row.rank),
                };
                let points = has_points.then(|| language.t("points-short").with("count", row.points).to_string());
                let has_left = !tournament.is_closed()
                    && tournament.state_of(&tournament.entrants()[row.entrant]) == EntrantState::Dropped;
                let notes: Vec<_> =
                    points.into_iter().chain(has_left.then(|| language.t("status-dropped").to_string())).collect();
                Line {
                    note: notes.join(" · "),
                    is_last_in: cut.iter().any(|line| line.below == row.entrant),
                    opens: name.clone().filter(|_| place == 0),
                    ..self.line(lead, row.entrant)
                }
            }));
        }
        Screen::new(Kind::Standings, standings::standings_title(language, tournament), lines)
    }

    pub(super) fn pairings(&self, round: &Round) -> Screen {
        let Self { language, tournament, .. } = *self;
        let seat = |one: &Match, id| {
            let has_moved = tournament.notes(one.id).drawn_at.is_some()
                || one.reasons().iter().any(|reason| matches!(reason, Reason::Mended | Reason::ByHand));
            let (lead, note) = match &one.seating {
                Seating::Table(table) => (table.number.to_string(), has_moved.then_some("projector-changed")),
                Seating::Bye { .. } => ("–".into(), Some("outcome-bye")),
                Seating::UnpairedLoss { .. } => ("–".into(), None),
            };
            let turn = one.table().filter(|table| table.is_pod()).and_then(|table| table.seat_of(id));
            let turn = turn.map(|seat| language.t("seat-number").with("number", seat.index() + 1));
            let notes: Vec<_> =
                turn.into_iter().chain(note.map(|key| language.t(key))).map(|text| text.to_string()).collect();
            Line { note: notes.join(" · "), ..self.line(lead, id) }
        };
        let seats = tournament.matches_in(round).flat_map(|one| one.entrants().iter().map(|&id| seat(one, id)));
        self.by_name(language.t("projector-tables"), seats)
    }

    pub(super) fn open_tables(&self, round: &Round) -> Screen {
        let Self { language, tournament, .. } = *self;
        let line = |one: &Match| {
            let table = one.table().filter(|_| one.is_open())?;
            let names: Vec<_> = one.entrants().iter().map(|&id| tournament.entrants().label(id)).collect();
            Some(Line {
                lead: table.number.to_string(),
                name: names.join(if table.is_pod() { ", " } else { " – " }),
                ..Line::default()
            })
        };
        let kind = if tournament.rules().has_pods() { Kind::Pods } else { Kind::Tables };
        Screen::new(kind, language.t("wall-still-playing"), tournament.matches_in(round).filter_map(line).collect())
    }

    pub(super) fn podiums(&self) -> impl Iterator<Item = Screen> {
        let screen = |podium| Screen {
            podium: Some(podium),
            ..Screen::new(Kind::Podium, self.language.t("tab-results"), vec![])
        };
        podiums(self.language, self.tournament).into_iter().map(screen)
    }
}
