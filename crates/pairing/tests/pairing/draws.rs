//! Output that published draws rely on. If a pinned pairing has to change, so does `METHOD`.

use std::thread;

use roundcall_pairing::{Draw, Entrant, METHOD, pair};

use crate::fields::{cliques, draw, played};

/// Folds the seats, in order, into one number.
fn fingerprint(entrants: &[Entrant]) -> u64 {
    let pairing = pair(entrants, &mut draw(1));
    let seats = pairing.tables.iter().flat_map(|table| table.entrants);
    seats.fold(0, |hash: u64, entrant| hash.wrapping_mul(1_000_003).wrapping_add(entrant as u64))
}

#[test]
fn the_stream_is_chacha20() {
    // With a zero key and nonce the keystream opens 76 b8 e0 ad a0 f1 3d 90, 40 5d 6a e5 53 86 bd 28.
    let mut draw = Draw::new(&[0; 32], 0);
    assert_eq!([draw.below(1 << 16), draw.below(1 << 16)], [0x903d, 0x28bd]);
}

#[test]
fn numbers_and_shuffles_are_pinned() {
    let mut draw = draw(7);
    assert_eq!([0, 1, 2, 6, 1_000, 4_000_000_000].map(|bound| draw.below(bound)), [0, 0, 0, 2, 595, 3_341_765_613]);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    draw.shuffle(&mut items);
    assert_eq!(items, [3, 4, 1, 7, 2, 9, 0, 8, 6, 5]);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_bound_that_does_not_divide_the_words_is_still_even() {
    // Without rejection, multiples of three would come up half the time.
    let mut draw = draw(0);
    let multiples = (0..3_000).filter(|_| draw.below(3 << 62).is_multiple_of(3)).count();
    assert!((900..1_100).contains(&multiples), "{multiples}");
}

#[test]
fn pairings_are_pinned_to_the_method() {
    let fields = [
        played(9, 3, &mut draw(0)),
        played(100, 0, &mut draw(0)),
        played(21, 12, &mut draw(0)),
        played(501, 10, &mut draw(0)),
        cliques(300, 5, |index| index as u32 / 3),
        cliques(2_001, 5, |index| index as u32 / 3),
    ];
    let pinned = [
        0x392f675a0f898610,
        0x05777b264550d4ce,
        0xe324ef937019b1f9,
        0x2b6d6c3660342c5c,
        0x62907e48f727274c,
        0xb67bf406ac0faa5f,
    ];
    assert_eq!((METHOD, fields.map(|entrants| fingerprint(&entrants))), (1, pinned));
}

#[test]
fn a_pairing_does_not_depend_on_what_the_thread_paired_before() {
    let fields: Vec<_> = (0..300)
        .map(|stream| {
            let mut draw = draw(stream);
            let (group, step) = (1 + draw.below(4) / 3, 1 + draw.below(50));
            cliques(13 + draw.below(60), 3 + draw.below(6), |index| (index / group * step) as u32)
        })
        .collect();
    for entrants in &fields {
        let on_new_thread = thread::scope(|scope| scope.spawn(|| fingerprint(entrants)).join().unwrap());
        assert_eq!(fingerprint(entrants), on_new_thread);
    }
}
