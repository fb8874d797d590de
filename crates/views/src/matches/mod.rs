//! Results and pairing reasons in words.

pub mod badges;

use roundcall_core::race::RaceEnding;
use roundcall_core::{EntrantId, Games, MatchResult, Reason, Score, Side, Table, Tournament, Verdict};

use crate::language::{Language, Text};

pub fn games(games: Games) -> String {
    Score::Games(games).to_string().replace('-', "–")
}

/// The same for a result that is only claimed.
pub fn claim(language: Language, tournament: &Tournament, table: &Table, score: Score) -> String {
    clause(language, tournament, table, MatchResult::from_score(score, table))
}

/// A table's result as a clause that names both entrants.
pub fn clause(language: Language, tournament: &Tournament, table: &Table, result: MatchResult) -> String {
    if table.is_pod() || result.by_seed {
        return pod_clause(language, tournament, table, result).to_string();
    }
    let [first, second] = match result.verdict {
        Verdict::WonBy(winner) => [winner, table.opponent_of(winner)],
        _ => table.sides(),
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
    let how = result.race.map(|ending| race_ending(language, tournament, table, ending).to_string());
    result
        .games
        .map(games)
        .or(how)
        .or_else(|| seat_score(result, table, first))
        .map_or_else(|| text.to_string(), |detail| format!("{text} ({detail})"))
}

/// With commas between them.
pub fn names(tournament: &Tournament, ids: impl IntoIterator<Item = EntrantId>) -> String {
    ids.into_iter().map(|id| tournament.entrants().label(id)).collect::<Vec<_>>().join(", ")
}

/// Who sits at a table.
pub fn versus(language: Language, tournament: &Tournament, table: &Table) -> String {
    let [first, second] = table.sides().map(|id| tournament.entrants().label(id));
    match table.is_pod() {
        true => names(tournament, table.entrants),
        false => language.t("versus").with("first", first).with("second", second).to_string(),
    }
}

fn pod_clause(language: Language, tournament: &Tournament, table: &Table, result: MatchResult) -> Text {
    let left = || names(tournament, table.without(result.eliminated));
    match result.winner() {
        Some(id) => language
            .t(if result.by_seed { "result-by-seed" } else { "result-pod-win" })
            .with("name", tournament.entrants().label(id))
            .with(
                "others",
                names(tournament, table.without(result.eliminated_from_draw()).filter(|&other| other != id)),
            ),
        None if result.verdict != Verdict::Draw => language.t("result-pod-all-lose").with("names", left()),
        None if result.eliminated.is_empty() => language.t("result-pod-draw").with("names", left()),
        None => {
            let out = table.by_seat().filter(|&(seat, _)| result.eliminated.has(seat)).map(|(_, id)| id);
            language.t("result-pod-draw-without").with("names", left()).with("others", names(tournament, out))
        }
    }
}

/// Who plays in that seat of a team match. A team that gave no names goes by its own.
pub fn seated(tournament: &Tournament, table: &Table, seat: usize) -> [String; 2] {
    let entrants = tournament.entrants();
    table
        .sides()
        .map(|id| entrants[id].members.get(seat).map_or_else(|| entrants.label(id), |member| member.name.clone()))
}

/// Seats won and lost, from that entrant's side.
pub fn seat_score(result: MatchResult, table: &Table, entrant: EntrantId) -> Option<String> {
    let (wins, side) = (result.seats?.wins(), table.side_of(entrant)?);
    Some(format!("{}–{}", wins[side.index()], wins[side.other().index()]))
}

pub fn race_ending(language: Language, tournament: &Tournament, table: &Table, ending: RaceEnding) -> Text {
    let about =
        |key, team: Side| language.t(key).with("team", tournament.entrants().label(table.entrants[team.index()]));
    match ending {
        RaceEnding::Finished { team } => about("race-finished", team),
        RaceEnding::Eliminated { team } => about("race-eliminated", team),
        RaceEnding::OutOfTime { team } => about("race-out-of-time", team),
        RaceEnding::Absent { team } => about("race-absent", team),
        RaceEnding::BothFinished { scores } => {
            let [first, second] =
                Side::BOTH.map(|team| about("race-score-of", team).with("score", scores[team.index()]));
            language.t("race-both-finished").with("first", first).with("second", second)
        }
        RaceEnding::BothEliminated {} => language.t("race-both-eliminated"),
        RaceEnding::Stopped {} => language.t("race-stopped"),
        RaceEnding::BothAbsent {} => language.t("race-both-absent"),
    }
}

pub fn reason(language: Language, reason: Reason) -> Text {
    language.t(match reason {
        Reason::OddGroup => "reason-odd-group",
        Reason::AvoidsRematch => "reason-avoids-rematch",
        Reason::Rematch => "reason-rematch",
        Reason::MetBefore => "reason-met-before",
        Reason::OppositeSeat => "reason-opposite-seat",
        Reason::ByeNobodyOpposite => "reason-bye-nobody-opposite",
        Reason::ByeBestSeed => "reason-bye-best-seed",
        Reason::DepartsFromNumbers => "reason-departs",
        Reason::ByeLowestNumber => "reason-bye-lowest-number",
        Reason::ByeInLeague => "reason-bye-in-league",
        Reason::ByeEmptySeat => "reason-bye-empty-seat",
        Reason::ByeAwarded => "reason-bye-awarded",
        Reason::ByHand => "reason-by-hand",
        Reason::Mended => "reason-mended",
        Reason::Redone => "reason-redone",
        Reason::ThirdPlace => "third-place",
        Reason::ByeAgain => "reason-bye-again",
        Reason::ByeLowestPoints => "reason-bye-lowest-points",
        Reason::ByeFewestByes => "reason-bye-fewest-byes",
        Reason::ByeAvoidsRematch => "reason-bye-avoids-rematch",
    })
}

/// A pairing's reason in English, for the command line.
pub fn explain_reason(reason: Reason) -> String {
    self::reason(Language::ENGLISH, reason).to_string()
}
