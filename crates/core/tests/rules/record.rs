//! The public record, and what verifying it catches.

use roundcall_core::record::{Fault, Intervention, Record};
use roundcall_core::{Command, Ending, EntrantId, Fact, Match, Refusal, Seating, Secret, Table, Tournament, Verdict};
use serde_json::json;

use crate::event::{Event, begin, pair, publish, redraw, undo};

fn eight() -> Event {
    Event::vanguard().with_field_of(8).ending(Ending::Rounds { rounds: 2 })
}

fn closed(mut event: Event) -> Record {
    event.must(Command::Close { dismiss: false });
    Tournament::record(&event).unwrap()
}

fn played() -> Record {
    let mut event = eight();
    event.play_stage();
    closed(event)
}

fn facts(record: &mut Record) -> impl Iterator<Item = &mut Fact> {
    record.steps.iter_mut().flat_map(|step| &mut step.facts)
}

fn tables(record: &mut Record, wanted: u32) -> Vec<&mut Table> {
    let matches = facts(record).filter_map(|fact| match fact {
        Fact::RoundPaired { round, matches, .. } if *round == wanted => Some(matches),
        _ => None,
    });
    let tables = matches.flatten().filter_map(|Match { seating, .. }| match seating {
        Seating::Table(table) => Some(table),
        _ => None,
    });
    tables.collect()
}

/// The losers of two tables change places, so that the results still fit.
fn with_losers_swapped(round: u32, places: [usize; 2]) -> Record {
    let mut event = eight();
    (1..=2).for_each(|round| event.play(round));
    let mut record = closed(event);
    let mut tables = tables(&mut record, round);
    let [one, other] = tables.get_disjoint_mut(places).unwrap();
    std::mem::swap(&mut one.entrants[1], &mut other.entrants[1]);
    record
}

#[track_caller]
fn listed(event: Event) -> Vec<Intervention> {
    let found = closed(event).verify(None);
    assert_eq!(found.faults, []);
    found.interventions
}

#[test]
fn an_open_event_has_no_record() {
    let mut event = eight();
    event.play_stage();
    assert_eq!(Tournament::record(&event), Err(Refusal::NotClosed));
    event.must(Command::Close { dismiss: false });
    event.must(Command::Reopen {});
    assert_eq!(Tournament::record(&event), Err(Refusal::NotClosed));
}

#[test]
fn an_untouched_event_verifies_with_every_draw_counted_and_nothing_listed() {
    let mut event = eight().top(4);
    event.must(command!(mix_into_seed, value: "415"));
    event.play_stage();
    event.must(Command::FixCut { by_lot: true });
    event.play_stage();
    let found = closed(event).verify(None);
    assert_eq!(
        (found.faults, found.interventions, found.draws, found.mixed_in),
        (vec![], vec![], 5, vec!["415".into()])
    );
}

#[test]
fn a_swap_across_points_is_not_optimal() {
    let faults = with_losers_swapped(2, [0, 3]).verify(None).faults;
    assert_eq!(faults[0], Fault::NotOptimal { round: 2 });
}

#[test]
fn a_swap_between_tables_on_equal_points_is_not_as_drawn() {
    for round in 1..=2 {
        assert_eq!(with_losers_swapped(round, [0, 1]).verify(None).faults[0], Fault::NotAsDrawn { round });
    }
}

#[test]
fn a_round_that_leaves_people_out_has_the_wrong_field() {
    let mut record = played();
    record.steps.retain(|step| !matches!(step.facts[0], Fact::ResultSet { match_id, .. } if match_id.0 == 8));
    for fact in facts(&mut record) {
        if let Fact::RoundPaired { round: 2, matches, .. } = fact {
            matches.pop();
        }
    }
    assert_eq!(record.verify(None).faults[0], Fault::WrongField { round: 2 });
}

#[test]
fn an_altered_seed_does_not_match_its_hash_nor_give_the_pairings() {
    let (mut listed, mut used) = (played(), played());
    listed.seeds[0].seed.0[0] ^= 1;
    assert_eq!(listed.verify(None).faults, [Fault::SeedMismatch]);
    let Fact::Created(creation) = &mut used.steps[0].facts[0] else { panic!() };
    creation.seed = Secret::from_number(7);
    used.seeds[0].seed = creation.seed;
    let faults = used.verify(None).faults;
    assert!(faults.contains(&Fault::SeedMismatch) && faults.contains(&Fault::NotAsDrawn { round: 1 }), "{faults:?}");
}

