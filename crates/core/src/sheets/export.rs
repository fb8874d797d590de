//! Rounds as a results sheet.

use std::collections::HashMap;

use super::{RowKind, Sheet, SheetRound, SheetRow};
use crate::{EntrantId, Seating, Status, Tournament};

impl Tournament {
    pub fn published_sheet(&self) -> Sheet {
        let mut sheet = self.sheet_from(1);
        sheet.rounds.truncate(self.published_rounds() as usize);
        sheet
    }

    /// The rounds from `first` on, a draft too.
    pub fn sheet_from(&self, first: u32) -> Sheet {
        let mut sheet = Sheet { rounds_before: first.saturating_sub(1), ..Sheet::default() };
        let mut places: HashMap<EntrantId, usize> = HashMap::new();
        let mut line = 1;
        for round in self.rounds().iter().filter(|round| round.number >= first) {
            let mut place = |id: EntrantId| {
                *places.entry(id).or_insert_with(|| {
                    sheet.names.push(self.entrants().label(id));
                    sheet.names.len() - 1
                })
            };
            let mut kinds: Vec<RowKind> = Vec::new();
            for one in self.matches_in(round) {
                kinds.push(match &one.seating {
                    Seating::Table(table) => {
                        let players = table.sides().map(&mut place);
                        RowKind::Table { table: Some(table.number), players, score: table.score() }
                    }
                    Seating::Bye { entrant, .. } => RowKind::Bye(place(*entrant)),
                    Seating::UnpairedLoss { entrant } => RowKind::UnpairedLoss(place(*entrant)),
                });
            }
            let missing = self.who_missed(round).filter(|one| one.is_active() || self.seated_after(one, 0));
            kinds.extend(missing.map(|one| RowKind::UnpairedLoss(place(one.id))));
            let status = Status::Dropped { after_round: round.number };
            let leaving =
                self.entrants().iter().filter(|entrant| entrant.status == status && self.seated_after(entrant, 0));
            kinds.extend(leaving.map(|entrant| RowKind::Drop(place(entrant.id))));
            let rows: Vec<_> = (line + 1..).zip(kinds).map(|(line, kind)| SheetRow { line, kind }).collect();
            line += rows.len();
            sheet.rounds.push(SheetRound { stage: self.stage_of(round).sheet_label(round.stage), rows });
        }
        sheet
    }
}
