//! The lines along which a queen attacks, and the arithmetic that finds them.

use super::boards;
use super::figure::{Figure, Panel, number, numbers};
use crate::draw::Board;
use crate::edition::Edition;
use anyhow::{Result, bail};
use queens::board::{Line, Square, attack};

pub const FIGURES: &[Figure] = &[("reach", reach), ("distances", distances), ("sums", sums)];

fn square(word: &str) -> Result<Square> {
    match numbers(word)?[..] {
        [row, col] => Ok((row, col)),
        _ => bail!("`{word}` is not ROW,COL"),
    }
}

fn tone(line: Line) -> &'static str {
    if line == Line::Row {
        "faint"
    } else {
        line.id()
    }
}

/// `reach N 3,2 …`: all that a queen on each of these squares attacks.
fn reach(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let draw = |word: &&str| {
        let queen = square(word)?;
        let mut board = Board::numbered(n, boards::cell(n, arguments.len() - 1));
        let mut attacked = 0;
        for line in [Line::Row, Line::Column, Line::Falling, Line::Rising] {
            let along = board
                .squares()
                .filter(|&other| other == queen || attack(queen, other) == Some(line));
            let along: Vec<Square> = along.collect();
            for &other in along.iter().filter(|&&other| other != queen) {
                board.tint(other, tone(line));
                attacked += 1;
            }
            board.line(along[0], along[along.len() - 1], tone(line));
        }
        // Few enough to matter one by one.
        if n * n - 1 - attacked < n {
            for free in board
                .squares()
                .filter(|&other| attack(queen, other).is_none())
            {
                board.dot(free, "safe");
            }
        }
        let label = say!(
            edition,
            "lines.reach",
            attacked = attacked,
            free = n * n - 1 - attacked
        );
        Ok(Panel::board(edition, board.queen(queen, "")).label(label))
    };
    arguments[1..].iter().map(draw).collect()
}

/// `distances N 2,1:3,0 …`: the rows down and the columns across from one queen to another.
fn distances(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let draw = |word: &&str| {
        let Some((a, b)) = word.split_once(':') else {
            bail!("`{word}` is not SQUARE:SQUARE")
        };
        let (a, b) = (square(a)?, square(b)?);
        let mut board = Board::numbered(n, boards::cell(n, arguments.len() - 1));
        board
            .line(a, (b.0, a.1), "dashed")
            .line((b.0, a.1), b, "dashed");
        if attack(a, b).is_some() {
            board.attack(a, b);
        }
        let label = say!(
            edition,
            "lines.distances",
            rows = a.0.abs_diff(b.0),
            cols = a.1.abs_diff(b.1)
        );
        Ok(Panel::board(edition, board.queen(a, "").queen(b, "try")).label(label))
    };
    arguments[1..].iter().map(draw).collect()
}

/// `sums N 2,1`: `row + col` and `row - col` on every square, with one square's diagonals marked.
fn sums(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, marked) = (
        number(arguments, 0)?,
        square(arguments.get(1).unwrap_or(&""))?,
    );
    let draw = |(formula, sign, line): (&str, isize, Line)| {
        let value = |(row, col): Square| row as isize + sign * col as isize;
        let mut board = Board::numbered(n, boards::cell(n, 2));
        let mut on_it = Vec::new();
        for square in board.squares() {
            let mut class = "mono";
            if square == marked || attack(marked, square) == Some(line) {
                board.tint(square, tone(line));
                on_it.push(format!("{square:?}"));
                class = "mono bold";
            }
            board.text(square, class, value(square));
        }
        let squares = on_it.join(&say!(edition, "figure.comma"));
        let description = say!(
            edition,
            "lines.sums",
            formula = formula,
            value = value(marked),
            squares = squares
        );
        Panel::new(board.draw(), description).label(formula)
    };
    Ok([
        ("row + col", 1, Line::Rising),
        ("row - col", -1, Line::Falling),
    ]
    .map(draw)
    .into())
}
