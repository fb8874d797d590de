//! Pods, against trying everything and over whole events.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundcall_pairing::Draw;
use roundcall_pairing::pods::{Cost, Player, Round, seat, sizes};

fn draw(seed: u8) -> Draw {
    Draw::new(&[seed; 32], 0)
}

fn tables(round: &Round) -> Vec<Vec<usize>> {
    round.pods.iter().map(|pod| pod.seats.clone()).collect()
}

/// Straight from the criteria.
fn cost(players: &[Player], pods: &[Vec<usize>]) -> Cost {
    let mut cost = Cost::default();
    for pod in pods {
        for (place, &first) in pod.iter().enumerate() {
            cost.small_pods += if pod.len() == 3 { players[first].small_pods.into() } else { 0 };
            for &second in &pod[..place] {
                cost.repeats +=
                    usize::from(players[first].met.contains(&second) || players[second].met.contains(&first));
                cost.gaps += u128::from(players[first].points.abs_diff(players[second].points)).pow(2);
            }
        }
    }
    cost
}

/// Puts the next player in each pod that has room, but in only one empty pod of a size.
fn least(players: &[Player], pods: &mut Vec<Vec<usize>>, sizes: &[usize], next: usize) -> Option<Cost> {
    if next == players.len() {
        return Some(cost(players, pods));
    }
    let with = |pod: usize| {
        let is_a_twin = pod > 0 && pods[pod - 1].is_empty() && sizes[pod - 1] == sizes[pod];
        if pods[pod].len() == sizes[pod] || is_a_twin {
            return None;
        }
        pods[pod].push(next);
        let found = least(players, pods, sizes, next + 1);
        pods[pod].pop();
        found
    };
    (0..sizes.len()).filter_map(with).min()
}

fn fields(counts: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Player>> {
    let points = prop_oneof![6 => 0..4u32, 6 => (0..4u32).prop_map(|wins| 5 * wins), 1 => Just(u32::MAX)];
    let player = (points, vec(0..20usize, 0..5), 0..3u32).prop_map(|(points, met, small_pods)| Player {
        points,
        met,
        small_pods,
        seats: vec![],
    });
    vec(player, counts)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_small_field_gets_the_best_round_of_all_and_is_told_so(players in fields(0..13), seed: u8) {
        let (round, sizes) = (seat(&players, 4, &mut draw(seed)), sizes(players.len(), 4));
        prop_assert_eq!(Some(cost(&players, &tables(&round))), least(&players, &mut vec![vec![]; sizes.len()], &sizes, 0));
        prop_assert!(round.proven_best);
    }

    #[test]
    fn everyone_sits_once_and_the_round_says_what_it_costs(players in fields(13..40), seed: u8) {
        let round = seat(&players, 4, &mut draw(seed));
        let (mut seated, mut shape) = (tables(&round).concat(), tables(&round).iter().map(Vec::len).collect::<Vec<_>>());
        seated.sort();
        shape.sort_by(|first, second| second.cmp(first));
        prop_assert_eq!((seated, shape), ((0..players.len()).collect(), sizes(players.len(), 4)));
        prop_assert_eq!(round.cost, cost(&players, &tables(&round)));
        prop_assert_eq!(round.cost.repeats, round.pods.iter().map(|pod| pod.repeats).sum::<usize>());
    }
}

#[test]
fn there_are_as_many_pods_of_four_as_leave_only_pods_of_three_and_five_are_one() {
    assert_eq!(
        [3, 5, 6, 7, 9, 13].map(|players| sizes(players, 4)),
        [vec![3], vec![5], vec![3, 3], vec![4, 3], vec![3, 3, 3], vec![4, 3, 3, 3]]
    );
}

#[test]
fn a_large_round_is_proven_best_only_if_it_meets_a_bound_that_none_can_beat() {
    let mut players: Vec<_> = (0..40).map(|place| Player { points: place / 4, ..Player::default() }).collect();
    assert!(seat(&players, 4, &mut draw(1)).proven_best);
    players[0].met = vec![1];
    let round = seat(&players, 4, &mut draw(1));
    assert_eq!((round.cost, round.proven_best), (Cost { repeats: 0, gaps: 6, small_pods: 0 }, false));
}

#[test]
fn those_whose_mean_seat_is_later_sit_earlier_and_a_newcomer_counts_as_the_middle() {
    let players = [vec![1, 2], vec![4, 3], vec![], vec![3]].map(|seats| Player { seats, ..Player::default() });
    assert_eq!(seat(&players, 4, &mut draw(1)).pods[0].seats, [1, 3, 2, 0]);
}

#[test]
fn in_a_first_round_everyone_is_as_likely_to_get_the_small_pod_and_the_first_seat() {
    let (mut small, mut first) = ([0; 7], [0; 7]);
    for stream in 0..7000 {
        let round = seat(&vec![Player::default(); 7], 4, &mut Draw::new(&[1; 32], stream));
        round.pods[1].seats.iter().for_each(|&one| small[one] += 1);
        first[round.pods[0].seats[0]] += 1;
    }
    assert!(
        small.iter().all(|count| (2850..3150).contains(count)) && first.iter().all(|count| (900..1100).contains(count)),
        "{small:?} {first:?}"
    );
}

/// One pod in four is drawn. It returns each round.
fn event(count: usize, rounds: u32, seed: u8) -> Vec<Round> {
    let (mut players, mut draw) = (vec![Player::default(); count], draw(seed));
    let play = |_| {
        let round = seat(&players, 4, &mut draw);
        for pod in tables(&round) {
            let winner = (draw.below(4) > 0).then(|| draw.below(pod.len()));
            for (seat, &one) in pod.iter().enumerate() {
                let player = &mut players[one];
                player.points += winner.map_or(1, |winner| if winner == seat { 5 } else { 0 });
                player.met.extend(&pod);
                player.small_pods += u32::from(pod.len() == 3);
                player.seats.push(seat as u8 + 1);
            }
        }
        round
    };
    (0..rounds).map(play).collect()
}

#[test]
fn from_23_players_up_nobody_meets_twice_in_the_usual_rounds() {
    for (count, rounds) in [(23, 4), (24, 4), (25, 4), (34, 4), (35, 5), (64, 5), (129, 6)] {
        let repeats: usize = (0..2).flat_map(|seed| event(count, rounds, seed)).map(|round| round.cost.repeats).sum();
        assert_eq!(repeats, 0, "{count} players");
    }
}

/// If this changes, `pods::METHOD` must rise.
#[test]
fn the_same_seed_gives_the_same_pods_on_any_machine() {
    assert_eq!(
        tables(&event(18, 3, 7)[2]),
        [vec![0, 3, 4], vec![2, 8, 11], vec![7, 6, 15, 16], vec![1, 9, 14, 10], vec![5, 12, 17, 13]]
    );
}

#[test]
fn pods_of_another_usual_size_are_even_and_never_smaller_than_three() {
    assert_eq!([4, 7, 8, 9].map(|players| sizes(players, 3)), [vec![4], vec![4, 3], vec![4, 4], vec![3, 3, 3]]);
    assert_eq!([6, 9, 11, 15].map(|players| sizes(players, 5)), [vec![3, 3], vec![5, 4], vec![4, 4, 3], vec![5, 5, 5]]);
}
