//! A shop's own games. An event takes a copy of one's rules, so none of this reaches an event.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Edit, GameId, Item, Shop};
use crate::engine::input;
use crate::entrants::names;
use crate::ruleset::{PRESETS, Preset, RulesError, Ruleset};
use crate::{Changes, Context, Refusal, Tournament};

/// Each is offered for every new event.
const MOST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGame {
    /// Its `game` is the name.
    pub rules: Ruleset,
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRefusal {
    Unknown,
    Mistakes(RulesError),
    Other(Refusal),
}

type Edits = Result<Vec<Edit>, GameRefusal>;

fn tidied(rules: Ruleset) -> Ruleset {
    Ruleset { game: names::tidy(&rules.game), ..rules }
}

impl Shop {
    pub fn game(&self, id: GameId) -> Result<&OwnGame, GameRefusal> {
        self.games.get(&id).map(Arc::as_ref).ok_or(GameRefusal::Unknown)
    }

    /// In no order.
    pub fn games(&self) -> impl Iterator<Item = (GameId, &OwnGame)> {
        self.games.iter().map(|(&id, game)| (id, &**game))
    }

    /// By a preset's name or an own game's id.
    pub fn rules_named(&self, name: &str) -> Option<Ruleset> {
        Preset::named(name).map(Preset::rules).or_else(|| Some(self.game(name.parse().ok()?).ok()?.rules.clone()))
    }

    /// Whether those rules could be that game's, or a new one's.
    pub fn check_game(&self, id: Option<GameId>, rules: &Ruleset) -> Result<(), RulesError> {
        let name = names::fold(&names::tidy(&rules.game));
        let has_it = |other: &Ruleset| names::fold(&other.game) == name;
        // Two laptops' backups can bring two of one name together, and each may keep it.
        let keeps_it = id.and_then(|id| self.games.get(&id)).is_some_and(|game| has_it(&game.rules));
        let is_taken =
            self.games().any(|(_, game)| has_it(&game.rules)) || PRESETS.iter().any(|preset| has_it(&preset.rules()));
        let mut found = rules.check().err().unwrap_or_default();
        if is_taken && !keeps_it {
            found.join(RulesError::name_taken(&input::excerpt(&rules.game)));
        }
        found.join(rules.to_toml().err().unwrap_or_default());
        found.or_else(())
    }

    fn put_game(&self, id: GameId, rules: Ruleset, revision: u32) -> Edits {
        self.check_game(Some(id), &rules).map_err(GameRefusal::Mistakes)?;
        // Some keys, such as the infractions, are judged only as an event's settings.
        let trial = Changes { name: Some(rules.game.clone()), ..Changes::default() };
        Tournament::create(&Context::for_preview(), rules.clone(), trial).map_err(GameRefusal::Other)?;
        Ok(vec![Edit::Put(Item::Game(id, Arc::new(OwnGame { rules, revision })))])
    }

    /// Asked again with the same id, it adds none.
    pub fn add_game(&self, id: GameId, rules: Ruleset) -> Edits {
        if self.games.contains_key(&id) {
            return Ok(vec![]);
        }
        input::room(self.games.len(), MOST).map_err(GameRefusal::Other)?;
        self.put_game(id, tidied(rules), 1)
    }

    /// Refused if it has been changed since the revision that was `seen`.
    pub fn unchanged_game(&self, id: GameId, seen: Option<u32>) -> Result<&OwnGame, GameRefusal> {
        let game = self.game(id)?;
        let is_as_seen = seen.is_none_or(|seen| seen == game.revision);
        if is_as_seen { Ok(game) } else { Err(GameRefusal::Other(Refusal::ChangedMeanwhile)) }
    }

    pub fn edit_game(&self, id: GameId, rules: Ruleset, seen: Option<u32>) -> Edits {
        let rules = tidied(rules);
        if self.game(id)?.rules == rules {
            return Ok(vec![]);
        }
        self.put_game(id, rules, self.unchanged_game(id, seen)?.revision + 1)
    }

    pub fn delete_game(&self, id: GameId, seen: Option<u32>) -> Edits {
        Ok(vec![Edit::Remove(Item::Game(id, self.unchanged_game(id, seen)?.clone().into()))])
    }
}
