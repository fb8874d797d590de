//! Officials, penalties and the floor's rules in words.

pub mod documents;
pub mod handbook;

use roundcall_core::judging::penalties::{self, Penalty};
use roundcall_core::ruleset::LevelInBracket;
use roundcall_core::{Official, Role, Tournament};

use crate::language::{Language, Text};
use crate::systems;

pub fn infraction(language: Language, name: &str) -> String {
    if penalties::is_starting_code(name) { language.t(format!("infraction-{name}")).to_string() } else { name.into() }
}

/// With the member of a team who offended.
pub fn offender(tournament: &Tournament, penalty: &Penalty) -> String {
    match penalty.entrant.map(|id| tournament.entrants().label(id)) {
        Some(team) if !penalty.person.is_empty() => format!("{team} ({})", penalty.person),
        Some(player) => player,
        None => penalty.person.clone(),
    }
}

/// What it is and what for, without the note.
pub fn penalty(language: Language, penalty: &Penalty) -> String {
    let sanction = language.word("sanction", penalty.sanction);
    if penalty.entrant.is_some() {
        format!("{sanction}: {}", infraction(language, &penalty.infraction))
    } else {
        sanction.to_string()
    }
}

pub fn roles(language: Language, tournament: &Tournament, official: &Official) -> String {
    let role = |&role: &Role| match role {
        Role::HeadJudge if tournament.settings().blocks > 1 => {
            format!("{} ({})", language.word("role", role), systems::block_name(language, official.block))
        }
        _ => language.word("role", role).to_string(),
    };
    official.roles.iter().map(role).collect::<Vec<_>>().join(", ")
}

/// What happens when time is called.
pub fn time_rules(language: Language, tournament: &Tournament) -> Vec<Text> {
    let (rules, floor) = (tournament.rules(), &tournament.settings().floor);
    let in_bracket =
        |line: Option<Text>| line.filter(|_| tournament.settings().stages.iter().any(|stage| stage.is_elimination()));
    let lines = [
        (floor.preparation > 0).then(|| language.t("about-preparation").with("minutes", floor.preparation)),
        (floor.extra_turns > 0).then(|| language.t("about-extra-turns").with("count", floor.extra_turns)),
        in_bracket(
            rules
                .matches
                .extra_turns_in_bracket
                .map(|count| language.t("about-extra-turns-in-bracket").with("count", count)),
        ),
        Some(language.t(match () {
            () if rules.has_pods() => "about-unfinished-pod",
            () if floor.appendix_a => "about-appendix-a",
            () if rules.matches.both_lose_at_time => "about-both-lose",
            () => "about-unfinished",
        })),
        in_bracket(match rules.level_in_bracket() {
            LevelInBracket::LifeTotal => Some(language.t("about-life-total")),
            LevelInBracket::PlayOn => Some(language.t("about-play-on")),
            LevelInBracket::BestSeed => Some(language.t("about-best-seed")),
            LevelInBracket::BothLose => None,
        }),
        in_bracket(rules.matches.untimed_final.then(|| language.t("about-untimed-final"))),
    ];
    lines.into_iter().flatten().filter(|_| tournament.rules().has_round_clock()).collect()
}

pub fn floor_rules(language: Language, tournament: &Tournament) -> Vec<Text> {
    let floor = &tournament.settings().floor;
    let lines = [
        Some(language.t(if floor.official { "about-official" } else { "about-level" }).with("level", floor.level)),
        tournament.has_seats().then(|| conferring(language, tournament)),
        (!floor.concessions && tournament.settings().mirror.is_none()).then(|| language.t("about-no-concessions")),
        Some(language.t(if floor.self_reporting { "about-self-reporting" } else { "about-slips" })),
    ];
    lines.into_iter().flatten().collect()
}

pub fn conferring(language: Language, tournament: &Tournament) -> Text {
    language.t(if tournament.settings().floor.conferring { "about-conferring" } else { "about-no-conferring" })
}
