//! An event's stages, blocks and teams in words.

pub mod divisions;
pub mod draft;
pub mod finalists;
pub mod podium;

use std::collections::BTreeSet;

use roundcall_core::ruleset::LevelInBracket;
use roundcall_core::standings::Standing;
use roundcall_core::systems::bracket::{Bracket, Seat};
use roundcall_core::{CutBy, CutRule, Ending, LevelMatch, Match, Placement, Round, Split, System, Tournament};

use crate::language::{Language, Text};
use crate::{matches, setup};

pub fn block_name(language: Language, block: u8) -> Text {
    language.t("block").with("number", block + 1)
}

/// What ranks apart in the standings: a block, a division or a draft's pod.
pub fn group_name(language: Language, tournament: &Tournament, group: u8) -> String {
    match tournament.settings().draft {
        Some(_) => draft::pod_name(language, group).to_string(),
        None => divisions::name(language, tournament, group).unwrap_or_else(|| block_name(language, group).to_string()),
    }
}

/// The part of the field that a match is in. None where there is only one.
pub fn part_name(language: Language, tournament: &Tournament, one: &Match) -> Option<String> {
    let round = tournament.round(one.round)?;
    let is_first = round.stage == 0 && !tournament.stage_of(round).is_elimination();
    match tournament.split() {
        Split::Divisions if is_first => divisions::pool_name(language, tournament, one.block),
        Split::Divisions => divisions::name(language, tournament, one.block),
        Split::Blocks if is_first => Some(group_name(language, tournament, one.block)),
        Split::DraftPods if is_first && tournament.draft_pods().len() > 1 => {
            Some(group_name(language, tournament, one.block))
        }
        Split::Whole | Split::Blocks | Split::DraftPods => None,
    }
}

/// A round of that block's bracket. None beyond its final.
pub fn level_name(language: Language, tournament: &Tournament, block: u8, round: u32) -> Option<Text> {
    Some(match tournament.final_round_of(block)?.checked_sub(round)? {
        0 => language.t("level-final"),
        1 => language.t("level-semifinals"),
        2 => language.t("level-quarterfinals"),
        _ if tournament.rules().has_pods() => language.t("round").with("round", round),
        to_come => language.t("level-last").with("count", 2u64.checked_shl(to_come)?),
    })
}

/// None for a plain qualifying round.
pub fn round_name(language: Language, tournament: &Tournament, round: &Round) -> Option<String> {
    if !tournament.stage_of(round).is_elimination() {
        return stage_name(language, tournament, round.stage).filter(|_| round.stage > 0);
    }
    let mut names = tournament
        .matches_in(round)
        .map(|one| one.block)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|block| level_name(language, tournament, block, round.number).map(|name| name.to_string()));
    // One division may play its final while another is in its semifinals.
    let first = names.next()?;
    if names.all(|other| other == first) { first } else { Some(language.t("playoff").to_string()) }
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
    parts.extend((stage.cut.is_some() && tournament.rules().divisions.is_some()).then(|| t("plan-cut-by-division")));
    parts.push(match stage.system {
        System::Swiss if index > 0 => t("plan-further"),
        System::Swiss => t("plan-swiss"),
        System::DoubleLoss => t("plan-double-loss"),
        System::League => t("plan-league"),
        System::SingleElimination => t(match tournament.rules().level_in_bracket() {
            LevelInBracket::BothLose => "plan-single-elimination",
            LevelInBracket::BestSeed => "plan-best-seed",
            LevelInBracket::LifeTotal | LevelInBracket::PlayOn => "plan-needs-winner",
        }),
    });
    parts.extend(match (stage.system, stage.ending) {
        (System::SingleElimination, _) => Some(match stage.bracket.placement {
            Placement::Seeded | Placement::Reseeded if tournament.rules().has_pods() => t("plan-snaked"),
            Placement::Seeded if stage.cut.is_none() && tournament.settings().stages.len() == 1 => t("plan-by-number"),
            Placement::Seeded => t("plan-seeded"),
            Placement::Reseeded => t("plan-reseeded"),
            Placement::Random => t("plan-random"),
        }),
        _ if tournament.settings().mirror.is_some() => None,
        _ if index < tournament.stage_index() => Some(
            t("plan-played").with("count", tournament.rounds().iter().filter(|round| round.stage == index).count()),
        ),
        (System::DoubleLoss, Ending::Advised {} | Ending::OneMore {}) if tournament.settings().stages.len() > 1 => {
            Some(t("plan-until-places"))
        }
        (System::DoubleLoss, Ending::Advised {} | Ending::OneMore {}) => Some(t("plan-until-one")),
        (System::League, ending) if !matches!(ending, Ending::Rounds { .. }) => None,
        (_, ending) => Some(setup::ending(language, ending)),
    });
    parts.extend((stage.is_elimination() && stage.bracket.third_place).then(|| t("plan-third-place")));
    let matches = t("game-summary").with("best_of", stage.best_of).with("minutes", stage.minutes);
    let name = stage_name(language, tournament, index).map(|name| format!("{name}: "));
    name.into_iter().chain(parts.iter().map(|part| format!("{part} "))).chain([format!("{matches}.")]).collect()
}

/// Lines for the teams and for how the field is split, if at all, and one for each stage.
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
    let pods =
        tournament.rules().has_pods().then(|| language.t("plan-pods").with("count", tournament.rules().matches.seats));
    let drafted = settings.draft.into_iter().flat_map(|draft| draft::rules(language, draft));
    let split = pods.into_iter().chain(drafted).chain(divisions::rules(language, tournament));
    teams
        .into_iter()
        .chain(blocks)
        .chain(split.map(|line| line.to_string()))
        .chain((0..settings.stages.len()).map(|index| stage(language, tournament, index)))
        .collect()
}

/// None while the bracket is being played.
pub fn outcome(language: Language, tournament: &Tournament, bracket: &Bracket) -> Option<Text> {
    match bracket.champion {
        Seat::Taken(id) if let Some(division) = divisions::name(language, tournament, bracket.block) => {
            Some(language.t("champion-of").with("division", division).with("name", tournament.entrants().label(id)))
        }
        Seat::Taken(id) => Some(language.t("champion").with("name", tournament.entrants().label(id))),
        Seat::Empty => Some(language.t("no-champion")),
        Seat::Undecided => None,
    }
}

/// Who has won: each bracket's champion, or else those in first place, in each division.
pub fn winners(language: Language, tournament: &Tournament) -> String {
    let of_group = |rows: &[Standing]| {
        let division = rows[0].block.filter(|_| tournament.split() == Split::Divisions);
        let bracket = tournament.bracket_of(division.unwrap_or_default());
        let names =
            matches::names(tournament, rows.iter().take_while(|row| row.rank == 1).take(16).map(|row| row.entrant));
        let leaders = match division.and_then(|division| divisions::name(language, tournament, division)) {
            Some(division) => language.t("leaders-of").with("division", division).with("names", names),
            None => language.t("leaders").with("names", names),
        };
        bracket.and_then(|bracket| outcome(language, tournament, &bracket)).unwrap_or(leaders).to_string()
    };
    let groups =
        tournament.standings().rows.chunk_by(|a, b| tournament.split() != Split::Divisions || a.block == b.block);
    groups.map(of_group).collect::<Vec<_>>().join(" ")
}

/// Its date, time and place.
pub fn occasion(language: Language, tournament: &Tournament) -> String {
    let settings = tournament.settings();
    let date = settings.date.map(|date| language.date(date).to_string()).unwrap_or_default();
    [&date, &settings.entry.starts, &tournament.place()]
        .into_iter()
        .filter(|part| !part.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join(" · ")
}
