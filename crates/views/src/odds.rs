//! The chance of making the cut, as a document and in words.

use roundcall_core::odds::{ByResult, Chance, NoOdds, Odds, Prospect};
use roundcall_core::systems::cut::CutLine;
use roundcall_core::{Entrant, EntrantState, Outcome, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entrants::Named;
use crate::language::{Language, Text};
use crate::systems;

/// A sample of fewer runs is told to the nearest five percent.
const ROUGH_UNDER: u32 = 2_500;

/// The odds as the API and `odds --format json` give them.
#[derive(Default, Serialize, ToSchema)]
pub struct OddsDocument {
    /// Why there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    unavailable: Option<NoOdds>,
    /// The latest that was published.
    round: Option<u32>,
    /// The share of matches that are taken to be drawn.
    draws: Option<f64>,
    /// How often the stage was played out. Null where every result was tried.
    samples: Option<u32>,
    /// Everyone still in, the likeliest first.
    odds: Vec<ProspectDocument>,
}

/// A chance runs from 0 to 1, and is either of those only where that is proven.
#[derive(Serialize, ToSchema)]
struct ProspectDocument {
    #[serde(flatten)]
    entrant: Named,
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<String>,
    /// Counted from 1, while blocks qualify apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    block: Option<u8>,
    /// Of their block or division.
    places: usize,
    chance: f64,
    /// This and the next two are the chance given that result of their open match, and null if they have none.
    win: Option<f64>,
    draw: Option<f64>,
    loss: Option<f64>,
    /// No results can put them out, or on the line.
    safe: bool,
}

/// By block or division, and in each the likeliest first.
pub fn in_order<'a>(tournament: &Tournament, odds: &'a Odds) -> Vec<(Option<u8>, &'a Prospect)> {
    let entrant = |one: &Prospect| &tournament.entrants()[one.entrant];
    let still_in = odds.prospects.iter().filter(|one| entrant(one).is_active());
    let mut all: Vec<_> = still_in.map(|one| (tournament.ranked_group_of(entrant(one)), one)).collect();
    all.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.chance.value().total_cmp(&a.1.chance.value())));
    all
}

impl OddsDocument {
    pub fn of(tournament: &Tournament, odds: Result<&Odds, NoOdds>) -> Self {
        let odds = match odds {
            Ok(odds) => odds,
            Err(reason) => return Self { unavailable: Some(reason), ..Self::default() },
        };
        let row = |(group, one): (Option<u8>, &Prospect)| {
            let division = systems::divisions::key(tournament, group);
            ProspectDocument {
                entrant: (&tournament.entrants()[one.entrant]).into(),
                block: group.filter(|_| division.is_none()).map(|block| block + 1),
                division,
                places: one.places,
                chance: one.chance.value(),
                win: one.by_result.map(|given| given.win.value()),
                draw: one.by_result.map(|given| given.draw.value()),
                loss: one.by_result.map(|given| given.loss.value()),
                safe: one.chance.is_safe(),
            }
        };
        let rows = in_order(tournament, odds).into_iter().map(row).collect();
        Self { unavailable: None, round: Some(odds.round), draws: Some(odds.draws), samples: odds.samples, odds: rows }
    }
}

/// Of a chance that is not proven, so never 0% or 100%.
pub fn percent(language: Language, odds: &Odds, chance: Chance) -> Text {
    let is_rough = odds.samples.is_some_and(|samples| samples < ROUGH_UNDER);
    let step: u32 = if is_rough { 5 } else { 1 };
    let (key, percent) = match (chance.value() * 100.0 / f64::from(step)).round() as u32 * step {
        0 => ("odds-under", step),
        100.. => ("odds-over", 100 - step),
        percent => (if is_rough { "odds-about" } else { "odds-percent" }, percent),
    };
    language.t(key).with("percent", percent)
}

/// Whether a draw is something that players may choose, and so may be spoken of.
pub fn speaks_of_draws(tournament: &Tournament) -> bool {
    tournament.rules().matches.intentional_draws && !tournament.stage().system.eliminates()
}

/// Whether their own page asks if they will make the cut.
pub fn is_asked_by(tournament: &Tournament, entrant: &Entrant) -> bool {
    // Someone eliminated by a second loss can still be chosen.
    let is_in_stage = || matches!(tournament.state_of(entrant), EntrantState::In | EntrantState::Eliminated);
    tournament.cut_with_odds().is_ok() && !entrant.left_out && is_in_stage()
}

/// The answer to that. `odds` is none while they are worked out, and may be from before the latest results.
pub fn answer(
    language: Language,
    tournament: &Tournament,
    entrant: &Entrant,
    odds: Option<Result<&Odds, NoOdds>>,
) -> String {
    let Some(odds) = odds else { return language.t("odds-pending").to_string() };
    if let Err(NoOdds::LengthUnknown) = odds {
        return language.t("odds-no-end").to_string();
    }
    let Some((odds, prospect)) = odds.ok().and_then(|odds| Some((odds, odds.prospect_of(entrant.id)?))) else {
        return language.t("odds-unknown").to_string();
    };
    let sentence = |subject: &str, chance: Chance| {
        let verdict = if chance.is_safe() {
            "in"
        } else if chance.is_out() {
            "out"
        } else {
            "chance"
        };
        language.t(format!("odds-{subject}-{verdict}")).with("chance", percent(language, odds, chance)).to_string()
    };
    let own = tournament.current_match(entrant).filter(|one| one.round == odds.round);
    match prospect.by_result.zip(own) {
        _ if prospect.places == 0 => language.t("odds-no-cut").to_string(),
        _ if prospect.chance.is_safe() || prospect.chance.is_out() => sentence("now", prospect.chance),
        None => sentence("now", prospect.chance),
        Some((ByResult { win, draw, loss }, own)) if tournament.plays_on(own, entrant.id) => {
            let draw = speaks_of_draws(tournament).then(|| sentence("draw", draw));
            [Some(sentence("win", win)), draw, Some(sentence("loss", loss))]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" ")
        }
        // Their match has ended since, or they are out of their pod.
        Some((given, own)) => match own.played_by(entrant.id).map(|played| played.outcome) {
            Some(Outcome::Win) => sentence("now", given.win),
            Some(Outcome::Draw) => sentence("now", given.draw),
            Some(Outcome::Loss | Outcome::ModifiedLoss) | None => sentence("now", given.loss),
        },
    }
}

/// What is written on the line of the cut in the standings.
pub fn line(language: Language, line: &CutLine) -> Text {
    let key = if line.level > 0 { "odds-line-level" } else { "odds-line" };
    language.t(key).with("places", line.places).with("count", line.level)
}
