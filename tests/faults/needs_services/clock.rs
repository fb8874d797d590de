//! The system clock is set forward and back under a running server, and the computer sleeps.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::surroundings::{Clock, backups_in};
use crate::client::{API, Client, FORM, OWNER, register};
use crate::eventually;
use crate::server::{Data, Server};
use crate::writers::Writers;

const MINUTE: i64 = 60;
const DAY: i64 = 24 * 60 * MINUTE;

fn serve(data: &Data, clock: &Clock) -> (Server, Client) {
    data.launch(&clock.wrapper(), &[]).ready()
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
    let (data, clock) = (Data::on_sqlite(), Clock::that_jumps());
    let (server, client) = serve(&data, &clock);
    let mut writers = Writers::new(client);
    let (event, jumps) = (writers.shared().to_owned(), [400 * DAY, -400 * DAY, 60 * MINUTE, 0]);
    let mut stream = client.follow(&event);
    for seconds in jumps {
        writers.work(|_, writer| assert!((0..5).all(|_| writer.write(client))), || clock.set(seconds));
        stream.hear_of(client.version(&event));
    }
    writers.settle(client);

    let event = client.create("vanguard");
    for seconds in jumps {
        clock.set(seconds);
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

/// Its clock is running, with 30 minutes left.
fn round_of_thirty_minutes(client: Client) -> String {
    let event = client.event_of_four();
    client.run(&event, json!({"type": "begin_round", "round": 1}));
    client.run(&event, json!({"type": "set_time_limit", "round": 1, "minutes": 30}));
    client.run(&event, json!({"type": "start_clock", "round": 1}));
    event
}

/// As a phone works it out from its page.
fn minutes_shown(client: Client, event: &str) -> i64 {
    let page = client.get(&format!("/t/{event}"), &[OWNER]).text;
    let [now, starts, ends] = ["now", "starts", "ends"].map(|name| {
        page.split(&format!("data-{name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse::<i64>().unwrap()
    });
    assert!(starts <= now, "play has yet to start");
    minutes((ends - now) / 1000)
}

#[test]
#[ignore = "needs libfaketime"]
fn a_jump_changes_no_rounds_time_left_running_or_paused_nor_does_a_restart_after_it() {
    let (data, clock) = (Data::on_sqlite(), Clock::that_jumps());
    let (server, client) = serve(&data, &clock);
    let event = round_of_thirty_minutes(client);
    let tell = |kind: &str| client.run(&event, json!({"type": kind, "round": 1}));
    for seconds in [-60 * MINUTE, 400 * DAY, 20 * MINUTE] {
        clock.set(seconds);
        assert_eq!(minutes_shown(client, &event), 30);
        tell("pause_clock");
        clock.set(-seconds);
        assert_eq!(minutes(client.read(&event, "/rounds/1")["clock"]["seconds_left"].as_i64().unwrap()), 30);
        tell("resume_clock");
        assert_eq!(minutes_shown(client, &event), 30);
    }
    // The time of day that it ends at goes by the clock as it is now set.
    client.run(&event, json!({"type": "configure", "time_zone": "UTC"}));
    let page = client.get(&format!("/t/{event}"), &[]).text;
    let until =
        |seconds| (Timestamp::now() + jiff::SignedDuration::from_secs(seconds)).strftime("Until %H:%M").to_string();
    assert!([9 * MINUTE, 10 * MINUTE].into_iter().any(|ahead| page.contains(&until(ahead))), "{page}");

    let lead = || std::fs::read_to_string(data.folder().join("clock-lead.txt")).ok()?.trim().parse::<i64>().ok();
    eventually("the jump was noted", || lead().map(|lead| minutes(lead / 1000)) == Some(20));
    drop(server);
    let (_server, client) = serve(&data, &clock);
    assert_eq!(minutes_shown(client, &event), 30);

    // A round that is over can be opened again, so the two clocks become one only after the event.
    let finish = |id| client.run(&event, json!({"type": "record_result", "match": id, "result": "win"}));
    let last = [1, 2].map(finish)[1];
    std::thread::sleep(std::time::Duration::from_secs(1));
    client.run(&event, json!({"type": "undo", "entry": last}));
    assert_eq!(minutes_shown(client, &event), 30);
    finish(2);
    client.run(&event, json!({"type": "close"}));
    eventually("the jump was forgotten", || lead().is_none());
    let starts_at = instant(&client.read(&round_of_thirty_minutes(client), "/rounds/1")["clock"]["starts_at"]);
    assert_eq!(minutes(starts_at - Timestamp::now().as_second()), -20);
}

#[test]
#[ignore = "needs libfaketime"]
fn after_a_jump_while_the_program_was_stopped_play_has_still_begun_and_the_desk_sets_the_time_left() {
    let (data, clock) = (Data::on_sqlite(), Clock::that_jumps());
    let event = {
        let (_server, client) = serve(&data, &clock);
        round_of_thirty_minutes(client)
    };
    for (seconds, left) in [(-60 * MINUTE, 30), (60 * MINUTE, -48)] {
        let _ = std::fs::remove_file(data.folder().join("clock-lead.txt"));
        clock.set(seconds);
        let (_server, client) = serve(&data, &clock);
        assert_eq!(minutes_shown(client, &event), left);
        client.run(&event, json!({"type": "set_time_left", "round": 1, "seconds": 12 * MINUTE}));
        assert_eq!(minutes_shown(client, &event), 12);
    }
}

#[test]
#[ignore = "needs libfaketime"]
fn sleep_counts_as_time_passing() {
    let (data, clock) = (Data::on_sqlite(), Clock::that_sleeps());
    let (_server, client) = serve(&data, &clock);
    let event = round_of_thirty_minutes(client);
    clock.set(20 * MINUTE);
    assert_eq!(minutes_shown(client, &event), 10);
}

#[test]
#[ignore = "needs libfaketime"]
fn a_jump_is_charged_to_neither_team_of_a_race_and_their_clocks_run_on() {
    let (data, clock) = (Data::on_sqlite(), Clock::that_jumps());
    let (_server, client) = serve(&data, &clock);
    let event = client.create("lotr-race");
    client.run(&event, register(&["Otters", "Herons"]));
    client.run(&event, json!({"type": "begin_round", "round": 1, "scenario": "The Long Road", "minutes": 40}));
    // The milliseconds left to the two teams together.
    let tap = |action: &str| {
        client.run(&event, json!({"type": "race", "match": 1, "action": action}));
        let race = client.read(&event, "/rounds/1")["matches"][0]["race"].clone();
        [0, 1].map(|team| race["left_ms"][team].as_i64().unwrap()).iter().sum::<i64>()
    };
    let mut left = tap("start");
    for seconds in [DAY, 10 * MINUTE, -60 * MINUTE, 5 * MINUTE] {
        clock.set(seconds);
        std::thread::sleep(std::time::Duration::from_millis(5));
        let before = std::mem::replace(&mut left, tap("pass"));
        assert!(left < before && minutes(left / 1000) == 80, "{before}, then {left}");
    }
}

#[test]
#[ignore = "needs libfaketime"]
fn a_jump_past_a_sessions_end_asks_for_the_password_again() {
    let (data, clock) = (Data::on_sqlite(), Clock::that_jumps());
    let (server, client) = serve(&data, &clock);
    let form = "name=Ola&password=plums+and+pears";
    let status = |cookie: &str| client.get("/api/v1/tokens", &[("Cookie", cookie)]).status;
    let signed_in = client.post(&server.password_link(), &[FORM], form);
    for (days, expected) in [(-400, 200), (29, 200), (31, 401)] {
        clock.set(days * DAY);
        assert_eq!(status(signed_in.cookie()), expected);
    }
    assert_eq!(status(client.post("/sign-in", &[FORM], form).cookie()), 200);
}

#[test]
#[ignore = "needs libfaketime"]
fn the_latest_automatic_backup_is_kept_though_the_clock_went_back() {
    let (data, clock) = (Data::on_sqlite(), Clock::that_jumps());
    let (_server, client) = serve(&data, &clock);
    let created = client.post(API, &[OWNER], json!({"name": "Friday", "rules": "vanguard", "rounds": 6})).json();
    let event = created["id"].as_str().unwrap().to_owned();
    client.run(&event, register(&["Aina", "Borys"]));
    let backups = || backups_in(data.folder());
    for round in 1..=6 {
        clock.set(-round * DAY);
        let latest = backups().pop();
        client.run(&event, json!({"type": "begin_round", "round": round, "allow_rematch": true}));
        eventually("the new backup came last", || backups().pop() > latest && backups().len() <= 5);
        client.run(&event, json!({"type": "record_result", "match": round, "result": "win"}));
    }
}
