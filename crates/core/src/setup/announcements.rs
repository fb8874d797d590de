//! What the desk tells the whole room.

use crate::engine::command::Decision;
use crate::engine::input;
use crate::{Change, Fact, Field, Tournament};

/// An empty text takes the last one down.
pub(crate) fn announce(tournament: &Tournament, text: &str) -> Decision {
    let change = Change::of(tournament.announcement().into(), input::optional_text(Field::Note, text)?);
    Ok(change.map(Fact::Announced).into_iter().collect())
}
