//! The real program on loopback, while things go wrong around it. docs/reliability.md says how to run all of it.

#![allow(clippy::unwrap_used)]

mod client;
mod contention;
#[cfg(target_os = "linux")]
mod full_disk;
mod kills;
#[cfg(unix)]
mod logs;
#[cfg(target_os = "linux")]
mod needs_services_clock;
#[cfg(target_os = "linux")]
mod needs_services_flush;
mod needs_services_postgres;
mod server;
mod stalls;
#[cfg(unix)]
mod stopping;
mod upgrade;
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
