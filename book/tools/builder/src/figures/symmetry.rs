//! Boards turned and mirrored, and the classes that they fall into.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{Board, PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Context, Result};
use queens::bitmask::{Masks, count_from};
use queens::symmetry;

pub const FIGURES: &[Figure] = &[
    ("first-row", first_row),
    ("images", images),
    ("classes", classes),
    ("half-turn", half_turn),
];

/// `first-row N`: how many solutions begin on each square of row 0.
fn first_row(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 34.0;
    const BASE: f64 = 110.0;
    let n = number(arguments, 0)?;
    let counts: Vec<u64> = (0..n).map(|col| count_from(Masks::of(n, &[col]))).collect();
    let unit = (BASE - 22.0) / counts.iter().copied().fold(1, u64::max) as f64;
    let mut svg = Svg::new(n as f64 * CELL, BASE + CELL + 4.0);
    for (col, &count) in counts.iter().enumerate() {
        let class = match (2 * col + 1).cmp(&n) {
            std::cmp::Ordering::Less => "solid safe",
            std::cmp::Ordering::Equal => "solid try",
            std::cmp::Ordering::Greater => "box dashed faint",
        };
        let (x, height) = (col as f64 * CELL, count as f64 * unit);
        svg.rect(class, (x + 5.0, BASE - height), (CELL - 10.0, height));
        svg.text("bold", (x + CELL / 2.0, BASE - height - 11.0), count);
        svg.rect(["light", "dark"][col % 2], (x, BASE + 4.0), (CELL, CELL));
        svg.text("small", (x + CELL / 2.0, BASE + 4.0 + CELL / 2.0), col);
    }
    let counts = format!("{counts:?}");
    Ok(vec![Panel::new(
        svg,
        say!(edition, "symmetry-figure.first-row", n = n, counts = counts),
    )])
}

/// `images 0,2,4,1,3`: the four turns of a board, and their mirror images under them.
fn images(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let columns = numbers(arguments.first().context("which board?")?)?;
    let n = columns.len();
    let cell = (75 / n) as f64;
    let side = n as f64 * cell;
    let (across, down) = ((PHONE - side) / 3.0, side + 26.0);
    let mut svg = Svg::new(PHONE, 2.0 * down - 6.0);
    let mut description = String::new();
    // The queen of row 0 is picked out, so that the eye can follow the board round.
    let mut followed = (0, columns[0]);
    let images = symmetry::images(&columns);
    for turns in 0..4 {
        let x = turns as f64 * across;
        let turned = say!(edition, "symmetry-figure.turned", degrees = 90 * turns);
        let mirrored = say!(edition, "symmetry-figure.mirrored");
        for (image, name, y) in [
            (&images[turns], turned, 0.0),
            (&images[turns + 4], mirrored, down),
        ] {
            let mut board = Board::new(n, cell);
            board.tint((followed.0, image[followed.0]), "try");
            for (row, &col) in image.iter().enumerate() {
                board.queen((row, col), if row == followed.0 { "try" } else { "" });
            }
            svg.text("small", (x + side / 2.0, y + 9.0), &name);
            svg.place((x, y + 20.0), &board.draw());
            description += &format!("{name}: {image:?}. ");
        }
        followed = (followed.1, n - 1 - followed.0);
    }
    Ok(vec![Panel::new(svg, description).zoom(1.6)])
}

/// `classes N`: the first board of every class, and how many it stands for.
fn classes(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let draw = |class: Vec<Vec<usize>>| {
        let tone = if class.len() < 8 { "try" } else { "" };
        Panel::board(
            edition,
            Board::new(n, (144 / n) as f64).queens(&class[0], tone),
        )
        .label(say!(edition, "symmetry-figure.class", size = class.len()))
    };
    Ok(symmetry::classes(n).map(draw).collect())
}

/// `half-turn N`: the first solution that a half turn leaves as it was.
fn half_turn(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let is_unchanged = |board: &Vec<usize>| symmetry::images(board)[2] == *board;
    let columns = symmetry::classes(n)
        .flatten()
        .find(is_unchanged)
        .context("there is none")?;
    let mut board = Board::numbered(n, super::boards::cell(n, 1));
    board.queens(&columns, "");
    for row in 0..n / 2 {
        let opposite = n - 1 - row;
        board.line(
            (row, columns[row]),
            (opposite, columns[opposite]),
            "dashed try",
        );
    }
    Ok(vec![
        Panel::board(edition, &board).label(format!("{columns:?}")),
    ])
}
