//! Results sheets, in and out.

use roundcall_core::sheets::{NewEntrant, RowKind};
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
fn a_name_finds_its_entrant_in_another_case_without_accents_or_with_the_surname_first() {
    let mut event = Event::vanguard().with("ala Lukasz kai Nobody");
    event.must(Command::Register { entrants: vec![NewEntrant::named("Iga Wrona")] });
    let mut written = sheet("1 Ala win Łukasz \n 1 KAI win kai \n 1 Iga bye");
    written.names[4] = "Wrona, Iga".into();
    event.must(Command::ImportSheet(written));
    assert_eq!(event.roster(), "1 ala, 2 Lukasz, 3 kai, 4 Nobody, 5 Iga Wrona, 6 KAI");
    assert_eq!(event.in_no_round().map(|one| &one.name).collect::<Vec<_>>(), ["Nobody"]);
}

#[test]
fn without_a_roster_numbered_namesakes_get_those_numbers_and_one_alone_is_a_name() {
    let (mut event, mut written) = (Event::vanguard(), sheet("1 A win B \n 1 C win D"));
    written.names = ["Omar #3", "Iga", "Omar #8", "Mei #1234"].map(String::from).into();
    event.must(Command::ImportSheet(written));
    assert_eq!(event.roster(), "1 Iga, 2 Mei #1234, 3 Omar, 8 Omar");
}

#[test]
fn a_seeded_playoff_with_byes_is_played_on_as_it_would_have_been() {
    let mut written = sheet("stage playoff \n 1 D win E \n 1 C win F \n 1 A bye \n 1 B bye");
    written.seeds = vec![4, 5, 2, 0, 1, 3];
    let mut event = Event::vanguard();
    event.must(Command::ImportSheet(written));
    event.must(pair(2));
    assert_eq!(event.seating(2), ["A D", "B C"]);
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
        assert_eq!(event.row(name).matches, qualifying.row(name).matches);
        assert_eq!(event.tiebreaks(name), qualifying.tiebreaks(name));
    }
}

#[test]
fn missing_a_later_stage_is_no_drop() {
    let event = Event::vanguard().after(&format!("{DAY_ONE} \n stage playoff \n 3 Asha win Cato"));
    assert_eq!(event.refusal(pair(4)), Refusal::StageOver);
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
    assert!(event.entrants().iter().all(|entrant| entrant.is_active()));
    let event = Event::vanguard().after(&format!("{DAY_ONE} \n stage Sunday \n 3 Bruno win Cato"));
    assert_eq!((event.entrant("Asha").status, event.still_in()), (Status::Active, "Bruno, Cato".into()));
}

#[test]
fn an_imported_playoff_finds_its_bracket_whatever_the_order_of_tables_and_can_be_played_on() {
    let mut event = Event::vanguard().after(
        "stage playoff
         1 Asha win Hana \n 1 Bruno win Goran \n 1 Cato win Freya \n 1 Dita win Emeka
         2 Asha win Dita \n 2 Bruno loss Cato",
    );
    let opening = event.bracket().unwrap().levels.remove(0).nodes;
    let seats: Vec<_> = opening.iter().flat_map(|node| &node.seats).map(|seat| seat.entrant().unwrap()).collect();
    let names: Vec<_> = seats.into_iter().map(|id| event.entrants().label(id)).collect();
    assert_eq!(names.join(" "), "Asha Hana Dita Emeka Bruno Goran Cato Freya");
    event.play_to_form(3, "Cato");
    assert_eq!((event.seating(3), event.champion()), (vec!["Asha Cato".into()], Some("Cato".into())));
}

#[test]
fn an_imported_playoff_may_leave_out_its_byes_and_have_a_match_for_third_place() {
    let event = Event::vanguard().after(
        "stage playoff
         1 Dita win Emeka
         2 Asha win Dita \n 2 Bruno win Cato
         3 Dita win Cato \n 3 Asha loss Bruno",
    );
    assert_eq!(event.champion().unwrap(), "Bruno");
    assert_eq!(event.bracket().unwrap().third_place.unwrap().match_id, Some(event.match_of(3, "Dita").id));
    assert_eq!(event.ranking(), "1 Bruno, 2 Asha, 3 Dita, 4 Cato, 5 Emeka");
}

#[test]
fn an_unpaired_loss_in_an_imported_playoff_is_no_bye() {
    let event = Event::vanguard().after("stage playoff \n 1 Asha win Bruno \n 1 Cato loss");
    assert_eq!((event.next_step(), event.champion()), (Step::Close { can_play_on: false }, Some("Asha".into())));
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
