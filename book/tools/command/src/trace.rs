//! `queens trace`: the plain search, a line for each step, indented by depth.

use crate::number::whole_number;
use crate::outcome::{Answer, Outcome};
use crate::terminal::{self, BAD, FAINT, GOOD, STRONG, paint, square};
use clap::{Arg, ArgAction, ArgMatches, Command};
use queens::trace::{self, Event};
use queens_words::grouped;
use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};

/// Nobody reads even this far, but the start of a large search is worth a look.
const LARGEST: usize = 20;

pub fn command() -> Command {
    Command::new("trace")
        .about(say!("trace.about"))
        .after_help(say!("trace.examples"))
        .arg(
            Arg::new("n")
                .value_name("N")
                .required(true)
                .value_parser(whole_number(0..=LARGEST))
                .help(say!("trace.n", limit = LARGEST)),
        )
        .arg(
            Arg::new("first")
                .long("first")
                .action(ArgAction::SetTrue)
                .help(say!("trace.first")),
        )
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let n = *arguments.get_one("n").expect("it is required");
    let only_first = arguments.get_flag("first");
    let mut out = terminal::stdout();
    let mut teller = Teller::default();
    let end = trace::watch(n, |event, columns| {
        for (depth, line) in teller.tell(event, columns) {
            if let Err(error) = writeln!(out, "{}{line}", paint(FAINT, "|  ".repeat(depth))) {
                return Break(Err(error));
            }
        }
        if only_first && event == Event::Solution {
            Break(Ok(()))
        } else {
            Continue(())
        }
    });
    end.break_value().transpose()?;
    let [solutions, calls, tries] = [teller.solutions, teller.calls, teller.tries].map(grouped);
    writeln!(
        out,
        "\n{}",
        say!(
            "trace.summary",
            solutions = solutions,
            calls = calls,
            tries = tries
        )
    )?;
    out.flush()?;
    Ok(Answer::Yes)
}

#[derive(Default)]
struct Teller {
    solutions: u64,
    calls: u64,
    tries: u64,
    /// Nothing but conflicts has happened since the last call.
    stuck: bool,
}

impl Teller {
    /// The lines for an event, each with the number of frames alive. A try is told
    /// together with what came of it.
    fn tell(&mut self, event: Event, columns: &[usize]) -> Vec<(usize, String)> {
        match event {
            Event::Try { .. } => {
                self.tries += 1;
                Vec::new()
            }
            Event::Conflict {
                row,
                col,
                with,
                line,
            } => {
                let line = say!(&format!("trace.line.{}", line.id()));
                let why = paint(
                    BAD,
                    say!(
                        "trace.conflict",
                        other = square((with, columns[with])),
                        line = line
                    ),
                );
                vec![(
                    row + 1,
                    say!("trace.try", square = square((row, col)), result = why),
                )]
            }
            Event::Call { row } => {
                (self.calls, self.stuck) = (self.calls + 1, true);
                let safe = row.checked_sub(1).map(|above| {
                    let result = paint(GOOD, say!("trace.safe"));
                    say!(
                        "trace.try",
                        square = square((above, columns[above])),
                        result = result
                    )
                });
                let call = paint(STRONG, say!("trace.call", row = row));
                safe.into_iter()
                    .chain([call])
                    .map(|line| (row, line))
                    .collect()
            }
            Event::Solution => {
                (self.solutions, self.stuck) = (self.solutions + 1, false);
                let found = say!(
                    "trace.solution",
                    number = self.solutions,
                    columns = format!("{columns:?}")
                );
                vec![(columns.len() + 1, paint(GOOD, found))]
            }
            Event::Return { row } => {
                let line = match (row.checked_sub(1), std::mem::take(&mut self.stuck)) {
                    (None, _) => say!("trace.end"),
                    (Some(above), true) => say!("trace.dead-end", row = above),
                    (Some(above), false) if row == columns.len() => say!("trace.back", row = above),
                    (Some(above), false) => say!("trace.exhausted", row = above),
                };
                vec![(row + 1, line)]
            }
        }
    }
}
