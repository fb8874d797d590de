//! `mend` against brute force.

use roundcall_pairing::{Entrant, Pairing, mend, pair};

use crate::fields::{draw, meet, played, strangers};
use crate::oracles::{Score, add, score, table_score};

/// The least score and then the fewest new tables, by trying every pairing. The bye is a table with one seat more.
fn best(entrants: &[Entrant], waiting: &[usize], old: &[[usize; 2]]) -> (Score, usize) {
    let Some((&a, rest)) = waiting.split_first() else { return ([0; 5], 0) };
    let with = |&b: &usize| {
        let others: Vec<_> = rest.iter().copied().filter(|&other| other != b).collect();
        let (score, new) = best(entrants, &others, old);
        (add(score, table_score(entrants, a, b)), new + usize::from(is_new([a, b], old)))
    };
    rest.iter().map(with).min().unwrap_or_default()
}

fn is_new([a, b]: [usize; 2], old: &[[usize; 2]]) -> bool {
    !old.contains(&[a, b]) && !old.contains(&[b, a])
}

fn tables(pairing: &Pairing) -> Vec<[usize; 2]> {
    pairing.tables.iter().map(|table| table.entrants).collect()
}

#[test]
fn a_mended_round_has_the_best_cost_and_then_keeps_the_most_tables() {
    for stream in 0..1500 {
        let mut draw = draw(stream);
        let size = draw.below(11);
        let mut entrants = strangers((0..size).map(|_| draw.below(3) as u32));
        entrants.iter_mut().for_each(|entrant| entrant.byes = u32::from(draw.below(4) == 0));
        for _ in 0..draw.below(2 * size + 1) {
            meet(&mut entrants, draw.below(size), draw.below(size));
        }
        // Any old round, in which some may have had no seat.
        let mut seats: Vec<usize> = (0..size).collect();
        draw.shuffle(&mut seats);
        seats.truncate(size.saturating_sub(draw.below(3)));
        let (old, resting) = seats.as_chunks::<2>();
        let bye = resting.first().copied();

        let mended = mend(&entrants, old, bye, &mut draw);
        let old = [old, bye.map(|bye| [bye, size]).as_slice()].concat();
        let new = [&tables(&mended), mended.bye.map(|bye| [bye.entrant, size]).as_slice()].concat();
        let mut seated = new.concat();
        seated.sort_unstable();
        assert!(seated.iter().copied().eq(0..size.next_multiple_of(2)), "stream {stream}");
        let changed = new.into_iter().filter(|&table| is_new(table, &old)).count();
        assert_eq!((score(&entrants, &mended), changed), best(&entrants, &seated, &old), "stream {stream}");
    }
}

#[test]
fn a_large_field_gets_the_best_cost_and_keeps_most_tables() {
    let mut draw = draw(0);
    let mut entrants = played(601, 4, &mut draw);
    let old = pair(&entrants, &mut draw);
    entrants[0].points += 3;
    let mended = mend(&entrants, &tables(&old), old.bye.map(|bye| bye.entrant), &mut draw);
    assert_eq!(score(&entrants, &mended), score(&entrants, &pair(&entrants, &mut draw)));
    let changed = tables(&mended).into_iter().filter(|&table| is_new(table, &tables(&old))).count();
    assert!(changed <= 30, "{changed} of 300 tables changed");
}
