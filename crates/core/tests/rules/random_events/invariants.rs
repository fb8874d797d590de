//! What holds of every event, whatever was done to it.

use std::collections::HashSet;

use roundcall_core::bracket::Seat;
use roundcall_core::calls::{Call, CallStage};
use roundcall_core::decks::{DeckCheck, HandedIn, Proxy, Showing};
use roundcall_core::penalties::{Force, Penalty};
use roundcall_core::standings::Standings;
use roundcall_core::{Eligibility, Official, TableNotes};
use roundcall_core::{Entrant, Match, Reason, Round, Settings, Status, Step, Tournament};

/// All that staff can see, but for the history and the seeds, which an undo adds to.
#[derive(Debug, PartialEq)]
pub(super) struct Visible {
    settings: Settings,
    entrants: Vec<(Entrant, String)>,
    rounds: Vec<(Round, Vec<Match>)>,
    standings: Standings,
    step: Step,
    notes: Vec<TableNotes>,
    eligibility: Eligibility,
    lists: Vec<Option<HandedIn>>,
    heroes: Vec<Vec<String>>,
    showings: Vec<Showing>,
    /// These five without what has been cancelled, which an undo leaves in place.
    officials: Vec<Official>,
    calls: Vec<Call>,
    penalties: Vec<Penalty>,
    deck_checks: Vec<DeckCheck>,
    proxies: Vec<Proxy>,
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
        notes: event.rounds().iter().flat_map(|round| event.matches_in(round)).map(|one| event.notes(one.id)).collect(),
        eligibility: event.eligibility().clone(),
        lists: event.deck_slots().map(|slot| event.handed_in(slot).cloned()).collect(),
        heroes: event.deck_slots().map(|slot| event.heroes_in(slot, event.published_rounds() + 1)).collect(),
        showings: event.showings(),
        deck_checks: event.deck_checks().iter().filter(|one| !one.cancelled).cloned().collect(),
        proxies: event.proxies().iter().filter(|one| !one.returned).cloned().collect(),
        officials: event.officials().iter().filter(|one| one.serves()).cloned().collect(),
        calls: event.calls().iter().filter(|one| one.stage != CallStage::Withdrawn).cloned().collect(),
        penalties: event.penalties().iter().filter(|one| one.force != Force::Rescinded).cloned().collect(),
    }
}

pub(super) fn check(event: &Tournament) {
    seats_are_sound(event);
    drops_follow_the_last_round_played(event);
    those_who_have_left_do_not_play(event);
    blocks_keep_apart(event);
    no_team_plays_a_hero_twice_in_the_extended_format(event);
    a_bracket_agrees_with_its_rounds(event);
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
                if round.draw.is_some() && !event.stage_of(round).is_elimination() {
                    assert_eq!(one.reasons().contains(&Reason::Rematch), rematch);
                }
            }
        }
        let numbers: HashSet<_> = event.matches_in(round).filter_map(|one| Some(one.table()?.number)).collect();
        assert_eq!((round.seats, round.tables), (seated.len(), numbers.len()));
        assert!(!numbers.contains(&0), "a match of round {} has no table", round.number);
        assert!(round.seats > 0, "round {} is empty", round.number);
        assert_eq!(round.open, event.matches_in(round).filter(|one| one.is_open()).count());
    }
}

fn those_who_have_left_do_not_play(event: &Tournament) {
    let published = event.rounds().iter().filter(|round| round.published);
    for one in published.flat_map(|round| event.matches_in(round)).filter(|one| one.is_open()) {
        assert!(one.entrants().iter().all(|&id| event.entrants()[id].is_active()), "someone has left {one:?}");
    }
    assert_eq!(event.entrants().iter().find(|one| one.disqualified && one.is_active()), None);
}

fn no_team_plays_a_hero_twice_in_the_extended_format(event: &Tournament) {
    for team in event.entrants().iter().filter(|_| event.settings().decks.extended) {
        let heroes: Vec<_> =
            event.slots_of(team).flat_map(|slot| event.heroes_in(slot, event.round_to_choose_for(team))).collect();
        assert_eq!(heroes.iter().collect::<HashSet<_>>().len(), heroes.len(), "{heroes:?}");
    }
}

fn blocks_keep_apart(event: &Tournament) {
    let first_stage = event.rounds().iter().filter(|round| round.stage == 0 && round.published);
    for one in first_stage.flat_map(|round| event.matches_in(round)) {
        assert!(one.entrants().iter().all(|&id| event.block_of(&event.entrants()[id]) == Some(one.block)), "{one:?}");
    }
}

fn a_bracket_agrees_with_its_rounds(event: &Tournament) {
    let Some(bracket) = event.bracket() else { return };
    let nodes = bracket.levels.iter().flat_map(|level| &level.nodes).chain(&bracket.third_place);
    let shown: HashSet<_> = nodes.filter_map(|node| node.match_id).collect();
    let drawn = |round: &&Round| round.published && round.draw.is_some() && event.stage_of(round).is_elimination();
    for one in event.rounds().iter().filter(drawn).flat_map(|round| event.matches_in(round)) {
        assert!(shown.contains(&one.id), "{one:?} is not in {bracket:?}");
    }
    // Standings wait for a complete round, and a final can be decided before the match for third place.
    if let (Seat::Taken(champion), Step::Close { .. } | Step::Closed) = (bracket.champion, event.next_step()) {
        assert_eq!(event.standings().rows[0].entrant, champion);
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
