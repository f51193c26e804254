//! The `queens` command. Each subcommand is a module with `command` and `run`.

#[macro_use]
mod words;
mod book;
mod check;
mod choices;
mod complete;
mod completions;
mod count;
mod document;
mod fingerprint;
mod format;
mod help;
mod input;
mod learn;
mod misuse;
mod number;
mod outcome;
mod prose;
mod solve;
mod spinner;
mod step;
mod terminal;
mod trace;
mod whole;

use clap::{Arg, ArgMatches, Command};
use outcome::Outcome;
use std::process::ExitCode;

/// How to describe a subcommand to clap, and how to run it.
type Subcommand = (fn() -> Command, fn(&ArgMatches) -> Outcome);

const SUBCOMMANDS: &[Subcommand] = &[
    // In the order of the help.
    (count::command, count::run),
    (solve::command, solve::run),
    (trace::command, trace::run),
    (step::command, step::run),
    (check::command, check::run),
    (complete::command, complete::run),
    (learn::command, learn::run),
    (completions::command, completions::run),
];

fn command() -> Command {
    let queens = Command::new("queens")
        .bin_name("queens")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!("command.about"))
        .after_help(say!("command.examples"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(
            Arg::new("lang")
                .long("lang")
                .value_name("LANG")
                .display_order(900)
                .overrides_with("lang")
                .ignore_case(true)
                .global(true)
                .value_parser(["zh", "en"])
                .help(say!("command.lang")),
        )
        .subcommands(SUBCOMMANDS.iter().map(|(describe, _)| describe()));
    help::localise(queens)
}

fn run() -> Outcome {
    let matches = match command().try_get_matches_from(help::arguments()) {
        Ok(matches) => matches,
        Err(error) => return misuse::explain(&error, &command()),
    };
    let (name, arguments) = matches.subcommand().expect("clap requires a subcommand");
    let (_, run) = SUBCOMMANDS
        .iter()
        .find(|(describe, _)| describe().get_name() == name)
        .expect("clap knows only these subcommands");
    run(arguments)
}

fn main() -> ExitCode {
    outcome::exit_code(run())
}
