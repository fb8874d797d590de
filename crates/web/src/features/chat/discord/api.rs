//! A shop's webhook in the API, and what its page shares with that.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use jiff::Timestamp;
use roundcall_store::RequestKey;
use roundcall_store::discord::{Choices, Delivery, Topic, Webhook};
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::address::{Address, Posting};
use super::pending::Pending;
use super::poster::{deliver, language_of};
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::{App, to_the_end};
use crate::ui::json::{parse, request_key};

/// A test waits so often and so long for a post that is under way.
const WAITS_FOR_TURN: (usize, Duration) = (10, Duration::from_millis(200));

#[derive(Serialize, ToSchema)]
#[schema(as = Discord)]
pub(crate) struct DiscordDocument {
    /// Null until an address is given.
    pub(super) webhook: Option<WebhookDocument>,
    /// The ids of the tournaments of which nothing is posted.
    pub(super) kept_out: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Webhook)]
pub(super) struct WebhookDocument {
    /// The address without its secret.
    pub(super) hint: String,
    pub(super) topics: Vec<Topic>,
    pub(super) language: String,
    /// Null before the first.
    pub(super) last_try: Option<Delivery>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub(super) last_sent_at: Option<Timestamp>,
    /// Oldest first.
    pub(super) waiting: Vec<WaitingPost>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct WaitingPost {
    tournament: String,
    /// The tournament's.
    pub(super) name: String,
    topic: Topic,
    /// Such as "Pairings for round 2".
    pub(super) title: String,
}

pub(super) fn hint(webhook: &Webhook) -> String {
    Address::read(&webhook.choices.address).map(|address| address.hint()).unwrap_or_default()
}

pub(super) async fn document(app: &App, account: &str, language: Language) -> Result<DiscordDocument, Problem> {
    let (discord, (pending, _)) = (app.store.database().discord(), Pending::all(app, account).await?);
    let waiting = pending.iter().map(|one| WaitingPost {
        tournament: one.post.tournament.clone(),
        name: one.event.name(),
        topic: one.post.topic,
        title: one.text(language).title().to_string(),
    });
    let waiting = waiting.collect();
    let webhook = discord.webhook(account).await?.map(|webhook| WebhookDocument {
        hint: hint(&webhook),
        last_try: webhook.outcome,
        last_sent_at: webhook.sent_at,
        topics: webhook.choices.topics,
        language: webhook.choices.language,
        waiting,
    });
    Ok(DiscordDocument { webhook, kept_out: discord.kept_out(account).await? })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WebhookChoices {
    /// As Discord gives it, perhaps with `?thread_id=`. It is needed the first time, and is never given back.
    pub(super) address: Option<String>,
    /// At first, all.
    pub(super) topics: Option<Vec<Topic>>,
    /// `en`, `pl` or `ms`. At first, that of the `Accept-Language` header.
    pub(super) language: Option<String>,
}

fn no_webhook() -> Problem {
    Problem::new(StatusCode::CONFLICT, "discord-no-webhook")
}

fn taken(typed: &str, posting: &Posting) -> Result<String, Problem> {
    match Address::read(typed.trim()) {
        Some(address) if address.is_allowed_by(posting) => Ok(typed.trim().into()),
        Some(address) if address.is_discords() => Err(Problem::invalid("discord-off")),
        _ => Err(Problem::invalid("discord-address")),
    }
}

impl WebhookChoices {
    pub(super) async fn save(
        self,
        app: &App,
        posting: &Posting,
        account: &str,
        asked_in: Language,
    ) -> Result<(), Problem> {
        let discord = app.store.database().discord();
        let known = discord.webhook(account).await?.map(|webhook| webhook.choices);
        let address = self.address.map(|typed| taken(&typed, posting)).transpose()?;
        let language = self.language.or(known.as_ref().map(|known| known.language.clone()));
        let language = language.map_or(Some(asked_in), |code| Language::coded(&code));
        let choices = Choices {
            address: address.or(known.as_ref().map(|known| known.address.clone())).ok_or_else(no_webhook)?,
            language: language.ok_or(Problem::invalid("discord-language"))?.code().into(),
            topics: self.topics.or(known.map(|known| known.topics)).unwrap_or(Topic::ALL.into()),
        };
        Ok(discord.choose(account, &choices).await?)
    }
}

/// The code of the problem that says what went wrong.
pub(super) fn failure(outcome: Delivery) -> Option<&'static str> {
    match outcome {
        Delivery::Sent => None,
        Delivery::Unreachable => Some("discord-unreachable"),
        Delivery::RateLimited => Some("discord-busy"),
        Delivery::Unanswered => Some("discord-unanswered"),
        Delivery::Rejected => Some("discord-rejected"),
        Delivery::Gone => Some("discord-gone"),
        Delivery::NotAllowed => Some("discord-not-allowed"),
    }
}

/// It succeeds only once the message is in the channel.
pub(super) async fn send_test(
    app: App,
    posting: Arc<Posting>,
    account: String,
    key: Option<RequestKey>,
) -> Result<(), Problem> {
    let answer = |outcome| failure(outcome).map_or(Ok(()), |code| Err(Problem::new(StatusCode::CONFLICT, code)));
    to_the_end(async move {
        let (discord, key) = (app.store.database().discord(), key.map(|key| key.id_in(&account).to_string()));
        for _ in 0..WAITS_FOR_TURN.0 {
            let webhook = discord.webhook(&account).await?.ok_or_else(no_webhook)?;
            if key.as_ref() == Some(&webhook.last_test) {
                return Ok(());
            }
            if webhook.outcome == Some(Delivery::Gone) {
                return answer(Delivery::Gone);
            }
            if discord.take_turn(&account, &webhook.choices.address).await? {
                let message = language_of(&webhook).t("discord-test-message").to_string();
                let mut tried = deliver(&posting, &webhook, &message).await;
                tried.test = key.filter(|_| tried.outcome == Delivery::Sent);
                discord.end_turn(&account, &webhook.choices.address, &tried).await?;
                return answer(tried.outcome);
            }
            tokio::time::sleep(WAITS_FOR_TURN.1).await;
        }
        answer(Delivery::RateLimited)
    })
    .await
}

/// Get your shop's Discord webhook, without its secret, and the posts that wait.
#[utoipa::path(get, path = "/api/v1/discord", operation_id = "get_discord", tag = "Chat", security(("token" = [])),
    responses((status = 200, description = "As it is now", body = DiscordDocument)))]
