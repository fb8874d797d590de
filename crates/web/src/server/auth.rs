//! Who is asking: a browser by its cookies, a program by its bearer token.

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use roundcall_core::{Actor, Duty, Entrant, EntrantId, Refusal, Tournament, people};
use roundcall_store::{Account, Employment, Live, OWNER, Once, RequestKey, SESSION_DAYS};
use sha2::{Digest, Sha256};

use super::limits::rate_limit::Address;
use super::problem::Problem;
use super::state::{App, Event};

const OFFICIAL: &str = "roundcall-official-";

const ENTRANT: &str = "roundcall-entrant-";

const REGULAR: &str = "roundcall-pass";

/// The longest that browsers keep a cookie.
const PASS_DAYS: i64 = 400;

/// What a browser can be asked to keep.
#[derive(Clone, Copy)]
pub(crate) enum Pass<'a> {
    Session,
    /// An official's, for the event of that id.
    Invitation(&'a str),
    /// An entrant's. It only leads back to their page, and signs nothing.
    Code(&'a str),
    /// A regular's pass. It too only leads back to its page.
    Regular,
}

impl Pass<'_> {
    /// Browsers share cookies between ports, and a demo beside the real server must not sign its owner out.
    fn name(self, app: &App) -> String {
        match self {
            Self::Session => format!("roundcall-{}", app.site.cookie_port()),
            Self::Invitation(id) => format!("{OFFICIAL}{id}"),
            Self::Code(id) => format!("{ENTRANT}{id}"),
            Self::Regular => REGULAR.into(),
        }
    }

    pub(crate) fn kept(self, app: &App, headers: &HeaderMap) -> Option<String> {
        CookieJar::from_headers(headers).get(&self.name(app)).map(|cookie| cookie.value().to_owned())
    }

    /// Whether the request has one that could sign for anything, or a token.
    pub(crate) fn is_any_in(app: &App, headers: &HeaderMap) -> bool {
        headers.contains_key(header::AUTHORIZATION)
            || Pass::Session.kept(app, headers).is_some()
            || CookieJar::from_headers(headers).iter().any(|one| one.name().starts_with(OFFICIAL))
    }

    /// Headers that forget the session, and every link that was opened in this browser.
    pub(crate) fn forget_all(app: &App, headers: &HeaderMap) -> Vec<(header::HeaderName, String)> {
        let jar = CookieJar::from_headers(headers);
        let links = jar.iter().map(Cookie::name).filter_map(|name| {
            let of_event =
                name.strip_prefix(OFFICIAL).map(Pass::Invitation).or(name.strip_prefix(ENTRANT).map(Pass::Code));
            of_event.or((name == REGULAR).then_some(Pass::Regular))
        });
        links.chain([Pass::Session]).flat_map(|pass| pass.keep(app, None)).collect()
    }

    /// A header that keeps the value, or without one forgets it.
    pub(crate) fn keep(self, app: &App, value: Option<String>) -> [(header::HeaderName, String); 1] {
        let days = if matches!(self, Self::Regular) { PASS_DAYS } else { SESSION_DAYS };
        let seconds = if value.is_some() { days * 24 * 60 * 60 } else { 0 };
        let cookie = Cookie::build((self.name(app), value.unwrap_or_default()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(app.site.is_https());
        [(header::SET_COOKIE, format!("{cookie}; Max-Age={seconds}"))]
    }
}

pub(crate) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Someone with an account on this server. As an extractor it refuses employees, who get only what asks for [`ShopStaff`].
#[derive(Clone)]
pub(crate) struct Organiser {
    /// The shop's.
    pub(crate) account: String,
    pub(crate) actor: Actor,
    /// An employee's own account.
    employee: Option<Account>,
}

/// An organiser, or one of their employees.
pub(crate) struct ShopStaff(pub(crate) Organiser);

impl ShopStaff {
    pub(crate) async fn of(app: &App, headers: &HeaderMap) -> Result<Option<Organiser>, Problem> {
        let accounts = app.store.accounts();
        Ok(match (bearer(headers), Pass::Session.kept(app, headers)) {
            // Comparing hashes tells a timing attacker nothing about the token.
            (Some(token), _) if app.admin_token_hash == Some(Sha256::digest(token).into()) => {
                Some(Organiser { account: OWNER.into(), actor: Actor::Program, employee: None })
            }
            (Some(token), _) => accounts.holder_of_api_token(token).await?.map(|(account, label)| {
                Organiser::named(format!("{} ({label})", account.name).trim_start().into(), account)
            }),
            (None, Some(session)) => accounts
                .holder_of_session(&session)
                .await?
                .map(|account| Organiser::named(account.name.clone(), account)),
            (None, None) => None,
        })
    }
}

impl FromRequestParts<App> for ShopStaff {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Self::of(app, &parts.headers).await?.map(Self).ok_or_else(Problem::unauthorized)
    }
}

impl Organiser {
    fn named(name: String, own: Account) -> Self {
        match own.employment.clone() {
            Some(Employment { employer, sees_cash_up, .. }) => Self {
                account: employer,
                actor: Actor::Employee { id: own.id.clone(), name, sees_cash_up, plays: false },
                employee: Some(own),
            },
            None => Self { account: own.id, actor: Actor::Organiser { name }, employee: None },
        }
    }

    pub(crate) async fn of(app: &App, headers: &HeaderMap) -> Result<Option<Self>, Problem> {
        Ok(ShopStaff::of(app, headers).await?.filter(|one| !one.is_employee()))
    }

    pub(crate) fn is_employee(&self) -> bool {
        self.employee.is_some()
    }

    /// The account that has their password and tokens.
    pub(crate) fn own_account(&self) -> &str {
        self.employee.as_ref().map_or(&self.account, |own| &own.id)
    }

    pub(crate) fn sees_cash_up(&self) -> bool {
        !matches!(self.actor, Actor::Employee { sees_cash_up: false, .. })
    }

    async fn actor_in(mut self, live: &Live) -> Result<Actor, Problem> {
        if let (Actor::Employee { plays, .. }, Some(own)) = (&mut self.actor, self.employee) {
            *plays = live.read_knowing().await?.has_playing(&own.name, own.employment.and_then(|job| job.person));
        }
        Ok(self.actor)
    }

    /// Returns a new session, as every other has ended.
    pub(crate) async fn change_password(
        &self,
        app: &App,
        from: Address,
        current: &str,
        new: &str,
    ) -> Result<String, Problem> {
        app.rate_limits.sign_ins.take(&(from, self.own_account().into()))?;
        let session = app.store.accounts().change_password(self.own_account(), current, new).await?;
        session.ok_or(Problem::new(StatusCode::FORBIDDEN, "wrong-current-password"))
    }

    /// Whether a double-click on the server's own computer signed this browser in.
    pub(crate) async fn was_opened(app: &App, headers: &HeaderMap) -> Result<bool, Problem> {
        let Some(session) = Pass::Session.kept(app, headers).filter(|_| bearer(headers).is_none()) else {
            return Ok(false);
        };
        Ok(app.store.accounts().was_opened(&session).await?)
    }

    /// For a request that is answered with a secret.
    pub(crate) fn once(app: &App, headers: &HeaderMap, key: Option<RequestKey>) -> Option<Once> {
        Some(Once {
            key: key?,
            askers_secret: bearer(headers).map(String::from).or_else(|| Pass::Session.kept(app, headers))?,
        })
    }

    pub(crate) fn require_no_employee(&self) -> Result<(), Problem> {
        if self.is_employee() { Err(Problem::new(StatusCode::FORBIDDEN, "owner-only")) } else { Ok(()) }
    }

    pub(crate) fn require_owner(&self) -> Result<(), Refusal> {
        if self.own_account() == OWNER { Ok(()) } else { Err(Refusal::NotAllowed) }
    }

    /// The same without opening the event, which may be damaged.
    pub(crate) async fn require_owns(&self, app: &App, id: &str) -> Result<(), Problem> {
        if app.store.owner_of(id).await? == self.account { Ok(()) } else { Err(Refusal::NotAllowed.into()) }
    }

    pub(crate) fn require_own(&self, live: &Live) -> Result<(), Refusal> {
        if self.account == live.account() { Ok(()) } else { Err(Refusal::NotAllowed) }
    }
}

impl FromRequestParts<App> for Organiser {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let ShopStaff(organiser) = ShopStaff::from_request_parts(parts, app).await?;
        organiser.require_no_employee().map(|()| organiser)
    }
}

