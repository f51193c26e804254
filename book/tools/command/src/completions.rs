//! `queens completions`: the script that teaches a shell the command's words.

use crate::outcome::{Answer, Outcome};
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use std::io::{self, Write};

pub fn command() -> Command {
    Command::new("completions")
        .about(say!("completions.about"))
        .after_help(say!("completions.examples"))
        .arg(
            Arg::new("shell")
                .value_name("SHELL")
                .required(true)
                .ignore_case(true)
                .value_parser(value_parser!(Shell))
                .help(say!("completions.shell")),
        )
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let shell: Shell = *arguments.get_one("shell").expect("it is required");
    // clap_complete panics when a write fails, so it is not given the pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::command(), "queens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Answer::Yes)
}
