//! Results sheets, in and out.

use roundcall_core::sheet::RowKind;
use roundcall_core::{Command, Ending, Refusal, Status, Step};

use crate::event::{Event, pair, sheet};

const DAY_ONE: &str = "
    1 Asha win Bruno
    1 Cato win Dita
    2 Asha win Cato
    2 Bruno win Dita";

fn import(games: &str) -> Command {
    Command::ImportSheet(sheet(games))
}

#[test]
fn the_roster_keeps_its_numbers_and_newcomers_follow_as_they_appear() {
    let event = Event::vanguard().with("Emeka Cato").after(DAY_ONE);
    assert_eq!(event.roster(), "1 Emeka, 2 Cato, 3 Asha, 4 Bruno, 5 Dita");
    assert_eq!((event.entrant("Emeka").status, event.row("Emeka").points), (Status::Active, 0));
}

#[test]
fn someone_with_a_drop_row_or_missing_from_the_last_round_has_left() {
    let event = Event::vanguard().after(
        "1 Asha win Bruno
         1 Cato bye
         2 Asha win Cato
         2 Cato drop",
    );
    assert_eq!(
        ["Asha", "Bruno", "Cato"].map(|name| event.entrant(name).status),
        [Status::Active, Status::Dropped { after_round: 1 }, Status::Dropped { after_round: 2 }]
    );
}

#[test]
fn someone_dropped_beforehand_leaves_after_their_last_round_in_the_sheet() {
    let mut event = Event::vanguard().with("Asha");
    event.drop_out("Asha");
    assert_eq!(event.after(DAY_ONE).entrant("Asha").status, Status::Dropped { after_round: 2 });
}

#[test]
fn games_are_taken_as_written_whatever_the_match_length() {
    let event = Event::vanguard().after("1 Asha 3-0 Bruno \n 1 Cato 0-0 Dita");
    assert_eq!([event.result_of(1, "Bruno"), event.result_of(1, "Dita")], ["0-3", "0-0"]);
}

#[test]
fn missing_and_repeated_table_numbers_get_free_ones() {
    let mut written = sheet("1 Asha v Bruno \n 1 Cato v Dita \n 1 Emeka v Freya");
    for (row, number) in written.rounds[0].rows.iter_mut().zip([None, Some(1), Some(1)]) {
        if let RowKind::Table { table, .. } = &mut row.kind {
            *table = number;
        }
    }
    let mut event = Event::vanguard();
    event.must(Command::ImportSheet(written));
    assert_eq!(event.seating(1), ["Cato Dita", "Asha Bruno", "Emeka Freya"]);
    assert_eq!(event.refusal(pair(2)), Refusal::OpenMatches { round: 1, count: 3, tables: vec![1, 2, 3] });
}

#[test]
fn a_sheet_is_taken_only_from_round_one_and_before_any_round() {
    let played = Event::vanguard().after(DAY_ONE);
    assert_eq!(played.refusal(import(DAY_ONE)), Refusal::RoundsBegun);
    let second_round = Command::ImportSheet(played.sheet_from(2));
    assert_eq!(Event::vanguard().refusal(second_round), Refusal::NotNextRound { next: 1 });
}

#[test]
fn a_result_that_the_game_lacks_is_refused_by_its_line() {
    let games = import("1 Asha win Bruno \n 1 Cato modified-loss Dita");
    assert_eq!(Event::vanguard().refusal(games), Refusal::SheetResultNotInRules { line: 2 });
}

#[test]
fn namesakes_must_be_told_apart_by_number() {
    let mut event = Event::vanguard().with("Asha Asha Bruno");
    let mut written = sheet("1 Bruno bye \n 1 Asha win Other");
    let refusal = event.refusal(Command::ImportSheet(written.clone()));
    assert_eq!(refusal, Refusal::SheetNameAmbiguous { line: 2, name: "Asha".into(), number: 1 });

    written.names = ["Bruno", "Asha #2", "Bruno #3"].map(String::from).into();
    let refusal = event.refusal(Command::ImportSheet(written.clone()));
    assert_eq!(refusal, Refusal::SheetNamesOneTwice { line: 2, name: "Bruno #3".into() });

    written.names[2] = "Asha #1".into();
    event.must(Command::ImportSheet(written));
    assert_eq!(event.ranking(), "1 Asha #2, 2 Bruno, 3 Asha #1");
}

#[test]
fn those_who_miss_a_further_stage_keep_their_figures_and_rank_below_it() {
    let event = Event::vanguard().after(&format!("{DAY_ONE} \n stage Sunday \n 3 Bruno win Cato"));
    assert_eq!(event.ranking(), "1 Bruno, 2 Cato, 3 Asha, 4 Dita");
    // Asha's row is as after round 2, when both her opponents had won one of two.
    assert_eq!(event.tiebreaks("Asha")[0], "1/2");
    // As Bruno's opponent she has two of three: (0.67 + 0.33 + 0.33) / 3.
    assert_eq!(event.tiebreaks("Bruno")[0], "133/300");
}

// 3.2.5
#[test]
fn a_playoff_changes_the_order_and_never_the_figures() {
    let qualifying = Event::vanguard().after(DAY_ONE);
    let event = Event::vanguard().after(&format!(
        "{DAY_ONE}
         stage playoff
         3 Asha loss Dita
         3 Bruno loss Cato
         4 Dita win Cato"
    ));
    assert_eq!(event.ranking(), "1 Dita, 2 Cato, 3 Asha, 4 Bruno");
    for name in ["Asha", "Bruno", "Cato", "Dita"] {
        assert_eq!(event.row(name).record, qualifying.row(name).record);
        assert_eq!(event.tiebreaks(name), qualifying.tiebreaks(name));
    }
}

#[test]
fn an_imported_playoff_is_not_played_on_and_missing_it_is_no_drop() {
    let event = Event::vanguard().after(&format!("{DAY_ONE} \n stage playoff \n 3 Asha win Cato"));
    assert_eq!(event.refusal(pair(4)), Refusal::PlayoffNotPlayable);
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
    assert_eq!(event.active().count(), 4);
}

#[test]
fn an_exported_sheet_imports_as_the_same_event() {
    let mut event = Event::magic().with_field_of(7);
    event.play(1);
    event.drop_out("P3");
    event.play(2);
    event.drop_out("P5");
    let mut copy = Event::magic().with_field_of(7);
    copy.must(Command::ImportSheet(event.sheet_from(1)));
    assert_eq!(copy.standings(), event.standings());
    assert_eq!(copy.entrants(), event.entrants());
}

#[test]
fn an_export_has_no_drop_row_for_someone_who_never_played() {
    let mut event = Event::vanguard().after("1 Asha win Bruno").with("Cato").ending(Ending::OneMore {});
    event.must(pair(2));
    event.drop_out("Cato");
    assert_eq!(event.sheet_from(1).rounds[0].rows.len(), 1);
}
