//! On the floor and at a race, what is accepted is done, and a player sees all that is open about them.

use roundcall_core::judging::calls::CallStage;
use roundcall_core::judging::penalties::Force;
use roundcall_core::race::{RaceAction, RaceState};
use roundcall_core::{Command, EntrantState, Fact, MatchId, Tournament};

use super::invariants::visible;
use crate::event::Event;

/// Whether things already are as that command asks. None for those that are not of the floor.
fn is_already_so(event: &Event, command: &Command) -> Option<bool> {
    let force = |id| event.penalty(id).map(|penalty| penalty.force);
    Some(match command {
        Command::CallJudge { note, table, spectator } => {
            let for_table = || Some(event.match_at((*table).filter(|_| !spectator)?)?.entrants()[0]);
            let Some(entrant) = event.context.actor.entrant().or_else(for_table) else { return Some(false) };
            let here = event.current_match(&event.entrants()[entrant]).filter(|one| one.table().is_some());
            event
                .calls_of(&event.entrants()[entrant])
                .any(|call| call.is_open() && call.note.contains(note) && event.match_of_call(call) == here)
        }
        Command::WithdrawCall { call } => event.call(*call)?.stage == CallStage::Withdrawn,
        Command::ClaimCall { call } => event.call(*call)?.judge.as_ref() == Some(&event.context.actor),
        Command::Appeal { call: Some(call), .. } => event.call(*call)?.stage == CallStage::Appealed,
        Command::Appeal { penalty, .. } => event.appeal_of((*penalty)?).is_some_and(|call| call.is_open()),
        Command::ConfirmPenalty { penalty } => force(*penalty) == Some(Force::Standing),
        Command::Rescind { penalty, .. } => force(*penalty) == Some(Force::Rescinded),
        Command::ApplyPenalty { penalty, .. } => event.penalty(*penalty)?.served_at.is_some(),
        Command::StartDeckCheck { table } => event.open_check(event.match_at((*table)?)?.id).is_some(),
        Command::HearClash { match_id } => event.clash_at(event.find_match(*match_id)?).is_none(),
        Command::Race(request) => {
            let race = event.race(request.match_id)?;
            let was_sent = event.history().flat_map(|entry| &entry.facts).any(|fact| {
                matches!(fact, Fact::RaceTapped { match_id, tap, .. } | Fact::TapSetAside { match_id, tap, .. }
                    if *match_id == request.match_id && format!("{:?}", tap.does).starts_with(&format!("{:?}", request.action)))
            });
            match request.action {
                RaceAction::Start => race.started || was_sent || request.turn.is_some_and(|turn| turn != race.turn),
                RaceAction::Resume if !race.paused => true,
                RaceAction::Confirm => !event.find_match(request.match_id)?.is_open(),
                RaceAction::Pause => was_sent,
                RaceAction::Score if request.turn.is_some() && !was_sent => {
                    let total = request.sheet.as_ref().and_then(|sheet| sheet.total().ok()).or(request.score);
                    race.scores[request.team?.index()] == total
                }
                _ => request.turn.is_some() && was_sent,
            }
        }
        Command::CloseCall { .. }
        | Command::DecideAppeal { .. }
        | Command::Penalize(_)
        | Command::Eject { .. }
        | Command::FinishDeckCheck { .. }
        | Command::AdjustRaceTime { .. } => false,
        _ => return None,
    })
}

pub(super) fn nothing_done_is_a_repeat(event: &Event, command: &Command) {
    assert_ne!(is_already_so(event, command), Some(false), "{:?} sent {command:?} in vain", event.context.actor);
}

fn races(event: &Tournament) -> Vec<Option<RaceState>> {
    (1..).map(MatchId).take_while(|&id| event.any_match(id).is_some()).map(|id| event.race(id)).collect()
}

pub(super) fn it_took_its_effect(before: &Event, event: &Event, command: &Command) {
    let is_set_aside = matches!(event.history().next_back().unwrap().facts[..], [Fact::TapSetAside { .. }]);
    let changed = visible(before) != visible(event) || races(before) != races(event);
    let is_of_the_floor = is_already_so(before, command).is_some() && !matches!(command, Command::HearClash { .. });
    assert!(changed || is_set_aside || !is_of_the_floor, "{command:?} changed nothing");
    if let Command::Rescind { penalty, result, stay_out, .. } = command {
        let (was, now) = (before.penalty(*penalty).unwrap(), event.penalty(*penalty).unwrap());
        let table = now.served_at.and_then(|id| event.find_match(id)?.table());
        assert!(result.is_none() || table.unwrap().score() == *result, "{table:?}");
        let was_put_out =
            |entry: &roundcall_core::Entry| entry.facts.iter().any(|fact| matches!(fact, Fact::PenaltySet(_)));
        let left = |entry: &&roundcall_core::Entry| {
            entry
                .facts
                .iter()
                .any(|fact| matches!(fact, Fact::Dropped { entrant, .. } if Some(*entrant) == was.entrant))
        };
        let stands = |entry: &&roundcall_core::Entry| {
            !before.is_undone(entry.version) && !matches!(entry.facts[0], Fact::Undid { .. })
        };
        if was.disqualifies() && !stay_out && before.history().filter(stands).rfind(left).is_some_and(was_put_out) {
            let stayed_out = before.history().any(|entry| entry.command == Some(command.kind()));
            let state = event.state_of(&event.entrants()[was.entrant.unwrap()]);
            assert!(state != EntrantState::Dropped || stayed_out, "{was:?} left them out");
        }
    }
}

pub(super) fn players_see_what_is_open(event: &Tournament) {
    for call in event.calls().iter().filter(|call| call.is_open() || call.stage == CallStage::Final) {
        for &id in call.caller.iter().chain(&call.appellant) {
            assert!(event.calls_of(&event.entrants()[id]).any(|seen| seen == call), "{call:?}");
        }
        let penalty = call.penalty.filter(|_| call.is_open()).and_then(|id| event.penalty(id));
        assert!(penalty.is_none_or(|penalty| penalty.stands()), "{call:?} appeals what does not stand");
    }
    let open = event.unsettled();
    assert!(!event.is_closed() || open.to_decide() + open.calls.len() + open.checks.len() == 0);
    assert!(event.is_closed() || event.entrants().iter().all(|one| !one.forgotten || !one.is_active()));
}
