use std::collections::HashSet;

use roundcall_core::engine::limits;
use roundcall_files::{Problem, read_pasted};

use crate::{HEADINGS, cleaned, read_sheet, refusal};

#[test]
fn a_wrong_row_is_refused_with_its_line_and_the_value() {
    let long_name = format!("1,2,{},Kai,win", "ż".repeat(limits::NAME_CHARS + 1));
    for (row, code, quoted) in [
        ("1,2,Mei,Mei,win", "plays-self", "Mei"),
        ("1,2,Mei,Iga,win", "twice-in-round", "Iga"),
        ("1,,Omar,,bye", "twice-in-round", "Omar"),
        ("1,2,Mei,Kai,perhaps", "unknown-result", "perhaps"),
        ("1,2,Mei,Kai,21-0", "unknown-result", "21-0"),
        ("1,2,Mei,Kai,2", "unknown-result", "\"2\""),
        ("1,2,Mei,,win", "needs-opponent", "win"),
        ("1,2,Mei,BYE,0-2", "needs-opponent", "0-2"),
        ("1,2,Mei,Kai,drop", "needs-no-opponent", "Kai"),
        ("1,2,Mei,,", "alone-without-result", "Mei"),
        ("1,2,,Kai,win", "missing-name", "player1"),
        ("1,2,BYE,Kai,win", "needs-opponent", "win"),
        ("0,2,Mei,Kai,win", "bad-round", "\"0\""),
        ("65,2,Mei,Kai,win", "bad-round", "65"),
        ("1.5,2,Mei,Kai,win", "bad-round", "1.5"),
        ("3,1,Iga,Omar,win", "round-gap", "round 2"),
        ("2,,Iga,,drop", "only-drops", "round 2"),
        ("2,1,iga,Omar,win", "names-differ-by-case", "\"iga\""),
        ("1,,OMAR,,drop", "names-differ-by-case", "\"Omar\""),
        ("2,1,Iga,Omar,win\n1,,Omar,,drop", "result-after-drop", "line 4"),
        ("1,2,#REF!,Kai,win", "formula-error", "#REF!"),
        ("1,,Lim, Mei,,bye", "extra-cell", "bye"),
        ("1,2,\"Mei,Kai,win\n1,3,Ola,Jan,win", "unclosed-quote", "Mei"),
        ("1,2,\"Mei,Kai,win\n1,3,\"Ola\",Jan,win", "unclosed-quote", "Mei"),
        (&long_name, "name-too-long", "żżż…"),
    ] {
        let error = cleaned(format!("{HEADINGS}1,1,Iga,Omar,win\n{row}\n")).unwrap_err();
        assert_eq!((error.line, error.problem.code()), (Some(3), code), "{row}");
        assert!(error.to_string().starts_with("line 3: ") && error.to_string().contains(quoted), "{error}");
    }
}

#[test]
fn a_score_made_into_a_date_or_time_is_refused() {
    let forms = "02-Jan;2-sty;2 Mac;Feb-00;2.II;01/02/2026;2/1;2/1/00;2026-01-02;02.01.2000;02.01;02-01;2-1-00;2-1-26;\
                 46024;46024.0;02:01:00;2:01;2:01 AM;0.0840277;2026-01-02T00:00:00";
    for date in forms.split(';') {
        let error = cleaned(format!("{HEADINGS}1,1,Iga,Omar,{date}")).unwrap_err();
        assert_eq!(error.problem, Problem::ResultIsDate { value: date.into() });
        assert!(error.to_string().contains("date"));
    }
}

#[test]
fn a_curly_apostrophe_does_not_split_a_player() {
    let text = format!("{HEADINGS}1,1,O'Neil,Omar,win\n2,1,O’Neil,Omar,win\n");
    assert_eq!(refusal(cleaned(text)), Some((Some(3), "names-differ-by-case")));
}

#[test]
fn stages_follow_one_another_and_end_with_the_playoff() {
    for (rows, line, code) in [
        ("1,A,B,win,one\n1,C,D,win,two", 3, "two-stages"),
        ("1,A,B,win,one\n2,A,B,win,two\n3,A,B,win,ONE", 4, "stage-returns"),
        ("1,A,B,win,PLAYOFF\n2,A,B,win,final", 3, "stage-after-playoff"),
    ] {
        assert_eq!(refusal(cleaned(format!("round,player1,player2,result,stage\n{rows}"))), Some((Some(line), code)));
    }
}

#[test]
fn a_sheet_needs_each_heading_once_and_rows_from_round_one() {
    for (text, line, code) in [
        ("", None, "no-rows"),
        (HEADINGS, None, "no-rows"),
        ("1,1,Iga,Omar,win", Some(1), "no-player-columns"),
        ("Cup\nplayer1,player2,result\nA,B,win", Some(2), "no-round-column"),
        ("round,player1,player2\n1,A,B", Some(1), "no-result-column"),
        ("round,player1,player2,result,Wynik\n1,A,B,win,loss", Some(1), "repeated-heading"),
        ("round,player1,player2,result\n2,A,B,win", Some(2), "round-gap"),
        ("%PDF-1.7\n", None, "other-format"),
    ] {
        assert_eq!(refusal(cleaned(text)), Some((line, code)), "{text}");
    }
}

#[test]
fn lines_are_counted_through_titles_blanks_and_cells_with_line_breaks() {
    let text = "sep=,\r\nCup\r\n\r\nround,player1,player2,result,note\r\n1,A,B,win,\"two\r\nlines\"\r\n\r\n1,C,D,?\r\n";
    assert_eq!(refusal(cleaned(text)), Some((Some(8), "unknown-result")));
}

#[test]
fn input_beyond_the_limits_is_refused() {
    assert_eq!(refusal(read_sheet(vec![b'a'; limits::UPLOAD_BYTES + 1])), Some((None, "too-large")));
    let byes: String = (0..=limits::ENTRANTS).map(|player| format!("1,,P{player},,bye\n")).collect();
    assert_eq!(refusal(cleaned(format!("{HEADINGS}{byes}"))), Some((Some(limits::ENTRANTS + 2), "too-many-entrants")));
    let names = "Iga\n".repeat(limits::ENTRANTS + 1);
    assert_eq!(refusal(read_pasted(&names, false)), Some((Some(limits::ENTRANTS + 1), "too-many-entrants")));
}

#[test]
fn a_problem_gives_translations_its_own_code_and_named_values() {
    let problem = Problem::TwiceInRound { name: "Iga".into(), round: 2, other_line: 7 };
    assert_eq!(problem.values(), [("name", "Iga".into()), ("round", "2".into()), ("other_line", "7".into())]);
    assert_eq!(Problem::CODES.iter().collect::<HashSet<_>>().len(), Problem::CODES.len());
}
