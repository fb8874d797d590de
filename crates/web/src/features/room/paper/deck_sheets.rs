//! Deck lists on paper, and the blank form. Floor rules 3.3.2.

use askama::Template;
use roundcall_views::decks;

use super::Job;
use crate::ui::page::{Rendered, render};
use crate::ui::parts::decks::DeckView;

#[derive(Template)]
#[template(path = "features/room/paper/templates/decks.html")]
struct Lists<'a> {
    job: &'a Job<'a>,
    title: String,
    /// Each one's entrant number and owner.
    decks: Vec<(String, String, DeckView)>,
}

pub(super) fn lists(job: &Job) -> Rendered {
    let (tournament, language) = (job.tournament, job.page.language);
    let deck = |slot: roundcall_core::decks::DeckSlot| {
        let entrant = &tournament.entrants()[slot.entrant];
        let earlier = job.page.number("round").filter(|&round| {
            round < tournament.published_rounds() || tournament.round(round).is_some_and(|round| !round.is_complete())
        });
        let round = earlier.unwrap_or(if tournament.is_closed() {
            tournament.published_rounds()
        } else {
            tournament.round_to_choose_for(entrant)
        });
        let deck = tournament.deck_in(slot, round).filter(|_| job.range().contains(&entrant.number))?;
        let mut view = DeckView::of(language, &deck);
        if tournament.settings().decks.extended {
            view.title = format!("{} · {}", view.title, language.t("heroes-for").with("round", round))
                .trim_start_matches(" · ")
                .into();
        }
        Some((job.number_of(entrant), decks::owner(language, tournament, slot), view))
    };
    let mut decks: Vec<_> = tournament.deck_slots().filter_map(deck).collect();
    language.sort_by_name(&mut decks, |(_, owner, _)| owner);
    render(Lists { job, title: job.page.t("deck-lists").to_string(), decks })
}

#[derive(Template)]
#[template(path = "features/room/paper/templates/deck_form.html")]
struct Blank<'a> {
    job: &'a Job<'a>,
    title: String,
    asks_for_traits: bool,
    /// Each zone's message, and its lines.
    zones: Vec<(&'static str, usize)>,
    policy: Vec<roundcall_views::language::Text>,
}

pub(super) fn blank(job: &Job) -> Rendered {
    const LINES: usize = 30;
    let rules = job.tournament.rules().deck.as_ref();
    let heroes = rules.and_then(|rules| rules.heroes).map_or(0, |heroes| heroes.most.min(6).into());
    let ride = rules.map_or(0, |rules| rules.ride_deck.len().min(6))
        + usize::from(job.tournament.settings().decks.ride_deck_apart);
    let zones = [("zone-heroes", heroes), ("zone-ride", ride), ("zone-main", LINES - heroes - ride)];
    render(Blank {
        job,
        title: job.page.t("deck-list").to_string(),
        asks_for_traits: rules.is_some_and(|rules| rules.asks_for_traits()),
        zones: zones.into_iter().filter(|&(_, lines)| lines > 0).collect(),
        policy: decks::policy(job.page.language, job.tournament),
    })
}
