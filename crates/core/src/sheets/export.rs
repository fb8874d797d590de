//! Rounds as a results sheet.

use std::collections::HashMap;

use super::{RowKind, Sheet, SheetRound, SheetRow};
use crate::{Entrant, EntrantId, EntrantState, Round, Seating, Split, Status, System, Tournament};

/// What bears on an event's standings and has no place in a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Omission {
    Blocks,
    Disqualifications,
    /// One whose stage has not begun.
    Cut,
}

impl Tournament {
    /// The whole event, with the systems and seeds that give the same standings when it is imported.
    pub fn published_sheet(&self) -> Sheet {
        let mut sheet = self.sheet_from(1);
        sheet.rounds.truncate(self.published_rounds() as usize);
        if self.settings().stages[0].system != System::Swiss {
            sheet
                .rounds
                .iter_mut()
                .zip(self.rounds())
                .for_each(|(to, from)| to.system = Some(self.stage_of(from).system));
        }
        if self.published_rounds() >= self.first_round() && !self.playoff_seeds().is_empty() {
            let places: HashMap<&String, usize> = sheet.names.iter().zip(0..).collect();
            let labels = self.playoff_seeds().iter().map(|&id| self.entrants().label(id));
            sheet.seeds = labels.filter_map(|label| places.get(&label).copied()).collect();
        }
        sheet
    }

    pub fn sheet_omissions(&self) -> Vec<Omission> {
        let found = [
            (
                Omission::Blocks,
                self.rounds().iter().any(|round| round.stage == 0 && round.blocks > 1)
                    && self.split() != Split::DraftPods
                    || self.split() == Split::Blocks,
            ),
            (Omission::Disqualifications, self.entrants().iter().any(|one| one.disqualified)),
            (Omission::Cut, self.cut().is_some() && self.published_rounds() < self.first_round()),
        ];
        found.into_iter().filter_map(|(omission, applies)| applies.then_some(omission)).collect()
    }

    /// Those who are in at the end of a stage with no seat in its last round, as after coming back or coming late.
    fn unseated_at_end<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Entrant> {
        let next = self.round(round.number + 1).filter(|next| next.published);
        let is_last = round.published && next.is_none_or(|next| next.stage != round.stage);
        let is_unseated = move |one: &&Entrant| {
            let is_there = matches!(self.state_of(one), EntrantState::In | EntrantState::MissedCut);
            is_there
                && one.stage >= round.stage
                && !self.is_eliminated(one)
                && !self.seated_after(one, round.number - 1)
        };
        is_last.then(|| self.entrants().iter().filter(is_unseated)).into_iter().flatten()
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
                        RowKind::table(Some(table.number), table.entrants.into_iter().map(&mut place), table.score())
                    }
                    Seating::Bye { entrant, .. } => RowKind::Bye(place(*entrant)),
                    Seating::UnpairedLoss { entrant } => RowKind::UnpairedLoss(place(*entrant)),
                });
            }
            let missing = self.who_missed(round).filter(|one| one.is_active() || self.seated_after(one, 0));
            kinds.extend(missing.map(|one| RowKind::UnpairedLoss(place(one.id))));
            let status = Status::Dropped { after_round: round.number };
            // A winner who went home would lose their first place by a drop.
            let leaving = self.entrants().iter().filter(|one| one.status == status && !self.left_with_the_win(one));
            kinds.extend(leaving.filter(|one| self.seated_after(one, 0)).map(|one| RowKind::Drop(place(one.id))));
            let is_unplayed = |one: &&Entrant| {
                one.status == Status::Dropped { after_round: round.number - 1 } && round.number == 1
                    || one.status == status
            };
            let unplayed = self
                .entrants()
                .iter()
                .filter(is_unplayed)
                .filter(|one| !self.seated_after(one, 0) && self.ranks_unplayed(one));
            kinds.extend(unplayed.map(|one| RowKind::Drop(place(one.id))));
            kinds.extend(self.unseated_at_end(round).map(|one| RowKind::Active(place(one.id))));
            let rows: Vec<_> = (line + 1..).zip(kinds).map(|(line, kind)| SheetRow { line, kind }).collect();
            line += rows.len();
            sheet.rounds.push(SheetRound { stage: self.stage_of(round).sheet_label(round.stage), system: None, rows });
        }
        sheet
    }
}
