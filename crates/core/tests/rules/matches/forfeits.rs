//! Matches that are lost without being played out, and coming back after one. Sections 5.1 and 5.5.

use roundcall_core::{Attention, Cause, Command, Refusal, Step, System};

use crate::event::{Event, TWO_TABLES, begin, pair};

fn cause(event: &Event, name: &str) -> Cause {
    event.match_of(1, name).table().unwrap().result.unwrap().cause
}

fn ways_to_lose() -> [(Command, Cause); 6] {
    [
        (command!(penalize, entrant: 1, infraction: "other", penalty: "match-loss"), Cause::Penalty),
        (command!(penalize, entrant: 1, infraction: "other", penalty: "disqualification"), Cause::Penalty),
        (command!(concede, entrant: 1), Cause::Concession),
        (command!(no_show, match: 1, absent: [1]), Cause::Absence),
        (command!(drop, entrant: 1), Cause::Drop),
        (command!(penalize, entrant: 1, infraction: "other", penalty: "ejection"), Cause::Penalty),
    ]
}

#[test]
fn a_best_of_three_lost_without_play_is_0_2_in_every_ruleset() {
    for mut start in [Event::magic(), Event::vanguard()] {
        start.must(command!(configure, best_of: 3));
        for (command, expected) in ways_to_lose() {
            let mut event = start.clone().after(TWO_TABLES);
            event.must(command);
            assert_eq!((event.result_of(1, "Asha").as_str(), cause(&event, "Asha")), ("0-2", expected));
        }
    }
}

#[test]
fn a_best_of_one_lost_without_play_has_no_games() {
    for (command, _) in ways_to_lose() {
        let mut event = Event::vanguard().after(TWO_TABLES);
        event.must(command);
        assert_eq!(event.result_of(1, "Asha"), "loss");
    }
}

#[test]
fn if_both_lose_no_games_count() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.must(command!(no_show, match: 1, absent: [1, 2]));
    assert_eq!(event.match_of(1, "Asha").table().unwrap().result.unwrap().games, None);
}

#[test]
fn staff_can_correct_a_match_loss_to_1_2_and_it_can_still_be_rescinded() {
    let mut event = Event::magic().after(TWO_TABLES);
    let staff = event.appoint("staff");
    event.penalize("Asha", "match-loss");
    event.by(&staff).correct("1 Asha 1-2");
    assert_eq!((event.result_of(1, "Asha").as_str(), cause(&event, "Asha")), ("1-2", Cause::Penalty));
    event.by_owner().must(command!(rescind, penalty: 1, reason: "Wrong player"));
    assert_eq!(event.result_of(1, "Asha"), "v");
}

#[test]
fn a_played_loss_that_looks_like_a_penalty_is_not_reopened_by_rescinding() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.penalize("Asha", "game-loss");
    event.record("1 Asha 0-2");
    event.must(command!(rescind, penalty: 1, reason: "Wrong player"));
    assert_eq!(event.result_of(1, "Asha"), "0-2");
}

#[test]
fn the_desk_is_told_of_a_loss_that_stays_after_reinstating_and_can_open_the_table() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato win Dita");
    event.drop_out("Asha");
    event.reinstate("Asha");
    let entrant = event.entrant("Asha").uid;
    assert_eq!(event.attention(), [Attention::ForfeitStands { entrant, name: "Asha".into(), table: 1 }]);
    event.must(command!(reinstate, entrant: entrant, replay: true));
    assert_eq!((event.result_of(1, "Asha").as_str(), event.attention()), ("v", vec![]));
}

#[test]
fn reinstating_opens_the_table_where_the_loss_would_keep_them_out() {
    let bracket = Event::vanguard().after("stage playoff \n 1 Asha v Bruno \n 1 Cato win Dita");
    let double_loss = Event::vanguard()
        .system(System::DoubleLoss)
        .after("1 Asha loss Cato \n 1 Bruno bye \n 2 Asha v Bruno \n 2 Cato bye");
    for mut event in [bracket, double_loss] {
        event.drop_out("Asha");
        event.reinstate("Asha");
        assert_eq!(event.result_of(event.published_rounds(), "Asha"), "v");
        assert!(event.still_in().contains("Asha"));
    }
}

#[test]
fn once_the_bracket_has_gone_on_reinstating_says_that_the_loss_stands() {
    let mut event = Event::vanguard().system(System::SingleElimination).with("Asha Bruno Cato Dita");
    event.must(begin(1));
    event.record("1 Bruno win");
    event.drop_out("Asha");
    event.must(pair(2));
    assert_eq!(event.refusal(command!(reinstate, entrant: 1)), Refusal::DraftPending { round: 2 });
    event.must(crate::event::publish(2));
    let refusal = Refusal::ForfeitStands { name: "Asha".into(), round: 1, table: 1 };
    assert_eq!(event.refusal(command!(reinstate, entrant: 1)), refusal);
    event.must(command!(reinstate, entrant: 1, replay: false));
    event.overturn("1 Asha win");
    assert_eq!(event.still_in(), "Asha, Bruno");
}

#[test]
fn a_champion_who_drops_after_the_final_is_still_champion() {
    let mut event = Event::vanguard().system(System::SingleElimination).with("Asha Bruno Cato Dita");
    event.play_stage();
    event.drop_out("Asha");
    assert_eq!((event.champion().as_deref(), event.row("Asha").rank), (Some("Asha"), 1));
}

#[test]
fn so_is_one_whose_opponent_left_before_the_final() {
    let mut event = Event::vanguard().system(System::SingleElimination).with("Asha Bruno Cato Dita");
    event.play_to_form(1, "");
    event.drop_out("Asha");
    event.drop_out("Bruno");
    assert_eq!((event.champion().as_deref(), event.row("Bruno").rank), (Some("Bruno"), 1));
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
}
