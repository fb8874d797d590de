//! The entrants of a round, and who has met whom.

use std::cmp::Reverse;

/// All that pairing needs to know about a player or team.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// Points so far.
    pub points: u32,
    /// The number of byes so far.
    pub byes: u32,
    /// Past opponents, as indexes into the slice being paired. Two entrants have met if either lists the other.
    /// Repeats, the entrant's own index and indexes out of range are ignored.
    pub met: Vec<usize>,
}

/// The entrants, with their lists of opponents cleaned and sorted for look-up.
pub(crate) struct Field<'a> {
    entrants: &'a [Entrant],
    /// Every entrant's list, end to end. Entrant `i` owns `starts[i]..starts[i + 1]`.
    opponents: Vec<usize>,
    starts: Vec<usize>,
    /// For each entrant, their points and a bit for each index modulo 64 that they list. In a large field these stay in
    /// the processor's cache, and nearly always spare reading the list.
    points: Vec<u32>,
    hints: Vec<u64>,
    /// Everyone from the highest points down, and by index among equals.
    ranked: Vec<usize>,
    spreads_byes: bool,
    /// Whether indexes are in order of start number, and so settle a tie for the bye.
    is_numbered: bool,
}

/// Earlier byes, points and index, each 0 where it does not count.
pub(crate) type ByeClass = (u32, u32, usize);

fn bit(entrant: usize) -> u64 {
    1 << (entrant % 64)
}

impl<'a> Field<'a> {
    pub(crate) fn new(entrants: &'a [Entrant]) -> Self {
        let mut opponents = Vec::with_capacity(entrants.iter().map(|entrant| entrant.met.len()).sum());
        let mut starts = vec![0];
        let (mut list, mut hints) = (Vec::new(), Vec::with_capacity(entrants.len()));
        for (index, entrant) in entrants.iter().enumerate() {
            list.extend(entrant.met.iter().copied().filter(|&other| other != index && other < entrants.len()));
            list.sort_unstable();
            list.dedup();
            hints.push(list.iter().fold(0, |hint, &other| hint | bit(other)));
            opponents.append(&mut list);
            starts.push(opponents.len());
        }
        let mut ranked: Vec<usize> = (0..entrants.len()).collect();
        let points: Vec<u32> = entrants.iter().map(|entrant| entrant.points).collect();
        ranked.sort_by_key(|&entrant| Reverse(points[entrant]));
        Self { entrants, opponents, starts, points, hints, ranked, spreads_byes: true, is_numbered: false }
    }

    /// A field in order of start number, where no two entrants are equally due the bye.
    pub(crate) fn numbered(entrants: &'a [Entrant], spreads_byes: bool) -> Self {
        Self { spreads_byes, is_numbered: true, ..Self::new(entrants) }
    }

    pub(crate) fn len(&self) -> usize {
        self.entrants.len()
    }

    pub(crate) fn points(&self, entrant: usize) -> u32 {
        self.points[entrant]
    }

    /// The entrants on each number of points, from the top down.
    pub(crate) fn score_groups(&self) -> impl Iterator<Item = &[usize]> {
        self.ranked.chunk_by(|&a, &b| self.points(a) == self.points(b))
    }

    /// Criteria 2 and 3 as a key: the bye is due to the least class.
    pub(crate) fn bye_class(&self, entrant: usize) -> ByeClass {
        let byes = if self.spreads_byes { self.entrants[entrant].byes } else { 0 };
        (byes, self.points(entrant), if self.is_numbered { entrant } else { 0 })
    }

    /// The class that has the bye unless rematches prevent it. An even field has none.
    pub(crate) fn class_due_bye(&self) -> Option<ByeClass> {
        if self.len().is_multiple_of(2) { None } else { (0..self.len()).map(|entrant| self.bye_class(entrant)).min() }
    }

    pub(crate) fn have_met(&self, a: usize, b: usize) -> bool {
        self.lists(a, b) || self.lists(b, a)
    }

    /// The most opponents that anyone has met: D in the proofs.
    pub(crate) fn most_met(&self) -> usize {
        let mut counts = vec![0; self.len()];
        for entrant in 0..self.len() {
            counts[entrant] += self.listed_by(entrant).len();
            for &other in self.listed_by(entrant) {
                counts[other] += usize::from(!self.lists(other, entrant));
            }
        }
        counts.into_iter().max().unwrap_or(0)
    }

    fn lists(&self, entrant: usize, other: usize) -> bool {
        self.hints[entrant] & bit(other) != 0 && self.listed_by(entrant).binary_search(&other).is_ok()
    }

    fn listed_by(&self, entrant: usize) -> &[usize] {
        &self.opponents[self.starts[entrant]..self.starts[entrant + 1]]
    }
}
