//! A series' invitations in the API.

use axum::Json;
use axum::extract::{Path, State};
use roundcall_core::people::Shop;
use roundcall_core::{PersonId, SeasonId};
use roundcall_views::seasons::{self, InvitationDocument};
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::parts::shop::{self, id_in};

#[derive(Serialize, ToSchema)]
pub(super) struct Invitations {
    /// Those now held.
    invitations: Vec<InvitationDocument>,
    declined: Vec<PersonId>,
}

fn document(shop: &Shop, id: SeasonId) -> Result<Json<Invitations>, Problem> {
    let declined = shop.season(id)?.declined.iter().filter_map(|&(person, _)| Some(shop.person(person)?.0)).collect();
    Ok(Json(Invitations { invitations: seasons::invitations(shop, id, false), declined }))
}

/// List a season's invitations to its final.
#[utoipa::path(get, path = "/api/v1/seasons/{season}/invitations", operation_id = "list_invitations", tag = "Seasons", security(("token" = [])),
    params(("season" = SeasonId, Path)), responses((status = 200, description = "In the order in which they were given", body = Invitations)))]
pub(super) async fn list(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<Json<Invitations>, Problem> {
    document(&*app.store.shop(&organiser.account).await?, id_in(&id)?)
}

/// Decline an invitation. It passes to the next in the event where it was won.
#[utoipa::path(post, path = "/api/v1/seasons/{season}/invitations/{person}/decline", operation_id = "decline_invitation", tag = "Seasons",
    security(("token" = [])), params(("season" = SeasonId, Path), ("person" = PersonId, Path)), responses((status = 200, description = "As they are now", body = Invitations)))]
pub(super) async fn decline(
    State(app): State<App>,
    organiser: Organiser,
    Path((id, person)): Path<(String, String)>,
) -> Result<Json<Invitations>, Problem> {
    let (id, person) = (id_in(&id)?, id_in(&person)?);
    document(
        &*shop::change(&app, &organiser.account, move |shop, context| shop.decline(id, person, context.now)).await?,
        id,
    )
}

/// Take back the declining of an invitation, as if it had never been.
#[utoipa::path(delete, path = "/api/v1/seasons/{season}/invitations/{person}/decline", operation_id = "take_back_declining", tag = "Seasons",
    security(("token" = [])), params(("season" = SeasonId, Path), ("person" = PersonId, Path)), responses((status = 200, description = "As they are now", body = Invitations)))]
pub(super) async fn take_back(
    State(app): State<App>,
    organiser: Organiser,
    Path((id, person)): Path<(String, String)>,
) -> Result<Json<Invitations>, Problem> {
    let (id, person) = (id_in(&id)?, id_in(&person)?);
    document(&*shop::change(&app, &organiser.account, move |shop, _| shop.take_back_declining(id, person)).await?, id)
}
