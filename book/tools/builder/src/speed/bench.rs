//! `cargo book bench`: times every rung of the ladder, and any outside counter.

use super::machine::Machine;
use super::timings::{FILE, Speed, Timing, rounded};
use crate::{project, runs};
use anyhow::{Context, Result, ensure};
use queens::fastest::{Counter, Kernel};
use queens::published;
use queens_words::{Catalogue, msg};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const METHOD: &str = "The commands take turns, each run as a process of its own, and those \
    for n = 16 and above 18 sit out two rounds in three. Times are by the clock, start-up \
    included, and every count is checked against OEIS A000170. queens is a plain release build. \
    The book shows the median.";

/// Someone else's counter: `--outside NAME N COMMAND`.
pub struct Outside<'a> {
    pub name: &'a str,
    pub n: &'a str,
    pub command: &'a str,
}

/// A command to time, and its times so far.
struct Entrant {
    program: PathBuf,
    arguments: Vec<String>,
    timing: Timing,
}

pub fn run(rounds: usize, outside: &[Outside], words: &Catalogue) -> Result<()> {
    let outside: Vec<Entrant> = outside
        .iter()
        .map(|one| Entrant::outside(one, words))
        .collect::<Result<_>>()?;
    let machine = Machine::this();
    let sizes = outside.iter().map(|entrant| entrant.timing.n).collect();
    let ladder = ladder(&runs::optimised_command()?, &machine, sizes);
    for (at, Entrant { timing, .. }) in outside.iter().enumerate() {
        let mut others = ladder
            .iter()
            .chain(&outside[..at])
            .map(|other| &other.timing);
        let is_taken = others.any(|other| (&other.name, other.n) == (&timing.name, timing.n));
        ensure!(
            !is_taken,
            words.say(&msg!("bench.taken", name = timing.name))
        );
    }

    // Outside commands go first in their size, so that a wrong one fails early.
    let mut entrants: Vec<Entrant> = outside.into_iter().chain(ladder).collect();
    entrants.sort_by_key(|entrant| entrant.timing.n);
    let sizes: Vec<usize> = entrants.iter().map(|entrant| entrant.timing.n).collect();
    let order = order(&sizes, rounds);
    println!("{}", words.say(&msg!("bench.runs", runs = order.len())));
    for at in order {
        let seconds = entrants[at].time(words)?;
        let timing = &mut entrants[at].timing;
        println!("  {:10} n = {}  {seconds:8.3} s", timing.name, timing.n);
        timing.seconds.push(seconds);
    }

    let timings = entrants.into_iter().map(|entrant| entrant.timing).collect();
    let speed = Speed {
        machine,
        method: METHOD.into(),
        timings,
    };
    std::fs::write(
        project::root().join(FILE),
        serde_json::to_string_pretty(&speed)? + "\n",
    )?;
    println!("{}", words.say(&msg!("bench.written", file = FILE)));
    for timing in &speed.timings {
        let (Timing { name, n, .. }, gain) = (timing, rounded(speed.gain(timing)));
        println!("  {name:10} n = {n}  {:8.3} s  {gain:>6}×", timing.median());
    }
    Ok(())
}

/// The entrant of each run, given their sizes. Those of a slow size sit out two rounds in three.
fn order(sizes: &[usize], rounds: usize) -> Vec<usize> {
    let is_slow = |n: usize| n == 16 || n > 18;
    let round = |round: usize| {
        (0..sizes.len()).filter(move |&at| round.is_multiple_of(3) || !is_slow(sizes[at]))
    };
    (0..rounds).flat_map(round).collect()
}

/// No one size suits every rung: the plain search takes hours where the tuned
/// counter takes a second. So there are three, and each overlaps the next.
/// The tuned counter also meets each outside one at its own size.
fn ladder(queens: &Path, machine: &Machine, mut sizes: BTreeSet<usize>) -> Vec<Entrant> {
    const RUNGS: [&str; 6] = [
        "plain", "flags", "iterator", "bitmask", "symmetry", "parallel",
    ];
    let mut entrants = Vec::new();
    sizes.extend([13, 16, 18]);
    for n in sizes {
        let rungs = match n {
            13 => &RUNGS[..],
            16 => &RUNGS[3..],
            _ => &[],
        };
        let mut enter = |name: &str, options: String, threads: usize| {
            let arguments = format!("count {n} {options} --threads {threads}");
            entrants.push(Entrant {
                program: queens.into(),
                arguments: arguments.split(' ').map(Into::into).collect(),
                timing: Timing {
                    name: name.into(),
                    n,
                    threads: Some(threads),
                    command: format!("queens {arguments}"),
                    seconds: Vec::new(),
                },
            });
        };
        for &rung in rungs {
            let threads = if rung == "parallel" { machine.cores } else { 1 };
            enter(rung, format!("--method {rung}"), threads);
        }
        // At 13 the tuned counter takes little longer than starting a process.
        for &kernel in Kernel::ALL.iter().filter(|_| n > 13) {
            let is_wanted = match kernel {
                // Above 18 it would take minutes.
                Kernel::Portable => n <= 18,
                _ => kernel.name() != machine.kernel && Counter::with_kernel(kernel).is_some(),
            };
            if is_wanted {
                enter(kernel.name(), format!("--kernel {}", kernel.name()), 1);
            }
        }
        enter("fastest", "--method fastest".into(), 1);
        if n == 18 {
            enter("all-cores", "--method fastest".into(), machine.cores);
        }
    }
    entrants
}

