//! Closing, reopening, and the seed that closing reveals.

use roundcall_core::{Command, DrawRef, Refusal, Step};

use crate::event::{Event, begin, pair, preset, redraw, register};

fn mix(value: &str) -> Command {
    Command::MixIntoSeed { value: value.into() }
}

fn first_round(seed: u8, rolled: Option<&str>) -> Vec<String> {
    let mut event = Event::new(preset("vanguard"), seed).with_field_of(16);
    if let Some(value) = rolled {
        event.must(mix(value));
    }
    event.must(pair(1));
    event.seating(1)
}

#[test]
fn the_hash_is_public_from_the_start_and_the_seed_only_once_closed() {
    let mut event = Event::new(preset("vanguard"), 0);
    // SHA-256 of 32 zero bytes.
    assert_eq!(event.seed().hash(), "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925");
    assert_eq!(event.seed().revealed(), None);
    event.must(Command::Close { dismiss: false });
    assert_eq!(event.seed().revealed(), Some("0".repeat(64)));
}

#[test]
fn the_draw_depends_on_the_seed_and_the_rolled_number_alone() {
    assert_eq!(first_round(1, None), first_round(1, None));
    assert_eq!(first_round(1, Some("415")), first_round(1, Some("415")));
    assert_ne!(first_round(1, None), first_round(2, None));
    assert_ne!(first_round(1, None), first_round(1, Some("415")));
    assert_ne!(first_round(1, Some("415")), first_round(1, Some("416")));
}

#[test]
fn a_number_is_mixed_in_only_once() {
    let mut event = Event::vanguard();
    event.must(mix("415"));
    assert_eq!(event.refusal(mix("416")), Refusal::SeedInUse);
}

#[test]
fn no_number_is_mixed_in_after_a_draw_even_a_discarded_one() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(pair(1));
    event.must(Command::DiscardDraft { round: 1, reason: None });
    assert_eq!(event.refusal(mix("415")), Refusal::SeedInUse);
}

#[test]
fn each_draw_takes_a_stream_of_its_own() {
    let mut event = Event::vanguard().with_field_of(16);
    event.must(pair(1));
    let first = event.seating(1);
    event.must(redraw(1));
    assert_ne!(event.seating(1), first);
    assert_eq!((event.round(1).unwrap().draw.unwrap().stream, event.seed().draws), (1, 2));
}

#[test]
fn an_event_does_not_close_over_a_draft_or_an_open_match() {
    let mut event = Event::vanguard().with("Asha Bruno");
    event.must(pair(1));
    assert_eq!(event.refusal(Command::Close { dismiss: false }), Refusal::DraftPending { round: 1 });
    event.must(begin(1));
    assert_eq!(
        event.refusal(Command::Close { dismiss: false }),
        Refusal::OpenMatches { round: 1, count: 1, tables: vec![1] }
    );
}

#[test]
fn a_closed_event_takes_no_changes() {
    let mut event = Event::vanguard().after("1 Asha win Bruno \n 1 Cato bye");
    event.must(Command::Close { dismiss: false });
    assert_eq!(event.next_step(), Step::Closed);
    for command in [register("Dita"), pair(2), event.correction("1 Asha loss", "Late"), mix("415")] {
        assert_eq!(event.refusal(command), Refusal::Closed);
    }
    assert!(event.ignores(Command::Close { dismiss: false }));
}

#[test]
fn a_reopened_event_draws_from_a_new_secret_seed() {
    let mut event = Event::vanguard().with("Asha Bruno Cato");
    assert!(event.ignores(Command::Reopen {}));
    event.play(1);
    event.must(Command::Close { dismiss: false });
    event.must(Command::Reopen {});
    event.must(pair(2));
    let [old, new] = event.seeds() else { panic!("two seeds") };
    assert_ne!(old.hash(), new.hash());
    assert!(old.revealed().is_some() && new.revealed().is_none());
    assert!(matches!(event.round(2).unwrap().draw, Some(DrawRef { seed: 1, stream: 0, .. })));
}
