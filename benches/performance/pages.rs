//! Single routes: the public page beside a static file, and the forecast.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use axum::response::Html;
use axum::routing::get;
use http_body_util::BodyExt;
use roundcall_store::{Database, Store};
use roundcall_web::{Capacity, Options, Site};
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::OnceCell;

use crate::Outcome;
use crate::client::{Client, Server, TOKEN, text};
use crate::measure::{self, shown, verdict};

fn requests_a_second(url: &str, coding: &str) -> Outcome<f64> {
    let report = measure::run(
        &[
            "wrk",
            "--threads",
            "1",
            "--connections",
            "64",
            "--duration",
            "5s",
            "--header",
            &format!("Accept-Encoding: {coding}"),
            url,
        ],
        "",
    )?
    .output;
    if report.contains("Non-2xx") || report.contains("Socket errors") {
        return Err(report.into());
    }
    Ok(report.lines().find_map(|line| line.strip_prefix("Requests/sec:")).ok_or("wrk gave no rate")?.trim().parse()?)
}

/// The file is the page's own bytes, from memory, and passes none of the layers that pages do.
pub(crate) fn run() -> Outcome {
    static FILES: OnceCell<[hyper::body::Bytes; 2]> = OnceCell::const_new();
    let (runtime, folder) = (tokio::runtime::Runtime::new()?, tempfile::tempdir()?);
    let (address, id) = runtime.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let (address, store) =
            (listener.local_addr()?, Store::new(Database::open(&folder.path().join("events.db")).await?)?);
        let options =
            Options { admin_token: Some(TOKEN.into()), ..Options::new(Site { listening: address, public_url: None }) };
        let mut server = roundcall_web::Server::new(store, options);
        for place in 0..2 {
            server.router = server.router.route(
                &format!("/file-{place}"),
                get(async move || Html(FILES.get().map(|files| files[place].clone()).unwrap_or_default())),
            );
        }
        tokio::spawn(server.run(
            listener,
            Capacity { connections: 1000, patience: Duration::from_secs(30) },
            std::future::pending(),
        ));
        let (mut owner, mut visitor) =
            (Client::with_token(address, TOKEN), Client::with_cookie(address, String::new()));
        let id = owner.event(5000).await?;
        owner.post(&format!("tournaments/{id}/commands"), json!({ "type": "begin_round", "round": 1 })).await?;
        let path = format!("/t/{id}");
        FILES.set([visitor.stream(&path).await?.collect().await?.to_bytes(), visitor.page(&path).await?])?;
        Outcome::Ok((address, id))
    })?;
    for (place, (coding, file)) in ["identity", "gzip"].into_iter().zip(FILES.get().into_iter().flatten()).enumerate() {
        let (page, plain) = (
            requests_a_second(&format!("http://{address}/t/{id}"), coding)?,
            requests_a_second(&format!("http://{address}/file-{place}"), coding)?,
        );
        verdict(
            &format!("half the rate of a static file ({coding}, {} kB)", file.len() / 1000),
            page * 2.0 >= plain,
            format!("{page:.0} against {plain:.0} a second"),
        );
    }
    Ok(())
}

pub(crate) fn forecast() -> Outcome {
    let playoff = json!([{ "system": "single-elimination", "cut": { "places": 16 } }]);
    let (server, mut slowest) = (Server::start()?, Duration::ZERO);
    tokio::runtime::Runtime::new()?.block_on(async {
        let mut owner = Client::with_token(server.address, TOKEN);
        for (system, later) in ["swiss", "double-loss", "league"]
            .into_iter()
            .flat_map(|system| [(system, json!([])), (system, playoff.clone())])
        {
            let created = owner
                .post(
                    "tournaments",
                    json!({ "name": "Open", "rules": "vanguard", "system": system, "later_stages": later }),
                )
                .await?;
            let began = Instant::now();
            owner.get(&format!("tournaments/{}/forecast?entrants=256", text(&created["id"]))).await?;
            println!("{system}{}: {}", if later == playoff { " and a playoff" } else { "" }, shown(began.elapsed()));
            slowest = slowest.max(began.elapsed());
        }
        Outcome::Ok(())
    })?;
    verdict("a forecast for 256 within a second", slowest.as_secs() < 1, shown(slowest));
    Ok(())
}
