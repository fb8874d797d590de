//! One entrant's matches, and the arithmetic behind their standing.

use askama::Template;
use axum::extract::Path;
use roundcall_core::Tournament;
use roundcall_core::standings::{Term, Working};
use roundcall_views::language::{Language, Text};
use roundcall_views::standings;

use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::rows::MatchRow;
use crate::ui::parts::standing::StandingRow;

#[derive(Template)]
#[template(path = "features/standings/templates/player.html")]
struct Player {
    page: Page,
    frame: Frame,
    label: String,
    number: u32,
    members: String,
    standing: Option<StandingRow>,
    after_round: u32,
    title: Text,
    /// One of their results has changed since the cut whose figures are shown.
    corrected: bool,
    matches: Vec<MatchRow>,
    missed: Vec<u32>,
    workings: Vec<WorkingView>,
    rate_rules: Vec<Text>,
}

struct WorkingView {
    name: Text,
    method: Text,
    terms: Vec<TermView>,
    sum: String,
    value: String,
    fraction: String,
}

struct TermView {
    round: Option<u32>,
    /// Their number and label. None for an opponent that a bye adds.
    entrant: Option<(u32, String)>,
    /// Such as `2 ÷ 3`.
    division: Option<String>,
    /// The message that says that the floor or the ceiling applied.
    bound: Option<&'static str>,
    value: String,
}

fn working_view(language: Language, tournament: &Tournament, working: Working) -> WorkingView {
    let term = |term: &Term| TermView {
        round: term.round,
        entrant: term.entrant.map(|id| (tournament.entrants()[id].number, tournament.entrants().label(id))),
        division: term.rate.map(|rate| format!("{} ÷ {}", rate.earned, rate.possible)),
        bound: term.rate.and_then(|rate| rate.floored.then_some("floored").or(rate.capped.then_some("capped"))),
        value: language.percent(term.value),
    };
    WorkingView {
        name: language.t(format!("tiebreak-{}", working.tiebreak.name())),
        method: language.t(format!("tiebreak-{}-method", working.tiebreak.name())),
        terms: working.terms.iter().map(term).collect(),
        sum: language.percent(working.terms.iter().map(|term| term.value).sum()),
        value: language.percent(working.value),
        fraction: working.fraction,
    }
}

pub(super) async fn show(Event(live): Event, Path((_, named)): Path<(String, String)>, page: Page) -> Rendered {
    let (tournament, language) = (live.read(), page.language);
    let entrant = crate::ui::subject::in_public(&tournament, &named)?;
    let (then, (title, _)) = (
        tournament.at_end_of(page.number("stage"))?,
        standings::standings(language, &tournament, page.number("stage"))?,
    );
    let standings = then.standings();
    let standing = standings
        .row_of(entrant.id)
        .filter(|_| standings.after_round > 0 && !tournament.settings().stages[0].is_elimination());
    let workings = standing.map(|row| then.workings(row)).unwrap_or_default();
    let published = tournament.matches_of(entrant).rev().filter(|one| one.round <= then.published_rounds());
    render(Player {
        frame: Frame::new(&page, &tournament, Side::Public),
        label: tournament.entrants().label(entrant.id),
        number: entrant.number,
        missed: tournament.missed_by(entrant).collect(),
        members: roundcall_views::entrants::members(page.language, &tournament, entrant),
        standing: standing.map(|row| StandingRow::of(language, &tournament, row)),
        after_round: standings.after_round,
        title,
        corrected: tournament.matches_of(entrant).any(|one| then.find_match(one.id).is_some_and(|then| then != one)),
        matches: published.map(|one| MatchRow::seen_by(language, &tournament, one, entrant.id)).collect(),
        workings: workings.into_iter().map(|working| working_view(language, &tournament, working)).collect(),
        rate_rules: standings::rate_rules(language, &tournament),
        page,
    })
}
