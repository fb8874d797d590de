//! The real program on loopback, while things go wrong around it. docs/dev/reliability.md says how to run all of it.

#![allow(clippy::unwrap_used)]

mod client;
mod contention;
#[cfg(target_os = "linux")]
mod failing_disk;
mod kills;
#[cfg(unix)]
mod logs;
#[cfg(target_os = "linux")]
mod needs_services;
mod server;
mod stalls;
#[cfg(unix)]
mod stopping;
mod writers;

use std::time::{Duration, Instant};

/// How long anything may take on a busy machine. No test measures time.
const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

/// The seed settles them, but not where the system's scheduler has got to by then.
fn random_numbers() -> impl Iterator<Item = u64> {
    let next =
        |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407));
    std::iter::successors(Some(setting("ROUNDCALL_SEED", 1)), next).skip(1).map(|state| state >> 33)
}
