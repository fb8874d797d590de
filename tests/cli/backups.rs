use serde_json::json;

use crate::Folder;
use crate::serving::{SERVE, Server};

fn assert_refused(folder: &Folder, args: &str, words: &str) {
    let run = folder.run(args);
    assert!(run.status == 2 && run.err.contains(words), "{args}: {}", run.err);
}

#[test]
fn a_backup_made_while_the_server_runs_restores_elsewhere_with_the_same_codes() {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, SERVE);
    let (id, other) = (server.event(&["Aina", "Borys"]), server.event(&["Chen"]));
    let entrants = server.api(&format!("/{id}/entrants"), None);
    let own = format!("/t/{id}/me/{}", entrants["entrants"][0]["code"].as_str().unwrap());
    for (name, only, count) in [("all", String::new(), 2), ("one", format!(" --event {id}"), 1)] {
        assert!(folder.out(&format!("backup {name}.roundcall --data events{only}")).contains(&format!(": {count}.")));
        assert!(folder.out(&format!("restore {name}.roundcall --data {name}")).contains(&format!("/t/{id}  Friday")));
        let elsewhere = Server::start(&folder, &SERVE.replace("events", name));
        assert!(elsewhere.get(&own).contains("Aina"));
        assert_eq!(elsewhere.get(&format!("/t/{other}")).contains("Chen"), count == 2);
    }
}

#[test]
fn a_backup_writes_over_a_file_only_when_told_and_never_over_the_database() {
    let folder = Folder::with(&[("notes", "Buy sleeves")]);
    assert_refused(&folder, "backup new --data events", "there is no data at");
    let server = Server::start(&folder, SERVE);
    server.event(&["Aina"]);
    assert_refused(&folder, "backup notes --data events", "--force");
    assert_refused(&folder, "backup notes --data events --force --event none", "no such tournament");
    assert_eq!(folder.read("notes"), b"Buy sleeves");
    for file in ["events/roundcall.db", "events/../events/roundcall.db-wal"] {
        assert_refused(&folder, &format!("backup {file} --data events --force"), "the server's own data");
    }
    folder.out("backup notes --data events --force");
    folder.out("restore notes --data elsewhere");
}

#[test]
fn restoring_needs_a_whole_file_a_stopped_server_and_leave_to_lose_changes() {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, SERVE);
    let id = server.event(&["Aina"]);
    folder.out("backup early --data events");
    server.run(&id, json!({"type": "register", "entrants": [{"name": "Borys"}]}));
    assert_refused(&folder, "restore early --data events --replace", "the server is running");
    drop(server);

    folder.write("half", &folder.read("early")[..200]);
    assert_refused(&folder, "restore half --data elsewhere", "damaged");
    assert!(!folder.0.path().join("elsewhere").exists());
    assert_refused(&folder, "restore early --data events", "--replace");
    let entrants = || Server::start(&folder, SERVE).api(&format!("/{id}"), None)["entrants"].clone();
    assert_eq!(entrants(), 2);
    assert!(folder.out("restore early --data events --replace").contains("which its desk lists: 1"));
    assert_eq!(entrants(), 1);
}

#[test]
fn a_check_names_a_damaged_event_and_a_backup_leaves_it_out_with_a_warning() {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, SERVE);
    let (damaged, _whole) = (server.event(&["Quixotowa"]), server.event(&["Aina"]));
    assert!(folder.out("check --data events").ends_with("All is whole.\n"));
    folder.out("backup early --data events");
    drop(server);
    // It leaves everything in the one file.
    folder.out("restore early --data events");
    let mut bytes = folder.read("events/roundcall.db");
    let at = bytes.windows(9).position(|window| window == b"Quixotowa").unwrap();
    bytes[at] = 0xff;
    folder.write("events/roundcall.db", &bytes);

    let check = folder.run("check --data events");
    assert!(
        check.status == 1 && check.out.contains(&format!("Friday: the event {damaged} is damaged")),
        "{}",
        check.out
    );
    let backup = folder.run("backup late --data events");
    assert!(backup.status == 0 && backup.out.contains(": 1.") && backup.err.contains(&damaged), "{}", backup.err);
    assert!(folder.out("restore late --data elsewhere").contains(&format!("/t/{damaged}  was damaged")));
    assert_refused(&folder, "restore early --data events", "--replace");
    folder.out("restore early --data events --replace");
    folder.out("check --data events");
}
