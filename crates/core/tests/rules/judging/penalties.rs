//! Giving, proposing and rescinding penalties.

use roundcall_core::judging::penalties::Sanction::{self, Caution, Disqualification, GameLoss, MatchLoss, Warning};
use roundcall_core::{Command, Refusal};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, begin, undo};
use crate::systems::brackets::knockout;

fn rescind(penalty: u32) -> Command {
    command!(rescind, penalty: penalty, reason: "Overruled")
}

fn usual(event: &mut Event, infraction: &str) -> Sanction {
    event.must(command!(penalize, entrant: 1, infraction: infraction));
    event.penalties().last().unwrap().sanction
}

// 3.1
#[test]
fn the_level_sets_the_suggested_penalty() {
    let by_level = |infraction| {
        [1, 2, 3].map(|level| usual(&mut Event::vanguard().with("Asha").floor(json!({ "level": level })), infraction))
    };
    assert_eq!(by_level("missed-ability"), [Caution, Caution, Warning]);
    assert_eq!(by_level("slow-play"), [Caution, Warning, Warning]);
    assert_eq!(by_level("extra-cards"), [Warning, Warning, MatchLoss]);
    assert_eq!(by_level("illegal-deck"), [Warning, MatchLoss, MatchLoss]);
    assert_eq!(by_level("major-unsporting-conduct"), [MatchLoss; 3]);
    assert_eq!(by_level("cheating"), [Disqualification; 3]);
}

#[test]
fn a_repeat_is_suggested_one_step_up() {
    let mut event = Event::vanguard().with("Asha");
    let given = ["late", "late", "slow-play", "late"].map(|infraction| usual(&mut event, infraction));
    assert_eq!(given, [Caution, Warning, Caution, GameLoss]);
}

#[test]
fn the_organiser_can_replace_the_catalogue() {
    let mut event = Event::vanguard().with("Asha");
    event.must(command!(configure, infractions: json!([{ "name": "Food", "penalties": [Warning, Warning, Warning] }])));
    assert_eq!(usual(&mut event, "Food"), Warning);
    let unlisted = command!(penalize, entrant: 1, infraction: "late");
    assert_eq!(event.refusal(unlisted), Refusal::UnknownInfraction { name: "late".into() });
}

#[test]
fn a_game_loss_or_worse_loses_a_best_of_one() {
    let results = Sanction::LADDER.map(|sanction| {
        let mut event = Event::vanguard().after(TWO_TABLES);
        event.penalize("Asha", sanction.name());
        event.result_of(1, "Asha")
    });
    assert_eq!(results, ["v", "v", "loss", "loss", "loss"]);
}

#[test]
fn a_second_game_loss_loses_a_best_of_three() {
    let mut event = Event::magic().after(TWO_TABLES);
    let first = event.penalize("Asha", "game-loss");
    assert_eq!(event.refusal(event.recording("1 Asha 2-0")), Refusal::ScoreIgnoresGameLoss { name: "Asha".into() });
    event.penalize("Asha", "game-loss");
    assert_eq!((event.result_of(1, "Asha"), event.refusal(undo(first))), ("0-2".into(), Refusal::ChangedSince));
    event.must(rescind(1));
    assert_eq!(event.result_of(1, "Asha"), "v");
}

#[test]
fn a_match_loss_each_is_a_double_loss() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "match-loss");
    event.penalize("Bruno", "match-loss");
    assert_eq!(event.result_of(1, "Asha"), "double-loss");
    event.must(rescind(1));
    assert_eq!(event.result_of(1, "Asha"), "win");
}

#[test]
fn a_loss_given_after_the_match_is_carried_over_to_the_next_and_no_further() {
    let mut event = Event::vanguard().after(&format!("{TWO_TABLES} \n 1 Emeka v Freya"));
    event.must(command!(concede, entrant: 2, game: true));
    event.penalize("Asha", "match-loss");
    event.play(1);
    event.play(2);
    event.must(command!(begin_round, round: 3, allow_rematch: true));
    assert_eq!([1, 2, 3].map(|round| event.result_of(round, "Asha")), ["win", "loss", "v"]);
}

