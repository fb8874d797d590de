//! An event with its players' ids, in the order in which a publisher's own program asks for it: who played, then each round.

use roundcall_core::{EntrantId, Outcome, Seating, Tournament};

use super::{Cell, Export, number, text};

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
            own.chain(figures.unwrap_or_else(|| [""; 4].map(text))).collect()
        });
        Self::under(&["rank", "player id", "name", "deck code", "won", "lost", "drawn", "points"], rows)
    }

    /// By round and table, from the first player's side.
    pub fn publisher_results(event: &Tournament) -> Self {
        let matches = event.rounds().iter().filter(|round| round.published).flat_map(|round| event.matches_in(round));
        let rows = matches.map(|one| {
            let (table, result) = match &one.seating {
                Seating::Table(table) => {
                    (number(table.number), table.score().map(|score| score.to_string()).unwrap_or_default())
                }
                Seating::Bye { .. } => (text(""), "bye".into()),
                Seating::UnpairedLoss { .. } => (text(""), "loss".into()),
            };
            // With a hyphen, a spreadsheet takes games for a date.
            let result =
                if result.starts_with(|c: char| c.is_ascii_digit()) { result.replace('-', "–") } else { result };
            let seats = one.entrants().iter().flat_map(|&id| identified(event, id)).chain([text(""), text("")]).take(4);
            [number(one.round), table].into_iter().chain(seats).chain([text(result)]).collect()
        });
        Self::under(&["round", "table", "id1", "player1", "id2", "player2", "result"], rows)
    }
}
