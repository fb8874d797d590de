//! Saves of the Tournament Operations Manager.

use roundcall_core::sheets::Sheet;
use roundcall_files::{File, FileError, read_sheets, write_sheet};

use crate::refusal;

/// Two juniors, and three masters of whom one left after round 1.
const SAVE: &str = include_str!("two-pools.tdf");

fn pools(file: impl AsRef<[u8]>) -> Result<Vec<Sheet>, FileError> {
    Ok(read_sheets(File::new(&file))?.into_iter().map(|read| read.sheet).collect())
}

#[test]
fn each_pod_is_a_pool_with_its_own_players_and_rounds() {
    let [juniors, masters] = pools(SAVE).unwrap().try_into().unwrap();
    assert_eq!(write_sheet(&juniors), "round,table,player1,player2,result\n1,2,Dita Nair,Emeka Obi,draw\n");
    let written = write_sheet(&masters);
    for row in ["1,1,Asha Rao,Bruno Król,win", "1,,Cato Lim,,bye", "1,,Bruno Król,,drop", "2,1,Asha Rao,Cato Lim,\n"]
    {
        assert!(written.contains(row), "{row} in {written}");
    }
    let save = juniors.source.unwrap();
    assert_eq!((&*save.source.id, save.source.date.unwrap().to_string()), ("26-03-000001", "2026-03-08".into()));
    assert_eq!((save.players[0].player_id.as_deref(), save.players[0].born), (Some("104"), Some(2016)));
}

#[test]
fn a_save_reads_the_same_with_a_byte_order_mark_or_in_utf_16() {
    let marked = format!("\u{feff}{SAVE}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([pools(marked).unwrap(), pools(wide).unwrap()], [pools(SAVE).unwrap(), pools(SAVE).unwrap()]);
}

#[test]
fn a_save_that_is_cut_short_or_does_not_fit_together_is_refused() {
    for end in (SAVE.find("<data>").unwrap()..SAVE.trim_end().len()).step_by(37) {
        assert!(pools(&SAVE.as_bytes()[..end]).is_err(), "{end}");
    }
    for (from, to) in [("outcome=\"3\"", "outcome=\"77\""), ("<player2 userid=\"105\"", "<player2 userid=\"999\"")] {
        let line = SAVE.lines().position(|line| line.contains(from)).unwrap() + 1;
        assert_eq!(refusal(pools(SAVE.replace(from, to))), Some((Some(line), "tom-value")));
    }
}
