use roundcall_core::{Command, Reason, Refusal, Step};
use serde_json::json;

use crate::event::{Event, begin, mend, undo};

const ONE_POD: &str = "1 v Asha Bruno Cato Dita";

fn commander(games: &str) -> Event {
    Event::of("commander").after(games)
}

fn record(result: &str) -> Command {
    command!(record_result, match: 1, result: result)
}

fn points(event: &Event) -> Vec<u32> {
    event.entrants().iter().map(|one| event.row(&one.name).points).collect()
}

fn sizes(event: &Event, round: u32) -> Vec<usize> {
    event.matches(round).map(|one| one.entrants().len()).collect()
}

/// Each table in seat order, by the seeds of those at it.
fn by_seed(event: &Event, round: u32) -> String {
    let seed = |id| (event.cut().unwrap().finalists.iter().position(|one| one == id).unwrap() + 1).to_string();
    let tables = event.matches(round).filter(|one| one.table().is_some());
    tables.map(|one| one.entrants().iter().map(seed).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join(", ")
}

fn at_the_cut(places: u32) -> Event {
    let mut event = Event::of("commander").with_field_of(20).top(places);
    while let Step::Pair { round } = event.next_step() {
        event.play(round);
    }
    event.must(Command::FixCut { by_lot: true });
    event
}

#[test]
fn there_are_as_many_pods_of_four_as_leave_only_pods_of_three_and_five_are_one_pod() {
    for (players, expected) in [(3, &[3][..]), (5, &[5]), (6, &[3, 3]), (9, &[3, 3, 3]), (14, &[4, 4, 3, 3])] {
        let mut event = Event::of("commander").with_field_of(players);
        event.must(begin(1));
        assert_eq!(sizes(&event, 1), expected);
    }
}

#[test]
fn the_winner_gets_five_and_in_a_draw_each_gets_one_but_the_eliminated() {
    for (result, expected) in [("3", [0, 0, 5, 0]), ("draw", [1; 4]), ("draw-without-1-3", [0, 1, 0, 1])] {
        let mut event = commander(ONE_POD);
        event.must(record(result));
        assert_eq!(points(&event), expected);
    }
}

#[test]
fn a_result_must_fit_the_pod() {
    for result in ["5", "loss", "draw-without-1-2-3"] {
        assert_eq!(commander(ONE_POD).refusal(record(result)), Refusal::NotForThisTable { count: 4 });
    }
}

#[test]
fn a_drop_a_concession_or_a_penalty_puts_one_seat_out_and_the_last_one_left_wins() {
    let mut event = commander(ONE_POD);
    event.drop_out("Asha");
    event.must(command!(concede, entrant: 2));
    assert!(event.match_of(1, "Dita").is_open());
    assert_eq!(event.refusal(record("2")), Refusal::SeatIsOut { name: "Bruno".into() });
    let mut drawn = event.clone();
    drawn.must(record("draw"));
    assert_eq!(points(&drawn), [0, 0, 1, 1]);
    let penalty = event.penalize("Cato", "game-loss");
    assert_eq!(points(&event), [0, 0, 0, 5]);
    event.must(undo(penalty));
    assert!(event.plays_on(event.match_of(1, "Cato"), event.entrant("Cato").id));
}

#[test]
fn reports_count_once_most_of_those_still_in_agree() {
    let mut event = commander(ONE_POD).floor(json!({ "self_reporting": true }));
    for (name, stays_open) in [("Asha", true), ("Bruno", true), ("Cato", false)] {
        event.by_player(name).must(command!(report, match: 1, result: "4"));
        assert_eq!(event.match_of(1, "Dita").is_open(), stays_open);
    }
    assert_eq!(points(&event), [0, 0, 0, 5]);
}

/// Asha has 5 of 10, Bruno 5, Cato 0 and Dita 5 of 5.
#[test]
fn the_tiebreak_counts_each_opponent_once_and_a_bye_as_three_at_the_floor() {
    let event = commander("1 1 Asha Bruno Cato \n 1 Dita bye \n 2 2 Asha Bruno Cato \n 2 Dita bye");
    assert_eq!(["Asha", "Cato", "Dita"].map(|name| event.tiebreaks(name)[0].clone()), ["7/20", "1/2", "1/5"]);
}

#[test]
fn a_repeat_needs_no_leave_and_is_marked() {
    let mut event = commander("1 1 Asha Bruno Cato Dita").ending(roundcall_core::Ending::Rounds { rounds: 2 });
    event.must(begin(2));
    assert!(event.match_of(2, "Asha").reasons().contains(&Reason::MetBefore));
    assert_eq!(event.match_of(2, "Asha").entrants()[0], event.entrant("Dita").id, "the last seat now plays first");
}

#[test]
fn a_latecomer_can_take_a_last_seat_in_the_smallest_pod_that_is_playing() {
    let mut event = commander("1 v Asha Bruno Cato Dita \n 1 v Emeka Freya Goran");
    event.must(command!(extend_time, match: 2, seconds: 600, reason: "A ruling"));
    event.mend(mending!(enter, entrant: json!({ "name": "Hana" }), with: "in-pod"));
    assert_eq!(event.match_of(1, "Emeka").entrants()[3], event.entrant("Hana").id);
    assert_eq!(event.notes(event.match_of(1, "Hana").id).extension.seconds, 600);
    for name in ["Asha", "Hana"] {
        event.must(command!(record_result, match: event.match_of(1, name).id, result: "1"));
    }
    let late = mend(mending!(enter, entrant: json!({ "name": "Ivo" }), with: "in-pod"));
    assert_eq!(event.refusal(late), Refusal::NoOpenPod);
}

#[test]
fn in_a_playoff_the_best_seeds_skip_a_round_and_the_rest_are_snaked() {
    for (places, opening) in [
        (4, "1 2 3 4"),
        (7, "4 5 6 7"),
        (10, "3 6 7 10, 4 5 8 9"),
        (13, "2 7 8 13, 3 6 9 12, 4 5 10 11"),
        (16, "1 8 9 16, 2 7 10 15, 3 6 11 14, 4 5 12 13"),
    ] {
        let mut event = at_the_cut(places);
        let round = event.published_rounds() + 1;
        event.must(begin(round));
        assert_eq!(by_seed(&event, round), opening);
    }
}

#[test]
fn the_best_seed_still_in_takes_a_drawn_playoff_pod_and_the_rest_rank_by_round_and_seed() {
    let mut event = at_the_cut(7);
    for result in ["draw-without-1", "3"] {
        let round = event.published_rounds() + 1;
        event.must(begin(round));
        let pod = event.matches(round).find(|one| one.is_open()).unwrap().id;
        event.must(command!(record_result, match: pod, result: result));
    }
    assert_eq!(by_seed(&event, event.published_rounds()), "1 2 3 5");
    let seed = |id| event.cut().unwrap().finalists.iter().position(|&one| one == id).unwrap() + 1;
    let order: Vec<_> = event.standings().rows.iter().take(7).map(|row| seed(row.entrant)).collect();
    assert_eq!(order, [3, 1, 2, 5, 4, 6, 7]);
    let first = event.matches(event.published_rounds() - 1).find_map(|one| one.table()?.result).unwrap();
    assert_eq!(first.eliminated.iter().count(), 1, "and whoever was eliminated stays so");
}

#[test]
fn whoever_was_out_has_no_share_when_a_win_is_corrected_to_a_draw() {
    let mut event = commander(ONE_POD);
    let drop = event.drop_out("Dita");
    event.must(record("1"));
    assert_eq!(event.refusal(undo(drop)), Refusal::ChangedSince);
    event.must(command!(correct_result, match: 1, result: "draw", reason: "Slip misread"));
    assert_eq!(points(&event), [1, 1, 1, 0]);
}

#[test]
fn the_report_of_someone_who_is_out_holds_nobody_up() {
    let mut event = commander(ONE_POD).floor(json!({ "self_reporting": true }));
    event.by_player("Asha").must(command!(report, match: 1, result: "1"));
    event.by_owner().must(command!(concede, entrant: 1));
    for name in ["Bruno", "Cato"] {
        event.by_player(name).must(command!(report, match: 1, result: "4"));
    }
    assert_eq!(points(&event), [0, 0, 0, 5]);
}

#[test]
fn a_player_moves_to_anothers_pod_unless_that_would_undo_a_concession() {
    let mut event = commander("1 v Asha Bruno Cato Dita \n 1 v Emeka Freya Goran");
    event.mend(mending!(make, first: 1, second: 5));
    assert_eq!(event.seating(1), ["Bruno Cato Dita", "Asha Emeka Freya Goran"]);
    event.must(command!(concede, entrant: 6));
    assert_eq!(event.refusal(mend(mending!(swap, first: 1, second: 2))), Refusal::PodUnderWay { table: 2 });
}
