//! Drafts and publishing.

use roundcall_core::{Command, Ending, Refusal, Step};

use crate::event::{Event, begin, pair, publish, redraw, register};

fn with_second_round_drafted(ending: Ending) -> Event {
    let mut event = Event::vanguard().ending(ending).after("1 Asha win Bruno \n 1 Cato win Dita");
    event.must(pair(2));
    event
}

#[test]
fn a_round_needs_two_entrants() {
    let event = Event::vanguard().with("Asha");
    assert_eq!(event.next_step(), Step::Register);
    assert_eq!(event.refusal(pair(1)), Refusal::TooFewEntrants);
}

#[test]
fn rounds_are_paired_in_order_each_after_the_last_has_ended() {
    let mut event = Event::vanguard().with_field_of(6);
    for round in [0, 2, u32::MAX] {
        assert_eq!(event.refusal(pair(round)), Refusal::NotNextRound { next: 1 });
    }
    event.must(pair(1));
    assert_eq!(event.refusal(pair(1)), Refusal::RoundExists { round: 1 });
    assert_eq!(event.refusal(pair(2)), Refusal::DraftPending { round: 1 });
    event.must(publish(1));
    assert_eq!(event.refusal(pair(2)), Refusal::OpenMatches { round: 1, count: 3, tables: vec![1, 2, 3] });
}

#[test]
fn a_draft_takes_no_results_and_its_bye_earns_nothing() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye");
    event.must(pair(2));
    assert_eq!(event.refusal(event.recording("2 Asha win")), Refusal::NotPublished { round: 2 });
    assert_eq!(event.points_before(event.entrant("Bruno"), 3), 0);
}

#[test]
fn a_replaced_draft_is_no_meeting_and_its_matches_are_gone() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(pair(1));
    let stale = event.recording("1 Asha win");
    event.must(redraw(1));
    event.must(publish(1));
    assert_eq!(event.match_of(1, "Asha").reasons(), []);
    assert_eq!(event.refusal(stale), Refusal::UnknownMatch);
}

#[test]
fn a_published_round_is_neither_redrawn_nor_discarded() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(begin(1));
    assert_eq!(event.refusal(redraw(1)), Refusal::AlreadyPublished { round: 1 });
    assert_eq!(event.refusal(Command::DiscardDraft { round: 1, reason: None }), Refusal::AlreadyPublished { round: 1 });
    assert!(event.ignores(publish(1)));
}

// 5.5
#[test]
fn a_drop_an_entry_or_a_correction_outdates_the_draft() {
    let drafted = with_second_round_drafted(Ending::Advised {});
    for change in [Command::Drop { entrant: 2.into() }, register("Emeka"), drafted.correction("1 Asha loss", "Misread")]
    {
        let mut event = drafted.clone();
        event.must(change);
        assert_eq!(event.next_step(), Step::Redraw { round: 2 });
        assert_eq!(event.refusal(publish(2)), Refusal::DraftOutdated { round: 2 });
        assert_eq!(event.refusal(begin(2)), Refusal::DraftOutdated { round: 2 });
        event.must(redraw(2));
        assert_eq!(event.next_step(), Step::Publish { round: 2 });
    }
}

#[test]
fn a_draft_outlives_changes_that_leave_the_field_as_it_was() {
    let mut event = with_second_round_drafted(Ending::Advised {});
    event.drop_out("Bruno");
    event.reinstate("Bruno");
    event.correct("1 Asha 1-0");
    event.must(Command::Rename { entrant: 1.into(), name: "Ashanti".into() });
    assert_eq!(event.next_step(), Step::Publish { round: 2 });
}

#[test]
fn redrawing_for_a_single_entrant_withdraws_the_draft() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(pair(1));
    event.drop_out("Bruno");
    event.must(redraw(1));
    assert_eq!(event.next_step(), Step::Register);
}

// 3.2.1.1
#[test]
fn redrawing_after_a_drop_has_ended_the_stage_withdraws_the_draft() {
    let mut event = with_second_round_drafted(Ending::OneUndefeated {});
    event.drop_out("Cato");
    event.must(redraw(2));
    assert_eq!(event.next_step(), Step::Close { can_play_on: true });
}

#[test]
fn a_draft_beyond_a_new_ending_is_not_published() {
    let event = with_second_round_drafted(Ending::Advised {}).ending(Ending::Rounds { rounds: 1 });
    assert_eq!(event.refusal(publish(2)), Refusal::DraftOutdated { round: 2 });
}
