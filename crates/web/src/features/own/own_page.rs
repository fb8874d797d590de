//! An entrant's private page: their table, and all that they can do from it.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use roundcall_core::decks::Due;
use roundcall_core::judging::calls::CallStage;
use roundcall_core::judging::penalties::{Force, Penalty};
use roundcall_core::till::Currency;
use roundcall_core::{
    DrawCause, Entrant, EntrantState, Match, MatchId, PossibleResults, Round, Score, Side as TableSide, Table, Time,
    Tournament, people,
};
use roundcall_views::history::Narrator;
use roundcall_views::language::Text;
use roundcall_views::till::OwnTill;
use roundcall_views::{judging, matches, odds};

use super::night::{Night, SeasonMoves};
use crate::server::addresses::At;
use crate::server::auth::{self, Pass};
use crate::server::mirrors;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::server::ways::WayOut;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, render};
use crate::ui::parts::decks::SlotRow;
use crate::ui::parts::draft;
use crate::ui::parts::judging::CallRow;
use crate::ui::parts::race_clock::{self, ClockView};
use crate::ui::parts::rows::MatchRow;
use crate::ui::parts::table_status::TableStatus;

#[derive(Template)]
#[template(path = "features/own/templates/own.html")]
struct OwnPage<'a> {
    page: &'a Page,
    frame: Frame,
    entrant: &'a Entrant,
    label: String,
    members: String,
    code: String,
    /// Where they stand, while they have no table to play at.
    state: Option<Text>,
    /// Once the event is closed.
    night: Option<Night>,
    /// Whether they will make the cut.
    odds: Option<String>,
    till: Option<OwnTill>,
    currency: &'a Currency,
    /// Whether their id, and their deck's code, can be given now.
    takes_codes: [bool; 2],
    seat: Option<Seat>,
    /// Their own, while they draft and build.
    draft_pod: draft::Pods,
    may_leave: bool,
    /// Those that matter now, and the rest.
    calls: Vec<CallRow<'a>>,
    earlier_calls: Vec<CallRow<'a>>,
    penalties: Vec<OwnPenalty<'a>>,
    /// What else is open about them.
    notes: Vec<String>,
    /// The latest first.
    matches: Vec<MatchRow>,
    missed: Vec<u32>,
    /// Empty where lists are not asked for.
    decks: Vec<SlotRow>,
    /// Empty unless heroes can be chosen now.
    choosers: Vec<SlotRow>,
    choosing_for: u32,
    hero_names: Vec<String>,
    is_calling: bool,
    /// A race under way fills the screen, unless they asked for the rest.
    clock: Option<ClockView>,
}

impl OwnPage<'_> {
    /// The message of the link from the race clock to the rest of the page.
    fn more(&self) -> &'static str {
        if self.choosers.is_empty() { "own-more" } else { "own-heroes" }
    }
}

struct OwnPenalty<'a> {
    penalty: &'a Penalty,
    what: String,
    waits: bool,
    can_appeal: bool,
}

struct Seat {
    match_id: MatchId,
    table: u32,
    opponent: String,
    /// In turn order, and whether each is still in. Empty at a table for two.
    pod: Vec<(String, bool)>,
    /// Counted from 1.
    turn: usize,
    /// False once they are out of their pod.
    plays_on: bool,
    status: TableStatus,
    /// Someone else's report, while they have made none that agrees.
    to_confirm: Option<(Score, Option<DrawCause>)>,
    has_reported: bool,
    /// Empty where players may not report.
    choices: Vec<(Score, Option<DrawCause>, String)>,
    may_concede: bool,
    turn_player_loses: bool,
    takes_games: bool,
}

