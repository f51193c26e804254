//! The bug bench's data: each wrong search beside the right one, up to where they part.

use super::cache::{self, Recorder};
use super::method::Method;
use super::tour::Tour;
use crate::edition::Edition;
use crate::mistakes::{code, overflow};
use crate::uncommented;
use anyhow::{Result, ensure};
use queens::mistakes::{self, Answer, Mistake};
use queens::plain;
use queens_code::language::{self, Language, RUST};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

const PLAIN: &str = include_str!("../../../../../src/plain.rs");

/// A mistake is shown on the first of these boards that gives it away.
const SIZES: [usize; 2] = [4, 5];

/// Steps of a Recording. Every wrong search has parted by then.
const LIMIT: usize = 3000;

/// The mistakes that spoil a line of the plain solver and change its search,
/// each with its board and the number of events that the two searches share.
pub fn cases() -> impl Iterator<Item = (&'static Mistake, usize, usize)> {
    mistakes::all()
        .iter()
        .filter(|mistake| PLAIN.contains(mistake.right()))
        .filter_map(|mistake| {
            SIZES
                .into_iter()
                .find_map(|n| Some((mistake, n, mistake.model().parting(n)?)))
        })
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BenchMistake {
    id: &'static str,
    name: String,
    cause: String,
    mend: String,
    section: String,
    /// For a Solver each. Their tours end with the first step at which the two differ.
    #[cfg_attr(feature = "types", ts(type = "[right: any, wrong: any]"))]
    runs: [Value; 2],
    /// The right program and the wrong one, in each language that allows the mistake.
    programs: BTreeMap<&'static str, [BenchProgram; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct BenchProgram {
    code: String,
    /// What comes of running it to the end.
    answer: String,
}

pub fn data(edition: &Edition) -> Result<Vec<BenchMistake>> {
    let runs = cache::recorded("bench", &program()?, |recorder| {
        let (mut right, mut runs) = (BTreeMap::new(), Vec::new());
        for n in SIZES {
            right.insert(n, tour(recorder, 0, n)?);
        }
        for ((mistake, n, shared), copy) in cases().zip(1..) {
            let wrong = tour(recorder, copy, n)?;
            runs.extend(pair([right[&n].clone(), wrong], mistake, shared)?);
        }
        Ok(runs)
    })?;
    let cases = cases().zip(runs.as_chunks().0);
    cases
        .map(|((mistake, n, _), runs)| case(edition, mistake, n, runs))
        .collect()
}

/// The plain solver in module 0, and a spoilt copy for each case. Its input is a module and a size.
fn program() -> Result<String> {
    let cut = |name| uncommented::cut(&RUST, PLAIN, name);
    let solver = [cut("fn solve")?, cut("fn place")?, cut("fn is_safe")?].join("\n");
    let spoilt = cases().map(|(mistake, ..)| solver.replace(mistake.right(), mistake.wrong()));
    let (mut modules, mut solvers) = (String::new(), String::new());
    for (at, code) in [solver.clone()].into_iter().chain(spoilt).enumerate() {
        modules += &format!("mod copy{at} {{\n{code}\n}}\n");
        solvers += &format!("copy{at}::solve, ");
    }
    Ok(format!(
        "{modules}fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let (copy, n) = input.split_once(' ').unwrap();
            [{solvers}][copy.parse::<usize>().unwrap()](n.parse().unwrap());
        }}\n"
    ))
}

/// One copy's run, with a step for each event of `queens::trace`.
fn tour(recorder: &mut Recorder, copy: usize, n: usize) -> Result<Tour> {
    let recording = recorder.record_start(&format!("{copy} {n}"), LIMIT)?;
    let mut tour = Tour::new(Method::Plain, n, recording)?;
    (tour.stops).retain(|stop| !["safe", "resume"].contains(&stop.name));
    for stop in tour.stops.iter_mut().filter(|stop| stop.name == "report") {
        stop.name = "return";
    }
    Ok(tour)
}

/// The right run and the wrong one, as far as the step after the `shared` events.
fn pair(
    [mut right, mut wrong]: [Tour; 2],
    mistake: &Mistake,
    shared: usize,
) -> Result<[String; 2]> {
    right.stops.truncate(shared + 2);
    wrong.stops.truncate(shared + 2);
    let parting = (right.stops.iter().zip(&wrong.stops)).position(|(right, wrong)| {
        (right.name, right.square, right.row) != (wrong.name, wrong.square, wrong.row)
    });
    ensure!(
        parting == Some(shared + 1),
        "the code of the mistake `{}` parts from the right search at step {parting:?}, and its model at {}",
        mistake.id(),
        shared + 1
    );
    Ok([right, wrong].map(|tour| tour.json().to_string()))
}

fn case(
    edition: &Edition,
    mistake: &Mistake,
    n: usize,
    runs: &[String; 2],
) -> Result<BenchMistake> {
    let told = |language: &Language, answer| match answer {
        Answer::Count(count) => say!(edition, "bugs.answer.count", n = n, count = count),
        Answer::Panic => say!(edition, "bugs.answer.panic", n = n),
        Answer::EndlessLoop => say!(edition, "bugs.answer.endless-loop", n = n),
        Answer::EndlessRecursion => {
            let overflow = overflow(edition, language);
            say!(
                edition,
                "bugs.answer.endless-recursion",
                n = n,
                overflow = overflow
            )
        }
    };
    let programs = language::ALL.into_iter().filter_map(|language| {
        let code = code(mistake, language)?;
        let sides = [
            (code.right, Answer::Count(plain::count(n))),
            (code.wrong, mistake.model().run(n).answer),
        ];
        let program = |(code, answer)| BenchProgram {
            code,
            answer: told(language, answer),
        };
        Some((language.id, sides.map(program)))
    });
    let words = |part: &str| say!(edition, &format!("mistakes.{}.{part}", mistake.id()));
    Ok(BenchMistake {
        id: mistake.id(),
        name: words("name"),
        cause: words("cause"),
        mend: words("mend"),
        section: mistake.section(),
        runs: [
            serde_json::from_str(&runs[0])?,
            serde_json::from_str(&runs[1])?,
        ],
        programs: programs.collect(),
    })
}
