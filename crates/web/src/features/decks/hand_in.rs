//! Handing in one deck list, from a player's own page or at the desk, with its verdict as it is typed.

use std::collections::BTreeMap;
use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::decks::{Deck, DeckSlot, HandedIn, Kind, Line, List, Reading, Traits, Trigger, Zone, key};
use roundcall_core::engine::input;
use roundcall_core::{Actor, Command, Duty, EntrantId, Refusal, Uid};
use roundcall_files::File;
use roundcall_store::Live;
use roundcall_views::decks;
use roundcall_views::decks::guidance;
use roundcall_views::decks::verdict::VerdictDocument;
use roundcall_views::language::Text;
use serde::Deserialize;

use super::reading::Reader;
use crate::server::auth::{self, Holder, Staff};
use crate::server::card_tables;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::fields::{Fields, Ticked};
use crate::ui::frame::{Frame, Side};
use crate::ui::notices;
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::parts::decks::DeckView;
use crate::ui::subject::Subject;
use crate::ui::uploads::{Questions, Upload};

#[derive(Template)]
#[template(path = "features/decks/templates/deck_form.html")]
struct DeckForm<'a> {
    page: &'a Page,
    frame: Frame,
    entrant: Uid,
    member: Uid,
    owner: String,
    status: &'static str,
    handed_in: Option<&'a HandedIn>,
    can_edit: bool,
    is_locked: bool,
    policy: Vec<Text>,
    text: String,
    /// What the empty box shows, and what is said below it.
    example: String,
    hint: String,
    /// Why the whole text could not be read.
    refused: Option<String>,
    /// About a file that could not be read yet.
    asked: Option<Questions>,
    unreadable: Vec<(usize, String)>,
    verdict: Option<VerdictDocument>,
    deck: Option<DeckView>,
    /// The cards that the player describes, as on the paper form, each with its field's name.
    described: Vec<(String, String, Traits)>,
    /// Those to offer and the one given, where no card says which it is.
    nation: Option<(Vec<String>, String)>,
}

/// Each map is by a card's key.
#[derive(Deserialize)]
struct Form<'a> {
    list: &'a str,
    then: &'a str,
    nation: Option<&'a str>,
    grade: BTreeMap<&'a str, Option<u8>>,
    #[serde(rename = "type")]
    kind: BTreeMap<&'a str, &'a str>,
    sentinel: Ticked<&'a str>,
}

/// Who is at the form, and for whom.
struct Visit {
    live: Arc<Live>,
    actor: Actor,
    slot: DeckSlot,
    /// The entrant's, if they are on their own page.
    code: Option<String>,
}

impl Visit {
    fn new(
        live: Arc<Live>,
        page: &Page,
        actor: Actor,
        entrant: EntrantId,
        code: Option<String>,
    ) -> Result<Self, Refusal> {
        let slot = {
            let tournament = live.read();
            tournament.slot(&tournament.entrants()[entrant], page.number("seat").or(Some(1.into())))?
        };
        Ok(Self { live, actor, slot, code })
    }

    fn own(Holder(entrant, code): Holder, live: Arc<Live>, page: &Page) -> Result<Self, Refusal> {
        Self::new(live, page, Actor::Entrant { entrant }, entrant, Some(code))
    }

    fn at_desk(Staff(actor): Staff, live: Arc<Live>, Subject(entrant): Subject, page: &Page) -> Result<Self, Problem> {
        auth::require_sight_of_decks(&live.read(), &actor)?;
        Ok(Self::new(live, page, actor, entrant, None)?)
    }

