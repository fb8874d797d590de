//! What holds of every event, whatever was done to it.

use std::collections::HashSet;

use roundcall_core::decks::{DeckCheck, HandedIn, Proxy, Showing};
use roundcall_core::judging::calls::{Call, CallStage};
use roundcall_core::judging::penalties::{Force, Penalty};
use roundcall_core::standings::Standings;
use roundcall_core::systems::bracket::Seat;
use roundcall_core::till::{Amounts, Winnings};
use roundcall_core::{
    Cause, CommandKind, Eligibility, Entrant, EntrantState, Fact, Games, Match, Official, Reason, Round, Settings,
    Side, Status, Step, System, TableNotes, Tournament,
};

/// All that staff can see, but for the history and the seeds, which an undo adds to.
#[derive(Debug, PartialEq)]
pub(super) struct Visible {
    settings: Settings,
    entrants: Vec<(Entrant, String)>,
    rounds: Vec<(Round, Vec<Match>)>,
    standings: Standings,
    step: Step,
    notes: Vec<TableNotes>,
    /// Without their times, which run on.
    races: Vec<String>,
    eligibility: Eligibility,
    drafted: String,
    paid: Vec<Amounts>,
    winnings: Winnings,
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
        races: event
            .rounds()
            .iter()
            .flat_map(|round| event.matches_in(round))
            .filter_map(|one| {
                let race = event.race(one.id)?;
                let sheets = Side::BOTH.map(|team| event.score_sheet(one, team));
                // An undo is a later tap, so it does not change how the race ended by a phone that was cut off before it.
                let clash = event.clash_at(one).map(|clash| (clash.count, clash.last));
                Some(format!("{:?}", (race.started, race.turn, race.paused, race.fates, race.ending, sheets, clash)))
            })
            .collect(),
        eligibility: event.eligibility().clone(),
        drafted: format!("{:?}", (event.draft_pods(), event.draft_clock())),
        paid: entrants.iter().map(|one| event.paid_by(one.id)).collect(),
        winnings: event.winnings(),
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
    the_last_one_left_is_first(event);
    a_forfeit_counts_its_games(event);
    a_missed_round_is_a_loss(event);
    no_team_plays_a_hero_twice_in_the_extended_format(event);
    a_bracket_agrees_with_its_rounds(event);
    super::till::check(event);
    workings_reach_the_standings(event);
    the_stored_journal_replays_with_fresh_standings(event);
}

/// Of the tables that the latest entry published. A match for third place is between two who are out.
pub(super) fn nobody_absent_or_out_is_paired(before: &Tournament, event: &Tournament) {
    let facts = &event.history().next_back().unwrap().facts;
    for fact in facts.iter().filter(|_| event.version() > before.version()) {
        let Fact::RoundPublished { round, .. } = fact else { continue };
        let seated =
            event.matches_in(event.round(*round).unwrap()).filter(|one| !one.reasons().contains(&Reason::ThirdPlace));
        for entrant in seated.flat_map(Match::entrants).map(|&id| &before.entrants()[id]) {
            assert_eq!(before.state_of(entrant), EntrantState::In, "{entrant:?}");
        }
    }
    let checked_out = facts.iter().filter_map(|fact| match fact {
        Fact::AdmissionSet { entrant, change } if change.before.checked_in && !change.after.checked_in => Some(entrant),
        _ => None,
    });
    // Undoing the check-in of someone who was playing before it was asked for takes nothing from them.
    let is_asked_for = event.settings().entry.check_in && !matches!(facts[0], Fact::Undid { .. });
    for entrant in checked_out.filter(|_| is_asked_for && event.version() > before.version()) {
        assert_ne!(event.state_of(&event.entrants()[*entrant]), EntrantState::In);
    }
}

fn the_last_one_left_is_first(event: &Tournament) {
    let eliminates = matches!(event.stage().system, System::DoubleLoss | System::SingleElimination);
    let is_settled = event.published_rounds() >= event.first_round() && event.rounds().iter().all(Round::is_complete);
    if let (true, [last]) = (eliminates && is_settled && event.blocks() == 1, &event.active().collect::<Vec<_>>()[..]) {
        let first: Vec<_> = event.standings().rows.iter().filter(|row| row.rank == 1).map(|row| row.entrant).collect();
        // A sheet can leave someone in who has no row, and so no claim.
        assert!(
            first == [last.id] || event.played_by(last).all(|played| played.round < event.first_round()),
            "{last:?} is left, and {first:?} first"
        );
    }
}