#[test]
fn the_hash_noted_at_the_start_must_be_the_seeds() {
    let noted = eight().seed().hash();
    assert_eq!(played().verify(Some(&format!(" {}\n", noted.to_uppercase()))).faults, []);
    for wrong in ["", &noted[..8], &"0".repeat(64)] {
        assert_eq!(played().verify(Some(wrong)).faults, [Fault::NotTheNotedHash]);
    }
}

#[test]
fn altered_standings_are_caught_at_the_first_place_that_differs() {
    let place_after = |alter: fn(&mut Record)| {
        let mut record = played();
        alter(&mut record);
        let [Fault::WrongStandings { place }] = record.verify(None).faults[..] else { panic!() };
        place
    };
    assert_eq!(place_after(|record| record.standings.swap(1, 5)), 2);
    assert_eq!(place_after(|record| record.standings[2].points += 1), 3);
    assert_eq!(place_after(|record| record.standings[3].rank = 1), 4);
    assert_eq!(place_after(|record| record.standings[4].name = "Zed".into()), 5);
    assert_eq!(place_after(|record| record.standings[5].tiebreaks.values_mut().for_each(|rate| *rate += 0.001)), 6);
    assert_eq!(place_after(|record| record.standings.truncate(7)), 8);
    assert_eq!(place_after(|record| record.standings.push(record.standings[0].clone())), 9);
}

#[test]
fn an_altered_result_no_longer_gives_the_next_round_or_the_standings() {
    let faults_after = |round: u32| {
        let mut record = played();
        let seated = tables(&mut record, round)[0].entrants;
        let results = facts(&mut record).filter_map(|fact| match fact {
            Fact::ResultSet { match_id, after, .. } if match_id.0 == 4 * round - 3 => after.as_mut(),
            _ => None,
        });
        for result in results {
            result.verdict = Verdict::WonBy(seated[usize::from(result.winner() == Some(seated[0]))]);
        }
        record.verify(None).faults
    };
    assert_eq!(faults_after(1)[0], Fault::NotOptimal { round: 2 });
    assert!(matches!(faults_after(2)[..], [Fault::WrongStandings { .. }]));
}

#[test]
fn a_draw_that_was_looked_at_and_hidden_shows_as_skipped() {
    let mut event = eight();
    let drawn = event.must(pair(1));
    event.must(undo(drawn));
    event.must(pair(1));
    event.must(publish(1));
    event.play(1);
    let mut record = closed(event);
    let first = record.steps.iter().position(|step| matches!(step.facts[0], Fact::RoundPaired { .. })).unwrap();
    record.steps.drain(first..first + 2);
    let mut mended_ids = record.clone();
    for fact in facts(&mut mended_ids) {
        match fact {
            Fact::RoundPaired { matches, .. } => matches.iter_mut().for_each(|one| one.id.0 -= 4),
            Fact::ResultSet { match_id, .. } => match_id.0 -= 4,
            _ => {}
        }
    }
    assert_eq!(record.verify(None).faults, [Fault::Impossible { step: first + 1 }]);
    assert_eq!(mended_ids.verify(None).faults, [Fault::SkippedDraw { round: 1 }]);
}

#[test]
fn a_cut_with_other_finalists_or_other_seeds_is_wrong() {
    let mut event = eight().top(4);
    event.play_stage();
    event.must(Command::FixCut { by_lot: true });
    let last = event.standings().rows[7].entrant;
    let honest = closed(event);
    let faults_after = |alter: &dyn Fn(&mut [EntrantId])| {
        let mut record = honest.clone();
        for fact in facts(&mut record) {
            if let Fact::CutFixed(cut) = fact {
                alter(&mut cut.finalists);
            }
        }
        record.verify(None).faults
    };
    assert_eq!(faults_after(&|_| ()), []);
    assert_eq!(faults_after(&|finalists| finalists[3] = last)[0], Fault::WrongCut);
    assert_eq!(faults_after(&|finalists| finalists.swap(0, 1))[0], Fault::WrongCut);
}

