use std::error::Error;
use std::io::{Cursor, Read, Write};

use roundcall_files::{File, read_sheet};
use rust_xlsxwriter::{Format, Workbook};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{HEADINGS, cleaned, refusal, roster_names};

type Made<T> = Result<T, Box<dyn Error>>;

const MATCH: &str = "1,2,Łucja & Co,Omar,2-1\n";

/// A tab of notes, then a sheet with a title, headings in row 3 from column B, and one match in row 4.
fn workbook() -> Made<Workbook> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Doors open at ten")?;
    let tab = workbook.add_worksheet();
    tab.write(0, 0, "\"Spring cup")?;
    tab.write_row(2, 1, ["Runda", "Stół", "Gracz 1", "Gracz 2", "Wynik"])?;
    tab.write_row(3, 1, [1, 2])?.write_row(3, 3, ["Łucja & Co", " Omar\n", "2-1"])?;
    Ok(workbook)
}

pub(crate) fn xlsx() -> Made<Vec<u8>> {
    Ok(workbook()?.save_to_buffer()?)
}

fn zipped(parts: &[(String, String)]) -> Made<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The same archive, with `edit` applied to the text of every part.
pub(crate) fn edited(bytes: &[u8], edit: impl Fn(String) -> String) -> Made<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        let (mut part, mut text) = (archive.by_index(index)?, String::new());
        part.read_to_string(&mut text)?;
        parts.push((part.name()?.into_owned(), edit(text)));
    }
    zipped(&parts)
}

fn text_cells(texts: &[&str]) -> String {
    let cell =
        |text| format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#);
    texts.iter().map(cell).collect()
}

/// Three empty rows, the headings, and one match in row 5 that ends in `result`.
fn ods_with(result: &str, more_rows: &str) -> Made<Vec<u8>> {
    let headings = text_cells(&["round", "table", "player1", "player2", "result"]);
    let players = text_cells(&["Łucja<text:s/>&amp; <text:span>Co</text:span>"]);
    let content = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
        <office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
            xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
            xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
            xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
        <office:automatic-styles>
            <style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles>
        <office:body><office:spreadsheet>
        <table:table table:name="Old" table:style-name="hidden"><table:table-row>{headings}</table:table-row></table:table>
        <table:table table:name="Results">
            <table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
            <table:table-header-rows><table:table-row>{headings}</table:table-row></table:table-header-rows>
            <table:table-row>
                <table:table-cell office:value-type="float" office:value="1"><text:p>1,00</text:p></table:table-cell>
                <table:table-cell office:value-type="float" office:value="2"/>
                {players}
                <table:table-cell>
                    <office:annotation><text:p>came late</text:p></office:annotation><text:p>Omar</text:p>
                </table:table-cell>
                {result}<table:table-cell table:number-columns-repeated="16379"/>
            </table:table-row>
            {more_rows}
        </table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("content.xml".into(), content),
    ])
}

pub(crate) fn ods() -> Made<Vec<u8>> {
    let padding =
        r#"<table:table-row table:number-rows-repeated="4000000000000"><table:table-cell/></table:table-row>"#;
    ods_with(&text_cells(&["2-1"]), padding)
}

#[test]
fn the_visible_tab_with_the_headings_is_read() -> Made<()> {
    assert_eq!(cleaned(xlsx()?)?, format!("{HEADINGS}{MATCH}"));
    assert_eq!(cleaned(ods()?)?, format!("{HEADINGS}{MATCH}"));
    Ok(())
}

fn add_tab(workbook: &mut Workbook, name: &str, rows: &[&str]) -> Made<()> {
    let tab = workbook.add_worksheet().set_name(name)?;
    (0..).zip(rows).try_for_each(|(row, cells)| tab.write_row(row, 0, cells.split(',')).map(drop))?;
    Ok(())
}

#[test]
fn of_two_visible_tabs_that_fit_somebody_chooses_and_every_message_names_the_tab() -> Made<()> {
    let mut workbook = workbook()?;
    add_tab(&mut workbook, "Blank", &["round,player1,player2,result"])?;
    add_tab(&mut workbook, "Sunday", &["Day two", "round,player1,player2,result", "1,Iga,Mei,perhaps"])?;
    let bytes = workbook.save_to_buffer()?;
    let read = |tab| read_sheet(File { tab, ..File::new(&bytes) });
    assert!(read(None).unwrap_err().to_string().contains("(Sheet2, Sunday): name it with --tab"));
    assert!(read(Some("sunday")).unwrap_err().to_string().starts_with("tab \"Sunday\": line 3: \"perhaps\""));
    assert_eq!(refusal(read(Some("Monday"))), Some((None, "unknown-tab")));
    assert_eq!(read(Some("Sheet2"))?.left_out[0].tab.as_deref(), Some("Sheet2"));
    assert_eq!(File::new(&bytes).tabs(), ["Sheet1", "Sheet2", "Blank", "Sunday"]);
    workbook.worksheet_from_name("Sunday")?.set_hidden(true);
    assert_eq!(cleaned(workbook.save_to_buffer()?)?, format!("{HEADINGS}{MATCH}"));
    Ok(())
}

