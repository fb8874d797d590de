//! The form of an event's settings: what it shows, and reading it back. Lists use the API's names for their values.

use std::collections::BTreeMap;

use roundcall_core::race::RaceChanges;
use roundcall_core::{
    BracketRules, Changes, CutRule, DeckChanges, Ending, Field, LaterStage, Refusal, Stage, System, Tournament,
};
use serde::Serialize;
use serde_json::Value;

use crate::server::problem::Problem;
use crate::ui::fields::Fields;

/// By field. A missing one means the ruleset's default.
#[derive(Default)]
pub(super) struct Values {
    fields: BTreeMap<String, String>,
    /// Fields that rounds already rest on.
    locked: Vec<&'static str>,
}

impl Values {
    /// As they are now, with the stages still to come.
    pub(super) fn current(tournament: &Tournament) -> Self {
        let mut values = Self::from_stage(tournament, tournament.stage_index());
        let advised =
            tournament.rules().advice_before_playoff(tournament.field_size()).and_then(|advice| advice.places);
        if values.get("playoff_places").is_empty() {
            values.set("playoff_places", advised);
        }
        if !tournament.rounds().is_empty() {
            values.locked = vec!["system", "seats", "blocks"];
            values.locked.extend(tournament.stage().is_elimination().then_some("placement"));
        }
        values
    }

    /// For a new event like that one.
    pub(super) fn copied(tournament: &Tournament) -> Self {
        let mut values = Self::from_stage(tournament, 0);
        values.fields.remove("date");
        values
    }

    fn from_stage(tournament: &Tournament, index: usize) -> Self {
        let (settings, mut values) = (tournament.settings(), Self::default());
        values.set_all("", settings);
        values.set_all("", &settings.race);
        values.set_all("", &settings.stages[index]);
        values.set_all("", settings.stages[index].bracket);
        values.set("seats", settings.team_size);
        values.set("extended", settings.decks.extended);
        values.set("scenarios", settings.race.as_ref().map(|race| race.scenarios.join("\n")));
        let ending = serde_json::to_value(settings.stages[index].ending).unwrap_or_default();
        values.set("ending", &ending["after"]);
        values.set("count", ending.get("rounds").or(ending.get("count")));

        let mut next = Vec::new();
        for stage in settings.stages[index + 1..].iter().filter(|stage| stage.cut.is_some()) {
            let kind = if stage.is_elimination() { "playoff" } else { "further" };
            values.set_later(kind, stage);
            next.push(kind);
        }
        next.dedup();
        values.set("next", next.join("-"));
        values
    }

    fn set_later(&mut self, kind: &str, stage: &Stage) {
        self.set_all(&format!("{kind}_"), stage);
        self.set_all(&format!("{kind}_"), stage.cut);
        match stage.ending {
            _ if stage.is_elimination() => self.set_all("", stage.bracket),
            Ending::Rounds { rounds } => self.set("further_rounds", rounds),
            _ => {}
        }
    }

    fn set(&mut self, field: &str, value: impl Serialize) {
        let text = match serde_json::to_value(value).unwrap_or_default() {
            Value::String(text) => text,
            plain @ (Value::Number(_) | Value::Bool(_)) => plain.to_string(),
            _ => return,
        };
        self.fields.insert(field.into(), text);
    }

    /// Each plain member of a struct.
    fn set_all(&mut self, prefix: &str, all: impl Serialize) {
        if let Ok(Value::Object(members)) = serde_json::to_value(all) {
            members.iter().for_each(|(name, value)| self.set(&format!("{prefix}{name}"), value));
        }
    }

    pub(super) fn get(&self, field: &str) -> &str {
        self.fields.get(field).map_or("", String::as_str)
    }

    pub(super) fn is_locked(&self, field: &str) -> bool {
        self.locked.contains(&field)
    }
}

fn ending(fields: &Fields) -> Result<Option<Ending>, Problem> {
    let count = || fields.number("count")?.ok_or(Problem::from(Refusal::MissingText { field: Field::Count }));
    Ok(match fields.text("ending") {
        "advised" => Some(Ending::Advised {}),
        "one-more" => Some(Ending::OneMore {}),
        "rounds" => Some(Ending::Rounds { rounds: count()? }),
        "one-undefeated" => Some(Ending::OneUndefeated {}),
        "fewer-active" => Some(Ending::FewerActive { count: count()? }),
        "fewer-undefeated" => Some(Ending::FewerUndefeated { count: count()? }),
        _ => None,
    })
}

fn later_stage(fields: &Fields, kind: &str, bracket: BracketRules) -> Result<LaterStage, Problem> {
    let field = |name| format!("{kind}_{name}");
    let places = fields.number(&field("places"))?.ok_or(Refusal::MissingText { field: Field::Places })?;
    let is_playoff = kind == "playoff";
    Ok(LaterStage {
        system: if is_playoff { System::SingleElimination } else { System::Swiss },
        cut: CutRule { places, by: fields.choice(&field("by"))?.unwrap_or_default() },
        best_of: fields.number(&field("best_of"))?,
        minutes: fields.number(&field("minutes"))?,
        ending: fields.number(&field("rounds"))?.map(|rounds| Ending::Rounds { rounds }),
        bracket: if is_playoff { bracket } else { BracketRules::default() },
    })
}

/// The form for a new event holds every game's fields, so only those of the chosen game are read.
pub(super) fn changes(fields: &Fields, is_race: bool) -> Result<Changes, Problem> {
    let date = Some(fields.text("date")).filter(|date| !date.is_empty()).map(str::parse).transpose();
    let common = Changes {
        name: Some(fields.text("name").into()),
        place: Some(fields.text("place").into()),
        date: Some(date.map_err(|_| Problem::invalid("not-a-date"))?),
        minutes: fields.number("minutes")?,
        ending: ending(fields)?,
        ..Changes::default()
    };
    if is_race {
        let scenarios = fields.text("scenarios").lines().filter(|line| !line.trim().is_empty());
        let race = RaceChanges {
            scenarios: Some(scenarios.map(String::from).collect()),
            start_numbers: fields.choice("start_numbers")?,
            order: fields.choice("order")?,
            spread_byes: fields.number("spread_byes")?,
        };
        let decks = fields
            .number("extended")?
            .map(|extended| DeckChanges { extended: Some(extended), ..DeckChanges::default() });
        return Ok(Changes { team_size: fields.number("team_size")?, race: Some(race), decks, ..common });
    }
    let system = fields.choice("system")?;
    let elimination = system == Some(System::SingleElimination);
    let bracket = BracketRules {
        placement: fields.choice("placement")?.unwrap_or_default(),
        third_place: fields.number("third_place")?.unwrap_or_default(),
    };
    let later = ["further", "playoff"].into_iter().filter(|kind| !elimination && fields.text("next").contains(kind));
    Ok(Changes {
        system,
        best_of: fields.number("best_of")?,
        bracket: elimination.then_some(bracket),
        later_stages: Some(later.map(|kind| later_stage(fields, kind, bracket)).collect::<Result<_, _>>()?),
        blocks: fields.number("blocks")?,
        team_size: fields.number("seats")?,
        level_match: fields.choice("level_match")?,
        ..common
    })
}
