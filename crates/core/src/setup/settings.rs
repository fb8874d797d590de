//! Setting an event up, and changing that later.

use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::draft::DraftRules;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::judging::penalties::{self, Infraction};
use crate::matches::teams::MOST_SEATS;
use crate::race::{RaceChanges, RaceRules, RaceSettings};
use crate::ruleset::Ruleset;
use crate::sheets::mirror::Source;
use crate::till::{Currency, Prizes};
use crate::{
    BracketRules, Context, Creation, DeckChanges, DeckPolicy, Ending, Entry, EntryChanges, EntryPolicy, Fact, Field,
    FloorChanges, FloorPolicy, LaterStage, LevelMatch, Refusal, SeasonId, Secret, Stage, System, Tournament,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    pub place: String,
    pub date: Option<Date>,
    /// Its name in the tz database.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// Never empty.
    pub stages: Vec<Stage>,
    /// Of the first stage.
    pub blocks: u8,
    /// Present in a booster draft.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<DraftRules>,
    /// Whether all divisions are paired together, however large they are.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_pool: bool,
    /// Present where the event mirrors another program's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mirror: Option<Source>,
    /// People in each entrant.
    pub team_size: u8,
    /// None is the usual for that team size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level_match: Option<LevelMatch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceSettings>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub season: Option<SeasonId>,
    /// Of that season, which gives it its invitation list.
    #[serde(default, rename = "final", skip_serializing_if = "std::ops::Not::not")]
    pub is_final: bool,
    /// In the currency's smallest unit.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    pub fee: u32,
    #[serde(default, skip_serializing_if = "Currency::is_none")]
    pub currency: Currency,
    #[serde(default, skip_serializing_if = "Prizes::is_none")]
    pub prizes: Prizes,
    /// How many it is the successor of.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    pub earlier_queues: u32,
    pub entry: EntryPolicy,
    pub floor: FloorPolicy,
    pub decks: DeckPolicy,
    pub infractions: Vec<Infraction>,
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
    /// For times of day and release days, by its name in the tz database. Empty for none.
    #[schema(example = "Asia/Kuala_Lumpur")]
    pub time_zone: Option<String>,
    /// This and the next four apply to the stage being played.
    pub system: Option<System>,
    pub best_of: Option<u8>,
    pub minutes: Option<u32>,
    pub ending: Option<Ending>,
    pub bracket: Option<BracketRules>,
    /// Replaces all the stages after the one being played.
    pub later_stages: Option<Vec<LaterStage>>,
    pub blocks: Option<u8>,
    /// Makes it a booster draft, or with null not one. An empty object takes the usual values.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<DraftRules>)]
    pub draft: Option<Option<DraftRules>>,
    /// In a game with age divisions: whether all are paired together, however large they are.
    pub one_pool: Option<bool>,
    /// 2 is a Tag Fight and 3 a Trio Fight. A Race team has 1 to 4.
    pub team_size: Option<u8>,
    pub level_match: Option<LevelMatch>,
    /// One of the organiser's, or null for none. It, `final` and `prizes` can also be given to a closed event.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<SeasonId>)]
    pub season: Option<Option<SeasonId>>,
    /// Whether it is that season's final, which only those whom the season has invited may play.
    #[serde(rename = "final")]
    pub is_final: Option<bool>,
    /// For each entrant, in the currency's smallest unit. 0 makes it free.
    pub fee: Option<u32>,
    /// The shop's, if it is left out.
    pub currency: Option<Currency>,
    /// Replaces them all.
    pub prizes: Option<Prizes>,
    #[serde(skip)]
    pub earlier_queues: Option<u32>,
    pub race: Option<RaceChanges>,
    pub entry: Option<EntryChanges>,
    pub floor: Option<FloorChanges>,
    pub decks: Option<DeckChanges>,
    /// Replaces the catalogue.
    pub infractions: Option<Vec<Infraction>>,
}

/// Those built into the program, so that every server reads an event alike.
static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

pub(super) fn time_zone_named(name: &str) -> Option<TimeZone> {
    ZONES.get(name).ok().filter(|zone| zone.iana_name().is_some())
}

