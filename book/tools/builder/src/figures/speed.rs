//! The measured ladder.

use super::figure::{Figure, Panel};
use crate::draw::{Bar, Scale, bars};
use crate::edition::Edition;
use crate::speed::{Speed, Timing, rounded, show};
use anyhow::Result;

pub const FIGURES: &[Figure] = &[("speed", speed)];

/// `speed`: for each size, how many times as fast each method is as the slowest.
fn speed(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    let speed = Speed::load()?;
    let bar = |timing: &Timing| Bar {
        name: show::label(edition, &speed, timing),
        value: speed.gain(timing),
        shown: format!("{}×", rounded(speed.gain(timing))),
        tone: match (
            timing.threads,
            timing.command.contains("fastest") || timing.command.contains("--kernel"),
        ) {
            (None, _) => "faint",
            (_, true) => "safe",
            (_, false) => "try",
        },
    };
    let panel = |timings: &[Timing]| {
        let all: Vec<Bar> = timings.iter().map(bar).collect();
        let label = format!("{0}×{0}", timings[0].n);
        let said: Vec<String> = all
            .iter()
            .map(|bar| format!("{} {}", bar.name, bar.shown))
            .collect();
        Panel::new(
            bars(&all, Scale::Log, 116.0),
            format!("{label}: {}", said.join("; ")),
        )
        .label(label)
    };
    Ok(speed
        .timings
        .chunk_by(|a, b| a.n == b.n)
        .map(panel)
        .collect())
}
