//! One message to Discord, and what its answer means. Errors are not passed on, since they may quote the address.

use std::io::Read;
use std::time::Duration;

use axum::http::{Response, header};
use roundcall_store::discord::{Delivery, LONGEST_WAIT};
use serde_json::{Value, json};
use ureq::{Body, SendBody};

use super::address::Address;

const TO_CONNECT: Duration = Duration::from_secs(5);
/// Less than a page waits for the answer to a test.
const IN_ALL: Duration = Duration::from_secs(10);
const ANSWER_BYTES: u64 = 16 * 1024;
/// For a rate limit that does not say.
const USUAL_PAUSE: Duration = Duration::from_secs(60);
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// In the form that Discord asks for.
const USER_AGENT: &str = concat!("DiscordBot (roundcall, ", env!("CARGO_PKG_VERSION"), ")");

pub(super) struct Answer {
    pub(super) outcome: Delivery,
    /// Before the next request.
    pub(super) pause: Duration,
    pub(super) is_global: bool,
}

impl From<Delivery> for Answer {
    fn from(outcome: Delivery) -> Self {
        Self { outcome, pause: Duration::ZERO, is_global: false }
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    (seconds >= 0.0).then(|| Duration::from_secs_f64(seconds.min(LONGEST_WAIT.as_secs_f64())))
}

fn understand(mut response: Response<Body>) -> Answer {
    let number = |name: &str| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
    let reset = number("x-ratelimit-reset-after").filter(|_| number("x-ratelimit-remaining") == Some(0.0));
    let (reset, retry) = (reset.and_then(seconds), number("retry-after").and_then(seconds));
    let outcome = match response.status().as_u16() {
        200..300 => Delivery::Sent,
        401 | 404 => Delivery::Gone,
        429 => {
            let mut body = Vec::new();
            // The headers do without it.
            let _ = response.body_mut().as_reader().take(ANSWER_BYTES).read_to_end(&mut body);
            let body: Value = serde_json::from_slice(&body).unwrap_or_default();
            let pause = body["retry_after"].as_f64().and_then(seconds).max(retry).max(reset).unwrap_or(USUAL_PAUSE);
            let is_global = body["global"] == true || response.headers().contains_key("x-ratelimit-global");
            return Answer { outcome: Delivery::RateLimited, pause, is_global };
        }
        // Nothing took the request. After other faults the message may have been saved.
        502 | 503 => Delivery::Unreachable,
        500.. => Delivery::Unanswered,
        _ => Delivery::Rejected,
    };
    Answer { outcome, pause: reset.max(retry).unwrap_or_default(), is_global: false }
}

fn exchange(url: &str, uses_proxy: bool, body: &str) -> Answer {
    let config = ureq::Agent::config_builder()
        .timeout_resolve(Some(TO_CONNECT))
        .timeout_connect(Some(TO_CONNECT))
        .timeout_global(Some(IN_ALL))
        .max_redirects(0)
        .http_status_as_error(false)
        .user_agent(USER_AGENT);
    let agent = if uses_proxy { config } else { config.proxy(None) }.build().new_agent();
    let request = agent.post(url).content_type("application/json").header(header::CONTENT_LENGTH, body.len());
    let mut unsent = body.as_bytes();
    match request.send(SendBody::from_reader(&mut unsent)) {
        Ok(response) => understand(response),
        Err(_) if unsent.is_empty() => Delivery::Unanswered.into(),
        Err(_) => Delivery::Unreachable.into(),
    }
}

pub(super) async fn send(address: &Address<'_>, content: &str) -> Answer {
    let body = json!({"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}).to_string();
    // A proxy sees only the host of an HTTPS address. Another origin may be plain HTTP, or on this network.
    let (url, uses_proxy, (answered, answer)) = (address.url(), address.is_discords(), tokio::sync::oneshot::channel());
    // Not one of the runtime's threads, for which a server that is stopping would wait.
    match std::thread::Builder::new().spawn(move || answered.send(exchange(&url, uses_proxy, &body)).is_ok()) {
        Ok(_) => answer.await.unwrap_or(Delivery::Unanswered.into()),
        Err(_) => Delivery::Unreachable.into(),
    }
}
