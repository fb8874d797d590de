//! Deck checks and proxies. Sections 3.3.3 and 2.1.3.

use std::collections::BTreeSet;

use roundcall_core::{MatchId, Refusal};
use serde_json::json;

use crate::event::{Event, TWO_TABLES, at, undo};

#[test]
fn a_random_check_takes_a_table_that_is_playing_and_not_yet_checked() {
    let mut event = Event::vanguard().after(&format!("{TWO_TABLES} \n 1 Emeka win Freya \n 1 Goran bye"));
    let drawn = |seed| {
        let mut event = event.clone();
        event.context.entropy = [seed; 32];
        event.must(command!(start_deck_check));
        event.deck_checks()[0].match_id.0
    };
    assert_eq!((0..20).map(drawn).collect::<BTreeSet<_>>(), [1, 2].into());
    let [_, second] = [(); 2].map(|()| event.must(command!(start_deck_check)));
    assert_eq!(event.refusal(command!(start_deck_check)), Refusal::NoTableToCheck);
    event.must(undo(second));
    event.must(command!(start_deck_check));
}

#[test]
fn any_table_can_be_chosen_for_one_check_at_a_time() {
    let (mut event, check) = (Event::vanguard().after(TWO_TABLES), command!(start_deck_check, table: 2));
    assert_eq!(event.refusal(command!(start_deck_check, table: 3)), Refusal::UnknownTable { table: 3 });
    event.must(check.clone());
    assert!(event.ignores(check.clone()));
    event.record("1 Cato win");
    event.must(command!(finish_deck_check, check: 1, seconds: 60));
    assert_eq!(event.notes(MatchId(2)).extension.seconds, 0);
    assert!(!event.ignores(check));
}

#[test]
fn finishing_a_check_gives_the_time_back_and_any_penalty_in_one_step() {
    let mut event = Event::vanguard().after(TWO_TABLES);
    event.at("10:00").must(command!(start_deck_check, table: 1));
    assert_eq!(event.deck_checks()[0].minutes_taken(at("10:04:10")), 5);
    let penalty = json!({ "entrant": 1, "infraction": "marked-cards" });
    let finish = command!(finish_deck_check, check: 1, finding: "Worn sleeves", seconds: 300, penalty: penalty);
    let state = |event: &Event| (event.notes(MatchId(1)).extension.seconds, event.penalties()[0].stands());
    let entry = event.must(finish.clone());
    assert_eq!((state(&event), event.refusal(finish)), ((300, true), Refusal::CheckFinished));
    event.must(undo(entry));
    assert_eq!((state(&event), event.deck_checks()[0].is_open()), ((0, false), true));
}

#[test]
fn only_a_judge_makes_a_proxy_and_it_is_open_until_returned() {
    let (mut event, issue) =
        (Event::vanguard().after("1 Asha win Bruno"), command!(issue_proxy, entrant: 1, card: "Hare"));
    let [staff, judge] = ["staff", "judge"].map(|role| event.appoint(role));
    assert_eq!(event.by(&staff).refusal(issue.clone()), Refusal::NotAllowed);
    event.by(&judge).must(issue);
    event.by_owner().must(command!(close));
    assert!(!event.proxies()[0].returned);
    assert_eq!(event.refusal(command!(return_proxy, proxy: 2)), Refusal::UnknownProxy);
    event.by(&staff).must(command!(return_proxy, proxy: 1));
    assert!(event.proxies()[0].returned);
}
