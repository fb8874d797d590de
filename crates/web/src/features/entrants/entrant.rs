//! One entrant at the desk: name, members, start number and private link.

use askama::Template;
use axum::extract::State;
use axum::response::IntoResponse;
use roundcall_core::divisions::Division;
use roundcall_core::people::short_name;
use roundcall_core::{Duty, EligibilityCheck, Entrant};
use roundcall_core::{PersonId, Tournament, Uid};
use roundcall_views::language::Text;
use roundcall_views::systems;

use crate::server::addresses::At;
use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::shop;
use crate::ui::share::{self, Share};
use crate::ui::subject::Subject;

#[derive(Template)]
#[template(path = "features/entrants/templates/entrant.html")]
struct EntrantPage {
    page: Page,
    frame: Frame,
    number: u32,
    name: String,
    /// A box for each seat. None in an event of single players.
    members: Vec<String>,
    can_seed: bool,
    nations: Option<Vec<String>>,
    nation: String,
    /// In a team with seats, counted from 0.
    representative: Option<usize>,
    /// Each block's name and whether it is chosen, while that can change.
    blocks: Vec<(Text, bool)>,
    /// Each one's key and name, and whether it is theirs against their year or without one. Empty where it cannot be set.
    divisions: Vec<(String, String, bool)>,
    born: String,
    code: String,
    entrant: Entrant,
    bar: Option<Text>,
    is_paired_here: bool,
    takes_byes: bool,
    penalties: usize,
    share: Share,
    seats: Vec<SeatRow>,
    /// Its people who are shown in full, each with their short name.
    shortenable: Vec<(PersonId, String)>,
    /// Whether people's own pages are open to them.
    is_of_the_shop: bool,
    /// Theirs with the publisher, which may come from an earlier event.
    known_id: String,
    has_codes: bool,
    takes_money: bool,
}

/// Who an entrant or a member is, and who else they could be.
struct SeatRow {
    member: Option<Uid>,
    name: String,
    person: Option<PersonId>,
    options: Vec<(PersonId, String)>,
}

fn seats(page: &Page, tournament: &Tournament, entrant: &Entrant) -> Vec<SeatRow> {
    let shop = tournament.shop();
    let row = |(member, name): (Option<Uid>, &str)| {
        let person = tournament.person_at(entrant, member).filter(|&id| shop.person(id).is_some());
        let others = shop.candidates(name).into_iter().filter(|&id| Some(id) != person);
        let options: Vec<_> =
            person.into_iter().chain(others).map(|id| (id, shop::described(page, shop, id))).collect();
        (!options.is_empty()).then(|| SeatRow { member, name: name.into(), person, options })
    };
    entrant.seats().filter_map(row).collect()
}

fn shortenable(tournament: &Tournament, entrant: &Entrant) -> Vec<(PersonId, String)> {
    let in_full =
        entrant.seats().filter(|&(member, _)| entrant.identity(member).is_some_and(|one| one.full_name.is_none()));
    let shorter = in_full.filter(|(_, name)| short_name(name) != *name);
    shorter.filter_map(|(member, name)| Some((tournament.person_at(entrant, member)?, short_name(name)))).collect()
}

fn divisions(page: &Page, tournament: &Tournament, entrant: &Entrant) -> Vec<(String, String, bool)> {
    let Some(rules) = tournament.rules().divisions.as_ref().filter(|_| tournament.settings().mirror.is_none()) else {
        return vec![];
    };
    let day = tournament.settings().date.unwrap_or_else(|| tournament.day_at(page.now));
    let chosen =
        entrant.age.division.filter(|&own| entrant.age.born.is_none_or(|year| rules.of_birth(year, day) != own));
    let option = |(index, one): (u8, &Division)| {
        (one.name.clone(), systems::divisions::worded(page.language, &one.name), chosen == Some(index))
    };
    (0..).zip(&rules.ages).map(option).collect()
}

pub(super) async fn show(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    Subject(id): Subject,
    page: Page,
) -> Rendered {
    let tournament = live.read_knowing().await?;
    auth::require(&tournament, &actor, Duty::Desk)?;
    let entrant = &tournament.entrants()[id];
    let mut members: Vec<String> = entrant.members.iter().map(|member| member.name.clone()).collect();
    if tournament.has_teams() {
        members.resize(members.len().max(tournament.settings().team_size.into()), String::new());
    }
    render(EntrantPage {
        frame: Frame::new(&page, &tournament, Side::Desk),
        number: entrant.number,
        name: entrant.name.clone(),
        members,
        can_seed: (tournament.rules().pairs_by_number() || tournament.stage().is_elimination())
            && tournament.published_rounds() == 0,
        nations: roundcall_views::entrants::nations(&tournament),
        nation: entrant.nation.clone().unwrap_or_default(),
        representative: tournament.has_seats().then(|| tournament.representative_of(entrant)),
        blocks: (0..tournament.blocks())
            .filter(|_| tournament.has_blocks() && !entrant.was_paired())
            .map(|block| (systems::block_name(page.language, block), entrant.chosen_block == Some(block)))
            .collect(),
        divisions: divisions(&page, &tournament, entrant),
        born: entrant.age.born.map(|year| year.to_string()).unwrap_or_default(),
        code: tournament.code_of(entrant),
        entrant: entrant.clone(),
        bar: EligibilityCheck::of(&tournament).bar(entrant).map(|bar| page.word("bar", bar)),
        is_paired_here: tournament.settings().mirror.is_none(),
        takes_byes: tournament.settings().stages[0].system.pairs_by_points(),
        penalties: tournament.penalties_of(entrant.id).filter(|one| one.stands()).count(),
        share: Share::of(&app),
        seats: seats(&page, &tournament, entrant),
        shortenable: if actor.is_of_the_shop() { shortenable(&tournament, entrant) } else { vec![] },
        is_of_the_shop: actor.is_of_the_shop(),
        known_id: tournament.codes_of(entrant).player_id,
        has_codes: tournament.has_codes(),
        takes_money: tournament.takes_money(),
        page,
    })
}

pub(super) async fn qr_code(
    State(app): State<App>,
    Staff(actor): Staff,
    Event(live): Event,
    Subject(id): Subject,
) -> Result<impl IntoResponse, Problem> {
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Desk)?;
    share::qr_image(&app, &At::event(live.id()).own(&tournament.code_of(&tournament.entrants()[id])))
}
