//! An event's stages, blocks and teams in words.

pub mod finalists;

use roundcall_core::systems::bracket::{Bracket, Seat};
use roundcall_core::{CutBy, CutRule, Ending, LevelMatch, Placement, Round, System, Tournament};

use crate::language::{Language, Text};
use crate::setup;

pub fn block_name(language: Language, block: u8) -> Text {
    language.t("block").with("number", block + 1)
}

/// A round of a bracket, by how many matches it has room for.
pub fn level_name(language: Language, matches: usize) -> Text {
    match matches {
        1 => language.t("level-final"),
        2 => language.t("level-semifinals"),
        4 => language.t("level-quarterfinals"),
        _ => language.t("level-last").with("count", 2 * matches),
    }
}

/// None for a plain qualifying round.
pub fn round_name(language: Language, tournament: &Tournament, round: &Round) -> Option<String> {
    if !tournament.stage_of(round).is_elimination() {
        return stage_name(language, tournament, round.stage).filter(|_| round.stage > 0);
    }
    bracket_round_name(language, tournament, round.number).map(|name| name.to_string())
}

/// None beyond the final.
pub fn bracket_round_name(language: Language, tournament: &Tournament, round: u32) -> Option<Text> {
    let to_come = tournament.planned_rounds()?.checked_sub(round)?;
    Some(level_name(language, 1usize.checked_shl(to_come)?))
}

/// None in an event of one stage.
pub fn stage_name(language: Language, tournament: &Tournament, index: usize) -> Option<String> {
    let stages = &tournament.settings().stages;
    (stages.len() > 1).then(|| match &stages[index] {
        stage if stage.is_elimination() => language.t("playoff").to_string(),
        stage if stage.label.is_empty() => language.t("stage-number").with("number", index + 1).to_string(),
        stage => stage.label.clone(),
    })
}

pub fn cut(language: Language, rule: CutRule) -> Text {
    let key = match rule.by {
        CutBy::Rank => "cut-rank",
        CutBy::Nation => "cut-nation",
        CutBy::NationThenLot => "cut-nation-then-lot",
    };
    language.t(key).with("count", rule.places)
}

/// Who reaches a stage, how it is played, and when it ends.
pub fn stage(language: Language, tournament: &Tournament, index: usize) -> String {
    let stage = &tournament.settings().stages[index];
    let t = |key: &str| language.t(key);
    let mut parts: Vec<Text> = stage.cut.map(|rule| cut(language, rule)).into_iter().collect();
    parts.push(match stage.system {
        System::Swiss if index > 0 => t("plan-further"),
        System::Swiss => t("plan-swiss"),
        System::DoubleLoss => t("plan-double-loss"),
        System::League => t("plan-league"),
        System::SingleElimination
            if tournament.rules().matches.level_in_bracket != roundcall_core::ruleset::LevelInBracket::BothLose =>
        {
            t("plan-needs-winner")
        }
        System::SingleElimination => t("plan-single-elimination"),
    });
    parts.extend(match (stage.system, stage.ending) {
        (System::SingleElimination, _) => Some(match stage.bracket.placement {
            Placement::Seeded if stage.cut.is_none() && tournament.settings().stages.len() == 1 => t("plan-by-number"),
            Placement::Seeded => t("plan-seeded"),
            Placement::Reseeded => t("plan-reseeded"),
            Placement::Random => t("plan-random"),
        }),
        _ if index < tournament.stage_index() => Some(
            t("plan-played").with("count", tournament.rounds().iter().filter(|round| round.stage == index).count()),
        ),
        (System::DoubleLoss, Ending::Advised {} | Ending::OneMore {}) if tournament.settings().stages.len() > 1 => {
            Some(t("plan-until-places"))
        }
        (System::DoubleLoss, Ending::Advised {} | Ending::OneMore {}) => Some(t("plan-until-one")),
        (System::League, ending) if !matches!(ending, Ending::Rounds { .. }) => None,
        (_, ending) => Some(t("plan-ends").with("ending", setup::ending(language, ending))),
    });
    parts.extend((stage.is_elimination() && stage.bracket.third_place).then(|| t("plan-third-place")));
    let matches = t("game-summary").with("best_of", stage.best_of).with("minutes", stage.minutes);
    let name = stage_name(language, tournament, index).map(|name| format!("{name}: "));
    name.into_iter().chain(parts.iter().map(|part| format!("{part} "))).chain([format!("{matches}.")]).collect()
}

/// A line for the teams and the blocks, if any, and one for each stage.
pub fn plan(language: Language, tournament: &Tournament) -> Vec<String> {
    let settings = tournament.settings();
    let teams = tournament.has_seats().then(|| {
        let level = match tournament.level_match(false) {
            LevelMatch::Draw => language.t("plan-level-draw"),
            LevelMatch::Representatives => language.t("plan-level-representatives"),
            LevelMatch::DecidingGame => language.t("plan-level-deciding-game"),
        };
        format!("{} {level}", language.t("plan-seats").with("count", settings.team_size))
    });
    let blocks = (settings.blocks > 1).then(|| language.t("plan-blocks").with("count", settings.blocks).to_string());
    teams
        .into_iter()
        .chain(blocks)
        .chain((0..settings.stages.len()).map(|index| stage(language, tournament, index)))
        .collect()
}

/// None while the bracket is being played.
pub fn outcome(language: Language, tournament: &Tournament, bracket: &Bracket) -> Option<Text> {
    match bracket.champion {
        Seat::Taken(id) => Some(language.t("champion").with("name", tournament.entrants().label(id))),
        Seat::Empty => Some(language.t("no-champion")),
        Seat::Undecided => None,
    }
}

/// Its date, time and place.
pub fn occasion(language: Language, tournament: &Tournament) -> String {
    let settings = tournament.settings();
    let date = settings.date.map(|date| language.date(date).to_string()).unwrap_or_default();
    [&date, &settings.entry.starts, &settings.place]
        .into_iter()
        .filter(|part| !part.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join(" · ")
}
