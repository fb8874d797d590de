//! The form of an event's settings: what it shows, and reading it back. Lists use the API's names for their values.

use std::collections::BTreeMap;

use roundcall_core::draft::DraftRules;
use roundcall_core::people::Shop;
use roundcall_core::race::{GroupOrder, RaceChanges, StartNumbers};
use roundcall_core::ruleset::Ruleset;
use roundcall_core::{
    BracketRules, Changes, Command, CutBy, CutRule, DeckChanges, Ending, Field, LaterStage, LevelMatch, Placement,
    Refusal, SeasonId, Stage, System, Tournament,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::server::problem::Problem;
use crate::ui::forms::{CommandForm, Kind, lines};
use crate::ui::parts::shop;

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
            tournament.rules().advice_before_playoff(tournament.size_for_the_cut()).and_then(|advice| advice.places);
        if values.get("playoff-places").is_empty() {
            values.set(
                "playoff-places",
                advised.or(tournament.rules().has_pods().then_some(tournament.rules().matches.seats.into())),
            );
        }
        if !tournament.rounds().is_empty() {
            values.locked = vec!["system", "seats", "blocks", "drafted", "one_pool"];
            values.locked.extend(tournament.stage().is_elimination().then_some("placement"));
        }
        values
    }

    /// For a new event like that one.
    pub(super) fn copied(tournament: &Tournament, shop: &Shop) -> Self {
        let mut values = Self::from_stage(tournament, 0);
        values.fields.remove("date");
        values.fields.remove("season");
        values.set("season", tournament.settings().season.and_then(|id| shop.season_now(id)));
        values
    }

    fn from_stage(tournament: &Tournament, index: usize) -> Self {
        let (settings, mut values) = (tournament.settings(), Self::default());
        values.set_all("", settings);
        values.set_all("", &settings.race);
        values.set_all("", &settings.stages[index]);
        values.set_all("", settings.stages[index].bracket);
        values.set("seats", settings.team_size);
        values.set("one_pool", settings.one_pool);
        values.set("drafted", settings.draft.map_or("no", |draft| if draft.inside_pods { "inside" } else { "across" }));
        values.set_all("draft-", settings.draft);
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
        self.set_all(&format!("{kind}-"), stage);
        self.set_all(&format!("{kind}-"), stage.cut);
        match stage.ending {
            _ if stage.is_elimination() => self.set_all("", stage.bracket),
            Ending::Rounds { rounds } => self.set("further-rounds", rounds),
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

    pub(super) fn time_zones(&self) -> Vec<String> {
        let mut names: Vec<_> = roundcall_core::time_zone_names().collect();
        names.sort();
        names
    }

    pub(super) fn is_locked(&self, field: &str) -> bool {
        self.locked.contains(&field)
    }
}

/// The form for a new event holds every game's fields, so only those of the chosen game are used.
#[derive(Deserialize)]
pub(super) struct SettingsForm {
    name: String,
    place: String,
    date: Option<String>,
    time_zone: Option<String>,
    season: Option<SeasonId>,
    is_final: bool,
    minutes: Option<u32>,
    ending: String,
    count: Option<u32>,

    system: Option<System>,
    seats: Option<u8>,
    level_match: Option<LevelMatch>,
    best_of: Option<u8>,
    blocks: Option<u8>,
    one_pool: Option<bool>,
    /// `no`, `inside` or `across`. Empty leaves it to the ruleset.
    drafted: String,
    draft: DraftForm,
    /// Which of the next two follow.
    next: String,
    further: LaterForm,
    playoff: LaterForm,
    placement: Option<Placement>,
    third_place: bool,

    scenarios: String,
    team_size: Option<u8>,
    start_numbers: Option<StartNumbers>,
    order: Option<GroupOrder>,
    spread_byes: Option<bool>,
    extended: Option<bool>,
}

#[derive(Deserialize)]
struct DraftForm {
    pod: Option<u8>,
    drafting: Option<u32>,
    building: Option<u32>,
}

#[derive(Deserialize)]
struct LaterForm {
    places: Option<u32>,
    by: Option<CutBy>,
    rounds: Option<u32>,
    best_of: Option<u8>,
    minutes: Option<u32>,
}

impl LaterForm {
    fn stage(&self, system: System, bracket: BracketRules) -> Result<LaterStage, Refusal> {
        let places = self.places.ok_or(Refusal::MissingText { field: Field::Places })?;
        let (cut, ending) =
            (CutRule { places, by: self.by.unwrap_or_default() }, self.rounds.map(|rounds| Ending::Rounds { rounds }));
        Ok(LaterStage { system, cut, best_of: self.best_of, minutes: self.minutes, ending, bracket })
    }
}

impl SettingsForm {
    fn ending(&self) -> Result<Option<Ending>, Refusal> {
        let count = || self.count.ok_or(Refusal::MissingText { field: Field::Count });
        Ok(match &*self.ending {
            "advised" => Some(Ending::Advised {}),
            "one-more" => Some(Ending::OneMore {}),
            "rounds" => Some(Ending::Rounds { rounds: count()? }),
            "one-undefeated" => Some(Ending::OneUndefeated {}),
            "fewer-active" => Some(Ending::FewerActive { count: count()? }),
            "fewer-undefeated" => Some(Ending::FewerUndefeated { count: count()? }),
            _ => None,
        })
    }

    /// None leaves it as it is.
    fn draft(&self, rules: &Ruleset) -> Option<Option<DraftRules>> {
        let (usual, DraftForm { pod, drafting, building }) = (rules.draft.unwrap_or_default(), &self.draft);
        let inside_pods = match &*self.drafted {
            "no" => return Some(None),
            "" => rules.draft?.inside_pods,
            chosen => chosen == "inside",
        };
        let (pod, drafting, building) =
            (pod.unwrap_or(usual.pod), drafting.unwrap_or(usual.drafting), building.unwrap_or(usual.building));
        Some(Some(DraftRules { pod, drafting, building, inside_pods }))
    }

    /// The form hides what that game has no use for, but may hold what was chosen for another.
    fn only_for(&mut self, rules: &Ruleset) {
        if !rules.has_duels() {
            (self.best_of, self.further.best_of, self.playoff.best_of, self.third_place) = (None, None, None, false);
        }
        if !rules.can_draft() {
            (self.seats, self.drafted) = (None, String::new());
        }
        self.blocks.take_if(|_| rules.divisions.is_some());
        self.one_pool.take_if(|_| rules.divisions.is_none());
    }

    pub(super) fn changes(mut self, rules: &Ruleset) -> Result<Changes, Problem> {
        self.only_for(rules);
        let draft = self.draft(rules);
        let common = Changes {
            ending: self.ending()?,
            name: Some(self.name),
            place: Some(self.place),
            date: Some(shop::day(self.date.as_deref())?),
            season: Some(self.season),
            is_final: Some(self.is_final),
            time_zone: self.time_zone,
            minutes: self.minutes,
            ..Changes::default()
        };
        if rules.race.is_some() {
            let Self { start_numbers, order, spread_byes, team_size, .. } = self;
            let scenarios = Some(lines(&self.scenarios).map(String::from).collect());
            let race = Some(RaceChanges { scenarios, start_numbers, order, spread_byes });
            let decks = self.extended.map(|_| DeckChanges { extended: self.extended, ..DeckChanges::default() });
            return Ok(Changes { team_size, race, decks, ..common });
        }
        let Self { system, best_of, blocks, level_match, one_pool, .. } = self;
        let elimination = system == Some(System::SingleElimination);
        let bracket = BracketRules { placement: self.placement.unwrap_or_default(), third_place: self.third_place };
        let follows = |kind| !elimination && self.next.contains(kind);
        let later = [
            follows("further").then(|| self.further.stage(System::Swiss, BracketRules::default())),
            follows("playoff").then(|| self.playoff.stage(System::SingleElimination, bracket)),
        ];
        let later_stages = Some(later.into_iter().flatten().collect::<Result<_, _>>()?);
        let (bracket, team_size) = (elimination.then_some(bracket), self.seats);
        Ok(Changes {
            system,
            best_of,
            bracket,
            later_stages,
            blocks,
            team_size,
            level_match,
            draft,
            one_pool,
            ..common
        })
    }
}

impl CommandForm for SettingsForm {
    fn command(self, kind: Kind) -> Result<Command, Problem> {
        self.changes(&kind.rules).map(Command::Configure)
    }
}
