//! The options and files from which the offline commands build a tournament in memory.

use std::path::Path;

use clap::ValueEnum;
use jiff::Timestamp;
use roundcall_core::engine::limits;
use roundcall_core::race::{RaceChanges, StartNumbers};
use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};
use roundcall_core::sheets::{NewEntrant, Sheet};
use roundcall_core::{Actor, Changes, Command, Context, Ending, Refusal, Secret, Tournament};
use roundcall_files::{File, FileError, Layout, ReadSheet};
use roundcall_views::language::Language;
use roundcall_views::refusals::{explain, in_tab};

use crate::failure::{Failure, Outcome};
use crate::files::{self, Given, in_file, read};
use crate::output::{self, Format};

const NAMED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Common {
    /// A preset's name (see `roundcall rules list`) or a TOML file
    #[arg(long, default_value = "vanguard", value_name = "NAME|FILE")]
    rules: String,
    /// How the event is played [default: as the sheet's system column says, or else swiss]
    #[arg(long, value_enum)]
    system: Option<System>,
    #[command(flatten)]
    choices: files::Choices,
    /// Which tab of the roster's workbook to read, where it is given beside a sheet
    #[arg(long, value_name = "NAME")]
    roster_tab: Option<String>,
    #[arg(long, value_enum, default_value_t = Format::Table)]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum System {
    Swiss,
    /// Paired like Swiss, until a second loss
    DoubleLoss,
    /// Everyone meets once
    League,
    SingleElimination,
}

pub(crate) fn preset_names() -> String {
    PRESETS.iter().map(|preset| preset.name).collect::<Vec<_>>().join(", ")
}

/// The seed that was asked for, or a random one that is named so that the run can be repeated.
pub(crate) fn seed(chosen: Option<u64>) -> Outcome<Secret> {
    let number = match chosen {
        Some(number) => number,
        None => {
            let number = getrandom::u32().map_err(|error| Failure::BadInput(format!("no randomness: {error}")))?;
            output::note(&format!("Drawn with --seed {number}."));
            number.into()
        }
    };
    Ok(Secret::from_number(number))
}

pub(crate) struct Offline {
    pub(crate) tournament: Tournament,
    pub(crate) context: Context,
}

/// A preset's name, or a TOML file.
pub(crate) fn ruleset(name: &str) -> Outcome<Ruleset> {
    let path = Path::new(name);
    match Preset::named(name) {
        Some(preset) => Ok(preset.rules()),
        None if path.exists() => {
            Ruleset::from_toml(&String::from_utf8_lossy(&read(path)?)).map_err(|error| in_file(path, error))
        }
        None => Err(in_file(path, format!("neither a file nor one of the presets ({})", preset_names()))),
    }
}

impl Common {
    pub(crate) fn empty_event(&self, seed: Secret, ending: Ending) -> Outcome<Offline> {
        let system = self.system.map(|system| match system {
            System::Swiss => roundcall_core::System::Swiss,
            System::DoubleLoss => roundcall_core::System::DoubleLoss,
            System::League => roundcall_core::System::League,
            System::SingleElimination => roundcall_core::System::SingleElimination,
        });
        let context = Context { actor: Actor::Program, now: Timestamp::now(), entropy: seed.0, link_key: [0; 32] };
        let rules = ruleset(&self.rules)?;
        // A lot would be forgotten by the next run, so the files' numbers stand. Files do not say how large teams are.
        let seeded = RaceChanges { start_numbers: Some(StartNumbers::Seeded), ..RaceChanges::default() };
        let (race, team_size) = rules.race.as_ref().map(|_| (seeded, limits::MEMBERS as u8)).unzip();
        // A sheet is one pool, and does not say who drafted with whom.
        let choices = Changes {
            one_pool: Some(true),
            draft: Some(None),
            name: Some("Event".into()),
            ending: Some(ending),
            system,
            race,
            team_size,
            ..Changes::default()
        };
        Ok(Offline { tournament: Tournament::create(&context, rules, choices)?, context })
    }

    /// A sheet does not say when its event ends, so it may go on to the limit.
    pub(crate) fn event(&self, seed: Secret, sheet: Option<&Path>, roster: Option<&Path>) -> Outcome<Offline> {
        self.event_with(seed, sheet, roster, false)
    }

    /// A roster's nations are read only where they matter, since the column may as well hold countries.
    pub(crate) fn event_with(
        &self,
        seed: Secret,
        sheet: Option<&Path>,
        roster: Option<&Path>,
        nations: bool,
    ) -> Outcome<Offline> {
        let read = |file: File| roundcall_files::read_sheet(file).map(|only| vec![only]);
        self.events(seed, [sheet, roster], nations, read)?.pop().ok_or(Refusal::TooFewEntrants.into())
    }

