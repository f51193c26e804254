//! The trees of two other problems, and a Sudoku.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{self, PHONE, Svg};
use crate::edition::Edition;
use crate::example;
use anyhow::{Context, Result, ensure};
use queens::pattern::{self, Grid};

pub const FIGURES: &[Figure] = &[
    ("permutations", permutations),
    ("subsets", subsets),
    ("sudoku", sudoku),
];

/// `permutations N`
fn permutations(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    Ok(vec![tree(edition, &pattern::permutations(n), n, &[])])
}

/// `subsets 5,4,2 LIMIT`
fn subsets(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let limit = number(arguments, 1)? as u32;
    let weights: Vec<u32> = numbers(arguments[0])?.iter().map(|&w| w as u32).collect();
    let name = |weight| say!(edition, "pattern.item", weight = weight);
    let levels: Vec<String> = weights.iter().map(name).collect();
    let found = pattern::subsets(&weights, limit);
    Ok(vec![tree(edition, &found, 2, &levels)])
}

/// Every try of the search that gave `found`. Neither problem has a dead end,
/// so the tries that passed are exactly the beginnings of its results.
fn tree(edition: &Edition, found: &[Vec<usize>], choices: usize, levels: &[String]) -> Panel {
    let slots = found[0].len();
    let passes = |chosen: &[usize]| found.iter().any(|result| result.starts_with(chosen));
    let tries = std::cell::RefCell::new(vec![Vec::new()]);
    pattern::search(slots, choices, |chosen| {
        tries.borrow_mut().push(chosen.to_vec());
        passes(chosen)
    });
    let tries = tries.into_inner();
    let depths: Vec<_> = tries.iter().map(Vec::len).collect();
    let margin = if levels.is_empty() { 0.0 } else { 52.0 };
    let (mut tree, points) = draw::branches(&depths, PHONE - margin, 46.0, 10.0);
    for (chosen, &(x, y)) in tries.iter().zip(&points) {
        match chosen.last() {
            None => tree.circle("solid", (x, y + 5.0), 4.0),
            Some(_) if !passes(chosen) => tree.cross("conflict", (x, y - 2.0), 3.2),
            Some(choice) if chosen.len() < slots => tree.text("mono bold", (x, y), choice),
            Some(choice) => {
                tree.circle("tint safe", (x, y), 8.0);
                tree.text("mono bold safe", (x, y), choice);
            }
        }
    }
    let mut svg = Svg::new(PHONE, tree.height);
    svg.place((margin, 0.0), &tree);
    // The search begins by going straight down, through every level.
    for (level, &(_, y)) in levels.iter().zip(&points[1..]) {
        svg.text("small faint start", (0.0, y), level);
    }
    let pruned: Vec<_> = tries.iter().filter(|chosen| !passes(chosen)).collect();
    let (found, pruned) = (format!("{found:?}"), format!("{pruned:?}"));
    let description = say!(edition, "pattern.tree", found = found, pruned = pruned);
    Panel::new(svg, description).zoom(1.4)
}

/// `sudoku`: the example's puzzle, with all that its first empty cell must agree with.
fn sudoku(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 30.0;
    let grid = example_sudoku()?;
    let empty = grid.as_flattened().iter().position(|&digit| digit == 0);
    let empty = empty.context("the Sudoku is already finished")?;
    let (row, col) = (empty / 9, empty % 9);
    let corner = |r: usize, c: usize| (2.0 + c as f64 * CELL, 2.0 + r as f64 * CELL);
    let mut svg = Svg::new(9.0 * CELL + 4.0, 9.0 * CELL + 4.0);
    for (r, c) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        let (x, y) = corner(r, c);
        let centre = (x + CELL / 2.0, y + CELL / 2.0);
        if r == row || c == col || (r / 3, c / 3) == (row / 3, col / 3) {
            svg.rect("tint try", (x, y), (CELL, CELL));
        }
        match grid[r][c] {
            0 if (r, c) == (row, col) => svg.text("bold", centre, "?"),
            0 => {}
            digit => svg.text("mono", centre, digit),
        }
    }
    for at in 0..=9 {
        let class = if at % 3 == 0 { "" } else { "thin faint" };
        svg.line(class, &[corner(at, 0), corner(at, 9)]);
        svg.line(class, &[corner(0, at), corner(9, at)]);
    }
    let rows = format!("{grid:?}");
    let description = say!(edition, "pattern.sudoku", rows = rows, row = row, col = col);
    Ok(vec![Panel::new(svg, description)])
}

fn example_sudoku() -> Result<Grid> {
    let source = example::cut("examples/pattern.rs", "const SUDOKU")?;
    let digits: Vec<u8> = source.bytes().filter(u8::is_ascii_digit).collect();
    ensure!(digits.len() == 81, "SUDOKU should have 81 digits");
    Ok(std::array::from_fn(|row| {
        std::array::from_fn(|col| digits[row * 9 + col] - b'0')
    }))
}
