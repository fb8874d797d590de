//! Results and pairing reasons in words.

use roundcall_core::{
    EntrantId, Games, Match, MatchResult, Outcome, Reason, Score, Seating, Table, Tournament, Verdict,
};
use serde::Serialize;

use crate::i18n::{Language, Text};

/// What a match came to for one entrant. Live updates replace it by its key.
#[derive(Serialize)]
pub(crate) struct Chip {
    pub(crate) key: String,
    /// Empty while the match is open.
    pub(crate) text: String,
    pub(crate) tone: &'static str,
}

pub(crate) fn games(games: Games) -> String {
    Score::Games(games).to_string().replace('-', "–")
}

pub(crate) fn chip(language: Language, one: &Match, entrant: EntrantId) -> Chip {
    let key = format!("{}-{}", one.id, entrant.index());
    let Some(played) = one.played_by(entrant) else { return Chip { key, text: String::new(), tone: "open" } };
    let result = one.table().and_then(|table| table.result);
    let (word, tone) = match played.outcome {
        Outcome::Win if matches!(one.seating, Seating::Bye { .. }) => ("outcome-bye", "win"),
        Outcome::Win => ("outcome-win", "win"),
        Outcome::Draw => ("outcome-draw", "draw"),
        Outcome::Loss if result.is_some_and(|result| result.forfeit) => ("outcome-forfeit", "loss"),
        Outcome::Loss => ("outcome-loss", "loss"),
        Outcome::ModifiedLoss => ("outcome-modified-loss", "draw"),
    };
    let text = match result.and_then(|result| result.games) {
        Some(_) => format!("{} {}", language.t(word), games(played.games)),
        None => language.t(word).to_string(),
    };
    Chip { key, text, tone }
}

/// A table's result as a clause that names both entrants.
pub(crate) fn clause(language: Language, tournament: &Tournament, table: &Table, result: MatchResult) -> String {
    let [first, second] = match result.verdict {
        Verdict::WonBy(winner) => [winner, table.opponent_of(winner)],
        _ => table.entrants,
    };
    let key = match result.verdict {
        Verdict::WonBy(_) if result.forfeit => "result-forfeit",
        Verdict::WonBy(_) => "result-win",
        Verdict::Draw => "result-draw",
        Verdict::DoubleLoss => "result-double-loss",
        Verdict::ModifiedLoss => "result-modified-loss",
    };
    let label = |id| tournament.entrants().label(id);
    let text = language.t(key).with("first", label(first)).with("second", label(second));
    result.games.map_or_else(|| text.to_string(), |played| format!("{text} ({})", games(played)))
}

pub(crate) fn reason(language: Language, reason: Reason) -> Text {
    language.t(match reason {
        Reason::OddGroup => "reason-odd-group",
        Reason::AvoidsRematch => "reason-avoids-rematch",
        Reason::Rematch => "reason-rematch",
        Reason::ByeLowestPoints => "reason-bye-lowest-points",
        Reason::ByeFewestByes => "reason-bye-fewest-byes",
        Reason::ByeAvoidsRematch => "reason-bye-avoids-rematch",
    })
}
