//! The stepper's data: each solver of the library, recorded on each board.

use super::method::Method;
use super::tour::Tour;
use super::{cache, listings};
use crate::project;
use anyhow::Result;
use queens::flags::Flags;
use serde_json::json;
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 1..=8;

/// One text of JSON for each size.
pub fn data(method: Method) -> Result<Vec<String>> {
    let listings = json!(listings::all(method)?);
    let runs = runs(method)?;
    let with_listings =
        |[run, _]: &[String; 2]| format!(r#"{{"listings":{listings},"run":{run}}}"#);
    Ok(runs.as_chunks().0.iter().map(with_listings).collect())
}

/// The step at which the plain search finds each solution, and how many tries it has made by then.
pub fn finds(n: usize) -> Result<Vec<(usize, usize)>> {
    let runs = runs(Method::Plain)?;
    let [_, finds] = &runs.as_chunks().0[n - SIZES.start()];
    Ok(serde_json::from_str(finds)?)
}

/// Two lines for each size: the run, and its [`finds`].
fn runs(method: Method) -> Result<Vec<String>> {
    let start = if method == Method::Plain {
        "solve"
    } else {
        "count"
    };
    let program = project::read(format!("src/{}.rs", method.id()))?
        + &format!(
            "fn main() {{
                let input = std::io::read_to_string(std::io::stdin()).unwrap();
                {start}(input.parse().unwrap());
            }}\n"
        );
    cache::recorded(method.id(), &program, |recorder| {
        let mut lines = Vec::new();
        for n in SIZES {
            let tour = Tour::new(method, n, recorder.record(&n.to_string())?)?;
            let (mut tries, mut finds) = (0, Vec::new());
            for (at, stop) in tour.stops.iter().enumerate() {
                tries += usize::from(stop.name == "try");
                finds.extend((stop.name == "solution").then_some((at, tries)));
            }
            let mut run = tour.json();
            if method == Method::Flags {
                let flags = Flags::new(n);
                let of_row = |row| Vec::from_iter((0..n).map(|col| flags.diagonals(row, col)));
                run["diagonals"] = json!(Vec::from_iter((0..n).map(of_row)));
            }
            lines.extend([run.to_string(), json!(finds).to_string()]);
        }
        Ok(lines)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens::trace::{self, Event};
    use serde_json::Value;

    /// The steps as the first release numbered them, each with its number of frames.
    fn released(method: Method, n: usize) -> Vec<(&'static str, usize)> {
        let (mut steps, mut frames) = (vec![("start", 0)], 0);
        for event in trace::events(n) {
            match event {
                Event::Call { row } => {
                    steps.extend((row > 0).then_some(("safe", row)));
                    frames = row + 1;
                    steps.push(("call", frames));
                    steps
                        .extend((method == Method::Bitmask && row < n).then_some(("free", frames)));
                }
                Event::Try { .. } => steps.push(("try", frames)),
                Event::Conflict { .. } if method == Method::Bitmask => drop(steps.pop()),
                Event::Conflict { .. } => steps.push(("conflict", frames)),
                Event::Solution => steps.push(("solution", frames)),
                Event::Return { row } => {
                    steps.push((if row == n { "report" } else { "return" }, frames));
                    frames = row;
                    steps.extend((row > 0).then_some(("resume", row)));
                    steps.extend((row > 0 && method == Method::Flags).then_some(("undo", row)));
                }
            }
        }
        steps.push(("end", 0));
        steps
    }

    #[test]
    fn a_released_link_leads_to_the_step_that_it_did() {
        for method in Method::ALL {
            for (n, data) in SIZES.zip(data(method).unwrap()) {
                let tour = &serde_json::from_str::<Value>(&data).unwrap()["run"]["tour"];
                let stops: Vec<usize> = serde_json::from_value(tour["stops"].clone()).unwrap();
                let step = |stop: &[usize]| (tour["names"][stop[1]].as_str().unwrap(), stop[2]);
                let steps = Vec::from_iter(stops.chunks(3).map(step));
                assert!(steps == released(method, n), "{}-{n}", method.id());
            }
        }
    }
}
