//! HTTP on a bare socket, so that a test sees exactly what was answered and what was not.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::{Value, json};

use crate::PATIENCE;

pub(crate) const TOKEN: &str = "the-owners-token";
pub(crate) const OWNER: (&str, &str) = ("Authorization", "Bearer the-owners-token");
pub(crate) const FORM: (&str, &str) = ("Content-Type", "application/x-www-form-urlencoded");
pub(crate) const API: &str = "/api/v1/tournaments";

type Headers<'a> = &'a [(&'a str, &'a str)];

#[derive(Clone, Copy)]
pub(crate) struct Client(pub(crate) SocketAddr);

pub(crate) struct Answer {
    pub(crate) status: u16,
    head: String,
    pub(crate) text: String,
    pub(crate) bytes: Vec<u8>,
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n\n{}", self.head, self.text)
    }
}

impl Answer {
    /// An answer that is cut short is none.
    pub(crate) fn read(mut socket: impl Read) -> io::Result<Self> {
        let mut all = Vec::new();
        socket.read_to_end(&mut all)?;
        let end = all.windows(4).position(|four| four == b"\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        let (head, bytes) = (String::from_utf8_lossy(&all[..end]), all[end + 4..].to_vec());
        let text = String::from_utf8_lossy(&bytes).into();
        let answer = Self { status: head[9..12].parse().unwrap(), head: head.into(), text, bytes };
        let is_whole = answer.header("content-length").is_none_or(|length| length.parse() == Ok(answer.bytes.len()));
        if is_whole { Ok(answer) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub(crate) fn cookie(&self) -> &str {
        self.header("set-cookie").unwrap_or_else(|| panic!("no cookie: {self:?}")).split(';').next().unwrap()
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    fn done(&self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.json()
    }
}

pub(crate) fn register(names: &[impl AsRef<str>]) -> Value {
    json!({"type": "register", "entrants": names.iter().map(|name| json!({"name": name.as_ref()})).collect::<Value>()})
}

impl Client {
    /// A connection on which that much has been said.
    pub(crate) fn say(self, text: &str) -> io::Result<TcpStream> {
        let mut socket = TcpStream::connect(self.0)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.write_all(text.as_bytes())?;
        Ok(socket)
    }

    pub(crate) fn send(self, route: &str, headers: Headers, body: impl AsRef<[u8]>) -> io::Result<Answer> {
        let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut socket = self.say("")?;
        let head = format!("{route} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.as_ref().len());
        socket.write_all(&[head.as_bytes(), body.as_ref()].concat())?;
        Answer::read(socket)
    }

    pub(crate) fn get(self, path: &str, headers: Headers) -> Answer {
        self.send(&format!("GET {path}"), headers, "").unwrap()
    }

    pub(crate) fn post(self, path: &str, headers: Headers, body: impl ToString) -> Answer {
        self.send(&format!("POST {path}"), headers, body.to_string()).unwrap()
    }

    #[track_caller]
    pub(crate) fn read(self, event: &str, path: &str) -> Value {
        self.get(&format!("{API}/{event}{path}"), &[OWNER]).done()
    }

    pub(crate) fn version(self, event: &str) -> u64 {
        self.read(event, "")["version"].as_u64().unwrap()
    }

    pub(crate) fn attempt(self, event: &str, command: Value) -> Answer {
        self.post(&format!("{API}/{event}/commands"), &[OWNER], command)
    }

    #[track_caller]
    pub(crate) fn run(self, event: &str, command: Value) -> u64 {
        self.attempt(event, command).done()["version"].as_u64().unwrap()
    }

    /// Returns its id.
    pub(crate) fn create(self, rules: &str) -> String {
        self.post(API, &[OWNER], json!({"name": "Friday", "rules": rules})).done()["id"].as_str().unwrap().into()
    }

    pub(crate) fn event_of_four(self) -> String {
        let event = self.create("vanguard");
        self.run(&event, register(&["Aina", "Borys", "Chen", "Dewi"]));
        event
    }

    pub(crate) fn entrants(self, event: &str) -> Vec<Value> {
        self.read(event, "/entrants")["entrants"].as_array().unwrap().clone()
    }

    pub(crate) fn wait_until_ready(self) {
        crate::eventually("it was ready", || self.get("/readyz", &[]).status == 200);
    }

    /// The public's live updates, once the first has come.
    pub(crate) fn follow(self, event: &str) -> Stream {
        let mut stream = Stream(BufReader::new(self.say(&format!("GET /t/{event}/live HTTP/1.0\r\n\r\n")).unwrap()));
        stream.next().unwrap();
        stream
    }
}

pub(crate) struct Stream(BufReader<TcpStream>);

impl Stream {
    /// None once the server has ended it.
    pub(crate) fn next(&mut self) -> Option<Value> {
        let mut lines = self.0.by_ref().lines().map(Result::unwrap);
        lines.find_map(|line| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
    }

    pub(crate) fn hear_of(&mut self, version: u64) -> Value {
        let began = Instant::now();
        loop {
            let news = self.next().expect("the stream ended");
            if news["version"].as_u64() >= Some(version) {
                return news;
            }
            assert!(began.elapsed() < PATIENCE, "no word of version {version}");
        }
    }
}
