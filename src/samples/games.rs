//! A Commander night, a Pokémon night and a booster draft.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use roundcall_core::Command;
use roundcall_core::draft::DraftPart;
use roundcall_core::sheets::NewEntrant;
use roundcall_store::Store;

use super::{Sample, people_from};
use crate::failure::Outcome;

pub(super) async fn add(store: &Store) -> Outcome {
    let players = |first, count| people_from(first).take(count).map(NewEntrant::named);
    let commander = Sample::new(store, "Commander night", "commander", players(244, 15).collect()).await?;
    commander.at_tables(63, 66).await?.play(2, 2).await?;

    // Juniors and seniors are too few to play apart, and share a pool.
    let year = TimeZone::UTC.to_datetime(Timestamp::now()).year().unsigned_abs().into();
    let ages = [9, 10, 11, 14, 15, 15].into_iter().chain(20..);
    let aged = |(one, age): (NewEntrant, u32)| NewEntrant { born: u32::checked_sub(year, age), ..one };
    let pokemon = players(259, 17).zip(ages).map(aged).collect();
    Sample::new(store, "Pokémon night", "pokemon", pokemon).await?.at_tables(67, 76).await?.play(2, 3).await?;

    let draft = Sample::new(store, "Booster draft", "magic-draft", players(276, 14).collect()).await?;
    let draft = draft.at_tables(77, 84).await?;
    draft.run(Command::DealDraft { again: false }).await?;
    draft.run(Command::StartDraftClock { clock: DraftPart::Building, minutes: None }).await
}
