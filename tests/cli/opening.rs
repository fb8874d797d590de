//! A double-click, with a script for a browser.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::Folder;

struct Laptop(Folder);

struct Clicked(Child);

impl Drop for Clicked {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

impl Laptop {
    fn new() -> Self {
        Self(Folder::with(&[("opened", ""), ("browser", "echo \"$1\" >> opened\n")]))
    }

    fn click(&self, args: &str) -> Clicked {
        let mut command = self.0.command(&format!("open --host 127.0.0.1 {args}"));
        Clicked(
            command
                .env("BROWSER", "sh browser %s")
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    }

    /// The server and the path that the browser was sent to, counted from 1.
    fn opened(&self, count: usize) -> (String, String) {
        for _ in 0..3000 {
            if let Some(link) = String::from_utf8(self.0.read("opened")).unwrap().lines().nth(count - 1) {
                let (server, path) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
                return (server.into(), format!("/{path}"));
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("no browser was opened");
    }
}

fn ask(server: &str, request: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
    write!(stream, "{request} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

/// Returns the header that is signed in.
fn sign_in((server, path): &(String, String)) -> String {
    let answer = ask(server, &format!("GET {path}"), "accept: */*");
    format!("cookie: {}", answer.split_once("set-cookie: ").unwrap().1.split(';').next().unwrap())
}

#[test]
fn two_double_clicks_at_once_open_one_server_and_quit_stops_it() {
    let laptop = Laptop::new();
    let mut clicks = [laptop.click("--port 0 --data events"), laptop.click("--port 0 --data events")];
    let (first, second) = (laptop.opened(1), laptop.opened(2));
    assert!(first.0 == second.0 && first.1 != second.1);
    assert!(ask(&first.0, "GET /computer", &sign_in(&first)).contains("roundcall.db"));
    assert!(
        ask(&first.0, "POST /computer/quit", &format!("content-length: 0\r\n{}", sign_in(&second)))
            .contains("is quitting")
    );
    assert!(clicks.iter_mut().all(|click| click.0.wait().unwrap().success()));
}

#[test]
fn a_busy_port_gives_way_to_another_which_is_kept_after_a_crash() {
    let (laptop, taken) = (Laptop::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let click = laptop.click(&format!("--port {} --data events", taken.local_addr().unwrap().port()));
    let first = laptop.opened(1);
    assert_ne!(first.0, taken.local_addr().unwrap().to_string());
    let cookie = sign_in(&first);
    drop(click);
    let _click = laptop.click("--data events");
    assert_eq!(laptop.opened(2).0, first.0);
    assert!(ask(&first.0, "GET /", &cookie).contains("New event"));
}

#[test]
fn a_failure_to_start_is_a_page_in_the_browsers_language() {
    let laptop = Laptop::new();
    laptop.0.write("<b>", "a file where the folder should be");
    let mut click = laptop.click("--port 0 --data <b>");
    let page = ask(&laptop.opened(1).0, "GET /", "accept-language: pl");
    assert!(page.contains("Nie udało się uruchomić") && page.contains("cannot use") && !page.contains("<b>"), "{page}");
    assert_eq!(click.0.wait().unwrap().code(), Some(2));
}
