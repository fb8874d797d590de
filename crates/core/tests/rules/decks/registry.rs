//! Handing lists in, accepting and publishing them. Section 3.3.2.

use roundcall_core::{Actor, Changes, Refusal};
use serde_json::json;

use super::*;
use crate::event::{Event, begin, undo};

fn due(when: &str) -> Event {
    Event::vanguard().with("Asha Bruno").decks(json!({ "due": when }))
}

fn legal(entrant: u32) -> Command {
    hand_in(entrant, None, vanguard(&[], true))
}

fn slot(event: &Event, name: &str) -> DeckSlot {
    event.slot(event.entrant(name), None).unwrap()
}

#[test]
fn players_hand_lists_in_before_during_or_after_the_event_as_it_asks() {
    let taken = |when| {
        let may = |event: &Event| event.clone().by_player("Asha").attempt(legal(1)).is_ok();
        let mut event = due(when);
        let before = may(&event);
        event.play(1);
        let during = may(&event);
        event.must(command!(close));
        [before, during, may(&event)]
    };
    assert_eq!(taken("not-asked"), [false; 3]);
    assert_eq!(taken("before"), [true, false, false]);
    assert_eq!(taken("during"), [true, true, false]);
    assert_eq!(taken("after"), [true; 3]);
}

#[test]
fn a_missing_list_holds_up_no_round_and_the_desk_can_enter_it_late() {
    let mut event = due("before");
    event.must(begin(1));
    assert_eq!(event.refusal(hand_in(1, None, Deck::default())), Refusal::EmptyDeck);
    event.must(legal(1));
    assert_eq!((event.missing_decks(), due("not-asked").missing_decks()), (1, 0));
}

#[test]
fn an_accepted_list_is_locked_until_unlocked_with_a_reason() {
    let mut event = due("before");
    assert_eq!(event.refusal(command!(accept_deck, entrant: 1)), Refusal::NoDeck);
    let (staff, entered) = (event.appoint("staff"), event.must(legal(1)));
    let accepted = event.must(command!(accept_deck, entrant: 1));
    assert_eq!(event.by(&staff).refusal(undo(accepted)), Refusal::NotAllowed);
    assert_eq!(event.by_owner().refusal(undo(entered)), Refusal::ChangedSince);
    assert_eq!(event.refusal(legal(1)), Refusal::DeckLocked);
    assert_eq!(event.refusal(command!(receive_paper_deck, entrant: 1)), Refusal::DeckLocked);
    assert!(matches!(event.refusal(command!(unlock_deck, entrant: 1, reason: " ")), Refusal::MissingText { .. }));
    event.must(command!(unlock_deck, entrant: 1, reason: "A line was misread"));
    event.by_player("Asha").must(legal(1));
}

#[test]
fn a_paper_list_is_received_and_locked_at_once() {
    let mut event = due("before");
    event.must(command!(receive_paper_deck, entrant: 1));
    assert_eq!((event.missing_decks(), event.refusal(legal(1))), (1, Refusal::DeckLocked));
}

#[test]
fn only_the_organiser_accepts_a_flagged_list_and_with_a_reason() {
    let mut event = due("before");
    event.must(hand_in(1, None, vanguard(&["3 Flare"], true)));
    event.must(legal(2));
    event.must(command!(accept_legal_decks));
    assert_eq!(["Asha", "Bruno"].map(|name| event.handed_in(slot(&event, name)).unwrap().accepted), [false, true]);
    let (head, accept) = (event.appoint("head-judge"), command!(accept_deck, entrant: 1, reason: "A learner"));
    assert_eq!(event.refusal(command!(accept_deck, entrant: 1)), Refusal::DeckFlagged);
    assert_eq!(event.by(&head).refusal(accept.clone()), Refusal::DeckFlagged);
    event.by_owner().must(accept);
}

#[test]
fn a_verdict_follows_the_settings_as_they_are_now() {
    let mut event = due("before");
    event.must(legal(1));
    let slot = slot(&event, "Asha");
    assert!(!event.is_flagged(slot) && event.decks(json!({ "banned": ["Sun"] })).is_flagged(slot));
}

#[test]
fn a_list_sets_the_nation_and_in_a_team_the_representatives_does() {
    let mut event = due("before");
    event.must(legal(1));
    event.must(hand_in(1, None, vanguard(&[], false)));
    assert_eq!(event.entrant("Asha").nation.as_deref(), Some("Dragon Empire"));
    let mut event = Event::vanguard().set(Changes { team_size: Some(2), ..Changes::default() }).with("Herons");
    assert!(matches!(event.refusal(legal(1)), Refusal::OutOfRange { .. }));
    let nations = [1, 2].map(|seat| {
        event.must(hand_in(1, Some(seat), vanguard(&[], true)));
        event.entrant("Herons").nation.clone()
    });
    assert_eq!(nations, [None, Some("Dragon Empire".into())]);
}