pub fn time_zone_names() -> impl Iterator<Item = String> {
    ZONES.available().map(|name| name.to_string())
}

/// Tells a null field from a missing one.
fn given<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

fn usual_stage(rules: &Ruleset) -> Stage {
    Stage {
        label: String::new(),
        system: System::Swiss,
        best_of: rules.matches.best_of,
        minutes: rules.minutes_for(rules.matches.best_of),
        ending: Ending::Advised {},
        cut: None,
        bracket: BracketRules::default(),
    }
}

fn later_stage(rules: &Ruleset, later: LaterStage) -> Result<Stage, Refusal> {
    let (usual, LaterStage { system, cut, best_of, minutes, ending, bracket }) = (usual_stage(rules), later);
    if !matches!(system, System::Swiss | System::SingleElimination) {
        return Err(Refusal::BadStages);
    }
    let best_of = best_of.unwrap_or(usual.best_of);
    let minutes = minutes.unwrap_or(rules.minutes_for(best_of));
    Ok(Stage { system, best_of, minutes, ending: ending.unwrap_or(usual.ending), cut: Some(cut), bracket, ..usual })
}

impl Changes {
    /// With the shop's currency, if these bring money into an event that has none of its own.
    pub fn in_currency_of(self, shop: &crate::people::Shop, own: &Currency) -> Self {
        let has_money = self.fee > Some(0) || self.prizes.as_ref().is_some_and(|prizes| !prizes.is_none());
        let usual = (has_money && own.is_none()).then(|| shop.currency().clone());
        Self { currency: self.currency.filter(|chosen| !chosen.is_none()).or(usual), ..self }
    }
}

impl Settings {
    pub fn zone(&self) -> Option<TimeZone> {
        time_zone_named(self.time_zone.as_deref()?)
    }

    fn changed(&self, rules: &Ruleset, current: usize, changes: Changes) -> Result<Self, Refusal> {
        let mut settings = self.clone();
        settings.name = input::text(Field::Name, changes.name.as_ref().unwrap_or(&self.name))?;
        settings.place = input::optional_text(Field::Place, changes.place.as_ref().unwrap_or(&self.place))?;
        settings.date = changes.date.unwrap_or(self.date);
        settings.time_zone = match changes.time_zone.as_deref().map(str::trim) {
            None => settings.time_zone,
            Some("") => None,
            Some(name) => time_zone_named(name).ok_or(Refusal::BadTimeZone)?.iana_name().map(Into::into),
        };
        settings.season = changes.season.unwrap_or(self.season);
        settings.is_final = changes.is_final.unwrap_or(self.is_final) && settings.season.is_some();
        settings.fee = input::within(Field::Fee, changes.fee.unwrap_or(self.fee), 0..=limits::MONEY)?;
        if let Some(chosen) = changes.currency {
            settings.currency = Currency::coded(chosen.code()).ok_or(Refusal::UnknownCurrency)?;
        }
        settings.prizes = changes.prizes.map_or(Ok(settings.prizes), Prizes::checked)?;
        settings.earlier_queues = changes.earlier_queues.unwrap_or(self.earlier_queues);
        settings.blocks = changes.blocks.unwrap_or(self.blocks);
        settings.draft = changes.draft.unwrap_or(self.draft);
        settings.one_pool = changes.one_pool.unwrap_or(self.one_pool);
        settings.team_size = changes.team_size.unwrap_or(self.team_size);
        settings.level_match = changes.level_match.or(self.level_match);
        settings.entry = self.entry.changed(changes.entry).checked()?;
        settings.decks = self.decks.changed(changes.decks).checked()?;
        // The game's deck rules are for constructed decks, unless it is a draft itself.
        if rules.draft.is_none() && settings.draft.is_some() != self.draft.is_some() {
            settings.decks.constructed = settings.draft.is_none();
        }
        settings.floor = self.floor.changed(changes.floor).checked()?;
        settings.infractions = penalties::checked(changes.infractions.unwrap_or(settings.infractions))?;
        let stage = &mut settings.stages[current];
        stage.system = changes.system.unwrap_or(stage.system);
        let had_usual_time = stage.minutes == rules.minutes_for(stage.best_of);
        stage.best_of = changes.best_of.unwrap_or(stage.best_of);
        stage.minutes =
            changes.minutes.unwrap_or(if had_usual_time { rules.minutes_for(stage.best_of) } else { stage.minutes });
        stage.ending = changes.ending.unwrap_or(stage.ending);
        stage.bracket = changes.bracket.unwrap_or(stage.bracket);
        if let Some(later) = changes.later_stages {
            settings.stages.truncate(current + 1);
            for stage in later {
                settings.stages.push(later_stage(rules, stage)?);
            }
        }
        if let Some(changes) = changes.race {
            settings.race.as_mut().ok_or(Refusal::NotARace)?.change(changes)?;
        }
        settings.check(rules, current)?;
        Ok(settings)
    }

