//! What a shop's years of regulars cost: suggesting them at the desk, and adding up a season.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};

use crate::Outcome;
use crate::client::{Client, Server, TOKEN, scratch, text};
use crate::measure::{percentile, shown, verdict};

const PEOPLE: usize = 10_000;
const EVENTS: usize = 2000;
const FIELD: usize = 16;
/// A year of weeks. All the other events are in one season, which is as large as a season can be here.
const WEEKLY: usize = 52;
const RUNS: usize = 15;
const SYLLABLES: [&str; 10] = ["ka", "mi", "ło", "ra", "né", "su", "do", "vi", "ta", "be"];

/// Each of a hundred first names with each of a hundred surnames.
fn name(number: usize) -> String {
    let [a, b, c, d] = [1, 10, 100, 1000].map(|unit| SYLLABLES[number / unit % 10]);
    format!("A{a}{b} Ma{c}{d}")
}

/// Plays it all through the API. It returns the two seasons, and an event that is open for entry.
async fn fill(folder: &Path) -> Outcome<([Value; 2], String)> {
    let server = Server::on(folder)?;
    let (mut owner, mut people) = (Client::with_token(server.address, TOKEN), Vec::new());
    for number in 0..PEOPLE {
        people.push(owner.post("people", json!({ "name": name(number) })).await?["id"].take());
    }
    let rules = json!({ "name": "League", "points": { "attendance": 1, "win": 3, "places": [10, 6] }, "best": 8 });
    let seasons =
        [owner.post("seasons", rules.clone()).await?["id"].take(), owner.post("seasons", rules).await?["id"].take()];
    for number in 0..EVENTS {
        let season = &seasons[usize::from(number >= WEEKLY)];
        let created =
            owner.post("tournaments", json!({ "name": "Night", "rules": "vanguard", "season": season })).await?;
        let field: Vec<_> =
            (0..FIELD).map(|seat| json!({ "person": people[(number * 5 + seat * 7) % PEOPLE] })).collect();
        let id = text(&created["id"]);
        owner.post(&format!("tournaments/{id}/commands"), json!({ "type": "register", "entrants": field })).await?;
        owner.play(id, FIELD).await?;
    }
    Ok((seasons, owner.event(1).await?))
}

/// Whatever needed one of these would now fail.
async fn erase_journals_but(folder: &Path, open: &str) -> Outcome<u64> {
    sqlx::any::install_default_drivers();
    let mut database = AnyConnection::connect(&format!("sqlite:{}", folder.join("roundcall.db").display())).await?;
    sqlx::query("UPDATE tournaments SET backup_due = 0").execute(&mut database).await?;
    let erasing =
        sqlx::query("DELETE FROM journals WHERE generation NOT IN (SELECT generation FROM tournaments WHERE id = $1)");
    Ok(erasing.bind(open).execute(&mut database).await?.rows_affected())
}

async fn timed(client: &mut Client, path: &str) -> Outcome<Duration> {
    let began = Instant::now();
    client.page(path).await.map(|_| began.elapsed())
}

async fn median(client: &mut Client, path: &str) -> Outcome<Duration> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        times.push(timed(client, path).await?);
    }
    Ok(percentile(&times, 50))
}

async fn measure() -> Outcome {
    let folder = scratch()?;
    let (seasons, open) = fill(folder.path()).await?;
    println!("{} commands of closed events were erased", erase_journals_but(folder.path(), &open).await?);
    let server = Server::on(folder.path())?;
    let mut owner = Client::with_token(server.address, TOKEN);
    let suggestions = |typed: &str| format!("/api/v1/tournaments/{open}/regulars?q={typed}");
    println!(
        "the first request after a start reads the people in {}",
        shown(timed(&mut owner, &suggestions("a")).await?)
    );

    let mut slowest = Duration::ZERO;
    for typed in ["a", "ma", "alone", "akami+mara", "nobody"] {
        slowest = slowest.max(median(&mut owner, &suggestions(typed)).await?);
    }
    verdict(
        "a suggestion in under 20 ms",
        slowest.as_millis() < 20,
        format!("{} for the slowest text", shown(slowest)),
    );
    for (events, season) in [WEEKLY, EVENTS - WEEKLY].into_iter().zip(seasons.iter().map(text)) {
        let rows = owner.get(&format!("seasons/{season}/standings")).await?["standings"].as_array().map_or(0, Vec::len);
        let page = median(&mut owner, &format!("/seasons/{season}")).await?;
        let api = median(&mut owner, &format!("/api/v1/seasons/{season}/standings")).await?;
        let figure = format!("{} as a page, {} for all {rows} rows in the API", shown(page), shown(api));
        verdict(&format!("the table of {events} events in under 100 ms"), page.max(api).as_millis() < 100, figure);
    }
    println!("the server's peak memory: {:.0} MB", server.peak_megabytes()?);
    Ok(())
}

pub(crate) fn run() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(measure())
}
