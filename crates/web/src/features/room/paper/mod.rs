//! Pages to print, in black and white on A4 or Letter, and the desk's page for choosing them and other files.

mod bracket;
mod cards;
mod cash_up;
mod deck_sheets;
mod lists;
mod report;
mod slips;

use std::ops::RangeInclusive;

use askama::Template;
use axum::extract::{Path, State};
use qrcode::{EcLevel, QrCode};
use roundcall_core::{Duty, Match, Refusal, Round, Tournament};
use roundcall_views::systems;

use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::share::Share;

#[derive(Template)]
#[template(path = "features/room/paper/templates/print.html")]
struct Choices {
    page: Page,
    frame: Frame,
    /// The latest published, and the one chosen.
    rounds: (u32, u32),
    /// Those that are finished, by name.
    stages: Vec<String>,
    exports: Vec<&'static str>,
    has_codes: bool,
    has_bracket: bool,
    draft_pods: usize,
    has_deck_rules: bool,
    has_standings: bool,
    /// What the results file cannot hold.
    omitted: Vec<String>,
}

pub(super) async fn choices(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    let latest = tournament.published_rounds();
    let may = |duty| tournament.holds(&page.actor, duty);
    let has_codes = may(Duty::Desk) && tournament.has_codes();
    let exports = [
        ("roster", may(Duty::Desk)),
        ("results", true),
        ("standings", true),
        ("cash-up", may(Duty::CashUp) && tournament.takes_money()),
        ("credit", page.actor.is_of_the_shop() && tournament.has_prizes()),
        ("publisher-players", has_codes),
        ("publisher-results", has_codes),
    ];
    render(Choices {
        exports: exports.into_iter().filter_map(|(name, is_offered)| is_offered.then_some(name)).collect(),
        has_codes,
        frame: Frame::new(&page, &tournament, Side::Desk),
        rounds: (latest, page.number("round").unwrap_or(latest)),
        stages: (0..tournament.stage_index())
            .filter_map(|index| systems::stage_name(page.language, &tournament, index))
            .collect(),
        omitted: tournament.sheet_omissions().into_iter().map(|one| page.word("omitted", one).to_string()).collect(),
        draft_pods: tournament.draft_pods().len(),
        has_bracket: tournament.bracket().is_some(),
        has_deck_rules: tournament.rules().deck.is_some(),
        has_standings: tournament.standings().after_round > 0,
        page,
    })
}

/// What every printed page is made from.
struct Job<'a> {
    page: &'a Page,
    tournament: &'a Tournament,
    /// The server's address for other devices.
    origin: String,
}

impl Job<'_> {
    fn event(&self) -> String {
        self.tournament.name()
    }

    fn url(&self, path: String) -> String {
        format!("{}{path}", self.origin)
    }

    /// Of the public page.
    fn address(&self) -> String {
        self.url(self.page.at.public())
    }

    fn paper(&self) -> &'static str {
        if self.page.param("paper") == "letter" { "letter" } else { "a4" }
    }

    fn printed_at(&self) -> String {
        self.page.zone.minute(jiff::Timestamp::now())
    }

    fn round(&self) -> Result<&Round, Refusal> {
        let round = self.page.number("round").unwrap_or(self.tournament.published_rounds().max(1));
        self.tournament.round(round).filter(|found| found.published).ok_or(Refusal::UnknownRound { round })
    }

    /// Such as "Round 5 · Semifinals · Revision 2".
    fn round_title(&self, round: &Round) -> String {
        let parts = [
            Some(self.page.t("round").with("round", round.number).to_string()),
            systems::round_name(self.page.language, self.tournament, round),
            round.race.as_ref().map(|race| race.scenario.clone()),
            Some(self.page.t("revision").with("number", self.tournament.revision_of(round.number)).to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Empty while a lot may yet give it to someone else.
    fn number_of(&self, entrant: &roundcall_core::Entrant) -> String {
        if self.tournament.numbers_are_drawn() { format!("#{}", entrant.number) } else { String::new() }
    }

    /// Of tables, or of entrants' numbers.
    fn range(&self) -> RangeInclusive<u32> {
        self.page.number("from").unwrap_or(0)..=self.page.number("to").unwrap_or(u32::MAX)
    }

    /// Those without a table belong to no range but the whole.
    fn matches<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Match> {
        let range = self.range();
        self.tournament
            .matches_in(round)
            .filter(move |one| one.table().map_or(range == (0..=u32::MAX), |table| range.contains(&table.number)))
    }
}

/// A QR code to draw in place, so that a sheet of them is one request.
struct Qr {
    size: usize,
    /// An SVG path.
    dark: String,
}

impl Qr {
    fn of(address: &str) -> Result<Self, Problem> {
        const QUIET: usize = 2;
        let code = QrCode::with_error_correction_level(address, EcLevel::M).map_err(Problem::fault)?;
        let dark = code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == qrcode::Color::Dark);
        let dark = dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % code.width() + QUIET, at / code.width() + QUIET));
        Ok(Self { dark: dark.collect(), size: code.width() + 2 * QUIET })
    }
}

/// In Latin letters, of which a Chinese character takes two.
fn width(text: &str) -> usize {
    text.chars().map(|c| if c > '\u{2e7f}' { 2 } else { 1 }).sum()
}

/// Places of a fixed size set a longer name in smaller type, rather than cut it.
fn fit(name: &str) -> &'static str {
    match width(name) {
        ..=26 => "",
        27..=60 => "long",
        _ => "longest",
    }
}

pub(super) async fn show(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    Path((_, kind)): Path<(String, String)>,
    page: Page,
) -> Rendered {
    let tournament = if kind == "report" { live.read_knowing().await?.into() } else { live.read() };
    blocking(move || {
        let job = &Job { page: &page, tournament: &tournament, origin: Share::of(&app).origin };
        let needs = |duty| auth::require(&tournament, &actor, duty);
        match kind.as_str() {
            "tables" => lists::by_table(job),
            "names" => lists::by_name(job),
            "standings" => lists::standings(job),
            "slips" => slips::show(job),
            "draft" => lists::draft(job),
            "bracket" => bracket::show(job),
            "cards" => needs(Duty::Desk).map_err(Into::into).and_then(|()| cards::of_players(job)),
            "poster" => cards::poster(job),
            "decks" => auth::require_sight_of_decks(&tournament, &actor).and_then(|()| deck_sheets::lists(job)),
            "cash-up" => needs(Duty::CashUp).map_err(Into::into).and_then(|()| cash_up::show(job)),
            "deck-form" => deck_sheets::blank(job),
            "report" => needs(Duty::Disqualify).map_err(Into::into).and_then(|()| report::show(job)),
            _ => Err(Problem::not_found()),
        }
    })
    .await
}
