use roundcall_core::sheets::{RowKind, Sheet, SheetRound, SheetRow};
use roundcall_files::{write_csv, write_sheet};

use crate::roster_names;

#[test]
fn a_later_round_keeps_its_number_and_only_a_label_adds_the_stage_column() {
    let rows = vec![SheetRow { line: 0, kind: RowKind::table(Some(1), [1, 0], None) }];
    let rounds = vec![SheetRound { stage: String::new(), system: None, rows }];
    let mut sheet = Sheet { names: vec!["Iga".into(), "=Omar".into()], rounds, rounds_before: 4, ..Sheet::default() };
    assert_eq!(write_sheet(&sheet), "round,table,player1,player2,result\n5,1,'=Omar,Iga,\n");
    sheet.rounds[0].stage = "playoff".into();
    assert_eq!(write_sheet(&sheet), "round,table,player1,player2,result,stage\n5,1,'=Omar,Iga,,playoff\n");
}

#[test]
fn text_that_a_spreadsheet_would_run_is_guarded_and_read_back() {
    let cells = ["name", "=1+1", "+Iga", "- Omar", "@mei", "'=Kai", "'t Hart", "a;=b", "\"Ace\", Tan"];
    let text = write_csv(cells.map(|cell| vec![cell.to_owned()]));
    assert_eq!(text, "name\n'=1+1\n'+Iga\n'- Omar\n'@mei\n''=Kai\n't Hart\n\"a;=b\"\n\"\"\"Ace\"\", Tan\"\n");
    assert_eq!(roster_names(text).unwrap(), cells[1..]);
}
