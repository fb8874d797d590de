//! Random commands, valid or not, against what must always hold. To cover a new command, add it to `commands`,
//! `floor`, `decks` or `till`.
//! `PROPTEST_CASES` sets how many events are played, and `PROPTEST_RNG_SEED` which.

mod commands;
mod decks;
mod floor;
mod invariants;
mod judging;
mod people;
mod structures;
mod tampering;
mod till;

use jiff::SignedDuration;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundcall_core::record::Record;
use roundcall_core::ruleset::PRESETS;
use roundcall_core::{Command, Refusal, Step, Tournament};

use crate::event::{Event, configure, undo};
use commands::{BORN, Roll, following, rolls};
use invariants::visible;
use structures::structures;

/// Five steps for each of the most rounds, and the results of the largest field that the commands can make.
const MOST_STEPS: usize = 64 * (5 + 40);

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(200, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap())),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_commands_leave_a_sound_event_that_can_be_finished(
        preset in 0..PRESETS.len(),
        seed: u8,
        structure in structures(),
        entrants in 1..19usize,
        head_start in 0..40usize,
        rolls in vec(rolls(), 0..110),
        on_the_floor: bool,
    ) {
        let mut event = Event::new(PRESETS[preset].rules(), seed).with_field_of(entrants);
        event.shop = (seed % 3 > 0).then(people::shop);
        // A Race refuses most of them, and stays as it was. Pods, divisions and drafts take a playoff at least.
        if event.attempt(configure(structure)).is_err() {
            let places = if event.rules().has_pods() { 4 + u32::from(seed) % 5 * 3 } else { 4 };
            let _ = event.attempt(configure(structures::playoff(places)));
        }
        for number in (1..=entrants).filter(|_| event.rules().divisions.is_some()).collect::<Vec<_>>() {
            event.must(command!(set_division, entrant: number, born: BORN[number * usize::from(seed) / 7 % BORN.len()]));
        }
        event.must(command!(configure, decks: serde_json::json!({ "due": "during", "extended": seed % 4 > 0 })));
        for role in ["judge", "head-judge", "staff", "appeals-judge", "organiser"] {
            event.appoint(role);
        }
        for turn in 0..head_start * usize::from(seed % 2) {
            if !matches!(event.next_step(), Step::Close { .. }) {
                event.must(following(&event, Roll::fixed(turn + usize::from(seed))));
            }
        }
        for roll in rolls {
            let command = roll.command(&event, on_the_floor);
            let sender = roll.sender(&event, &command);
            send(event.by(&sender), command);
            event.by_owner().context.now += SignedDuration::from_secs(roll.below(400) as i64);
        }
        finish(&mut event);
        invariants::check(&event);
        its_record_verifies_and_holds_nothing_private(&event);
        its_journal_is_taken_from_a_backup(&event);
        tampering::never_panics(&event, seed);
    }
}

fn its_record_verifies_and_holds_nothing_private(event: &Event) {
    let written = serde_json::to_string(&Tournament::record(event).unwrap()).unwrap();
    let found = serde_json::from_str::<Record>(&written).unwrap().verify(Some(&event.seeds()[0].hash()));
    assert_eq!(found.faults, []);
    assert!(!written.contains("Private"), "{written}");
    assert!(written.contains(&format!(r#""link_key":"{}""#, "0".repeat(64))));
}

fn its_journal_is_taken_from_a_backup(event: &Event) {
    let restored = Tournament::replay_checked(event.journal());
    assert_eq!(restored.map(|restored| visible(&restored)), Ok(visible(event)));
}

fn send(event: &mut Event, command: Command) {
    let (before, version) = (visible(event), event.version());
    let earlier = event.clone();
    let cut = event.cut().cloned().filter(|_| !matches!(command, Command::FixCut { .. } | Command::Undo { .. }));
    let answer = event.attempt(command.clone());
    if answer == Ok(version) {
        judging::nothing_done_is_a_repeat(&earlier, &command);
    }
    if answer.is_ok_and(|reached| reached > version) {
        // Shown on a failure, as the story of the event.
        println!("{:?}: {command:?}", event.context.actor);
        invariants::check(event);
        judging::it_took_its_effect(&earlier, event, &command);
        judging::players_see_what_is_open(event);
        people::each_has_one_place_and_no_surname_gets_out(event);
        till::only_a_payment_or_a_refund_moves_money(&earlier, event, &command);
        invariants::nobody_absent_or_out_is_paired(&earlier, event);
        assert!(cut.is_none() || event.cut() == cut.as_ref(), "{command:?} changed the cut");
        if event.entry(event.version()).unwrap().is_reversible() {
            let mut undone = event.clone();
            let refusal = undone.by_owner().attempt(undo(event.version())).err();
            // Someone removed after entry has closed cannot come back.
            if refusal == Some(Refusal::EntryClosed) && matches!(command, Command::Remove { .. }) {
                return;
            }
            // Nor can someone who has no seat in the stage, by taking back the asking for check-in.
            if matches!((&refusal, &command), (Some(Refusal::NeverCame { .. }), Command::Configure(_))) {
                return;
            }
            assert_eq!(refusal, None, "undoing {command:?}");
            assert_eq!(visible(&undone), before, "undoing {command:?}");
        }
    } else {
        assert_eq!((visible(event), event.version()), (before, version), "after {command:?}");
    }
}

fn finish(event: &mut Event) {
    for turn in 0..MOST_STEPS {
        let step = event.next_step();
        if step == Step::Closed {
            return;
        }
        let command = following(event, Roll::fixed(turn));
        let earlier = event.clone();
        assert_eq!(event.attempt(command).err(), None, "following {step:?}");
        invariants::nobody_absent_or_out_is_paired(&earlier, event);
    }
    panic!("still at {:?}", event.next_step());
}
