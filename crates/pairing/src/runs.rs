//! Splits the field at its large score groups and solves the stretches between them exactly.
//!
//! A *wall* is a score group with at least 2D + 4 playing. Swaps can clear any rematch of its members, so they count
//! as having met nobody, and no best pairing has a table that jumps over it. The *runs* of smaller groups between
//! walls are therefore separate problems. A field with no wall is one run.

use std::ops::Range;

use crate::seating::Seating;
use crate::weights::MOST_SEATS;
use crate::{Draw, blossom};

/// Matching is cubic, so a round may spend this much on the cubes of its runs' sizes.
const WORK_ALLOWED: u64 = 2 * (MOST_SEATS as u64).pow(3);

struct Run {
    /// The seats of its own groups.
    seats: Range<usize>,
    /// The points of the walls on either side, where there are any.
    wall_above: Option<u32>,
    wall_below: Option<u32>,
}

/// Solves each run that has a rematch, and returns whether all were small enough.
///
/// The seats must still be in order of points. Members of walls may be left in rematches.
pub(crate) fn solve(seating: &mut Seating, draw: &mut Draw) -> bool {
    let field = seating.field;
    let mut work_left = WORK_ALLOWED;
    let mut solved_all = true;
    for run in find_runs(seating) {
        if !seating.seats()[run.seats.clone()].iter().any(|&entrant| seating.in_rematch(entrant)) {
            continue;
        }
        if run.seats.len() > MOST_SEATS {
            solved_all = false;
            continue;
        }
        let seats = run.with_wall_seats(seating);
        let inside = |entrant| run.holds(field.points(entrant));
        let entrants = seating.occupants(seats.clone(), seating.bye().is_some_and(inside));
        let work = (entrants.len() as u64).pow(3);
        if entrants.len() > MOST_SEATS || work > work_left {
            solved_all = false;
            continue;
        }
        work_left -= work;
        let order = blossom::best_order(field, &entrants, |a, b| inside(a) && inside(b) && field.have_met(a, b), draw);
        seating.reseat(seats, &order);
    }
    solved_all
}

fn find_runs(seating: &Seating) -> Vec<Run> {
    let field = seating.field;
    let wall_size = 2 * field.most_met() + 4;
    let mut runs = Vec::new();
    let (mut start, mut end, mut wall_above) = (0, 0, None);
    for group in seating.playing().chunk_by(|&a, &b| field.points(a) == field.points(b)) {
        if group.len() >= wall_size {
            let wall = Some(field.points(group[0]));
            runs.push(Run { seats: start..end, wall_above, wall_below: wall });
            (start, wall_above) = (end + group.len(), wall);
        }
        end += group.len();
    }
    runs.push(Run { seats: start..end, wall_above, wall_below: None });
    runs
}

impl Run {
    fn holds(&self, points: u32) -> bool {
        self.wall_above.is_none_or(|wall| points < wall) && self.wall_below.is_none_or(|wall| points > wall)
    }

    /// Its seats, widened to whole tables by as many of each wall's seats as a best pairing could need.
    ///
    /// Those who play the same wall have all met each other, or two of them would do better together. So they number
    /// at most one more than the most opponents that anyone has within the run. That is at most D + 1, and D + 2 to
    /// complete a table, so the runs on the two sides of a wall never want the same seat.
    fn with_wall_seats(&self, seating: &Seating) -> Range<usize> {
        let bye_inside = seating.bye().is_some_and(|bye| self.holds(seating.field.points(bye)));
        let members = seating.occupants(self.seats.clone(), bye_inside);
        let met_inside = |&a: &usize| members.iter().filter(|&&b| seating.field.have_met(a, b)).count();
        let reach = members.iter().map(met_inside).max().unwrap_or(0) + 1;

        let start = self.seats.start - self.wall_above.map_or(0, |_| reach);
        let end = self.seats.end + self.wall_below.map_or(0, |_| reach);
        start & !1..end.next_multiple_of(2)
    }
}
