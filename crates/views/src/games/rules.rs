//! A ruleset in plain words, apart from any event.

use roundcall_core::ruleset::{LevelInBracket, Ruleset};
use roundcall_core::{Changes, Context, Refusal, Tournament};

use crate::language::{Language, Text};
use crate::setup::race_pairing;
use crate::standings::rate_rules;
use crate::systems::divisions::worded;

fn lines(texts: impl IntoIterator<Item = Option<Text>>) -> Vec<String> {
    texts.into_iter().flatten().map(|text| text.to_string()).collect()
}

fn matches(language: Language, rules: &Ruleset) -> Vec<String> {
    let (own, t) = (rules.matches, |key: &str| language.t(key));
    if let Some(race) = &rules.race {
        let time = t("games-race-minutes").with("least", race.least_minutes).with("most", race.most_minutes);
        return lines([t("about-race").with("count", race.team_size), time.with("minutes", own.minutes)].map(Some));
    }
    lines([
        Some(if rules.has_pods() { t("games-pods").with("seats", own.seats) } else { t("games-two-players") }),
        Some(t("games-length").with("best_of", own.best_of).with("minutes", own.minutes)),
        own.minutes_for_three
            .filter(|_| own.best_of != 3)
            .map(|minutes| t("games-length").with("best_of", 3).with("minutes", minutes)),
        (own.preparation > 0).then(|| t("about-preparation").with("minutes", own.preparation)),
        Some(t(if own.intentional_draws { "about-draws-allowed" } else { "about-draws-barred" })),
    ])
}

fn at_time(language: Language, rules: &Ruleset) -> Vec<String> {
    let (own, t) = (rules.matches, |key: &str| language.t(key));
    let in_bracket = match rules.level_in_bracket() {
        LevelInBracket::BothLose => t("games-bracket-both-lose"),
        LevelInBracket::LifeTotal => t("games-bracket-life-total"),
        LevelInBracket::PlayOn => t("games-bracket-play-on"),
        LevelInBracket::BestSeed => t("games-bracket-best-seed"),
    };
    let all = [
        (own.extra_turns > 0).then(|| t("about-extra-turns").with("count", own.extra_turns)),
        Some(if own.both_lose_at_time { t("games-level-both-lose") } else { t("games-level-draw") }),
        own.extra_turns_in_bracket.map(|count| t("games-bracket-turns").with("count", count)),
        Some(in_bracket),
        own.untimed_final.then(|| t("games-untimed-final")),
    ];
    lines(all.into_iter().filter(|_| rules.has_round_clock()))
}

fn divisions(language: Language, rules: &Ruleset) -> Vec<String> {
    let Some(divisions) = &rules.divisions else { return vec![] };
    let ages = divisions.ages.iter().map(|division| {
        let name = worded(language, &division.name);
        let text = match division.up_to {
            Some(age) => language.t("games-division-up-to").with("age", age),
            None => language.t("games-division-rest"),
        };
        text.with("name", name)
    });
    let rest = [
        language.t("games-division-season").with("month", i32::from(divisions.season_starts)),
        language.t("games-division-pools").with("count", divisions.pooled_under),
    ];
    lines(ages.chain(rest).map(Some))
}

fn draft(language: Language, rules: &Ruleset) -> Vec<String> {
    let Some(draft) = rules.draft else { return vec![] };
    lines([
        Some(language.t("games-draft-pods").with("count", draft.pod)),
        Some(language.t("games-draft-minutes").with("drafting", draft.drafting).with("building", draft.building)),
        draft.inside_pods.then(|| language.t("games-draft-inside")),
    ])
}

fn deck(language: Language, rules: &Ruleset) -> Vec<String> {
    let Some(deck) = &rules.deck else { return lines([Some(language.t("games-deck-unchecked"))]) };
    let t = |key: &str| language.t(key);
    let zones = deck.zones.iter().map(|(zone, rules)| {
        let text = match (rules.least, rules.most) {
            (_, None) => t("games-deck-zone-any"),
            (least, Some(most)) if least == most => t("games-deck-zone-exactly").with("count", most),
            (least, Some(most)) => t("games-deck-zone").with("least", least).with("most", most),
        };
        Some(text.with("zone", language.word("zone", zone)))
    });
    let own = [
        Some(if deck.or_more { t("games-deck-at-least") } else { t("games-deck-exactly") }.with("count", deck.size)),
        Some(
            t(if deck.copies_by_number { "games-deck-copies-by-number" } else { "games-deck-copies" })
                .with("count", deck.copies),
        ),
        (!deck.unlimited.is_empty() || !deck.limits.is_empty()).then(|| t("games-deck-exceptions")),
        deck.heroes.map(|heroes| t("games-deck-heroes").with("least", heroes.least).with("most", heroes.most)),
        (!deck.ride_deck.is_empty()).then(|| t("games-deck-ride").with("count", deck.ride_deck.len())),
        deck.triggers.map(|triggers| t("games-deck-triggers").with("count", triggers.count)),
        deck.sentinels.map(|most| t("games-deck-sentinels").with("count", most)),
        deck.one_nation.then(|| t("games-deck-one-nation")),
    ];
    lines(own.into_iter().chain(zones))
}

/// Each a heading and its lines.
pub fn in_words(language: Language, rules: &Ruleset) -> Result<Vec<(Text, Vec<String>)>, Refusal> {
    // What an event says that leaves everything to these rules.
    let named = Changes { name: Some(rules.game.clone()), ..Changes::default() };
    let event = Tournament::create(&Context::for_preview(), rules.clone(), named)?;
    let language = language.for_event(&event);
    let (points, t) = (rules.points, |key: &str| language.t(key));
    let scoring = t("about-points").with("win", points.win).with("draw", points.draw).with("loss", points.loss);
    let tiebreaks = rules.standings.tiebreaks.iter().map(|&tiebreak| language.word("tiebreak", tiebreak));
    let order = (1..).zip([t("points")].into_iter().chain(tiebreaks)).map(|(place, name)| format!("{place}. {name}"));
    let pairing = event.settings().race.iter().flat_map(|race| race_pairing(language, race));
    let all = [
        (t("games-draft"), draft(language, rules)),
        (t("about-matches"), matches(language, rules)),
        (t("games-at-time"), at_time(language, rules)),
        (t("points"), lines([Some(scoring.with("modified", points.modified_loss.unwrap_or_default()))])),
        (t("tab-pairings"), lines(pairing.map(Some))),
        (t("about-ranking"), order.chain([t("about-equals").to_string()]).collect()),
        (t("about-rate"), lines(rate_rules(language, &event).into_iter().map(Some))),
        (t("games-divisions"), divisions(language, rules)),
        (t("tab-decks"), deck(language, rules)),
    ];
    Ok(all.into_iter().filter(|(_, lines)| !lines.is_empty()).collect())
}
