//! Paper with a QR code: a card for each player, and the event's poster.

use askama::Template;

use super::{Job, Qr};
use crate::server::problem::Problem;
use crate::ui::page::{Rendered, render};

const CARDS_A_SHEET: usize = 10;

#[derive(Template)]
#[template(path = "features/room/paper/templates/cards.html")]
struct Cards<'a> {
    job: &'a Job<'a>,
    title: String,
    /// Each one's number, name, code and its QR.
    cards: Vec<(String, String, String, Qr)>,
}

impl Cards<'_> {
    fn sheets(&self) -> impl Iterator<Item = &[(String, String, String, Qr)]> {
        self.cards.chunks(CARDS_A_SHEET)
    }
}

pub(super) fn of_players(job: &Job) -> Rendered {
    let tournament = job.tournament;
    let mut players: Vec<_> = tournament
        .entrants()
        .iter()
        .filter(|one| one.is_active() && !one.admission.waiting && job.range().contains(&one.number))
        .collect();
    job.page.language.sort_by_name(&mut players, |one| &one.name);
    let card = |one: &roundcall_core::Entrant| {
        let code = tournament.code_of(one);
        Ok::<_, Problem>((
            job.number_of(one),
            one.name.clone(),
            code.clone(),
            Qr::of(&job.url(job.page.at.own(&code)))?,
        ))
    };
    render(Cards {
        job,
        title: job.page.t("print-cards").to_string(),
        cards: players.into_iter().map(card).collect::<Result<_, _>>()?,
    })
}

#[derive(Template)]
#[template(path = "features/room/paper/templates/poster.html")]
struct Poster<'a> {
    job: &'a Job<'a>,
    title: String,
    occasion: String,
    qr: Qr,
}

pub(super) fn poster(job: &Job) -> Rendered {
    let occasion = roundcall_views::systems::occasion(job.page.language, job.tournament);
    render(Poster { job, title: job.page.t("print-poster").to_string(), occasion, qr: Qr::of(&job.address())? })
}