#[test]
fn lists_are_for_their_owner_and_officials_until_published() {
    let mut event = due("before");
    let [asha, bruno] = ["Asha", "Bruno"].map(|name| event.entrant(name).id);
    let viewers =
        [event.appoint("judge"), Actor::Entrant { entrant: asha }, Actor::Entrant { entrant: bruno }, Actor::Visitor];
    let seen = |event: &Event| viewers.each_ref().map(|viewer| event.may_see_decks(viewer, asha));
    assert_eq!(seen(&event), [true, true, false, false]);
    event.play(1);
    event.must(command!(close));
    event.must(command!(publish_decks, published: true));
    assert_eq!(seen(&event), [true; 4]);
}

#[test]
fn showings_count_each_nations_players_and_matches_without_byes() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye");
    event.must(legal(1));
    event.must(legal(3));
    event.must(command!(set_nation, entrant: 2, nation: "Stoicheia"));
    // Decks, name, played and won.
    assert_eq!(told(&event.showings()), "2 Dragon Empire 1 1; 1 Stoicheia 1 0");
}

#[test]
fn a_list_unlocked_after_the_deadline_can_be_handed_in_once_more() {
    let mut event = due("before");
    event.must(legal(1));
    event.must(command!(accept_deck, entrant: 1));
    event.must(begin(1));
    event.must(command!(unlock_deck, entrant: 1, reason: "A line was misread"));
    event.by_player("Asha").must(hand_in(1, None, vanguard(&["3 Flare", "1 Cinder Smith"], true)));
    assert_eq!(event.refusal(legal(1)), Refusal::DecksNotTaken);
}

#[test]
fn a_list_with_a_card_that_the_table_lacks_is_not_accepted_with_the_rest() {
    let mut event = due("before");
    event.must(hand_in(1, None, vanguard(&["3 Flare", "1 Cindr Smith"], true)));
    event.must(legal(2));
    event.must(command!(accept_legal_decks));
    assert_eq!(["Asha", "Bruno"].map(|name| event.handed_in(slot(&event, name)).unwrap().accepted), [false, true]);
}

#[test]
fn a_list_handed_in_without_a_table_reads_against_one_as_if_it_had_been_there() {
    let again = vanguard(&[], false).as_list().read_against(Some(&vanguard_table())).deck;
    assert_eq!(again, vanguard(&[], true));
}

#[test]
fn neither_a_faulty_list_nor_reading_again_uses_up_an_unlock() {
    let mut event = due("before");
    event.must(legal(1));
    event.must(command!(accept_deck, entrant: 1));
    event.must(begin(1));
    event.must(command!(unlock_deck, entrant: 1, reason: "A line was misread"));
    let Command::HandInDeck(same) = hand_in(1, None, vanguard(&[], false)) else { unreachable!() };
    event.must(Command::HandInDeck(roundcall_core::decks::HandIn { read_again: true, ..same }));
    assert!(event.ignores(command!(accept_legal_decks)));
    event.by_player("Asha").must(hand_in(1, None, vanguard(&["3 Cinder Page"], true)));
    assert!(event.is_flagged(event.deck_slots().next().unwrap()));
    event.must(legal(1));
    assert_eq!(event.refusal(legal(1)), Refusal::DecksNotTaken);
}

#[test]
fn once_they_have_played_a_players_own_list_changes_no_nation_and_the_desk_is_told() {
    let by_nation = roundcall_core::LaterStage::playoff(2, roundcall_core::CutBy::Nation);
    let mut event = due("during").followed_by(&[by_nation]);
    event.must(command!(set_nation, entrant: 1, nation: "Stoicheia"));
    event.must(begin(1));
    event.by_player("Asha").must(legal(1));
    assert_eq!(event.entrant("Asha").nation.as_deref(), Some("Stoicheia"));
    assert!(event.attention().iter().any(|line| matches!(line, roundcall_core::Attention::OtherNation { .. })));
}

#[test]
fn a_release_day_begins_where_the_event_is_held() {
    let releases = json!({ "releases": [{ "set": "Z-AA01", "day": "2031-03-09" }] });
    for (zone, is_out) in [("", false), ("Europe/Warsaw", false), ("Asia/Kuala_Lumpur", true)] {
        let mut event =
            due("before").decks(releases.clone()).set(Changes { time_zone: Some(zone.into()), ..Changes::default() });
        event.at("17:00").must(legal(1));
        assert_eq!(event.is_flagged(slot(&event, "Asha")), !is_out, "{zone}");
    }
}
