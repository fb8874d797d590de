//! Deck lists on paper, and the blank form. Floor rules 3.3.2.

use askama::Template;
use roundcall_core::decks::{Notation, Zone};
use roundcall_core::engine::limits;
use roundcall_views::decks;
use roundcall_views::language::Text;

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
    /// Cards side by side in a row. More than one have no room for their numbers.
    abreast: usize,
    /// Each zone's name, and its rows.
    zones: Vec<(Text, usize)>,
    policy: Vec<Text>,
}

/// The rows and headings that fit on a page.
const ROWS: usize = 32;
/// Of a zone beside the main deck.
const MOST_ROWS: usize = 8;

pub(super) fn blank(job: &Job) -> Rendered {
    let (rules, policy) = (job.tournament.rules().deck.as_ref(), &job.tournament.settings().decks);
    let different =
        rules.filter(|rules| rules.copies == 1).map_or(0, |rules| usize::from(rules.size).min(limits::DECK_LINES));
    let abreast = match rules.and_then(|rules| rules.lists) {
        Some(Notation::Names) => different.div_ceil(ROWS).clamp(2, 3),
        _ => 1,
    };
    let rows_of = |zone| {
        let cards = match (zone, rules?) {
            (Zone::Heroes, rules) => rules.heroes?.most.into(),
            (Zone::Ride, rules) => rules.ride_deck.len() + usize::from(rules.has_ride_deck_apart(policy)),
            (zone, rules) => rules.zones.get(zone).filter(|zone| !zone.optional)?.most.unwrap_or(u16::MAX).into(),
        };
        Some((zone, cards.div_ceil(abreast).min(MOST_ROWS))).filter(|&(_, rows)| rows > 0)
    };
    let mut zones: Vec<(Zone, usize)> = Zone::ALL.into_iter().filter_map(rows_of).collect();
    let left = (ROWS - 1).saturating_sub(zones.iter().map(|(_, rows)| rows + 1).sum());
    zones.push((Zone::Main, left.max(different.div_ceil(abreast)).max(MOST_ROWS)));
    zones.sort();
    render(Blank {
        job,
        title: job.page.t("deck-list").to_string(),
        asks_for_traits: rules.is_some_and(|rules| rules.asks_for_traits()),
        abreast,
        zones: zones.into_iter().map(|(zone, rows)| (job.page.word("zone", zone), rows)).collect(),
        policy: decks::policy(job.page.language, job.tournament),
    })
}
