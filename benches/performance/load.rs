//! Plays a whole Vanguard event against the real binary, with every player's phone and ten officials connected.
//!
//! Four phones in five are on their own page, and the rest on the public one with their name searched for. Each follows
//! its stream and fetches its page when a browser would. Each official follows the desk and enters results.
//! For every fifty players, a spectator follows the whole list.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use http_body_util::BodyExt;
use hyper::body::Bytes;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::Outcome;
use crate::client::{Client, Server, TOKEN, items, text};
use crate::measure::{percentile, shown, timed, verdict};

const OFFICIALS: usize = 10;
/// Between one official's results. Ten of them then enter about 170 a second.
const PACE: Duration = Duration::from_millis(55);
/// Phones that are fetching their page at one moment. With more, 10,000 would pass a limit of 20,000 open files.
static FETCHING: Semaphore = Semaphore::const_new(4000);
const LONGEST: Duration = Duration::from_secs(900);

#[derive(Clone, Default)]
struct Screen {
    /// The page that it last got: for which version, and when.
    page: Arc<Mutex<Option<(u64, Instant, Bytes)>>>,
    /// When its stream last told it a table, and in what words.
    table: Arc<Mutex<Option<(Instant, String)>>>,
}

impl Screen {
    fn showing(&self, version: u64) -> Option<(Instant, Bytes)> {
        let shown = self.page.lock().unwrap_or_else(PoisonError::into_inner).clone();
        shown.filter(|(own, ..)| *own >= version).map(|(_, at, page)| (at, page))
    }

    fn take_table(&self) -> Option<(Instant, String)> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

#[derive(Deserialize)]
struct News {
    version: Option<u64>,
    badges: Option<serde::de::IgnoredAny>,
    #[serde(default)]
    tables: Vec<String>,
}

/// It ends only with an error. A phone's connection is idle for a whole round, so each of its fetches opens a new one.
async fn follow(mut client: Client, page: String, stream: String, screen: Screen) -> Outcome {
    let mut streaming = client.twin();
    let (mut stream, mut unread) = (streaming.stream(&stream).await?, String::new());
    loop {
        let frame = stream.frame().await.ok_or("a stream ended")??;
        unread.push_str(std::str::from_utf8(frame.data_ref().ok_or("not data")?)?);
        while let Some(end) = unread.find("\n\n") {
            let news: News = serde_json::from_str(unread[..end].trim_start_matches("data: "))?;
            unread.drain(..end + 2);
            if let Some(table) = news.tables.into_iter().next() {
                *screen.table.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), table));
            }
            if let Some(version) =
                news.version.filter(|&version| news.badges.is_none() && screen.showing(version).is_none())
            {
                let (_turn, body) = (FETCHING.acquire().await?, client.page(&page).await?);
                *screen.page.lock().unwrap_or_else(PoisonError::into_inner) =
                    Some((version, Instant::now(), Bytes::copy_from_slice(&body)));
                client.hang_up();
            }
        }
    }
}

/// Waits until every screen shows that version.
async fn shown_on(screens: &[Screen], version: u64) -> Vec<(Instant, Bytes)> {
    let mut pages = Vec::new();
    while let Some(screen) = screens.get(pages.len()) {
        match screen.showing(version) {
            Some(page) => pages.push(page),
            None => sleep(Duration::from_millis(50)).await,
        }
    }
    pages
}

/// Each player's line and page must name their new opponent. It returns when the last line came.
fn check(screens: &[Screen], pages: &[(Instant, Bytes)], matches: &Value) -> Outcome<Option<Instant>> {
    let mut last = None;
    for sides in items(matches).map(|one| &one["entrants"]).filter(|sides| !sides[1].is_null()) {
        for (own, other) in [(0, 1), (1, 0)] {
            let (place, mut page) = (sides[own]["number"].as_u64().ok_or("no number")? as usize - 1, String::new());
            flate2::read::GzDecoder::new(&*pages[place].1).read_to_string(&mut page)?;
            let (at, line) = screens[place].take_table().ok_or("a phone was not told its table")?;
            if ![page, line].iter().all(|shown| shown.contains(text(&sides[other]["name"]))) {
                return Err(format!("the phone of {} lacks their opponent", sides[own]["name"]).into());
            }
            last = last.max(Some(at));
        }
    }
    Ok(last)
}

