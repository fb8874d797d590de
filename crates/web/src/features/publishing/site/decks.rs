//! Published decks: their list, and a page for each entrant's.

use askama::Template;
use roundcall_core::Tournament;
use roundcall_core::decks::Showing;
use roundcall_views::decks;

use super::{Frame, Site};
use crate::server::problem::Problem;
use crate::ui::parts::decks::DeckView;

pub(super) const FILE: &str = "decks.html";

#[derive(Template)]
#[template(path = "features/publishing/templates/decks.html")]
struct DecksPage<'a> {
    frame: &'a Frame,
    showings: Vec<Showing>,
    /// In the order of the standings: a place, a file, an owner and what their deck is known as.
    rows: Vec<(usize, String, String, String)>,
}

#[derive(Template)]
#[template(path = "features/publishing/templates/deck.html")]
struct DeckPage<'a> {
    frame: &'a Frame,
    label: String,
    /// Each owner, their deck, and in the extended format their heroes by round.
    decks: Vec<(String, DeckView, Vec<String>)>,
}

impl Site {
    pub(super) fn add_decks(&mut self, frame: &Frame, tournament: &Tournament) -> Result<(), Problem> {
        let hero_rounds = if tournament.settings().decks.extended { tournament.published_rounds() } else { 0 };
        let mut rows = vec![];
        for standing in &tournament.standings().rows {
            let entrant = &tournament.entrants()[standing.entrant];
            let (file, mut decks) = (format!("deck-{}.html", entrant.number), vec![]);
            for (slot, deck) in
                tournament.slots_of(entrant).filter_map(|slot| Some((slot, tournament.published_deck(slot)?)))
            {
                let owner = decks::owner(frame.language, tournament, slot);
                let heroes = (1..=hero_rounds).map(|round| tournament.heroes_in(slot, round).join(", "));
                rows.push((standing.rank, file.clone(), owner.clone(), deck.known_as()));
                decks.push((owner, DeckView::of(frame.language, &deck), heroes.collect()));
            }
            if !decks.is_empty() {
                self.add_page(frame, &file, DeckPage { frame, label: tournament.entrants().label(entrant.id), decks })?;
            }
        }
        self.add_page(frame, FILE, DecksPage { frame, showings: tournament.showings(), rows })
    }
}
