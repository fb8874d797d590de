use roundcall_core::sheets::{RowKind, Sheet, SheetRound, SheetRow};
use roundcall_core::{Games, Score};

use crate::{HEADINGS, cleaned, read_sheet};

#[test]
fn rows_in_any_order_become_rounds_with_names_in_order_of_appearance() {
    let text = format!("{HEADINGS}2,4,Iga,Omar,\n1,1,Omar,Mei,1-2\n\n1,,Iga,,bye\n2,,Mei,,loss\n2,,Mei,,drop\n");
    let round = |rows: &[(usize, RowKind)]| SheetRound {
        stage: String::new(),
        system: None,
        rows: rows.iter().map(|&(line, kind)| SheetRow { line, kind }).collect(),
    };
    let played = RowKind::table(Some(1), [1, 2], Some(Score::Games(Games::new(1, 2, 0))));
    let open = RowKind::table(Some(4), [0, 1], None);
    let rounds = vec![
        round(&[(3, played), (5, RowKind::Bye(0))]),
        round(&[(2, open), (6, RowKind::UnpairedLoss(2)), (7, RowKind::Drop(2))]),
    ];
    let names = ["Iga", "Omar", "Mei"].map(String::from).to_vec();
    assert_eq!(read_sheet(text.as_bytes()), Ok(Sheet { names, rounds, ..Sheet::default() }));
}

#[test]
fn layout_separator_and_language_change_nothing() {
    for text in [
        "round;table;player1;player2;result\r\n1;2;Wrona, Iga;Omar;2-1\r\n",
        "round\ttable\tplayer1\tplayer2\tresult\r1\t2\tWrona, Iga\tOmar\t2:1",
        "round|table|player1|player2|result\n1|2|Wrona, Iga|Omar|2 – 1\n",
        "sep=^\nround^table^player1^player2^result\n1^2^Wrona, Iga^Omar^2-1-0\n",
        "Cup; day 1, hall B\n,,,,\n\nRound, Table #, PLAYER 1, Player_2, Result (games)\n1, 2, \"Wrona, Iga\" , Omar, 2-1\n",
        "Runda;Stół;Gracz 1;Gracz 2;Wynik\nRunda 1;2,0;Wrona,\u{a0} Iga;Omar;'2-1\n",
        "nota;Keputusan;Pemain 2;Pemain 1;Meja;Pusingan\n\"ok\nok\";2-1;Omar;Wrona, Iga;02;1.0\n",
        "round;table;player1;player2;result\nRound 1\nround;table;player1;player2;result\n1;2;Wrona, Iga;Omar;2-1;late\n2;1;;;\n",
        "round;table;player1;player2;score;result\n1;2;Wrona, Iga;Omar;17;2-1\n",
    ] {
        assert_eq!(cleaned(text), Ok(format!("{HEADINGS}1,2,\"Wrona, Iga\",Omar,2-1\n")), "{text}");
    }
}

#[test]
fn results_are_read_in_three_languages() {
    for (meant, spellings) in [
        ("win", ["WIN", "Zwycięstwo", "menang"]),
        ("loss", ["Lost", "porażka", "Kalah"]),
        ("draw", ["tie", "Remis", "seri"]),
        ("double-loss", ["Double Loss", "podwójna przegrana", "kalah berganda"]),
        ("modified-loss", ["modified_loss", "modified–loss", "zmodyfikowana porażka"]),
        ("0-0-3", ["0:0:3", "0—0—3", "\"=\"\"0-0-3\"\"\""]),
        ("", ["", " ", "-"]),
    ] {
        for result in spellings {
            let read = cleaned(format!("{HEADINGS}1,1,Iga,Omar,{result}"));
            assert_eq!(read, Ok(format!("{HEADINGS}1,1,Iga,Omar,{meant}\n")));
        }
    }
}

#[test]
fn a_bye_may_be_written_as_the_opponent() {
    for ending in ["BYE,", "Bye,win", "*** BYE ***,2-0", "wolny los,", "-,bye", ",Pauza"] {
        assert_eq!(cleaned(format!("{HEADINGS}1,7,Iga,{ending}")), Ok(format!("{HEADINGS}1,,Iga,,bye\n")));
    }
}

#[test]
fn a_table_number_may_be_missing_repeated_or_a_word() {
    let read = cleaned(format!("{HEADINGS}1,3,A,B,win\n1,3,C,D,win\n1,,E,F,win\n1,stream,G,H,win\n"));
    assert_eq!(read, Ok(format!("{HEADINGS}1,3,A,B,win\n1,3,C,D,win\n1,,E,F,win\n1,,G,H,win\n")));
}

#[test]
fn stage_labels_ignore_case_and_an_empty_one_inherits() {
    let text = "round,player1,player2,result,stage\n1,A,B,win,\n1,C,D,win,Day 1\n2,A,C,win,DAY 1\n3,A,D,win,\n\
                4,A,B,win,Playoff\n5,A,C,win,\n";
    let stages: Vec<_> = read_sheet(text.as_bytes()).unwrap().rounds.into_iter().map(|round| round.stage).collect();
    assert_eq!(stages, ["Day 1", "Day 1", "Day 1", "playoff", "playoff"]);
}

#[test]
fn names_that_differ_by_case_are_two_people_if_they_play_in_one_round() {
    let sheet = read_sheet(format!("{HEADINGS}1,1,Kai,Iga,win\n1,2,KAI,Omar,win\n").as_bytes()).unwrap();
    assert_eq!(sheet.names, ["Kai", "Iga", "KAI", "Omar"]);
}

#[test]
fn quotes_round_a_nickname_are_part_of_the_name() {
    let sheet = read_sheet(format!("{HEADINGS}1,1,\"Ace\" Tan,Iga \"Owl\",win\n").as_bytes()).unwrap();
    assert_eq!(sheet.names, ["\"Ace\" Tan", "Iga \"Owl\""]);
}
