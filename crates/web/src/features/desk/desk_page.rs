//! The desk: the next step, result entry, and the round's tables.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use roundcall_core::Duty;
use roundcall_core::draft::DraftPart;
use roundcall_core::ruleset::LevelInBracket;
use roundcall_core::{Ending, Match, MatchId, Round, SeasonId, Step, Time, Tournament};
use roundcall_store::Live;
use roundcall_views::language::Text;
use roundcall_views::{setup, systems};

use super::result_panel::Asked;
use crate::server::addresses::At;
use crate::server::auth::Staff;
use crate::server::mirrors;
use crate::server::room::Room;
use crate::server::state::{App, Event};
use crate::ui::attention::{self, Line};
use crate::ui::frame::{self, Frame, Side};
use crate::ui::notices;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::roster::Roster;
use crate::ui::parts::rows::{self, MatchRow, RoundLink};
use crate::ui::parts::table_status::TableStatus;
use crate::ui::parts::{draft, room};
use crate::ui::share::Share;

/// The desk is sent again after every key, so it is kept light.
const TABLES_SHOWN: usize = 40;

#[derive(Template)]
#[template(path = "features/desk/templates/desk.html")]
struct Desk<'a> {
    page: &'a Page,
    frame: Frame,
    step: Step,
    /// The round that the step is about, or else the latest.
    current: Option<&'a Round>,
    active: usize,
    /// Before round 1: what the organiser has chosen, or else the advice.
    plan: String,
    /// The champion, or those in first place.
    verdict: Option<String>,
    /// Until round 1 of a booster draft is paired.
    booster: Option<Booster>,
    is_mirror: bool,
    /// As next week's copy of a TOM night is.
    may_become_mirror: bool,
    pools: Vec<OtherPool>,
    /// Of the round to be paired.
    opens_stage: bool,
    /// It is a final that could end with no champion.
    is_final: bool,
    lines: Vec<Line>,
    /// The shop's other events of that day, if the viewer may work in them.
    others: Vec<(String, String)>,
    season: Option<SeasonId>,
    has_preparation: bool,
    is_preparing: bool,
    is_untimed: bool,
    share: Share,
    /// A Race's pool, and its usual, least and most minutes.
    scenarios: &'a [String],
    minutes: [u32; 3],
    next_scenario: &'a str,
    /// Races whose phones have gone quiet.
    away: Vec<MatchId>,
    /// How many things must be decided before closing, and how many can be dismissed.
    unsettled: (usize, usize),
    warnings: Vec<Text>,
    body: Body<'a>,
}

struct OtherPool {
    at: At,
    name: String,
    state: Text,
}

struct Booster {
    /// Empty until they are dealt.
    pods: draft::Pods,
    /// Those who came after the deal.
    late: String,
    running: Option<DraftPart>,
}

impl Booster {
    fn of(page: &Page, tournament: &Tournament) -> Option<Self> {
        tournament.settings().draft.filter(|_| tournament.rounds().is_empty() && !tournament.is_closed()).map(|_| {
            Self {
                pods: draft::pods(page.language, tournament),
                late: tournament.labels(&tournament.not_dealt().iter().map(|one| one.id).collect::<Vec<_>>()),
                running: tournament.draft_clock().map(|clock| clock.part),
            }
        })
    }

    /// The clock to start next.
    fn next(&self) -> Option<&'static str> {
        match self.running {
            None => Some(DraftPart::Drafting.into()),
            Some(DraftPart::Drafting) => Some(DraftPart::Building.into()),
            Some(DraftPart::Building) => None,
        }
    }
}

enum Body<'a> {
    Registration(Box<Roster>),
    Round(Box<RoundView<'a>>),
}

struct RoundView<'a> {
    round: &'a Round,
    is_current: bool,
    stage: Option<String>,
    links: Vec<RoundLink>,
    /// Tables still playing come first.
    rows: Paged<(MatchRow, TableStatus)>,
    can_mend: bool,
    asked: Asked,
}

