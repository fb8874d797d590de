//! A server on loopback, and a light HTTP client for it.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU8, Ordering};

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::{Request, Response};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpSocket;

use crate::{BINARY, Outcome, measure};

pub(crate) const TOKEN: &str = "token-for-the-benchmarks";

pub(crate) fn scratch() -> Outcome<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// The real binary on throw-away data.
pub(crate) struct Server {
    process: Child,
    pub(crate) address: SocketAddr,
    folder: Option<TempDir>,
}

impl Server {
    pub(crate) fn start() -> Outcome<Self> {
        Self::with(&[])
    }

    pub(crate) fn with(options: &[&str]) -> Outcome<Self> {
        let folder = scratch()?;
        let mut server = Self::launch(folder.path(), options)?;
        server.folder = Some(folder);
        Ok(server)
    }

    pub(crate) fn on(folder: &Path) -> Outcome<Self> {
        Self::launch(folder, &[])
    }

    /// It returns once the server listens.
    fn launch(folder: &Path, options: &[&str]) -> Outcome<Self> {
        let address = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let mut command = Command::new(BINARY);
        command
            .args(["--host", "127.0.0.1", "--port", &address.port().to_string(), "--data"])
            .arg(folder)
            .args(options);
        let mut process = command.env("ROUNDCALL_ADMIN_TOKEN", TOKEN).stdout(Stdio::piped()).spawn()?;
        BufReader::new(process.stdout.as_mut().ok_or("no output")?).read_line(&mut String::new())?;
        Ok(Self { process, address, folder: None })
    }

    pub(crate) fn peak_megabytes(&self) -> Outcome<f64> {
        Ok(measure::field_of(&format!("/proc/{}/status", self.process.id()), "VmHWM")?
            .trim_end_matches(" kB")
            .parse::<f64>()?
            / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// One connection, opened again when the server has closed it for being idle.
pub(crate) struct Client {
    address: SocketAddr,
    /// A header that says who it is.
    pass: (&'static str, String),
    connection: Option<SendRequest<Full<Bytes>>>,
}

impl Client {
    pub(crate) fn with_cookie(address: SocketAddr, cookie: String) -> Self {
        Self { address, pass: ("cookie", cookie), connection: None }
    }

    pub(crate) fn with_token(address: SocketAddr, token: &str) -> Self {
        Self { address, pass: ("authorization", format!("Bearer {token}")), connection: None }
    }

    pub(crate) fn twin(&self) -> Self {
        Self { address: self.address, pass: self.pass.clone(), connection: None }
    }

    pub(crate) fn hang_up(&mut self) {
        self.connection = None;
    }

    async fn send(&mut self, request: hyper::http::request::Builder, body: String) -> Outcome<Response<Incoming>> {
        let mut connection = self.connection.take();
        if let Some(kept) = &mut connection
            && kept.ready().await.is_err()
        {
            connection = None;
        }
        let connection =
            self.connection.insert(if let Some(kept) = connection { kept } else { connect(self.address).await? });
        let request = request
            .header("host", self.address.to_string())
            .header(self.pass.0, &self.pass.1)
            .body(Full::from(body))?;
        let (path, response) = (request.uri().clone(), connection.send_request(request).await?);
        if !response.status().is_success() {
            return Err(format!("{path}: {:?}", response.collect().await?.to_bytes()).into());
        }
        Ok(response)
    }

    /// As a browser gets it, and still gzipped.
    pub(crate) async fn page(&mut self, path: &str) -> Outcome<Bytes> {
        Ok(self
            .send(Request::get(path).header("accept-encoding", "gzip, deflate"), String::new())
            .await?
            .collect()
            .await?
            .to_bytes())
    }

    pub(crate) async fn stream(&mut self, path: &str) -> Outcome<Incoming> {
        Ok(self.send(Request::get(path), String::new()).await?.into_body())
    }

    pub(crate) async fn get(&mut self, path: &str) -> Outcome<Value> {
        Ok(serde_json::from_slice(&self.stream(&format!("/api/v1/{path}")).await?.collect().await?.to_bytes())?)
    }

    /// With a key of its own, as every form has.
    pub(crate) async fn post(&mut self, path: &str, body: Value) -> Outcome<Value> {
        let request =
            Request::post(format!("/api/v1/{path}")).header("idempotency-key", roundcall_store::random_token::<20>()?);
        Ok(serde_json::from_slice(&self.send(request, body.to_string()).await?.collect().await?.to_bytes())?)
    }

    /// A Vanguard event with its players registered. It returns the id.
    pub(crate) async fn event(&mut self, players: usize) -> Outcome<String> {
        let created = self.post("tournaments", json!({ "name": "Open", "rules": "vanguard" })).await?;
        let id = created["id"].as_str().ok_or("no id")?;
        let entrants: Vec<_> = (1..=players).map(|number| json!({ "name": format!("Player No{number}x") })).collect();
        self.post(&format!("tournaments/{id}/commands"), json!({ "type": "register", "entrants": entrants })).await?;
        Ok(id.into())
    }

    /// The same, played to its end and closed.
    pub(crate) async fn played(&mut self, players: usize) -> Outcome<String> {
        let id = self.event(players).await?;
        self.play(&id, players).await.map(|()| id)
    }

    /// From the first round of that many players to closing.
    pub(crate) async fn play(&mut self, id: &str, players: usize) -> Outcome {
        let commands = format!("tournaments/{id}/commands");
        for round in 1..=players.next_power_of_two().ilog2() {
            self.post(&commands, json!({ "type": "begin_round", "round": round })).await?;
            let matches = self.get(&format!("tournaments/{id}/rounds/{round}")).await?["matches"].take();
            for one in items(&matches).filter(|one| one["result"].is_null()) {
                self.post(&commands, json!({ "type": "record_result", "match": one["id"], "result": "win" })).await?;
            }
        }
        self.post(&commands, json!({ "type": "close" })).await.map(drop)
    }
}

async fn connect(address: SocketAddr) -> Outcome<SendRequest<Full<Bytes>>> {
    // From many addresses, as phones are. From one, the system spends most of its time looking for a free port.
    static OPENED: AtomicU8 = AtomicU8::new(0);
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::new(127, 0, OPENED.fetch_add(1, Ordering::Relaxed), 1), 0).into())?;
    let stream = socket.connect(address).await?;
    stream.set_nodelay(true)?;
    let (sender, connection) = handshake(hyper_util::rt::TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(sender)
}

pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
