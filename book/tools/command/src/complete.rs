//! `queens complete`: finishes a board with given queens and blocked squares.

use crate::format::{self, Format};
use crate::outcome::{Answer, Failure, Outcome};
use crate::terminal::{self, remark};
use crate::{choices, input, spinner, words::tell};
use clap::{Arg, ArgAction, ArgMatches, Command};
use queens::board::attack;
use queens::completion::{Error, MAX_SIZE, Order, Puzzle};
use queens_boards::reader::{self, narrow};
use queens_words::grouped;
use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::time::Instant;

/// A few milliseconds of search.
const CALLS_PER_LOOK_AT_CLOCK: u64 = 4096;
const SECONDS_BEFORE_PROGRESS: f64 = 0.5;
const MOST_FAULTS_NAMED: usize = 20;

pub fn command() -> Command {
    Command::new("complete")
        .about(say!("complete.about", limit = MAX_SIZE))
        .after_help(say!("complete.examples"))
        .args(choices::args())
        .arg(
            Arg::new("count")
                .long("count")
                .action(ArgAction::SetTrue)
                .help(say!("complete.count")),
        )
        .arg(format::arg(say!("complete.format")).default_value("board"))
        .arg(
            Arg::new("time-limit")
                .long("time-limit")
                .value_name("SECONDS")
                .value_parser(seconds)
                .default_value("60")
                .help(say!("complete.time-limit")),
        )
}

/// A time limit, in which 0 stands for none.
fn seconds(text: &str) -> Result<f64, String> {
    let text: String = text.trim().chars().map(narrow).collect();
    match text.strip_suffix('s').unwrap_or(&text).parse() {
        Ok(0.0) => Ok(f64::INFINITY),
        Ok(seconds) if seconds > 0.0 => Ok(seconds),
        _ => Err(say!("complete.not-seconds")),
    }
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let counting = arguments.get_flag("count");
    let format = Format::given(arguments).expect("it has a default");
    let limit = *arguments.get_one("time-limit").expect("it has a default");
    let board = reader::read_puzzle(&input::read(arguments)?, choices::given(arguments))?;
    remark(&tell(&board.how));
    let found = match Puzzle::new(board.n, &board.queens, &board.blocked) {
        Ok(puzzle) => search(&puzzle, counting, limit)?,
        Err(Error::Clash(..) | Error::Blocked(_)) => {
            name_faults(board);
            Found::default()
        }
        Err(Error::TooLarge(n)) => {
            let cause = say!("complete.too-big", n = n, limit = MAX_SIZE);
            return Err(Failure::Refused(cause));
        }
        Err(Error::OffBoard(_)) => unreachable!("the reader keeps every square on the board"),
    };
    if counting {
        writeln!(io::stdout(), "{}", found.count)?;
    } else if let Some(columns) = &found.first {
        format.print_one(columns)?;
    }
    if found.count > 0 {
        return Ok(Answer::Yes);
    }
    remark(&say!("complete.none"));
    Ok(Answer::No)
}

#[derive(Default)]
struct Found {
    first: Option<Vec<usize>>,
    count: u64,
}

/// Searches to the first solution, or to the end when `counting`. Running out
/// of time is a failure, so that it cannot pass for an answer.
fn search(puzzle: &Puzzle, counting: bool, limit: f64) -> Result<Found, Failure> {
    let start = Instant::now();
    let mut found = Found::default();
    let mut calls = 0;
    let mut spinner = None;
    let end = puzzle.search(Order::FewestChoices, &mut |puzzle| {
        calls += 1;
        if puzzle.is_solved() {
            found.count += 1;
            if !counting {
                found.first = puzzle.solution();
                return Break(Stop::Solved);
            }
        }
        if calls % CALLS_PER_LOOK_AT_CLOCK == 0 {
            let elapsed = start.elapsed().as_secs_f64();
            if elapsed >= limit {
                return Break(Stop::OutOfTime);
            } else if elapsed >= SECONDS_BEFORE_PROGRESS {
                let (calls, found) = (grouped(calls), grouped(found.count));
                let progress = say!("complete.progress", calls = calls, found = found);
                let spinner = spinner.get_or_insert_with(|| {
                    spinner::start(String::new()).with_elapsed(start.elapsed())
                });
                spinner.set_message(progress);
            }
        }
        Continue(())
    });
    if end != Break(Stop::OutOfTime) {
        return Ok(found);
    }
    let known = match found.count {
        0 => say!("complete.unknown"),
        count => say!("complete.at-least", count = grouped(count)),
    };
    Err(Failure::Refused(say!(
        "complete.out-of-time",
        seconds = limit,
        calls = grouped(calls),
        known = known
    )))
}

#[derive(PartialEq)]
enum Stop {
    Solved,
    OutOfTime,
}

/// Says which given queens stand on blocked squares or attack each other.
fn name_faults(mut board: reader::Puzzle) {
    board.queens.sort_unstable();
    board.queens.dedup();
    board.blocked.sort_unstable();
    let queens = &board.queens;
    let on_blocked = (queens.iter())
        .filter(|queen| board.blocked.binary_search(queen).is_ok())
        .map(|&queen| say!("complete.on-blocked", square = terminal::square(queen)));
    let clashes = queens.iter().enumerate().flat_map(|(index, &a)| {
        let later = queens[index + 1..].iter();
        later.filter_map(move |&b| Some(terminal::attack(a, b, attack(a, b)?)))
    });
    let mut faults = on_blocked.chain(clashes);
    remark(&say!("complete.faults"));
    for fault in faults.by_ref().take(MOST_FAULTS_NAMED) {
        remark(&format!("  {fault}"));
    }
    if faults.next().is_some() {
        remark(&format!("  {}", say!("complete.more-faults")));
    }
}
