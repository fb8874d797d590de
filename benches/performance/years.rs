//! What years of events cost: backing up, restoring, starting and listing; and what strangers can make a server spend.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

use crate::client::{Client, Server, TOKEN, scratch};
use crate::measure::{self, median_of, percentile, shown, verdict};
use crate::{BINARY, Outcome};

const READERS: usize = 30;

fn stranger(server: &Server) -> Client {
    Client::with_cookie(server.address, String::new())
}

/// The journal of a closed event of 64 players.
async fn model() -> Outcome<String> {
    let server = Server::start()?;
    let mut owner = Client::with_token(server.address, TOKEN);
    let id = owner.played(64).await?;
    let backup: Value =
        serde_json::from_reader(GzDecoder::new(&*owner.page(&format!("/api/v1/tournaments/{id}/backup")).await?))?;
    Ok(backup["events"][0]["journal"].to_string())
}

/// Restores that many copies of it into the folder.
fn restored(folder: &Path, journal: &str, events: usize) -> Outcome<measure::Run> {
    let file = tempfile::NamedTempFile::new_in(folder)?;
    let mut out = BufWriter::new(GzEncoder::new(file.as_file(), flate2::Compression::fast()));
    write!(out, r#"{{"roundcall_backup":1,"journal_format":{},"events":["#, roundcall_core::JOURNAL_FORMAT)?;
    for number in 0..events {
        write!(
            out,
            r#"{}{{"id":"e{number}","account":"owner","journal":{journal}}}"#,
            if number == 0 { "" } else { "," }
        )?;
    }
    write!(out, "]}}")?;
    out.into_inner().map_err(|error| error.to_string())?.finish()?;
    measure::run(&[BINARY, "restore", &file.path().to_string_lossy(), "--data", &folder.to_string_lossy()], "")
}

fn backups(journal: &str) -> Outcome {
    let folder = scratch()?;
    let restore = restored(folder.path(), journal, 4000)?;
    let (file, data) = (folder.path().join("all.roundcall"), folder.path().to_string_lossy());
    let backup = measure::run(&[BINARY, "backup", &file.to_string_lossy(), "--data", &data], "")?;
    let check = measure::run(&[BINARY, "check", "--data", &data], "")?;
    println!(
        "4,000 events unpack to {} MB, and pack to {} MB",
        (journal.len() * 4000) >> 20,
        file.metadata()?.len() >> 20
    );
    for (what, run) in [("backing them up", backup), ("restoring them", restore), ("checking them", check)] {
        verdict(
            &format!("{what} in under 200 MB"),
            run.megabytes < 200.0,
            format!("{:.0} MB, {}", run.megabytes, shown(run.time)),
        );
    }
    Ok(())
}

/// From starting the program to having its home page, and its peak memory once it has listed all and shown up to 2,000.
fn serving(runtime: &Runtime, journal: &str, events: usize) -> Outcome<(Duration, f64)> {
    let folder = scratch()?;
    restored(folder.path(), journal, events)?;
    let home = median_of(15, || {
        let (began, server) = (Instant::now(), Server::on(folder.path())?);
        runtime.block_on(stranger(&server).page("/")).map(|_| began.elapsed())
    })?;
    let server = Server::on(folder.path())?;
    let mut visitor = stranger(&server);
    for path in ["/".into(), "/api/v1/tournaments".into()]
        .into_iter()
        .chain((0..events.min(2000)).map(|number| format!("/t/e{number}")))
    {
        runtime.block_on(visitor.page(&path))?;
    }
    Ok((home, server.peak_megabytes()?))
}

/// The slowest of the commands that are sent while they read.
async fn read_at_once(owner: &mut Client, id: &str, readers: Vec<(Client, String)>) -> Outcome<Duration> {
    let mut reading: JoinSet<_> =
        readers.into_iter().map(|(mut client, path)| async move { client.page(&path).await }).collect();
    let mut waits = Vec::new();
    while !reading.is_empty() {
        let (began, text) = (Instant::now(), format!("Word {}", waits.len()));
        owner.post(&format!("tournaments/{id}/commands"), json!({ "type": "announce", "text": text })).await?;
        waits.push(began.elapsed());
        if let Ok(Some(read)) = tokio::time::timeout(Duration::from_millis(50), reading.join_next()).await {
            read??;
        }
    }
    Ok(percentile(&waits, 100))
}

async fn heavy_work() -> Outcome {
    let folder = scratch()?;
    let id = {
        let server = Server::on(folder.path())?;
        Client::with_token(server.address, TOKEN).played(5000).await?
    };
    let server = Server::on(folder.path())?;
    let mut owner = Client::with_token(server.address, TOKEN);
    owner.get(&format!("tournaments/{id}")).await?;
    let files = ["exports/results.xlsx", "exports/results.csv", "exports/standings.xlsx", "record", "standings"];
    let exports =
        files.iter().cycle().take(READERS).map(|file| (stranger(&server), format!("/api/v1/tournaments/{id}/{file}")));
    let slowest = read_at_once(&mut owner, &id, exports.collect()).await?;
    let megabytes = server.peak_megabytes()?;
    let figure = format!("{megabytes:.0} MB, and the slowest command meanwhile {}", shown(slowest));
    verdict("thirty exports at once of 5,000 entrants in under 200 MB", megabytes < 200.0, figure);

    let (began, cards) = (Instant::now(), (owner.twin(), format!("/t/{id}/desk/print/cards")));
    let slowest = read_at_once(&mut owner, &id, vec![cards]).await?;
    let figure = format!("at most {} of the job's {}", shown(slowest), shown(began.elapsed()));
    verdict("a command waits under 50 ms while 5,000 cards are made", slowest.as_millis() < 50, figure);
    Ok(())
}

pub(crate) fn run() -> Outcome {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let journal = runtime.block_on(model())?;
    runtime.block_on(heavy_work())?;
    backups(&journal)?;
    let [(few, _), (many, megabytes)] = [serving(&runtime, &journal, 100)?, serving(&runtime, &journal, 20_000)?];
    verdict(
        "20,000 events start and show the home page within twice the time of 100",
        many < few * 2,
        format!("{} against {}", shown(many), shown(few)),
    );
    verdict("and take under 100 MB", megabytes < 100.0, format!("{megabytes:.0} MB"));
    Ok(())
}