/// Each result's time and version.
async fn enter(mut official: Client, commands: String, matches: Vec<u64>) -> Outcome<Vec<(Duration, u64)>> {
    let mut entered = Vec::new();
    for id in matches {
        // Unevenly, so that the ten do not fall into step.
        sleep(PACE.mul_f64((id * 7919 % 200) as f64 / 100.0)).await;
        let began = Instant::now();
        let done = official
            .post(
                &commands,
                json!({ "type": "record_result", "match": id, "result": if id % 3 == 0 { "loss" } else { "win" } }),
            )
            .await?;
        entered.push((began.elapsed(), done["version"].as_u64().ok_or("no version")?));
    }
    Ok(entered)
}

#[derive(Default)]
struct Figures {
    results: Vec<Duration>,
    /// For each round, from asking for it to be paired and published until the last phone had been told its table.
    tables: Vec<Duration>,
    /// The same, until the last had its whole page.
    pages: Vec<Duration>,
}

async fn rounds(owner: &mut Client, id: &str, officials: &[Client], screens: &[Screen]) -> Outcome<Figures> {
    let (commands, mut figures, mut version) = (format!("tournaments/{id}/commands"), Figures::default(), 0);
    for round in 1..=screens.len().next_power_of_two().ilog2() {
        shown_on(screens, version).await;
        sleep(Duration::from_secs(1)).await;
        owner.hang_up();
        let began = Instant::now();
        let done = owner.post(&commands, json!({ "type": "begin_round", "round": round })).await?;
        let pages = shown_on(screens, done["version"].as_u64().ok_or("no version")?).await;
        figures.pages.extend(pages.iter().map(|(at, _)| *at - began).max());
        let matches = owner.get(&format!("tournaments/{id}/rounds/{round}")).await?["matches"].take();
        figures.tables.push(check(screens, &pages, &matches)?.ok_or("no tables")? - began);
        let [table, page] = [&figures.tables, &figures.pages].map(|times| shown(times[round as usize - 1]));
        eprintln!("{} phones, round {round}: tables in {table}, pages in {page}", screens.len());

        let open = || items(&matches).filter(|one| one["result"].is_null()).filter_map(|one| one["id"].as_u64());
        let share = |(place, official): (usize, &Client)| {
            enter(official.twin(), commands.clone(), open().skip(place).step_by(OFFICIALS).collect())
        };
        let shares: Vec<_> = officials.iter().enumerate().map(share).collect();
        // On a thread of their own, as they are on devices of their own: the phones' work here is not the server's delay.
        let apart = || {
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .map(|own| own.block_on(async { JoinSet::from_iter(shares).join_all().await }))
        };
        for entered in tokio::task::spawn_blocking(apart).await?? {
            for (time, own) in entered? {
                figures.results.push(time);
                version = version.max(own);
            }
        }
    }
    Ok(figures)
}

