//! The standings as a document, and in words.

use std::collections::BTreeMap;
use std::sync::Arc;

use roundcall_core::ruleset::{RateRounds, Tiebreak};
use roundcall_core::standings::{MatchCount, Standing, Standings};
use roundcall_core::{Refusal, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::language::{Language, Text};
use crate::systems::{self, stage_name};

pub fn standings_title(language: Language, tournament: &Tournament) -> Text {
    if tournament.is_closed() {
        language.t("final-standings")
    } else {
        language.t("standings-after").with("round", tournament.standings().after_round)
    }
}

/// The event's standings or a finished stage's own, under their title.
pub fn standings(
    language: Language,
    tournament: &Tournament,
    stage: Option<usize>,
) -> Result<(Text, Arc<Standings>), Refusal> {
    let Some(stage) = stage else { return Ok((standings_title(language, tournament), tournament.shared_standings())) };
    let standings = tournament.at_end_of(Some(stage))?.shared_standings();
    let title =
        language.t("standings-of-stage").with("stage", stage_name(language, tournament, stage).unwrap_or_default());
    Ok((title.with("round", standings.after_round), standings))
}

/// The same, with each of a draft's pods ranked apart if that is asked for and there are any.
pub fn standings_by(
    language: Language,
    tournament: &Tournament,
    stage: Option<usize>,
    by_pod: bool,
) -> Result<(Text, Arc<Standings>), Refusal> {
    let (title, all) = standings(language, tournament, stage)?;
    Ok((title, if by_pod && tournament.draft_pods().len() > 1 { all.by_draft_pod(tournament).into() } else { all }))
}

/// The standings as the API and `standings --format json` give them.
#[derive(Serialize, ToSchema)]
pub struct StandingsDocument {
    /// The last complete round, or 0.
    after_round: u32,
    /// Best first.
    standings: Vec<StandingDocument>,
}

#[derive(Serialize, ToSchema)]
pub struct StandingDocument {
    /// Equals share one.
    rank: usize,
    /// `rank` is within it.
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<String>,
    /// Counted from 1, while blocks rank apart. In standings by draft pod, the pod.
    #[serde(skip_serializing_if = "Option::is_none")]
    block: Option<u8>,
    number: u32,
    name: String,
    points: u32,
    record: MatchCount,
    /// Unrounded fractions of 1.
    tiebreaks: BTreeMap<&'static str, f64>,
}

impl StandingsDocument {
    /// Of the pools of one file, as if they were one event.
    pub fn of_all<'a>(pools: impl Iterator<Item = &'a Tournament>) -> Self {
        pools.map(Self::of).fold(Self { after_round: 0, standings: vec![] }, |mut all, pool| {
            all.standings.extend(pool.standings);
            Self { after_round: all.after_round.max(pool.after_round), ..all }
        })
    }

    pub fn of(tournament: &Tournament) -> Self {
        Self::listing(tournament, tournament.standings())
    }

    pub fn listing(tournament: &Tournament, standings: &Standings) -> Self {
        let rows = standings.rows.iter().map(|row| StandingDocument::of(tournament, row));
        Self { after_round: standings.after_round, standings: rows.collect() }
    }
}

impl StandingDocument {
    pub fn of(tournament: &Tournament, row: &Standing) -> Self {
        let entrant = &tournament.entrants()[row.entrant];
        let names = tournament.rules().standings.columns().map(|tiebreak| tiebreak.name());
        let division = systems::divisions::key(tournament, row.block);
        Self {
            rank: row.rank,
            division: division.clone(),
            block: row.block.filter(|_| division.is_none()).map(|block| block + 1),
            number: entrant.number,
            name: entrant.name.clone(),
            points: row.points,
            record: row.matches,
            tiebreaks: names.zip(row.tiebreaks.iter().copied()).collect(),
        }
    }
}

/// A line a player, without columns, since chats have no fixed-width type.
pub fn standings_text(language: Language, tournament: &Tournament, stage: Option<usize>) -> Result<String, Refusal> {
    let (heading, standings) = standings(language, tournament, stage)?;
    let inert = |typed: String| crate::chat::Line::Text(typed).for_any_chat();
    let mut lines = vec![inert(tournament.name()), heading.to_string()];
    for block in standings.rows.chunk_by(|a, b| a.block == b.block) {
        lines.push(
            block[0]
                .block
                .map(|block| format!("\n{}", systems::group_name(language, tournament, block)))
                .unwrap_or_default(),
        );
        lines.extend(block.iter().map(|row| {
            let (name, record) = (inert(tournament.entrants().label(row.entrant)), row.matches);
            format!(
                "{}. {name} – {} ({}–{}–{})",
                row.rank,
                language.t("points-short").with("count", row.points),
                record.won,
                record.lost,
                record.drawn
            )
        }));
    }
    Ok(lines.join("\n") + "\n")
}

/// How rates and their means are worked out under these rules.
pub fn rate_rules(language: Language, tournament: &Tournament) -> Vec<Text> {
    let rules = &tournament.rules().standings;
    let divisor = match rules.rounds {
        RateRounds::Completed if tournament.settings().stages[0].system.counts_two_losses() => {
            language.t("rate-effective")
        }
        RateRounds::Completed => language.t("rate-completed"),
        RateRounds::Played => language.t("rate-played"),
        RateRounds::PlayedWithoutByes => language.t("rate-played-without-byes"),
    };
    let rounding = rules.decimals.map(|places| language.t("rate-rounded").with("places", places));
    let floor = language.t("rate-floor").with("floor", language.decimal(rules.floor.text()));
    let ceiling =
        rules.ceiling.as_ref().map(|most| language.t("rate-ceiling").with("most", language.decimal(most.text())));
    let byes = language
        .t(if rules.bye_opponents == 0 { "rate-no-bye" } else { "rate-byes" })
        .with("count", rules.bye_opponents);
    let distinct = rules.distinct_opponents.then(|| language.t("rate-distinct"));
    let means = rules.mean_decimals.map(|places| {
        language
            .t(if rules.halves_to_even { "rate-means-rounded-to-even" } else { "rate-means-rounded" })
            .with("places", places)
    });
    let between = rules.tiebreaks.contains(&Tiebreak::HeadToHead).then(|| language.t("tiebreak-head-to-head-method"));
    let frozen = rules.leavers_freeze.then(|| language.t("rate-frozen"));
    let all =
        [Some(divisor), rounding, Some(floor), ceiling, Some(byes), distinct, means, frozen].into_iter().flatten();
    all.filter(|_| rules.columns().next().is_some()).chain(between).collect()
}
