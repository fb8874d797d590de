//! The state of the settings, and what each of their facts does to it.

use std::sync::Arc;

use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject};
use crate::engine::undo::{Undoing, reversed, unchanged};
use crate::entrants::forgetting::typed::{Typed, Visit};
use crate::record::bare;
use crate::ruleset::Ruleset;
use crate::setup::settings;
use crate::{Change, Entry, Fact, Refusal, Secret, Settings, Stage, Tournament, facts};

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) preset: Option<String>,
    pub(crate) settings: Settings,
    pub(crate) link_key: Secret,
    /// What the desk has put on the projector and the public page.
    pub(crate) announcement: String,
    pub(crate) announcement_ends: Option<jiff::Timestamp>,
    pub(crate) successor: Option<String>,
}

impl Tournament {
    pub fn rules(&self) -> &Ruleset {
        &self.setup.rules
    }

    pub fn shared_rules(&self) -> Arc<Ruleset> {
        Arc::clone(&self.setup.rules)
    }

    /// None under house rules.
    pub fn preset(&self) -> Option<&str> {
        self.setup.preset.as_deref()
    }

    pub fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    pub(crate) fn link_key(&self) -> Secret {
        self.setup.link_key
    }
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::Created(_) => {}
            Fact::Announced(change) => tournament.setup.announcement = change.after.clone(),
            Fact::AnnouncementEnds(change) => tournament.setup.announcement_ends = change.after,
            Fact::SuccessorOpened { event } => tournament.setup.successor = Some(event.clone()),
            Fact::Configured { after, .. } => tournament.setup.settings = (**after).clone(),
            Fact::Undid { entry } => {
                tournament.undone.insert(*entry);
            }
            facts!(not setup) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::Created(_) => false,
            Fact::Configured { after, .. } => {
                are_valid_under(after, &tournament.setup.rules) && after.stages.len() > tournament.stage_index()
            }
            Fact::Undid { entry } => tournament.entry(*entry).is_some_and(Entry::is_reversible),
            Fact::Announced(_) | Fact::AnnouncementEnds(_) => true,
            Fact::SuccessorOpened { event } => event.chars().all(|c| c.is_ascii_alphanumeric()),
            facts!(not setup) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, _: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::Configured { before, after } => {
                unchanged(*after == *tournament.settings())?;
                settings::replacement(tournament, *before)?
            }
            Fact::Announced(change) => Fact::Announced(reversed(change, tournament.announcement().into())?),
            Fact::AnnouncementEnds(change) => Fact::AnnouncementEnds(reversed(change, tournament.announcement_ends())?),
            Fact::Created(_) | Fact::SuccessorOpened { .. } | Fact::Undid { .. } => {
                return Err(Refusal::CannotBeUndone);
            }
            facts!(not setup) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::Created(_) | Fact::Configured { .. } | Fact::Undid { .. } => true,
            Fact::Announced(_) | Fact::AnnouncementEnds(_) | Fact::SuccessorOpened { .. } => false,
            facts!(not setup) => false,
        }
    }

    fn rests_on(&self, _: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::Configured { .. } => matches!(unseen, Fact::Configured { .. } | Fact::CutFixed(_)),
            Fact::Created(_)
            | Fact::Announced(_)
            | Fact::AnnouncementEnds(_)
            | Fact::SuccessorOpened { .. }
            | Fact::Undid { .. } => false,
            facts!(not setup) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        Some(match fact.clone() {
            Fact::Created(mut creation) => {
                (creation.link_key, creation.settings) = (Secret([0; 32]), bare(&creation.settings));
                Fact::Created(creation)
            }
            Fact::Configured { before, after } => {
                let Change { before, after } = Change::of(bare(&before), bare(&after))?;
                Fact::Configured { before: Box::new(before), after: Box::new(after) }
            }
            Fact::Announced(_) | Fact::AnnouncementEnds(_) | Fact::SuccessorOpened { .. } | Fact::Undid { .. } => {
                return None;
            }
            facts!(not setup) => return None,
        })
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::Created(creation) => erase_settings(&mut creation.settings, erase),
            Fact::Configured { before, after } => {
                [before, after].into_iter().for_each(|settings| erase_settings(settings, erase))
            }
            Fact::Announced(change) => change.both().for_each(|text| erase(Typed::General, text)),
            Fact::AnnouncementEnds(_) | Fact::SuccessorOpened { event: _ } | Fact::Undid { entry: _ } => {}
            facts!(not setup) => {}
        }
    }
}

fn erase_settings(Settings { name, place, entry, prizes, .. }: &mut Settings, erase: Visit) {
    let items = prizes.places.iter_mut().chain([&mut prizes.win, &mut prizes.attendance]).map(|prize| &mut prize.item);
    items.chain([name, place, &mut entry.announcement]).for_each(|text| erase(Typed::General, text));
}

pub(crate) fn are_valid(stages: &[Stage]) -> bool {
    let is_valid = |stage: &Stage| {
        let places = stage.cut.map_or(2, |cut| cut.places as usize);
        matches!(stage.best_of, 1 | 3)
            && stage.minutes <= limits::MINUTES
            && stage.ending.checked().is_ok()
            && (2..=limits::ENTRANTS).contains(&places)
    };
    (1..=limits::STAGES).contains(&stages.len()) && stages.iter().all(is_valid)
}

pub(crate) fn are_valid_under(settings: &Settings, rules: &Ruleset) -> bool {
    let most_members = if rules.race.is_some() { limits::MEMBERS } else { crate::matches::teams::MOST_SEATS };
    are_valid(&settings.stages)
        && (1..=limits::BLOCKS).contains(&settings.blocks.into())
        && (1..=most_members).contains(&settings.team_size.into())
        && settings.race.is_some() == rules.race.is_some()
        && settings.check_shape(rules).is_ok()
        && settings.fee <= limits::MONEY
        && settings.earlier_queues <= limits::NUMBER
        && settings.prizes.clone().checked().is_ok()
        && settings.floor.clone().checked().is_ok()
        && settings.decks.clone().checked().is_ok()
}
