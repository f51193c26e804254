//! `queens check`: judges one board, or the whole output of a program.

use crate::outcome::{Answer, Outcome};
use crate::words::LANG;
use crate::{choices, document, input, terminal};
use clap::{Arg, ArgAction, ArgMatches, Command};
use queens_boards::findings::json::FindingsJson;
use queens_boards::findings::{Expect, check, report};
use std::io::{self, ErrorKind, Write};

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
    let is_right = findings.is_right();
    let mut out = terminal::stdout();
    let written = match arguments.get_flag("json") {
        true => serde_json::to_writer(&mut out, &FindingsJson::of(findings, LANG.words()))
            .map_err(io::Error::from),
        false => {
            let report = report::document(&findings, &say!("check.step"));
            out.write_all(document::text(report).as_bytes())
        }
    };
    match written
        .and_then(|()| writeln!(out))
        .and_then(|()| out.flush())
    {
        // The status still tells the verdict to a script that has stopped reading.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if is_right => Ok(Answer::Yes),
        _ => Ok(Answer::No),
    }
}
