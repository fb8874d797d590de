//! The lines that a reader passes over, which it always reports.

use roundcall_core::engine::limits;

use crate::table::Row;

/// What is doubtful about a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Flag {
    /// A title, a subtitle or a remark.
    Note,
    Total,
    Refunded,
    /// Only invited, or on a waiting list.
    Unconfirmed,
    /// The name and the contact of an earlier row.
    Duplicate,
    /// The name of an earlier row, and perhaps another person.
    Namesake,
    /// The name of someone who is in the event already.
    Registered,
    /// On a roster, and not in the sheet that came with it.
    InNoRound,
    /// What an export says that it could not hold.
    Omitted,
    /// Not a line but a column, under that heading, which may matter and is not used.
    Column,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub line: usize,
    pub tab: Option<String>,
    pub text: String,
    pub why: Flag,
}

/// No more are kept than anyone could look through.
pub(crate) fn note(all: &mut Vec<LeftOut>, row: &Row, tab: &Option<String>) {
    if all.len() < limits::LISTED {
        all.push(LeftOut { line: row.line, tab: tab.clone(), text: row.text(), why: Flag::Note });
    }
}
