use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::Folder;

const SERVE: &str = "--host 127.0.0.1 --port 0 --data events";

struct Server {
    process: Child,
    banner: String,
}

impl Server {
    /// Returns once the banner has reached its link.
    fn start(folder: &Folder, args: &str) -> Self {
        let mut process = folder.command(args).stdout(Stdio::piped()).spawn().unwrap();
        let (mut out, mut banner) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        while !banner.contains("/password/") && out.read_line(&mut banner).unwrap() > 0 {}
        Self { process, banner }
    }

    fn get(&self, path: &str) -> String {
        let address = self.banner.split("http://").nth(1).unwrap().lines().next().unwrap();
        let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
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