    /// One for each pool that `read` finds in the sheet, or one of the roster alone.
    pub(crate) fn events(
        &self,
        seed: Secret,
        paths: [Option<&Path>; 2],
        nations: bool,
        read: impl FnOnce(File) -> Result<Vec<ReadSheet>, FileError>,
    ) -> Outcome<Vec<Offline>> {
        let [sheet, mut roster] = self.choices.open(paths)?;
        roster
            .iter_mut()
            .filter(|_| sheet.is_some() || self.roster_tab.is_some())
            .for_each(|file| file.tab = self.roster_tab.clone());
        let pools = sheet.as_ref().map(|file| file.read(read)).transpose()?;
        let event_of = |pool: Option<ReadSheet>| {
            let mut event = self.empty_event(seed, Ending::Rounds { rounds: limits::ROUNDS })?;
            if let Some(file) = &roster {
                event.register(file, nations, pool.as_ref().map(|read| &read.sheet))?;
            }
            if let Some((file, mut read)) = sheet.as_ref().zip(pool) {
                read.sheet
                    .rounds
                    .iter_mut()
                    .take(1)
                    .filter(|_| self.system.is_some())
                    .for_each(|first| first.system = None);
                event.import(file, read)?;
            }
            Ok(event)
        };
        pools.map_or(vec![None], |pools| pools.into_iter().map(Some).collect()).into_iter().map(event_of).collect()
    }
}

fn refused(file: &Given, tab: Option<&str>, line: Option<usize>, refusal: Refusal) -> Failure {
    let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
    file.fault(in_tab(place + &explain(refusal), tab, Language::ENGLISH))
}

fn name_some(what: &str, names: Vec<&str>) {
    if !names.is_empty() {
        let more = if names.len() > NAMED { ", …" } else { "" };
        output::note(&format!("{what}: {} ({}{more}).", names.len(), names[..names.len().min(NAMED)].join(", ")));
    }
}

impl Offline {
    fn register(&mut self, file: &Given, nations: bool, sheet: Option<&Sheet>) -> Outcome {
        let layout = Layout { teams: self.tournament.has_teams(), has_headings: None };
        let roster = file.read(|file| roundcall_files::read_roster(file, layout))?;
        let roster = roster.with_ages(self.tournament.rules().divisions.is_some());
        let (list, left_out) = roster.taken(|_| false).map_err(|error| file.fault(error))?;
        file.report(roster.tab.as_deref(), &left_out);
        let (lines, mut entrants): (Vec<usize>, Vec<NewEntrant>) = list.into_iter().unzip();
        entrants.iter_mut().filter(|_| !nations).for_each(|entrant| entrant.nation = None);
        let registered = |entrants: &[NewEntrant]| {
            let mut event = self.tournament.clone();
            event.execute(&self.context, Command::Register { entrants: entrants.into() }).map_err(|refusal| {
                let line = self.tournament.first_refused(entrants.into()).map(|(place, _)| lines[place]);
                refused(file, roster.tab.as_deref(), line, refusal)
            })?;
            Ok::<_, Failure>(event)
        };
        let mut event = registered(&entrants)?;
        // What `pair` prints is added to the sheet, so it has to spell each name as the sheet does.
        let found =
            sheet.and_then(|sheet| Some(sheet.names.iter().zip(event.entrants_in(sheet).ok()?))).into_iter().flatten();
        let respelt: Vec<_> = found
            .filter_map(|(name, id)| Some((name, id?)))
            .filter(|(name, id)| {
                let own = &event.entrants()[*id];
                own.name != **name && !name.ends_with(&format!(" #{}", own.number))
            })
            .collect();
        if !respelt.is_empty() {
            respelt.into_iter().for_each(|(name, id)| entrants[id.index()].name = name.clone());
            event = registered(&entrants)?;
        }
        let namesakes = event.entrants().iter().filter(|one| event.entrants().has_namesake(one));
        name_some(
            "On the roster with a namesake, and taken as different people",
            namesakes.map(|one| &*one.name).collect(),
        );
        self.tournament = event;
        Ok(())
    }

    fn import(&mut self, file: &Given, ReadSheet { sheet, tab, left_out }: ReadSheet) -> Outcome {
        let listed = self.tournament.entrants().len();
        let is_save = sheet.source.is_some();
        let done = self.tournament.execute(&self.context, Command::ImportSheet(sheet));
        done.map_err(|refusal| refused(file, tab.as_deref(), None, refusal))?;
        file.report(tab.as_deref(), &left_out);
        self.tournament.stop_mirroring();
        let tournament = &self.tournament;
        if listed > 0 {
            let newcomers = tournament.entrants().iter().filter(|one| one.id.index() >= listed);
            name_some("In the sheet but not on the roster", newcomers.map(|one| &*one.name).collect());
            name_some(
                "On the roster and in no round, so still to be paired",
                tournament.in_no_round().map(|one| &*one.name).collect(),
            );
        } else if let Some(late) = tournament.late_joiners().next().filter(|_| !is_save) {
            output::note(&format!(
                "\"{}\" first plays after round 1. If that is a surprise, check the spelling.",
                late.name
            ));
        }
        Ok(())
    }

    /// A sheet may have no table numbers, so this names the players.
    pub(crate) fn require_all_results(&self) -> Outcome {
        let tournament = &self.tournament;
        let mut matches = tournament.rounds().iter().flat_map(|round| tournament.matches_in(round));
        let Some(open) = matches.find(|one| one.is_open()) else { return Ok(()) };
        let names: Vec<_> = open.entrants().iter().map(|&id| tournament.entrants().label(id)).collect();
        Err(Failure::BadInput(format!(
            "{} has no result in round {}. Fill it in first.",
            names.join(if names.len() > 2 { ", " } else { " against " }),
            open.round
        )))
    }

    pub(crate) fn execute(&mut self, command: Command) -> Outcome {
        Ok(self.tournament.execute(&self.context, command)?)
    }
}