/// False once the employee who made it has been removed.
pub(crate) async fn invitation_holds(app: &App, live: &Live, actor: &Actor) -> Result<bool, Problem> {
    let by = live.read().employee_behind(actor).filter(|_| !actor.is_of_the_shop()).map(String::from);
    let Some(by) = by else { return Ok(true) };
    Ok(app.store.accounts().staff_of(live.account()).await?.iter().any(|one| one.id == by))
}

/// Who the request is in that event. Another organiser's account is nobody there.
pub(crate) async fn actor_in(app: &App, headers: &HeaderMap, live: &Live) -> Result<Actor, Problem> {
    let actor = claimed_in(app, headers, live).await?;
    if invitation_holds(app, live, &actor).await? { Ok(actor) } else { Err(Problem::unauthorized()) }
}

async fn claimed_in(app: &App, headers: &HeaderMap, live: &Live) -> Result<Actor, Problem> {
    if !Pass::is_any_in(app, headers) {
        return Err(Problem::unauthorized());
    }
    // They may have been revoked on another server.
    live.require_sure()?;
    let official = |code: &str| Some(Actor::Official { official: live.read().invited_by(code)?.id });
    let entrant = |code: &str| Some(Actor::Entrant { entrant: live.read().holder_of(code)?.id });
    let table = |code: &str| Some(Actor::Table { match_id: live.read().table_coded(code)?.id });
    if let Some(holder) =
        bearer(headers).and_then(|code| official(code).or_else(|| entrant(code)).or_else(|| table(code)))
    {
        return Ok(holder);
    }
    if let Some(pass) = bearer(headers).and_then(people::as_pass) {
        let event = live.read_knowing().await?;
        if let Some((person, _)) = event.shop().holder_of(&pass) {
            return Ok(Actor::Entrant { entrant: event.entrant_who_is(person).ok_or(Refusal::NotAllowed)?.id });
        }
    }
    let invited = || official(&Pass::Invitation(live.id()).kept(app, headers)?);
    match ShopStaff::of(app, headers).await? {
        Some(organiser) if organiser.account == live.account() => organiser.actor_in(live).await,
        Some(_) => Ok(invited().ok_or(Refusal::NotAllowed)?),
        None => invited().filter(|_| bearer(headers).is_none()).ok_or_else(Problem::unauthorized),
    }
}

