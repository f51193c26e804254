//! A program prints the same, and ends in the same way, whether it is recorded or not.
//!
//! The programs are the examples, the tests' own, and the exercises' solutions, wrong answers
//! and mutants. A seeded sample is tried by default. `QUEENS_DIFFERENCE` asks for more: it is
//! `all`, or a list such as `python,rust:100`, with the size of a sample after the colon.
//! `QUEENS_PROGRAMS` keeps to those whose names have this text in them.
//!
//! ```sh
//! QUEENS_DIFFERENCE=all cargo test --test tutor difference -- --nocapture
//! ```

mod programs;

use crate::samples;
use programs::Program;
use queens_code::errors::{self, Kind};
use queens_code::job::{End, Engine};
use queens_code::termination::Termination;
use queens_engine::Local;
use queens_recorder::{Ending, Request, record};
use queens_words::Lang;
use rayon::prelude::*;
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::env;
use std::time::Duration;

/// The other languages take seconds for each program, and have theirs among the recorder's tests.
const SAMPLE: &str = "python:16";

/// Few, so that many runs go on past the steps that are kept.
const STEPS: usize = 3000;

/// A program that needs longer by itself is taken not to end.
const PATIENCE: Duration = Duration::from_secs(1);

/// What the two runs had in common, or else how they differed.
fn compare(program: &Program) -> Result<&'static str, String> {
    let mut request = Request {
        input: program.input.clone().into(),
        limit: STEPS,
        time: PATIENCE,
        ..Request::new(program.language, &program.file, &program.source)
    };
    let (mut engine, job) = (Local::for_test(), request.as_written());
    let ran = engine.run(&job).unwrap();
    // A crash in a thread leaves the status 0, but is a crash all the same.
    let said = String::from_utf8_lossy(&ran.stderr);
    let plain = match errors::crash(&said, Some(program.language), Some(&job.file())) {
        Some(crash) if ran.end == End::Exited(0) => crash.into(),
        _ => Termination::of(&ran, program.language, &job.file()),
    };
    match plain {
        Termination::Rejected if program.may_be_rejected => return Ok("do not compile"),
        Termination::Rejected => return Err(format!("it does not compile\n{}", ran.compiler)),
        Termination::Exited(_) | Termination::Crashed(_) => request.time = 20 * PATIENCE,
        _ => {}
    }
    let recording = match record(&mut engine, &request) {
        Ok(recording) => recording,
        // Python has no compiler to refuse a file.
        Err(_)
            if program.may_be_rejected && ran.stdout.is_empty() && is_of(&plain, "SyntaxError") =>
        {
            return Ok("do not compile");
        }
        Err(cause) => return Err(Lang::En.words().say(&cause)),
    };
    let (kind, is_whole) = match (&plain, &recording.ending) {
        (Termination::Exited(one), Ending::Finished { status }) if one == status => {
            ("finish", true)
        }
        (Termination::Crashed(crash), Ending::EndlessRecursion { line: Some(_) })
            if [Kind::StackOverflow, Kind::BadMemory].contains(&crash.kind) =>
        {
            ("overflow the stack", false)
        }
        (
            Termination::Crashed(crash),
            Ending::Crash {
                line: Some(line),
                message,
            },
        ) if crash.line.is_none_or(|it| it == *line as usize)
            && matches!(
                Termination::thrown(message, program.language),
                Termination::Crashed(it) if it.kind == crash.kind
            ) =>
        {
            // C++ loses what it had not flushed.
            ("crash", program.language.toolchain.interpreter.is_some())
        }
        // Several threads may crash, in any order.
        (Termination::Crashed(_), Ending::Crash { line: Some(_), .. })
            if program.source.to_lowercase().contains("thread") =>
        {
            ("crash", false)
        }
        // What it does by itself is then undefined.
        (_, Ending::MissingReturn { .. }) if ran.compiler.contains("return-type") => {
            return Ok("lack a return");
        }
        (Termination::Exited(_) | Termination::Crashed(_), _) => ("", false),
        // By itself it ran out of time, or of memory, which may come before the end of the stack.
        (_, Ending::Stopped { .. } | Ending::EndlessLoop { .. }) => ("are stopped", false),
        _ => ("", false),
    };
    if kind.is_empty() {
        return Err(format!("{plain:?}, but recorded {:?}", recording.ending));
    }
    let [plain, recorded] = [&String::from_utf8_lossy(&ran.stdout), &recording.output[..]]
        .map(|it| steady(it, program));
    let agree = plain
        .chars()
        .zip(recorded.chars())
        .all(|(one, other)| one == other);
    if !agree || (is_whole && plain != recorded) {
        let pairs = plain.lines().zip(recorded.lines());
        let first = pairs.into_iter().find(|(one, other)| one != other);
        return Err(format!("the output differs, first in {first:?}"));
    }
    Ok(kind)
}

fn is_of(termination: &Termination, error: &str) -> bool {
    matches!(termination, Termination::Crashed(crash) if crash.message.contains(error))
}

/// Without what differs from one run to the next: addresses, times, and the order of a hash table.
fn steady(output: &str, program: &Program) -> String {
    let unsteady = Regex::new(r"0x[0-9a-fA-F]+|@[0-9a-f]+|[\d.]+ ?[mµ]?s\b|\r").unwrap();
    let start: String = output.chars().take(50_000).collect();
    let text = unsteady.replace_all(&start, "");
    if !Regex::new(r"\bset\(|Hash(Set|Map)")
        .unwrap()
        .is_match(&program.source)
    {
        return text.into_owned();
    }
    let sorted = |line: &str| {
        let mut letters = Vec::from_iter(line.chars());
        letters.sort_unstable();
        String::from_iter(letters) + "\n"
    };
    text.lines().map(sorted).collect()
}

#[test]
fn a_program_does_the_same_whether_it_is_recorded_or_not() {
    let wanted = env::var("QUEENS_PROGRAMS").unwrap_or_default();
    let mut differences = 0;
    for (language, count) in samples("QUEENS_DIFFERENCE", SAMPLE) {
        let mut all = programs::all(language);
        all.retain(|it| it.name.contains(&wanted));
        assert!(!all.is_empty(), "QUEENS_PROGRAMS names no program");
        let sample = fastrand::Rng::with_seed(21).choose_multiple(&all, count.min(all.len()));
        let outcome = |program: &&Program| {
            compare(program).unwrap_or_else(|how| {
                println!("{}: {how}", program.name);
                "DIFFER"
            })
        };
        let mut counts = BTreeMap::new();
        for outcome in sample.par_iter().map(outcome).collect::<Vec<_>>() {
            *counts.entry(outcome).or_insert(0) += 1;
        }
        println!(
            "{}: {} of {}: {counts:?}",
            language.name,
            sample.len(),
            all.len()
        );
        differences += counts.get("DIFFER").unwrap_or(&0);
    }
    assert_eq!(differences, 0, "the programs named above differ");
}
