//! Results as other programs and people lay them out.

use roundcall_files::{File, Flag};

use crate::{HEADINGS, cleaned, read_sheet, refusal};

#[test]
fn games_may_be_in_two_columns_and_a_result_may_name_its_winner() {
    for text in [
        "Round,Player 1,Player 2,Match Results\n1,Iga,Omar,1 - 2",
        "Round,Player 1,Player 2,P1-Wins,P2-Wins,Draws\n1,Iga,Omar,1,2,0",
        "Round,Player A,Wins A,Player B,Wins B\n1,Iga,1,Omar,2",
        "Round,Player 1,Wins,Player 2,Wins,Draws\n1,Iga,1,Omar,2,",
        "Round,Player 2,Score,Score,Player 1\n1,Omar,2,1,Iga",
        "Round,Player,Games,Player,Games\n1,Iga,1.0,Omar,2.0",
        "Round,Player,Points,Opponent,Points,W,L,D\n1,Iga,6,Omar,3,1,2,0",
        "Runda;Gracz 1;Wygrane;Gracz 2;Wygrane\n1;Iga;1;Omar;2",
        "Round,Player 1,Player 2,Result,Player 1 Wins,Player 2 Wins\n1,Iga,Omar,Loss,1,2",
        "Round,Player 1,Player 2,Result\n1,Iga,Omar,Omar won 2-1-0",
        "Round,Player 1,Player 2,Result\n1,Iga,Omar,Lost 1-2",
        "Round,Player 1,Player 2,Winner,Score\n1,Iga,Omar,omar,2-1",
        "Round,Player 1,Player 2,Winner,Score\n1,Iga (0 pts),Omar (0 pts),Omar (0 pts),2-1",
        "Round,Player 1,Player 2,Result,Score\n1,Iga,Omar,Omar,2-1",
        "Round,Player 1,Player 2,Result,Games\n1,Iga,Omar,loss,1-2",
        "Round,Player 1,Player 2,Result,P1 Wins,P2 Wins\n1,Iga,Omar,,1,2",
        "Round,Player 1,Player 2,Winner,Score\n1,Iga,Omar,Player 2,1-2",
    ] {
        assert_eq!(cleaned(text), Ok(format!("{HEADINGS}1,,Iga,Omar,1-2\n")), "{text}");
    }
    for (text, meant) in [
        ("Round,Winner,Loser\n1,Iga,Omar", "win"),
        ("Round,Player 1,Player 2,Winner\n1,Iga,Omar,2", "loss"),
        ("Round,Player 1,Player 2,Winner\n1,Iga,Omar,Tie", "draw"),
        ("Round,Player,Result,Player,Result\n1,Iga,W,Omar,L", "win"),
        ("Round,White,Black,Result\n1,Iga,Omar,½-½", "draw"),
        ("Round,Player 1,Player 2,Result\n1,Iga,Omar,1-1-1 Draw", "1-1-1"),
        ("Round,Player 1,Player 2,Wins 1,Wins 2,Winner\n1,Iga,Omar,0,0,", ""),
    ] {
        assert_eq!(cleaned(text), Ok(format!("{HEADINGS}1,,Iga,Omar,{meant}\n")), "{text}");
    }
}

#[test]
fn cells_that_disagree_or_leave_a_doubt_are_refused() {
    for (text, code) in [
        ("Round,Player 1,Player 2,Winner,Score\n1,Iga,Omar,Iga,1-2", "results-differ"),
        ("Round,Player 1,Player 2,Winner,Wins 1,Wins 2\n1,Iga,Omar,Omar,2,1", "results-differ"),
        ("Round,Player,Result,Player,Result\n1,Iga,W,Omar,W", "results-differ"),
        ("Round,Player 1,Player 2,Winner\n1,Iga,Omar,Mei", "unknown-winner"),
        ("Round,Player 1,Player 2,Score,Winner\n1,Iga,Omar,2-1,Omra", "unknown-winner"),
        ("Round,Player 1,Player 2,Result,P1 Wins,P2 Wins\n1,Iga,Omar,win,0,2", "results-differ"),
        ("Round,Player 1,Player 2,Wins 1,Wins 2\n1,Iga,Omar,2,", "unknown-result"),
        ("Round,Player 1,Player 2,Player 3,Result\n1,Iga,Omar,Mei,2-1", "more-players"),
    ] {
        assert_eq!(refusal(cleaned(text)), Some((Some(2), code)), "{text}");
    }
}

