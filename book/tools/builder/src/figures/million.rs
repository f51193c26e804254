//! Local search at work: a small board swap by swap, and a large one as a curve.

use super::boards::with_attacks;
use super::figure::{Figure, Panel, number};
use crate::draw::{PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Context, Result, ensure};
use queens::million::repair_watched;
use queens_words::grouped;

pub const FIGURES: &[Figure] = &[("swaps", swaps), ("conflicts", conflicts)];

/// `swaps N SEED`: the board after each swap that is kept.
fn swaps(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, seed) = (number(arguments, 0)?, number(arguments, 1)?);
    let mut panels = Vec::new();
    let mut before: Vec<usize> = Vec::new();
    repair_watched(n, seed as u64, |draft| {
        let (columns, count) = (draft.columns(), draft.conflicts());
        let mut board = with_attacks(n, columns, 4);
        let moved: Vec<_> = (0..before.len())
            .filter(|&row| before[row] != columns[row])
            .collect();
        let label = match moved[..] {
            [a, b] if draft.tries() > 0 => {
                board
                    .tint((a, columns[a]), "try")
                    .tint((b, columns[b]), "try");
                say!(edition, "million.swapped", a = a, b = b, count = count)
            }
            _ => say!(edition, "million.shuffled", count = count),
        };
        panels.push(Panel::board(edition, &board).label(label));
        before = columns.to_vec();
    });
    ensure!(panels.len() <= 8, "this seed takes too many steps to draw");
    Ok(panels)
}

/// `conflicts N SEED`: conflicts against swaps tried.
fn conflicts(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const LEFT: f64 = 46.0;
    const TOP: f64 = 28.0;
    const BOTTOM: f64 = 198.0;
    const RIGHT: f64 = PHONE - 10.0;
    let (n, seed) = (number(arguments, 0)?, number(arguments, 1)?);
    let mut history = Vec::new();
    repair_watched(n, seed as u64, |draft| {
        if draft.tries() == 0 {
            history.clear();
        }
        history.push((draft.tries(), draft.conflicts()));
    });
    let &(all_tries, _) = history.last().context("this board has no solution")?;
    let start = history[0].1;
    ensure!(start >= 100, "there is too little to plot");
    let x = |tries: u64| LEFT + (RIGHT - LEFT) * tries as f64 / all_tries as f64;
    let y = |conflicts: u64| BOTTOM - (BOTTOM - TOP) * conflicts as f64 / start as f64;

    let mut svg = Svg::new(PHONE, BOTTOM + 42.0);
    svg.line(
        "thin faint",
        &[(LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)],
    );
    for tick in ticks(start) {
        svg.line("thin faint", &[(LEFT - 4.0, y(tick)), (LEFT, y(tick))]);
        svg.text("small faint end", (LEFT - 7.0, y(tick)), grouped(tick));
    }
    for tick in ticks(all_tries) {
        svg.line("thin faint", &[(x(tick), BOTTOM), (x(tick), BOTTOM + 4.0)]);
        svg.text("small faint", (x(tick), BOTTOM + 14.0), grouped(tick));
    }
    svg.text(
        "small start",
        (0.0, 8.0),
        say!(edition, "million.conflicts"),
    );
    let middle = (LEFT + RIGHT) / 2.0;
    svg.text(
        "small",
        (middle, BOTTOM + 34.0),
        say!(edition, "million.tries"),
    );
    let samples = history.iter().step_by(history.len().div_ceil(150));
    let curve: Vec<_> = samples
        .chain(history.last())
        .map(|&(tries, conflicts)| (x(tries), y(conflicts)))
        .collect();
    svg.line("thick conflict", &curve);
    svg.text(
        "small bold conflict start",
        (LEFT + 10.0, TOP),
        grouped(start),
    );
    svg.circle("solid safe", (RIGHT, BOTTOM), 5.0);

    let half = history.partition_point(|&(_, conflicts)| conflicts > start / 2);
    let description = say!(
        edition,
        "million.curve",
        start = grouped(start),
        half = grouped(history[half].0),
        all = grouped(all_tries)
    );
    Ok(vec![Panel::new(svg, description).zoom(1.4)])
}

/// At most four round numbers, from 0 up to `largest`.
fn ticks(largest: u64) -> impl Iterator<Item = u64> {
    let steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps
        .into_iter()
        .find(|step| largest / step < 4)
        .unwrap_or(1);
    (0..=largest / step).map(move |tick| tick * step)
}
