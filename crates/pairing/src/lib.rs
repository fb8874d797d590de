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
//! [`pair_by_number`] lets start numbers decide in place of the draw. [`mend`] changes as little of a round as it can.
//!
//! [`pods`] seats games of three to five.
//!
//! The crate knows no game, reads no clock and has no randomness but the seed that it is given.

#![warn(missing_docs)]

mod blossom;
mod by_number;
mod cost;
mod draw;
mod exhaustive;
mod explain;
mod fallback;
mod field;
mod mend;
mod pairing;
mod plan;
pub mod pods;
mod runs;
mod search;
mod seating;
mod swaps;
mod weights;

pub use by_number::{ByNumber, NumberedPairing, Order, pair_by_number};
pub use cost::{Cost, cost};
pub use draw::Draw;
pub use field::Entrant;
pub use mend::mend;
pub use pairing::{Bye, ByeReason, GapReason, Pairing, Table};

use field::Field;

/// The version of the drawing method. It rises whenever the same entrants and [`Draw`] could give another pairing.
pub const METHOD: u32 = 1;

/// Pairs a round.
///
/// The result has rematches only if every pairing has, and the caller decides whether to accept them. See
/// [`Pairing::proven_best`] for the one exception, which takes a very large and unusual field.
pub fn pair(entrants: &[Entrant], draw: &mut Draw) -> Pairing {
    let field = Field::new(entrants);
    let (seats, proven_best) = search::best_order(&field, draw);
    explain::pairing(&field, &seats, proven_best, draw)
}