pub(crate) fn link_holder<'a>(tournament: &'a Tournament, code: &str) -> Result<&'a Entrant, Problem> {
    tournament.holder_of(code).ok_or(Problem::new(StatusCode::NOT_FOUND, "unknown-code"))
}

pub(crate) fn require(tournament: &Tournament, actor: &Actor, duty: Duty) -> Result<(), Refusal> {
    if tournament.holds(actor, duty) { Ok(()) } else { Err(Refusal::NotAllowed) }
}

/// An official of the path's event, or an entrant whose code is the bearer token. Core decides what each may do.
pub(crate) struct Sender(pub(crate) Actor);

impl FromRequestParts<App> for Sender {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Event(live) = Event::from_request_parts(parts, app).await?;
        actor_in(app, &parts.headers, &live).await.map(Self)
    }
}

/// An official of the path's event. Anyone else is refused before the request's body is read.
pub(crate) struct Staff(pub(crate) Actor);

impl FromRequestParts<App> for Staff {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        match Sender::from_request_parts(parts, app).await? {
            Sender(Actor::Entrant { .. } | Actor::Table { .. }) => Err(Refusal::NotAllowed.into()),
            Sender(actor) => Ok(Self(actor)),
        }
    }
}

/// Anyone at all. Only a token that is not valid is refused.
pub(crate) struct Viewer {
    pub(crate) actor: Actor,
    pub(crate) is_staff: bool,
}

impl FromRequestParts<App> for Viewer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let actor = match Sender::from_request_parts(parts, app).await {
            Ok(Sender(actor)) => actor,
            Err(problem) if problem.status() == StatusCode::FORBIDDEN => Actor::Visitor,
            Err(problem) if problem.status() == StatusCode::UNAUTHORIZED && bearer(&parts.headers).is_none() => {
                Actor::Visitor
            }
            Err(problem) => return Err(problem),
        };
        Ok(Self { is_staff: !matches!(actor, Actor::Visitor | Actor::Entrant { .. } | Actor::Table { .. }), actor })
    }
}

/// The entrant whose code is in the path, and that code as it is written. It is checked before the request's body is read.
pub(crate) struct Holder(pub(crate) EntrantId, pub(crate) String);

impl FromRequestParts<App> for Holder {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Event(live) = Event::from_request_parts(parts, app).await?;
        let Path((_, code)) =
            Path::<(String, String)>::from_request_parts(parts, app).await.map_err(|_| Problem::not_found())?;
        let tournament = live.read();
        let entrant = link_holder(&tournament, &code)?;
        Ok(Self(entrant.id, tournament.code_of(entrant)))
    }
}

/// For a page with deck lists. An employee who plays has the desk, and not those.
pub(crate) fn require_sight_of_decks(tournament: &Tournament, actor: &Actor) -> Result<(), Problem> {
    if tournament.may_see_every_deck(actor) { Ok(()) } else { Err(Problem::employee_plays()) }
}
