//! Setting an event up, and changing that later.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::command::Decision;
use crate::race::{RaceChanges, RaceRules, RaceSettings};
use crate::rules::Ruleset;
use crate::{Context, Creation, Ending, Entry, Fact, Field, Refusal, Secret, Tournament, input, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    pub place: String,
    pub date: Option<Date>,
    /// Never empty.
    pub stages: Vec<Stage>,
    /// People in each entrant.
    pub team_size: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceSettings>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stage {
    /// What an imported sheet called it, if anything.
    pub label: String,
    pub system: System,
    pub best_of: u8,
    pub minutes: u32,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    #[default]
    Swiss,
    SingleElimination,
}

/// The settings to change. What is left out stays as it is, or as the ruleset has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    pub name: Option<String>,
    pub place: Option<String>,
    /// Null takes the date away.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Option<Date>>,
    /// This and the next two apply to the stage being played.
    pub best_of: Option<u8>,
    pub minutes: Option<u32>,
    pub ending: Option<Ending>,
    pub team_size: Option<u8>,
    pub race: Option<RaceChanges>,
}

/// Tells a null field from a missing one.
fn given<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl Settings {
    fn changed(&self, rules: &Ruleset, stage: usize, changes: Changes) -> Result<Self, Refusal> {
        let mut settings = self.clone();
        settings.name = input::text(Field::Name, changes.name.as_ref().unwrap_or(&self.name))?;
        settings.place = input::optional_text(Field::Place, changes.place.as_ref().unwrap_or(&self.place))?;
        settings.date = changes.date.unwrap_or(self.date);
        let stage = &mut settings.stages[stage];
        stage.best_of = changes.best_of.unwrap_or(stage.best_of);
        if !matches!((stage.best_of, &rules.race), (1, _) | (3, None)) {
            return Err(Refusal::BadBestOf);
        }
        let minutes = rules.race.as_ref().map_or(1..=limits::MINUTES, |race| race.minutes());
        stage.minutes = input::within(Field::Minutes, changes.minutes.unwrap_or(stage.minutes), minutes)?;
        stage.ending = changes.ending.unwrap_or(stage.ending).checked()?;
        if let Some(size) = changes.team_size {
            let most = if rules.race.is_some() { limits::MEMBERS as u32 } else { 1 };
            settings.team_size = input::within(Field::Members, size.into(), 1..=most)? as u8;
        }
        if let Some(changes) = changes.race {
            settings.race.as_mut().ok_or(Refusal::NotARace)?.change(changes)?;
        }
        Ok(settings)
    }
}

impl Tournament {
    pub fn create(context: &Context, rules: Ruleset, choices: Changes) -> Result<Self, Refusal> {
        rules.check().map_err(|error| Refusal::BadRules { cause: error.to_string() })?;
        let stage = Stage {
            label: String::new(),
            system: System::Swiss,
            best_of: rules.matches.best_of,
            minutes: rules.matches.minutes,
            ending: Ending::Advised {},
        };
        let defaults = Settings {
            name: String::new(),
            place: String::new(),
            date: None,
            stages: vec![stage],
            team_size: rules.race.as_ref().map_or(1, |race| race.team_size),
            race: rules.race.as_ref().map(RaceRules::settings),
        };
        let creation = Creation {
            preset: rules.preset().map(|preset| preset.name.into()),
            settings: defaults.changed(&rules, 0, choices)?,
            rules,
            seed: Secret(context.entropy),
            link_key: Secret(context.link_key),
        };
        let mut tournament = Self::from_creation(&creation);
        let facts = vec![Fact::Created(Box::new(creation))];
        tournament.apply(Entry { version: 1, at: context.now, actor: context.actor.clone(), facts });
        Ok(tournament)
    }
}

pub(crate) fn configure(tournament: &Tournament, changes: Changes) -> Decision {
    let before = tournament.settings();
    let after = before.changed(tournament.rules(), tournament.stage_index(), changes)?;
    if after == *before {
        return Ok(vec![]);
    }
    Ok(vec![Fact::Configured { before: Box::new(before.clone()), after: Box::new(after) }])
}
