//! The journal is a file format. Never change a line of a fixture: a new kind of fact adds lines or a file.

use roundcall_core::engine::format1;
use roundcall_core::{Cause, Entry, Fact, MatchId, Status, Step, Tournament};
use serde_json::Value;

const STORED: &str = include_str!("journal-format-1.jsonl");

const RACE: &str = include_str!("journal-format-1-race.jsonl");
const STAGES: &str = include_str!("journal-format-1-stages.jsonl");
const FLOOR: &str = include_str!("journal-format-1-floor.jsonl");
const DECKS: &str = include_str!("journal-format-1-decks.jsonl");
const FORGOTTEN: &str = include_str!("journal-format-1-forgotten.jsonl");
/// What format 1 did not have.
const PRESENT: &str = concat!(include_str!("journal-format-2.jsonl"), include_str!("journal-format-2-race.jsonl"));
const ALL: &[&str] = &[STORED, RACE, STAGES, FLOOR, DECKS, FORGOTTEN];

fn entries(journal: &str) -> Vec<Entry> {
    let mut reader = format1::Reader::default();
    journal.lines().map(|line| reader.entry(serde_json::from_str(line).unwrap())).collect()
}

/// Round 1: Asha 2-1 Bruno, Cato 1-1-1 Dita, a bye for Emeka and an unpaired loss for Freya.
/// Round 2: Asha 2-0 Cato, Emeka forfeits to Dita, a bye for Bruno.
#[test]
fn a_stored_journal_replays_to_the_same_standings() {
    let event = Tournament::replay(entries(STORED)).unwrap();
    let rows = event.standings().rows.iter().map(|row| {
        let tiebreaks: Vec<_> = event.workings(row).into_iter().map(|working| working.fraction).collect();
        format!("{} {} {} {}", row.rank, event.entrants().label(row.entrant), row.points, tiebreaks.join(" "))
    });
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            "1 Asha 6 5/12 4/5 7/15",
            "2 Dita 4 5/12 4/9 2/3",
            "3 Bruno 3 1 3/5 4/5",
            "4 Emeka 3 2/3 1 4/9",
            "5 Cato 1 5/6 1/3 28/45",
            "6 Freya 0 1/3 1/3 1/3",
        ]
    );
    assert_eq!(event.entrants().numbered(6).unwrap().status, Status::Dropped { after_round: 1 });
    assert_eq!((event.active().count(), event.seeds().len()), (5, 2));
    assert_eq!(event.next_step(), Step::Pair { round: 3 });
}

#[test]
fn a_stored_race_replays_to_the_same_clock_result_and_codes() {
    let event = Tournament::replay(entries(RACE)).unwrap();
    assert_eq!(event.race(MatchId(1)).unwrap().left, [1_770_000, 1_740_000]);
    let winner = &event.entrants()[event.standings().rows[0].entrant];
    assert_eq!((winner.number, winner.name.as_str()), (1, "Herons"));
    assert_eq!(event.holder_of("w35fejt3zd2").unwrap().name, "Otters");
}

#[test]
fn after_a_restore_an_old_races_slip_opens_only_a_table_that_the_backup_had() {
    let context = crate::event::Event::vanguard().context;
    let restored = |version| Tournament::replay(entries(RACE)[..version].to_vec()).unwrap().with_new_slips(&context);
    let slip = Tournament::replay(entries(RACE)).unwrap().code_of_table(MatchId(1));
    assert!(restored(5).table_coded(&slip).is_some());
    let mut paired_anew = restored(4);
    paired_anew.execute(&context, command!(begin_round, round: 1, scenario: "The Long Road")).unwrap();
    assert!(paired_anew.table_coded(&slip).is_none());
    assert!(paired_anew.table_coded(&paired_anew.code_of_table(MatchId(1))).is_some());
}

/// Two blocks of two teams, and a playoff of all four in which the Herons' semifinal was overturned.
#[test]
fn a_stored_playoff_replays_to_the_same_seeds_and_champion() {
    let event = Tournament::replay(entries(STAGES)).unwrap();
    let rows = event.standings().rows.iter().map(|row| event.entrants().label(row.entrant));
    assert_eq!(rows.collect::<Vec<_>>(), ["Voles", "Otters", "Herons", "Stoats"]);
    assert_eq!(event.bracket().unwrap().champion.entrant(), Some(event.standings().rows[0].entrant));
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
}

/// Bruno conceded a game and lost another by penalty, after a call. Emeka, swapped in for Dita, did not show.
#[test]
fn a_stored_floor_replays_to_the_same_officials_rulings_and_results() {
    let event = Tournament::replay(entries(FLOOR)).unwrap();
    let rows =
        event.standings().rows.iter().map(|row| format!("{} {}", event.entrants().label(row.entrant), row.points));
    assert_eq!(rows.take(3).collect::<Vec<_>>(), ["Dita 3", "Asha 3", "Cato 3"]);
    assert_eq!((event.officials().len(), event.calls()[0].ruling.as_str()), (1, "It resolves"));
    assert_eq!(
        (event.games_forfeited(event.match_at(1).unwrap()), event.notes(MatchId(1)).extension.seconds),
        (vec![0, 2], 120)
    );
}

