//! The link on a race's slip, which both its teams can see.

use roundcall_core::race::RaceAction;
use roundcall_core::{Actor, MatchId, Refusal};

use super::{By, Race, TABLE, begin, race_of};

const LINK: Actor = Actor::Table { match_id: TABLE };

#[test]
fn a_tables_code_opens_that_published_race_and_nothing_else() {
    let mut event = race_of("Otters Herons Voles Wrens Stoats");
    event.must(command!(pair_round, round: 1));
    let code = event.code_of_table(TABLE);
    assert_eq!(event.table_coded(&code), None);
    event.must(begin(1));
    assert_eq!(event.table_coded(&code.to_uppercase()).unwrap().id, TABLE);
    assert_eq!(event.holder_of(&code), None);
    let (next_table, bye) = (format!("{}3", &code[..code.len() - 1]), event.code_of_table(MatchId(3)));
    for other in [next_table, bye, event.code_of(event.entrant("Otters")), format!("{code}zzzzzz"), String::new()] {
        assert_eq!(event.table_coded(&other), None, "{other}");
    }
}

#[test]
fn it_works_its_own_clock_until_the_next_round() {
    let mut event = Race::new().event;
    event.by(&LINK).must(command!(race, match: 1, action: "start"));
    assert_eq!(event.refusal(command!(race, match: 2, action: "start")), Refusal::NotAllowed);
    for id in 1..=2 {
        event.by_owner().must(command!(record_result, match: id, result: "win"));
    }
    event.must(begin(2));
    assert_eq!(event.by(&LINK).refusal(command!(race, match: 1, action: "pass")), Refusal::NotAllowed);
}

#[test]
fn an_ending_tapped_on_it_waits_for_the_losing_team_to_confirm() {
    let mut race = Race::new();
    for action in ["start", "eliminated", "finish"] {
        race.event.by(&LINK).must(command!(race, match: 1, action: action));
    }
    assert_eq!(race.points(), None);
    assert_eq!(race.event.refusal(command!(race, match: 1, action: "confirm")), Refusal::NotAllowed);
    assert_eq!(race.tap(1, By::Second, RaceAction::Confirm), Err(Refusal::OtherTeamConfirms));
    race.tap(2, By::Starter, RaceAction::Confirm).unwrap();
    assert_eq!(race.points(), Some([0, 5]));
}
