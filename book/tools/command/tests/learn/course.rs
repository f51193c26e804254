//! Every starter fails, every solution passes, and no exercise is left out.

use super::{batch, each, exercises, learn, part_of, said, source};
use queens_code::language::{self, JAVA, Language, RUST};
use queens_engine::{Local, can_test};
use queens_exercises::{COURSE, Exercise};
use queens_tutor::checker::Attempt;
use queens_tutor::verdict::{Ending, ExerciseVerdict, Outcome};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn names() -> Vec<String> {
    COURSE.iter().map(|it| it.name().to_owned()).collect()
}

#[test]
fn the_course_has_every_folder_once() {
    let entries = fs::read_dir(exercises()).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().join("en.md").exists());
    let folders: BTreeSet<_> = folders
        .map(|folder| folder.file_name().into_string().unwrap())
        .collect();
    let mut names = names();
    names.sort();
    assert_eq!(names, Vec::from_iter(folders));
}

#[test]
fn every_starter_declares_what_its_judge_calls() {
    for exercise in COURSE {
        let judge = exercise.judge();
        for language in language::ALL {
            // What a learner is told to keep, if their functions cannot be called.
            let starter = language.outline(exercise.code(language).starter);
            let found = queens_code::harness::declarations(&starter, &judge.functions);
            let wanted = judge.functions.len().max(1);
            assert_eq!(found.len(), wanted, "{} in {language:?}", exercise.name());
        }
    }
}

/// Checks each exercise's file in this language, which `read` gives by the exercise's name.
fn assert_all(
    exercises: &[&'static Exercise],
    language: &'static Language,
    read: impl Fn(&str) -> String,
    holds: fn(&ExerciseVerdict) -> bool,
) {
    let sources: Vec<_> = exercises.iter().map(|&it| (it, read(it.name()))).collect();
    let attempts = sources.iter().map(|(exercise, source)| Attempt {
        exercise,
        language,
        file: "mine",
        source,
    });
    let attempts: Vec<Attempt> = attempts.collect();
    let fault = |verdict: &ExerciseVerdict| {
        (!holds(verdict)).then(|| {
            format!(
                "{} in {language:?}: {}",
                verdict.exercise.name(),
                serde_json::json!(verdict.json(""))
            )
        })
    };
    if language == &JAVA {
        each(&batch::check_java(&attempts), fault);
    } else {
        each(&attempts, |&it| {
            fault(&batch::check(it, &mut Local::for_test()).unwrap())
        });
    }
}

fn solutions_pass(language: &'static Language) {
    let read = |name: &str| source(name, &format!("solution.{}", language.extension()));
    assert_all(&Vec::from_iter(COURSE), language, read, |verdict| {
        matches!(
            verdict.outcome,
            Outcome::Passed {
                lacks_recursion: false,
                ..
            }
        )
    });
}

#[test]
fn every_solution_passes() {
    solutions_pass(&RUST);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn every_solution_passes_in_the_other_languages() {
    let others = language::ALL.into_iter().skip(1);
    others.filter(|it| can_test(it)).for_each(solutions_pass);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn every_starter_compiles_and_fails() {
    let mut exercises = Vec::from_iter(COURSE);
    for language in language::ALL.into_iter().filter(|it| can_test(it)) {
        let folder = tempfile::tempdir().unwrap();
        let init = ["init", ".", "--lang", "zh", "--code", language.id];
        said(&mut learn(folder.path(), &init), 0);
        let file = |name: &str| {
            folder
                .path()
                .join(format!("{name}.{}", language.extension()))
        };
        // So that each language has another third.
        exercises.rotate_left(1);
        assert_all(
            &part_of(&exercises),
            language,
            |name| fs::read_to_string(file(name)).unwrap(),
            |verdict| {
                let Outcome::Failed(wrong) = &verdict.outcome else {
                    return false;
                };
                let has_lines = cfg!(target_os = "linux") || verdict.language.id != "cpp";
                let is_placed =
                    matches!(&wrong.ending, Ending::Crash(it) if it.line.is_some() || !has_lines);
                verdict.counterexample().is_some() || is_placed
            },
        );
    }
}

#[test]
fn solution_prints_the_source_alone() {
    let nowhere = tempfile::tempdir().unwrap();
    let printed = said(&mut learn(nowhere.path(), &["solution", "count"]), 0);
    assert_eq!(
        printed.replace("\r\n", "\n"),
        source("count", "solution.rs")
    );
}

#[test]
#[ignore = "needs QUEENS_DATA"]
fn the_solutions_reproduce_the_published_samples() {
    let data = std::env::var("QUEENS_DATA").expect("QUEENS_DATA names the reference data");
    let leetcode = "struct Solution; fn main() {
        let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!(\"{}\", format!(\"{:?}\", Solution::solve_n_queens(n)).replace(' ', \"\"));
    }";
    for name in ["leetcode_51", "luogu_p1219", "openjudge_2754", "cses_1624"] {
        let folder = tempfile::tempdir().unwrap();
        let supplied = if name == "leetcode_51" { leetcode } else { "" };
        fs::write(
            folder.path().join("main.rs"),
            source(name, "solution.rs") + supplied,
        )
        .unwrap();
        said(Command::new("rustc").arg("main.rs").current_dir(&folder), 0);
        let sample = Path::new(&data).join("judges").join(name.replace('_', "-"));
        let input = fs::File::open(sample.join("sample.in")).unwrap();
        let printed = said(Command::new(folder.path().join("main")).stdin(input), 0);
        let published = fs::read_to_string(sample.join("sample.out")).unwrap();
        assert_eq!(printed.trim_end(), published.trim_end(), "{name}");
    }
}
