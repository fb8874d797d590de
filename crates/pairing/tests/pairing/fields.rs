//! Seeded fields, for the tests and the benchmark.

use roundcall_pairing::{Draw, Entrant, pair};

pub(crate) fn draw(stream: u64) -> Draw {
    Draw::new(&[42; 32], stream)
}

pub(crate) fn strangers(points: impl IntoIterator<Item = u32>) -> Vec<Entrant> {
    points.into_iter().map(|points| Entrant { points, ..Entrant::default() }).collect()
}

pub(crate) fn meet(entrants: &mut [Entrant], a: usize, b: usize) {
    entrants[a].met.push(b);
    entrants[b].met.push(a);
}

/// An event after some rounds, with 3 points for a win and 1 for a draw. One match in 15 is drawn.
pub(crate) fn played(size: usize, rounds: usize, draw: &mut Draw) -> Vec<Entrant> {
    let mut entrants = vec![Entrant::default(); size];
    for _ in 0..rounds {
        let pairing = pair(&entrants, draw);
        for [a, b] in pairing.tables.iter().map(|table| table.entrants) {
            let (first, second) = match draw.below(15) {
                0 => (1, 1),
                1..=7 => (3, 0),
                _ => (0, 3),
            };
            entrants[a].points += first;
            entrants[b].points += second;
            meet(&mut entrants, a, b);
        }
        if let Some(bye) = pairing.bye {
            entrants[bye.entrant].points += 3;
            entrants[bye.entrant].byes += 1;
        }
    }
    entrants
}

/// Entrants on rising points, where everyone in each block of `clique` neighbours has met all the others.
pub(crate) fn cliques(size: usize, clique: usize, points: impl Fn(usize) -> u32) -> Vec<Entrant> {
    let entrant = |index: usize| {
        let first = index - index % clique;
        let met = (first..size.min(first + clique)).filter(|&other| other != index).collect();
        Entrant { points: points(index), byes: 0, met }
    };
    (0..size).map(entrant).collect()
}
