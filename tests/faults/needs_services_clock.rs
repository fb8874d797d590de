//! The system clock is set forward and back under a running server. The monotonic clock is left alone, as in life.

use std::process::Command;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::client::{API, Client, FORM, OWNER, register};
use crate::eventually;
use crate::server::{Data, Server, output_of};
use crate::writers::Writers;

const MINUTE: i64 = 60;
const DAY: i64 = 24 * 60 * MINUTE;

/// That many seconds from the true time.
fn set_clock(data: &Data, seconds: i64) {
    std::fs::write(data.folder().join("next"), format!("{seconds:+}\n")).unwrap();
    std::fs::rename(data.folder().join("next"), data.folder().join("clock")).unwrap();
}

fn serve(data: &Data) -> (Server, Client) {
    let library = output_of(Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]));
    set_clock(data, 0);
    let settings = ["FAKETIME_TIMESTAMP_FILE=clock", "FAKETIME_NO_CACHE=1", "FAKETIME_DONT_FAKE_MONOTONIC=1"];
    data.launch(&[&["env", &format!("LD_PRELOAD={library}")], &settings[..]].concat(), &[]).ready()
}

fn instant(text: &Value) -> i64 {
    text.as_str().unwrap().parse::<Timestamp>().unwrap().as_second()
}

/// The test itself takes some seconds.
fn minutes(seconds: i64) -> i64 {
    (seconds + MINUTE / 2).div_euclid(MINUTE)
}

#[test]
#[ignore = "needs libfaketime"]
fn a_jumping_clock_loses_nothing_and_leaves_the_history_in_order() {
    let data = Data::on_sqlite();
    let (server, client) = serve(&data);
    let mut writers = Writers::new(client);
    let (event, jumps) = (writers.shared().to_owned(), [400 * DAY, -400 * DAY, 60 * MINUTE, 0]);
    let mut stream = client.follow(&event);
    for seconds in jumps {
        writers.work(|_, writer| assert!((0..5).all(|_| writer.write(client))), || set_clock(&data, seconds));
        stream.hear_of(client.version(&event));
    }
    writers.settle(client);

    let event = client.create("vanguard");
    for seconds in jumps {
        set_clock(&data, seconds);
        client.run(&event, register(&[format!("Player {seconds}")]));
    }
    drop(server);
    let (_server, client) = data.serve(&[]);
    let history = client.read(&event, "/history?after=1");
    assert_eq!(history["version"], 5);
    for (entry, seconds) in history["entries"].as_array().unwrap().iter().zip(jumps) {
        assert!(entry["what"].as_str().unwrap().contains(&format!("Player {seconds}")), "{entry}");
        assert_eq!(minutes(instant(&entry["at"]) - Timestamp::now().as_second()), seconds / MINUTE);
    }
}

#[test]
#[ignore = "needs libfaketime"]
fn a_running_round_keeps_its_time_of_ending_and_a_paused_one_is_not_charged_for_a_jump_forward() {
    let data = Data::on_sqlite();
    let (_server, client) = serve(&data);
    let event = client.event_of_four();
    client.run(&event, json!({"type": "begin_round", "round": 1}));
    client.run(&event, json!({"type": "set_time_limit", "round": 1, "minutes": 30}));
    let tell = |kind: &str| {
        client.run(&event, json!({"type": kind, "round": 1}));
        client.read(&event, "/rounds/1")["clock"].clone()
    };
    let left_on_pausing = || minutes(tell("pause_clock")["seconds_left"].as_i64().unwrap());
    let started = tell("start_clock");

    set_clock(&data, DAY);
    let round = client.read(&event, "/rounds/1");
    assert!(round["clock"] == started && round["matches"][0]["result"].is_null());
    set_clock(&data, 20 * MINUTE);
    assert_eq!(left_on_pausing(), 10);
    set_clock(&data, 80 * MINUTE);
    tell("resume_clock");
    assert_eq!(left_on_pausing(), 10);
    tell("resume_clock");
    set_clock(&data, 75 * MINUTE);
    assert_eq!(left_on_pausing(), 15);
    tell("resume_clock");
    set_clock(&data, -DAY);
    assert_eq!(left_on_pausing(), 30);
}

#[test]
#[ignore = "needs libfaketime"]
fn a_jump_forward_is_charged_to_the_team_on_the_clock_and_after_a_jump_back_nobody_is_charged() {
    let data = Data::on_sqlite();
    let (_server, client) = serve(&data);
    let event = client.create("lotr-race");
    client.run(&event, register(&["Otters", "Herons"]));
    client.run(&event, json!({"type": "begin_round", "round": 1, "scenario": "The Long Road", "minutes": 40}));
    let table = || client.read(&event, "/rounds/1")["matches"][0].clone();
    // The minutes left to each team, the least first.
    let tap = |action: &str| {
        client.run(&event, json!({"type": "race", "match": 1, "action": action}));
        let mut left = [0, 1].map(|team| minutes(table()["race"]["left_ms"][team].as_i64().unwrap() / 1000));
        left.sort();
        left
    };
    assert_eq!(tap("start"), [40, 40]);
    set_clock(&data, DAY);
    assert!(table()["result"].is_null() && table()["race"]["ending"].is_null());
    set_clock(&data, 10 * MINUTE);
    assert_eq!(tap("pass"), [30, 40]);
    set_clock(&data, -60 * MINUTE);
    assert_eq!(tap("pass"), [30, 40]);
    set_clock(&data, 5 * MINUTE);
    assert_eq!(tap("pass"), [30, 40]);
    set_clock(&data, 13 * MINUTE);
    assert_eq!(tap("pass"), [30, 37]);
}

#[test]
#[ignore = "needs libfaketime"]
fn a_jump_past_a_sessions_end_asks_for_the_password_again() {
    let data = Data::on_sqlite();
    let (server, client) = serve(&data);
    let form = "name=Ola&password=plums+and+pears";
    let status = |cookie: &str| client.get("/api/v1/tokens", &[("Cookie", cookie)]).status;
    let signed_in = client.post(&server.password_link(), &[FORM], form);
    for (days, expected) in [(-400, 200), (29, 200), (31, 401)] {
        set_clock(&data, days * DAY);
        assert_eq!(status(signed_in.cookie()), expected);
    }
    assert_eq!(status(client.post("/sign-in", &[FORM], form).cookie()), 200);
}

#[test]
#[ignore = "needs libfaketime"]
fn the_latest_automatic_backup_is_kept_though_the_clock_went_back() {
    let data = Data::on_sqlite();
    let (_server, client) = serve(&data);
    let created = client.post(API, &[OWNER], json!({"name": "Friday", "rules": "vanguard", "rounds": 6})).json();
    let event = created["id"].as_str().unwrap().to_owned();
    client.run(&event, register(&["Aina", "Borys"]));
    let backups = || {
        let files = std::fs::read_dir(data.folder().join("backups")).into_iter().flatten();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "roundcall"));
        paths.sort();
        paths
    };
    for round in 1..=6 {
        set_clock(&data, -round * DAY);
        let latest = backups().pop();
        client.run(&event, json!({"type": "begin_round", "round": round, "allow_rematch": true}));
        eventually("the new backup came last", || backups().pop() > latest && backups().len() <= 5);
        client.run(&event, json!({"type": "record_result", "match": round, "result": "win"}));
    }
}
