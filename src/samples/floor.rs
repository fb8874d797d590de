//! What is going on at the tables of the demo's round in play.

use roundcall_core::judging::penalties::NewPenalty;
use roundcall_core::{Actor, CallId, Command, OfficialId, Role, Score};

use super::Sample;
use crate::failure::Outcome;

/// Two judges, a ruling with time, a warning, a call that waits and a report that waits.
pub(super) async fn busy(sample: &Sample) -> Outcome {
    for (name, role) in [("Sample head judge", Role::HeadJudge), ("Sample judge", Role::Judge)] {
        sample.run(Command::Appoint { name: name.into(), person: None, roles: [role].into(), block: None }).await?;
    }
    let open: Vec<_> = {
        let tournament = sample.live.read();
        let matches = tournament.rounds().last().into_iter().flat_map(|round| tournament.matches_in(round));
        let first = |id| (Actor::Entrant { entrant: id }, tournament.entrants()[id].number);
        matches.filter(|one| one.is_open()).map(|one| (one.id, first(one.entrants()[0]))).collect()
    };
    let [(_, (ruled, number)), (_, (waiting, _)), (match_id, (reporting, _)), ..] = &open[..] else { return Ok(()) };
    let judge = Actor::Official { official: OfficialId(2) };
    let call = |note: &str| Command::CallJudge { table: None, spectator: false, note: note.into() };
    let ruling = "The ability was missed, and the game goes on as it is.".into();
    let (infraction, note) = ("slow-play".into(), "Asked twice to speed up.".into());
    let steps = [
        (ruled, call("")),
        (&judge, Command::CloseCall { call: CallId(1), ruling, seconds: 180, turns: 0 }),
        (
            &judge,
            Command::Penalize(NewPenalty {
                match_id: None,
                entrant: (*number).into(),
                infraction,
                penalty: None,
                note,
                person: String::new(),
            }),
        ),
        (waiting, call("A card was drawn too early")),
        (reporting, Command::Report { match_id: *match_id, result: Score::Win, cause: None }),
    ];
    for (actor, command) in steps {
        sample.live.execute(actor.clone(), command, None).await?;
    }
    Ok(())
}