    /// Shows what is being typed, or else what was handed in.
    fn show(
        &self,
        page: &Page,
        typed: Option<(String, Result<Reading, Problem>)>,
        asked: Option<Questions>,
    ) -> Rendered {
        let (tournament, slot) = (self.live.read(), self.slot);
        let stored = || {
            tournament.deck(slot).map(|deck| {
                (roundcall_files::write_deck(deck), Ok(Reading { deck: deck.clone(), ..Reading::default() }))
            })
        };
        let (text, reading) = typed.or_else(stored).unzip();
        let problem = reading.as_ref().and_then(|reading| reading.as_ref().err()).filter(|_| asked.is_none());
        let refused = problem.map(|problem| problem.message(page.language));
        let miscounts: Vec<_> = reading.iter().flatten().flat_map(|reading| reading.miscounts.clone()).collect();
        let (deck, unreadable) = reading.and_then(Result::ok).map(|reading| (reading.deck, reading.unreadable)).unzip();
        let is_empty = deck.as_ref().is_some_and(|deck| deck.cards.is_empty())
            && text.as_ref().is_some_and(|text| text.contains("://"));
        let refused = refused.or(is_empty.then(|| page.t("problem-empty-deck").to_string()));
        let (deck, rules) = (deck.filter(|deck| !deck.cards.is_empty()), tournament.rules().deck.as_ref());
        let mut frame = Frame::new(page, &tournament, if self.code.is_some() { Side::Public } else { Side::Desk });
        if let Some(code) = &self.code {
            frame = Frame { clock: None, ..frame.of_holder(&page.at, code) };
        }
        frame.notice = frame.notice.or_else(|| notices::own(page, &tournament, slot.entrant));
        let may_hand_in = match self.code {
            Some(_) => tournament.takes_deck_of(slot),
            None => tournament.holds(&self.actor, Duty::Desk) && (!tournament.is_closed() || tournament.takes_decks()),
        };
        let asks_for_traits =
            rules.is_some_and(|rules| rules.asks_for_traits()) && tournament.settings().decks.constructed;
        let needs_nation = |deck: &&Deck| {
            rules.is_some_and(|rules| rules.one_nation) && deck.cards.iter().all(|card| card.traits.nation.is_empty())
        };
        let entrant = &tournament.entrants()[slot.entrant];
        let given = |deck: &Deck| {
            Some(deck.nation.clone()).filter(|nation| !nation.is_empty()).or(entrant.nation.clone()).unwrap_or_default()
        };
        render(DeckForm {
            page,
            frame,
            entrant: entrant.uid,
            member: slot.member,
            owner: decks::owner(page.language, &tournament, slot),
            status: decks::status(&tournament, slot),
            handed_in: tournament.handed_in(slot),
            is_locked: tournament.handed_in(slot).is_some_and(|list| list.accepted),
            can_edit: may_hand_in && tournament.handed_in(slot).is_none_or(|list| !list.accepted),
            policy: decks::policy(page.language, &tournament),
            text: text.unwrap_or_default(),
            example: guidance::example(page.language, rules),
            hint: guidance::hint(page.language, rules),
            refused,
            asked,
            unreadable: unreadable.unwrap_or_default(),
            verdict: deck.as_ref().map(|deck| {
                VerdictDocument::of(page.language, &tournament.judge_deck(slot, deck)).noting(page.language, &miscounts)
            }),
            described: deck.iter().filter(|_| asks_for_traits).flat_map(to_describe).collect(),
            nation: deck.as_ref().filter(needs_nation).map(|deck| (tournament.rules().nations.clone(), given(deck))),
            deck: deck.map(|deck| DeckView::of(page.language, &deck)),
        })
    }

    /// An uploaded file is only read into the box, so that it is looked at before it is handed in.
    async fn receive(self, app: &App, page: Page, fields: Fields) -> Result<Response, Problem> {
        app.rate_limits.verdicts.take_from(&self.live, &self.actor)?;
        let Form { list, then, .. } = fields.read()?;
        // A file that is still asked about gives way to whatever is typed meanwhile.
        let is_meant = fields.file("file").or(fields.file("file_encoding")).is_some();
        let (typed, upload) = (list.to_owned(), Upload::of(&fields, "file").filter(|_| is_meant).map(Arc::new));
        let (is_file, sent) = (upload.is_some(), upload.clone());
        let (hands_in, key) = (then == "hand-in" && !is_file, fields.request_key());
        let reader = Reader::of(&self.live);
        let mut reading = card_tables::read(app, &self.live, move || written(&reader, &fields, sent.as_deref())).await;
        if !hands_in {
            let text = match &mut reading {
                Ok(reading) if is_file => as_text(reading),
                _ => typed,
            };
            let asked = upload
                .zip(reading.as_ref().err())
                .and_then(|(upload, problem)| upload.questions_for(problem.clone()).ok());
            return Ok(self.show(&page, Some((text, reading)), asked)?.into_response());
        }
        let (reading, seat) = (reading?, self.slot.member);
        card_tables::require_readable(&reading)?;
        let command = Command::HandInDeck(self.live.read().handing_in(self.slot, reading.deck));
        crate::server::commands::vet(app, &self.live, &self.actor, &command).await?;
        let receipt = self.live.execute(self.actor, command, key).await?;
        let done = notices::naming(receipt);
        Ok(Redirect::to(&link(&page.path, [("seat", &*seat.to_string()), ("done", &done)])).into_response())
    }
}

