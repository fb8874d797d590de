use roundcall_core::{Changes, Command, Refusal, Step};
use serde_json::json;

use crate::event::{Event, begin};

/// So many juniors, seniors and masters, named J1, S1, M1 and so on.
fn field(counts: [usize; 3]) -> Event {
    let mut event = Event::of("pokemon");
    let players = counts.into_iter().zip([("J", "junior"), ("S", "senior"), ("M", "masters")]).flat_map(
        |(count, (letter, division))| {
            (1..=count).map(move |number| json!({ "name": format!("{letter}{number}"), "division": division }))
        },
    );
    event.must(command!(register, entrants: players.collect::<Vec<_>>()));
    event
}

fn mixes_divisions(event: &Event, round: u32) -> bool {
    let division = |&id| event.entrants()[id].age.division;
    event.matches(round).any(|one| one.entrants().iter().any(|id| division(id) != division(&one.entrants()[0])))
}

#[test]
fn an_age_is_the_year_in_which_the_season_ends_less_the_year_of_birth() {
    for (day, expected) in [("2031-08-31", [0, 1, 1, 2]), ("2031-09-01", [1, 1, 2, 2])] {
        let mut event = Event::of("pokemon");
        event.must(command!(configure, date: day));
        let players = [2019, 2018, 2015, 2014].map(|born| json!({ "name": born.to_string(), "born": born }));
        event.must(command!(register, entrants: players));
        assert_eq!(event.entrants().iter().map(|one| one.age.division.unwrap()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_division_of_under_six_joins_its_neighbour() {
    for (counts, pools) in [([6, 6, 6], &[0, 1, 2][..]), ([3, 3, 8], &[0, 2]), ([6, 2, 8], &[0, 1]), ([2, 2, 8], &[0])]
    {
        let mut event = field(counts);
        event.must(begin(1));
        assert_eq!(event.pools(), pools, "{counts:?}");
    }
}

#[test]
fn divisions_that_are_large_enough_never_meet_unless_all_play_together() {
    let mut apart = field([7, 7, 8]);
    (1..=3).for_each(|round| apart.play(round));
    assert!((1..=3).all(|round| !mixes_divisions(&apart, round)));
    let mut together = field([7, 7, 8]).set(Changes { one_pool: Some(true), ..Changes::default() });
    together.play(1);
    assert!(mixes_divisions(&together, 1));
}

#[test]
fn divisions_in_one_pool_rank_apart() {
    let event = field([2, 0, 2]).after("1 J1 win M1 \n 1 M2 win J2");
    assert_eq!(event.ranking(), "1 J1, 2 J2, 1 M2, 2 M1");
}

#[test]
fn each_division_has_its_own_cut_by_its_size_and_then_keeps_its_players() {
    let mut event = field([6, 9, 21]).top(8);
    event.play_stage();
    event.must(Command::FixCut { by_lot: true });
    let finalists = event.finalists();
    assert_eq!(['J', 'S', 'M'].map(|letter| finalists.matches(letter).count()), [0, 4, 8]);
    assert_eq!(event.refusal(command!(set_division, entrant: 1, division: "senior")), Refusal::DivisionFixed);
    let first = event.published_rounds() + 1;
    event.play_stage();
    assert!((first..=event.published_rounds()).all(|round| !mixes_divisions(&event, round)));
    assert_eq!(event.brackets().filter_map(|bracket| bracket.champion.entrant()).count(), 2);
    assert!(matches!(event.next_step(), Step::Close { .. }));
}

/// Bruno won twice and left, so his rate is 3/4. Cato's bye is left out of his, which is 1/4 at the least.
#[test]
fn a_win_rate_leaves_byes_out_and_a_leavers_has_a_ceiling() {
    let event = Event::of("pokemon")
        .after("1 Bruno win Asha \n 1 Cato bye \n 2 Bruno win Cato \n 2 Asha bye \n 2 Bruno drop \n 3 Asha win Cato");
    assert_eq!(event.tiebreaks("Asha")[0], "1/2");
    assert_eq!(event.tiebreaks("Cato")[0], "5/8");
    assert_eq!(event.tiebreaks("Bruno")[0], "1/4", "as it stood when he left");
}

#[test]
fn the_year_of_birth_is_not_in_the_record() {
    let mut event = Event::of("pokemon");
    event.must(command!(register, entrants: [json!({ "name": "Asha", "born": 1961 }), json!({ "name": "Bruno" })]));
    event.must(begin(1));
    event.record("1 Asha win");
    event.must(Command::Close { dismiss: true });
    let record = serde_json::to_string(&roundcall_core::Tournament::record(&event).unwrap()).unwrap();
    assert!(record.contains("age_set") && !record.contains("born"), "{record}");
}

#[test]
fn a_share_of_the_pot_is_a_share_of_what_that_division_has_paid() {
    let mut event = field([2, 0, 2]);
    event.must(command!(configure, fee: 500, ending: json!({"after": "rounds", "rounds": 1}), prizes: json!({"places": [{"share": 25}, {"share": 25}]})));
    for number in [1, 3, 4] {
        event.must(command!(pay, entrant: number, method: "cash"));
    }
    event.play(1);
    assert_eq!(event.winnings().winners.iter().map(|one| one.due.credit).collect::<Vec<_>>(), [125, 125, 250, 250]);
}
