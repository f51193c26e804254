//! The file of measured times.

use super::machine::Machine;
use crate::project;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

pub const FILE: &str = "book/speed.json";

#[derive(Deserialize, Serialize)]
pub struct Speed {
    pub machine: Machine,
    pub method: String,
    pub timings: Vec<Timing>,
}

/// One command, on one size of board.
#[derive(Deserialize, Serialize)]
pub struct Timing {
    pub name: String,
    pub n: usize,
    /// `None` for an outside command, whose threads are its own affair.
    pub threads: Option<usize>,
    pub command: String,
    /// By the clock, for each round.
    pub seconds: Vec<f64>,
}

impl Speed {
    pub fn load() -> Result<Speed> {
        serde_json::from_str(&project::read(FILE)?).with_context(|| format!("{FILE} is damaged"))
    }

    pub fn find(&self, name: &str, n: usize) -> Result<&Timing> {
        let found = self.of_size(n).find(|timing| timing.name == name);
        found.with_context(|| format!("{FILE} has no time for `{name}` at {n}"))
    }

    pub fn of_size(&self, n: usize) -> impl Iterator<Item = &Timing> {
        self.timings.iter().filter(move |timing| timing.n == n)
    }

    /// How many times as fast it is as the slowest of its size.
    pub fn gain(&self, timing: &Timing) -> f64 {
        self.of_size(timing.n)
            .map(Timing::median)
            .fold(0.0, f64::max)
            / timing.median()
    }
}

impl Timing {
    /// A neighbour on the same core slows a short run by half, and then leaves. The
    /// best round would flatter such a run against a long one, which never has it all alone.
    pub fn median(&self) -> f64 {
        let mut seconds = self.seconds.clone();
        seconds.sort_by(f64::total_cmp);
        seconds[seconds.len() / 2].midpoint(seconds[(seconds.len() - 1) / 2])
    }
}

/// Two significant figures, which is all that a timing can bear.
pub fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    match value {
        ..1.0 => format!("{value:.2}"),
        ..10.0 => format!("{value:.1}"),
        _ => queens_words::grouped(value as u64),
    }
}

#[test]
fn timings_are_rounded_to_two_figures() {
    let shown = [0.854, 1.94, 9.97, 21.4, 1349.0].map(rounded);
    assert_eq!(shown, ["0.85", "1.9", "10", "21", "1,300"]);
}

#[test]
fn a_timing_goes_by_its_median() {
    let median = |seconds: &[f64]| {
        let timing = Timing {
            name: String::new(),
            n: 8,
            threads: None,
            command: String::new(),
            seconds: seconds.into(),
        };
        timing.median()
    };
    assert_eq!(median(&[9.0, 1.0, 2.0]), 2.0);
    assert_eq!(median(&[9.0, 1.0, 2.0, 4.0]), 3.0);
}
