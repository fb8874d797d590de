//! Worked examples, and when there are odds at all.

use roundcall_core::odds::{Assumptions, Bearing, NoOdds, Odds};
use roundcall_core::{Changes, Command, CutBy, Ending, LaterStage, Tournament};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, preset, undo};

const ROUND_ONE: &str = "1 Asha win Bruno \n 1 Cato win Dita";

fn of_rounds(rounds: u32, games: &str) -> Event {
    Event::vanguard().after(games).ending(Ending::Rounds { rounds }).top(2)
}

fn refusal(event: &Tournament) -> NoOdds {
    Odds::of(event, Assumptions::default()).unwrap_err()
}

#[test]
fn a_tie_on_the_line_shares_the_places_and_is_not_safe() {
    let event = of_rounds(1, "1 Asha win Bruno \n 1 Cato v Dita");
    let odds = event.odds_for(1, 0.0);
    assert_eq!(["Asha", "Cato", "Bruno"].map(|name| event.prospect(&odds, name).chance.value()), [0.5, 0.25, 0.0]);
    assert_eq!(event.prospect(&odds, "Cato").by_result.unwrap().win.value(), 0.5);
}

#[test]
fn a_result_that_has_never_happened_still_stands_in_the_way_of_safe() {
    let event = Event::magic().after("1 Asha draw Bruno \n 1 Cato v Dita").ending(Ending::Rounds { rounds: 1 });
    let chance = event.prospect(&event.odds_for(3, 0.0), "Asha").chance;
    assert!(chance.value() > 0.999 && !chance.is_safe());
}

#[test]
fn matches_are_drawn_as_often_as_they_have_been() {
    assert_eq!(of_rounds(2, "1 Asha win Bruno \n 1 Cato draw Dita \n 1 Emeka bye").odds().draws, 0.5);
}

#[test]
fn whoever_dropped_has_no_odds_and_whoever_is_left_out_makes_room() {
    let mut event = of_rounds(1, ROUND_ONE);
    event.drop_out("Asha");
    event.must(command!(leave_out, entrant: event.entrant("Cato").number, left_out: true));
    let odds = event.odds();
    assert_eq!(odds.prospect_of(event.entrant("Asha").id), None);
    assert_eq!(["Bruno", "Cato", "Dita"].map(|name| event.prospect(&odds, name).chance.value()), [1.0, 0.0, 1.0]);
}

#[test]
fn odds_owe_nothing_to_the_secret_seed_or_to_a_round_that_is_not_published() {
    let event =
        |seed| Event::new(preset("vanguard"), seed).after(ROUND_ONE).ending(Ending::Rounds { rounds: 2 }).top(2);
    let (mut paired, odds) = (event(1), event(2).odds());
    paired.must(command!(pair_round, round: 2));
    assert!(odds.samples.is_some());
    assert_eq!(paired.odds(), odds);
}

#[test]
fn a_large_last_round_is_sampled_within_two_points_also_given_a_draw_that_never_happens() {
    let mut event = Event::magic().with_field_of(24).ending(Ending::Rounds { rounds: 4 }).top(8);
    (1..=3).for_each(|round| event.play(round));
    event.must(command!(begin_round, round: 4));
    let [first, second] = [1, 2].map(|seed| Odds::of(&event, Assumptions { seed, ..Assumptions::default() }).unwrap());
    let figures = |odds: &Odds| {
        let given = odds.prospects.iter().map(|one| (one.chance, one.by_result.unwrap()));
        given.flat_map(|(chance, given)| [chance, given.win, given.draw, given.loss]).collect::<Vec<_>>()
    };
    assert!(first.samples.is_some() && first.draws == 0.0 && first != second);
    assert!(figures(&first).iter().zip(figures(&second)).all(|(a, b)| (a.value() - b.value()).abs() < 0.03));
    let is_between = |given: roundcall_core::odds::ByResult| given.loss < given.draw && given.draw < given.win;
    assert!(first.prospects.iter().any(|one| is_between(one.by_result.unwrap())));
}

#[test]
fn a_later_stage_has_odds_for_those_who_reached_it() {
    let day_two = LaterStage {
        system: roundcall_core::System::Swiss,
        ending: Some(Ending::Rounds { rounds: 1 }),
        ..LaterStage::playoff(4, CutBy::Rank)
    };
    let mut event = Event::magic().with_field_of(8).ending(Ending::Rounds { rounds: 1 });
    event = event.followed_by(&[day_two, LaterStage::playoff(2, CutBy::Rank)]);
    event.play(1);
    event.must(Command::FixCut { by_lot: true });
    assert_eq!(refusal(&event), NoOdds::NotBegun);
    event.must(command!(begin_round, round: 2));
    let wins: Vec<_> = event.odds().prospects.iter().map(|one| one.by_result.unwrap().win.is_safe()).collect();
    assert_eq!(wins, [true; 4]);
}

#[test]
fn a_cut_by_nation_has_no_odds() {
    let event = Event::vanguard().after(ROUND_ONE).followed_by(&[LaterStage::playoff(2, CutBy::Nation)]);
    assert_eq!((refusal(&event), event.lines_of_the_cut()), (NoOdds::ByNation, vec![]));
}

#[test]
fn there_are_no_odds_without_a_cut_a_known_ending_or_the_organisers_leave() {
    assert_eq!(refusal(&Event::vanguard().after(ROUND_ONE)), NoOdds::NoCut);
    assert_eq!(refusal(&of_rounds(2, ROUND_ONE).floor(json!({ "odds": false }))), NoOdds::TurnedOff);
    assert_eq!(refusal(&of_rounds(2, ROUND_ONE).ending(Ending::FewerActive { count: 3 })), NoOdds::LengthUnknown);
    let mut large = Event::vanguard().with_field_of(8000).top(8);
    large.must(command!(begin_round, round: 1));
    assert_eq!(refusal(&large), NoOdds::TooEarly);
}

#[test]
fn the_line_runs_below_all_who_are_level_on_it() {
    let event = of_rounds(2, &format!("{ROUND_ONE} \n 1 Emeka win Freya"));
    let [line] = event.lines_of_the_cut()[..] else { panic!("not one line") };
    assert_eq!((line.below, line.places, line.level), (event.entrant("Emeka").id, 2, 3));
}

#[test]
fn a_result_narrows_the_odds_and_a_correction_an_undo_a_disqualification_or_another_history_voids_them() {
    let mut event = of_rounds(2, TWO_TABLES);
    let start = event.moment();
    event.penalize("Asha", "warning");
    assert_eq!(event.bearing_since(&start), Bearing::Same);
    let result = event.record("1 Asha win");
    assert_eq!(event.bearing_since(&start), Bearing::Narrowed);
    let changes = [
        event.correction("1 Asha loss", "Slip misread"),
        undo(result),
        command!(penalize, entrant: 2, infraction: "other", penalty: "disqualification"),
        Command::Configure(Changes { ending: Some(Ending::Rounds { rounds: 3 }), ..Changes::default() }),
    ];
    for change in changes {
        let mut changed = event.clone();
        changed.must(change);
        assert_eq!(changed.bearing_since(&event.moment()), Bearing::Void);
    }
    assert_eq!(Tournament::replay(event.journal()).unwrap().bearing_since(&event.moment()), Bearing::Void);
}