#[test]
fn a_round_may_be_named_once_above_or_beside_its_tables() {
    for text in [
        "Round 1,Player 1,Player 2,Result\nTable 1,A,B,win\nTable 2,C,D,win\nRound 2,,,\nTable 1,A,C,win",
        "Round 1,Player 1,Player 2,Result\nTable 1,A,B,win\nTable 2,C,D,win\nRound 2,Player 1,Player 2,Result\nTable 1,A,C,win",
        "ROUND ONE\nTable,Player 1,Player 2,Result\n1,A,B,win\n2,C,D,win\n\n2nd round\nTable,Player 1,Player 2,Result\n1,A,C,win",
        "Stół;Gracz 1;Gracz 2;Wynik\n;Runda 1\n1;A;B;win\n2;C;D;win\n--- Runda 2 (sobota) ---\n1;A;C;win",
        "Player 1,Player 2,Result,Table\nR1\nA,B,win,1\nC,D,win,2\nSwiss round 2 of 3\nA,C,win,1",
        "Round,Table,Player 1,Player 2,Result\n1,1,A,B,win\n,2,C,D,win\n2,1,A,C,win",
    ] {
        assert_eq!(cleaned(text), Ok(format!("{HEADINGS}1,1,A,B,win\n1,2,C,D,win\n2,1,A,C,win\n")), "{text}");
    }
    let forgotten = format!("{HEADINGS}1,1,A,B,win\n1,2,C,D,win\n,3,E,F,win");
    assert_eq!(refusal(cleaned(forgotten)), Some((Some(4), "missing-round")));
}

#[test]
fn a_playoffs_rounds_may_go_by_their_names() {
    for text in [
        "Round,Player 1,Player 2,Result\n1,A,B,win\nSemifinals,A,D,win\nSemi-finals,B,C,win\nThird place,C,D,win\nFinal,A,B,win",
        "Player 1,Player 2,Result\nRound 1\nA,B,win\nTop 4\nSemifinals\nA,D,win\nB,C,win\nFinals\nA,B,win",
        "Player 1,Player 2,Result\nRound 1\nA,B,win\nPlayoffs\nRound 2\nA,D,win\nB,C,win\nRound 3\nA,B,win",
    ] {
        let stages: Vec<_> = read_sheet(text).unwrap().rounds.into_iter().map(|round| round.stage).collect();
        assert_eq!(stages, ["", "playoff", "playoff"], "{text}");
    }
    let backwards = "Round,Player 1,Player 2,Result\nFinal,A,B,win\nSemifinal,A,D,win";
    assert_eq!(refusal(cleaned(backwards)), Some((Some(3), "playoff-out-of-order")));
}

#[test]
fn points_beside_a_name_make_no_new_player() {
    for style in [
        "@ (# Points)",
        "@ (# pts)",
        "@(#pts)",
        "@ [# pkt]",
        "@ - # pts",
        "@ # pts",
        "@ (#-0-1)",
        "@ (#)",
        "@ (Points: #)",
    ] {
        let name = |name: &str, points: &str| style.replace('@', name).replace('#', points);
        let text = format!(
            "{HEADINGS}1,1,{},{},win\n2,1,{},{},win",
            name("A", "0"),
            name("B", "0"),
            name("A", "3"),
            name("B", "0")
        );
        assert_eq!(read_sheet(text).unwrap().names, ["A", "B"], "{style}");
    }
    assert_eq!(read_sheet(format!("{HEADINGS}1,1,Omar (1),Omar (2),win")).unwrap().names, ["Omar (1)", "Omar (2)"]);
    let unknown = format!("{HEADINGS}1,1,A ~0,B ~0,win\n1,2,C ~0,D ~0,win\n2,1,A ~3,C ~3,win\n2,2,B ~1,D ~1,win");
    assert_eq!(refusal(cleaned(unknown)), Some((Some(4), "nobody-returns")));
}

#[test]
fn an_open_match_that_a_complete_round_follows_is_refused_by_name() {
    let open = format!("{HEADINGS}1,1,Iga,Omar,win\n1,2,Mei,Kai,\n2,1,Iga,Mei,");
    assert_eq!(read_sheet(&open).unwrap().rounds.len(), 2);
    let refused = cleaned(format!("{open}win")).unwrap_err().to_string();
    assert!(refused.starts_with("line 3: \"Mei\" against \"Kai\" has no result in round 1"), "{refused}");
}

