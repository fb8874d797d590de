//! The cut at the desk: who is in and why, before it is fixed.

use askama::Template;
use roundcall_core::Duty;
use roundcall_core::systems::cut::{Candidate, Chance, Proposal, Tier};
use roundcall_core::{Step, Tournament};
use roundcall_views::language::{Language, Text};
use roundcall_views::systems;

use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::attention::{self, Line};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::standing::StandingRow;

#[derive(Template)]
#[template(path = "features/systems/templates/cut.html")]
struct CutPage {
    page: Page,
    frame: Frame,
    lines: Vec<Line>,
    /// None unless another stage follows.
    view: Option<CutView>,
}

struct CutView {
    rule: Text,
    stage_over: bool,
    through: usize,
    tied: usize,
    without_nation: usize,
    /// Those that the lot would fill.
    places_open: usize,
    tiebreaks: Vec<Text>,
    rows: Paged<CandidateRow>,
}

struct CandidateRow {
    standing: StandingRow,
    nation: Option<String>,
    needs_nation: bool,
    why: Option<Text>,
    chance: Text,
    tone: &'static str,
    /// What pressing the row's button would set. None for someone who dropped.
    leave_out: Option<bool>,
}

fn row(language: Language, tournament: &Tournament, proposal: &Proposal, one: &Candidate) -> Option<CandidateRow> {
    let (standing, entrant) = (tournament.standings().row_of(one.entrant)?, &tournament.entrants()[one.entrant]);
    let (chance, tone) = match one.chance {
        Chance::In => ("chance-in", "win"),
        Chance::Tied => ("chance-tied", "draw"),
        Chance::Out if proposal.places[usize::from(one.block)] == 0 => ("chance-no-cut", "open"),
        Chance::Out => ("chance-out", "loss"),
        Chance::LeftOut => ("chance-left-out", "loss"),
        Chance::Dropped => ("status-dropped", "loss"),
    };
    Some(CandidateRow {
        standing: StandingRow::of(language, tournament, standing),
        nation: entrant.nation.clone(),
        needs_nation: proposal.without_nation.contains(&one.entrant),
        why: match one.tier {
            Tier::ByRank => None,
            Tier::OneLoss { .. } if !proposal.without_nation.is_empty() => None,
            Tier::WonEveryRound => Some(language.t("tier-won-every-round")),
            Tier::OneLoss { undefeated } => Some(language.t("tier-one-loss").with("count", undefeated)),
            Tier::MoreLosses => Some(language.t("tier-more-losses")),
        },
        chance: language.t(chance),
        tone,
        leave_out: entrant.is_active().then_some(!entrant.left_out),
    })
}

fn view(page: &Page, tournament: &Tournament) -> Option<CutView> {
    let (proposal, search) = (tournament.proposal()?, page.search());
    let count = |chance| proposal.candidates.iter().filter(|one| one.chance == chance).count();
    let mut found: Vec<_> =
        proposal.candidates.iter().filter(|one| tournament.entrants()[one.entrant].is_found_by(&search)).collect();
    // Everyone who may go on comes first, and then those just below each block's line.
    if tournament.has_blocks() {
        found.sort_by_key(|one| {
            (!matches!(one.chance, Chance::In | Chance::Tied), one.rank > 2 * proposal.places[usize::from(one.block)])
        });
    }
    let open_in = |block: &[Candidate]| {
        let with = |chance| block.iter().filter(|one| one.chance == chance).count();
        if with(Chance::Tied) > 0 { proposal.places[usize::from(block[0].block)] - with(Chance::In) } else { 0 }
    };
    Some(CutView {
        rule: systems::cut(page.language, proposal.rule),
        stage_over: matches!(tournament.next_step(), Step::Cut { .. }),
        through: count(Chance::In),
        tied: count(Chance::Tied),
        places_open: proposal.candidates.chunk_by(|a, b| a.block == b.block).map(open_in).sum(),
        tiebreaks: tournament
            .rules()
            .standings
            .columns()
            .map(|each| page.t(format!("tiebreak-{}-short", each.name())))
            .collect(),
        without_nation: proposal.without_nation.len(),
        rows: Paged::of(page, found, |one| row(page.language, tournament, &proposal, one)).flattened(),
    })
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read_knowing().await?;
    render(CutPage {
        lines: attention::lines(&page, &tournament, tournament.attention()),
        frame: Frame::new(&page, &tournament, Side::Desk),
        view: view(&page, &tournament),
        page,
    })
}
