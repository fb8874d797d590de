//! One row of the standings.

use roundcall_core::standings::{RunEnd, Standing};
use roundcall_core::{Tournament, Uid};
use roundcall_views::language::Language;
use roundcall_views::systems;

pub(crate) struct StandingRow {
    pub(crate) rank: usize,
    pub(crate) block: Option<String>,
    pub(crate) id: Uid,
    pub(crate) number: u32,
    pub(crate) label: String,
    pub(crate) points: u32,
    pub(crate) matches: String,
    pub(crate) tiebreaks: Vec<String>,
    /// Why someone stands where their points alone would not put them, or that they left.
    pub(crate) tag: Option<String>,
}

impl StandingRow {
    pub(crate) fn of(language: Language, tournament: &Tournament, row: &Standing) -> Self {
        let entrant = &tournament.entrants()[row.entrant];
        let tag = match row.playoff {
            Some(run) if run.end == RunEnd::LostButThird => Some(language.t("status-third").to_string()),
            Some(_) if row.rank == 1 && tournament.is_champion(entrant.id) => {
                Some(language.t("status-champion").to_string())
            }
            Some(run) if run.end == RunEnd::WonAndLeft => Some(language.t("status-dropped").to_string()),
            Some(run) => {
                let went_on = run.end == RunEnd::Won || run.round == 0;
                let reached = run.round.max(tournament.first_round() - 1) + u32::from(went_on);
                Some(
                    systems::level_name(language, tournament, row.block.unwrap_or_default(), reached)
                        .unwrap_or(language.t("status-champion"))
                        .to_string(),
                )
            }
            None if row.has_left => Some(language.t("status-dropped").to_string()),
            None if entrant.left_out && entrant.stage < tournament.stage_index() => {
                Some(language.t("chance-left-out").to_string())
            }
            None if entrant.stage > 0 => systems::stage_name(language, tournament, entrant.stage),
            None => tournament.is_eliminated(entrant).then(|| language.t("status-eliminated").to_string()),
        };
        Self {
            rank: row.rank,
            block: row.block.map(|block| systems::group_name(language, tournament, block)),
            id: entrant.uid,
            number: entrant.number,
            label: tournament.entrants().label(entrant.id),
            points: row.points,
            matches: format!("{}–{}–{}", row.matches.won, row.matches.lost, row.matches.drawn),
            tiebreaks: row.tiebreaks.iter().map(|&value| language.percent(value)).collect(),
            tag,
        }
    }
}
