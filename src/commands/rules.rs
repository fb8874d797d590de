use roundcall_core::ruleset::{PRESETS, Preset};

use crate::failure::{Failure, Outcome};
use crate::{inputs, output};

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// List the presets
    List,
    /// Print a preset as TOML, to copy and change
    Show { name: String },
}

pub(crate) fn run(args: Args) -> Outcome {
    match args {
        Args::List => {
            output::table(PRESETS.iter().map(|preset| vec![preset.name.into(), preset.rules().game]).collect(), &[0, 1])
        }
        Args::Show { name } => match Preset::named(&name) {
            Some(preset) => output::print(preset.toml),
            None => {
                Err(Failure::BadInput(format!("\"{name}\" is not a preset. Choose from {}.", inputs::preset_names())))
            }
        },
    }
}
