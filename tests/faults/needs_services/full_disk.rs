//! The disk under SQLite and the automatic backups is full, or read-only.

use serde_json::json;

use super::surroundings::{Disk, backups_in, restored_elsewhere};
use crate::client::{API, Client, FORM, OWNER, register};
use crate::eventually;
use crate::server::{Data, Server, is_in_a_file};
use crate::writers::Writers;

fn serve(data: &Data, disk: &Disk) -> (Server, Client) {
    data.launch(&disk.wrapper(), &[]).ready()
}

#[test]
#[ignore = "needs user namespaces"]
fn a_full_disk_refuses_commands_whole_says_so_still_serves_pages_and_needs_no_restart() {
    let data = Data::on_sqlite();
    let disk = Disk::under(&data);
    let (_server, client) = serve(&data, &disk);
    let mut writers = Writers::new(client);
    let event = writers.shared().to_owned();
    // The space runs out at another point in a commit each time.
    for room in [0, 12_000, 150_000] {
        disk.fill(room);
        writers.work(|_, writer| writer.write_until_it_fails(client), || {});
        let names: Vec<_> = (0..20_000).map(|number| format!("Zofia {number}")).collect();
        let refused = client.attempt(&event, register(&names));
        assert!(refused.json()["cause"] == "disk-full" && refused.text.contains("disk is full"), "{refused:?}");
        assert_eq!(writers.check(client), 0);
        for page in ["/".into(), format!("/t/{event}"), format!("{API}/{event}/backup")] {
            assert_eq!(client.get(&page, &[OWNER]).status, 200, "{page}");
        }
        disk.make_room();
        writers.work(|_, writer| assert!((0..5).all(|_| writer.write(client)), "it has not recovered"), || {});
    }
    writers.settle(client);
}

#[test]
#[ignore = "needs user namespaces"]
fn on_a_full_or_read_only_disk_a_start_names_the_cause_and_a_backup_still_saves_everything() {
    for (signal, is_full) in [("TERM", true), ("KILL", true), ("TERM", false), ("KILL", false)] {
        let data = Data::on_sqlite();
        let disk = Disk::under(&data);
        let (mut server, client) = serve(&data, &disk);
        let event = client.event_of_four();
        // After a kill, the event is in the write-ahead log alone.
        server.signal(signal);
        server.exit_status();
        if is_full {
            disk.fill(0)
        } else {
            disk.make_read_only()
        };

        let elsewhere = restored_elsewhere(&data, &disk.wrapper());
        let (_other, rescued) = elsewhere.serve(&[]);
        assert_eq!(rescued.entrants(&event).len(), 4);
        assert!(crate::server::output_of(&mut data.command(&disk.wrapper(), &["check"])).ends_with("All is whole."));
        if is_full {
            disk.fill(0);
        }
        let refusal = data.launch(&disk.wrapper(), &[]).refusal();
        assert!(refusal.contains(if is_full { "disk is full" } else { "read-only" }), "{signal}: {refusal}");
    }
}

#[test]
#[ignore = "needs user namespaces"]
fn an_erasure_on_a_nearly_full_disk_does_nothing_or_everything_or_says_that_it_will_be_finished() {
    for deletes in [true, false] {
        let data = Data::on_sqlite();
        let disk = Disk::under(&data);
        let (mut server, client) = serve(&data, &disk);
        let event = client.event_of_four();
        client.run(&event, register(&(0..900).map(|number| format!("Player {number}")).collect::<Vec<_>>()));
        client.run(&event, json!({"type": "begin_round", "round": 1}));
        eventually("it was backed up", || !backups_in(&disk.path()).is_empty());
        // So that its log starts empty, and every commit needs room.
        server.signal("TERM");
        server.exit_status();
        let (server, client) = serve(&data, &disk);
        let signed_in = client.post(&server.password_link(), &[FORM], "name=Olimpia&password=plums-and-pears");
        let erase = || match deletes {
            true => client.send(&format!("DELETE {API}/{event}"), &[OWNER], "").unwrap(),
            false => client.attempt(&event, json!({"type": "forget", "entrant": 2})),
        };
        let page = if deletes { "/".into() } else { format!("/t/{event}/desk") };
        let is_told = || client.get(&page, &[("Cookie", signed_in.cookie())]).text.contains("because its disk is full");

        disk.fill(0);
        assert_eq!([erase().status, client.get("/readyz", &[]).status], [503; 2]);
        let mut rooms = (1..400).map(|pages| pages * 4096);
        let answer = loop {
            disk.fill(rooms.next().unwrap());
            let answer = erase();
            if answer.status != 503 {
                break answer;
            }
            assert_eq!(answer.json()["cause"], "disk-full");
            assert!(client.entrants(&event)[1]["name"] == "Borys" && !backups_in(&disk.path()).is_empty());
        };
        let unfinished = if deletes { answer.json() } else { answer.json()["unfinished"].clone() };
        // Forgetting needs so much room for its commit that there may be enough for the rest.
        if deletes || !unfinished.is_null() {
            assert_eq!((answer.status, &unfinished["disk_is_full"]), (if deletes { 202 } else { 200 }, &json!(true)));
            assert!(is_told());
        } else {
            assert!(!is_in_a_file(&disk.path(), "Borys"));
        }
        assert!(!client.get(&format!("/t/{event}?q=Bor"), &[]).text.contains("Borys"));

        disk.make_room();
        eventually("it was finished", || !is_told());
        assert!(!is_in_a_file(&disk.path(), "Borys"));
        assert_eq!(backups_in(&disk.path()).is_empty(), deletes);
    }
}
