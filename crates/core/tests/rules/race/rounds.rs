//! Teams, numbers, scenarios and standings.

use std::collections::HashSet;

use roundcall_core::race::{GroupOrder, RaceChanges, RaceEnding, StartNumbers};
use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::{Changes, Command, Field, Reason, Refusal, Side, Step};

use super::{TABLE, begin, race_of};
use crate::event::{Event, configure, pair, preset, publish};

fn with(race: RaceChanges) -> Command {
    configure(Changes { race: Some(race), ..Changes::default() })
}

fn over_many_seeds() -> impl Iterator<Item = Event> {
    (0..80).map(|seed| {
        let mut event = Event::new(preset("lotr-race"), seed).with("A B C");
        event.must(begin(1));
        event
    })
}

#[test]
fn a_team_has_one_to_four_players_and_two_by_default() {
    let mut event = race_of("Otters");
    let members = ["Asha", "Bruno", "Cato"].map(Member::named).into();
    let three = Command::Register { entrants: vec![NewEntrant { members, ..NewEntrant::named("Herons") }] };
    let size = |size| configure(Changes { team_size: Some(size), ..Changes::default() });
    assert_eq!(event.refusal(three.clone()), Refusal::WrongTeamSize { count: 2, given: 3 });
    assert_eq!(event.refusal(size(5)), Refusal::OutOfRange { field: Field::Members, least: 1, most: 4 });
    event.must(size(3));
    event.must(three);
    assert_eq!(event.entrant("Herons").members.len(), 3);
}

#[test]
fn the_three_hardest_scenarios_get_a_warning_but_are_not_refused() {
    let mut event = race_of("Otters Herons");
    let rules = event.rules().race.clone().unwrap();
    for hard in ["escape from dol guldur", "Battle of Lake Town", "MROK NAD OSGILIATH (koszmar)"] {
        assert!(rules.advises_against(hard), "{hard}");
    }
    assert!(!rules.advises_against("The Long Road"));
    event
        .must(with(RaceChanges { scenarios: Some(vec!["The Massing at Osgiliath".into()]), ..RaceChanges::default() }));
    event.must(begin(1));
    assert!(event.settings().race.as_ref().unwrap().is_outside_pool("The Long Road"));
}

#[test]
fn a_round_is_published_with_its_scenario_and_30_to_60_minutes() {
    let mut event = race_of("Otters Herons");
    event.must(pair(1));
    let announce =
        |minutes| Command::PublishRound { round: 1, scenario: Some("The Long Road".into()), minutes: Some(minutes) };
    assert_eq!(event.refusal(publish(1)), Refusal::MissingText { field: Field::Scenario });
    for minutes in [29, 61] {
        assert_eq!(
            event.refusal(announce(minutes)),
            Refusal::OutOfRange { field: Field::Minutes, least: 30, most: 60 }
        );
    }
    event.must(announce(30));
    assert!(event.ignores(announce(60)));
    assert_eq!(event.race(TABLE).unwrap().left, [30 * 60_000; 2]);
    assert_eq!(event.next_step(), Step::EnterResults { round: 1 });
}

#[test]
fn start_numbers_are_drawn_with_round_one_whose_bye_goes_to_number_one() {
    let orders: HashSet<_> = over_many_seeds().map(|event| event.roster()).collect();
    assert_eq!(orders.len(), 6);
    for event in over_many_seeds() {
        let bye = event.matches(1).last().unwrap();
        assert_eq!((event.entrants()[bye.entrants()[0]].number, bye.reasons()), (1, &[Reason::ByeLowestNumber][..]));
    }
}

#[test]
fn the_starting_team_is_drawn_with_the_pairing() {
    let first_starts = over_many_seeds().filter(|event| event.race(TABLE).unwrap().starter == Side::FIRST).count();
    assert!((25..=55).contains(&first_starts), "{first_starts} of 80");
}

#[test]
fn seeding_turns_the_lot_off_and_numbers_are_fixed_from_round_one() {
    let mut event = race_of("A B C D");
    event.must(Command::SetNumber { entrant: 4.into(), number: 1 });
    event.must(begin(1));
    assert_eq!(event.roster(), "1 D, 2 B, 3 C, 4 A");
    assert_eq!(event.refusal(Command::SetNumber { entrant: 4.into(), number: 1 }), Refusal::NumbersFixed);
}

