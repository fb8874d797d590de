//! What a pass shows and does, for its page and the API.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use jiff::Timestamp;
use jiff::civil::Date;
use roundcall_core::people::{Offer, Shop};
use roundcall_core::{Actor, Command, Context, EntrantState, PersonId, Refusal, SeasonId, When};
use roundcall_store::{Live, StoreError};
use roundcall_views::language::Language;
use roundcall_views::people::CareerDocument;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::server::auth::bearer;
use crate::server::limits::rate_limit::Address;
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::json::parse;
use crate::ui::parts::event_cards;

/// Each has to be opened.
const MOST_EVENTS: usize = 20;
const MOST_SEASONS: usize = 4;

pub(super) struct Holder {
    pub(super) account: String,
    pub(super) shop: Arc<Shop>,
    pub(super) id: PersonId,
    /// Another, if the pass is of someone who was merged into them.
    first_id: PersonId,
}

impl Holder {
    pub(super) async fn of(app: &App, typed: &str) -> Result<Self, Problem> {
        let found = app.store.shop_with_pass(typed).await?;
        let holder = found.and_then(|(account, shop)| {
            Some(Self { id: shop.holder_of(typed)?.0, first_id: shop.first_holder_of(typed)?, account, shop })
        });
        holder.ok_or(Problem::new(StatusCode::NOT_FOUND, "unknown-pass"))
    }

    async fn bearing(app: &App, headers: &HeaderMap) -> Result<Self, Problem> {
        let found = Self::of(app, bearer(headers).unwrap_or_default()).await;
        found.map_err(|problem| if problem.is("unknown-pass") { Problem::unauthorized() } else { problem })
    }

    async fn at(&self, live: &Live, when: When) -> Result<PassEvent, Problem> {
        let (event, context) =
            (live.read_knowing().await?, Context { now: Timestamp::now(), ..Context::for_preview() });
        let (offer, own) = (event.offer_to(&context, self.id), event.entrant_who_is(self.id));
        let own = own.filter(|_| matches!(offer, Offer::Entered | Offer::CheckIn));
        Ok(PassEvent {
            tournament: live.id().into(),
            name: event.name(),
            date: event.settings().date,
            starts: event.settings().entry.starts.clone(),
            when,
            offer,
            state: own.map(|own| event.state_of(own)),
            table: own.and_then(|own| event.open_table(own)).map(|(_, table)| table.number),
            code: own.map(|own| event.code_of(own)),
        })
    }

    pub(super) async fn document(&self, app: &App, language: Language) -> Result<PassDocument, Problem> {
        let (Self { shop, id, .. }, mut events) = (self, Vec::new());
        let open = event_cards::open_events(app, Some(&self.account)).await?;
        for (when, one) in
            open.into_iter().filter(|(when, one)| *when != When::LeftOpen && !one.is_damaged).take(MOST_EVENTS)
        {
            match app.store.tournament(&one.id).await {
                Err(StoreError::Damaged { .. } | StoreError::UnknownTournament) => {}
                live => events.push(self.at(&*live?, when).await?),
            }
        }
        events.sort_by_key(|one| (one.table.is_none(), one.when, one.code.is_none(), one.offer == Offer::AskAtTheDesk));
        let standing = |(season, of): (SeasonId, &roundcall_core::seasons::Season)| {
            let table = shop.table_of(season).ok()?;
            let row = table.iter().find(|row| row.id == *id)?;
            let invited = shop.invitations(season).iter().any(|one| one.person == Some(*id));
            Some(PassSeason {
                season,
                name: of.rules.name.clone(),
                rank: row.rank,
                of: table.len(),
                points: row.points,
                invited,
            })
        };
        let is_theirs = |(season, _): &(SeasonId, _)| shop.played(*id).any(|one| one.night.season == Some(*season));
        Ok(PassDocument {
            name: shop.find(*id)?.1.details.public_name(),
            shop: shop.name().into(),
            events,
            seasons: shop.seasons().into_iter().filter(is_theirs).filter_map(standing).take(MOST_SEASONS).collect(),
            career: CareerDocument::of(language, shop, *id, false),
        })
    }

    /// Asked again, it changes nothing.
    pub(super) async fn join(
        &self,
        app: &App,
        from: Address,
        live: &Arc<Live>,
        insider: Option<bool>,
    ) -> Result<PassEvent, Problem> {
        if live.account() != self.account {
            return Err(Refusal::NotAllowed.into());
        }
        app.rate_limits.sign_ups.take(&(from, live.id().into()))?;
        live.execute(Actor::Visitor, Command::Join { person: self.first_id, insider }, None).await?;
        crate::server::queues::open_next(app, live).await;
        self.at(live, event_cards::when(&live.read().summary())).await
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pass)]
pub(super) struct PassDocument {
    /// As the public sees it, since a pass can be lost.
    pub(super) name: String,
    pub(super) shop: String,
    /// Tonight's and those that are coming.
    pub(super) events: Vec<PassEvent>,
    pub(super) seasons: Vec<PassSeason>,
    pub(super) career: CareerDocument,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PassEvent {
    pub(super) tournament: String,
    pub(super) name: String,
    #[schema(value_type = Option<String>, format = Date)]
    pub(super) date: Option<Date>,
    pub(super) starts: String,
    pub(super) when: When,
    pub(super) offer: Offer,
    /// This and the next two are null unless they have entered.
    pub(super) state: Option<EntrantState>,
    /// Of their open match.
    pub(super) table: Option<u32>,
    /// Their page there is `/t/{tournament}/me/{code}`.
    pub(super) code: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PassSeason {
    pub(super) season: SeasonId,
    pub(super) name: String,
    pub(super) rank: usize,
    pub(super) of: usize,
    pub(super) points: u64,
    pub(super) invited: bool,
}

/// Get what a pass shows: what is on, their seasons and their history. The token is the pass.
#[utoipa::path(get, path = "/api/v1/pass", operation_id = "get_pass", tag = "People", security(("token" = [])),
    responses((status = 200, description = "Nothing of it is for staff only", body = PassDocument)))]
pub(super) async fn show(
    State(app): State<App>,
    headers: HeaderMap,
    language: Language,
) -> Result<Json<PassDocument>, Problem> {
    Holder::bearing(&app, &headers).await?.document(&app, language).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Joining {
    /// Needed at levels 2 and 3. Floor rules 1.2.4.
    insider: Option<bool>,
}

/// Join a tournament, or check in to it. The token is a pass. On the day itself, joining checks them in too.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/join", operation_id = "join", tag = "Entry", security(("token" = [])),
    request_body = Joining, params(("id" = String, Path)), responses((status = 200, description = "Done, or already so", body = PassEvent)))]
pub(super) async fn join(
    State(app): State<App>,
    from: Address,
    Event(live): Event,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<PassEvent>, Problem> {
    Holder::bearing(&app, &headers).await?.join(&app, from, &live, parse::<Joining>(&body)?.insider).await.map(Json)
}
