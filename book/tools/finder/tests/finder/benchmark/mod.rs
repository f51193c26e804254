//! How often the finder leads to a mistake whose place is known: a mutant's one edit.
//!
//! A small seeded sample is tried by default. `QUEENS_MUTANTS` asks for more: it is a list such
//! as `python:300,rust:20`, with the number of mutants after each colon. `QUEENS_SEED` draws others.
//!
//! ```sh
//! QUEENS_MUTANTS=python:300,rust:40,java:40,cpp:40 cargo test --test finder benchmark -- --nocapture
//! ```
//!
//! A mutant is wrong if it does not finish, or if its output or its result is not the original's,
//! letter for letter. The others are the right programs, which must not be blamed.

mod programs;
mod reader;

use programs::Program;
use queens_code::language::{Language, PYTHON};
use queens_engine::{Local, can_test};
use queens_finder::index::Index;
use queens_finder::{Fault, Hints, Meant, review};
use queens_mutants::{Mutant, mutants};
use queens_recorder::{FunctionId, Recording, Request, TOP_LEVEL, record};
use queens_words::Lang;
use reader::Reader;
use std::env;

const SAMPLE: &str = "python:24";

/// The mutants that are taken from one program, before the next is recorded.
const EACH: usize = 4;

/// Two percentages that must be reached, and a median that must not be passed.
struct Floor {
    in_call: usize,
    in_function: usize,
    questions: usize,
}

const FLOOR: Floor = Floor {
    in_call: 90,
    in_function: 85,
    questions: 4,
};

/// Among fewer wrong mutants than this, one or two more misses would pass that floor by chance.
const ENOUGH: usize = 80;
const SAMPLE_FLOOR: Floor = Floor {
    in_call: 75,
    in_function: 65,
    questions: 5,
};

#[derive(Default)]
struct Score {
    programs: usize,
    right: usize,
    blamed: usize,
    wrong: usize,
    /// Against the original, the fault was in a call that ran the edit.
    in_call: usize,
    /// The same, against the original's version in Python.
    across: usize,
    /// With only the expected answer, the questions or the crash ended in the edited function.
    in_function: usize,
    /// For each mutant that finished with a wrong answer, how many were asked.
    questions: Vec<usize>,
}

/// One mutant's run, beside the original's.
struct Trial<'a> {
    name: &'a str,
    mutant: &'a Mutant,
    run: &'a Recording,
    original: &'a Recording,
    in_python: &'a Recording,
}

impl Trial<'_> {
    fn score(&self, score: &mut Score) {
        let (run, original) = (self.run, self.original);
        let answer = original.answer().unwrap_or_else(|| original.output.clone());
        let reviewed = |meant| review(run, &meant, &Hints::default()).unwrap();
        let against = reviewed(Meant::Like(Box::new(original.clone())));
        let across = reviewed(Meant::Like(Box::new(self.in_python.clone())));
        let expected = reviewed(Meant::Output(answer));
        if run.is_finished() && run.output == original.output && run.answer() == original.answer() {
            score.right += 1;
            if let Some(fault) = against.fault.or(expected.fault).or(across.fault) {
                score.blamed += 1;
                self.miss("blamed", Some(&fault));
            }
            return;
        }
        score.wrong += 1;
        let index = Index::of(run);
        let edited = function_at(run, self.mutant.line);
        let call_of = |fault: &Option<Fault>| index.call_at(fault.as_ref()?.call.as_ref()?.first);
        match call_of(&against.fault).is_some_and(|call| self.ran_the_edit(&index, call)) {
            true => score.in_call += 1,
            false => self.miss("against", against.fault.as_ref()),
        }
        match call_of(&across.fault).is_some_and(|call| self.ran_the_edit(&index, call)) {
            true => score.across += 1,
            false if run.language == &PYTHON => {}
            false => self.miss("against Python", across.fault.as_ref()),
        }
        let reader = edited.map(|it| Reader::new(&index, it, &Index::of(original)));
        let walk = (expected.questions.as_ref().zip(reader))
            .map(|(questions, reader)| questions.walk(|call| reader.answer(call)));
        let crashed_in = call_of(&expected.fault).filter(|_| !run.is_finished());
        let end = walk.as_ref().and_then(|it| it.wrong).or(crashed_in);
        match end.is_some_and(|call| Some(index.calls[call].function) == edited) {
            true => score.in_function += 1,
            false => {
                let end = end.map_or("the program".to_owned(), |call| index.written(call));
                self.miss(&format!("questions end in {end}"), expected.fault.as_ref());
            }
        }
        (score.questions).extend(walk.filter(|_| run.is_finished()).map(|it| it.asked.len()));
    }

    /// An edit may be on a line where the run never stops: a function's head, the second line of
    /// a statement, or one that was left out. It then counts as on the last line before it that ran.
    fn ran_the_edit(&self, index: &Index, call: usize) -> bool {
        let (call, edit) = (&index.calls[call], self.mutant.line as u32);
        let namesakes = index.calls.iter().filter(|it| it.function == call.function);
        let lines = namesakes.flat_map(|it| &it.lines).map(|it| it.1);
        let line = lines.filter(|&it| it <= edit).max();
        Some(call.function) == function_at(self.run, self.mutant.line)
            && line.is_none_or(|line| call.lines.iter().any(|it| it.1 == line))
    }

    fn miss(&self, what: &str, fault: Option<&Fault>) {
        let Mutant { line, source, .. } = self.mutant;
        let text = source.lines().nth(line - 1).unwrap().trim();
        let said = fault.map_or("no fault".to_owned(), |it| {
            Lang::En.words().say(&it.message)
        });
        let ending = self.run.ending.id();
        println!("  {}:{line} `{text}` ({ending}) {what}: {said}", self.name);
    }
}

