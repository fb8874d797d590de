//! The floor: calls and appeals, proposed penalties, and the tables still playing.

use askama::Template;
use roundcall_core::judging::calls::{self, Call, CallStage};
use roundcall_core::{Actor, EntrantId, Match, Role, Tournament, Uid};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use super::penalties::{self, PenaltyRow};
use super::rows::MatchRow;
use super::table_status::TableStatus;
use crate::app::Event;
use crate::auth::Staff;
use crate::i18n::Text;
use crate::sentences::Narrator;
use crate::{conduct, structure};

const TABLES_SHOWN: usize = 60;

const RULINGS_SHOWN: usize = 8;

#[derive(Template)]
#[template(path = "floor.html")]
struct Floor<'a> {
    page: &'a Page,
    frame: Frame,
    calls: Vec<CallRow<'a>>,
    /// The latest, for entering an appeal.
    ruled: Vec<CallRow<'a>>,
    /// Each with where its offender sits.
    proposals: Vec<(PenaltyRow<'a>, String)>,
    /// Each one's name and link, while there are several.
    blocks: Vec<(Text, String, bool)>,
    /// Clashing reports first, then by time left.
    tables: Paged<(MatchRow, TableStatus)>,
}

pub(super) struct CallRow<'a> {
    pub(super) call: &'a Call,
    pub(super) place: String,
    pub(super) match_id: Option<roundcall_core::MatchId>,
    pub(super) names: String,
    pub(super) judge: String,
    /// The judge's ruling, or the penalty that is appealed.
    pub(super) ruling: String,
    pub(super) head_judge: String,
    pub(super) is_mine: bool,
    pub(super) can_decide: bool,
    /// Set where it is not of the latest round.
    pub(super) earlier_round: Option<u32>,
    /// Those for whom an appeal can be entered.
    pub(super) appellants: Vec<(Uid, String)>,
    /// For overruling a penalty that decided a match.
    pub(super) results: Vec<(String, String)>,
    /// The minutes earned so far. None where the table can get no more time.
    pub(super) minutes: Option<u32>,
}

impl<'a> CallRow<'a> {
    pub(super) fn of(page: &Page, tournament: &Tournament, call: &'a Call) -> Self {
        let narrator = Narrator { language: page.language, tournament };
        let seated = tournament.match_of_call(call).map_or(&[][..], Match::entrants);
        let penalty = call.penalty.and_then(|id| tournament.penalty(id));
        Self {
            call,
            place: narrator.place_of(call),
            match_id: tournament.match_of_call(call).map(|one| one.id),
            names: seated.iter().map(|&id| tournament.entrants().label(id)).collect::<Vec<_>>().join(" – "),
            judge: call.judge.as_ref().map(|judge| narrator.who(judge)).unwrap_or_default(),
            ruling: penalty.map_or_else(
                || call.ruling.clone(),
                |one| format!("{} – {}", conduct::offender(tournament, one), conduct::penalty(page.language, one)),
            ),
            head_judge: call.final_word.as_ref().map(|word| narrator.who(&word.by)).unwrap_or_default(),
            is_mine: call.judge.as_ref() == Some(&page.actor),
            can_decide: tournament.may_hear(&page.actor, call),
            earlier_round: tournament
                .match_of_call(call)
                .map(|one| one.round)
                .filter(|&round| round < tournament.published_rounds()),
            appellants: tournament.may_appeal(call).map(|one| (one.uid, tournament.entrants().label(one.id))).collect(),
            results: penalty.map(|one| penalties::results_after(page, tournament, one)).unwrap_or_default(),
            minutes: tournament.can_extend(call).then(|| calls::time_earned(call.since, page.now) / 60),
        }
    }

    pub(super) fn is(&self, stage: &str) -> bool {
        <&str>::from(self.call.stage) == stage
    }
}

/// How many calls, appeals and proposals nobody has taken up.
pub(super) fn waiting(tournament: &Tournament) -> usize {
    let calls = tournament.calls().iter().filter(|call| matches!(call.stage, CallStage::Waiting | CallStage::Appealed));
    calls.count() + tournament.penalties().iter().filter(|penalty| penalty.is_proposed()).count()
}

fn seat_of(page: &Page, tournament: &Tournament, entrant: Option<EntrantId>) -> String {
    let Some(one) = entrant.and_then(|id| tournament.current_match(&tournament.entrants()[id])) else {
        return String::new();
    };
    let block = (tournament.blocks() > 1).then(|| structure::block_name(page.language, one.block));
    let table = one.table().map(|table| page.t("way-table").with("number", table.number));
    block.into_iter().chain(table).map(|part| part.to_string()).collect::<Vec<_>>().join(" · ")
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page) = (live.read(), &page);
    let mut calls: Vec<_> = tournament
        .calls()
        .iter()
        .filter(|call| call.is_open())
        .map(|call| CallRow::of(page, &tournament, call))
        .collect();
    calls.sort_by_key(|row| (!(row.is_mine && row.is("claimed")), row.is("claimed"), row.call.since));
    let (search, wanted) = (page.search(), page.number::<u32>("q"));
    // Counted from 1, and 0 for all. A head judge sees their own until they choose another.
    let headed = if let Actor::Official { official } = page.actor {
        tournament.official(official).filter(|one| one.roles.contains(&Role::HeadJudge))
    } else {
        None
    };
    let block =
        page.number("show").or(headed.map(|one| one.block + 1)).filter(|_| tournament.blocks() > 1).unwrap_or(0);
    let choice = |number: u8| {
        (
            number
                .checked_sub(1)
                .map_or_else(|| page.t("all-blocks"), |block| structure::block_name(page.language, block)),
            page.with("show", number),
            number == block,
        )
    };
    let found = |one: &&Match| match one.table() {
        // A number is a table's, or someone's whole name.
        Some(table) if wanted.is_some() => {
            wanted == Some(table.number)
                || table.entrants.iter().any(|&id| tournament.entrants()[id].name == page.param("q"))
        }
        Some(_) if !search.is_empty() => {
            one.entrants().iter().any(|&id| tournament.entrants()[id].is_found_by_staff(&search))
        }
        _ => one.is_open() && [0, one.block + 1].contains(&block),
    };
    let round = tournament.round(tournament.published_rounds());
    let mut tables: Vec<&Match> =
        round.into_iter().flat_map(|round| tournament.matches_in(round)).filter(found).collect();
    tables.sort_by_key(|one| (!tournament.notes(one.id).reports_clash(), tournament.notes(one.id).extension.seconds));
    let row = |one| (MatchRow::of(page.language, &tournament, one), TableStatus::of(page.language, &tournament, one));
    render(Floor {
        page,
        frame: Frame::new(page, live.id(), &tournament, Side::Desk),
        calls,
        ruled: tournament
            .calls()
            .iter()
            .rev()
            .filter(|call| call.stage == CallStage::Ruled)
            .take(RULINGS_SHOWN)
            .map(|call| CallRow::of(page, &tournament, call))
            .collect(),
        proposals: tournament
            .penalties()
            .iter()
            .filter(|one| one.is_proposed())
            .map(|one| (PenaltyRow::of(page, &tournament, one), seat_of(page, &tournament, one.entrant)))
            .collect(),
        blocks: (0..=tournament.blocks()).filter(|_| tournament.blocks() > 1).map(choice).collect(),
        tables: Paged::sized(page, TABLES_SHOWN, tables, row),
    })
}
