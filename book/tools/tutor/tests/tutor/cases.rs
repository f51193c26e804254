//! What every exercise's cases must be like, and the wrong answers that they are known to catch.

use queens_code::language::Language;
use queens_engine::{Local, can_test};
use queens_exercises::COURSE;
use queens_tutor::checker::{Attempt, try_cases};
use rayon::prelude::*;
use std::fs;
use std::path::Path;

/// Compiler Explorer's reply has 32 KiB, and a request has sixteen runs.
const REPLY: usize = 31_000;
const RUNS: usize = 16;

#[test]
fn every_judge_accepts_its_own_answers_and_fits_an_outside_service() {
    for exercise in COURSE {
        let (name, judge) = (exercise.name(), exercise.judge());
        let mut reply = 0;
        for case in &judge.cases {
            let right = &case.expect.right;
            assert!((case.expect.fault)(right).is_none(), "{name}: {right}");
            // It is compressed on the way, which leaves room for the optional cases.
            if !case.is_optional {
                reply += "=\n".len() + right.to_string().len();
            }
        }
        assert!(reply < REPLY, "{name}'s answers take {reply} bytes");
        assert!(!judge.is_program() || judge.cases.len() <= RUNS, "{name}");
        let others = judge.with_other_cases(1).cases;
        assert!(
            exercise.is_prediction() || !others.is_empty(),
            "{name} never calls `ask`"
        );
    }
}

/// A file of an exercise's `wrong/` has a comment, `Fails on: CALL`, with its smallest failure.
#[test]
fn each_known_wrong_answer_fails_where_it_says() {
    let exercises = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../exercises");
    let mut files = Vec::new();
    for exercise in COURSE {
        let folder = fs::read_dir(exercises.join(exercise.name()).join("wrong"));
        files.extend(
            folder
                .into_iter()
                .flatten()
                .map(|it| (exercise, it.unwrap().path())),
        );
    }
    assert!(!files.is_empty());
    let faults = files.par_iter().filter_map(|(exercise, path)| {
        let (file, source) = (path.to_str().unwrap(), &fs::read_to_string(path).unwrap());
        let language = Language::of_file(file).filter(|it| can_test(it))?;
        let wanted = source
            .lines()
            .find_map(|line| Some(line.split_once("Fails on: ")?.1));
        let attempt = Attempt {
            exercise,
            language,
            file,
            source,
        };
        let verdict = try_cases(attempt, &exercise.judge(), &mut Local::for_test()).unwrap();
        let shown = verdict
            .counterexample()
            .map(|it| it.shown.replace('\n', " "));
        (shown.is_none() || shown.as_deref() != wanted)
            .then(|| format!("{file} fails on {shown:?}"))
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
