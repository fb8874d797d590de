//! What happens at a table short of a slip: players' own reports, concessions and no-shows.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::results;
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::rounds::clock::Extension;
use crate::{
    Actor, Cause, Change, Context, Entrant, EntrantId, Fact, Match, MatchId, Refusal, Score, Table, Tournament, Who,
};

/// All that is noted of a table besides its result. Lists are by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableNotes {
    pub extension: Extension,
    pub reports: [Option<Report>; limits::SEATS],
    pub games_conceded: [u8; limits::SEATS],
    /// Its first table, if it has been moved.
    pub drawn_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    /// From the side of the match's first entrant.
    #[schema(value_type = String)]
    pub result: Score,
    pub cause: Option<DrawCause>,
}

/// Floor rules 5.4: a draw cannot be agreed, so it has one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DrawCause {
    Time,
    BothLost,
}

impl DrawCause {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl TableNotes {
    pub fn reports_clash(&self) -> bool {
        let mut results = self.reports.iter().flatten().map(|report| report.result);
        results.next().is_some_and(|first| results.any(|other| other != first))
    }
}

impl Tournament {
    /// The entrant's table in the latest published round, while it has no result.
    pub fn open_table<'a>(&'a self, entrant: &'a Entrant) -> Option<(&'a Match, &'a Table)> {
        self.current_match(entrant).filter(|one| one.is_open()).and_then(|one| Some((one, one.table()?)))
    }

    /// An entrant's link speaks for them. An official names someone.
    pub(crate) fn spoken_for(&self, actor: &Actor, who: Option<Who>) -> Result<&Entrant, Refusal> {
        match (actor, who) {
            (Actor::Entrant { entrant }, _) => Ok(&self.entrants()[*entrant]),
            (_, Some(who)) => self.entrants().find(who),
            (_, None) => Err(Refusal::MissingText { field: crate::Field::Entrant }),
        }
    }
}

/// Reports that agree settle the match, once more than half of those who are still in have made one. Otherwise it waits
/// for staff, or for a player to think again.
pub(crate) fn report(tournament: &Tournament, actor: &Actor, match_id: MatchId, report: Report) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    let side = table.seat_of(tournament.spoken_for(actor, None)?.id).ok_or(Refusal::NotAllowed)?;
    if !tournament.settings().floor.self_reporting {
        return Err(Refusal::SelfReportingOff);
    }
    if table.result.is_some() {
        return results::record(tournament, match_id, report.result);
    }
    let settling = results::record(tournament, match_id, report.result)?;
    let level = matches!(report.result.word(), Score::Draw | Score::DoubleLoss);
    if level
        && report.cause.is_none()
        && !tournament.rules().matches.intentional_draws
        && tournament.rules().takes_reports()
    {
        return Err(Refusal::DrawNeedsCause);
    }
    // Floor rules 3.2.3.
    if level && report.cause == Some(DrawCause::BothLost) && tournament.stage().is_elimination() {
        return Err(Refusal::TurnPlayerLoses);
    }
    let (mut notes, out) = (tournament.notes_of_those_in(found), tournament.seats_out(found));
    if out.has(side) {
        return Err(Refusal::SeatIsOut { name: tournament.entrants().label(table.entrants[side.index()]) });
    }
    let change = Change::of(notes.reports[side.index()].replace(report), Some(report));
    let told = notes.reports.iter().flatten().count();
    let agreed = !notes.reports_clash() && 2 * told > table.without(out).count();
    let facts = change.map(|change| Fact::Reported { match_id, side, change });
    Ok(facts.into_iter().chain(settling.into_iter().filter(|_| agreed)).collect())
}

/// Floor rules 5.3. Extra turns and Appendix A run past the clock, so only without them does it bar a phone's
/// concession. An official sees for themselves whether play is over.
pub(crate) fn concede(
    tournament: &Tournament,
    context: &Context,
    who: Option<Who>,
    named: Option<MatchId>,
    game: bool,
) -> Decision {
    let (entrant, floor) = (tournament.spoken_for(&context.actor, who)?, &tournament.settings().floor);
    let (one, table) = tournament.open_table(entrant).ok_or(Refusal::NotPlaying)?;
    if named.is_some_and(|named| named != one.id) {
        return Err(Refusal::NotTheOpenMatch);
    }
    let (notes, side) = (tournament.notes(one.id), table.seat_of(entrant.id).ok_or(Refusal::NotPlaying)?);
    if !tournament.plays_on(one, entrant.id) {
        return Ok(vec![]);
    }
    let time_is_up = tournament.time_at(one).and_then(|time| time.left(context.now)).is_some_and(|left| left < 0);
    if !floor.concessions {
        return Err(Refusal::ConcessionsBarred);
    }
    if time_is_up
        && !floor.appendix_a
        && tournament.extra_turns_in(tournament.stage()) == 0
        && notes.extension.turns == 0
        && matches!(context.actor, Actor::Entrant { .. })
    {
        return Err(Refusal::TimeIsUp);
    }
    // The game that they concede is what keeps them out of a pod.
    let games = i8::from(game || table.is_pod());
    let mut facts = vec![Fact::Conceded { match_id: one.id, side, games }];
    if !game || tournament.games_forfeited(one)[side.index()] + 1 >= tournament.games_needed(one) {
        facts.extend(tournament.going_out(one, entrant.id, Cause::Concession));
    }
    Ok(facts)
}

/// Floor rules 1.2.1: a loss, then the drop. If both are absent, both lose. A pod plays on while two are there.
pub(crate) fn no_show(tournament: &Tournament, match_id: MatchId, absent: &[Who]) -> Decision {
    let (found, table) = tournament.published_table(match_id)?;
    let absent: Vec<EntrantId> =
        absent.iter().map(|&who| Ok(tournament.entrants().find(who)?.id)).collect::<Result<_, Refusal>>()?;
    if absent.iter().any(|id| !table.entrants.contains(id)) {
        return Err(Refusal::NotPlaying);
    }
    absent.first().ok_or(Refusal::MissingText { field: crate::Field::Entrant })?;
    let forfeit = tournament.ended_without(found, &absent, Cause::Absence);
    let result = forfeit.map_or(Ok(vec![]), |forfeit| results::set(tournament, found, forfeit, None))?;
    if let Some(known) = table.result {
        let has_left = |id: &EntrantId| known.winner() != Some(*id) && !tournament.entrants()[*id].is_active();
        return if known.forfeit
            && forfeit.map_or(absent.iter().all(has_left), |forfeit| known.verdict == forfeit.verdict)
        {
            Ok(vec![])
        } else {
            Err(Refusal::MatchOver { table: table.number })
        };
    }
    let leaving = table.entrants.into_iter().filter(|id| absent.contains(id) && tournament.entrants()[*id].is_active());
    let drops =
        leaving.map(|entrant| Fact::Dropped { entrant, after_round: tournament.published_rounds(), as_winner: false });
    let facts: Vec<Fact> = result.into_iter().chain(drops).collect();
    Ok((!facts.is_empty()).then_some(Fact::Absent { match_id }).into_iter().chain(facts).collect())
}
