//! `queens check`: judges one board, or the whole output of a program.

mod text;

use crate::outcome::{Answer, Outcome};
use crate::words::LANG;
use crate::{choices, input, terminal};
use clap::{Arg, ArgAction, ArgMatches, Command};
use queens_boards::findings::{Expect, check, json};
use std::io::{ErrorKind, Write};

pub fn command() -> Command {
    Command::new("check")
        .about(say!("check.about"))
        .after_help(say!("check.examples"))
        .args(choices::args())
        .arg(
            Arg::new("expect")
                .long("expect")
                .value_name("WHICH")
                .value_parser(["all", "some"])
                .help(say!("check.expect")),
        )
        .arg(
            Arg::new("json")
                .long("json")
                .action(ArgAction::SetTrue)
                .help(say!("check.json")),
        )
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let expect = arguments
        .get_one::<String>("expect")
        .map(|which| match which.as_str() {
            "all" => Expect::All,
            _ => Expect::Some,
        });
    let text = input::read(arguments)?;
    let findings = check(&text, &choices::given(arguments), expect)?;
    let mut out = terminal::stdout();
    let written = match arguments.get_flag("json") {
        true => json::write(&mut out, &findings, *LANG),
        false => out.write_all(text::text(&findings).as_bytes()),
    };
    match written.and_then(|()| out.flush()) {
        // The status still tells the verdict to a script that has stopped reading.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if findings.is_right() => Ok(Answer::Yes),
        _ => Ok(Answer::No),
    }
}
