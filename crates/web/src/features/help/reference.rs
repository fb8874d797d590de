//! The API's reference as a page, written from its OpenAPI description. It needs no script and no internet.

use std::collections::BTreeMap;
use std::sync::Arc;

use askama::Template;
use axum::Extension;
use serde_json::Value;

use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/help/templates/reference.html")]
struct Reference<'a> {
    page: Page,
    about: &'a str,
    groups: BTreeMap<&'a str, Vec<Operation<'a>>>,
    schemas: Vec<(&'a str, &'a str, Vec<Shape<'a>>)>,
}

struct Operation<'a> {
    method: String,
    path: &'a str,
    about: String,
    /// Whether it takes a token, and whether it can do without.
    token: Option<bool>,
    /// Its parameters, its body and its answers.
    fields: Vec<Field<'a>>,
}

/// A schema, or one of its alternatives.
struct Shape<'a> {
    about: &'a str,
    /// The value that tells this alternative from the others.
    tag: String,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: String,
    kind: String,
    /// The schema that `kind` names.
    schema: Option<&'a str>,
    about: &'a str,
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A type in words, and the first schema that it refers to.
fn kind(schema: &Value) -> (String, Option<&str>) {
    let joined = |words: Vec<String>| words.join(" | ");
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        (name.into(), Some(name))
    } else if schema["items"].is_object() {
        let (inner, named) = kind(&schema["items"]);
        (format!("[{inner}]"), named)
    } else if schema["oneOf"].is_array() {
        let all: Vec<_> = items(&schema["oneOf"]).map(kind).collect();
        (joined(all.iter().map(|(words, _)| words.clone()).collect()), all.iter().find_map(|(_, named)| *named))
    } else if schema["enum"].is_array() {
        (joined(items(&schema["enum"]).map(Value::to_string).collect()), None)
    } else {
        (
            joined(
                items(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str).map(String::from).collect(),
            ),
            None,
        )
    }
}

fn field<'a>(name: String, schema: &'a Value, described: &'a Value) -> Field<'a> {
    let (kind, named) = kind(schema);
    let about = described["description"]
        .as_str()
        .or_else(|| items(&schema["oneOf"]).find_map(|one| one["description"].as_str()));
    Field { name, kind, schema: named, about: about.unwrap_or_default() }
}

fn fields(schema: &Value) -> Vec<Field<'_>> {
    let is_required = |name: &str| items(&schema["required"]).any(|required| required == name);
    let own = members(&schema["properties"]).map(|(name, property)| {
        field(format!("{name}{}", if is_required(name) { "" } else { "?" }), property, property)
    });
    let own: Vec<_> = own.chain(items(&schema["allOf"]).flat_map(fields)).collect();
    if own.is_empty() { vec![field("…".into(), schema, &Value::Null)] } else { own }
}

fn shape(schema: &Value) -> Shape<'_> {
    let (tags, fields): (Vec<_>, _) = fields(schema)
        .into_iter()
        .partition(|field| field.kind.starts_with('"') && !field.kind.contains('|') && field.name != "…");
    Shape {
        about: text(&schema["description"]),
        tag: tags.iter().map(|tag| format!("\"{}\": {}", tag.name, tag.kind)).collect(),
        fields,
    }
}

fn operation<'a>(method: &str, path: &'a str, described: &'a Value) -> Operation<'a> {
    let content = |name: String, part: &'a Value| {
        field(name, members(&part["content"]).next().map_or(&Value::Null, |(_, media)| &media["schema"]), part)
    };
    let parameters = items(&described["parameters"])
        .map(|one| field(format!("{} ({})", text(&one["name"]), text(&one["in"])), &one["schema"], one));
    let body = Some(&described["requestBody"]).filter(|body| body.is_object()).map(|body| content("body".into(), body));
    let answers = members(&described["responses"])
        .filter(|(status, _)| *status != "default")
        .map(|(status, answer)| content(format!("→ {status}"), answer));
    Operation {
        method: method.to_uppercase(),
        path,
        about: format!("{} {}", text(&described["summary"]), text(&described["description"])),
        token: described["security"].as_array().map(|ways| ways.iter().any(|way| members(way).next().is_none())),
        fields: parameters.chain(body).chain(answers).collect(),
    }
}

pub(super) async fn show(Extension(api): Extension<Arc<Value>>, page: Page) -> Rendered {
    let mut groups: BTreeMap<&str, Vec<Operation>> = BTreeMap::new();
    for (path, methods) in members(&api["paths"]) {
        for (method, described) in members(methods) {
            groups.entry(text(&described["tags"][0])).or_default().push(operation(method, path, described));
        }
    }
    let schemas = members(&api["components"]["schemas"]).map(|(name, schema)| match schema["oneOf"].is_array() {
        true => (name.as_str(), text(&schema["description"]), items(&schema["oneOf"]).map(shape).collect()),
        false => (name.as_str(), "", vec![shape(schema)]),
    });
    render(Reference { page, about: text(&api["info"]["description"]), groups, schemas: schemas.collect() })
}