/// The lines that could not be read come last, behind a mark that keeps them unreadable until they are put right.
fn as_text(reading: &mut Reading) -> String {
    let mut text = roundcall_files::write_deck(&reading.deck);
    for (number, line) in &mut reading.unreadable {
        *number = text.lines().count() + 1;
        text.push_str(&format!("-? {line}\n"));
    }
    text
}

/// By name, so that a row stays where it is while its card is described.
fn to_describe(deck: &Deck) -> impl Iterator<Item = (String, String, Traits)> {
    let unknown = deck.cards.iter().filter(|card| !card.known && card.zone != Zone::Aside);
    let by_name: BTreeMap<_, _> = unknown.map(|card| (key(&card.name), card)).collect();
    by_name
        .into_iter()
        .map(|(field, card)| (field, card.name.clone(), card.traits.clone()))
        .collect::<Vec<_>>()
        .into_iter()
}

/// The list, with what the form's rows say of each card where its own line says nothing.
fn written(reader: &Reader, fields: &Fields, upload: Option<&Upload>) -> Result<List, Problem> {
    let form: Form = fields.read()?;
    let mut list = reader.read(upload.map_or(Ok(File::new(form.list)), Upload::file)?)?;
    list.nation = form.nation.map_or(list.nation, input::excerpt);
    for Line { name, code, traits, .. } in &mut list.lines {
        let card = key(if name.is_empty() { code } else { name });
        traits.grade = traits.grade.or(form.grade.get(&*card).copied().flatten());
        let word = form.kind.get(&*card).copied().unwrap_or_default();
        if type_of(traits) == "unit" {
            traits.trigger = Trigger::ALL.into_iter().find(|trigger| trigger.name() == word);
            let kind = [("order", Kind::Order), ("crest", Kind::Crest)]
                .into_iter()
                .find_map(|(name, kind)| (name == word).then_some(kind));
            traits.kind = kind.or(traits.kind);
        }
        traits.sentinel |= form.sentinel.0.contains(&*card);
    }
    Ok(list)
}

fn type_of(traits: &Traits) -> &'static str {
    match (traits.trigger, traits.kind) {
        (Some(trigger), _) => trigger.name(),
        (_, Some(Kind::Order)) => "order",
        (_, Some(Kind::Crest)) => "crest",
        _ => "unit",
    }
}

fn is_of_type(traits: &Traits, word: &str) -> bool {
    type_of(traits) == word
}

pub(super) async fn own(holder: Holder, Event(live): Event, mut page: Page) -> Rendered {
    page.own_code = Some(holder.1.clone());
    Visit::own(holder, live, &page)?.show(&page, None, None)
}

pub(super) async fn own_sent(
    State(app): State<App>,
    holder: Holder,
    Event(live): Event,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    Visit::own(holder, live, &page)?.receive(&app, page, fields).await
}

pub(super) async fn at_desk(staff: Staff, Event(live): Event, subject: Subject, page: Page) -> Rendered {
    Visit::at_desk(staff, live, subject, &page)?.show(&page, None, None)
}

pub(super) async fn at_desk_sent(
    State(app): State<App>,
    staff: Staff,
    Event(live): Event,
    subject: Subject,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    Visit::at_desk(staff, live, subject, &page)?.receive(&app, page, fields).await
}