    fn check(&self, rules: &Ruleset, current: usize) -> Result<(), Refusal> {
        let race = rules.race.as_ref();
        let most_members = if race.is_some() { limits::MEMBERS } else { MOST_SEATS };
        input::within(Field::Members, self.team_size.into(), 1..=most_members as u32)?;
        input::within(Field::Blocks, self.blocks.into(), 1..=limits::BLOCKS)?;
        if self.stages.len() > limits::STAGES {
            return Err(Refusal::TooManyStages { limit: limits::STAGES });
        }
        for stage in &self.stages {
            if !matches!((stage.best_of, race), (1, _) | (3, None)) {
                return Err(Refusal::BadBestOf);
            }
            input::within(Field::Minutes, stage.minutes, race.map_or(1..=limits::MINUTES, RaceRules::minutes))?;
            stage.ending.checked()?;
            stage.cut.map(|cut| input::within(Field::Places, cut.places, 2..=limits::ENTRANTS as u32)).transpose()?;
        }
        let (first, planned) = (&self.stages[0], &self.stages[current..]);
        if race.is_some() && (first.system != System::Swiss || planned.len() > 1 || self.blocks > 1) {
            return Err(Refusal::RaceIsSwiss);
        }
        self.check_shape(rules)?;
        if self.stages.iter().rev().skip(1).any(Stage::is_elimination) || first.is_elimination() && self.blocks > 1 {
            return Err(Refusal::BadStages);
        }
        match self.stages.get(1).and_then(|second| second.cut) {
            Some(cut) if !cut.places.is_multiple_of(self.blocks.into()) => {
                Err(Refusal::PlacesUneven { blocks: self.blocks })
            }
            _ => Ok(()),
        }
    }

    /// What pods, a draft and divisions each rule out.
    pub(crate) fn check_shape(&self, rules: &Ruleset) -> Result<(), Refusal> {
        let is_for_two = |stage: &Stage| {
            stage.best_of > 1
                || stage.bracket.third_place
                || !matches!(stage.system, System::Swiss | System::SingleElimination)
        };
        let is_split = self.draft.is_some() || rules.divisions.is_some();
        match self.draft {
            _ if rules.has_pods() && (self.team_size > 1 || self.stages.iter().any(is_for_two)) => {
                Err(Refusal::NotInPods)
            }
            Some(_) if !rules.can_draft() => Err(Refusal::NoDraftInThisGame),
            Some(draft) if !draft.is_valid() => Err(Refusal::BadDraft),
            Some(_) if self.stages[0].system != System::Swiss => Err(Refusal::SplitTwice),
            _ if is_split && (self.blocks > 1 || self.team_size > 1) => Err(Refusal::SplitTwice),
            _ => Ok(()),
        }
    }
}

