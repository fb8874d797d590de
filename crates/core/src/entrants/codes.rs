//! An entrant's id with the game's publisher, and the code of their deck.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::command::Decision;
use crate::engine::input;
use crate::standings::Standing;
use crate::{Change, Entrant, EntrantId, Fact, Field, Refusal, Tournament, Who};

/// For officials only. Each is empty where it is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Codes {
    pub player_id: String,
    pub deck_code: String,
}

impl Codes {
    /// Those that are given take the place of these.
    fn changed(&self, player_id: Option<&str>, deck_code: Option<&str>) -> Result<Self, Refusal> {
        // With a `#` in front, it would pass for what is left of a forgotten name.
        let read = |field, typed: Option<&str>, own| {
            Ok::<_, Refusal>(input::optional_text(field, typed.unwrap_or(own))?.trim_start_matches(['#', ' ']).into())
        };
        Ok(Self {
            player_id: read(Field::PlayerId, player_id, &self.player_id)?,
            deck_code: read(Field::DeckCode, deck_code, &self.deck_code)?,
        })
    }
}

impl Tournament {
    /// The id is the one given here, or else a regular's own for this game, or the one that they gave last time.
    pub fn codes_of(&self, entrant: &Entrant) -> Codes {
        let (shop, game) = (self.shop(), &self.rules().game);
        let known = |(member, _)| {
            let (id, person) = shop.person(self.person_at(entrant, member)?)?;
            let earlier = shop
                .appearances(id)
                .iter()
                .rev()
                .filter(|one| one.night.game == *game && one.placing().entrant != entrant.uid);
            person
                .details
                .player_ids
                .get(game)
                .or(earlier.filter_map(|one| one.seat().player_id.as_ref()).next())
                .cloned()
        };
        let mut codes = entrant.codes.clone();
        if codes.player_id.is_empty() {
            codes.player_id = entrant.seats().map(known).collect::<Option<Vec<_>>>().unwrap_or_default().join(", ");
        }
        codes
    }

    /// Whether they lack an id, and a deck code, that the event asks for.
    pub fn lacks_codes(&self, entrant: &Entrant) -> [bool; 2] {
        let entry = &self.settings().entry;
        let is_asked = entrant.holds_a_place() && !entrant.admission.waiting && !entrant.forgotten;
        [
            is_asked && entry.player_ids && self.codes_of(entrant).player_id.is_empty(),
            is_asked && entry.deck_codes && entrant.codes.deck_code.is_empty(),
        ]
    }

    /// All who played, the best first and with blocks as one, division by division. The disqualified come last, with no row.
    pub fn finishers(&self) -> Vec<(&Entrant, Option<&Standing>)> {
        let mut rows: Vec<_> = self.standings().rows.iter().collect();
        rows.sort_by_key(|row| (self.division_of(&self.entrants()[row.entrant]), row.overall));
        let ranked = rows.into_iter().map(|row| (&self.entrants()[row.entrant], Some(row)));
        let unranked = self.entrants().iter().filter(|one| one.disqualified).map(|one| (one, None));
        ranked.chain(unranked).filter(|(one, _)| self.seated_after(one, 0)).collect()
    }

    pub fn has_codes(&self) -> bool {
        let entry = &self.settings().entry;
        entry.player_ids || entry.deck_codes || self.entrants().iter().any(|one| one.codes != Codes::default())
    }
}

/// For someone who is being registered.
pub(crate) fn given(
    entrant: EntrantId,
    player_id: Option<&str>,
    deck_code: Option<&str>,
) -> Result<Option<Fact>, Refusal> {
    let after = Codes::default().changed(player_id, deck_code)?;
    Ok(Change::of(Codes::default(), after).map(|change| Fact::CodesSet { entrant, change }))
}

pub(crate) fn set(tournament: &Tournament, who: Who, player_id: Option<&str>, deck_code: Option<&str>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    if entrant.forgotten {
        return Err(Refusal::Forgotten { name: tournament.entrants().label(entrant.id) });
    }
    let change = Change::of(entrant.codes.clone(), entrant.codes.changed(player_id, deck_code)?);
    Ok(Vec::from_iter(change.map(|change| Fact::CodesSet { entrant: entrant.id, change })))
}
