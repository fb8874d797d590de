//! The whole app on a real database, without a socket.

use std::net::SocketAddr;

use axum::Router;
use axum::body::{Body, BodyDataStream, HttpBody, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request, StatusCode};
use roundcall_core::MatchId;
use roundcall_store::{Accounts, Backup, Database, Store};
use roundcall_web::{Options, Site};
use serde_json::{Value, json};
use tempfile::TempDir;
use tower::ServiceExt;

use crate::conformance::{Conformance, Sent};

pub(crate) type Headers<'a> = &'a [(&'a str, &'a str)];

pub(crate) const OWNER: (&str, &str) = ("authorization", "Bearer the-owners-token");
pub(crate) const FORM: (&str, &str) = ("content-type", "application/x-www-form-urlencoded");

pub(crate) struct Client {
    pub(crate) router: Router,
    pub(crate) accounts: Accounts,
    pub(crate) conformance: Conformance,
    pub(crate) password_link: String,
    pub(crate) folder: TempDir,
}

pub(crate) struct Answer {
    pub(crate) status: StatusCode,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
    pub(crate) bytes: Vec<u8>,
}

impl Answer {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub(crate) fn cookie(&self) -> String {
        assert!(self.headers.contains_key("set-cookie"), "no cookie: {}", self.text);
        self.header("set-cookie").split(';').next().unwrap().into()
    }

    /// A problem document's status and code.
    pub(crate) fn problem(&self) -> String {
        assert_eq!(self.header("content-type"), "application/problem+json", "{}", self.text);
        format!("{} {}", self.status.as_u16(), self.json()["code"].as_str().unwrap())
    }
}

impl Client {
    pub(crate) async fn new() -> Self {
        Self::with_public_url(None).await
    }

    pub(crate) async fn with_public_url(public_url: Option<String>) -> Self {
        Self::with(public_url, false).await
    }

    pub(crate) async fn behind_proxy() -> Self {
        Self::with(None, true).await
    }

    async fn with(public_url: Option<String>, behind_proxy: bool) -> Self {
        Self::within(TempDir::new().unwrap(), |options| {
            (options.site.public_url, options.behind_proxy) = (public_url, behind_proxy)
        })
        .await
    }

    pub(crate) async fn within(folder: TempDir, change: impl FnOnce(&mut Options)) -> Self {
        let store = Store::new(Database::open(&folder.path().join("events.db")).await.unwrap()).unwrap();
        let accounts = store.accounts().clone();
        let password_link = format!("/password/{}", accounts.new_password_link(roundcall_store::OWNER).await.unwrap());
        let mut options = Options::new(Site { listening: "127.0.0.1:8080".parse().unwrap(), public_url: None });
        options.admin_token = Some("the-owners-token".into());
        options.manual = |name| std::fs::read(format!("../../docs/{name}")).ok().map(Into::into);
        change(&mut options);
        let router = roundcall_web::Server::new(store, options).router;
        Self { conformance: Conformance::of(&router).await, router, accounts, password_link, folder }
    }

    /// The code on a race's slip, which shows it only as a QR code. It is worked out from a copy of the event.
    pub(crate) async fn table_code(&self, event: &Event<'_>, match_id: u32) -> String {
        let mut file = tempfile::tempfile().unwrap();
        std::io::Write::write_all(&mut file, &event.download("/backup").await.bytes).unwrap();
        let copy = Store::new(Database::open(&self.folder.path().join("copy.db")).await.unwrap()).unwrap();
        let (backup, progress) = (Backup::open(file).unwrap(), Default::default());
        let restored = copy
            .restore(roundcall_store::OWNER, roundcall_core::Actor::Program, backup, true, &progress)
            .await
            .unwrap();
        copy.tournament(&restored.events[0].id).await.unwrap().read().code_of_table(MatchId(match_id))
    }

    /// Nothing waits for the first automatic backup.
    pub(crate) async fn until_backed_up(&self) {
        let is_backup = |file: std::fs::DirEntry| file.path().extension().is_some_and(|ending| ending == "roundcall");
        let folder = self.folder.path().join("backups");
        eventually(async || std::fs::read_dir(&folder).into_iter().flatten().flatten().any(is_backup)).await;
    }