#[test]
fn titles_and_notes_are_reported_and_subtitles_that_name_a_round_are_not() {
    let text = format!("Harbour Cup\n{HEADINGS}Round 1\n1,1,Iga,Omar,win\n1,2,,,\nMei came late\n");
    let left_out = roundcall_files::read_sheet(File::new(&text)).unwrap().left_out;
    let left_out: Vec<_> = left_out.iter().map(|one| (one.line, &*one.text, one.why)).collect();
    assert_eq!(left_out, [(1, "Harbour Cup", Flag::Note), (6, "Mei came late", Flag::Note)]);
}

#[test]
fn a_title_that_speaks_of_a_cut_or_a_round_is_a_note_and_makes_no_playoff() {
    for title in ["Friday Swiss with Top 8 cut", "Top 2 get prizes", "Note: D dropped after round 2", "Final standings"]
    {
        let text = format!(
            "{title}\nPlayer 1,Player 2,Result\nRound 1\nA,B,2-0\n{title}\nC,D,2-0\nRound 2 (last 3 on stream)\nA,C,2-0"
        );
        let read = roundcall_files::read_sheet(File::new(&text)).unwrap();
        let rounds: Vec<_> = read.sheet.rounds.iter().map(|round| (&*round.stage, round.rows.len())).collect();
        assert_eq!((rounds, read.left_out.len()), (vec![("", 2), ("", 1)], 2), "{title}");
    }
}

#[test]
fn a_column_that_may_matter_and_is_not_used_is_reported() {
    let text = "Round,Player 1,Player 2,Result,Record,System,Winner\n1,Iga,Omar,win,2-1,ladder,yes\n1,Mei,Kai,,,,no";
    let left_out = roundcall_files::read_sheet(File::new(text)).unwrap().left_out;
    assert_eq!(
        left_out.iter().map(|one| (&*one.text, one.why)).collect::<Vec<_>>(),
        [("Record", Flag::Column), ("System", Flag::Column)]
    );
}

#[test]
fn zeros_at_every_table_are_a_round_not_yet_played_and_none_is_no_opponent() {
    let text = "Round,Player 1,Player 2,Wins 1,Wins 2\n1,A,B,0,0\n1,C,D,2,0\n1,E,None,2,0\n2,A,C,0,0\n2,B,D,0,0";
    assert_eq!(cleaned(text), Ok(format!("{HEADINGS}1,,A,B,0-0\n1,,C,D,2-0\n1,,E,,bye\n2,,A,C,\n2,,B,D,\n")));
    let by_first_name = "Round,Player 1,Player 2,Score,Winner\n1,Iga Wrona,Mei Tan,2-1,Mei";
    assert_eq!(cleaned(by_first_name), Ok(format!("{HEADINGS}1,,Iga Wrona,Mei Tan,1-2\n")));
}

#[test]
fn a_subtitle_is_found_beside_the_standings() {
    let text = "Player,Deck,Points,Win,Loss,,Round 1,Player 1,Player 2,P1-Wins,P2-Wins\n\
        Iga,Elves,3,1,1,,Table 1,Iga,Omar,2,0\nOmar,Burn,3,1,1,,Round 2,,,,\n,,,,,,Table 1,Omar,Iga,2,1\n";
    assert_eq!(cleaned(text), Ok(format!("{HEADINGS}1,1,Iga,Omar,2-0\n2,1,Omar,Iga,2-1\n")));
}

#[test]
fn a_sweep_with_no_opponent_is_a_bye_and_a_stage_named_like_a_playoff_qualifies_and_both_are_pointed_out() {
    let text = "Round,Stage,Player 1,Player 2,P1 Wins,P2 Wins\n1,,Iga,Omar,2,1\n1,,Mei,,2,0\n\
                2,Top 4,Iga,Mei,2,0\n2,Top 4,Omar,BYE,2,0";
    let read = roundcall_files::read_sheet(File::new(text)).unwrap();
    let notes: Vec<_> = read.left_out.iter().map(|one| (one.line, one.why)).collect();
    assert_eq!(notes, [(3, Flag::AsBye), (4, Flag::AsQualifying)]);
    assert!(roundcall_files::write_sheet(&read.sheet).contains("Mei,,bye"));
    assert_eq!(refusal(read_sheet(format!("{HEADINGS}1,,Mei,,2-1"))), Some((Some(2), "needs-opponent")));
}
