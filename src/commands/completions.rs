use crate::failure::Outcome;
use crate::output;

#[derive(clap::Args)]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args, mut command: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "roundcall", &mut script);
    output::print(&String::from_utf8_lossy(&script))
}
