//! The rules in force, in words.

use roundcall_core::race::{GroupOrder, RaceSettings, StartNumbers};
use roundcall_core::{Ending, Split, Stage, Tournament};

use crate::language::{Language, Text};
use crate::standings::rate_rules;
use crate::{judging, systems};

pub fn ending(language: Language, ending: Ending) -> Text {
    match ending {
        Ending::Advised {} => language.t("ends-advised"),
        Ending::OneMore {} => language.t("ends-one-more"),
        Ending::Rounds { rounds } => language.t("ends-rounds").with("count", rounds),
        Ending::OneUndefeated {} => language.t("ends-one-undefeated"),
        Ending::FewerActive { count } => language.t("ends-fewer-active").with("count", count),
        Ending::FewerUndefeated { count } => language.t("ends-fewer-undefeated").with("count", count),
    }
}

/// Such as "9–16", or "from 9" where the last is 0.
pub fn tables(language: Language, (first, last): (u32, u32)) -> String {
    match last {
        0 => language.t("tables-from").with("first", first).to_string(),
        _ if last == first => first.to_string(),
        _ => format!("{first}–{last}"),
    }
}

/// Such as "7 rounds, top 8". Empty until the number of rounds can be told.
pub fn format(language: Language, tournament: &Tournament) -> String {
    let part = |(index, stage): (usize, &Stage)| {
        let rounds = match stage.ending {
            _ if stage.is_elimination() => None,
            _ if index < tournament.stage_index() => {
                Some(tournament.rounds().iter().filter(|round| round.stage == index).count() as u32)
            }
            Ending::Rounds { rounds } if stage.system.has_advised_rounds() => Some(rounds),
            _ if index == tournament.stage_index() && tournament.field_size() > 1 => {
                tournament.planned_rounds().map(|last| (last + 1).saturating_sub(tournament.first_round()))
            }
            _ => None,
        };
        // An imported playoff may not say how many it took.
        let playoff = (index > 0 && stage.is_elimination()).then(|| language.t("format-playoff"));
        let top = stage.cut.map(|cut| language.t("format-top").with("count", cut.places)).or(playoff);
        let system = (index == 0 && !stage.system.has_advised_rounds() && rounds.is_none())
            .then(|| language.word("system", stage.system));
        top.into_iter()
            .chain(rounds.map(|count| language.t("format-rounds").with("count", count)))
            .chain(system)
            .map(|text| text.to_string())
    };
    tournament.settings().stages.iter().enumerate().flat_map(part).collect::<Vec<_>>().join(", ")
}

/// How a Race is numbered, paired and given byes.
pub fn race_pairing(language: Language, race: &RaceSettings) -> [Text; 3] {
    let numbers = match race.start_numbers {
        StartNumbers::Lot => "about-numbers-lot",
        StartNumbers::Seeded => "about-numbers-seeded",
        StartNumbers::SeededFromRoundOne => "about-numbers-from-round-one",
    };
    let order = if race.order == GroupOrder::Fold { "about-order-fold" } else { "about-order-halves" };
    [numbers, order, if race.spread_byes { "about-byes-spread" } else { "about-byes-by-number" }]
        .map(|key| language.t(key))
}

pub fn advice(language: Language, tournament: &Tournament) -> Vec<Text> {
    let (rules, count) = (tournament.rules(), tournament.field_size());
    if count < 2 || !tournament.stage().system.has_advised_rounds() || tournament.settings().mirror.is_some() {
        return vec![];
    } else if tournament.split() == Split::DraftPods && tournament.stage_index() == 0 {
        return vec![language.t("advice-draft").with("rounds", tournament.advised_rounds(count))];
    }
    let key = match tournament.split() {
        Split::Divisions if !tournament.settings().one_pool => "advice-pools",
        _ if rules.advises_league(count) => "advice-league",
        _ => "advice-rounds",
    };
    let advice = rules.advice_before_playoff(count);
    let playoff = advice.map(|advice| match advice.range {
        Some([least, most]) => language.t("advice-playoff").with("least", least).with("most", most),
        None => language.t("advice-playoff-rounds").with("rounds", advice.rounds),
    });
    let places =
        advice.and_then(|advice| advice.places).map(|places| language.t("advice-places").with("places", places));
    [language.t(key).with("count", count).with("rounds", rules.advised_rounds(count))]
        .into_iter()
        .chain(playoff)
        .chain(places)
        .collect()
}

pub fn rules_in_force(language: Language, tournament: &Tournament) -> Vec<(Text, Vec<String>)> {
    let t = |key: &'static str| language.t(key);
    let lines = |texts: Vec<Text>| texts.iter().map(Text::to_string).collect::<Vec<_>>();
    let (settings, rules) = (tournament.settings(), tournament.rules());
    let by_points = settings.stages[0].system.pairs_by_points();
    let points = rules.points;
    let tiebreaks =
        rules.standings.tiebreaks.iter().map(|tiebreak| language.t(format!("tiebreak-{}", tiebreak.name())));
    let order = (1..).zip([t("points")].into_iter().chain(tiebreaks)).map(|(place, name)| format!("{place}. {name}"));
    let last_left = settings.stages[0].system.counts_two_losses() && rules.standings.last_left_first;
    let last_left = last_left.then(|| t("about-last-left").to_string());
    let draws = if rules.matches.intentional_draws { t("about-draws-allowed") } else { t("about-draws-barred") };
    let race = settings.race.as_ref();
    let pairing = race.map_or_else(
        || {
            by_points
                .then(|| t(if rules.has_pods() { "about-pod-pairing" } else { "about-swiss" }))
                .into_iter()
                .collect()
        },
        |race| race_pairing(language, race).into(),
    );
    let play = match race {
        Some(_) => vec![t("about-race").with("count", settings.team_size), t("about-own-cards")],
        None => vec![draws],
    };
    let all = [
        (t("label-date"), lines(settings.date.map(|date| language.date(date)).into_iter().collect())),
        (t("field-starts"), Some(settings.entry.starts.clone()).filter(|time| !time.is_empty()).into_iter().collect()),
        (t("label-place"), Some(tournament.place()).filter(|place| !place.is_empty()).into_iter().collect()),
        (t("label-game"), vec![language.game(rules, tournament.preset().is_some())]),
        (t("label-pool"), race.map(|race| race.scenarios.clone()).unwrap_or_default()),
        (t("label-system"), [systems::plan(language, tournament), lines(advice(language, tournament))].concat()),
        (
            t("about-matches"),
            lines(
                [play, judging::time_rules(language, tournament), judging::floor_rules(language, tournament)].concat(),
            ),
        ),
        (t("tab-decks"), lines(crate::decks::policy(language, tournament))),
        (
            t("points"),
            lines(vec![
                t("about-points")
                    .with("win", points.win)
                    .with("draw", points.draw)
                    .with("loss", points.loss)
                    .with("modified", points.modified_loss.unwrap_or_default()),
            ]),
        ),
        (t("tab-pairings"), lines(pairing)),
        (t("about-ranking"), last_left.into_iter().chain(order).chain([t("about-equals").to_string()]).collect()),
        (t("about-rate"), lines(rate_rules(language, tournament))),
    ];
    // In an event that is one bracket, points and rates mean nothing.
    let shown = if settings.stages[0].is_elimination() { 8 } else { all.len() };
    all.into_iter().take(shown).filter(|(_, lines)| !lines.is_empty()).collect()
}
