//! The organiser's page about their webhook.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Redirect;
use roundcall_store::Listed;
use roundcall_store::discord::Topic;
use roundcall_views::language::{Language, Text};
use serde::Deserialize;

use super::address::Posting;
use super::api::{self, DiscordDocument, WebhookChoices, WebhookDocument};
use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::{event_cards, shop};

#[derive(Template)]
#[template(path = "features/chat/templates/discord.html")]
struct DiscordPage {
    page: Page,
    webhook: Option<WebhookDocument>,
    /// Why the last try failed.
    trouble: Option<Text>,
    /// Those that are open, each with whether it is kept out.
    events: Vec<(Listed, bool)>,
}

impl DiscordPage {
    fn posts(&self, topic: Topic) -> bool {
        self.webhook.as_ref().is_none_or(|webhook| webhook.topics.contains(&topic))
    }

    fn is_written_in(&self, language: &Language) -> bool {
        self.webhook.as_ref().map_or(self.page.language.code(), |webhook| &webhook.language) == language.code()
    }
}

pub(crate) async fn show(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    let DiscordDocument { webhook, kept_out } = api::document(&app, &organiser.account, page.language).await?;
    let open = event_cards::open_events(&app, Some(&organiser.account)).await?.into_iter().map(|(_, one)| one);
    let events = open.filter(|one| !one.is_damaged).map(|one| (kept_out.contains(&one.id), one));
    let failure = webhook.as_ref().and_then(|webhook| api::failure(webhook.last_try?));
    render(DiscordPage {
        trouble: failure.map(|code| page.t(format!("problem-{code}"))),
        events: events.map(|(is_kept_out, one)| (one, is_kept_out)).collect(),
        webhook,
        page,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Save,
    Test,
    Remove,
    KeepOut,
    LetIn,
}

#[derive(Deserialize)]
struct Form {
    #[serde(rename = "type")]
    action: Action,
    /// The hint of the webhook that the page showed.
    shown: String,
    address: String,
    language: String,
    pairings: bool,
    standings: bool,
    champion: bool,
    event: String,
}

pub(crate) async fn change(
    State(app): State<App>,
    Extension(posting): Extension<Arc<Posting>>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Redirect, Problem> {
    let (form, discord, account): (Form, _, _) = (fields.read()?, app.store.database().discord(), &organiser.account);
    let did = match form.action {
        Action::Save => {
            let ticked = [
                (Topic::Pairings, form.pairings),
                (Topic::Standings, form.standings),
                (Topic::Champion, form.champion),
            ];
            let choices = WebhookChoices {
                address: Some(form.address).filter(|typed| !typed.trim().is_empty()),
                topics: Some(ticked.into_iter().filter_map(|(topic, is_on)| is_on.then_some(topic)).collect()),
                language: Some(form.language),
            };
            choices.save(&app, &posting, account, page.language).await.map(|()| "saved")?
        }
        Action::Test => api::send_test(app.clone(), posting, account.clone(), fields.request_key())
            .await
            .map(|()| "discord-tested")?,
        Action::Remove => {
            if discord.webhook(account).await?.is_some_and(|webhook| api::hint(&webhook) != form.shown) {
                return Err(Problem::new(StatusCode::CONFLICT, "discord-changed"));
            }
            discord.remove(account).await.map(|()| "discord-removed")?
        }
        Action::KeepOut | Action::LetIn => {
            organiser.require_owns(&app, &form.event).await?;
            discord.keep_out(&form.event, matches!(form.action, Action::KeepOut)).await.map(|()| "saved")?
        }
    };
    Ok(shop::done(&page.path, did))
}
