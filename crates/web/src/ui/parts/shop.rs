//! What the pages about people, seasons and games share.

use std::str::FromStr;
use std::sync::Arc;

use axum::response::Redirect;
use jiff::civil::Date;
use roundcall_core::people::{Choice, Details, Edit, GameId, GameRefusal, Shop, Unlinked};
use roundcall_core::ruleset::Ruleset;
use roundcall_core::{Context, PersonId, Refusal, Uid};
use roundcall_store::{Live, RequestKey};
use roundcall_views::language::Language;
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::server::state::{App, to_the_end};
use crate::ui::page::{Page, link};

/// Of a person, a season or a game, from an address.
pub(crate) fn id_in<T: FromStr>(part: &str) -> Result<T, Problem> {
    part.parse().map_err(|_| Problem::not_found())
}

/// By the id in an address.
pub(crate) async fn public(app: &App, account: &str) -> Result<Arc<Shop>, Problem> {
    app.store.accounts().organisers().await?.iter().find(|one| one.id == account).ok_or_else(Problem::not_found)?;
    Ok(app.store.shop(account).await?)
}

/// By a preset's name or an own game's id.
pub(crate) fn rules_named(shop: &Shop, name: &str) -> Result<Ruleset, Problem> {
    shop.rules_named(name).ok_or_else(|| match name.parse::<GameId>() {
        Ok(_) => GameRefusal::Unknown.into(),
        Err(_) => Problem::invalid("unknown-rules"),
    })
}

pub(crate) fn day(typed: Option<&str>) -> Result<Option<Date>, Problem> {
    typed.map(|day| day.trim().parse()).transpose().map_err(|_| Problem::invalid("not-a-date"))
}

/// The page then words the message `done-DID`.
pub(crate) fn done(path: &str, did: &str) -> Redirect {
    Redirect::to(&link(path, [("did", did)]))
}

/// It returns the shop as it is afterwards.
pub(crate) async fn change(
    app: &App,
    account: &str,
    decide: impl FnOnce(&Shop, &Context) -> Result<Vec<Edit>, Refusal> + Send + 'static,
) -> Result<Arc<Shop>, Problem> {
    let (app, account) = (app.clone(), account.to_owned());
    to_the_end(async move {
        app.store.change_shop(&account, |shop, context| Ok((decide(shop, context)?, ()))).await?;
        let shop = app.store.shop(&account).await?;
        app.brands.note(&app, &account, &shop);
        Ok(shop)
    })
    .await
}

/// A shop that has no currency takes the first that one of its events is given.
pub(crate) async fn adopt_currency(app: &App, live: &Live) {
    let own = live.read().settings().currency.clone();
    if !own.is_none() && app.store.shop(live.account()).await.is_ok_and(|shop| shop.currency().is_none()) {
        // The event has its own either way.
        let _ = change(app, live.account(), move |shop, _| shop.describe(None, Some(own.code()))).await;
    }
}

/// A repeat of the request gets the same one.
pub(crate) fn new_id(account: &str, key: Option<&RequestKey>) -> Result<Uid, Problem> {
    let own = RequestKey::new(roundcall_store::random_token::<20>()?.as_bytes(), b"");
    Ok(key.unwrap_or(&own).id_in(account))
}

pub(crate) async fn add_person(
    app: &App,
    account: &str,
    details: Details,
    key: Option<&RequestKey>,
) -> Result<PersonId, Problem> {
    let id = PersonId(new_id(account, key)?);
    change(app, account, move |shop, context| shop.add(context, id, details)).await.map(|_| id)
}

/// Their name, with enough to tell them from a namesake.
pub(crate) fn described(page: &Page, shop: &Shop, id: PersonId) -> String {
    let name = shop.person(id).map(|(_, person)| person.details.name.as_str()).unwrap_or_default();
    last_played(page, shop, id).map_or_else(|| name.into(), |last| format!("{name} ({last})"))
}

/// The event, and its day.
pub(crate) fn last_played(page: &Page, shop: &Shop, id: PersonId) -> Option<String> {
    let last =
        shop.played(id).next_back().map(|last| format!("{}, {}", last.night.name, page.language.date(last.night.day)));
    let sees_notes = page.actor.is_of_the_shop() || crate::server::addresses::event_in(&page.path).is_none();
    let parts: Vec<_> = last.into_iter().chain(telling_apart(page.language, shop, id, sees_notes)).collect();
    Some(parts.join(" · ")).filter(|text| !text.is_empty())
}

/// For someone who shares their name: how their staff notes begin, or else their last place.
pub(crate) fn telling_apart(language: Language, shop: &Shop, id: PersonId, sees_notes: bool) -> Option<String> {
    const NOTE_CHARS: usize = 40;
    let details = &shop.person(id).filter(|(_, one)| shop.called(&one.details.name).len() > 1)?.1.details;
    let note = details.notes.lines().next().filter(|_| sees_notes).map(|line| line.chars().take(NOTE_CHARS).collect());
    note.or_else(|| {
        Some(language.t("last-place").with("rank", shop.played(id).next_back()?.placing().rank?).to_string())
    })
}

/// A name, and a list of who it may be.
pub(crate) struct NameRow {
    pub(crate) name: String,
    pub(crate) events: usize,
    /// Each one's value, its label, and whether it is chosen.
    pub(crate) options: Vec<(String, String, bool)>,
    /// Someone has a similar name, or several have the same.
    pub(crate) is_doubtful: bool,
}

/// The doubtful come first.
pub(crate) fn name_rows(page: &Page, shop: &Shop, unlinked: Vec<Unlinked>) -> Vec<NameRow> {
    let row = |Unlinked { name, events, proposed, candidates }| {
        let known = candidates.iter().map(|&id| (Choice::Person(id), described(page, shop, id)));
        let others = [(Choice::New, "new-person"), (Choice::Nobody, "only-a-name")]
            .map(|(choice, key)| (choice, page.t(key).to_string()));
        let options = known.chain(others).map(|(choice, label)| (choice.into(), label, choice == proposed)).collect();
        NameRow { name, events, options, is_doubtful: !candidates.is_empty() && !matches!(proposed, Choice::Person(_)) }
    };
    let mut rows: Vec<_> = unlinked.into_iter().map(row).collect();
    rows.sort_by_key(|row| !row.is_doubtful);
    rows
}

/// What a form with those rows sends.
#[derive(Deserialize)]
pub(crate) struct NameChoices {
    typed: Vec<String>,
    is: Vec<Choice>,
}

impl NameChoices {
    pub(crate) fn pairs(self) -> Vec<(String, Choice)> {
        self.typed.into_iter().zip(self.is).collect()
    }
}
