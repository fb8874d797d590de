//! A submitted form, with or without files.

use std::collections::BTreeMap;

use axum::body::Bytes;
use axum::extract::{Form, FromRequest, Multipart, Request};
use axum::http::header;
use roundcall_core::Who;
use roundcall_store::RequestKey;

use crate::server::problem::Problem;

/// Fields that tell of the page that a form was on.
pub(crate) const AROUND: [&str; 2] = ["back", "seen"];

pub(crate) struct Fields(BTreeMap<String, Bytes>);

impl Fields {
    /// As sent: a password's spaces are part of it.
    pub(crate) fn exact(&self, name: &str) -> &str {
        self.0.get(name).and_then(|value| str::from_utf8(value).ok()).unwrap_or_default()
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.exact(name).trim()
    }

    /// None if no file was chosen, or it is empty.
    pub(crate) fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Bytes::as_ref).filter(|content| !content.is_empty())
    }

    /// None if the field was left empty.
    pub(crate) fn number<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>, Problem> {
        let text = self.text(name);
        let bad = |_| Problem::invalid("not-a-number").with("value", text.chars().take(40).collect::<String>());
        (!text.is_empty()).then(|| text.parse().map_err(bad)).transpose()
    }

    pub(crate) fn required<T: std::str::FromStr>(&self, name: &str) -> Result<T, Problem> {
        self.number(name)?.ok_or(Problem::malformed(name))
    }

    pub(crate) fn entrant(&self) -> Result<Who, Problem> {
        self.who("entrant")?.ok_or(Problem::malformed("entrant"))
    }

    pub(crate) fn who(&self, name: &str) -> Result<Option<Who>, Problem> {
        let text = self.text(name);
        (!text.is_empty()).then(|| text.parse().map_err(Problem::malformed)).transpose()
    }

    /// A list's value, by its name in the API. None if the field was left empty.
    pub(crate) fn choice<T: serde::de::DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Problem> {
        let text = self.text(name);
        (!text.is_empty()).then(|| serde_json::from_value(text.into()).map_err(Problem::malformed)).transpose()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The same content under the same key is one request, though the page around it has moved on.
    pub(crate) fn request_key(&self) -> Option<RequestKey> {
        let parts = self
            .0
            .iter()
            .filter(|(name, _)| !AROUND.contains(&name.as_str()))
            .flat_map(|(name, value)| [name.as_bytes(), b"\0", value, b"\0"]);
        (!self.text("key").is_empty()).then(|| RequestKey::new(&parts.collect::<Vec<_>>().concat(), b"form"))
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