fn round_view<'a>(page: &Page, tournament: &'a Tournament, current: &'a Round) -> RoundView<'a> {
    let round = page.number("round").and_then(|number| tournament.round(number)).unwrap_or(current);
    let search = page.search();
    let found = |one: &&Match| {
        search.is_empty() || one.entrants().iter().any(|&id| tournament.entrants()[id].is_found_by(&search))
    };
    let mut matches: Vec<&Match> = tournament.matches_in(round).filter(found).collect();
    matches.sort_by_key(|one| (!one.is_open(), !(one.is_open() && tournament.notes_of_those_in(one).reports_clash())));
    RoundView {
        round,
        is_current: round.number == current.number,
        stage: systems::round_name(page.language, tournament, round),
        links: rows::round_links(page, tournament.rounds().len() as u32, Some(round), current.number),
        rows: Paged::sized(page, TABLES_SHOWN, matches, |one| {
            (MatchRow::of(page.language, tournament, one), TableStatus::of(page.language, tournament, one))
        }),
        can_mend: tournament.mendable_round().is_ok_and(|last| last.number == round.number)
            && tournament.settings().mirror.is_none(),
        asked: Asked::of(page, tournament, round),
    }
}

pub(super) async fn show(State(app): State<App>, _: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read_knowing().await?, &page);
    let step = tournament.next_step();
    let current = tournament.rounds().iter().find(|round| !round.is_complete()).or(tournament.rounds().last());
    let body = match current {
        Some(current) => Body::Round(Box::new(round_view(page, &tournament, current))),
        // Newest first, so that each name appears under the box that it was typed in.
        None => Body::Registration(Roster::of(page, &tournament, tournament.entrants().iter().rev().collect()).into()),
    };
    let unsettled = tournament.unsettled();
    let verdict = match step {
        Step::Close { .. } if !unsettled.is_empty() => None,
        Step::Close { .. } | Step::Closed if current.is_some() => Some(systems::winners(page.language, &tournament)),
        _ => None,
    };
    let mut lines = attention::lines(page, &tournament, tournament.attention());
    lines.extend(
        app.network.change(live.id(), &tournament).map(|change| attention::address_line(page, &tournament, change)),
    );
    let pool = |other: Arc<Live>| {
        let event = other.read();
        OtherPool { at: At::event(other.id()), name: event.name(), state: frame::state(page.language, &event) }
    };
    let pools = mirrors::other_pools(&app, &live).await?.into_iter().map(pool).collect();
    let room = Room::around(&app, &live).await;
    lines.extend(room::lines(page, &tournament, &room));
    render(Desk {
        others: room::others(page, &room, false),
        season: tournament.settings().season.filter(|&id| tournament.shop().season(id).is_ok()),
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        step,
        current,
        active: tournament.active().count(),
        plan: match &tournament.settings().stages[..] {
            _ if !matches!(step, Step::Pair { round: 1 }) => String::new(),
            _ if tournament.settings().draft.is_some() => systems::plan(page.language, &tournament).join(" "),
            [only] if only.ending == (Ending::Advised {}) => {
                setup::advice(page.language, &tournament).first().map(Text::to_string).unwrap_or_default()
            }
            _ => systems::plan(page.language, &tournament).join(" "),
        },
        verdict,
        booster: Booster::of(page, &tournament),
        is_mirror: tournament.settings().mirror.is_some(),
        may_become_mirror: tournament.rules().divisions.is_some()
            && tournament.settings().mirror.is_none()
            && tournament.rounds().is_empty(),
        pools,
        opens_stage: !tournament.stage_has_begun(),
        lines,
        has_preparation: tournament.settings().floor.preparation > 0,
        is_untimed: current.and_then(Round::time) == Some(Time::Untimed),
        is_preparing: current
            .and_then(|round| round.clock)
            .is_some_and(|clock| clock.started_at > clock.paused_at.unwrap_or(page.now)),
        is_final: tournament.stage().is_elimination()
            && tournament.rules().level_in_bracket() == LevelInBracket::BothLose
            && !tournament.rules().matches.untimed_final
            && tournament.planned_rounds() == Some(tournament.published_rounds() + 1),
        next_scenario: tournament.next_scenario().unwrap_or_default(),
        away: app.presence.away(live.id(), &tournament),
        unsettled: (unsettled.to_decide(), unsettled.to_dismiss()),
        share: Share::of(&app),
        scenarios: tournament.settings().race.as_ref().map_or(&[], |race| &race.scenarios),
        minutes: tournament
            .rules()
            .race
            .as_ref()
            .map_or([0; 3], |race| [tournament.stage().minutes, race.least_minutes, race.most_minutes]),
        warnings: match current {
            Some(round) if round.is_complete() => vec![],
            Some(round) => notices::round_warnings(page.language, &tournament, round),
            None => notices::pool_warnings(page.language, &tournament),
        },
        body,
    })
}
