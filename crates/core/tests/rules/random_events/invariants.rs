//! What holds of every event, whatever was done to it.

use std::collections::HashSet;

use roundcall_core::standings::Standings;
use roundcall_core::{Entrant, Match, Reason, Round, Settings, Status, Step, Tournament};

/// All that staff can see, but for the history and the seeds, which an undo adds to.
#[derive(Debug, PartialEq)]
pub(super) struct Visible {
    settings: Settings,
    entrants: Vec<(Entrant, String)>,
    rounds: Vec<(Round, Vec<Match>)>,
    standings: Standings,
    step: Step,
}

/// Also fills the cache of standings, so that a change which fails to empty it shows.
pub(super) fn visible(event: &Tournament) -> Visible {
    let entrants = event.entrants();
    Visible {
        settings: event.settings().clone(),
        entrants: entrants.iter().map(|entrant| (entrant.clone(), entrants.label(entrant.id))).collect(),
        rounds: event
            .rounds()
            .iter()
            .map(|round| (round.clone(), event.matches_in(round).cloned().collect()))
            .collect(),
        standings: event.standings().clone(),
        step: event.next_step(),
    }
}

pub(super) fn check(event: &Tournament) {
    seats_are_sound(event);
    drops_follow_the_last_round_played(event);
    workings_reach_the_standings(event);
    the_stored_journal_replays_with_fresh_standings(event);
}

fn seats_are_sound(event: &Tournament) {
    let mut met = HashSet::new();
    for round in event.rounds() {
        let mut seated = HashSet::new();
        for one in event.matches_in(round) {
            for &id in one.entrants() {
                assert!(seated.insert(id), "{id:?} sits twice in round {}", round.number);
                assert!(event.entrants().iter().any(|entrant| entrant.id == id), "{id:?} is seated but not entered");
            }
            if let &[a, b] = one.entrants() {
                let rematch = !met.insert([a.min(b), a.max(b)]);
                assert_eq!(one.reasons().contains(&Reason::Rematch), rematch);
            }
        }
        assert_eq!(round.seats, seated.len());
        assert_eq!(round.open, event.matches_in(round).filter(|one| one.is_open()).count());
    }
}

fn drops_follow_the_last_round_played(event: &Tournament) {
    for entrant in event.entrants().iter() {
        if let (Status::Dropped { after_round }, Some(last)) = (entrant.status, event.played_by(entrant).last()) {
            assert!((last.round..=event.published_rounds()).contains(&after_round), "{entrant:?}");
        }
    }
}

fn workings_reach_the_standings(event: &Tournament) {
    for row in &event.standings().rows {
        assert_eq!(event.workings(row).iter().map(|working| working.value).collect::<Vec<_>>(), row.tiebreaks);
    }
}

fn the_stored_journal_replays_with_fresh_standings(event: &Tournament) {
    let stored = serde_json::to_string(event.history()).unwrap();
    let replayed = Tournament::replay(serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!(visible(&replayed), visible(event));
    assert_eq!((replayed.history(), replayed.seeds()), (event.history(), event.seeds()));
}