fn choices(
    page: &Page,
    tournament: &Tournament,
    one: &Match,
    side: TableSide,
) -> Vec<(Score, Option<DrawCause>, String)> {
    let PossibleResults { wins, level, .. } = tournament.possible_results(one);
    let draws = match level.first().copied() {
        None => vec![],
        Some(level) if level == Score::DoubleLoss => vec![(level, Some(DrawCause::Time), "report-time")],
        Some(level) => {
            let rules = tournament.rules().matches;
            let at_time =
                (if rules.both_lose_at_time { Score::DoubleLoss } else { level }, Some(DrawCause::Time), "report-time");
            match rules.intentional_draws {
                true => [(level, None, "outcome-draw")]
                    .into_iter()
                    .chain(rules.both_lose_at_time.then_some(at_time))
                    .collect(),
                false => vec![at_time, (level, Some(DrawCause::BothLost), "report-both-lost")],
            }
        }
    };
    let decided = wins
        .iter()
        .map(|&score| (score, None, "report-won"))
        .chain(wins.iter().map(|score| (score.flipped(), None, "report-lost")));
    let choice = |(score, cause, key): (Score, _, &str)| {
        let label = format!("{} {}", page.t(key), score.games().map(matches::games).unwrap_or_default());
        (if side == TableSide::FIRST { score } else { score.flipped() }, cause, label)
    };
    let is_timed = tournament.round(tournament.published_rounds()).and_then(Round::time) != Some(Time::Untimed);
    let choices = decided.chain(draws).filter(|&(_, cause, _)| is_timed || cause != Some(DrawCause::Time)).map(choice);
    choices.filter(|&(score, ..)| tournament.counts_forfeited_games(one, score)).collect()
}

/// Each who could have won. The form for a draw asks who had been eliminated.
fn pod_choices(
    page: &Page,
    tournament: &Tournament,
    entrant: &Entrant,
    (one, table): (&Match, &Table),
) -> Vec<(Score, Option<DrawCause>, String)> {
    let possible = tournament.possible_results(one).wins;
    let choice = |(seat, id)| {
        let label = if id == entrant.id {
            page.t("report-won")
        } else {
            page.t("report-other-won").with("name", tournament.entrants().label(id))
        };
        possible.contains(&Score::WonBy(seat)).then(|| (Score::WonBy(seat), None, label.to_string()))
    };
    table.by_seat().filter_map(choice).collect()
}

fn seat(page: &Page, tournament: &Tournament, entrant: &Entrant, (one, table): (&Match, &Table)) -> Option<Seat> {
    let (side, floor, reports) =
        (table.seat_of(entrant.id)?, &tournament.settings().floor, tournament.notes_of_those_in(one).reports);
    let (plays_on, out) = (tournament.plays_on(one, entrant.id), tournament.seats_out(one));
    let may_report = plays_on && floor.self_reporting && tournament.rules().takes_reports();
    Some(Seat {
        match_id: one.id,
        table: table.number,
        opponent: tournament.entrants().label(table.opponent_of(entrant.id)),
        pod: table
            .by_seat()
            .filter(|_| table.is_pod())
            .map(|(seat, id)| (tournament.entrants().label(id), !out.has(seat)))
            .collect(),
        turn: side.index() + 1,
        plays_on,
        status: TableStatus::of(page.language, tournament, one),
        to_confirm: reports
            .into_iter()
            .flatten()
            .next()
            .filter(|_| may_report)
            .map(|report| (report.result, report.cause)),
        has_reported: reports[side.index()].is_some(),
        choices: match table.side_of(entrant.id) {
            _ if !may_report => vec![],
            Some(side) if !table.is_pod() => choices(page, tournament, one, side),
            _ => pod_choices(page, tournament, entrant, (one, table)),
        },
        may_concede: floor.concessions && plays_on,
        turn_player_loses: tournament.stage().is_elimination()
            && tournament.rules().has_floor_rules()
            && !tournament.rules().matches.intentional_draws,
        takes_games: tournament.stage().best_of > 1,
    })
}

fn state(page: &Page, tournament: &Tournament, entrant: &Entrant) -> Text {
    let meeting =
        || tournament.meeting_seats().into_iter().find(|(seated, _)| seated.id == entrant.id).map(|(_, table)| table);
    let has_bye =
        tournament.current_match(entrant).is_some_and(|one| matches!(one.seating, roundcall_core::Seating::Bye { .. }));
    let is_over_at_source = tournament.settings().mirror.as_ref().is_some_and(|source| source.finished);
    match tournament.state_of(entrant) {
        EntrantState::Disqualified => page.t("own-disqualified"),
        _ if tournament.is_closed() => page.t("step-closed"),
        EntrantState::Dropped => page.t("own-dropped"),
        EntrantState::Waiting if entrant.admission.in_doubt => page.t("own-in-doubt"),
        _ if !entrant.was_paired() && roundcall_core::EligibilityCheck::of(tournament).bar(entrant).is_some() => {
            page.t("own-needs-permission")
        }
        EntrantState::Waiting if tournament.published_rounds() > 0 => page.t("own-no-place"),
        EntrantState::Waiting => page
            .t("own-waiting")
            .with("place", tournament.waiting_list().iter().take_while(|one| one.id != entrant.id).count() + 1),
        EntrantState::NotCheckedIn => page.t("own-check-in"),
        EntrantState::MissedCut if !tournament.had_a_cut(entrant) => page.t("own-played-out"),
        EntrantState::MissedCut => page.t("own-missed-cut"),
        EntrantState::Eliminated => page.t("own-eliminated"),
        EntrantState::In if let Some(seat) = tournament.draft_seat(entrant.id).filter(|_| tournament.is_drafting()) => {
            page.t("own-draft-seat").with("pod", seat.pod + 1).with("seat", seat.seat)
        }
        EntrantState::In if let Some(table) = meeting() => page.t("own-meeting").with("table", table),
        EntrantState::In if has_bye => page.t("own-bye").with("round", tournament.published_rounds()),
        EntrantState::In if tournament.has_played_the_last_round() || is_over_at_source => page.t("own-played-out"),
        EntrantState::In => page.t("own-next"),
    }
}

