//! `queens solve`: one solution of any board, or those of a small one in order.

use crate::format::{self, Format};
use crate::number::whole_number;
use crate::outcome::{Answer, Failure, Outcome};
use crate::spinner;
use crate::terminal::{LARGEST_DRAWN, remark};
use clap::{Arg, ArgAction, ArgMatches, Command};
use queens::iterator::Solutions;
use queens::million;
use queens_words::grouped;

const LARGEST: usize = 10_000_000;

/// Beyond this, even the first solution in dictionary order takes minutes.
const LARGEST_IN_ORDER: usize = 33;

/// From these sizes on, there is a wait before anything can be printed.
const SLOW_IN_ORDER: usize = 20;
const SLOW_TO_REPAIR: usize = 500_000;

pub fn command() -> Command {
    Command::new("solve")
        .about(say!("solve.about"))
        .after_help(say!("solve.examples"))
        .arg(
            Arg::new("n")
                .value_name("N")
                .required(true)
                .value_parser(whole_number(0..=LARGEST))
                .help(say!("solve.n", limit = grouped(LARGEST))),
        )
        .arg(
            Arg::new("all")
                .long("all")
                .action(ArgAction::SetTrue)
                .conflicts_with("limit")
                .help(say!("solve.all", limit = LARGEST_IN_ORDER)),
        )
        .arg(
            Arg::new("limit")
                .long("limit")
                .value_name("K")
                .value_parser(whole_number(1..=usize::MAX))
                .help(say!("solve.limit")),
        )
        .arg(format::arg(say!("solve.format", limit = LARGEST_DRAWN)))
        .arg(
            Arg::new("method")
                .long("method")
                .value_name("M")
                .value_parser(["formula", "repair"])
                .conflicts_with_all(["all", "limit"])
                .help(say!("solve.method")),
        )
        .arg(
            Arg::new("seed")
                .long("seed")
                .value_name("S")
                .value_parser(whole_number(0..=u64::MAX))
                .conflicts_with_all(["all", "limit"])
                .help(say!("solve.seed")),
        )
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let n: usize = *arguments.get_one("n").expect("clap requires N");
    let all = arguments.get_flag("all").then_some(usize::MAX);
    let limit = all.or(arguments.get_one("limit").copied());
    let format = Format::given(arguments).unwrap_or(Format::suiting(n));
    let any = match limit {
        Some(limit) => in_order(n, limit, format)?,
        None => just_one(n, seed(arguments)?, format)?,
    };
    if any {
        return Ok(Answer::Yes);
    }
    remark(&say!("solve.none", n = n));
    Ok(Answer::No)
}

/// The seed for local search, or `None` for the formula.
fn seed(arguments: &ArgMatches) -> Result<Option<u64>, Failure> {
    let method = arguments.get_one::<String>("method").map(String::as_str);
    match (method, arguments.get_one("seed").copied()) {
        (Some("formula"), Some(_)) => Err(Failure::Refused(say!("solve.idle-seed"))),
        (Some("repair"), None) => Ok(Some(1)),
        (_, seed) => Ok(seed),
    }
}

fn just_one(n: usize, seed: Option<u64>, format: Format) -> Result<bool, Failure> {
    format.admit(n, 1)?;
    let solution = match seed {
        None => million::formula(n),
        Some(seed) => {
            let _spinner = (n >= SLOW_TO_REPAIR).then(|| spinner::start(say!("solve.repairing")));
            million::repair(n, seed)
        }
    };
    if let Some(columns) = &solution {
        format.print_one(columns)?;
    }
    Ok(solution.is_some())
}

fn in_order(n: usize, limit: usize, format: Format) -> Result<bool, Failure> {
    if n > LARGEST_IN_ORDER {
        let cause = say!("solve.too-big-for-order", limit = LARGEST_IN_ORDER, n = n);
        return Err(Failure::Refused(cause));
    }
    format.admit(n, limit)?;
    let mut spinner = (n >= SLOW_IN_ORDER).then(|| spinner::start(say!("solve.searching")));
    let solutions = Solutions::new(n).take(limit);
    Ok(format.print_each(solutions.inspect(|_| spinner = None))?)
}
