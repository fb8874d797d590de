//! An event's deck settings, and the server's card tables.

use askama::Template;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::Redirect;
use roundcall_core::decks::{Due, Limited, Release};
use roundcall_core::engine::input;
use roundcall_core::{Changes, DeckChanges, DeckPolicy, Duty};
use roundcall_views::language::Text;

use super::cards_api::{self, TableSummary};
use crate::server::auth::{self, Organiser, Staff};
use crate::server::card_tables;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::Fields;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/decks/templates/settings_decks.html")]
struct DeckSettings<'a> {
    page: Page,
    frame: Frame,
    policy: &'a DeckPolicy,
    has_rules: bool,
    has_ride_deck: bool,
    has_heroes: bool,
    cards: usize,
    /// Each box's name and text.
    lists: [(&'static str, String); 5],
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
    let lines = |lines: Vec<String>| lines.join("\n");
    render(DeckSettings {
        frame: Frame::new(&page, live.id(), &tournament, Side::Desk),
        policy,
        has_rules: rules.is_some(),
        has_ride_deck: rules.is_some_and(|rules| !rules.ride_deck.is_empty()),
        has_heroes: rules.is_some_and(|rules| rules.heroes.is_some()),
        cards: table.as_ref().map_or(0, |table| table.cards().len()),
        lists: [
            ("sets", policy.sets.join("\n")),
            ("releases", lines(policy.releases.iter().map(|one| format!("{} {}", one.day, one.set)).collect())),
            ("banned", policy.banned.join("\n")),
            ("limited", lines(policy.limited.iter().map(|one| format!("{} {}", one.most, one.card)).collect())),
            ("groups", lines(policy.groups.iter().map(|group| group.join(" | ")).collect())),
        ],
        warnings: named.filter_map(warning).take(10).collect(),
        page,
    })
}

pub(super) fn changes(fields: &Fields) -> Result<Changes, Problem> {
    fn led_by<T: std::str::FromStr>(line: &str, code: &str) -> Result<(T, String), Problem> {
        let parts = line
            .split_once(char::is_whitespace)
            .and_then(|(lead, rest)| Some((lead.trim_end_matches(['x', '×']).parse().ok()?, rest.into())));
        parts.ok_or_else(|| Problem::invalid(code).with("value", input::excerpt(line)))
    }
    let lines = |name| fields.text(name).lines().map(str::trim).filter(|line| !line.is_empty());
    let decks = DeckChanges {
        due: fields.choice("due")?,
        constructed: Some(fields.text("limited_battle").is_empty()),
        ride_deck_apart: Some(!fields.text("ride_deck_apart").is_empty()),
        extended: fields.number("extended")?,
        prefix: Some(fields.text("prefix").into()),
        sets: Some(
            lines("sets")
                .flat_map(|line| line.split([',', ';']))
                .filter(|set| !set.trim().is_empty())
                .map(String::from)
                .collect(),
        ),
        releases: Some(
            lines("releases")
                .map(|line| led_by(line, "not-a-release").map(|(day, set)| Release { set, day }))
                .collect::<Result<_, _>>()?,
        ),
        banned: Some(lines("banned").map(String::from).collect()),
        limited: Some(
            lines("limited")
                .map(|line| led_by(line, "not-a-limit").map(|(most, card)| Limited { card, most }))
                .collect::<Result<_, _>>()?,
        ),
        groups: Some(lines("groups").map(|line| line.split('|').map(String::from).collect()).collect()),
        published: None,
    };
    Ok(Changes { decks: Some(decks), ..Changes::default() })
}

#[derive(Template)]
#[template(path = "features/decks/templates/cards.html")]
struct CardTables {
    page: Page,
    tables: Vec<TableSummary>,
    can_import: bool,
}

pub(super) async fn tables(State(app): State<App>, organiser: Organiser, page: Page) -> Rendered {
    render(CardTables {
        page,
        tables: cards_api::summaries(&app).await?,
        can_import: organiser.require_owner().is_ok(),
    })
}

pub(super) async fn import(State(app): State<App>, organiser: Organiser, fields: Fields) -> Result<Redirect, Problem> {
    cards_api::imported(&app, &organiser, Bytes::copy_from_slice(fields.file("table").unwrap_or_default())).await?;
    Ok(Redirect::to("/cards"))
}