#[test]
fn a_record_must_end_with_the_closing_and_nothing_may_be_played_after_it() {
    let mut record = played();
    let closing = record.steps.pop().unwrap();
    assert_eq!(record.verify(None).faults, [Fault::Unfinished]);
    record.steps.insert(record.steps.len() - 1, closing);
    assert_eq!(record.verify(None).faults, [Fault::Impossible { step: record.steps.len() }]);
}

#[test]
fn the_seed_cannot_be_changed_or_mixed_into_during_play() {
    let faults_with = |fact: Fact| {
        let mut record = played();
        record.steps.last_mut().unwrap().facts.insert(0, fact);
        record.verify(None).faults
    };
    assert_eq!(faults_with(Fact::MixedIntoSeed { value: "415".into() }), [Fault::LateMix]);
    assert!(matches!(faults_with(Fact::Reopened { seed: Secret::from_number(7) })[..], [Fault::Impossible { .. }]));
}

#[test]
fn a_change_by_hand_cannot_pass_for_another_kind_of_mending() {
    let mut event = eight();
    event.must(begin(1));
    let [first, second] = [1, 2].map(|table| event.entrants()[event.match_at(table).unwrap().entrants()[0]].number);
    event.mend(mending!(swap, first: first, second: second));
    event.play(1);
    let written = serde_json::to_string(&closed(event)).unwrap();
    for disguise in [r#""affected""#, r#""redo""#, r#""bracket""#, r#""by_hand","is_undo":true"#] {
        let disguised = written.replace(r#""kind":"by_hand""#, &format!(r#""kind":{disguise}"#));
        assert_ne!(serde_json::from_str::<Record>(&disguised).unwrap().verify(None).faults, [], "{disguise}");
    }
}

#[test]
fn every_redraw_is_listed_with_its_reason_or_without_one() {
    let mut event = eight();
    event.must(pair(1));
    event.must(command!(redraw_round, round: 1, reason: "Siblings met"));
    event.must(redraw(1));
    event.drop_out("P8");
    event.must(redraw(1));
    event.must(command!(discard_draft, round: 1, reason: "Lunch first"));
    event.play(1);
    let redrawn = |reason: &str| Intervention::Redrawn { round: 1, reason: reason.into() };
    let for_field = Intervention::RedrawnForField { round: 1 };
    assert_eq!(listed(event), [redrawn("Siblings met"), redrawn(""), for_field, redrawn("Lunch first")]);
}

#[test]
fn every_change_by_hand_is_listed_with_its_reason() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato v Dita");
    event.mend(mending!(swap, first: 2, second: 4));
    event.record("1 Asha win");
    event.record("1 Cato win");
    event.correct("1 Cato loss");
    event.must(Command::Close { dismiss: false });
    event.must(Command::Reopen {});
    assert_eq!(
        listed(event),
        [
            Intervention::Imported { count: 1 },
            Intervention::ByHand {
                round: 1, tables: "Asha – Dita; Cato – Bruno".into(), reason: "Desk error".into()
            },
            Intervention::Corrected { round: 1, table: 2, reason: "Slip misread".into() },
            Intervention::Reopened,
        ]
    );
}

#[test]
fn a_record_names_only_those_who_took_part_and_says_nothing_of_penalties() {
    let mut event = Event::vanguard().with("Asha Bruno Cato");
    let ace =
        json!({ "name": "Ace", "real_name": "Dita Wrona", "contact": "dita@example.test", "nation": "Stoicheia" });
    event.must(command!(register, entrants: [ace, json!({ "name": "Emeka" })]));
    event.must(command!(remove, entrant: 5));
    event.must(command!(rename, entrant: 2, name: "Borys"));
    event.appoint("judge");
    event.play(1);
    event
        .must(command!(penalize, entrant: 1, infraction: "other", penalty: "disqualification", note: "Marked sleeves"));
    let record = closed(event);
    assert_eq!((record.verify(None).faults, record.standings.len()), (vec![], 3));
    let written = serde_json::to_string(&record).unwrap();
    assert!(written.contains("Ace") && written.contains("Borys"));
    for private in ["Wrona", "dita@", r#""nation":"#, "Emeka", "Bruno", "The judge", "sleeves", "penalty_set"] {
        assert!(!written.contains(private), "{private}");
    }
}
