//! The catalogues of commands, facts and refusals, and the path that every change takes through them.

pub(crate) mod command;
pub(crate) mod decide;
pub mod format1;
pub(crate) mod ids;
pub mod input;
pub(crate) mod journal;
pub mod limits;
pub(crate) mod permissions;
pub(crate) mod refusal;
pub(crate) mod sharing;
pub(crate) mod stale;
pub(crate) mod subject;
pub(crate) mod tournament;
pub(crate) mod undo;