#[test]
fn a_penalty_follows_its_player_to_a_mended_table() {
    let mut event = Event::magic().after(TWO_TABLES);
    event.penalize("Asha", "game-loss");
    event.mend(mending!(swap, first: 1, second: 3));
    assert_eq!([1, 2].map(|table| event.games_forfeited(event.match_at(table).unwrap())), [[0, 0], [1, 0]]);
}

// 6.2.2
#[test]
fn a_players_game_loss_counts_at_every_seat_of_their_team() {
    let mut event = Event::magic();
    event.must(command!(configure, team_size: 2));
    let mut event = event.after(TWO_TABLES);
    event.must(command!(penalize, entrant: 1, infraction: "other", penalty: GameLoss, person: "Ana"));
    let refusal = event.refusal(command!(record_seats, match: 1, seats: ["2-1", "2-0"]));
    assert_eq!(refusal, Refusal::ScoreIgnoresGameLoss { name: "Asha".into() });
    event.must(command!(record_seats, match: 1, seats: ["2-1", "2-1"]));
    assert_eq!(event.penalties()[0].person, "Ana");
}

// 1.3.1.4
#[test]
fn the_disqualified_have_no_place_but_count_for_their_opponents() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato win Dita");
    let before = event.tiebreaks("Bruno");
    event.penalize("Asha", "disqualification");
    assert_eq!((event.ranking().as_str(), event.tiebreaks("Bruno")), ("1 Cato, 2 Bruno, 2 Dita", before));
    assert_eq!(event.refusal(command!(reinstate, entrant: 1)), Refusal::Disqualified { name: "Asha".into() });
}

#[test]
fn a_judge_only_proposes_a_disqualification() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let [judge, head] = ["judge", "head-judge"].map(|role| event.appoint(role));
    event.by(&judge).penalize("Asha", "disqualification");
    assert!(event.entrant("Asha").is_active() && event.penalties()[0].is_proposed());
    event.by(&head).must(command!(confirm_penalty, penalty: 1));
    assert_eq!([event.result_of(1, "Asha"), event.still_in()], ["loss", "Bruno, Cato, Dita"]);
}

// 1.1.1
#[test]
fn ejecting_anyone_needs_the_organisers_consent() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    let [organiser, head] = ["organiser", "head-judge"].map(|role| event.appoint(role));
    event.by(&head).must(command!(eject, person: "A spectator", note: "Coaching"));
    event.penalize("Asha", "ejection");
    assert_eq!(event.refusal(command!(confirm_penalty, penalty: 1)), Refusal::NotAllowed);
    event.by(&organiser).must(rescind(1));
    event.must(command!(confirm_penalty, penalty: 2));
    assert!(event.entrant("Asha").disqualified);
}

// 1.3.1.3
#[test]
fn rescinding_a_disqualification_brings_back_the_player_and_the_match() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.penalize("Asha", "disqualification");
    event.must(rescind(1));
    assert_eq!([event.result_of(1, "Asha"), event.still_in()], ["v", "Asha, Bruno, Cato, Dita"]);
}

#[test]
fn rescinding_needs_a_result_once_the_match_cannot_be_played() {
    let mut event = knockout(4);
    event.must(begin(1));
    event.penalize("P1", "disqualification");
    event.play_to_form(1, "");
    event.must(begin(2));
    assert_eq!(event.refusal(rescind(1)), Refusal::ResultNeeded { round: 1, table: 1 });
    event.must(command!(rescind, penalty: 1, reason: "Overruled", result: "win", undo_later: true));
    assert_eq!((event.seating(2), event.result_of(2, "P1")), (vec!["P1 P2".into()], "v".into()));
}

#[test]
fn two_waiting_match_losses_take_a_match_each() {
    let mut event = Event::vanguard().with_field_of(8);
    event.penalize("P1", "match-loss");
    event.penalize("P1", "match-loss");
    event.play_stage();
    assert_eq!([1, 2, 3].map(|round| event.result_of(round, "P1")), ["loss", "loss", "win"]);
}
