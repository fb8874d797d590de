use std::collections::HashSet;

use roundcall_core::draft::{DraftPart, pod_sizes};
use roundcall_core::{Command, Refusal};
use serde_json::json;

use crate::event::{Event, begin, register};

const DEAL: Command = Command::DealDraft { again: false };

fn dealt(players: usize) -> Event {
    let mut event = Event::of("magic-draft").with_field_of(players);
    event.must(DEAL);
    event
}

fn stays_inside_pods(event: &Event, round: u32) -> bool {
    let pods = |ids: &[_]| ids.iter().map(|&id| event.draft_seat(id).unwrap().pod).collect::<HashSet<_>>();
    event.matches(round).all(|one| pods(one.entrants()).len() == 1)
}

#[test]
fn pods_are_as_near_to_eight_as_can_be_and_even_where_possible() {
    for (players, sizes) in [(7, &[7][..]), (10, &[10]), (12, &[6, 6]), (14, &[8, 6]), (18, &[10, 8]), (21, &[8, 7, 6])]
    {
        assert_eq!(pod_sizes(players, 8), sizes);
    }
    for players in 2..200 {
        let sizes = pod_sizes(players, 8);
        assert_eq!((sizes.iter().sum(), sizes.iter().filter(|&size| size % 2 == 1).count()), (players, players % 2));
    }
}

#[test]
fn round_1_faces_the_opposite_seat_and_play_stays_inside_the_pod() {
    let mut event = dealt(16);
    event.play_stage();
    for one in event.matches(1) {
        let [near, far] = [0, 1].map(|side| event.draft_seat(one.entrants()[side]).unwrap().seat);
        assert_eq!(near.abs_diff(far), 4);
    }
    assert_eq!(event.published_rounds(), 3);
    assert!((1..=3).all(|round| stays_inside_pods(&event, round)));
    let by_pod = event.standings().by_draft_pod(&event);
    assert_eq!(by_pod.rows.iter().filter(|row| row.rank == 1).map(|row| row.points).collect::<Vec<_>>(), [9, 9]);
}

#[test]
fn the_organiser_can_let_pods_meet() {
    let mut event = dealt(16);
    event.must(command!(configure, draft: json!({ "inside_pods": false })));
    event.play_stage();
    assert!(!stays_inside_pods(&event, 4));
}

#[test]
fn dealing_twice_changes_nothing_and_a_latecomer_moves_nobody() {
    let mut event = dealt(15);
    assert!(event.ignores(DEAL));
    let before = event.draft_pods().to_vec();
    event.must(register("Asha"));
    event.must(DEAL);
    assert_eq!(event.draft_pods(), [before[0].clone(), [&before[1][..], &[event.entrant("Asha").id]].concat()]);
    event.must(begin(1));
    assert_eq!(event.refusal(Command::DealDraft { again: true }), Refusal::DraftIsOver);
}

#[test]
fn the_clocks_follow_the_deal_and_never_go_back_by_a_second_press() {
    let start = |clock| Command::StartDraftClock { clock, minutes: None };
    assert_eq!(Event::of("magic-draft").with_field_of(8).refusal(start(DraftPart::Drafting)), Refusal::NotDealt);
    let mut event = dealt(8);
    event.must(start(DraftPart::Drafting));
    event.must(start(DraftPart::Building));
    assert!(event.ignores(start(DraftPart::Drafting)) && event.ignores(start(DraftPart::Building)));
    assert_eq!(event.draft_clock().map(|clock| clock.minutes), Some(25));
    event.must(begin(1));
    assert_eq!(event.draft_clock(), None);
}

#[test]
fn any_game_for_two_can_be_drafted() {
    let drafted = || command!(configure, draft: json!({}));
    let mut event = Event::of("lorcana").with_field_of(8);
    event.must(drafted());
    event.must(begin(1));
    assert_eq!(event.draft_pods().len(), 1);
    assert_eq!(Event::of("commander").refusal(drafted()), Refusal::NoDraftInThisGame);
}

#[test]
fn enough_latecomers_get_a_pod_of_their_own() {
    let mut event = dealt(8);
    event.must(register("Asha Bruno Cato Dita Emeka Freya"));
    event.must(DEAL);
    assert_eq!(event.draft_pods().iter().map(Vec::len).collect::<Vec<_>>(), [8, 6]);
}

#[test]
fn the_last_one_left_in_a_pod_has_byes_unless_the_pods_are_let_meet() {
    let mut event = dealt(12);
    event.play(1);
    let pod = event.draft_pods()[0].clone();
    for &id in &pod[1..] {
        event.must(command!(drop, entrant: event.entrants()[id].number));
    }
    let (mut across, last) = (event.clone(), event.entrants().label(pod[0]));
    event.must(begin(2));
    assert!(event.match_of(2, &last).table().is_none());
    across.must(command!(configure, draft: json!({ "inside_pods": false })));
    across.must(begin(2));
    assert!(!stays_inside_pods(&across, 2));
}

#[test]
fn what_the_pods_or_their_clock_rest_on_stays() {
    let mut event = dealt(16);
    let deal = event.version();
    assert_eq!(event.refusal(command!(configure, draft: json!({ "pod": 4 }))), Refusal::PodsDealt);
    event.must(command!(start_draft_clock, clock: "drafting"));
    assert_eq!(event.refusal(Command::Undo { entry: deal }), Refusal::ChangedSince);
}
