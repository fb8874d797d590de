//! Everything that can go wrong with a request, as one type that becomes a page or an RFC 9457 document.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use roundcall_core::people::GameRefusal;
use roundcall_core::ruleset::RulesError;
use roundcall_core::{Refusal, RefusalKind};
use roundcall_files::FileError;
use roundcall_store::{PASSWORD_CHARS, StoreError, UPLOADED_BYTES, UPLOADED_EVENT_BYTES};
use roundcall_views::games::mistakes;
use roundcall_views::language::Language;
use roundcall_views::refusals::{file_message, in_tab, parts_of};
use serde::Serialize;
use serde_json::{Map, Value};

use super::ways::WayOut;

#[derive(Clone, Debug)]
pub(crate) struct Problem(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    status: StatusCode,
    code: String,
    values: Map<String, Value>,
    file: Option<FileError>,
    rules: Option<RulesError>,
    ways_out: Vec<WayOut>,
}

/// An RFC 9457 problem document. The values that `detail` speaks of are further members.
#[derive(Serialize, utoipa::ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemDocument {
    status: u16,
    title: String,
    /// Stable, for programs.
    #[schema(example = "open-matches")]
    code: String,
    /// For people, in the language of the `Accept-Language` header.
    detail: String,
    #[serde(flatten)]
    #[schema(ignore)]
    values: Map<String, Value>,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &str) -> Self {
        Self(Box::new(Details {
            status,
            code: code.into(),
            values: Map::new(),
            file: None,
            rules: None,
            ways_out: Vec::new(),
        }))
    }

    pub(crate) fn invalid(code: &str) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code)
    }

    /// The cause is a parser's own English.
    pub(crate) fn malformed(cause: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "malformed")
            .with("cause", cause.to_string().chars().take(500).collect::<String>())
    }

    pub(crate) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found")
    }

    pub(crate) fn unauthorized() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized")
    }

    /// For what would tell them their opponents' decks, or the draws to come.
    pub(crate) fn employee_plays() -> Self {
        Self::new(StatusCode::FORBIDDEN, "employee-plays")
    }

    /// Our fault, not the user's: the cause goes to the log.
    pub(crate) fn fault(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault")
    }

    pub(crate) fn too_large(most: usize) -> Self {
        Self::for_status(StatusCode::PAYLOAD_TOO_LARGE).with("megabytes", most >> 20).with("kilobytes", most >> 10)
    }

    /// The framework's, which does not say at what size.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.0.code == "too-large" && self.0.values.is_empty()
    }

    pub(crate) fn is(&self, code: &str) -> bool {
        self.0.code == code
    }

    pub(crate) fn is_of_storage(&self) -> bool {
        self.is("storage")
    }

    pub(crate) fn backup_too_large() -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "backup-too-large")
            .with("megabytes", super::limits::bodies::BACKUP_BYTES >> 20)
            .with("unpacked_gigabytes", UPLOADED_BYTES >> 30)
            .with("event_megabytes", UPLOADED_EVENT_BYTES >> 20)
    }

    /// For what the framework turns away by itself.
    pub(crate) fn for_status(status: StatusCode) -> Self {
        match status {
            StatusCode::NOT_FOUND => Self::not_found(),
            StatusCode::FORBIDDEN => Self::new(status, "cross-site"),
            StatusCode::METHOD_NOT_ALLOWED => Self::new(status, "wrong-method"),
            StatusCode::PAYLOAD_TOO_LARGE => Self::new(status, "too-large"),
            _ if status.is_server_error() => Self::new(status, "fault"),
            _ => Self::new(status, "unreadable"),
        }
    }

    pub(crate) fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.values.insert(name.into(), value.into());
        self
    }

    fn event_exists(clashes: &[roundcall_store::Clash]) -> Self {
        const MOST_NAMED: usize = 12;
        let problem = Self::new(StatusCode::CONFLICT, "event-exists");
        let [first, others @ ..] = clashes else { return problem };
        let named: Vec<_> = others.iter().take(MOST_NAMED).map(|one| &*one.name).collect();
        problem
            .with("name", &*first.name)
            .with("lost", first.lost)
            .with("gained", first.gained)
            .with("here", &*first.times[0])
            .with("saved", &*first.times[1])
            .with("more", others.len())
            .with("others", named.join(", "))
    }

    /// Of the file or the pasted list that was refused.
    pub(crate) fn at_line(self, line: Option<usize>) -> Self {
        line.into_iter().fold(self, |problem, line| problem.with("at_line", line))
    }

    /// Of the workbook that was refused.
    pub(crate) fn in_tab(self, tab: Option<&str>) -> Self {
        tab.into_iter().fold(self, |problem, tab| problem.with("tab", tab))
    }

    /// What was wrong with the file, if that is the cause.
    pub(crate) fn of_file(&self) -> Option<&roundcall_files::Problem> {
        self.0.file.as_ref().map(|error| &error.problem)
    }

    pub(crate) fn offering(mut self, ways_out: Vec<WayOut>) -> Self {
        self.0.ways_out = ways_out;
        self
    }

    pub(crate) fn status(&self) -> StatusCode {
        self.0.status
    }

    pub(crate) fn retry_after(&self) -> Option<u64> {
        let seconds = self.0.values.get("seconds").and_then(Value::as_u64);
        seconds.filter(|_| self.status() == StatusCode::TOO_MANY_REQUESTS).or(self.is_of_storage().then_some(5))
    }

    pub(crate) fn ways_out(&self) -> &[WayOut] {
        &self.0.ways_out
    }

    pub(crate) fn message(&self, language: Language) -> String {
        if let Some(error) = &self.0.file {
            return file_message(error, language);
        }
        if let Some(error) = &self.0.rules {
            return language
                .t("problem-bad-rules")
                .with("cause", mistakes::located(language, error).join(" "))
                .to_string();
        }
        let cause = language.worded(format!("problem-{}", self.0.code), &self.0.values);
        let cause = match self.0.values.contains_key("kept_by") {
            true => format!("{cause} {}", language.worded("problem-kept-by".into(), &self.0.values)),
            false => cause.to_string(),
        };
        let message = match self.0.values.get("at_line").and_then(Value::as_u64) {
            Some(line) => language.t("problem-at-line").with("line", line).with("cause", cause).to_string(),
            None => cause,
        };
        in_tab(message, self.0.values.get("tab").and_then(Value::as_str), language)
    }

    pub(crate) fn document(self, language: Language) -> Response {
        let detail = self.message(language);
        let Details { status, code, values, .. } = *self.0;
        let title = status.canonical_reason().unwrap_or_default().into();
        let document = ProblemDocument { status: status.as_u16(), title, code, detail, values };
        let mut response =
            (status, [(header::CONTENT_TYPE, "application/problem+json")], axum::Json(document)).into_response();
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message(Language::ENGLISH))
    }
}

