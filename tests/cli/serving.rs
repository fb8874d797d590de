use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::Folder;

pub(crate) const SERVE: &str = "--host 127.0.0.1 --port 0 --data events";
const TOKEN: &str = "the-owners-token";

pub(crate) struct Server {
    process: Child,
    banner: String,
}

impl Server {
    /// Returns once the banner has reached its link.
    pub(crate) fn start(folder: &Folder, args: &str) -> Self {
        let mut process =
            folder.command(args).env("ROUNDCALL_ADMIN_TOKEN", TOKEN).stdout(Stdio::piped()).spawn().unwrap();
        let (mut out, mut banner) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        while !banner.contains("/password/") && out.read_line(&mut banner).unwrap() > 0 {}
        Self { process, banner }
    }

    pub(crate) fn get(&self, path: &str) -> String {
        self.ask(&format!("GET {path} HTTP/1.0\r\n\r\n"))
    }

    /// A GET, or with a body a POST, under `/api/v1/tournaments`.
    pub(crate) fn api(&self, path: &str, body: Option<Value>) -> Value {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        let headers = format!("Authorization: Bearer {TOKEN}\r\nContent-Length: {}", body.len());
        let answer = self.ask(&format!("{method} /api/v1/tournaments{path} HTTP/1.0\r\n{headers}\r\n\r\n{body}"));
        assert!(answer.starts_with("HTTP/1.0 20"), "{answer}");
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    pub(crate) fn run(&self, id: &str, command: Value) {
        self.api(&format!("/{id}/commands"), Some(command));
    }

    /// Returns its id.
    pub(crate) fn event(&self, names: &[&str]) -> String {
        let created = self.api("", Some(json!({"name": "Friday", "rules": "vanguard"})));
        let (id, entrants) = (created["id"].as_str().unwrap(), names.iter().map(|name| json!({ "name": name })));
        self.run(id, json!({"type": "register", "entrants": entrants.collect::<Value>()}));
        id.into()
    }

    fn ask(&self, request: &str) -> String {
        let address = self.banner.split("http://").nth(1).unwrap().lines().next().unwrap();
        let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), vec![]);
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn link_in(text: &str) -> &str {
    text[text.rfind("/password/").unwrap()..].trim()
}

#[test]
fn the_server_prints_its_addresses_a_qr_code_its_data_and_a_password_link() {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, &format!("{SERVE} --public-url http://venue.test"));
    for part in ["█▀", "On this computer  http://127.0.0.1:", "On phones         http://venue.test", "roundcall.db"]
    {
        assert!(server.banner.contains(part), "no {part} in {}", server.banner);
    }
    assert!(server.get(link_in(&server.banner)).contains("Set your password"));
}

#[test]
fn a_lost_password_is_reset_while_the_server_runs() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("reset-password --data events").status, 2);
    let server = Server::start(&folder, SERVE);
    assert!(server.get(link_in(&folder.out("reset-password --data events"))).contains("Set your password"));
    assert!(server.get(link_in(&server.banner)).contains("already used or has expired"));
    let remote = folder.out("reset-password --data events --public-url https://events.example.org");
    assert!(remote.starts_with("https://events.example.org/password/"), "{remote}");
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let run = Folder::with(&[]).run(&format!("serve --host 127.0.0.1 --port {port} --data events"));
    assert!(run.status == 2 && run.err.contains(&format!("port {port} is already in use")), "{}", run.err);
}

#[test]
fn a_second_server_on_the_same_data_is_refused() {
    let folder = Folder::with(&[]);
    let _first = Server::start(&folder, SERVE);
    let second = folder.run(SERVE);
    assert!(second.status == 2 && second.err.contains("another Roundcall is already using"), "{}", second.err);
}
