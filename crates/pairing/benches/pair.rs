//! The time to pair one round: `cargo bench -p roundcall-pairing`.

#[path = "../tests/pairing/fields.rs"]
mod fields;

use divan::Bencher;
use fields::{cliques, draw, played, strangers};
use roundcall_pairing::{Entrant, pair};

const SIZES: [usize; 5] = [64, 1_024, 4_096, 16_384, 65_536];

fn main() {
    divan::main();
}

/// Takes the fields in turn, each time with a new draw, since some need more of the method than others.
fn bench_fields(bencher: Bencher, fields: &[Vec<Entrant>]) {
    let mut stream = 0;
    bencher.bench_local(|| {
        stream += 1;
        pair(&fields[stream % fields.len()], &mut draw(stream as u64))
    });
}

#[divan::bench(args = SIZES)]
fn first_round(bencher: Bencher, size: usize) {
    bench_fields(bencher, &[strangers(vec![0; size])]);
}

#[divan::bench(args = SIZES)]
fn ninth_round(bencher: Bencher, size: usize) {
    let events: Vec<_> = (0..10).map(|event| played(size, 8, &mut draw(event))).collect();
    bench_fields(bencher, &events);
}

/// No two entrants are level and all have met their 64 neighbours. 1,024 is solved whole, the rest in windows.
#[divan::bench(args = [1_024, 4_096, 65_536], sample_count = 3)]
fn contrived(bencher: Bencher, size: usize) {
    bench_fields(bencher, &[cliques(size, 65, |index| index as u32)]);
}

/// Runs that use up all the work allowed for exact matching, and then many windows.
#[divan::bench(sample_count = 3)]
fn contrived_with_walls(bencher: Bencher) {
    let points = |index: usize| (index / 1_000 * 1_000 + (index % 1_000).min(860)) as u32;
    bench_fields(bencher, &[cliques(65_536, 65, points)]);
}
