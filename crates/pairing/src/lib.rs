//! Exact Swiss pairing in near-linear time, with draws that anyone can repeat.
//!
//! ```
//! use roundcall_pairing::{Draw, Entrant, GapReason, pair};
//!
//! // The two leaders drew with each other, and so did the other two.
//! let entrants = [
//!     Entrant { points: 4, byes: 0, met: vec![1] },
//!     Entrant { points: 4, byes: 0, met: vec![0] },
//!     Entrant { points: 1, byes: 0, met: vec![3] },
//!     Entrant { points: 1, byes: 0, met: vec![2] },
//! ];
//! let pairing = pair(&entrants, &mut Draw::new(&[7; 32], 0));
//!
//! assert_eq!(pairing.rematches(), 0);
//! assert!(pairing.proven_best && pairing.bye.is_none());
//! assert!(pairing.tables.iter().all(|table| table.gap == Some(GapReason::AvoidsRematch)));
//! ```
//!
//! [`pair`] ranks pairings by these criteria. A later one only settles ties in the earlier ones.
//!
//! 1. As few rematches as possible.
//! 2. A bye for someone who has had the fewest.
//! 3. A bye for someone on the lowest points.
//! 4. The smallest sum of squared point gaps.
//! 5. The smallest sum of the higher entrant's points over the tables with a gap.
//! 6. The [`Draw`].
//!
//! The crate knows no game, reads no clock and has no randomness but the seed that it is given.

#![warn(missing_docs)]

mod blossom;
mod cost;
mod draw;
mod exhaustive;
mod explain;
mod fallback;
mod field;
mod pairing;
mod runs;
mod seating;
mod swaps;
mod weights;

pub use cost::{Cost, cost};
pub use draw::Draw;
pub use field::Entrant;
pub use pairing::{Bye, ByeReason, GapReason, Pairing, Table};

use field::Field;
use seating::Seating;

/// The version of the drawing method. It rises whenever the same entrants and [`Draw`] could give another pairing.
pub const METHOD: u32 = 1;

/// Pairs a round.
///
/// The result has rematches only if every pairing has, and the caller decides whether to accept them. See
/// [`Pairing::proven_best`] for the one exception, which takes a very large and unusual field.
pub fn pair(entrants: &[Entrant], draw: &mut Draw) -> Pairing {
    let field = Field::new(entrants);
    if field.len() <= exhaustive::MOST_ENTRANTS {
        let seats = exhaustive::best_order(&field, draw);
        return explain::pairing(&field, &seats, true, draw);
    }

    // Seating by points is the best there is but for rematches, so each step is needed only if some remain.
    let mut seating = Seating::by_points(&field, draw);
    let mut proven_best = true;
    if seating.has_rematch() {
        swaps::repair(&mut seating, draw);
        if seating.has_rematch() {
            proven_best = runs::solve(&mut seating, draw);
            swaps::repair(&mut seating, draw);
        }
        if !proven_best {
            fallback::settle(&mut seating, draw);
        }
        swaps::mix(&mut seating, draw);
    }
    explain::pairing(&field, seating.seats(), proven_best, draw)
}
