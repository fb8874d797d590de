//! An event's deck settings, and the server's card tables.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::decks::{DeckRules, Due, Limited, Release};
use roundcall_core::engine::input;
use roundcall_core::{Changes, Command, DeckChanges, DeckPolicy, Duty};
use roundcall_views::language::Text;
use serde::Deserialize;

use super::cards_api::{self, TableSummary};
use crate::server::addresses::route;
use crate::server::auth::{self, Organiser, Staff};
use crate::server::card_tables;
use crate::server::problem::Problem;
use crate::server::state::{App, Event, blocking};
use crate::ui::fields::Fields;
use crate::ui::forms::{CommandForm, Kind, lines};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::uploads::{Questions, Upload};

#[derive(Template)]
#[template(path = "features/decks/templates/settings_decks.html")]
struct DeckSettings<'a> {
    page: Page,
    frame: Frame,
    policy: &'a DeckPolicy,
    rules: Option<&'a DeckRules>,
    cards: usize,
    /// Each box's name, text and hint.
    lists: Vec<(&'static str, String, Text)>,
    /// Restricted cards that the table does not have, which would restrict nothing.
    warnings: Vec<Text>,
}

pub(super) async fn show(State(app): State<App>, Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let table = card_tables::table_for(&app, &live).await?;
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Organise)?;
    let (policy, rules) = (&tournament.settings().decks, tournament.rules().deck.as_ref());
    let named =
        policy.banned.iter().chain(policy.limited.iter().map(|one| &one.card)).chain(policy.groups.iter().flatten());
    let warning = |card: &String| {
        let table = table.as_ref().filter(|table| !table.has(card))?;
        let key = if table.nearest(card).is_some() { "deck-near-miss" } else { "deck-unknown-card" };
        Some(page.t(key).with("card", card).with("suggestion", table.nearest(card).unwrap_or_default()))
    };
    let joined = |lines: Vec<String>| lines.join("\n");
    let lists = [
        ("sets", policy.sets.join("\n")),
        ("releases", joined(policy.releases.iter().map(|one| format!("{} {}", one.day, one.set)).collect())),
        ("banned", policy.banned.join("\n")),
        ("limited", joined(policy.limited.iter().map(|one| format!("{} {}", one.most, one.card)).collect())),
        ("groups", joined(policy.groups.iter().map(|group| group.join(" | ")).collect())),
    ];
    let boxed = |(name, text): (&'static str, String)| {
        let (rules, is_pool) = (rules?, ["sets", "releases"].contains(&name));
        let hint = match name {
            "sets" | "releases" | "banned" if rules.copies_by_number => page.t(format!("list-{name}-hint-numbers")),
            "releases" | "banned" if rules.lists.is_some() => page.t(format!("list-{name}-hint-names")),
            _ => page.t(format!("list-{name}-hint")),
        };
        (!is_pool || rules.has_card_pools() || !text.is_empty()).then_some((name, text, hint))
    };
    render(DeckSettings {
        frame: Frame::new(&page, &tournament, Side::Desk),
        policy,
        rules,
        cards: table.as_ref().map_or(0, |table| table.cards().len()),
        lists: lists.into_iter().filter_map(boxed).collect(),
        warnings: named.filter_map(warning).take(10).collect(),
        page,
    })
}

#[derive(Deserialize)]
pub(super) struct DeckForm {
    due: Option<Due>,
    limited_battle: bool,
    ride_deck_apart: bool,
    extended: Option<bool>,
    prefix: String,
    sets: String,
    releases: String,
    banned: String,
    limited: String,
    groups: String,
}

/// Each line as its first word and the rest.
fn led_by<T: std::str::FromStr, U>(text: &str, code: &str, make: fn(T, String) -> U) -> Result<Vec<U>, Problem> {
    let read = |line: &str| {
        let (lead, rest) = line.split_once(char::is_whitespace)?;
        Some(make(lead.trim_end_matches(['x', '×']).parse().ok()?, rest.into()))
    };
    lines(text)
        .map(|line| read(line).ok_or_else(|| Problem::invalid(code).with("value", input::excerpt(line))))
        .collect()
}

impl CommandForm for DeckForm {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let decks = DeckChanges {
            due: self.due,
            constructed: Some(!self.limited_battle),
            ride_deck_apart: Some(self.ride_deck_apart),
            extended: self.extended,
            prefix: Some(self.prefix),
            sets: Some(lines(&self.sets.replace([',', ';'], "\n")).map(String::from).collect()),
            releases: Some(led_by(&self.releases, "not-a-release", |day, set| Release { set, day })?),
            banned: Some(lines(&self.banned).map(String::from).collect()),
            limited: Some(led_by(&self.limited, "not-a-limit", |most, card| Limited { card, most })?),
            groups: Some(lines(&self.groups).map(|line| line.split('|').map(String::from).collect()).collect()),
            published: None,
        };
        Ok(Command::Configure(Changes { decks: Some(decks), ..Changes::default() }))
    }
}

#[derive(Template)]
#[template(path = "features/decks/templates/cards.html")]
struct CardTables {
    page: Page,
    tables: Vec<TableSummary>,
    can_import: bool,
    /// About a file that could not be read yet.
    asked: Option<Questions>,
}

async fn show_tables(app: &App, organiser: &Organiser, page: Page, asked: Option<Questions>) -> Rendered {
    render(CardTables {
        page,
        tables: cards_api::summaries(app).await?,
        can_import: organiser.require_owner().is_ok(),
        asked,
    })
}

pub(super) async fn tables(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    show_tables(&app, &organiser, page, None).await
}

pub(super) async fn import(
    State(app): State<App>,
    organiser: Organiser,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let upload = Arc::new(Upload::or_empty(&fields, "table"));
    let sent = upload.clone();
    let Err(problem) =
        cards_api::imported(&app, &organiser, move || Ok(roundcall_files::read_cards(sent.file()?)?)).await
    else {
        return Ok(Redirect::to(route::cards).into_response());
    };
    let asked = blocking(move || upload.questions_for(problem)).await?;
    Ok(show_tables(&app, &organiser, page, Some(asked)).await?.into_response())
}
