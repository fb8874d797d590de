//! Players' own reports, concessions and no-shows.

use roundcall_core::Refusal;
use serde_json::json;

use crate::event::{Event, TWO_TABLES, begin, undo};

// 5.4
#[test]
fn a_players_report_of_a_draw_names_its_cause_unless_draws_may_be_agreed() {
    let (mut event, draw) = (Event::vanguard().after(TWO_TABLES), command!(report, match: 1, result: "draw"));
    assert_eq!(event.by_player("Asha").refusal(draw.clone()), Refusal::DrawNeedsCause);
    event.must(command!(report, match: 1, result: "draw", cause: "time"));
    event.by_owner().record("1 Cato draw");
    Event::magic().after(TWO_TABLES).by_player("Asha").must(draw);
}

// 5.3
#[test]
fn the_organiser_can_bar_reports_and_concessions() {
    let mut event = Event::vanguard().after(TWO_TABLES).floor(json!({ "self_reporting": false, "concessions": false }));
    assert_eq!(event.by_player("Asha").refusal(command!(report, match: 1, result: "win")), Refusal::SelfReportingOff);
    assert_eq!(event.refusal(command!(concede)), Refusal::ConcessionsBarred);
}

#[test]
fn a_player_concedes_the_match_or_one_game_at_a_time() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.by_player("Cato").must(command!(concede));
    let first = event.by_player("Asha").must(command!(concede, game: true));
    assert_eq!([event.result_of(1, "Asha"), event.result_of(1, "Cato")], ["v", "0-2"]);
    event.must(command!(concede, game: true));
    assert_eq!((event.result_of(1, "Asha"), event.refusal(command!(concede))), ("0-2".into(), Refusal::NotPlaying));
    assert_eq!(event.by_owner().refusal(undo(first)), Refusal::ChangedSince);
}

#[test]
fn a_player_cannot_concede_after_time_unless_play_goes_on() {
    let after_time = |floor| {
        let mut event = Event::vanguard().after(TWO_TABLES).floor(floor);
        event.at("10:00").must(command!(start_clock, round: 1));
        event.at("10:26").by_player("Asha").attempt(command!(concede)).err()
    };
    let floors = [json!({}), json!({ "extra_turns": 3 }), json!({ "appendix_a": true })];
    assert_eq!(floors.map(after_time), [Some(Refusal::TimeIsUp), None, None]);
}

// 1.2.1
#[test]
fn the_absent_lose_and_are_dropped() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.must(command!(no_show, match: 1, absent: [1]));
    let both = event.must(command!(no_show, match: 2, absent: [3, 4]));
    assert_eq!(
        [event.result_of(1, "Asha"), event.result_of(1, "Cato"), event.still_in()],
        ["loss", "double-loss", "Bruno"]
    );
    event.must(undo(both));
    assert_eq!([event.result_of(1, "Cato"), event.still_in()], ["v", "Bruno, Cato, Dita"]);
}

#[test]
fn a_match_that_was_played_has_no_no_show() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    event.must(begin(2));
    assert_eq!(event.refusal(command!(no_show, match: 1, absent: [2])), Refusal::MatchOver { table: 1 });
}

#[test]
fn a_result_cannot_be_undone_once_one_of_its_players_has_left() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let entry = event.record("1 Asha win");
    event.drop_out("Bruno");
    assert_eq!(event.refusal(undo(entry)), Refusal::ChangedSince);
}

// 3.2.3
#[test]
fn in_a_bracket_both_lose_at_time_but_not_by_losing_at_once() {
    let mut event = Event::vanguard().system(roundcall_core::System::SingleElimination).with("Asha Bruno");
    event.must(begin(1));
    let report = |cause| command!(report, match: 1, result: "double-loss", cause: cause);
    assert_eq!(event.by_player("Asha").refusal(report("both-lost")), Refusal::TurnPlayerLoses);
    event.must(report("time"));
}