    /// Another server, on a copy of this one's data in which that text has changed.
    pub(crate) async fn damaged(&self, whole: &str, harmed: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let sql = format!("VACUUM INTO '{}'", folder.path().join("events.db").display());
        let source =
            sqlx::SqlitePool::connect(&format!("sqlite:{}/events.db", self.folder.path().display())).await.unwrap();
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&source).await.unwrap();
        let copy = sqlx::SqlitePool::connect(&format!("sqlite:{}/events.db", folder.path().display())).await.unwrap();
        sqlx::query("UPDATE journals SET body = replace(body, $1, $2)")
            .bind(whole)
            .bind(harmed)
            .execute(&copy)
            .await
            .unwrap();
        copy.close().await;
        let _ = std::fs::rename(self.folder.path().join("backups"), folder.path().join("backups"));
        Self::within(folder, |_| {}).await
    }

    /// Has the app see a request as coming from that address.
    pub(crate) async fn hear_from(&self, peer: &str) {
        let request = Request::get("/healthz").extension(ConnectInfo::<SocketAddr>(peer.parse().unwrap()));
        self.router.clone().oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
    }

    /// A live stream, of which nothing has been read.
    pub(crate) async fn follow(&self, path: &str, headers: Headers<'_>) -> BodyDataStream {
        let request = headers.iter().fold(Request::get(path), |request, &(name, value)| request.header(name, value));
        let response = self.router.clone().oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
        assert_eq!(response.status(), 200);
        response.into_body().into_data_stream()
    }

    /// Spends a password link, and returns the session's cookie.
    pub(crate) async fn set_password(&self, link: &str, name: &str) -> String {
        self.post(link, &[FORM], format!("name={name}&password=plums+and+pears")).await.cookie()
    }

    /// A second organiser's cookie.
    pub(crate) async fn invite(&self, name: &str) -> String {
        let invited = self.post("/api/v1/organisers", &[OWNER], json!({ "name": name })).await.json();
        self.set_password(&format!("/password/{}", invited["token"].as_str().unwrap()), name).await
    }

    /// An employee's cookie. The owner needs a password first.
    pub(crate) async fn hire(&self, name: &str) -> String {
        let hired = self.post("/api/v1/staff", &[OWNER], json!({ "name": name })).await.json();
        self.set_password(&format!("/password/{}", hired["token"].as_str().unwrap()), "Another").await
    }

    pub(crate) async fn api_token(&self, cookie: &str, name: &str) -> String {
        let made = self.post("/api/v1/tokens", &[("cookie", cookie)], json!({ "name": name })).await.json();
        made["token"].as_str().unwrap().into()
    }

    pub(crate) async fn send(&self, method: &str, path: &str, headers: Headers<'_>, body: Body) -> Answer {
        let request = Request::builder().method(method).uri(path).header("host", "venue.test");
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (body, sent) = match body.size_hint().exact() {
            Some(_) => to_bytes(body, usize::MAX).await.map(|bytes| (bytes.clone().into(), Some(bytes))).unwrap(),
            None => (body, None),
        };
        let (parts, body) = self.router.clone().oneshot(request.body(body).unwrap()).await.unwrap().into_parts();
        let is_endless = parts.headers.get("content-type").is_some_and(|kind| kind == "text/event-stream");
        let body = if is_endless { Body::empty() } else { body };
        let bytes: Vec<u8> = to_bytes(body, usize::MAX).await.unwrap().into();
        let answer = Answer {
            status: parts.status,
            headers: parts.headers,
            text: String::from_utf8_lossy(&bytes).into(),
            bytes,
        };
        self.conformance.check(&Sent { method, path, headers, body: sent.as_deref() }, &answer);
        answer
    }

    pub(crate) async fn get(&self, path: &str, headers: Headers<'_>) -> Answer {
        self.send("GET", path, headers, Body::empty()).await
    }

    pub(crate) async fn post(&self, path: &str, headers: Headers<'_>, body: impl ToString) -> Answer {
        self.send("POST", path, headers, body.to_string().into()).await
    }

    /// As the owner's browser sends a form that has a file.
    pub(crate) async fn post_parts(&self, path: &str, parts: &[(&str, &[u8])]) -> Answer {
        let part = |&(name, value): &(&str, &[u8])| {
            let head = format!("--cut-here\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n");
            [head.as_bytes(), value, b"\r\n"].concat()
        };
        let body: Vec<u8> = parts.iter().flat_map(part).chain(*b"--cut-here--\r\n").collect();
        self.send("POST", path, &[OWNER, ("content-type", "multipart/form-data; boundary=cut-here")], body.into()).await
    }

    pub(crate) async fn create(&self, settings: Value) -> Event<'_> {
        let created = self.post("/api/v1/tournaments", &[OWNER], settings).await;
        let id = created.json()["id"].as_str().unwrap_or_else(|| panic!("{}", created.text)).to_owned();
        Event { client: self, api: format!("/api/v1/tournaments/{id}"), page: format!("/t/{id}") }
    }

    pub(crate) async fn event(&self, names: &[&str]) -> Event<'_> {
        let event = self.create(json!({"name": "Friday", "rules": "vanguard"})).await;
        let entrants: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
        event.run(json!({"type": "register", "entrants": entrants})).await;
        event
    }
}

