//! The right programs that mutants are made from: the book's examples, and the exercises' solutions.

use queens_code::language::{Language, RUST};
use queens_engine::Local;
use queens_exercises::COURSE;
use queens_exercises::judge::{Case, Judge};
use queens_recorder::{Recording, Request, record};
use std::fs;
use std::time::Duration;

/// The examples that run by themselves, on small inputs of their own.
const EXAMPLES: [&str; 8] = [
    "calls",
    "combinations",
    "design",
    "divide",
    "grid",
    "halving",
    "lists",
    "trees",
];

/// In place of the `common` module of the examples in Rust, on its one line.
const COMMON: &str = "mod common { pub fn no_size() {} pub fn size(n: usize, _: std::ops::RangeInclusive<usize>) -> usize { n } \
    pub fn spaced(all: &[usize]) -> String { Vec::from_iter(all.iter().map(usize::to_string)).join(\" \") } \
    macro_rules! text { ($en:literal, $zh:literal $($rest:tt)*) => { format!($en $($rest)*) }; } \
    macro_rules! say { ($en:literal, $zh:literal $($rest:tt)*) => { println!($en $($rest)*) }; } }";

/// An exercise's cases come smallest first. The first of these whose run is short is taken.
const CASES: [usize; 3] = [12, 4, 1];

/// A right program's run must be within this, and a mutant's is kept up to ten times as far.
const STEPS: usize = 5000;

pub struct Program {
    pub name: &'static str,
    /// On inputs of falling size.
    pub requests: Vec<Request>,
}

impl Program {
    /// The first of its requests whose run is short, and that run. Nothing if there is none, or it never recurses.
    pub fn run(&self) -> Option<(usize, Recording)> {
        for (at, request) in self.requests.iter().enumerate() {
            let recording = record(&mut Local::for_test(), request).ok()?;
            if recording.is_finished() && recording.order.len() <= STEPS {
                let recurses = recording.functions.iter().any(|it| it.is_recursive());
                return recurses.then_some((at, recording));
            }
        }
        None
    }
}

pub fn all(language: &'static Language) -> Vec<Program> {
    let request = |source: &str| Request {
        limit: 10 * STEPS,
        time: Duration::from_secs(2),
        ..Request::new(
            language,
            &format!("program.{}", language.extension()),
            source,
        )
    };
    let example = |name: &'static str| {
        let file = match language.id {
            "rust" => format!("{name}.rs"),
            "java" => format!("java/{}{}.java", name[..1].to_uppercase(), &name[1..]),
            id => format!("{id}/{name}.{}", language.extension()),
        };
        let path = format!("{}/../../../examples/{file}", env!("CARGO_MANIFEST_DIR"));
        let source = fs::read_to_string(path).unwrap();
        let source = match language == &RUST {
            true => source.replace("mod common;", COMMON),
            false => source,
        };
        Program {
            name,
            requests: vec![request(&source)],
        }
    };
    let mut programs = Vec::from(EXAMPLES.map(example));
    for exercise in COURSE.iter().filter(|it| !it.is_prediction()) {
        let solution = exercise.code(language).solution;
        if language.outline(solution).lacks_recursion() {
            continue;
        }
        let judge = exercise.judge();
        let on_case = |at: usize| {
            let case = &judge.cases[at.min(judge.cases.len() / 2)];
            with_case(request(solution), &judge, case)
        };
        programs.push(Program {
            name: exercise.name(),
            requests: CASES.map(on_case).into(),
        });
    }
    programs
}

fn with_case(mut request: Request, judge: &Judge, case: &Case) -> Request {
    let Some(function) = judge.function(case) else {
        request.input = case.stdin().into();
        return request;
    };
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let outline = request.language.outline(&request.source);
    let entry = outline
        .entries()
        .find(|it| plain(&it.name) == plain(function.name));
    request.call = entry.map(|it| it.name.clone());
    let arguments = judge.calls(case).swap_remove(0);
    request.args = Some(Vec::from_iter(arguments.iter().map(ToString::to_string)).join("\n"));
    request
}
