//! Roundcall's readers and writers of sheets, rosters, deck lists and card tables (internal).
//!
//! Bytes of any format become rows of tidy cells in `table`, `headings` finds the columns, and `sheet` and `roster`
//! give the rows their meaning.
//!
//! ```
//! let entrants = roundcall_files::read_roster(b"Nation;Name\nStoicheia;Aina\n;Borys\n").unwrap();
//! assert_eq!(entrants.iter().map(|one| &one.name).collect::<Vec<_>>(), ["Aina", "Borys"]);
//! ```

mod cards;
mod decks;
mod error;
mod export;
mod guard;
mod headings;
mod members;
mod name_list;
mod roster;
mod sheet;
mod table;
mod team_list;
mod upload;
mod values;
mod write;

pub use cards::read_cards;
pub use decks::{read_deck, write_deck};
pub use error::{FileError, Problem};
pub use export::{Export, WORKSHEET_ROWS};
pub use roster::{Lined, read_pasted_names, read_pasted_teams, read_roster, read_roster_lines};
pub use sheet::read_sheet;
pub use upload::{Candidate, ENCODINGS, Flag, Upload, Use, read_upload};
pub use write::{write_csv, write_sheet};
