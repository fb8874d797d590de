//! The command line. Each subcommand has a file in `commands`; the rules live in the library crates.

mod awake;
mod commands;
mod failure;
mod files;
mod inputs;
mod logging;
mod output;
mod progress;
mod samples;
mod server;
mod storage;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use commands::{
    backup, cards, check, completions, deck, demo, finalists, odds, open, pair, reset_password, restore, rules, serve,
    simulate, standings, verify,
};

/// The system's is much slower on large events, whose many small values it scatters.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Tournament software for tabletop card games. Without a command, it starts the server.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = failure::STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Start the server
    Serve(serve::Args),
    /// Start the server and open it in the browser, signed in, as a double-click does
    Open(open::Args),
    /// Start a server on throw-away data, with sample events in mid-play
    Demo(demo::Args),
    /// Rank a results sheet
    Standings(standings::Args),
    /// Pair the round after a results sheet, or round 1 of a roster
    Pair(pair::Args),
    /// Choose the finalists from a results sheet, and seed their bracket
    Finalists(finalists::Args),
    /// Work out everyone's chance of making the cut from a results sheet
    Odds(odds::Args),
    /// Play a whole event with made-up results
    Simulate(simulate::Args),
    /// Check a deck list
    #[command(subcommand)]
    Deck(deck::Args),
    /// Give the server a card table
    #[command(subcommand)]
    Cards(cards::Args),
    /// Check a closed event's public record: its seed, every draw and the standings
    Verify(verify::Args),
    /// Save an event or the whole server to one file, also while it runs
    Backup(backup::Args),
    /// Bring back what a backup holds
    Restore(restore::Args),
    /// Read every event and automatic backup, and say what is damaged
    Check(check::Args),
    /// Print a script that completes commands in a shell
    Completions(completions::Args),
    /// List the preset rulesets, or print one to copy
    #[command(subcommand)]
    Rules(rules::Args),
    /// Print a one-use link that sets a new password
    ResetPassword(reset_password::Args),
}

fn main() -> ExitCode {
    // That is all that a double-click on the program itself looks like.
    let is_clicked = cfg!(windows) && std::env::args_os().len() == 1 && std::io::stdout().is_terminal();
    let cli = if is_clicked { Cli::parse_from(["roundcall", "open"]) } else { Cli::parse() };
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Open(args) => return open::run(&args),
        Command::Demo(args) => demo::run(args),
        Command::Standings(args) => standings::run(args),
        Command::Pair(args) => pair::run(args),
        Command::Finalists(args) => finalists::run(args),
        Command::Odds(args) => odds::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Deck(args) => deck::run(args),
        Command::Cards(args) => cards::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Restore(args) => restore::run(args),
        Command::Check(args) => check::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
        Command::Rules(args) => rules::run(args),
        Command::ResetPassword(args) => reset_password::run(args),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
