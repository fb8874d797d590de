//! The public page before round 1: the announcement, signing up, and who has entered.

use askama::Template;
use roundcall_core::{Settings, Tournament};
use roundcall_views::systems;

use crate::ui::frame::Frame;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;
use crate::ui::parts::draft;

#[derive(Template)]
#[template(path = "features/rounds/templates/entered.html")]
struct Entered<'a> {
    page: &'a Page,
    frame: Frame,
    settings: &'a Settings,
    announcement: String,
    /// Date, time and place.
    occasion: String,
    plan: Vec<String>,
    played_for: Vec<(String, String)>,
    scenarios: &'a [String],
    form: Option<SignUpForm>,
    waiting: usize,
    /// Once they are dealt.
    draft_pods: draft::Pods,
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
        announcement: tournament.publicly(&settings.entry.announcement),
        occasion: systems::occasion(page.language, tournament),
        played_for: roundcall_views::till::played_for(page.language, tournament),
        plan: systems::plan(page.language, tournament)
            .into_iter()
            .chain(roundcall_views::decks::policy(page.language, tournament).iter().map(ToString::to_string))
            .collect(),
        scenarios: settings.race.as_ref().map_or(&[][..], |race| &race.scenarios),
        form: tournament.takes_sign_ups().then(|| SignUpForm {
            is_full: tournament.is_full(),
            members: if tournament.has_teams() { settings.team_size } else { 0 },
            nations: roundcall_views::entrants::nations(tournament),
        }),
        waiting: tournament.waiting_list().len(),
        draft_pods: draft::pods(page.language, tournament),
        names: Paged::of(page, found, |(one, table)| (tournament.entrants().label(one.id), table)),
    })
}