impl Entrant {
    fn outside(&Outside { name, n, command }: &Outside, words: &Catalogue) -> Result<Entrant> {
        let largest = published::SOLUTIONS.len() - 1;
        let size = n.parse().ok().filter(|&n: &usize| n <= largest);
        let n = size.with_context(|| words.say(&msg!("bench.size", n = n, largest = largest)))?;
        let is_plain = |c: char| c.is_alphanumeric() || " .-+".contains(c);
        let is_a_name = !name.trim().is_empty() && name.chars().all(is_plain);
        ensure!(is_a_name, words.say(&msg!("bench.name", name = name)));

        // On Windows a backslash parts folders, and escapes nothing.
        let escaped = if cfg!(windows) {
            command.replace('\\', "\\\\")
        } else {
            command.into()
        };
        let mut arguments = shlex::split(&escaped)
            .filter(|all| !all.is_empty())
            .with_context(|| words.say(&msg!("bench.command", command = command)))?;
        let program = PathBuf::from(arguments.remove(0));
        // The folder says something about this machine, and nothing about the program.
        let file = program.file_name().unwrap_or_default().to_string_lossy();
        let command = format!("{file} {}", arguments.join(" ")).trim_end().into();
        let timing = Timing {
            name: name.into(),
            n,
            threads: None,
            command,
            seconds: Vec::new(),
        };
        Ok(Entrant {
            program,
            arguments,
            timing,
        })
    }

    /// Runs it once, and fails unless it prints the right count.
    fn time(&self, words: &Catalogue) -> Result<f64> {
        let Timing { command, n, .. } = &self.timing;
        let started = Instant::now();
        let output = Command::new(&self.program)
            .args(&self.arguments)
            .stdin(Stdio::null())
            .output();
        let seconds = started.elapsed().as_secs_f64();
        let output =
            output.with_context(|| words.say(&msg!("bench.command", command = command)))?;

        let (printed, count) = (
            String::from_utf8_lossy(&output.stdout),
            published::SOLUTIONS[*n],
        );
        let printed_all = format!("{printed}{}", String::from_utf8_lossy(&output.stderr));
        ensure!(
            output.status.success() && has_number(&printed, count),
            words.say(&msg!(
                "bench.wrong",
                command = command,
                count = count,
                output = printed_all
            ))
        );
        Ok((seconds * 1e4).round() / 1e4)
    }
}

/// Whether `number` stands in the text as a whole number, with or without commas.
fn has_number(text: &str, number: u64) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.');
    numbers
        .map(|found| found.trim_matches(['.', ',']))
        .any(|found| found == number.to_string() || found == queens_words::grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entrants_take_turns_and_the_slow_take_fewer() {
        let expected = [&[0, 1, 2, 3][..], &[0, 1, 2], &[0, 1, 2], &[0, 1, 2, 3]];
        assert_eq!(order(&[13, 18, 18, 20], 4), expected.concat());
    }

    #[test]
    fn a_count_must_stand_alone() {
        for right in [
            "14200\n",
            "Result: 14200\nElapsed: 0.1 s",
            "14,200 solutions.",
            "It is 14200.",
        ] {
            assert!(has_number(right, 14200), "{right}");
        }
        for wrong in ["", "142000", "114200", "0.14200 s", "14200.5", "14 200"] {
            assert!(!has_number(wrong, 14200), "{wrong}");
        }
    }

    #[test]
    fn a_command_that_prints_another_count_is_refused() {
        let mut words = Catalogue::default();
        words
            .add(&project::read("book/words/en/chores.toml").unwrap())
            .unwrap();
        let outside = Outside {
            name: "Cargo",
            n: "12",
            command: "cargo --version",
        };
        let mut entrant = Entrant::outside(&outside, &words).unwrap();
        entrant.program = env!("CARGO").into();
        let error = entrant.time(&words).unwrap_err().to_string();
        assert!(
            error.contains("14200") && error.contains("cargo 1."),
            "{error}"
        );
    }
}
