//! Standings over complete rounds, in exact arithmetic. Floor rules 3.2.1.2.

mod column;
mod rates;
mod working;

use std::cmp::Reverse;

use num_bigint::BigUint;

pub use rates::{Rate, Record};
pub use working::{Term, Working};

use crate::{Entrant, EntrantId, Outcome, Round, System, Tournament};
use column::Column;
use rates::{Formula, Tally};

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// Best first, and equals by number.
    pub rows: Vec<Standing>,
    /// The last complete round, or 0.
    pub after_round: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// Equals share one.
    pub rank: usize,
    pub points: u32,
    pub record: Record,
    /// In the ruleset's order. For display: the ranking used exact values.
    pub tiebreaks: Vec<f64>,
    /// The last qualifying stage reached. The figures are those at its end.
    pub stage: usize,
    pub playoff: Option<PlayoffRun>,
}

/// An entrant's last playoff match. A later one ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayoffRun {
    pub round: u32,
    pub won: bool,
}

/// Everyone's figures as they stood at the end of one qualifying stage, by entrant index.
struct Figures {
    stage: usize,
    tallies: Vec<Tally>,
    columns: Vec<Column>,
}

impl Figures {
    fn at_end_of(tournament: &Tournament, stage: usize) -> Self {
        let counted = Counted::up_to(tournament, stage);
        let mut tallies = vec![Tally::default(); tournament.entrants().ids_given()];
        for entrant in tournament.entrants().iter() {
            tallies[entrant.id.index()] = Tally::of(tournament, entrant, &counted);
        }
        let rules = tournament.rules();
        let column = |&tiebreak| {
            let Formula { basis, depth } = Formula::of(tiebreak);
            let own = Column::of(tallies.iter().map(|tally| tally.rate(basis, rules, counted.rounds).exact));
            (0..depth).fold(own, |column, _| column.mean_over_opponents(&tallies, rules.standings.floor.value()))
        };
        let columns = rules.standings.tiebreaks.iter().map(column).collect();
        Self { stage, tallies, columns }
    }
}

/// The complete qualifying rounds up to the end of a stage.
struct Counted {
    by_round: Vec<bool>,
    rounds: u32,
}

impl Counted {
    fn up_to(tournament: &Tournament, stage: usize) -> Self {
        let counts = |round: &Round| round.stage <= stage && round.is_complete() && !is_playoff(tournament, round);
        let by_round: Vec<bool> = tournament.rounds().iter().map(counts).collect();
        Self { rounds: by_round.iter().filter(|&&counts| counts).count() as u32, by_round }
    }

    fn has(&self, round: u32) -> bool {
        self.by_round[round as usize - 1]
    }
}

fn is_playoff(tournament: &Tournament, round: &Round) -> bool {
    tournament.stage_of(round).system == System::SingleElimination
}

/// The last qualifying stage in which an entrant has a counted result, and their playoff run.
fn progress(tournament: &Tournament, entrant: &Entrant) -> (usize, Option<PlayoffRun>) {
    let (mut stage, mut playoff) = (0, None);
    for played in tournament.played_by(entrant) {
        match tournament.round(played.round).filter(|round| round.is_complete()) {
            Some(round) if is_playoff(tournament, round) => {
                playoff = Some(PlayoffRun { round: played.round, won: played.outcome == Outcome::Win });
            }
            Some(round) => stage = round.stage,
            None => {}
        }
    }
    (stage, playoff)
}

impl Standings {
    pub(crate) fn of(tournament: &Tournament) -> Self {
        // Someone who left before playing has no place.
        let has_place = |entrant: &&Entrant| entrant.is_active() || tournament.seated_after(entrant, 0);
        let ranked = tournament.entrants().iter().filter(has_place);
        let ranked: Vec<_> = ranked.map(|entrant| (entrant.id, progress(tournament, entrant))).collect();
        let reached = |stage: &usize| ranked.iter().any(|(_, (last, _))| last == stage);
        let stages = (0..tournament.settings().stages.len()).filter(reached);
        let figures: Vec<Figures> = stages.map(|stage| Figures::at_end_of(tournament, stage)).collect();

        let mut keyed = Vec::with_capacity(ranked.len());
        for Figures { stage, tallies, columns } in &figures {
            for &(entrant, (_, playoff)) in ranked.iter().filter(|(_, (last, _))| last == stage) {
                let Tally { points, record, .. } = tallies[entrant.index()];
                let exact: Vec<&BigUint> = columns.iter().map(|column| column.numerator(entrant)).collect();
                let tiebreaks = columns.iter().map(|column| column.approximate(entrant)).collect();
                let row = Standing { entrant, rank: 0, points, record, tiebreaks, stage: *stage, playoff };
                keyed.push((Reverse((playoff, *stage, points, exact)), row));
            }
        }
        keyed.sort_by(|(a, _), (b, _)| a.cmp(b));
        for place in 0..keyed.len() {
            let shares = place > 0 && keyed[place].0 == keyed[place - 1].0;
            keyed[place].1.rank = if shares { keyed[place - 1].1.rank } else { place + 1 };
        }
        let last_complete = tournament.rounds().iter().rfind(|round| round.is_complete());
        Self {
            rows: keyed.into_iter().map(|(_, row)| row).collect(),
            after_round: last_complete.map_or(0, |round| round.number),
        }
    }

    pub fn row_of(&self, entrant: EntrantId) -> Option<&Standing> {
        self.rows.iter().find(|row| row.entrant == entrant)
    }
}
