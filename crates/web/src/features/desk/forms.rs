//! Reading the results that are more than a score.

use roundcall_core::race::RaceEnding;
use roundcall_core::{Command, MatchId};

use super::seat_choices;
use crate::server::problem::Problem;
use crate::ui::fields::Fields;
use crate::ui::forms::{Kind, typed_score};
use crate::ui::parts::score_sheets;

pub(super) fn record_scores(fields: &Fields, _: Kind) -> Result<Command, Problem> {
    let sheets = [score_sheets::read(fields, 0)?, score_sheets::read(fields, 1)?];
    Ok(Command::RecordRace {
        match_id: MatchId(fields.required("match")?),
        ending: RaceEnding::BothFinished { scores: [sheets[0].total()?, sheets[1].total()?] },
        sheets: Some(sheets),
        reason: fields.choice("reason")?,
    })
}

pub(super) fn record_seats(fields: &Fields, _: Kind) -> Result<Command, Problem> {
    let (match_id, reason, undo_later) =
        (MatchId(fields.required("match")?), fields.choice("reason")?, fields.text("undo_later") == "true");

    if fields.text("result").is_empty() {
        let (seats, decider) = seat_choices::read(fields)?;
        return Ok(Command::RecordSeats { match_id, seats, decider, reason, undo_later });
    }
    // A team match that both lose has no seats to tell.
    let result = typed_score(fields.text("result"))?;
    Ok(match reason {
        Some(reason) => Command::CorrectResult { match_id, result, reason, undo_later },
        None => Command::RecordResult { match_id, result },
    })
}
