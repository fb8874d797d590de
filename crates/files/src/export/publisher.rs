//! An event with its players' ids, in the order in which a publisher's own program asks for it: who played, then each round.

use roundcall_core::{EntrantId, Outcome, Seating, Tournament};

use super::{Cell, Export, division, number, text};
use crate::write::result_cells;

fn identified(event: &Tournament, id: EntrantId) -> [Cell; 2] {
    let entrant = &event.entrants()[id];
    [text(event.codes_of(entrant).player_id), text(entrant.real_names())]
}

impl Export {
    /// By final place, with their playoff matches counted too. The disqualified come last, with none.
    pub fn publisher_players(event: &Tournament) -> Self {
        let rows = event.finishers().into_iter().map(|(entrant, row)| {
            let place = row.map_or(text(""), |row| number(row.overall as u32));
            let count = |outcome| event.played_by(entrant).filter(|one| one.outcome == outcome).count() as u32;
            let figures = row
                .map(|row| [count(Outcome::Win), count(Outcome::Loss), count(Outcome::Draw), row.points].map(number));
            let own = [place].into_iter().chain(identified(event, entrant.id)).chain([text(&entrant.codes.deck_code)]);
            own.chain(figures.unwrap_or_else(|| [""; 4].map(text)))
                .chain(division(event, event.division_of(entrant)))
                .collect()
        });
        let headings = ["rank", "player id", "name", "deck code", "won", "lost", "drawn", "points", "division"];
        Self::under(&headings[..8 + usize::from(event.divisions().is_some())], rows)
    }

    /// By round and table, from the first player's side or, in a pod, by seat.
    pub fn publisher_results(event: &Tournament) -> Self {
        let (seats, has_pods) = (*event.rules().seats_a_table().end(), event.rules().has_pods());
        let matches = event.rounds().iter().filter(|round| round.published).flat_map(|round| event.matches_in(round));
        let rows = matches.map(|one| {
            let (table, [result, eliminated]) = match &one.seating {
                Seating::Table(table) => (number(table.number), result_cells(table.score())),
                Seating::Bye { .. } => (text(""), ["bye".into(), String::new()]),
                Seating::UnpairedLoss { .. } => (text(""), ["loss".into(), String::new()]),
            };
            // With a hyphen, a spreadsheet takes games for a date.
            let result =
                if result.starts_with(|c: char| c.is_ascii_digit()) { result.replace('-', "–") } else { result };
            let seated = one.entrants().iter().flat_map(|&id| identified(event, id)).chain(std::iter::repeat(text("")));
            let ending = [text(result)].into_iter().chain(has_pods.then(|| text(eliminated)));
            [number(one.round), table].into_iter().chain(seated.take(2 * seats)).chain(ending).collect()
        });
        let seated: Vec<String> = (1..=seats).flat_map(|seat| [format!("id{seat}"), format!("player{seat}")]).collect();
        let headings = ["round", "table"].into_iter().chain(seated.iter().map(String::as_str)).chain(["result"]);
        Self::under(&headings.chain(has_pods.then_some("eliminated")).collect::<Vec<_>>(), rows)
    }
}