fn notes(page: &Page, tournament: &Tournament, entrant: &Entrant) -> Vec<String> {
    let narrator = Narrator { language: page.language, tournament };
    let clashes =
        tournament.matches_of(entrant).filter_map(|one| narrator.clash(one)).filter(|_| !tournament.is_closed());
    let check = tournament
        .current_match(entrant)
        .and_then(|one| tournament.open_check(one.id))
        .map(|_| page.t("own-deck-check"));
    let proxies = tournament.proxies().iter().filter(|proxy| proxy.entrant == entrant.id && !proxy.returned);
    let rest = check.into_iter().chain(proxies.map(|proxy| page.t("own-proxy").with("card", &proxy.card)));
    clashes.map(|clash| format!("{clash} {}", page.t("own-clash"))).chain(rest.map(|text| text.to_string())).collect()
}

fn holder<'a>(tournament: &'a Tournament, at: &At, code: &str) -> Result<&'a Entrant, Problem> {
    auth::link_holder(tournament, code)
        .map_err(|problem| problem.offering(vec![WayOut::to("way-type-code", at.public() + "#own-code")]))
}

pub(super) async fn show(
    State(app): State<App>,
    Extension(moves): Extension<Arc<SeasonMoves>>,
    Event(live): Event,
    Path((_, code)): Path<(String, String)>,
    page: Page,
) -> Result<axum::response::Response, Problem> {
    Ok(match mirrors::moved_link(&app, &live, &code).await? {
        Some(link) => Redirect::to(&link).into_response(),
        None => own_page(app, &moves, live, code, page).await?.into_response(),
    })
}

