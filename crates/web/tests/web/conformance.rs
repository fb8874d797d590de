//! Holds every request that a test sends to the API, and its answer, to the OpenAPI document.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, Mutex};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use jsonschema::Validator;
use serde_json::{Value, json};
use tower::ServiceExt;

use crate::client::{Answer, Headers};

static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);

pub(crate) struct Sent<'a> {
    pub(crate) method: &'a str,
    pub(crate) path: &'a str,
    pub(crate) headers: Headers<'a>,
    pub(crate) body: Option<&'a [u8]>,
}

pub(crate) struct Conformance {
    pub(crate) document: Value,
    /// The operations that were seen to succeed.
    seen: Mutex<BTreeSet<String>>,
}

fn fits(pattern: &str, path: &str) -> bool {
    pattern.split('/').count() == path.split('/').count()
        && pattern.split('/').zip(path.split('/')).all(|(part, given)| part.starts_with('{') || part == given)
}

impl Conformance {
    pub(crate) async fn of(router: &Router) -> Self {
        let answer = router.clone().oneshot(Request::get("/api/v1/openapi.json").body(Body::empty()).unwrap()).await;
        let bytes = to_bytes(answer.unwrap().into_body(), usize::MAX).await.unwrap();
        Self { document: serde_json::from_slice(&bytes).unwrap(), seen: Mutex::default() }
    }

    pub(crate) fn operations(&self) -> impl Iterator<Item = (&String, &String, &Value)> {
        let paths = self.document["paths"].as_object().unwrap().iter();
        paths.flat_map(|(path, item)| item.as_object().unwrap().iter().map(move |(method, one)| (path, method, one)))
    }

    pub(crate) fn never_succeeded(&self) -> Vec<String> {
        let names = self.operations().map(|(.., one)| one["operationId"].as_str().unwrap().to_owned());
        names.filter(|name| !self.seen.lock().unwrap().contains(name)).collect()
    }

    fn validate(&self, schema: &Value, value: &Value, what: &str) {
        let make = || {
            let whole = json!({"allOf": [schema], "components": self.document["components"]});
            Arc::new(jsonschema::draft202012::options().should_validate_formats(true).build(&whole).unwrap())
        };
        let validator = Arc::clone(VALIDATORS.lock().unwrap().entry(schema.to_string()).or_insert_with(make));
        if let Err(error) = validator.validate(value) {
            panic!("{what} is not as described, at {}: {error}", error.instance_path());
        }
    }

    pub(crate) fn check(&self, sent: &Sent, answer: &Answer) {
        let (path, query) = sent.path.split_once('?').unwrap_or((sent.path, ""));
        let named = self
            .operations()
            .find(|(pattern, method, _)| method.eq_ignore_ascii_case(sent.method) && fits(pattern, path));
        let Some((.., operation)) = named else { return };
        let (name, status) = (operation["operationId"].as_str().unwrap(), answer.status);
        self.seen.lock().unwrap().extend(status.is_success().then(|| name.into()));
        let described = &operation["responses"][if status.is_success() { status.as_str() } else { "default" }];
        assert!(described.is_object(), "{name} does not declare {status}");
        assert!(status != 401 || operation["security"].is_array(), "{name} looks at a token, and declares none");
        let media_type = answer.header("content-type").split(';').next().unwrap();
        assert_eq!(
            described["content"][media_type].is_object(),
            described["content"].is_object(),
            "{name}: {media_type}"
        );
        assert!(described["content"].is_object() || answer.bytes.is_empty(), "{name} declares no body");
        if media_type.ends_with("json") && answer.header("content-encoding").is_empty() {
            self.validate(
                &described["content"][media_type]["schema"],
                &answer.json(),
                &format!("the answer to {name}"),
            );
        }
        if status.is_success() {
            self.check_accepted(name, operation, sent, query);
        }
    }

    fn check_accepted(&self, name: &str, operation: &Value, sent: &Sent, query: &str) {
        let has = |wanted: &str| sent.headers.iter().any(|(header, _)| *header == wanted);
        let is_open = operation["security"].as_array().is_none_or(|ways| ways.contains(&json!({})));
        assert!(is_open || has("authorization") || has("cookie"), "{name} needs no token, and says that it does");
        let declares =
            |wanted: &str| operation["parameters"].as_array().into_iter().flatten().any(|one| one["name"] == wanted);
        let given = query.split('&').filter_map(|pair| pair.split('=').next()).filter(|given| !given.is_empty());
        for parameter in given.chain(has("idempotency-key").then_some("Idempotency-Key")) {
            assert!(declares(parameter), "{name} does not declare {parameter}");
        }
        let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
        if let Some(body) = sent.body.filter(|_| schema.is_object()) {
            self.validate(schema, &serde_json::from_slice(body).unwrap(), &format!("the request to {name}"));
        }
    }
}
