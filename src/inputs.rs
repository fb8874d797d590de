//! The options and files from which the offline commands build a tournament in memory.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use clap::ValueEnum;
use jiff::Timestamp;
use roundcall_core::engine::limits;
use roundcall_core::race::{RaceChanges, StartNumbers};
use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};
use roundcall_core::{Actor, Changes, Command, Context, Ending, Secret, Tournament};

use crate::failure::{Failure, Outcome};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub(crate) struct Common {
    /// A preset's name (see `roundcall rules list`) or a TOML file
    #[arg(long, default_value = "vanguard", value_name = "NAME|FILE")]
    rules: String,
    /// How the event is played
    #[arg(long, value_enum, default_value_t = System::Swiss)]
    system: System,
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

pub(crate) fn in_file(path: &Path, cause: impl Display) -> Failure {
    Failure::BadInput(format!("{}: {cause}", path.display()))
}

/// Reads one byte past the limit at most, which is enough for the readers to refuse it.
pub(crate) fn read(path: &Path) -> Outcome<Vec<u8>> {
    read_up_to(path, limits::UPLOAD_BYTES)
}

pub(crate) fn read_up_to(path: &Path, most: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(|error| in_file(path, error))?;
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| in_file(path, error))?;
    Ok(bytes)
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
        let system = Some(match self.system {
            System::Swiss => roundcall_core::System::Swiss,
            System::DoubleLoss => roundcall_core::System::DoubleLoss,
            System::League => roundcall_core::System::League,
            System::SingleElimination => roundcall_core::System::SingleElimination,
        });
        let context = Context { actor: Actor::Program, now: Timestamp::UNIX_EPOCH, entropy: seed.0, link_key: [0; 32] };
        let rules = ruleset(&self.rules)?;
        // A lot would be forgotten by the next run, so the files' numbers stand. Files do not say how large teams are.
        let seeded = RaceChanges { start_numbers: Some(StartNumbers::Seeded), ..RaceChanges::default() };
        let (race, team_size) = rules.race.as_ref().map(|_| (seeded, limits::MEMBERS as u8)).unzip();
        let choices =
            Changes { name: Some("Event".into()), ending: Some(ending), system, race, team_size, ..Changes::default() };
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
        let mut event = self.empty_event(seed, Ending::Rounds { rounds: limits::ROUNDS })?;
        if let Some(path) = roster {
            let mut entrants = roundcall_files::read_roster(&read(path)?).map_err(|error| in_file(path, error))?;
            entrants.iter_mut().filter(|_| !nations).for_each(|entrant| entrant.nation = None);
            event.execute(Command::Register { entrants })?;
        }
        if let Some(path) = sheet {
            let listed = event.tournament.entrants().len();
            let sheet = roundcall_files::read_sheet(&read(path)?).map_err(|error| in_file(path, error))?;
            event.execute(Command::ImportSheet(sheet))?;
            let entrants = event.tournament.entrants();
            if let Some(newcomer) = entrants.iter().find(|entrant| entrant.id.index() >= listed).filter(|_| listed > 0)
            {
                let count = entrants.len() - listed;
                output::note(&format!("In the sheet but not on the roster: {count}, such as \"{}\".", newcomer.name));
            } else if let Some(late) = event.tournament.late_joiners().next().filter(|_| listed == 0) {
                output::note(&format!(
                    "\"{}\" first plays after round 1. If that is a surprise, check the spelling.",
                    late.name
                ));
            }
        }
        Ok(event)
    }
}

impl Offline {
    /// A sheet may have no table numbers, so this names the players.
    pub(crate) fn require_all_results(&self) -> Outcome {
        let tournament = &self.tournament;
        let mut matches = tournament.rounds().iter().flat_map(|round| tournament.matches_in(round));
        let Some(open) = matches.find(|one| one.is_open()) else { return Ok(()) };
        let names: Vec<_> = open.entrants().iter().map(|&id| tournament.entrants().label(id)).collect();
        Err(Failure::BadInput(format!(
            "{} has no result in round {}. Fill it in first.",
            names.join(" against "),
            open.round
        )))
    }

    pub(crate) fn execute(&mut self, command: Command) -> Outcome {
        Ok(self.tournament.execute(&self.context, command)?)
    }
}