async fn own_page(
    app: App,
    moves: &SeasonMoves,
    live: Arc<roundcall_store::Live>,
    code: String,
    mut page: Page,
) -> Result<impl IntoResponse, Problem> {
    let is_extended = live.read().settings().decks.extended;
    let table = if is_extended { crate::server::card_tables::table_for(&app, &live).await? } else { None };
    // Only someone who has yet to play can be held up by a bar, and a hall's phones all ask at once.
    let has_played = holder(&live.read(), &page.at, &code)?.was_paired();
    let moves = moves.of(&app, &live).await?;
    let tournament = if has_played { live.read() } else { live.read_knowing().await?.into() };
    let entrant = holder(&tournament, &page.at, &code)?;
    let code = tournament.code_of(entrant);
    page.own_code = Some(code.clone());
    let (page, open) = (&page, tournament.open_table(entrant));
    let mut frame = Frame::new(page, &tournament, Side::Public).of_holder(&page.at, &code);
    frame.notice = crate::ui::notices::own(page, &tournament, entrant.id);
    let own_time = open.and_then(|(one, _)| TableStatus::of(page.language, &tournament, one).time);
    frame.clock = own_time.or(frame.clock).filter(|_| tournament.settings().floor.shows_players_the_clock());
    let clock = open.and_then(|(one, _)| race_clock::view(page, &tournament, Some(entrant), one));
    let penalties =
        tournament.penalties_of(entrant.id).rev().filter(|one| one.force != Force::Rescinded || !one.reason.is_empty());
    let penalty = |one| OwnPenalty {
        penalty: one,
        what: judging::penalty(page.language, one),
        waits: tournament.awaits_a_match(one),
        can_appeal: tournament.can_appeal(one),
    };
    let latest = tournament.calls_of(entrant).next_back().map(|call| call.id);
    let matters = |row: &CallRow| {
        row.call.is_open()
            || row.call.stage == CallStage::Final
            || Some(row.call.id) == latest
            || row.earlier_round.is_none() && !row.call.dismissed
    };
    let (calls, earlier_calls) =
        tournament.calls_of(entrant).rev().map(|call| CallRow::of(page, &tournament, call)).partition(matters);
    let published = tournament.matches_of(entrant).rev().filter(|one| one.round <= tournament.published_rounds());
    let slots = |shown: bool| {
        tournament.slots_of(entrant).filter(|_| shown).map(|slot| SlotRow::of(page, &tournament, slot)).collect()
    };
    let started = open.and_then(|(one, _)| tournament.race(one.id)).is_some_and(|race| race.started);
    let chooses = is_extended && !started && entrant.is_active() && !tournament.is_closed();
    let entry = &tournament.settings().entry;
    let html = render(OwnPage {
        decks: slots(tournament.settings().decks.due != Due::NotAsked),
        choosers: slots(chooses),
        choosing_for: tournament.round_to_choose_for(entrant),
        hero_names: table.filter(|_| chooses).map(|table| table.heroes()).unwrap_or_default(),
        page,
        frame,
        entrant,
        label: tournament.entrants().label(entrant.id),
        members: roundcall_views::entrants::members(page.language, &tournament, entrant),
        code: code.clone(),
        state: open.is_none().then(|| state(page, &tournament, entrant)),
        night: Night::of(page.language, &tournament, entrant, &moves),
        odds: odds::is_asked_by(&tournament, entrant).then(|| {
            odds::answer(page.language.for_event(&tournament), &tournament, entrant, app.odds.read(&live).odds())
        }),
        till: OwnTill::of(&tournament, entrant),
        currency: &tournament.settings().currency,
        takes_codes: [entry.player_ids, entry.deck_codes].map(|asked| asked && tournament.takes_own_codes(entrant)),
        seat: open.and_then(|open| seat(page, &tournament, entrant, open)),
        draft_pod: match tournament.draft_seat(entrant.id).filter(|_| tournament.is_drafting()) {
            Some(own) => draft::pods_where(page.language, &tournament, |pod| pod == own.pod),
            None => vec![],
        },
        may_leave: !tournament.is_closed() && entrant.is_active() && tournament.settings().mirror.is_none(),
        calls,
        earlier_calls,
        penalties: penalties.map(penalty).collect(),
        notes: notes(page, &tournament, entrant),
        matches: published
            .filter(|one| !one.is_open())
            .map(|one| MatchRow::seen_by(page.language, &tournament, one, entrant.id))
            .collect(),
        missed: tournament.missed_by(entrant).collect(),
        is_calling: tournament.waiting_call(entrant).is_some(),
        clock,
    })?;
    Ok((Pass::Code(live.id()).keep(&app, Some(code)), html))
}

/// The public page's box for a typed code, and without one its tab for the page that this browser last opened.
pub(super) async fn by_code(State(app): State<App>, Event(live): Event, page: Page) -> Result<Redirect, Problem> {
    let tournament = live.read();
    let typed = Some(page.param("code")).filter(|code| !code.is_empty()).or(page.own_code.as_deref());
    let typed = typed.unwrap_or_default();
    if let Some(pass) = people::as_pass(typed).filter(|_| tournament.holder_of(typed).is_none()) {
        let event = live.read_knowing().await?;
        if let Some((person, _)) = event.shop().holder_of(&pass) {
            let own = event.entrant_who_is(person).map(|entrant| page.at.own(&event.code_of(entrant)));
            return Ok(Redirect::to(&own.unwrap_or_else(|| page.at.pass(&pass))));
        }
    }
    if tournament.holder_of(typed).is_none() {
        for other in [Arc::clone(&live)].into_iter().chain(mirrors::other_pools(&app, &live).await?) {
            let pool = other.read();
            let own = pool.holder_of(typed).map(|entrant| At::event(other.id()).own(&pool.code_of(entrant)));
            if let Some(link) = mirrors::moved_link(&app, &other, typed).await?.or(own) {
                return Ok(Redirect::to(&link));
            }
        }
    }
    Ok(Redirect::to(&page.at.own(&tournament.code_of(holder(&tournament, &page.at, typed)?))))
}
