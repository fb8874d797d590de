//! A paired round.

/// The tables and the bye of one round. Entrants are named by their index in the slice that was paired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From the top down: by the higher entrant's points, then by the lower's, then at random.
    pub tables: Vec<Table>,
    /// Present exactly when the number of entrants is odd.
    pub bye: Option<Bye>,
    /// Whether it is certain that no pairing has a lower [`Cost`](crate::Cost). Always true up to 1,024 entrants.
    ///
    /// It is false when rematches among very many small score groups were settled piece by piece to bound time and
    /// memory. There is then still no rematch if the field has at least 2D + 3 entrants, D being the most opponents
    /// that any of them has met.
    pub proven_best: bool,
}

impl Pairing {
    /// The number of tables whose entrants have met before.
    pub fn rematches(&self) -> usize {
        self.tables.iter().filter(|table| table.rematch).count()
    }
}

/// Two entrants who play each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    /// The one with more points first; in random order if they are level.
    pub entrants: [usize; 2],
    /// Whether they have met before.
    pub rematch: bool,
    /// Why their points differ. Present exactly when they do.
    pub gap: Option<GapReason>,
}

/// Why a table joins entrants on different points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GapReason {
    /// These two point levels would share a table even if nobody had met, because the count above the gap is odd.
    OddGroup,
    /// If nobody had met, there would be no such table.
    AvoidsRematch,
}

/// The entrant who sits the round out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    /// Who it is.
    pub entrant: usize,
    /// Why it falls to them.
    pub reason: ByeReason,
}

/// Why an entrant has the bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByeReason {
    /// Nobody has fewer points, and where byes are spread, nobody has had fewer.
    LowestPoints,
    /// Everyone with fewer points has had more byes.
    LowestWithFewestByes,
    /// Giving it to anyone who is due it sooner would add a rematch.
    AvoidsRematch,
}
