//! Clients that are slow, or that stop in the middle.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::client::{API, Answer, Client, TOKEN};
use crate::eventually;
use crate::server::Data;

const HEALTH: &str = "GET /healthz HTTP/1.0\r\n\r\n";
const ANNOUNCE: &str = r#"{"type": "announce", "text": "Lunch"}"#;

fn head_of_a_command(event: &str) -> String {
    let headers = format!("Authorization: Bearer {TOKEN}\r\nContent-Length: {}", ANNOUNCE.len());
    format!("POST {API}/{event}/commands HTTP/1.0\r\n{headers}\r\n\r\n")
}

/// What each kind of client says before it stops, and reads nothing.
fn stalls(event: &str) -> [(&'static str, String); 5] {
    [
        ("silent", String::new()),
        ("in its headers", "GET / HTTP/1.1\r\nHost: ven".into()),
        ("in its body", head_of_a_command(event) + &ANNOUNCE[..9]),
        ("between requests", "GET /healthz HTTP/1.1\r\n\r\n".into()),
        // The answers are more than the system's buffers hold.
        ("not reading", "GET /assets/race-clock.js HTTP/1.1\r\n\r\n".repeat(1500)),
    ]
}

fn is_served(mut socket: TcpStream) -> bool {
    socket.write_all(HEALTH.as_bytes()).is_ok() && Answer::read(socket).is_ok()
}

fn has_room_for(client: Client, connections: usize) -> bool {
    let sockets: Vec<_> = (0..connections).map(|_| client.say("").unwrap()).collect();
    // The last is asked first, while the others still have their places.
    sockets.into_iter().rev().all(is_served)
}

#[test]
fn stalled_clients_and_unread_streams_hold_up_nobody() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&["--client-timeout", "600"]);
    let event = client.event_of_four();
    let _stalled = stalls(&event).map(|(_, said)| client.say(&said).unwrap());
    let _unread: Vec<_> = (0..20).map(|_| client.follow(&event)).collect();
    let mut stream = client.follow(&event);
    stream.hear_of(client.run(&event, json!({"type": "begin_round", "round": 1})));
    stream.hear_of(client.run(&event, json!({"type": "record_result", "match": 1, "result": "win"})));
    assert!(client.get(&format!("/t/{event}"), &[]).text.contains("Borys"));
}

#[test]
fn a_client_that_stalls_loses_its_place_and_its_half_sent_command_does_nothing() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&["--client-timeout", "1", "--max-connections", "4"]);
    let event = client.event_of_four();
    for (kind, said) in stalls(&event) {
        // It has one of this address's three places.
        let _stalled = client.say(&said).unwrap();
        eventually(&format!("a client stalled {kind} lost its place"), || has_room_for(client, 3));
    }
    assert_eq!(client.version(&event), 2);
}

#[test]
fn headers_sent_drop_by_drop_get_no_more_time() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&["--client-timeout", "1"]);
    let mut socket = client.say("GET / HTTP/1.1\r\nCookie: ").unwrap();
    eventually("it was dropped", || socket.write_all(b"a").is_err());
}

#[test]
fn a_slow_upload_and_a_quiet_stream_outlast_the_timeout() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&["--client-timeout", "2"]);
    let event = client.event_of_four();
    let (mut stream, mut socket) = (client.follow(&event), client.say(&head_of_a_command(&event)).unwrap());
    for byte in ANNOUNCE.bytes() {
        std::thread::sleep(Duration::from_millis(70));
        socket.write_all(&[byte]).unwrap();
    }
    assert_eq!(Answer::read(socket).unwrap().status, 200);
    stream.hear_of(3);
}

#[test]
fn a_stream_that_is_closed_gives_up_its_place() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&["--client-timeout", "600", "--max-connections", "4"]);
    let stream = client.follow(&client.event_of_four());
    assert!(!has_room_for(client, 3));
    drop(stream);
    eventually("its place was free", || has_room_for(client, 3));
}

/// Only on Linux is all of 127/8 loopback.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn one_address_gets_three_quarters_of_the_connections_and_others_the_rest() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&["--client-timeout", "600", "--max-connections", "8"]);
    let mut held = vec![];
    for (address, places) in [(1, 6), (2, 2), (3, 0)] {
        for attempt in 0..=places {
            let socket = tokio::net::TcpSocket::new_v4().unwrap();
            socket.bind(([127, 0, 0, address], 0).into()).unwrap();
            let mut socket = socket.connect(client.0).await.unwrap().into_std().unwrap();
            socket.set_nonblocking(false).unwrap();
            let asked = socket.write_all(b"GET /healthz HTTP/1.1\r\n\r\n");
            let is_answered = asked.and_then(|()| socket.peek(&mut [0])).is_ok_and(|bytes| bytes > 0);
            assert_eq!(is_answered, attempt < places, "connection {attempt} of address {address}");
            held.push(socket);
        }
    }
}
