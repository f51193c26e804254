//! The bug bench's data: each wrong search beside the right one, up to where they part.

use super::cache::{self, Recorder};
use super::method::Method;
use super::tour::Tour;
use crate::edition::Edition;
use anyhow::{Result, ensure};
use queens::mistakes::{self, Answer, Mistake};
use queens::plain;
use queens_code::language::RUST;
use serde_json::{Value, json};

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

pub fn data(edition: &Edition) -> Result<Value> {
    let runs = cache::recorded("bench", &program()?, |recorder| {
        let cases = cases().enumerate();
        let pairs =
            cases.map(|(at, (mistake, n, shared))| pair(recorder, at + 1, mistake, n, shared));
        Ok(pairs.collect::<Result<Vec<_>>>()?.concat())
    })?;
    let cases = cases().zip(runs.as_chunks().0);
    cases
        .map(|((mistake, n, _), runs)| case(edition, mistake, n, runs))
        .collect()
}

/// The plain solver in module 0, and a spoilt copy for each case. Its input is a module and a size.
fn program() -> Result<String> {
    let cut = |name| RUST.syntax.cut(PLAIN, name).map_err(anyhow::Error::msg);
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

/// The right run and the wrong one, with a step for each event of `queens::trace`.
fn pair(
    recorder: &mut Recorder,
    copy: usize,
    mistake: &Mistake,
    n: usize,
    shared: usize,
) -> Result<[String; 2]> {
    let mut tour = |copy| -> Result<Tour> {
        let recording = recorder.record(&format!("{copy} {n}"), Some(LIMIT))?;
        let mut tour = Tour::new(Method::Plain, n, recording)?;
        (tour.stops).retain(|stop| !["safe", "resume"].contains(&stop.name));
        for stop in tour.stops.iter_mut().filter(|stop| stop.name == "report") {
            stop.name = "return";
        }
        tour.stops.truncate(shared + 2);
        Ok(tour)
    };
    let (right, wrong) = (tour(0)?, tour(copy)?);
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

fn case(edition: &Edition, mistake: &Mistake, n: usize, runs: &[String; 2]) -> Result<Value> {
    let side = |code: &str, run: &str, answer| -> Result<Value> {
        let (answer, count) = match answer {
            Answer::Count(count) => ("count", Some(count)),
            Answer::Panic => ("panic", None),
            Answer::EndlessRecursion => ("endless-recursion", None),
            Answer::EndlessLoop => ("endless-loop", None),
        };
        let run: Value = serde_json::from_str(run)?;
        Ok(json!({ "code": code, "run": run, "answer": answer, "count": count }))
    };
    let words = |part: &str| say!(edition, &format!("mistakes.{}.{part}", mistake.id()));
    Ok(json!({
        "id": mistake.id(),
        "name": words("name"),
        "cause": words("cause"),
        "mend": words("mend"),
        "section": mistake.section(),
        "right": side(mistake.right(), &runs[0], Answer::Count(plain::count(n)))?,
        "wrong": side(mistake.wrong(), &runs[1], mistake.model().run(n).answer)?,
    }))
}
