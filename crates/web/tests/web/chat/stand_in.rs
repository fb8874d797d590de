//! What stands in for Discord, on loopback. The tests' servers may post nowhere else.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use roundcall_web::Posting;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, OWNER, eventually};

pub(super) const SECRET: &str = "the-Secret_token";

#[derive(Default)]
pub(super) struct Channel {
    /// Each one's address and body.
    pub(super) requests: Vec<(String, Value)>,
    /// The texts that it took.
    pub(super) messages: Vec<String>,
    /// For the next requests, in place of taking them.
    pub(super) answers: VecDeque<Response>,
    pub(super) is_down: bool,
}

pub(super) struct StandIn {
    pub(super) origin: String,
    channel: Arc<Mutex<Channel>>,
}

async fn receive(State(channel): State<Arc<Mutex<Channel>>>, uri: Uri, body: String) -> Response {
    let (mut channel, body) = (channel.lock().unwrap(), serde_json::from_str::<Value>(&body).unwrap_or_default());
    channel.requests.push((uri.to_string(), body.clone()));
    let refusal = channel.answers.pop_front().or(channel.is_down.then(|| StatusCode::BAD_GATEWAY.into_response()));
    refusal.unwrap_or_else(|| {
        channel.messages.push(body["content"].as_str().unwrap().into());
        "{}".into_response()
    })
}

/// One that may post to that origin alone.
async fn server_for(origin: &str) -> Client {
    let posting =
        Posting { reaches_discord: false, other_origins: vec![origin.into()], delay: Duration::from_millis(25) };
    Client::within(TempDir::new().unwrap(), |options| options.posting = posting).await
}

pub(super) fn address_at(origin: &str) -> String {
    format!("{origin}/api/webhooks/123456/{SECRET}")
}

pub(super) async fn connected_to(origin: &str) -> Client {
    let client = server_for(origin).await;
    assert_eq!(client.post("/api/v1/discord", &[OWNER], json!({"address": address_at(origin)})).await.status, 200);
    client
}

impl StandIn {
    /// With a server whose owner has given its address.
    pub(super) async fn connected() -> (Self, Client) {
        let (listener, channel) = (tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::default());
        let origin = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(
            axum::serve(listener, Router::new().fallback(receive).with_state(Arc::clone(&channel))).into_future(),
        );
        let client = connected_to(&origin).await;
        (Self { origin, channel }, client)
    }

    pub(super) fn with<T>(&self, look: impl FnOnce(&mut Channel) -> T) -> T {
        look(&mut self.channel.lock().unwrap())
    }

    pub(super) fn answer_next(&self, answer: impl IntoResponse) {
        self.with(|channel| channel.answers.push_back(answer.into_response()));
    }

    /// All the messages, once one has that text.
    pub(super) async fn until(&self, text: &str) -> Vec<String> {
        eventually(async || self.with(|channel| channel.messages.iter().any(|one| one.contains(text)))).await;
        self.with(|channel| channel.messages.clone())
    }

    /// The second line of each message so far. Posts go in order, so a last one shows that no earlier one is to come.
    pub(super) async fn titles(&self, client: &Client) -> Vec<String> {
        let last = client.create(json!({"name": "The last", "rules": "vanguard"})).await;
        last.upload("roster", "name\nYan\nZed\n").await;
        last.run(json!({"type": "begin_round", "round": 1})).await;
        let earlier = self.until("The last").await.into_iter().filter(|one| !one.contains("The last"));
        earlier.map(|one| one.lines().nth(1).unwrap_or_default().into()).collect()
    }
}
