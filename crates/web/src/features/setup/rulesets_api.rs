//! The presets in the API.

use std::collections::BTreeMap;

use axum::Json;
use roundcall_core::ruleset::{PRESETS, Ruleset};

/// List the preset rulesets by name.
#[utoipa::path(get, path = "/api/v1/rules", operation_id = "list_rules", tag = "Tournaments",
    responses((status = 200, description = "Each can be changed and sent as `rules`", body = BTreeMap<String, Ruleset>)))]
pub(super) async fn list() -> Json<BTreeMap<&'static str, Ruleset>> {
    Json(PRESETS.iter().map(|preset| (preset.name, preset.rules())).collect())
}