#[test]
fn a_workbook_may_have_a_tab_for_each_round_beside_its_roster_and_standings() -> Made<()> {
    let mut workbook = Workbook::new();
    add_tab(&mut workbook, "Standings", &["Rank,Name,Points", "1,Mei,3"])?;
    add_tab(&mut workbook, "Round 2", &["Player 1,Player 2,Result", "Mei,Iga,2-0"])?;
    add_tab(&mut workbook, "R1", &["Player 1,Player 2,Result", "Iga,Mei,2-1"])?;
    add_tab(&mut workbook, "Players", &["Name", "Iga", "Mei"])?;
    let bytes = workbook.save_to_buffer()?;
    assert_eq!(cleaned(&bytes)?, format!("{HEADINGS}1,,Iga,Mei,2-1\n2,,Mei,Iga,2-0\n"));
    assert_eq!(roster_names(&bytes)?, ["Iga", "Mei"]);
    add_tab(&mut workbook, "Registration info", &["Doors open at nine"])?;
    add_tab(&mut workbook, "Round 3", &["Iga,Mei,2-1"])?;
    let bytes = workbook.save_to_buffer()?;
    assert_eq!((cleaned(&bytes).unwrap_err().tab.as_deref(), roster_names(&bytes)?.len()), (Some("Round 3"), 2));
    Ok(())
}

#[test]
fn a_date_or_time_cell_is_refused_even_if_it_is_shown_as_a_score() -> Made<()> {
    for (value, format) in [(46024.0, "d-m"), (0.084, "h:m"), (46024.0, "General")] {
        let mut workbook = workbook()?;
        workbook.worksheet_from_index(1)?.write_with_format(3, 5, value, &Format::new().set_num_format(format))?;
        assert_eq!(refusal(cleaned(workbook.save_to_buffer()?)), Some((Some(4), "result-is-date")));
    }
    for value in [r#"office:date-value="2026-01-02""#, r#"office:time-value="PT02H01M00S""#] {
        let file = ods_with(&format!("<table:table-cell {value}><text:p>2-1</text:p></table:table-cell>"), "")?;
        assert_eq!(refusal(cleaned(file)), Some((Some(5), "result-is-date")));
    }
    Ok(())
}

#[test]
fn a_workbook_may_be_a_bare_list_of_names() -> Made<()> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_column(1, 2, ["Wrona, Iga", "\"Ace\" Tan"])?;
    assert_eq!(roster_names(workbook.save_to_buffer()?)?, ["Wrona, Iga", "\"Ace\" Tan"]);
    Ok(())
}

#[test]
fn a_stray_cell_in_the_far_corner_changes_nothing() -> Made<()> {
    let mut workbook = workbook()?;
    workbook.worksheet_from_index(1)?.write(1_048_575, 16_383, "x")?;
    assert_eq!(cleaned(workbook.save_to_buffer()?)?, format!("{HEADINGS}{MATCH}"));
    Ok(())
}

#[test]
fn a_small_file_that_would_fill_the_memory_is_refused() -> Made<()> {
    let cells = format!(
        r#"<table:table-cell table:number-columns-repeated="16000" office:string-value="{}"/>"#,
        "x".repeat(500)
    );
    let repeated =
        ods_with("", &format!(r#"<table:table-row table:number-rows-repeated="1000000">{cells}</table:table-row>"#))?;
    let styles = edited(&xlsx()?, |text| {
        let text = text.replace("\"Calibri\"", &format!("\"{}\"", "x".repeat(100_000)));
        text.replace("</cellXfs>", &format!("{}</cellXfs>", r#"<xf fontId="0"/>"#.repeat(10_000)))
    })?;
    for file in [repeated, styles, declaring_size(ods()?, 1 << 30)] {
        assert_eq!(refusal(cleaned(file)), Some((None, "too-large")));
    }
    Ok(())
}

/// Overwrites the unpacked size of the last part in the archive's directory.
fn declaring_size(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    if let Some(entry) = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02") {
        archive[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn damaged_and_old_workbooks_are_refused() -> Made<()> {
    for file in [xlsx()?[..900].to_vec(), declaring_size(ods()?, 10), zipped(&[("letter.txt".into(), "Hi".into())])?] {
        assert_eq!(refusal(cleaned(file)), Some((None, "not-a-table")));
    }
    assert_eq!(refusal(cleaned(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")), Some((None, "old-or-locked-workbook")));
    Ok(())
}
