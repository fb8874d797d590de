//! Records and journals come from files, so whatever is done to one must be refused or borne.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use roundcall_core::record::Record;
use roundcall_core::{Entry, Tournament};
use serde_json::{Value, json};

const TRIES: usize = 6;
const NUMBERS: &[i128] =
    &[0, 1, 2, 3, -1, 17, 64, 255, 999_999, i32::MAX as _, u32::MAX as _, i64::MAX as _, u64::MAX as _];

fn below(rng: &mut TestRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

fn alterable(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| alterable(field, format!("{path}/{name}"), found))
        }
        Value::Array(items) if !items.is_empty() => {
            items.iter().enumerate().for_each(|(place, item)| alterable(item, format!("{path}/{place}"), found));
            found.push(path);
        }
        Value::Number(_) | Value::Bool(_) => found.push(path),
        _ => {}
    }
}

fn alter(value: &mut Value, rng: &mut TestRng) {
    match value {
        Value::Bool(truth) => *truth = !*truth,
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| below(rng, items.len()));
            match below(rng, 4) {
                0 => drop(items.remove(one)),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                _ => items.truncate(one),
            }
        }
        Value::Number(number) => {
            let near = number.as_i128().filter(|_| below(rng, 2) == 0).map(|own| own + [-1, 1][below(rng, 2)]);
            *value = serde_json::to_value(near.unwrap_or(NUMBERS[below(rng, NUMBERS.len())])).unwrap_or_default();
        }
        _ => {}
    }
}

/// Changes the order of the steps, or something within one.
fn tampered(steps: &Value, rng: &mut TestRng) -> Value {
    let mut steps = steps.clone();
    for _ in 0..=below(rng, 2) {
        let (step, mut paths) = (below(rng, steps.as_array().unwrap().len().max(1)), vec![]);
        if below(rng, 3) > 0 {
            alterable(&steps[step]["facts"], format!("/{step}/facts"), &mut paths);
        }
        let path = if paths.is_empty() { "" } else { &paths[below(rng, paths.len())] };
        println!("altering {path:?}");
        alter(steps.pointer_mut(path).unwrap(), rng);
    }
    steps
}

pub(super) fn never_panics(event: &Tournament, seed: u8) {
    let key = std::array::from_fn::<u8, 32, _>(|place| [seed, event.version() as u8][place % 2]);
    let rng = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &key);
    let record = event.record().unwrap();
    let (steps, journal) = (json!(record.steps), json!(event.journal()));
    for _ in 0..TRIES {
        if let Ok(steps) = serde_json::from_value(tampered(&steps, rng)) {
            Record { steps, ..record.clone() }.verify(None);
        }
        let mut entries: Vec<Entry> = serde_json::from_value(tampered(&journal, rng)).unwrap_or_default();
        // Or the count alone would catch every entry that has moved.
        (1..).zip(&mut entries).for_each(|(version, entry)| entry.version = version);
        if let Ok(restored) = Tournament::replay_checked(entries) {
            restored.standings().rows.iter().for_each(|row| drop(restored.workings(row)));
            let _ = (restored.next_step(), restored.bracket(), restored.published_sheet());
            let _ = restored.record().map(|record| record.verify(None));
        }
    }
}
