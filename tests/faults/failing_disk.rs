//! A limit on the size of the server's files stands in for a disk that fails, since it can be lifted.

use rlimit::Resource;

use crate::client::register;
use crate::server::{Data, Server};
use crate::writers::Writers;

fn limit_files(server: &Server, bytes: Option<u64>) {
    let (_, most) = Resource::FSIZE.get().unwrap();
    rlimit::prlimit(server.process.id() as i32, Resource::FSIZE, Some((bytes.unwrap_or(most), most)), None).unwrap();
}

#[test]
fn a_disk_that_takes_no_more_refuses_commands_whole_still_serves_pages_and_needs_no_restart() {
    let data = Data::on_sqlite();
    // A disk sends no signal.
    let (server, client) = data.launch(&["sh", "-c", "trap '' XFSZ; exec \"$@\"", "sh"], &[]).ready();
    let mut writers = Writers::new(client);
    let event = writers.shared().to_owned();
    // The space runs out at another point in a commit each time.
    for room in [0, 3_000, 30_000, 150_000] {
        let used = std::fs::metadata(data.folder().join("events.db-wal")).unwrap().len();
        limit_files(&server, Some(used + room));
        writers.work(|_, writer| writer.write_until_it_fails(client), || {});

        limit_files(&server, Some(0));
        let version = client.version(&event);
        // More often than the server has connections to its database.
        for _ in 0..8 {
            let refused = client.attempt(&event, register(&["Zofia"]));
            assert!(
                refused.status == 503 && refused.json()["cause"] == "other" && !refused.text.contains("full"),
                "{refused:?}"
            );
        }
        assert_eq!(client.version(&event), version);
        assert_eq!(writers.check(client), 0);
        for page in ["/".into(), format!("/t/{event}"), format!("/t/{event}/standings"), "/sign-in".into()] {
            assert_eq!(client.get(&page, &[]).status, 200, "{page}");
        }

        limit_files(&server, None);
        writers.work(|_, writer| assert!((0..5).all(|_| writer.write(client)), "it has not recovered"), || {});
    }
    drop(server);
    let (_server, client) = data.serve(&[]);
    writers.settle(client);
}
