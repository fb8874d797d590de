//! Stopping in good order, and refusing to start.

use std::io::{Read, Write};

use crate::client::{API, Answer, TOKEN, register};
use crate::server::Data;

#[test]
fn told_to_stop_the_server_answers_the_request_under_way_ends_its_streams_and_exits() {
    for signal in ["TERM", "INT"] {
        let data = Data::on_sqlite();
        let (mut server, client) = data.serve(&["--client-timeout", "600"]);
        let (event, command) = (client.event_of_four(), register(&["Ewa"]).to_string());
        let _idle = ["", "GET /healthz HTTP/1.1\r\n\r\n"].map(|said| client.say(said).unwrap());
        let mut stream = client.follow(&event);
        let headers = format!("Authorization: Bearer {TOKEN}\r\nContent-Length: {}", command.len());
        let head = format!("POST {API}/{event}/commands HTTP/1.1\r\n{headers}\r\nExpect: 100-continue\r\n\r\n");
        let (mut socket, mut go_on) = (client.say(&head).unwrap(), [0; 25]);
        socket.read_exact(&mut go_on).unwrap();
        assert_eq!(&go_on, b"HTTP/1.1 100 Continue\r\n\r\n");

        server.signal(signal);
        assert_eq!(stream.next(), None);
        socket.write_all(command.as_bytes()).unwrap();
        assert_eq!(Answer::read(socket).unwrap().json()["version"], 3);
        assert_eq!(server.exit_status(), Some(0));
        // It warns if it had to wait out its period of grace.
        assert_eq!(server.err.text(), "");
        assert!(!data.folder().join("events.db-wal").exists(), "the data is not all in its one file");
        let (_server, client) = data.serve(&[]);
        assert_eq!(client.version(&event), 3);
    }
}

#[test]
fn a_second_server_on_one_sqlite_file_is_refused_by_any_path() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&[]);
    let (event, file) = (client.event_of_four(), data.folder().join("events.db"));
    for url in [&format!("sqlite:{}", file.display()), "sqlite:alias.db", "sqlite:alias/events.db"] {
        let elsewhere = Data::at(url);
        std::os::unix::fs::symlink(&file, elsewhere.folder().join("alias.db")).unwrap();
        std::os::unix::fs::symlink(data.folder(), elsewhere.folder().join("alias")).unwrap();
        let mut second = elsewhere.launch(&[], &[]);
        assert_eq!(second.exit_status(), Some(2));
        assert!(second.err.text().contains("another Roundcall is already using"));
    }
    assert_eq!(client.run(&event, register(&["Ewa"])), 3);
}
