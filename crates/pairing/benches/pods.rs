//! Whole events in pods: how often pairs repeat, how close the pods are, how even the seats, and the slowest round.

use std::time::{Duration, Instant};

use roundcall_pairing::Draw;
use roundcall_pairing::pods::{Player, seat};

/// Players, rounds and events.
const FIELDS: [(usize, u32, u8); 9] = [
    (12, 4, 20),
    (16, 4, 20),
    (23, 4, 20),
    (32, 4, 20),
    (64, 5, 20),
    (128, 5, 20),
    (256, 7, 3),
    (1024, 10, 2),
    (4096, 10, 1),
];

#[derive(Default)]
struct Sums {
    repeats: usize,
    /// Of each pod from round 2, its highest less its lowest points.
    spreads: Vec<f64>,
    /// Of each player, how far their mean seat is from the middle.
    seats: Vec<f64>,
    slowest: Duration,
}

/// One pod in four is drawn.
fn play(count: usize, rounds: u32, seed: u8, sums: &mut Sums) {
    let (mut players, mut offsets, mut draw) =
        (vec![Player::default(); count], vec![0.0; count], Draw::new(&[seed; 32], 0));
    for number in 1..=rounds {
        let began = Instant::now();
        let round = seat(&players, 4, &mut draw);
        sums.slowest = sums.slowest.max(began.elapsed());
        sums.repeats += round.cost.repeats;
        for pod in round.pods.iter().map(|pod| &pod.seats) {
            let points = || pod.iter().map(|&one| players[one].points);
            sums.spreads.extend(
                points().max().zip(points().min()).filter(|_| number > 1).map(|(most, least)| f64::from(most - least)),
            );
            let winner = (draw.below(4) > 0).then(|| draw.below(pod.len()));
            for (seat, &one) in pod.iter().enumerate() {
                let player = &mut players[one];
                player.points += winner.map_or(1, |winner| if winner == seat { 5 } else { 0 });
                player.met.extend(pod);
                player.small_pods += u32::from(pod.len() == 3);
                player.seats.push(seat as u8 + 1);
                offsets[one] += seat as f64 - (pod.len() - 1) as f64 / 2.0;
            }
        }
    }
    sums.seats.extend(offsets.iter().map(|sum: &f64| sum.abs() / f64::from(rounds)));
}

fn main() {
    println!("players  rounds  repeats  spread  seat  slowest round");
    let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
    for (count, rounds, events) in FIELDS {
        let mut sums = Sums::default();
        (0..events).for_each(|seed| play(count, rounds, seed, &mut sums));
        let (repeats, spread, seat) = (sums.repeats as f64 / f64::from(events), mean(&sums.spreads), mean(&sums.seats));
        println!("{count:7}  {rounds:6}  {repeats:7.2}  {spread:6.2}  {seat:4.2}  {:.1?}", sums.slowest);
    }
}