/// Team 1's first seat handed in a list and then chose another hero. Their table was checked, and they hold a proxy.
#[test]
fn stored_decks_replay_to_the_same_lists_heroes_and_checks() {
    let event = Tournament::replay(entries(DECKS)).unwrap();
    let slot = event.slot(event.entrants().numbered(1).unwrap(), Some(1.into())).unwrap();
    assert!(event.handed_in(slot).unwrap().accepted && event.is_flagged(slot));
    assert_eq!(event.heroes_in(slot, 1), ["Brannoc"]);
    assert_eq!((event.deck_checks()[0].finding.as_deref(), event.proxies()[0].returned), (Some("In order"), false));
}

/// Round 1 was drawn twice and started from a table's link. Then team 1's second seat and all of team 2 were forgotten.
#[test]
fn a_stored_journal_replays_without_those_whom_it_forgot() {
    let event = Tournament::replay(entries(FORGOTTEN)).unwrap();
    let names: Vec<_> = event.entrants().iter().map(|team| format!("{} {}", team.name, team.members[1].name)).collect();
    assert_eq!(names, ["Otters #1.2", "#2 #2.2"]);
    assert_eq!((event.announcement(), event.seed().draws), ("#2 to the desk", 2));
    assert!(event.race(event.match_at(1).unwrap().id).unwrap().started);
}

#[test]
fn someone_whom_a_stored_journal_forgot_and_left_in_is_not_paired_again() {
    let (mut event, owner) = (Tournament::replay(entries(FORGOTTEN)).unwrap(), crate::event::Event::vanguard().context);
    let rest = [
        command!(record_result, match: event.match_at(1).unwrap().id, result: "win"),
        command!(register, entrants: [serde_json::json!({ "name": "Voles" })]),
        command!(play_on),
        command!(pair_round, round: 2),
    ];
    rest.into_iter().for_each(|command| event.execute(&owner, command).unwrap());
    let seated = event.matches_in(&event.rounds()[1]).flat_map(|one| one.entrants());
    assert_eq!(seated.map(|&id| event.entrants()[id].forgotten).collect::<Vec<_>>(), [false, false]);
}

#[test]
fn every_stored_journal_is_taken_from_a_backup() {
    for journal in ALL {
        assert_eq!(Tournament::replay_checked(entries(journal)).err(), None);
    }
}

#[test]
fn a_journal_with_an_entry_missing_or_repeated_is_refused_at_that_entry() {
    let (mut short, mut long) = (entries(STORED), entries(STORED));
    long.insert(3, short.remove(2));
    assert_eq!([short, long].map(|journal| Tournament::replay_checked(journal).err()), [Some(3), Some(4)]);
}

#[test]
fn entries_are_written_as_they_were_stored() {
    for line in PRESENT.lines() {
        let entry: Entry = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_value(entry).unwrap(), serde_json::from_str::<Value>(line).unwrap());
    }
}

#[test]
fn an_old_journal_written_again_in_the_present_format_reads_the_same() {
    for journal in ALL.iter().map(|journal| entries(journal)) {
        assert_eq!(serde_json::from_str::<Vec<Entry>>(&serde_json::to_string(&journal).unwrap()).unwrap(), journal);
    }
}

#[test]
fn old_results_get_their_causes_and_keep_their_games() {
    let event = Tournament::replay(entries(FLOOR)).unwrap();
    let results = event.matches_in(&event.rounds()[0]).filter_map(|one| one.table()?.result);
    assert_eq!(
        results.map(|one| (one.cause, one.games)).collect::<Vec<_>>(),
        [(Cause::Penalty, None), (Cause::Absence, None)]
    );
}

#[test]
fn the_fixture_holds_every_kind_of_fact() {
    // Serde's complaint about an unknown kind lists the known ones, so a new kind cannot be forgotten here.
    let complaint = serde_json::from_str::<Fact>("\"?\"").unwrap_err().to_string();
    let kinds: Vec<_> = complaint.split('`').skip(3).step_by(2).collect();
    assert!(kinds.contains(&"created"), "{complaint}");
    let stored = ALL.concat() + PRESENT;
    for kind in kinds {
        assert!(
            stored.contains(&format!("{{\"{kind}\":"))
                || ["]", ","].iter().any(|end| stored.contains(&format!("[\"{kind}\"{end}"))
                    || stored.contains(&format!(",\"{kind}\"{end}"))),
            "{kind}"
        );
    }
}

#[test]
fn a_journal_starts_with_a_creation() {
    assert!(Tournament::replay(vec![]).is_none());
    assert!(Tournament::replay(entries(STORED).split_off(1)).is_none());
}
