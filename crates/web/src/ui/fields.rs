//! A submitted form, with or without files.

use std::collections::{BTreeMap, BTreeSet};

use axum::body::Bytes;
use axum::extract::{Form, FromRequest, Multipart, Request};
use axum::http::header;
use roundcall_store::RequestKey;
use serde::Deserialize;

use super::form_reading::Group;
use crate::server::problem::Problem;

/// Fields that tell of the page that a form was on.
pub(crate) const AROUND: [&str; 2] = ["back", "seen"];

/// What a form that sends a command has besides the command's own fields.
#[derive(Deserialize)]
pub(crate) struct Envelope {
    #[serde(rename = "type")]
    pub(crate) kind: String,
    pub(crate) back: String,
    pub(crate) seen: Option<String>,
}

/// Those of a row of boxes that are ticked, such as `take-3`.
#[derive(Deserialize)]
#[serde(from = "BTreeMap<K, bool>")]
pub(crate) struct Ticked<K: Ord>(pub(crate) BTreeSet<K>);

impl<K: Ord> From<BTreeMap<K, bool>> for Ticked<K> {
    fn from(boxes: BTreeMap<K, bool>) -> Self {
        Self(boxes.into_iter().filter_map(|(name, ticked)| ticked.then_some(name)).collect())
    }
}

pub(crate) struct Fields(BTreeMap<String, Bytes>);

impl Fields {
    /// As a struct. `form_reading` says how.
    pub(crate) fn read<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Problem> {
        T::deserialize(Group(self.texts().collect()))
    }

    /// By name, without the files that are not text.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|(name, value)| Some((name.as_str(), str::from_utf8(value).ok()?)))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_ref()))
    }

    /// None if no file was chosen, or it is empty.
    pub(crate) fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Bytes::as_ref).filter(|content| !content.is_empty())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The same content under the same key is one request, though the page around it has moved on.
    pub(crate) fn request_key(&self) -> Option<RequestKey> {
        let parts = self
            .0
            .iter()
            .filter(|(name, _)| !AROUND.contains(&name.as_str()))
            .flat_map(|(name, value)| [name.as_bytes(), b"\0", value, b"\0"]);
        self.file("key").map(|_| RequestKey::new(&parts.collect::<Vec<_>>().concat(), b"form"))
    }
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let media_type = request.headers().get(header::CONTENT_TYPE);
        if !media_type.is_some_and(|value| value.as_bytes().starts_with(b"multipart/")) {
            let form = Form::<Vec<(String, String)>>::from_request(request, state).await;
            let Form(pairs) = form.map_err(|error| Problem::for_status(error.status()))?;
            return Ok(Self(pairs.into_iter().map(|(name, value)| (name, value.into())).collect()));
        }
        let mut parts =
            Multipart::from_request(request, state).await.map_err(|error| Problem::for_status(error.status()))?;
        let mut fields = BTreeMap::new();
        while let Some(field) = parts.next_field().await.map_err(|error| Problem::for_status(error.status()))? {
            let name = field.name().unwrap_or_default().to_owned();
            fields.insert(name, field.bytes().await.map_err(|error| Problem::for_status(error.status()))?);
        }
        Ok(Self(fields))
    }
}
