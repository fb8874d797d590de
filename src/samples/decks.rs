//! Deck lists of invented cards.

use roundcall_core::decks::{Due, HandIn};
use roundcall_core::{Changes, Command, DeckChanges};

use super::Sample;
use crate::failure::{Failure, Outcome};

const LIST: &str = "Ride deck
1x Paper Egg {grade 0}
1x Lantern Squire {grade 1}
1x Lantern Knight {grade 2}
1x Lantern Dragon {grade 3}
Main deck
3x Lantern Dragon {grade 3}
4x Kettle Colossus {grade 3}
3x Lantern Knight {grade 2}
4x Teapot Duellist {grade 2}
4x Moth Courier {grade 2}
4x Umbrella Guard {grade 1, sentinel}
4x Inkwell Scout {grade 1}
4x Sudden Drizzle {grade 1, order}
4x Spark Sprite {grade 0, critical}
4x Ember Imp {grade 0, critical}
3x Curious Crane {grade 0, draw}
4x Herbal Hare {grade 0, heal}
1x Comet Whale {grade 0, over}";

/// Everyone's list but the last player's. The first has a fifth copy.
pub(super) async fn hand_in(sample: &Sample) -> Outcome {
    let decks = Some(DeckChanges { due: Some(Due::During), ..DeckChanges::default() });
    sample.run(Command::Configure(Changes { decks, ..Changes::default() })).await?;
    let (players, nations) = {
        let tournament = sample.live.read();
        (tournament.entrants().len() as u32, tournament.rules().nations.clone())
    };
    for (entrant, nation) in (1..players).zip(nations.into_iter().take(5).cycle()) {
        let text = if entrant == 1 { LIST.replace("4x Moth", "5x Moth") } else { LIST.into() };
        let list = roundcall_files::read_deck(roundcall_files::File::new(&text))
            .map_err(|error| Failure::BadInput(error.to_string()))?;
        let deck = roundcall_core::decks::List { nation, ..list }.read_against(None).deck;
        sample
            .run(Command::HandInDeck(HandIn { entrant: entrant.into(), seat: None, deck, read_again: false }))
            .await?;
    }
    Ok(())
}
