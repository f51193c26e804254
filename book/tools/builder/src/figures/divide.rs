//! The Tower of Hanoi and merge sort.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{self, PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Context, Result, ensure};
use queens_exercises::hanoi_moves as moves;

pub const FIGURES: &[Figure] = &[
    ("hanoi_pegs", hanoi_pegs),
    ("hanoi_tree", hanoi_tree),
    ("merge_levels", merge_levels),
];

/// `hanoi_pegs N 0,3,4`: a tower of `N` after each of these numbers of moves.
fn hanoi_pegs(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const DISC: f64 = 14.0;
    let n = number(arguments, 0)?;
    let moves = moves(n, 0, 2, 1);
    let panel = |made: usize| {
        let mut pegs = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
        for &(source, target) in moves.get(..made).context("it takes fewer moves")? {
            let disc = pegs[source].pop();
            pegs[target].extend(disc);
        }
        let floor = n as f64 * DISC + 10.0;
        let mut svg = Svg::new(153.0, floor + 20.0);
        svg.line("", &[(1.0, floor), (152.0, floor)]);
        for (peg, discs) in pegs.iter().enumerate() {
            let x = 26.5 + peg as f64 * 50.0;
            svg.line(
                "faint",
                &[(x, 2.0), (x, floor - discs.len() as f64 * DISC - 1.0)],
            );
            svg.text("small faint mono", (x, floor + 11.0), peg);
            for (below, &disc) in discs.iter().enumerate() {
                let width = 10.0 + 36.0 * disc as f64 / n as f64;
                let top = floor - (below + 1) as f64 * DISC - 1.0;
                let tone = if disc == n { "" } else { "try" };
                for shape in ["tint", "box"] {
                    svg.rect(
                        &format!("{shape} {tone}"),
                        (x - width / 2.0, top),
                        (width, DISC - 1.0),
                    );
                }
                svg.text("small mono", (x, top + DISC / 2.0), disc);
            }
        }
        let label = match made {
            0 => say!(edition, "divide.start"),
            _ => say!(edition, "divide.after", number = made),
        };
        let description = say!(edition, "divide.pegs", pegs = format!("{pegs:?}"));
        Ok(Panel::new(svg, description).label(label))
    };
    let moments = numbers(arguments.get(1).context("after how many moves?")?)?;
    moments.into_iter().map(panel).collect()
}

/// `hanoi_tree N`: every call, and straight under each, the move that it makes.
fn hanoi_tree(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let mut depths = vec![n];
    for depth in (0..n).rev() {
        depths = [&[depth], &depths[..], &depths[..]].concat();
    }
    let (tree, points) = draw::branches(&depths, PHONE, 42.0, 11.0);
    let mut svg = Svg::new(PHONE, tree.height + 34.0);
    svg.place((0.0, 0.0), &tree);
    let mut movers = Vec::new();
    for (&depth, &(x, y)) in depths.iter().zip(&points) {
        if depth == n {
            svg.text("mono faint", (x, y), 0);
            continue;
        }
        svg.circle("tint try", (x, y), 10.0);
        svg.text("mono bold", (x, y), n - depth);
        svg.line("thin dashed try", &[(x, y + 16.0), (x, tree.height + 12.0)]);
        movers.push(x);
    }
    movers.sort_by(f64::total_cmp);
    let moves = moves(n, 0, 2, 1).into_iter();
    let moves: Vec<_> = moves.map(|(from, to)| format!("{from}→{to}")).collect();
    for (x, text) in movers.into_iter().zip(&moves) {
        svg.text("small mono bold try", (x, tree.height + 24.0), text);
    }
    let description = say!(edition, "divide.tree", n = n, moves = moves.join(", "));
    Ok(vec![Panel::new(svg, description).zoom(1.4)])
}

/// `merge_levels 5,2,7,1`: the ranges halved down to single items, and merged again.
fn merge_levels(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const SHARE: f64 = 40.0;
    const CELL: f64 = 26.0;
    const PITCH: f64 = 46.0;
    let items = numbers(arguments.first().context("which items?")?)?;
    ensure!(items.len().is_power_of_two(), "the halves must be equal");
    let halvings = items.len().ilog2();
    let mut svg = Svg::new(
        items.len() as f64 * SHARE,
        f64::from(2 * halvings) * PITCH + CELL + 2.0,
    );
    let mut levels = Vec::new();
    for level in 0..=2 * halvings {
        let (size, top) = (
            1 << level.abs_diff(halvings),
            f64::from(level) * PITCH + 1.0,
        );
        let tone = if level < halvings { "" } else { "safe" };
        let mut ranges: Vec<_> = items.chunks(size).map(<[usize]>::to_vec).collect();
        for (at, range) in ranges.iter_mut().enumerate() {
            let span = size as f64 * SHARE;
            let centre = (at as f64 + 0.5) * span;
            let halves = [centre - span / 4.0, centre + span / 4.0];
            for half in halves {
                if level < halvings {
                    svg.line(
                        "thin faint",
                        &[(centre, top + CELL + 2.0), (half, top + PITCH - 2.0)],
                    );
                } else if level > halvings {
                    svg.line(
                        "thin safe",
                        &[(half, top - PITCH + CELL + 2.0), (centre, top - 2.0)],
                    );
                    range.sort();
                }
            }
            for (slot, item) in range.iter().enumerate() {
                let left = centre + (slot as f64 - size as f64 / 2.0) * CELL;
                svg.rect(&format!("box {tone}"), (left, top), (CELL, CELL));
                svg.text(
                    &format!("mono bold {tone}"),
                    (left + CELL / 2.0, top + CELL / 2.0),
                    item,
                );
            }
        }
        levels.push(format!("{ranges:?}"));
    }
    let description = say!(edition, "divide.levels", levels = levels.join("; "));
    Ok(vec![Panel::new(svg, description).zoom(1.15)])
}
