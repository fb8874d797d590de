//! PostgreSQL goes away, or silent.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;

use super::relay::{Line, Relay};
use crate::client::{API, Client, FORM, OWNER, register};
use crate::eventually;
use crate::server::{Data, sql, tell_postgres};

/// PostgreSQL is stopped until this is dropped, so that one failing test does not fail the rest.
struct Outage;

impl Outage {
    fn begin() -> Self {
        tell_postgres("stop");
        Self
    }
}

impl Drop for Outage {
    fn drop(&mut self) {
        tell_postgres("start");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_postgres_is_away_public_pages_are_served_and_commands_refused() {
    let data = Data::on_postgres();
    let (_server, client) = data.serve(&[]);
    let event = client.event_of_four();
    let_it_settle(client, &event);
    let outage = Outage::begin();
    let page = client.get(&format!("/t/{event}"), &[]);
    assert!(page.status == 200 && page.text.contains("Borys"), "{page:?}");
    let refused = client.attempt(&event, register(&["Ewa"]));
    assert!(
        refused.status == 503 && refused.json()["cause"] == "database-away" && !refused.text.contains("full"),
        "{refused:?}"
    );
    assert_eq!(["/healthz", "/readyz"].map(|path| client.get(path, &[]).status), [200, 503]);
    drop(outage);
    client.wait_until_ready();
    assert_eq!(client.run(&event, register(&["Ewa"])), 3);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_outage_and_its_end_are_logged_once_though_nobody_asks_for_anything() {
    let data = Data::on_postgres();
    let (server, client) = data.serve(&[]);
    let event = client.event_of_four();
    let signed_in = client.post(&server.password_link(), &[FORM], "name=Olimpia&password=plums-and-pears");
    let has_desk = || client.get(&format!("/t/{event}"), &[("Cookie", signed_in.cookie())]).text.contains("/desk\"");
    let outage = Outage::begin();
    eventually("it logged the outage", || server.err.text().contains("is away"));
    assert!(!has_desk(), "meanwhile everyone is a visitor");
    drop(outage);
    eventually("it logged the return", || server.err.text().contains("is back"));
    assert!(has_desk());
    assert_eq!(["is away:", "is back"].map(|words| server.err.text().matches(words).count()), [1, 1]);
}

/// Word of a commit comes a moment after its answer, and until it is followed up the server is rightly in doubt.
fn let_it_settle(client: Client, event: &str) {
    std::thread::sleep(std::time::Duration::from_millis(1500));
    client.version(event);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_nobody_had_asked_lately_serves_only_what_was_current_and_nothing_private() {
    let data = Data::on_postgres();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let [event, deleted, unknown, other_event] = [(); 4].map(|()| one.event_of_four());
    one.run(&event, json!({"type": "appoint", "name": "Julia", "roles": ["judge"]}));
    let (judge, player) = (one.read(&event, "/officials")["officials"][0].clone(), one.entrants(&event)[0].clone());
    let [invitation, code] = [&judge["invitation"], &player["code"]].map(|text| text.as_str().unwrap());
    assert!([&event, &deleted].iter().all(|id| other.version(id) > 0));

    one.run(&event, json!({"type": "forget", "entrant": 2}));
    one.run(&event, json!({"type": "begin_round", "round": 1}));
    one.run(&event, json!({"type": "revoke", "official": judge["id"]}));
    assert_eq!(one.send(&format!("DELETE {API}/{deleted}"), &[OWNER], "").unwrap().status, 204);
    let_it_settle(other, &other_event);
    let _outage = Outage::begin();

    let page = other.get(&format!("/t/{event}"), &[]);
    assert!(page.status == 200 && page.text.contains("Round 1") && !page.text.contains("Borys"), "{page:?}");
    assert_eq!(other.get(&format!("{API}/{event}/rounds/1"), &[]).status, 200);
    for path in [format!("/t/{deleted}"), format!("/t/{unknown}"), format!("/t/{event}/me/{code}")] {
        assert_eq!(other.get(&path, &[]).status, 503, "{path}");
    }
    for token in [invitation, code, crate::client::TOKEN].map(|token| format!("Bearer {token}")) {
        for path in ["history", "entrants", "me"] {
            assert_eq!(other.get(&format!("{API}/{event}/{path}"), &[("Authorization", &token)]).status, 503, "{path}");
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_has_heard_of_a_change_and_cannot_read_it_serves_nothing_of_that_event() {
    let data = Data::on_postgres();
    let relay = Relay::to(&data);
    let ((_first, one), (_second, other)) = (data.serve(&[]), relay.data.serve(&[]));
    let event = one.event_of_four();
    other.version(&event);
    relay.set(Line::SilentButForWord);
    one.run(&event, json!({"type": "forget", "entrant": 2}));
    assert_eq!(other.get(&format!("/t/{event}"), &[]).status, 503);
    relay.set(Line::Working);
    eventually("it had caught up", || other.get(&format!("/t/{event}"), &[]).status == 200);
    assert!(!other.get(&format!("/t/{event}"), &[]).text.contains("Borys"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_commit_whose_reply_is_lost_holds_up_no_page_is_logged_and_counts_once() {
    let relay = Relay::to(&Data::on_postgres());
    let (server, client) = relay.data.serve(&[]);
    let event = client.event_of_four();
    let send =
        || client.post(&format!("{API}/{event}/commands"), &[OWNER, ("Idempotency-Key", "once")], register(&["Ewa"]));
    relay.set(Line::LosingAReply);
    std::thread::scope(|scope| {
        let waiting = scope.spawn(send);
        eventually("the page showed it", || client.get(&format!("/t/{event}"), &[]).text.contains("Ewa"));
        assert_eq!(client.get("/", &[]).status, 200);
        assert!(!waiting.is_finished(), "the pages waited for the command");
        let answer = waiting.join().unwrap();
        assert!(answer.status == 503 && answer.text.contains("may have been saved"), "{answer:?}");
    });
    eventually("it was logged", || server.err.text().contains("did not answer in 5 s"));
    assert_eq!(send().json()["version"], 3);
    assert_eq!(client.run(&event, register(&["Farid"])), 4);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn when_postgres_goes_silent_waits_do_not_add_up_and_no_connection_is_lost_for_good() {
    let data = Data::on_postgres();
    let relay = Relay::to(&data);
    let (server, client) = relay.data.serve(&[]);
    let event = client.event_of_four();
    // One after another they would take longer than a test's client waits, and they are more than the connections.
    let all_at_once = |path: &str, status| {
        std::thread::scope(|scope| {
            for number in 0..40 {
                let event = &event;
                scope
                    .spawn(move || assert_eq!(client.attempt(event, register(&[format!("P{number}")])).status, status));
                scope.spawn(move || assert_eq!(client.get(path, &[]).status, status));
            }
        });
    };
    for path in ["/", "/readyz"] {
        let_it_settle(client, &event);
        relay.set(Line::Silent);
        all_at_once(path, 503);
        assert_eq!(client.get(&format!("/t/{event}"), &[]).status, 200);
        eventually("it was logged", || server.err.text().contains("is away"));
        relay.set(Line::Working);
        client.wait_until_ready();
        all_at_once(path, 200);
    }
    assert_eq!(sql(&data.url, "SELECT version FROM tournaments"), "82");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_takes_no_writes_is_not_ready_and_is_not_called_full() {
    let data = Data::on_postgres();
    let relay = Relay::to(&data);
    let (_server, client) = relay.data.serve(&[]);
    let event = client.event_of_four();
    client.wait_until_ready();
    let name = data.url.rsplit('/').next().unwrap();
    sql(&data.url, &format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
    relay.set(Line::Cut);
    relay.set(Line::Working);
    eventually("it was back", || client.get(&format!("{API}/{event}"), &[OWNER]).status == 200);
    assert_eq!(client.get("/readyz", &[]).status, 503);
    eventually("it was refused as such", || client.attempt(&event, register(&["Ewa"])).json()["cause"] == "other");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_answers_but_commits_nothing_is_not_ready_and_gets_no_more_connections() {
    let data = Data::on_postgres();
    let (_server, client) = data.serve(&[]);
    let event = client.event_of_four();
    let mut locker =
        Command::new("psql").args(["--no-psqlrc", "--quiet", &data.url]).stdin(Stdio::piped()).spawn().unwrap();
    locker.stdin.as_mut().unwrap().write_all(b"BEGIN; LOCK TABLE journals IN SHARE MODE;\n").unwrap();
    let count = |of: &str| sql(&data.url, &format!("SELECT count(*) FROM {of}")).parse::<u32>().unwrap();
    eventually("it was locked", || count("pg_locks WHERE mode = 'ShareLock' AND relation = 'journals'::regclass") == 1);

    assert_eq!(client.attempt(&event, register(&["Ewa"])).json()["cause"], "database-away");
    assert_eq!(client.get("/readyz", &[]).status, 503);
    assert_eq!(client.get(&format!("/t/{event}/desk"), &[OWNER]).status, 200);
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually("nothing was left waiting", || count(waiting) == 0);
    assert!(locker.wait().unwrap().success());
    client.wait_until_ready();
    assert_eq!(client.run(&event, register(&["Ewa"])), 3);
}
