//! An exercise has cases enough: it passes no mutant of its solution that is wrong.
//!
//! A mutant that passes is asked again, about inputs that were drawn apart from the
//! exercise's own. If it gets one of those wrong, it has escaped.
//!
//! A seeded sample is tried by default. `QUEENS_MUTANTS` asks for more: it is `all`, or a
//! list such as `python,rust:100`, with the size of a sample after the colon.
//! `QUEENS_EXERCISES`, a list too, keeps to some exercises.
//!
//! ```sh
//! QUEENS_MUTANTS=all cargo test --test tutor mutants -- --nocapture
//! ```

use queens_code::language::{self, Language};
use queens_engine::{Local, can_test};
use queens_exercises::judge::Judge;
use queens_exercises::{COURSE, Exercise};
use queens_mutants::{Mutant, mutants};
use queens_tutor::checker::{Attempt, try_cases};
use queens_tutor::verdict::Outcome;
use rayon::prelude::*;
use std::env;

const SAMPLE: &str = "python:20,rust:1,java:1,cpp:1";

/// How many other inputs are drawn. A whole program takes a process for each.
const OTHER_CALLS: usize = 1000;
const OTHER_RUNS: usize = 20;

#[derive(PartialEq)]
enum Fate {
    DoesNotCompile,
    Rejected,
    StillRight,
    /// It passes, and is wrong on this input.
    Escaped(String),
}

/// An exercise's judge, and two made from it.
struct Judges {
    /// The smaller cases, which reject most mutants. A run goes on past a wrong answer, and a
    /// mutant may take long over the larger ones.
    quick: Judge,
    whole: Judge,
    other: Judge,
}

impl Judges {
    fn of(exercise: &Exercise) -> Judges {
        let (mut quick, whole) = (exercise.judge(), exercise.judge());
        quick.cases.truncate(whole.cases.len().div_ceil(2).min(100));
        let count = if whole.is_program() {
            OTHER_RUNS
        } else {
            OTHER_CALLS
        };
        let other = exercise.judge().with_other_cases(count);
        Judges {
            quick,
            whole,
            other,
        }
    }

    fn fate(&self, attempt: Attempt) -> Fate {
        let mut engine = Local::for_test();
        let mut check = |judge| try_cases(attempt, judge, &mut engine).unwrap();
        for judge in [&self.quick, &self.whole] {
            match check(judge).outcome {
                Outcome::Passed { .. } => {}
                Outcome::Failed(_) => return Fate::Rejected,
                _ => return Fate::DoesNotCompile,
            }
        }
        match check(&self.other).outcome {
            Outcome::Failed(wrong) => Fate::Escaped(wrong.shown),
            _ => Fate::StillRight,
        }
    }
}

/// `count` of the solutions' mutants, in the order of the course.
fn sample(language: &Language, count: usize) -> Vec<(&'static Exercise, Mutant)> {
    let names = env::var("QUEENS_EXERCISES").ok();
    let is_named = |name| (names.iter()).all(|names| names.split(',').any(|it| it == name));
    let mut all = Vec::new();
    // A prediction has no inputs.
    for exercise in COURSE
        .iter()
        .filter(|it| !it.is_prediction() && is_named(it.name()))
    {
        let mutants = mutants(language, exercise.code(language).solution);
        all.extend(mutants.into_iter().map(|mutant| (exercise, mutant)));
    }
    let total = all.len();
    let count = count.min(total);
    println!("{}: trying {count} of {total} mutants", language.name);
    let mut chosen = fastrand::Rng::with_seed(8).choose_multiple(0..total, count);
    chosen.sort();
    chosen.into_iter().map(|at| all[at].clone()).collect()
}

/// Tries mutants of one exercise, and says which escaped.
fn fates(language: &'static Language, mutants: &[(&'static Exercise, Mutant)]) -> Vec<Fate> {
    let exercise = mutants[0].0;
    let judges = Judges::of(exercise);
    let fate = |(_, mutant): &(_, Mutant)| {
        let Mutant { edit, line, source } = mutant;
        let fate = judges.fate(Attempt {
            exercise,
            language,
            file: "mutant",
            source,
        });
        if let Fate::Escaped(input) = &fate {
            let (name, text) = (
                exercise.name(),
                source.lines().nth(line - 1).unwrap().trim(),
            );
            println!("{name} passes `{text}` ({edit:?}, line {line}), which fails {input}");
        }
        fate
    };
    let fates: Vec<Fate> = mutants.iter().map(fate).collect();
    println!("  {}: {}", exercise.name(), counts(&fates));
    fates
}

fn counts(fates: &[Fate]) -> String {
    let count = |fate| fates.iter().filter(|it| **it == fate).count();
    format!(
        "{} do not compile, {} rejected, {} still right, {} escaped",
        count(Fate::DoesNotCompile),
        count(Fate::Rejected),
        count(Fate::StillRight),
        escapes(fates),
    )
}

fn escapes(fates: &[Fate]) -> usize {
    fates
        .iter()
        .filter(|it| matches!(it, Fate::Escaped(_)))
        .count()
}

#[test]
fn no_wrong_mutant_of_a_solution_passes() {
    let mut escaped = 0;
    for (language, count) in crate::samples("QUEENS_MUTANTS", SAMPLE) {
        let sample = sample(language, count);
        assert!(!sample.is_empty(), "QUEENS_EXERCISES names no exercise");
        let by_exercise = sample.par_chunk_by(|a, b| a.0.name() == b.0.name());
        let fates: Vec<Fate> = by_exercise.flat_map(|it| fates(language, it)).collect();
        println!("{}: {}", language.name, counts(&fates));
        escaped += escapes(&fates);
    }
    assert_eq!(escaped, 0, "the exercises named above need more cases");
}

#[test]
fn too_few_cases_are_noticed() {
    let (exercise, language) = (
        queens_exercises::find("digit_sum").unwrap(),
        &language::PYTHON,
    );
    if !can_test(language) {
        return;
    }
    let right = exercise.code(language).solution;
    let wrong = &right.replace("n // 10", "n // 10 % 10");
    let attempt = |source| Attempt {
        exercise,
        language,
        file: "mutant",
        source,
    };
    let mut judges = Judges::of(exercise);
    assert!(judges.fate(attempt(wrong)) == Fate::Rejected);
    judges.quick.cases.truncate(100);
    judges.whole.cases.truncate(100);
    assert!(matches!(judges.fate(attempt(wrong)), Fate::Escaped(_)));
    assert!(judges.fate(attempt(right)) == Fate::StillRight);
}