pub(crate) async fn show(
    State(app): State<App>,
    organiser: Organiser,
    language: Language,
) -> Result<Json<DiscordDocument>, Problem> {
    document(&app, &organiser.account, language).await.map(Json)
}

/// Give your shop a Discord webhook, or choose what is posted to it. What is left out stays. Nothing is sent by this.
#[utoipa::path(post, path = "/api/v1/discord", operation_id = "set_discord", tag = "Chat", security(("token" = [])), request_body = WebhookChoices,
    responses((status = 200, description = "As it is now", body = DiscordDocument)))]
pub(crate) async fn choose(
    app: State<App>,
    Extension(posting): Extension<Arc<Posting>>,
    organiser: Organiser,
    language: Language,
    body: Bytes,
) -> Result<Json<DiscordDocument>, Problem> {
    // The parser's own words may quote the address.
    let choices: WebhookChoices =
        parse(&body).map_err(|_| Problem::malformed("expected an object with `address`, `topics` or `language`"))?;
    choices.save(&app, &posting, &organiser.account, language).await?;
    show(app, organiser, language).await
}

/// Remove your shop's Discord webhook, and drop the posts that wait.
#[utoipa::path(delete, path = "/api/v1/discord", operation_id = "remove_discord", tag = "Chat", security(("token" = [])),
    responses((status = 204, description = "There is none now")))]
pub(crate) async fn remove(State(app): State<App>, organiser: Organiser) -> Result<StatusCode, Problem> {
    app.store.database().discord().remove(&organiser.account).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Post a test message now. If it is not known to have arrived, the problem's code says why.
#[utoipa::path(post, path = "/api/v1/discord/tests", operation_id = "test_discord", tag = "Chat", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat of the last test that arrived posts nothing")),
    responses((status = 204, description = "It is in the channel")))]
pub(crate) async fn test(
    State(app): State<App>,
    Extension(posting): Extension<Arc<Posting>>,
    organiser: Organiser,
    headers: HeaderMap,
) -> Result<StatusCode, Problem> {
    send_test(app, posting, organiser.account, request_key(&headers, b"")).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptOut {
    kept_out: bool,
}

/// Keep a tournament out of Discord, which drops its waiting posts, or let it in from its next news on.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/discord", operation_id = "keep_out_of_discord", tag = "Chat", security(("token" = [])),
    params(("id" = String, Path)), request_body = KeptOut, responses((status = 204, description = "It is so")))]
pub(crate) async fn keep_out(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Problem> {
    organiser.require_owns(&app, &id).await?;
    app.store.database().discord().keep_out(&id, parse::<KeptOut>(&body)?.kept_out).await?;
    Ok(StatusCode::NO_CONTENT)
}
