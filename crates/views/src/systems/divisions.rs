//! Age divisions and their pools in words.

use roundcall_core::Tournament;

use crate::language::{Language, Text};

/// As the ruleset and the API spell it. None in an event without divisions.
pub fn key(tournament: &Tournament, division: Option<u8>) -> Option<String> {
    Some(tournament.divisions()?.ages.get(usize::from(division?))?.name.clone())
}

/// A ruleset's own name for one stays as it is, unless it is a usual one.
pub fn worded(language: Language, key: &str) -> String {
    let message = format!("division-named-{key}");
    if language.has(&message) { language.t(message).to_string() } else { key.into() }
}

pub fn name(language: Language, tournament: &Tournament, division: u8) -> Option<String> {
    key(tournament, Some(division)).map(|key| worded(language, &key))
}

/// The divisions that are paired in that pool. None if it is the only one.
pub fn pool_name(language: Language, tournament: &Tournament, pool: u8) -> Option<String> {
    let pools = Some(tournament.pools()).filter(|pools| pools.len() > 1)?;
    let end = pools.into_iter().find(|&next| next > pool).unwrap_or(u8::MAX);
    Some((pool..end).map_while(|division| name(language, tournament, division)).collect::<Vec<_>>().join(" + "))
}

/// Who is in which, and which are paired together.
pub fn rules(language: Language, tournament: &Tournament) -> Vec<Text> {
    let (Some(rules), settings) = (&tournament.rules().divisions, tournament.settings()) else { return vec![] };
    let names: Vec<_> = rules.ages.iter().map(|one| worded(language, &one.name)).collect();
    let pools = match settings.one_pool {
        _ if settings.mirror.is_some() => language.t("plan-mirror"),
        true => language.t("plan-one-pool"),
        false => language.t("plan-pools").with("count", rules.pooled_under),
    };
    vec![language.t("plan-divisions").with("names", names.join(", ")), pools]
}
