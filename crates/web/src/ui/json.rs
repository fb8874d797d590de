//! Reading a JSON request, and answering a command.

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode};
use roundcall_store::RequestKey;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use crate::server::problem::Problem;

/// A value of two bytes takes a hundred in memory. The largest field, of full teams, has fewer.
const MOST_VALUES: usize = 1_500_000;

/// Whatever the `Content-Type`, so that a plain `curl -d` works.
pub(crate) fn parse<T: DeserializeOwned>(body: &Bytes) -> Result<T, Problem> {
    if body.iter().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
        return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too-many-values").with("most", MOST_VALUES));
    }
    serde_json::from_slice(body).map_err(Problem::malformed)
}

/// That value, with the members that the body gives in place of its own.
pub(crate) fn changed<T: Serialize + DeserializeOwned>(value: &T, body: &Bytes) -> Result<T, Problem> {
    let mut members: Map<String, Value> =
        serde_json::to_value(value).and_then(serde_json::from_value).map_err(Problem::fault)?;
    members.extend(parse::<Map<String, Value>>(body)?);
    serde_json::from_value(members.into()).map_err(Problem::malformed)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Revision {
    /// The `revision` that the sender last saw. The change is refused if there has been another since.
    pub(crate) seen: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Preview {
    /// Says what would be done, and changes nothing.
    #[serde(default)]
    pub(crate) preview: bool,
}

pub(crate) fn request_key(headers: &HeaderMap, content: &[u8]) -> Option<RequestKey> {
    headers.get("idempotency-key").map(|key| RequestKey::new(key.as_bytes(), content))
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Done {
    /// The tournament's version afterwards. If the command changed anything, this is the `entry` that `undo` takes.
    pub(crate) version: u64,
    /// Only after forgetting someone who is still in a file. That is tried again until it is done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unfinished: Option<roundcall_store::Trouble>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Finished {
    /// An index into the tournament's stages, for a finished one's own standings as they were at its cut.
    pub(crate) stage: Option<usize>,
}
