use serde_json::Value;

use crate::Folder;

const SHEET: &str = "round,player1,player2,result\n1,Ada,Bo,win\n1,Cy,Di,\n";

fn folder() -> Folder {
    Folder::with(&[("results.csv", SHEET)])
}

#[test]
fn odds_are_given_for_each_result_of_an_open_match() {
    let csv = folder().out("odds results.csv --places 1 --rounds 1 --format csv");
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(
        lines[..3],
        ["name,chance,win,draw,loss,safe", "Ada,0.500000,,,,false", "Cy,0.250000,0.500000,0.000000,0.000000,false"]
    );
    let json: Value =
        serde_json::from_str(&folder().out("odds results.csv --places 2 --rounds 1 --format json")).unwrap();
    assert!(
        json["odds"][0]["safe"] == true && json["odds"][0]["win"].is_null() && json["odds"][1]["win"] == 1.0,
        "{json}"
    );
}

#[test]
fn the_table_of_odds_has_a_draw_only_where_players_may_agree_to_one() {
    let has_draw =
        |rules| folder().out(&format!("odds results.csv --places 2 --rounds 1 --rules {rules}")).contains("draw");
    assert_eq!(["vanguard", "pokemon"].map(has_draw), [false, true]);
}

#[test]
fn odds_refuse_what_cannot_be_so() {
    let folder = Folder::with(&[("results.csv", "round,player1,player2,result\n1,Ada,Bo,win\n2,Ada,Bo,\n")]);
    for (options, words) in [
        ("--places 1 --rounds 1", "the sheet's stage has 2"),
        ("--places 0 --rounds 2", "--places"),
        ("--places 1 --rounds 2 --draws 1.5", "from 0 to 1"),
        ("--places 1 --rounds 2 --draws NaN", "from 0 to 1"),
    ] {
        let run = folder.run(&format!("odds results.csv {options}"));
        assert!(run.status == 2 && run.err.contains(words), "{options}: {}", run.err);
    }
}