impl std::error::Error for Problem {}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind() {
            RefusalKind::Malformed => StatusCode::UNPROCESSABLE_ENTITY,
            RefusalKind::Unknown => StatusCode::NOT_FOUND,
            RefusalKind::Forbidden => StatusCode::FORBIDDEN,
            RefusalKind::Conflict => StatusCode::CONFLICT,
        };
        let (code, values) = parts_of(&refusal);
        let mut problem = Self::new(status, &code);
        problem.0.values = values;
        problem
    }
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Self {
        let code = error.problem.code();
        let status = if code == "too-large" { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::UNPROCESSABLE_ENTITY };
        let mut problem = Self::new(status, code).with("line", error.line).in_tab(error.tab.as_deref());
        problem.0.file = Some(error);
        problem
    }
}

impl From<RulesError> for Problem {
    fn from(error: RulesError) -> Self {
        let mistakes = serde_json::to_value(error.mistakes()).unwrap_or_default();
        let mut problem = Self::from(Refusal::BadRules { cause: error.to_string() }).with("mistakes", mistakes);
        problem.0.rules = Some(error);
        problem
    }
}

impl From<GameRefusal> for Problem {
    fn from(refusal: GameRefusal) -> Self {
        match refusal {
            GameRefusal::Unknown => Self::new(StatusCode::NOT_FOUND, "unknown-game")
                .offering(vec![WayOut::to("games", super::addresses::route::games.into())]),
            GameRefusal::Mistakes(error) => error.into(),
            GameRefusal::Other(refusal) => refusal.into(),
        }
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(refusal) => refusal.into(),
            StoreError::UnknownTournament => Self::new(StatusCode::NOT_FOUND, "unknown-tournament"),
            StoreError::NameTaken => Self::new(StatusCode::CONFLICT, "name-taken"),
            StoreError::BadBackup => Self::invalid("bad-backup"),
            StoreError::FromNewerVersion => Self::invalid("newer-version"),
            StoreError::EventExists(clashes) => Self::event_exists(&clashes),
            StoreError::OthersFolder => Self::new(StatusCode::CONFLICT, "others-folder"),
            StoreError::NoBackupsThere => Self::invalid("no-backups-there"),
            StoreError::DamagedExists { id } => Self::new(StatusCode::CONFLICT, "damaged-exists").with("id", id),
            StoreError::Damaged { id, .. } => Self::new(StatusCode::SERVICE_UNAVAILABLE, "event-damaged")
                .with("id", id)
                .offering(vec![WayOut::to("backups", super::addresses::route::backups.into())]),
            StoreError::DamagedCards(_) => Self::new(StatusCode::SERVICE_UNAVAILABLE, "cards-damaged"),
            StoreError::BackupTooLarge => Self::backup_too_large(),
            StoreError::NoBackup => Self::new(StatusCode::NOT_FOUND, "no-backup"),
            StoreError::Replaced => Self::new(StatusCode::SERVICE_UNAVAILABLE, "replaced"),
            StoreError::Database(_) | StoreError::DiskFull(_) | StoreError::ReadOnly(_) => {
                if !error.is_known_outage() {
                    tracing::error!("{error}");
                }
                let cause = match error {
                    StoreError::DiskFull(_) => "disk-full",
                    _ if error.is_outage() => "database-away",
                    _ => "other",
                };
                Self::new(StatusCode::SERVICE_UNAVAILABLE, "storage").with("cause", cause)
            }
            StoreError::KeyReused => Self::invalid("key-reused"),
            StoreError::LinkSpent => Self::new(StatusCode::GONE, "link-spent"),
            StoreError::BadPassword => {
                Self::invalid("bad-password").with("least", *PASSWORD_CHARS.start()).with("most", *PASSWORD_CHARS.end())
            }
            fault => Self::fault(fault),
        }
    }
}

impl From<askama::Error> for Problem {
    fn from(error: askama::Error) -> Self {
        Self::fault(error)
    }
}

/// Only a carrier: a layer around every route knows the language and the form that the request wants.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