pub(crate) struct Event<'a> {
    client: &'a Client,
    pub(crate) api: String,
    pub(crate) page: String,
}

impl Event<'_> {
    pub(crate) async fn attempt(&self, command: Value) -> Answer {
        self.client.post(&format!("{}/commands", self.api), &[OWNER], command).await
    }

    pub(crate) async fn run(&self, command: Value) -> u64 {
        let answer = self.attempt(command).await;
        answer.json()["version"].as_u64().unwrap_or_else(|| panic!("{}", answer.text))
    }

    /// With an official's invitation, an entrant's code or an API token.
    pub(crate) async fn run_as(&self, token: &str, command: Value) -> u64 {
        let (path, bearer) = (format!("{}/commands", self.api), format!("Bearer {token}"));
        let answer = self.client.post(&path, &[("authorization", &bearer)], &command).await;
        answer.json()["version"].as_u64().unwrap_or_else(|| panic!("{command}: {}", answer.text))
    }

    /// Returns their invitation.
    pub(crate) async fn appoint(&self, name: &str, role: &str) -> String {
        self.run(json!({"type": "appoint", "name": name, "roles": [role]})).await;
        let listed = self.read("/officials").await;
        listed["officials"].as_array().unwrap().last().unwrap()["invitation"].as_str().unwrap().into()
    }

    pub(crate) async fn code_of(&self, number: u64) -> String {
        let listed = self.read("/entrants").await;
        let entrant = listed["entrants"].as_array().unwrap().iter().find(|one| one["number"] == number);
        entrant.unwrap()["code"].as_str().unwrap().into()
    }

    /// The numbers of the two at a table of round 1.
    pub(crate) async fn seated_at(&self, table: usize) -> [u64; 2] {
        let round = self.read("/rounds/1").await;
        [0, 1].map(|side| round["matches"][table - 1]["entrants"][side]["number"].as_u64().unwrap())
    }

    /// Begins a round, and gives that result at every table.
    pub(crate) async fn play(&self, round: u32, result: &str) {
        self.run(json!({"type": "begin_round", "round": round})).await;
        self.finish(round, result).await;
    }

    pub(crate) async fn finish(&self, round: u32, result: &str) {
        let round = self.read(&format!("/rounds/{round}")).await;
        for one in round["matches"].as_array().unwrap().iter().filter(|one| one["result"].is_null()) {
            self.run(json!({"type": "record_result", "match": one["id"], "result": result})).await;
        }
    }

    /// By number.
    pub(crate) async fn names(&self) -> Vec<String> {
        let listed = self.read("/entrants").await;
        listed["entrants"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap().into()).collect()
    }

    pub(crate) async fn download(&self, path: &str) -> Answer {
        self.client.get(&format!("{}{path}", self.api), &[OWNER]).await
    }

    pub(crate) async fn send_file(&self, path: &str, file: &[u8]) -> Answer {
        self.client.send("POST", &format!("{}{path}", self.api), &[OWNER], file.to_vec().into()).await
    }

    pub(crate) async fn upload(&self, kind: &str, content: &str) -> Answer {
        self.client.post(&format!("{}/{kind}", self.api), &[OWNER], content).await
    }

    pub(crate) async fn read(&self, path: &str) -> Value {
        self.client.get(&format!("{}{path}", self.api), &[OWNER]).await.json()
    }

    pub(crate) async fn id_of(&self, number: u64) -> String {
        let listed = self.read("/entrants").await;
        let entrant = listed["entrants"].as_array().unwrap().iter().find(|one| one["number"] == number);
        entrant.unwrap()["id"].as_str().unwrap().into()
    }

    /// An address with an entrant's number leads on to the one with their id.
    pub(crate) async fn view(&self, path: &str, headers: Headers<'_>) -> Answer {
        let answer = self.client.get(&format!("{}{path}", self.page), headers).await;
        let is_by_id = answer.header("location").rsplit('/').next().is_some_and(|last| last.starts_with('u'));
        if is_by_id && path.starts_with("/desk/") {
            self.client.get(answer.header("location"), headers).await
        } else {
            answer
        }
    }

    /// The page that a form at the desk leads to, with its notice.
    pub(crate) async fn after(&self, form: &str) -> String {
        let answer = self.submit(form).await;
        assert_eq!(answer.status, 303, "{}", answer.text);
        self.client.get(answer.header("location"), &[OWNER]).await.text
    }

    pub(crate) async fn submit(&self, form: &str) -> Answer {
        self.client.post(&format!("{}/desk/do", self.page), &[OWNER, FORM], form).await
    }
}

pub(crate) async fn eventually(holds: impl AsyncFn() -> bool) {
    for _ in 0..3000 {
        if holds().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("it never came about");
}
