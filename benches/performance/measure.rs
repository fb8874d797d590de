//! Taking and showing measurements.

use std::io::{Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::{BINARY, Outcome};

pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let outcome = std::hint::black_box(work());
    (began.elapsed(), outcome)
}

/// The least that is no smaller than that share of them.
pub(crate) fn percentile(times: &[Duration], percent: usize) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

pub(crate) fn median_of(runs: usize, mut run: impl FnMut() -> Outcome<Duration>) -> Outcome<Duration> {
    Ok(percentile(&(0..runs).map(|_| run()).collect::<Outcome<Vec<_>>>()?, 50))
}

pub(crate) fn shown(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        ms if ms < 10.0 => format!("{ms:.2} ms"),
        ms if ms < 1000.0 => format!("{ms:.0} ms"),
        ms => format!("{:.2} s", ms / 1000.0),
    }
}

pub(crate) fn verdict(target: &str, holds: bool, figure: String) {
    println!("{} {target}: {figure}", if holds { "met   " } else { "MISSED" });
}

/// From a file of `name: value` lines.
pub(crate) fn field_of(path: &str, name: &str) -> Outcome<String> {
    let text = std::fs::read_to_string(path)?;
    let value = text.lines().find(|line| line.starts_with(name)).and_then(|line| line.split_once(':'));
    Ok(value.map_or("unknown", |(_, value)| value.trim()).into())
}

pub(crate) struct Run {
    pub(crate) time: Duration,
    /// The most that it had resident.
    pub(crate) megabytes: f64,
    pub(crate) output: String,
}

pub(crate) fn run(command: &[&str], input: &str) -> Outcome<Run> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let (time, ended) = timed(|| Command::new("time").args(["--format", "%M"]).args(command).stdin(file).output());
    let ended = ended.map_err(|error| format!("GNU time is needed: {error}"))?;
    let notes = String::from_utf8(ended.stderr)?;
    if !ended.status.success() {
        return Err(format!("{command:?} failed: {notes}").into());
    }
    let kilobytes: f64 = notes.lines().last().unwrap_or_default().parse()?;
    Ok(Run { time, megabytes: kilobytes / 1024.0, output: String::from_utf8(ended.stdout)? })
}

/// Eight rounds of Magic, whose draws give more score groups than Vanguard has.
pub(crate) fn sheet(entrants: usize, seed: u64) -> Outcome<String> {
    let [entrants, seed] = [entrants.to_string(), seed.to_string()];
    Ok(run(
        &[
            BINARY,
            "simulate",
            "--rules",
            "magic",
            "--rounds",
            "8",
            "--format",
            "csv",
            "--entrants",
            &entrants,
            "--seed",
            &seed,
        ],
        "",
    )?
    .output)
}