fn a_forfeit_counts_its_games(event: &Tournament) {
    for entry in event.history().next_back().into_iter().filter(|entry| !matches!(entry.facts[0], Fact::Undid { .. })) {
        for fact in &entry.facts {
            let Fact::ResultSet { match_id, before: None, after: Some(result), .. } = fact else { continue };
            let best_of = event.best_of(event.any_match(*match_id).unwrap());
            let games = (best_of == 3 && result.winner().is_some()).then_some(Games::new(2, 0, 0));
            assert!(result.cause == Cause::Played || result.games == games, "{result:?}");
            let is_played = entry
                .facts
                .iter()
                .all(|fact| !matches!(fact, Fact::Dropped { .. } | Fact::Absent { .. } | Fact::Conceded { .. }));
            let is_a_slip = matches!(
                entry.command,
                Some(CommandKind::RecordResult | CommandKind::RecordSeats | CommandKind::RecordRace)
            );
            assert!(is_played || is_a_slip || result.cause != Cause::Played, "{entry:?}");
        }
    }
}

fn a_missed_round_is_a_loss(event: &Tournament) {
    for entrant in event.entrants().iter() {
        for round in event.missed_by(entrant) {
            assert!(
                event.played_by(entrant).any(|played| played.round == round && played.games == Games::new(0, 2, 0))
            );
            assert_eq!(event.stage_of(event.round(round).unwrap()).system, System::DoubleLoss);
        }
    }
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
            if let (&[a, b], false) = (one.entrants(), event.rules().has_pods()) {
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
        let out = if one.entrants().len() > 2 { event.seats_out(one) } else { Default::default() };
        let playing: Vec<_> = one.table().unwrap().without(out).collect();
        assert!(playing.iter().all(|&id| event.entrants()[id].is_active()), "someone has left {one:?}");
        assert!(playing.len() > 1, "{one:?} is decided");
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
    // After a cut, a player's block is their division and no longer their pool.
    let are_apart = event.settings().draft.is_none_or(|draft| draft.inside_pods)
        && (event.divisions().is_none() || event.stage_index() == 0);
    let first_stage = event.rounds().iter().filter(|round| round.stage == 0 && round.published && are_apart);
    for one in first_stage.flat_map(|round| event.matches_in(round)) {
        assert!(one.entrants().iter().all(|&id| event.block_of(&event.entrants()[id]) == Some(one.block)), "{one:?}");
    }
}

fn a_bracket_agrees_with_its_rounds(event: &Tournament) {
    let Some(brackets) = Some(event.brackets().collect::<Vec<_>>()).filter(|all| !all.is_empty()) else { return };
    let nodes =
        brackets.iter().flat_map(|one| one.levels.iter().flat_map(|level| &level.nodes).chain(&one.third_place));
    let shown: HashSet<_> = nodes.filter_map(|node| node.match_id).collect();
    let drawn = |round: &&Round| round.published && round.draw.is_some() && event.stage_of(round).is_elimination();
    for one in event.rounds().iter().filter(drawn).flat_map(|round| event.matches_in(round)) {
        assert!(shown.contains(&one.id), "{one:?} is not in {brackets:?}");
    }
    // Standings wait for a complete round, and a final can be decided before the match for third place.
    for bracket in &brackets {
        if let (Seat::Taken(champion), Step::Close { .. } | Step::Closed) = (bracket.champion, event.next_step()) {
            let own = event.standings().row_of(champion).unwrap();
            assert_eq!(event.standings().rows.iter().find(|row| row.block == own.block), Some(own));
        }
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
    let stored = serde_json::to_string(&event.journal()).unwrap();
    let replayed = Tournament::replay(serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!(visible(&replayed), visible(event));
    assert_eq!((replayed.journal(), replayed.seeds()), (event.journal(), event.seeds()));
}