/// The innermost function that has this line.
fn function_at(recording: &Recording, line: usize) -> Option<FunctionId> {
    let functions = recording.functions.iter().enumerate();
    let round = functions.filter(|(_, it)| (it.line..=it.last_line).contains(&(line as u32)));
    round
        .filter(|it| it.1.name != TOP_LEVEL)
        .max_by_key(|it| it.1.line)
        .map(|it| it.0)
}

/// Goes round the programs in a random order, until enough mutants have compiled.
fn measure(language: &'static Language, count: usize, seed: u64) -> Score {
    let (mut random, mut score) = (fastrand::Rng::with_seed(seed), Score::default());
    let (mut programs, in_python) = (programs::all(language), programs::all(&PYTHON));
    random.shuffle(&mut programs);
    let each = EACH.max(count.div_ceil(programs.len() / 2));
    for program in &programs {
        let left = count - score.right - score.wrong;
        let namesake = in_python.iter().find(|it| it.name == program.name);
        if let Some(in_python) = namesake.filter(|_| left > 0) {
            try_program(program, in_python, each.min(left), &mut random, &mut score);
        }
    }
    score
}

fn try_program(
    program: &Program,
    in_python: &Program,
    count: usize,
    random: &mut fastrand::Rng,
    score: &mut Score,
) {
    let Some((at, original)) = program.run() else {
        return;
    };
    let request = &program.requests[at];
    let in_python = match request.language == &PYTHON {
        true => original.clone(),
        false => record(&mut Local::for_test(), &in_python.requests[at]).unwrap(),
    };
    score.programs += 1;
    // A mistake in `main`, or in a function that never runs, is in no call to ask about.
    let is_in_a_call = |mutant: &Mutant| {
        let function = function_at(&original, mutant.line).map(|it| &original.functions[it]);
        function.is_some_and(|it| it.calls > 0 && it.name != "main")
    };
    let mut all = mutants(request.language, &request.source);
    all.retain(is_in_a_call);
    random.shuffle(&mut all);
    let run = |mutant: Mutant| {
        let request = Request {
            source: mutant.source.clone(),
            ..request.clone()
        };
        Some((record(&mut Local::for_test(), &request).ok()?, mutant))
    };
    for (run, mutant) in all.into_iter().filter_map(run).take(count) {
        let trial = Trial {
            name: program.name,
            mutant: &mutant,
            run: &run,
            original: &original,
            in_python: &in_python,
        };
        trial.score(score);
    }
}

#[test]
fn the_finder_leads_to_a_mutants_edit() {
    let wanted = env::var("QUEENS_MUTANTS").unwrap_or(SAMPLE.to_owned());
    let seed = env::var("QUEENS_SEED").map_or(1, |it| it.parse().expect("a seed is a number"));
    let mut rows = vec![
        "| Language | Programs | Right mutants blamed | Against the original: in the edited call \
        | The same, against Python's | By questions: in the edited function | Questions, median | 90th percentile |\n\
        |---|---|---|---|---|---|---|---|"
            .to_owned(),
    ];
    let mut falls_short = false;
    for item in wanted.split(',') {
        let (id, count) = item.split_once(':').expect("a colon follows the language");
        let language = Language::of_id(id).expect("QUEENS_MUTANTS names languages");
        if !can_test(language) || !can_test(&PYTHON) {
            continue;
        }
        let mut score = measure(
            language,
            count.parse().expect("a number follows the colon"),
            seed,
        );
        score.questions.sort();
        let median = score.questions[score.questions.len() / 2];
        let percent = |count: usize| 100 * count / score.wrong;
        let share = |count: usize| format!("{count} of {} ({}%)", score.wrong, percent(count));
        rows.push(format!(
            "| {} | {} | {} of {} | {} | {} | {} | {median} (of {}) | {} |",
            language.name,
            score.programs,
            score.blamed,
            score.right,
            share(score.in_call),
            share(score.across),
            share(score.in_function),
            score.questions.len(),
            score.questions[score.questions.len() * 9 / 10],
        ));
        let least = if score.wrong < ENOUGH {
            &SAMPLE_FLOOR
        } else {
            &FLOOR
        };
        falls_short |= score.blamed > 0
            || percent(score.in_call) < least.in_call
            || percent(score.in_function) < least.in_function
            || median > least.questions;
    }
    println!("{}", rows.join("\n"));
    assert!(!falls_short, "a row is below its floor");
}
