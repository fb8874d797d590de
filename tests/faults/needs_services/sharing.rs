//! Servers that share PostgreSQL.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::PATIENCE;
use crate::client::FORM;
use crate::server::{Data, Server, sql, tell_postgres};
use crate::writers::{Writer, Writers};

/// As an administrator might have set it, for speed.
fn database_that_does_not_flush() -> Data {
    let data = Data::on_postgres();
    sql(&data.url, &format!("ALTER DATABASE {} SET synchronous_commit = off", data.url.rsplit('/').next().unwrap()));
    assert_eq!(sql(&data.url, "SHOW synchronous_commit"), "off");
    data
}

#[test]
#[ignore = "needs PostgreSQL"]
fn commits_are_synchronous_whatever_the_databases_default() {
    let data = database_that_does_not_flush();
    let (_server, client) = data.serve(&[]);
    sql(&data.url, "ALTER TABLE journals ADD COLUMN flush TEXT DEFAULT current_setting('synchronous_commit')");
    client.event_of_four();
    assert_eq!(sql(&data.url, "SELECT string_agg(flush, ' ') FROM journals"), "on on");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_crashing_under_writes_loses_nothing_acknowledged() {
    let data = database_that_does_not_flush();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let mut writers = Writers::new(one);
    for lifetime in [150, 60, 240] {
        let (is_back, began) = (AtomicBool::new(false), Instant::now());
        let work = |number: usize, writer: &mut Writer| {
            while !(writer.write([one, other][number % 2]) && is_back.load(Ordering::SeqCst)) {
                assert!(began.elapsed() < PATIENCE, "the server has not recovered");
            }
        };
        writers.work(work, || {
            std::thread::sleep(Duration::from_millis(lifetime));
            tell_postgres("restart");
            is_back.store(true, Ordering::SeqCst);
        });
        assert_eq!(writers.check(one), 0);
    }
    writers.settle(other);
    // This one knows only what the database kept.
    let (_third, fresh) = data.serve(&[]);
    writers.settle(fresh);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn live_updates_cross_between_servers_also_after_postgres_restarts() {
    let data = Data::on_postgres();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let event = one.event_of_four();
    let (mut here, mut there) = (one.follow(&event), other.follow(&event));
    there.hear_of(one.run(&event, json!({"type": "begin_round", "round": 1})));

    tell_postgres("restart");
    [one, other].into_iter().for_each(crate::client::Client::wait_until_ready);
    let news = there.hear_of(one.run(&event, json!({"type": "record_result", "match": 1, "result": "win"})));
    assert!(news["badges"].is_array(), "{news}");
    here.hear_of(other.run(&event, json!({"type": "announce", "text": "Lunch"})));
    // Otherwise updates would come only with the look that each server takes every few seconds.
    let listening = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query ^@ 'LISTEN'";
    crate::eventually("both servers listened again", || sql(&data.url, listening) == "2");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_server_shows_what_the_other_has_just_acknowledged() {
    let data = Data::on_postgres();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let event = one.event_of_four();
    for (number, (writing, reading)) in [(one, other), (other, one)].into_iter().cycle().take(40).enumerate() {
        let text = format!("Notice {number} of the day");
        let version = writing.run(&event, json!({"type": "announce", "text": text}));
        assert!(reading.get(&format!("/t/{event}"), &[]).text.contains(&text));
        assert_eq!(reading.version(&event), version);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn signing_in_or_out_on_one_server_holds_on_the_other() {
    let (data, options) = (Data::on_postgres(), ["--public-url", "https://events.test"]);
    let ((_first, one), (second, other)) = (data.serve(&options), data.serve(&options));
    let signed_in = one.post(&second.password_link(), &[FORM], "name=Ola&password=plums+and+pears");
    let session = [("Cookie", signed_in.cookie())];
    assert_eq!(other.get("/api/v1/tokens", &session).status, 200);
    other.post("/sign-out", &session, "");
    assert_eq!(one.get("/api/v1/tokens", &session).status, 401);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn servers_that_start_at_once_on_an_empty_database_all_serve() {
    let data = Data::on_postgres();
    let starting: Vec<_> = (0..6).map(|_| data.launch(&[], &[])).collect();
    let servers: Vec<_> = starting.into_iter().map(Server::ready).collect();
    let event = servers[0].1.event_of_four();
    assert!(servers.iter().all(|(server, client)| client.version(&event) == 2 && server.err.text().is_empty()));
}
