//! A shop's employees in the API.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use roundcall_core::PersonId;
use roundcall_store::{Account, Employment, Once};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::server::auth::Organiser;
use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::json::{changed, parse, request_key};

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Terms {
    pub(super) sees_cash_up: bool,
    /// Who they are when they play. Without one, they are known by their name.
    pub(super) person: Option<PersonId>,
}

impl Terms {
    async fn with(self, app: &App, employer: &Organiser) -> Result<Employment, Problem> {
        let shop = app.store.shop(&employer.account).await?;
        self.person.map(|id| shop.find(id)).transpose()?;
        Ok(Employment { employer: employer.account.clone(), sees_cash_up: self.sees_cash_up, person: self.person })
    }

    pub(super) async fn give(self, app: &App, employer: &Organiser, id: &str) -> Result<(), Problem> {
        Ok(app.store.accounts().set_employment(id, &self.with(app, employer).await?).await?)
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Employee {
    pub(super) id: String,
    pub(super) name: String,
    /// False until they have set a password.
    pub(super) can_sign_in: bool,
    pub(super) sees_cash_up: bool,
    pub(super) person: Option<PersonId>,
}

pub(super) async fn staff_of(app: &App, employer: &Organiser) -> Result<Vec<Employee>, Problem> {
    let shop = app.store.shop(&employer.account).await?;
    let employee = |Account { id, name, can_sign_in, employment }| {
        let Employment { sees_cash_up, person, .. } = employment.unwrap_or_default();
        let person = person.and_then(|id| shop.person(id)).map(|(id, _)| id);
        Employee { id, name, can_sign_in, sees_cash_up, person }
    };
    Ok(app.store.accounts().staff_of(&employer.account).await?.into_iter().map(employee).collect())
}

/// Without one of their own, whoever starts the program is signed in as the owner.
pub(super) async fn has_password(app: &App, employer: &Organiser) -> Result<bool, Problem> {
    Ok(app.store.accounts().organisers().await?.iter().any(|one| one.id == employer.account && one.can_sign_in))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewEmployee {
    pub(super) name: String,
    #[serde(default)]
    pub(super) sees_cash_up: bool,
}

impl NewEmployee {
    pub(super) async fn hire(self, app: &App, employer: &Organiser, once: Option<Once>) -> Result<String, Problem> {
        if !has_password(app, employer).await? {
            return Err(Problem::new(StatusCode::CONFLICT, "password-first"));
        }
        let job = Terms { sees_cash_up: self.sees_cash_up, person: None }.with(app, employer).await?;
        Ok(app.store.accounts().hire(&self.name, &job, once).await?)
    }
}

pub(super) async fn link_for(app: &App, employer: &Organiser, id: &str) -> Result<String, Problem> {
    app.store.accounts().employee(&employer.account, id).await?;
    Ok(app.store.accounts().new_password_link(id).await?)
}

#[derive(Serialize, ToSchema)]
pub(super) struct PasswordLink {
    /// They set their password at `/password/{token}`, once and within a day.
    token: String,
}

/// List your employees.
#[utoipa::path(get, path = "/api/v1/staff", operation_id = "list_staff", tag = "Accounts", security(("token" = [])),
    responses((status = 200, description = "By name", body = Vec<Employee>)))]
pub(super) async fn list(State(app): State<App>, organiser: Organiser) -> Result<Json<Vec<Employee>>, Problem> {
    staff_of(&app, &organiser).await.map(Json)
}

/// Add an employee, who can run all your events and see your people. You need a password of your own first.
#[utoipa::path(post, path = "/api/v1/staff", operation_id = "add_employee", tag = "Accounts", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header, description = "Within a day, a repeat gets the first answer")),
    request_body = NewEmployee, responses((status = 201, description = "Added", body = PasswordLink)))]
pub(super) async fn hire(
    State(app): State<App>,
    organiser: Organiser,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<PasswordLink>), Problem> {
    let once = Organiser::once(&app, &headers, request_key(&headers, &[b"employee ", &*body].concat()));
    let token = parse::<NewEmployee>(&body)?.hire(&app, &organiser, once).await?;
    Ok((StatusCode::CREATED, Json(PasswordLink { token })))
}

/// Change whether an employee sees the cash-up, or who they are when they play. What is left out stays.
#[utoipa::path(post, path = "/api/v1/staff/{employee}", operation_id = "change_employee", tag = "Accounts", security(("token" = [])),
    params(("employee" = String, Path)), request_body = Terms, responses((status = 204, description = "Changed")))]
pub(super) async fn change(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, Problem> {
    let own = staff_of(&app, &organiser).await?.into_iter().find(|one| one.id == id);
    let Employee { sees_cash_up, person, .. } = own.ok_or(roundcall_core::Refusal::UnknownEmployee)?;
    changed(&Terms { sees_cash_up, person }, &body)?.give(&app, &organiser, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove an employee. Their password, sign-ins and tokens stop working at once, and the history keeps their name.
#[utoipa::path(delete, path = "/api/v1/staff/{employee}", operation_id = "remove_employee", tag = "Accounts", security(("token" = [])),
    params(("employee" = String, Path)), responses((status = 204, description = "They are not on your staff")))]
pub(super) async fn remove(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    app.store.accounts().remove_employee(&organiser.account, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Give an employee a new link for setting their password.
#[utoipa::path(post, path = "/api/v1/staff/{employee}/password-links", operation_id = "new_employee_link", tag = "Accounts",
    security(("token" = [])), params(("employee" = String, Path)), responses((status = 201, description = "Made", body = PasswordLink)))]
pub(super) async fn new_link(
    State(app): State<App>,
    organiser: Organiser,
    Path(id): Path<String>,
) -> Result<(StatusCode, Json<PasswordLink>), Problem> {
    Ok((StatusCode::CREATED, Json(PasswordLink { token: link_for(&app, &organiser, &id).await? })))
}