impl Tournament {
    pub fn create(context: &Context, mut rules: Ruleset, choices: Changes) -> Result<Self, Refusal> {
        crate::engine::format1::upgrade_rules(&mut rules);
        rules.check().map_err(|error| Refusal::BadRules { cause: error.to_string() })?;
        let defaults = Settings {
            name: String::new(),
            place: String::new(),
            date: None,
            time_zone: None,
            stages: vec![usual_stage(&rules)],
            blocks: 1,
            draft: rules.draft,
            one_pool: false,
            mirror: None,
            team_size: rules.race.as_ref().map_or(1, |race| race.team_size),
            level_match: None,
            season: None,
            is_final: false,
            fee: 0,
            currency: Currency::default(),
            prizes: Prizes::default(),
            earlier_queues: 0,
            race: rules.race.as_ref().map(RaceRules::settings),
            entry: EntryPolicy::default(),
            decks: DeckPolicy::default(),
            floor: FloorPolicy {
                preparation: rules.matches.preparation,
                extra_turns: rules.matches.extra_turns,
                ..FloorPolicy::default()
            },
            infractions: if rules.infractions.is_empty() {
                penalties::starting_catalogue()
            } else {
                rules.infractions.clone()
            },
        };
        Ok(Self::begun(context, defaults.changed(&rules, 0, choices)?, rules))
    }

    pub(crate) fn begun(context: &Context, settings: Settings, rules: Ruleset) -> Self {
        let preset = rules.preset().map(|preset| preset.name.into());
        let creation =
            Creation { preset, rules, settings, seed: Secret(context.entropy), link_key: Secret(context.link_key) };
        let mut tournament = Self::from_creation(&creation);
        let facts = vec![Fact::Created(Box::new(creation))];
        tournament.apply(Entry { version: 1, at: context.now, actor: context.actor.clone(), command: None, facts });
        tournament
    }
}

pub(crate) fn configure(tournament: &Tournament, changes: Changes) -> Decision {
    let joined = changes.season.flatten().filter(|&id| Some(id) != tournament.settings().season);
    joined.map(|id| tournament.shop().season(id)).transpose()?;
    let changes = changes.in_currency_of(tournament.shop(), &tournament.settings().currency);
    let after = tournament.settings().changed(tournament.rules(), tournament.stage_index(), changes)?;
    Ok(if after == *tournament.settings() { vec![] } else { vec![replacement(tournament, after)?] })
}

/// Refused if it would change what a paired round or a fixed cut rests on.
pub(crate) fn replacement(tournament: &Tournament, after: Settings) -> Result<Fact, Refusal> {
    let before = tournament.settings();
    // Between rounds, a draft's pods can be let loose on each other, and that can be taken back until they have met.
    let are_apart = tournament.stage_index() == 0
        && tournament.rounds().last().is_some_and(|last| last.published && last.is_complete() && last.blocks > 1);
    let pod = |settings: &Settings| settings.draft.map(|draft| draft.pod);
    if !tournament.draft_pods().is_empty() && pod(&after).is_some_and(|size| Some(size) != pod(before)) {
        return Err(Refusal::PodsDealt);
    }
    let fixed = |settings: &Settings| {
        let reached = settings.stages.iter().take(tournament.stage_index() + 1);
        let stages: Vec<_> = reached.map(|stage| (stage.system, stage.cut, stage.bracket.placement)).collect();
        let split = (settings.blocks, settings.one_pool, settings.draft.map(|draft| draft.inside_pods || are_apart));
        (stages, split, settings.race.is_none().then_some(settings.team_size))
    };
    let third_place =
        |settings: &Settings| settings.stages.get(tournament.stage_index()).map(|stage| stage.bracket.third_place);
    let final_paired =
        || tournament.stage().is_elimination() && tournament.planned_rounds() <= Some(tournament.rounds().len() as u32);
    if !tournament.rounds().is_empty()
        && (fixed(before) != fixed(&after) || third_place(before) != third_place(&after) && final_paired())
    {
        return Err(Refusal::StructureFixed);
    }
    if tournament.taken().total() > 0 && !before.currency.is_none() && before.currency != after.currency {
        return Err(Refusal::CurrencyFixed);
    }
    let is_absent = |one: &&crate::Entrant| tournament.state_of(one) == crate::EntrantState::NotCheckedIn;
    if !after.entry.check_in
        && tournament.published_rounds() > 0
        && crate::entrants::registration::require_open_entry(tournament).is_err()
        && let Some(absent) = tournament.entrants().iter().find(is_absent)
    {
        return Err(Refusal::NeverCame { name: tournament.entrants().label(absent.id) });
    }
    crate::entrants::members::require_all_fit(tournament, &after)?;
    Ok(Fact::Configured { before: Box::new(before.clone()), after: Box::new(after) })
}
