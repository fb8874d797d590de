//! PostgreSQL goes back a little under two servers, as after a failover.

use std::time::Duration;

use serde_json::{Value, json};

use super::surroundings::{Replica, restored_elsewhere};
use crate::client::{API, Client, FORM, OWNER, register};
use crate::eventually;
use crate::server::{Data, Server, sql};

fn result(id: u32, result: &str) -> Value {
    json!({"type": "record_result", "match": id, "result": result})
}

fn results(client: Client, event: &str) -> Value {
    client.read(event, "/rounds/1")["matches"].as_array().unwrap().iter().map(|one| one["result"].clone()).collect()
}

fn in_round_one(client: Client) -> String {
    let event = client.event_of_four();
    client.run(&event, register(&["Ewa", "Farid", "Gosia", "Hafiz"]));
    client.run(&event, json!({"type": "begin_round", "round": 1}));
    event
}

fn fail_over(replica: Replica, data: &Data, clients: [Client; 2]) {
    replica.take_over_from(data);
    clients.into_iter().for_each(Client::wait_until_ready);
}

/// It may have been stopped with connections in hand. One that has just been used is not tried first, and finding it dead
/// rightly costs a request a 503.
fn wake(server: &Server, client: Client, event: &str) {
    server.signal("CONT");
    client.wait_until_ready();
    std::thread::sleep(Duration::from_millis(200));
    eventually("it answered for the event", || client.get(&format!("{API}/{event}/history"), &[OWNER]).status == 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn when_the_database_goes_back_both_servers_follow_it_and_the_desk_is_told_what_was_lost() {
    let data = Data::on_postgres();
    let ((_first, one), (second, other)) = (data.serve(&[]), data.serve(&[]));
    let event = in_round_one(one);
    let replica = Replica::of(&data);
    let version = [1, 2].map(|id| one.run(&event, result(id, "win")))[1];
    assert_eq!(results(other, &event), json!(["win", "win", null, null]));
    let desk = |client: Client, page| client.get(&format!("/t/{event}/desk{page}"), &[OWNER]).text;
    let seen = desk(other, "").split("name=\"seen\" value=\"").nth(1).unwrap().split('"').next().unwrap().to_owned();

    // It sleeps through it all, and wakes to a journal as long as its own.
    second.signal("STOP");
    replica.take_over_from(&data);
    one.wait_until_ready();
    assert_eq!([3, 4].map(|id| one.run(&event, result(id, "loss")))[1], version);
    wake(&second, other, &event);

    assert_eq!(other.attempt(&event, result(3, "win")).status, 409);
    assert_eq!(other.attempt(&event, json!({"type": "begin_round", "round": 2})).json()["code"], "open-matches");
    let stale = format!("type=correct_result&match=3&result=win&reason=Misheard&seen={seen}");
    assert_eq!(other.post(&format!("/t/{event}/desk/do"), &[OWNER, FORM], stale).status, 409);
    let undo = format!("type=undo&entry={version}&seen={seen}");
    assert_eq!(other.post(&format!("/t/{event}/desk/do"), &[OWNER, FORM], undo).status, 409);
    let by_api = format!("{API}/{event}/commands?seen={seen}");
    assert_eq!(other.post(&by_api, &[OWNER], json!({"type": "undo", "entry": version})).status, 409);
    other.run(&event, result(1, "win"));
    for client in [one, other] {
        assert_eq!(results(client, &event), json!(["win", null, "loss", "loss"]));
        assert_eq!(client.read(&event, "")["troubles"], json!([{"code": "changes-lost", "count": 2}]));
        assert!(desk(client, "").contains("2 changes were lost"));
        let lost = client.read(&event, "/losses")["changes"].clone();
        for table in [1, 2] {
            let what = lost[table - 1]["what"].as_str().unwrap();
            assert!(what.contains(&format!("table {table}")) && desk(client, "/losses").contains(what), "{lost}");
        }
    }
    let elsewhere = restored_elsewhere(&data, &[]);
    let (_third, restored) = elsewhere.serve(&[]);
    assert_eq!(results(restored, &event), results(one, &event));

    let dismiss = |ever| one.post(&format!("/t/{event}/desk/losses"), &[OWNER, FORM], format!("ever={ever}")).status;
    assert_eq!([1, 2, 2].map(dismiss), [409, 303, 303]);
    assert_eq!(other.read(&event, "")["troubles"], json!([]));
    eventually("the list was erased", || sql(&data.url, "SELECT count(DISTINCT generation) FROM journals") == "1");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn whoever_was_forgotten_or_revoked_stays_so_when_the_database_goes_back() {
    let data = Data::on_postgres();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let event = in_round_one(one);
    one.run(&event, json!({"type": "appoint", "name": "Julia", "roles": ["judge"]}));
    let judge = one.read(&event, "/officials")["officials"][0].clone();
    let token = format!("Bearer {}", judge["invitation"].as_str().unwrap());
    let replica = Replica::of(&data);
    one.run(&event, json!({"type": "revoke", "official": judge["id"]}));
    one.run(&event, json!({"type": "forget", "entrant": 2}));
    one.run(&event, register(&["Irena"]));
    other.version(&event);

    fail_over(replica, &data, [one, other]);
    let is_stored = |name| sql(&data.url, &format!("SELECT count(*) FROM journals WHERE body LIKE '%{name}%'")) != "0";
    for client in [other, one] {
        assert_eq!(client.get(&format!("{API}/{event}/history"), &[("Authorization", &token)]).status, 401);
        assert!(!client.read(&event, "/entrants").to_string().contains("Borys") && !is_stored("Borys"));
        assert!(client.read(&event, "/losses").to_string().contains("Irena"));
    }
    // The list names people too.
    one.run(&event, json!({"type": "forget", "entrant": 3}));
    assert!(!is_stored("Chen"));
    assert_eq!(other.read(&event, "/losses"), json!({"changes": [], "untold": 2, "ever": 2}));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_event_that_the_database_has_lost_whole_is_written_again_though_nobody_asks_for_it() {
    let data = Data::on_postgres();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let replica = Replica::of(&data);
    let event = in_round_one(one);
    let version = other.run(&event, result(1, "win"));
    assert_eq!(one.version(&event), version);
    fail_over(replica, &data, [one, other]);
    eventually("it was back", || sql(&data.url, "SELECT version FROM tournaments") == version.to_string());
    assert!([one, other].iter().all(|client| client.read(&event, "")["troubles"] == json!([])));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn restoring_forgetting_or_deleting_on_the_other_server_is_not_taken_for_going_back() {
    let data = Data::on_postgres();
    let ((_first, one), (second, other)) = (data.serve(&[]), data.serve(&[]));
    let event = in_round_one(one);
    let backup = one.get(&format!("{API}/{event}/backup"), &[OWNER]).bytes;
    other.run(&event, result(1, "win"));
    assert_eq!(one.send("POST /api/v1/backups?replace=true", &[OWNER], backup).unwrap().status, 200);
    assert_eq!(results(other, &event), json!([null, null, null, null]));
    one.run(&event, json!({"type": "forget", "entrant": 2}));
    let replaced = json!([{"code": "changes-lost", "count": 1}]);
    eventually("only what the restore replaced is told", || other.read(&event, "")["troubles"] == replaced);
    assert_eq!(one.send(&format!("DELETE {API}/{event}"), &[OWNER], "").unwrap().status, 204);
    assert_eq!(other.get(&format!("/t/{event}"), &[]).status, 404);
    assert!(!second.err.text().contains("went back"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_loss_is_told_though_the_history_has_since_grown_longer_and_been_rewritten() {
    let data = Data::on_postgres();
    let (first, one) = data.serve(&[]);
    let event = in_round_one(one);
    let replica = Replica::of(&data);
    one.run(&event, result(1, "win"));
    first.signal("STOP");
    replica.take_over_from(&data);
    let (_second, other) = data.serve(&[]);
    for command in [result(2, "win"), result(3, "win"), json!({"type": "forget", "entrant": 2})] {
        other.run(&event, command);
    }
    first.signal("CONT");
    eventually("it was told", || other.read(&event, "")["troubles"] == json!([{"code": "changes-lost", "count": 1}]));
    assert_eq!(sql(&data.url, "SELECT count(*) FROM journals WHERE body LIKE '%Borys%'"), "0");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_deletion_that_the_database_loses_is_done_again_and_a_lost_restore_is_told() {
    let data = Data::on_postgres();
    let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
    let [deleted, restored] = [(); 2].map(|()| in_round_one(one));
    let [of_deleted, of_restored] =
        [&deleted, &restored].map(|id| one.get(&format!("{API}/{id}/backup"), &[OWNER]).bytes);
    let restore =
        |file| assert_eq!(other.send("POST /api/v1/backups?replace=true", &[OWNER], file).unwrap().status, 200);
    one.run(&restored, result(1, "win"));
    let replica = Replica::of(&data);
    assert_eq!(one.send(&format!("DELETE {API}/{deleted}"), &[OWNER], "").unwrap().status, 204);
    restore(of_restored);
    other.version(&restored);

    fail_over(replica, &data, [one, other]);
    eventually("it was deleted again", || sql(&data.url, "SELECT id FROM tournaments") == restored);
    assert!(other.read(&restored, "/losses")["changes"][0]["what"].as_str().unwrap().starts_with("Restored"));
    // On purpose, it can still be brought back.
    restore(of_deleted);
    assert_eq!(one.entrants(&deleted).len(), 8);
}
