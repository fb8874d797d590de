//! Answers that a browser saves as a file.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use roundcall_core::entrants::names;
use roundcall_files::{Export, WORKSHEET_ROWS};

use super::problem::Problem;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const STEM_CHARS: usize = 60;

pub(crate) fn download(title: &str, ending: &str, media_type: &'static str, body: impl IntoResponse) -> Response {
    named("attachment", title, ending, media_type, body)
}

/// A file that a browser shows, and has a name for if it is then saved.
pub(crate) fn shown(title: &str, ending: &str, media_type: &'static str, body: impl IntoResponse) -> Response {
    named("inline", title, ending, media_type, body)
}

/// The file's name is `title` in plain letters, then `ending`, so no user's text reaches the header as it is.
fn named(how: &str, title: &str, ending: &str, media_type: &'static str, body: impl IntoResponse) -> Response {
    let folded = names::fold(title);
    let words: Vec<&str> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String =
        if words.is_empty() { "event".into() } else { words.join("-").chars().take(STEM_CHARS).collect() };
    let disposition = format!("{how}; filename=\"{stem}{ending}\"");
    ([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &disposition)], body).into_response()
}

/// The format is `csv` or `xlsx`.
pub(crate) fn spreadsheet(title: &str, ending: &str, format: &str, export: Export) -> Result<Response, Problem> {
    match format {
        "csv" => Ok(download(title, ending, "text/csv; charset=utf-8", export.csv())),
        "xlsx" if !export.fits_a_worksheet() => Err(Problem::invalid("too-many-rows").with("most", WORKSHEET_ROWS)),
        "xlsx" => Ok(download(title, ending, XLSX, export.xlsx().map_err(Problem::fault)?)),
        _ => Err(Problem::not_found()),
    }
}
