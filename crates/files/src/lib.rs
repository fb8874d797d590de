//! Roundcall's readers and writers of sheets, rosters, deck lists and card tables (internal).
//!
//! Bytes of any format become rows of tidy cells in `table`, and `sheet` and `roster` give the rows their meaning.
//! Every line is understood, or passed over and reported, or refused with its cause.
//!
//! ```
//! use roundcall_files::{File, Layout, read_roster};
//!
//! let roster = read_roster(File::new("Nation;Name\nStoicheia;Aina\n;Borys\n"), Layout::default()).unwrap();
//! let (entrants, _left_out) = roster.taken(|_| false).unwrap();
//! assert_eq!(entrants.iter().map(|(_, one)| &one.name).collect::<Vec<_>>(), ["Aina", "Borys"]);
//! ```

mod cards;
mod decks;
mod error;
mod export;
mod guard;
mod left_out;
mod picture;
mod roster;
mod sheet;
mod table;
mod values;
mod write;
mod xml;
mod zipped;

pub use cards::read_cards;
pub use decks::{read_deck, write_deck};
pub use error::{FileError, Problem};
pub use export::{Export, WORKSHEET_ROWS};
pub use left_out::{Flag, LeftOut};
pub use picture::{Picture, PictureLine, Place, Shape, is_readable_logo};
pub use roster::{
    Candidate, Layout, Lined, ReadPeople, ReadStandings, Roster, Rows, Use, read_pasted, read_people, read_roster,
    read_standings, read_team,
};
pub use sheet::{ReadSheet, read_save, read_sheet, read_sheets};
pub use table::{Encoding, File};
pub use write::{write_csv, write_sheet};
pub use zipped::Zipped;
