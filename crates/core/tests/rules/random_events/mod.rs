//! Random commands, valid or not, against what must always hold. To cover a new command, add it to `commands`.

mod commands;
mod invariants;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundcall_core::rules::PRESETS;
use roundcall_core::{Command, Step};

use crate::event::{Event, undo};
use commands::{Roll, following, rolls};
use invariants::visible;

/// Five steps for each of the most rounds, and the results of the largest field that the commands can make.
const MOST_STEPS: usize = 64 * (5 + 40);

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 240,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_commands_leave_a_sound_event_that_can_be_finished(
        preset in 0..PRESETS.len(),
        seed: u8,
        entrants in 1..8usize,
        rolls in vec(rolls(), 0..70),
    ) {
        let mut event = Event::new(PRESETS[preset].rules(), seed).with_field_of(entrants);
        for roll in rolls {
            let command = roll.command(&event);
            send(&mut event, command);
        }
        finish(&mut event);
        invariants::check(&event);
    }
}

fn send(event: &mut Event, command: Command) {
    let (before, version) = (visible(event), event.version());
    if event.attempt(command.clone()).is_ok_and(|reached| reached > version) {
        invariants::check(event);
        if event.entry(event.version()).unwrap().is_reversible() {
            let mut undone = event.clone();
            assert_eq!(undone.attempt(undo(event.version())).err(), None, "undoing {command:?}");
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
        assert_eq!(event.attempt(command).err(), None, "following {step:?}");
    }
    panic!("still at {:?}", event.next_step());
}