#[test]
fn a_seeded_round_one_can_go_by_number_folded_or_in_halves() {
    for (order, tables) in [(GroupOrder::Fold, ["A F", "B E", "C D"]), (GroupOrder::Halves, ["A D", "B E", "C F"])] {
        let mut event = race_of("A B C D E F");
        let start_numbers = Some(StartNumbers::SeededFromRoundOne);
        event.must(with(RaceChanges { start_numbers, order: Some(order), ..RaceChanges::default() }));
        event.must(begin(1));
        assert_eq!(event.seating(1), tables);
    }
}

#[test]
fn each_table_that_departs_from_the_numbers_says_so() {
    let mut event = race_of("A B C D").after("1 A draw D \n 1 B draw C");
    event.must(begin(2));
    assert!(event.matches(2).all(|one| one.reasons() == [Reason::DepartsFromNumbers]));
}

#[test]
fn a_second_bye_is_marked_or_by_setting_avoided() {
    let games = "1 A bye \n 1 B win C \n 1 D win E \n 2 B win A \n 2 E win D \n 2 C bye";
    let mut event = race_of("A B C D E").after(games);
    let mut spread = event.clone();
    event.must(begin(3));
    assert_eq!(event.match_of(3, "A").reasons(), [Reason::ByeAgain]);
    spread.must(with(RaceChanges { spread_byes: Some(true), ..RaceChanges::default() }));
    spread.must(begin(3));
    assert_eq!(spread.seating(3)[2], "D");
}

#[test]
fn most_points_win_and_equals_share_a_place_listed_by_number() {
    let event = race_of("A B C D E F G H I")
        .after("1 A modified-loss B \n 1 D draw C \n 1 E double-loss F \n 1 H win G \n 1 I bye");
    assert_eq!(event.ranking(), "1 H, 1 I, 3 C, 3 D, 5 A, 5 B, 7 E, 7 F, 7 G");
    assert_eq!(["I", "C", "A", "E"].map(|team| event.row(team).points), [5, 2, 1, 0]);
    assert_eq!([2, 4, 5, 9].map(|teams| event.rules().advised_rounds(teams)), [1, 2, 3, 4]);
}

#[test]
fn the_desk_enters_what_happened_and_corrects_it_with_a_reason() {
    let mut event = race_of("Otters Herons");
    event.must(begin(1));
    let record = |ending, reason: Option<&str>| Command::RecordRace {
        sheets: None,
        match_id: TABLE,
        ending,
        reason: reason.map(Into::into),
        drops: vec![],
    };
    let points = |event: &Event| {
        event.rules().points.for_both(event.find_match(TABLE).unwrap().table().unwrap().score().unwrap())
    };
    event.must(record(RaceEnding::OutOfTime { team: Side::FIRST }, None));
    assert_eq!(points(&event), [0, 5]);
    assert_eq!(event.refusal(record(RaceEnding::Stopped {}, None)), Refusal::ResultDiffers { round: 1, table: 1 });
    event.must(record(RaceEnding::BothFinished { scores: [101, 140] }, Some("Slip misread")));
    assert_eq!(points(&event), [5, 0]);
}

#[test]
fn a_code_finds_its_team_however_it_is_typed_until_it_is_replaced() {
    let mut event = Event::new(preset("lotr-race"), 1).with_field_of(40);
    let code = event.code_of(event.entrant("P40"));
    let typed = format!(" {}-{} ", code[..4].to_uppercase(), &code[4..]);
    assert_eq!(event.holder_of(&typed).unwrap().name, "P40");
    let neighbour = event.code_of(event.entrant("P39"));
    for wrong in
        ["", &code[1..], &format!("{}{}", &neighbour[..10], &code[10..]), &format!("{code}2"), "zzzzzzzzzzzzzzzzzzzz"]
    {
        assert!(event.holder_of(wrong).is_none(), "{wrong}");
    }
    event.must(Command::ReplaceLink { entrant: 40.into() });
    assert!(event.holder_of(&code).is_none());
    assert!(event.holder_of(&event.code_of(event.entrant("P40"))).is_some());
}

#[test]
fn a_redone_first_round_keeps_the_numbers_and_the_bye_for_the_smallest() {
    let mut event = race_of("Otters Herons Stoats Voles Wrens");
    event.must(begin(1));
    let (roster, bye) = (event.roster(), event.seating(1).pop());
    for _ in 0..4 {
        event.mend(mending!(redo));
        assert_eq!((&event.roster(), &event.seating(1).pop()), (&roster, &bye));
    }
}
