//! Suggesting regulars to whoever types a name at the desk.

use axum::Json;
use axum::extract::Query;
use jiff::civil::Date;
use roundcall_core::{Duty, PersonId};
use roundcall_views::language::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::addresses::route;
use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::Event;

const MOST: usize = 6;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Typed {
    /// Parts of a name, in any case and without accents.
    #[serde(default)]
    q: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Suggestions {
    regulars: Vec<Suggestion>,
}

#[derive(Serialize, ToSchema)]
struct Suggestion {
    person: PersonId,
    name: String,
    /// Whether one of their names is just what was typed.
    exact: bool,
    /// Whether each typed word begins a word of it, as "ana" does not in "Hana".
    begins: bool,
    #[schema(value_type = Option<String>, format = Date)]
    last_played: Option<Date>,
    /// For someone who shares their name: their last place, or for the shop's own staff how their notes begin.
    told_apart_by: Option<String>,
    /// They have a place in this event.
    entered: bool,
}

/// Suggest up to six of the organiser's people, the most recent first and those who have entered last. For the desk.
#[utoipa::path(get, path = route::api_regulars, operation_id = "suggest_regulars", tag = "People", security(("token" = [])),
    params(("id" = String, Path), Typed), responses((status = 200, description = "Their names", body = Suggestions)))]
pub(super) async fn suggest(
    Staff(actor): Staff,
    Event(live): Event,
    Query(Typed { q }): Query<Typed>,
    language: Language,
) -> Result<Json<Suggestions>, Problem> {
    let event = live.read_knowing().await?;
    auth::require(&event, &actor, Duty::Desk)?;
    let (shop, entered) = (event.shop(), event.people_entered());
    let (exact, mut found) =
        (shop.called(&roundcall_core::engine::input::excerpt(&q)), shop.suggestions(&q).collect::<Vec<_>>());
    found.sort_by_key(|(id, ..)| (!exact.contains(id), entered.contains(id)));
    let suggestion = |(id, person, begins): (PersonId, &roundcall_core::people::Person, bool)| Suggestion {
        person: id,
        name: person.details.name.clone(),
        exact: exact.contains(&id),
        begins,
        last_played: shop.played(id).next_back().map(|one| one.night.day),
        entered: entered.contains(&id),
        told_apart_by: crate::ui::parts::shop::telling_apart(language, shop, id, actor.is_of_the_shop()),
    };
    Ok(Json(Suggestions { regulars: found.into_iter().take(MOST).map(suggestion).collect() }))
}
