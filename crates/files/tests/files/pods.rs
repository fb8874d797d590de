//! Sheets with more than two players at a table.

use crate::{cleaned, read_sheet, refusal};

const HEADINGS: &str = "round,table,player1,player2,player3,player4,result,eliminated\n";

fn pod(cells: &str) -> String {
    format!("{HEADINGS}1,1,Asha,Bruno,Cato,Dita,{cells}\n")
}

#[test]
fn a_winner_is_given_by_seat_or_by_name() {
    for typed in ["Cato,", "cato,", "3.0,", "Seat 3,", "miejsce 3,"] {
        assert_eq!(cleaned(pod(typed)).unwrap(), cleaned(pod("3,")).unwrap(), "{typed}");
    }
    assert_ne!(cleaned(pod("2,")).unwrap(), cleaned(pod("3,")).unwrap());
}

#[test]
fn the_eliminated_are_given_by_seat_or_by_name_and_are_written_back() {
    let written = cleaned(pod("draw,1 3")).unwrap();
    assert!(written.ends_with("draw,1 3\n"), "{written}");
    for typed in [pod("draw,\"1, 3\""), pod("remis,\"Asha, Cato\""), written.clone()] {
        assert_eq!(cleaned(typed).unwrap(), written);
    }
}

#[test]
fn a_seat_is_its_column_even_after_an_empty_one() {
    let gap = cleaned(format!("{HEADINGS}1,1,Asha,Bruno,,Dita,4,\n")).unwrap();
    assert_eq!(gap, cleaned(format!("{HEADINGS}1,1,Asha,Bruno,Dita,,Dita,\n")).unwrap());
}

#[test]
fn a_result_that_is_not_the_pods_names_its_line_and_cause() {
    for (typed, code) in [
        ("5,", "unknown-pod-result"),
        ("Emeka,", "unknown-pod-result"),
        ("2-1,", "more-players"),
        ("draw,1 2 3", "bad-eliminated"),
        ("3,3", "results-differ"),
    ] {
        assert_eq!(refusal(read_sheet(pod(typed))), Some((Some(2), code)), "{typed}");
    }
}
