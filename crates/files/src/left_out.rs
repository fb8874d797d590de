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
    /// Games won with no opponent, which are read as a bye.
    AsBye,
    /// A stage's label such as "Top 8", which is read as a qualifying stage since it is not `playoff`.
    AsQualifying,
}

impl Flag {
    /// False where a line was read, and the way it was read is pointed out.
    pub fn leaves_a_line_out(self) -> bool {
        !matches!(self, Self::Column | Self::AsBye | Self::AsQualifying)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub line: usize,
    pub tab: Option<String>,
    pub text: String,
    pub why: Flag,
}

/// No more are kept than anyone could look through.
pub(crate) fn add(all: &mut Vec<LeftOut>, one: LeftOut) {
    all.extend((all.len() < limits::LISTED).then_some(one));
}

pub(crate) fn note(all: &mut Vec<LeftOut>, row: &Row, tab: &Option<String>) {
    add(all, LeftOut { line: row.line, tab: tab.clone(), text: row.text(), why: Flag::Note });
}
