//! The example's grids, and routes across them.

use super::figure::{Figure, Panel};
use crate::draw::Svg;
use crate::edition::Edition;
use crate::example;
use anyhow::{Context, Result, bail, ensure};
use queens::board::Square;

pub const FIGURES: &[Figure] = &[("walk", walk)];

const CELL: f64 = 42.0;
const MARGIN: f64 = 18.0;

/// `walk MAZE conflict:RRD safe:DDR`: a constant of the example, and a panel for
/// each route from its corner. A route is a tone, and steps right, down, left or up.
fn walk(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (name, routes) = arguments.split_first().context("which grid?")?;
    let source = example::cut("examples/grid.rs", &format!("const {name}"))?;
    let rows: Vec<&str> = source.split('"').skip(1).step_by(2).collect();
    let grid = say!(edition, "walk.grid", rows = rows.join(" / "));
    if routes.is_empty() {
        return Ok(vec![Panel::new(draw(&rows, "", &[]), grid).zoom(1.2)]);
    }
    let panel = |route: &&str| {
        let (tone, steps) = route.split_once(':').context("expected TONE:STEPS")?;
        let squares = follow(&rows, steps)?;
        let route = format!("{squares:?}");
        let description = say!(edition, "walk.route", grid = grid, route = route);
        Ok(Panel::new(draw(&rows, tone, &squares), description))
    };
    routes.iter().map(panel).collect()
}

fn follow(rows: &[&str], steps: &str) -> Result<Vec<Square>> {
    let mut squares: Vec<Square> = vec![(0, 0)];
    for step in steps.chars() {
        let (row, col) = squares[squares.len() - 1];
        let (row, col) = match step {
            'R' => (row, col + 1),
            'D' => (row + 1, col),
            'L' => (row, col.wrapping_sub(1)),
            'U' => (row.wrapping_sub(1), col),
            _ => bail!("`{step}` is none of R, D, L and U"),
        };
        let square = rows.get(row).and_then(|row| row.chars().nth(col));
        let is_open = square.is_some_and(|square| square != '#');
        ensure!(is_open, "`{steps}` leaves the grid, or meets a wall");
        squares.push((row, col));
    }
    Ok(squares)
}

fn draw(rows: &[&str], tone: &str, route: &[Square]) -> Svg {
    let along = |at: usize| MARGIN + at as f64 * CELL;
    let centre = |(row, col): Square| (along(col) + CELL / 2.0, along(row) + CELL / 2.0);
    let mut svg = Svg::new(along(rows[0].len()) + 1.0, along(rows.len()) + 1.0);
    for col in 0..rows[0].len() {
        svg.text("small faint", (centre((0, col)).0, 7.0), col);
    }
    for (row, squares) in rows.iter().enumerate() {
        svg.text("small faint", (7.0, centre((row, 0)).1), row);
        for (col, square) in squares.chars().enumerate() {
            let (corner, size) = ((along(col), along(row)), (CELL, CELL));
            match square {
                '#' => svg.rect("solid faint", corner, size),
                '1' => svg.rect("dark", corner, size),
                _ if route.contains(&(row, col)) => svg.rect(&format!("tint {tone}"), corner, size),
                _ => {}
            }
            svg.rect("stroke thin faint", corner, size);
            if !matches!(square, '#' | '.') {
                svg.text("mono bold", centre((row, col)), square);
            }
        }
    }
    for step in route.windows(2) {
        let (from, to) = (centre(step[0]), centre(step[1]));
        // Short of both centres, to leave the letters clear.
        let part = |of: f64| (from.0 + (to.0 - from.0) * of, from.1 + (to.1 - from.1) * of);
        svg.arrow(tone, &[part(0.27), part(0.73)]);
    }
    svg
}