/// Clients take the servers by turns. It gives the peak memory of them all.
async fn play(players: usize, servers: &[Server]) -> Outcome<(Figures, f64)> {
    let address = |turn: usize| servers[turn % servers.len()].address;
    let (mut owner, mut following) = (Client::with_token(address(0), TOKEN), JoinSet::new());
    let id = owner.event(players).await?;
    for number in 1..=OFFICIALS {
        owner
            .post(
                &format!("tournaments/{id}/commands"),
                json!({ "type": "appoint", "name": format!("Official {number}"), "roles": ["staff"] }),
            )
            .await?;
    }
    let appointed = owner.get(&format!("tournaments/{id}/officials")).await?;
    let officials: Vec<_> = items(&appointed["officials"])
        .enumerate()
        .map(|(turn, one)| Client::with_token(address(turn), text(&one["invitation"])))
        .collect();
    for official in &officials {
        following.spawn(follow(
            official.twin(),
            format!("/t/{id}/desk"),
            format!("/t/{id}/desk/live"),
            Screen::default(),
        ));
    }
    for turn in 0..players / 50 {
        following.spawn(follow(
            Client::with_cookie(address(turn), String::new()),
            format!("/t/{id}"),
            format!("/t/{id}/live"),
            Screen::default(),
        ));
    }
    let mut screens = Vec::new();
    for entrant in items(&owner.get(&format!("tournaments/{id}/entrants")).await?["entrants"]) {
        let (code, screen) = (text(&entrant["code"]), Screen::default());
        let (page, stream) = match screens.len() % 5 {
            0 => (format!("/t/{id}?q=no{}x", entrant["number"]), format!("/t/{id}/live?players={}", entrant["number"])),
            _ => (format!("/t/{id}/me/{code}"), format!("/t/{id}/me/{code}/live")),
        };
        following.spawn(follow(
            Client::with_cookie(address(screens.len()), format!("roundcall-entrant-{id}={code}")),
            page,
            stream,
            screen.clone(),
        ));
        screens.push(screen);
    }
    if (officials.len(), screens.len()) != (OFFICIALS, players) {
        return Err("not everyone is connected".into());
    }
    tokio::select! {
        figures = rounds(&mut owner, &id, &officials, &screens) => Ok((figures?, servers.iter().map(Server::peak_megabytes).sum::<Outcome<f64>>()?)),
        ended = following.join_next() => Err(format!("a screen failed: {ended:?}").into()),
    }
}

/// What no result can be faster than.
fn flushes() -> Outcome<Vec<Duration>> {
    let mut file = tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR"))?;
    let flush = |_| {
        let (time, flushed) = timed(|| file.write_all(&[1; 16 * 1024]).and_then(|()| file.sync_data()));
        Ok(flushed.map(|()| time)?)
    };
    (0..2000).map(flush).collect()
}

fn bounded(players: usize, servers: &[Server]) -> Outcome<(Figures, f64)> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { timeout(LONGEST, play(players, servers)).await? })
}

fn judge_tables(figures: &Figures, target: Duration) {
    let [slowest, median] = [100, 50].map(|share| percentile(&figures.tables, share));
    println!("{} rounds and {} results, with no error", figures.tables.len(), figures.results.len());
    verdict(
        &format!("every phone has its table within {}", shown(target)),
        slowest < target,
        format!("{} in the slowest round, {} in the median one", shown(slowest), shown(median)),
    );
    let [slowest, median] = [100, 50].map(|share| shown(percentile(&figures.pages, share)));
    println!("and its whole page within {slowest} in the slowest round, {median} in the median one");
}

/// Two servers on one PostgreSQL.
pub(crate) fn shared() -> Outcome {
    let postgres = std::env::var("ROUNDCALL_TEST_POSTGRES").map_err(|_| "run this under .ci/with-postgres")?;
    let options = ["--database", &format!("{postgres}/postgres")];
    let (figures, megabytes) = bounded(5_000, &[Server::with(&options)?, Server::with(&options)?])?;
    judge_tables(&figures, Duration::from_secs(2));
    let [median, tail, slowest] = [50, 99, 100].map(|share| shown(percentile(&figures.results, share)));
    println!("a result takes {median}, {tail} at the 99th percentile, and at most {slowest}");
    println!("the two servers take {megabytes:.0} MB together");
    Ok(())
}

pub(crate) fn run() -> Outcome {
    let (small, _) = bounded(100, &[Server::start()?])?;
    let (large, megabytes) = bounded(10_000, &[Server::start()?])?;
    let tail = percentile(&large.results, 99);
    let [usual, median] = [&small, &large].map(|figures| percentile(&figures.results, 50));
    judge_tables(&large, Duration::from_millis(1500));
    verdict(
        "a result within 50 ms at the 99th percentile",
        tail.as_millis() < 50,
        format!("{}, and the slowest {}", shown(tail), shown(percentile(&large.results, 100))),
    );
    verdict(
        "its median within twice that of 100 players",
        median <= usual * 2,
        format!("{} against {}", shown(median), shown(usual)),
    );
    let flushes = flushes()?;
    println!(
        "the disk alone flushes in {}, and {} at the 99th percentile",
        shown(percentile(&flushes, 50)),
        shown(percentile(&flushes, 99))
    );
    verdict("under 640 MB", megabytes < 640.0, format!("{megabytes:.0} MB"));
    Ok(())
}
