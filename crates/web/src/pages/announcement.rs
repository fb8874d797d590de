//! The public page before round 1: the announcement, signing up, and who has entered.

use askama::Template;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::engine::limits;
use roundcall_core::sheets::Member;
use roundcall_core::{Settings, SignUp, Tournament};

use super::fields::Fields;
use super::frame::Frame;
use super::page::{Page, Rendered, render};
use super::paging::Paged;
use crate::api::signed_up;
use crate::app::{App, Event};
use crate::problem::Problem;
use crate::rates::Address;
use crate::structure;

#[derive(Template)]
#[template(path = "entered.html")]
struct Entered<'a> {
    page: &'a Page,
    frame: Frame,
    settings: &'a Settings,
    /// Date, time and place.
    occasion: String,
    plan: Vec<String>,
    scenarios: &'a [String],
    form: Option<SignUpForm>,
    waiting: usize,
    /// With their table at the players' meeting, while that is shown.
    names: Paged<(String, Option<u32>)>,
}

struct SignUpForm {
    is_full: bool,
    /// 0 in an event of single players.
    members: u8,
    nations: Option<Vec<String>>,
}

pub(super) fn show(page: &Page, frame: Frame, tournament: &Tournament) -> Rendered {
    let (settings, search) = (tournament.settings(), page.search());
    let mut found: Vec<_> = match settings.entry.meeting {
        true => tournament.meeting_seats().into_iter().map(|(entrant, table)| (entrant, Some(table))).collect(),
        false => tournament
            .entrants()
            .iter()
            .filter(|one| one.is_active() && !one.admission.waiting)
            .map(|one| (one, None))
            .collect(),
    };
    found.retain(|(entrant, _)| entrant.is_found_by(&search));
    page.language.sort_by_name(&mut found, |(entrant, _)| &entrant.name);
    render(Entered {
        page,
        frame,
        settings,
        occasion: structure::occasion(page.language, tournament),
        plan: structure::plan(page.language, tournament)
            .into_iter()
            .chain(crate::decks::policy(page.language, tournament).iter().map(ToString::to_string))
            .collect(),
        scenarios: settings.race.as_ref().map_or(&[][..], |race| &race.scenarios),
        form: tournament.takes_sign_ups().then(|| SignUpForm {
            is_full: tournament.is_full(),
            members: if tournament.has_teams() { settings.team_size } else { 0 },
            nations: super::players::nations(tournament),
        }),
        waiting: tournament.waiting_list().len(),
        names: Paged::of(page, found, |(one, table)| (tournament.entrants().label(one.id), table)),
    })
}

pub(super) async fn sign_up(
    State(app): State<App>,
    from: Address,
    Event(live): Event,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let members =
        (0..limits::MEMBERS).map(|seat| fields.text(&format!("member-{seat}"))).filter(|name| !name.is_empty());
    let form = SignUp {
        name: fields.text("name").into(),
        nickname: fields.text("nickname").into(),
        contact: fields.text("contact").into(),
        nation: fields.choice("nation")?,
        members: members.map(Member::named).collect(),
        insider: fields.number("insider")?,
    };
    let code = signed_up(&app, from, &live, form, fields.request_key()).await?.code;
    Ok(Redirect::to(&format!("/t/{}/me/{code}", live.id())))
}
