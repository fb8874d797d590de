//! Roundcall's readers and writers of sheets and rosters (internal).

mod error;

pub use error::{FileError, Problem};
