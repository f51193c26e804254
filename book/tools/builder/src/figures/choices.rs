//! What a board's array says, and which squares it leaves for the next queen.

use super::boards;
use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{Board, Svg};
use crate::edition::Edition;
use anyhow::{Result, ensure};
use queens::plain::is_safe;

pub const FIGURES: &[Figure] = &[("array", array), ("choices", choices)];

/// `array 1,3,0,2`: each row of the board, led to its slot.
fn array(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 38.0;
    let columns = numbers(arguments.first().unwrap_or(&""))?;
    let mut board = Board::numbered(columns.len(), CELL);
    let drawing = board.queens(&columns, "").draw();
    let left = drawing.width;
    let mut svg = Svg::new(left + 152.0, drawing.height);
    svg.place((0.0, 0.0), &drawing);
    for (row, &col) in columns.iter().enumerate() {
        let (x, y) = board.centre((row, col));
        svg.arrow(
            "thin dashed faint",
            &[(x + CELL * 0.45, y), (left + 18.0, y)],
        );
        svg.text("mono end", (left + 110.0, y), format!("columns[{row}]"));
        svg.rect(
            "box column",
            (left + 116.0, y - CELL / 2.0 + 1.0),
            (CELL - 4.0, CELL - 2.0),
        );
        svg.text("mono bold column", (left + 114.0 + CELL / 2.0, y), col);
    }
    let description = board.describe(edition) + &format!("columns = {columns:?}");
    Ok(vec![Panel::new(svg, description).zoom(1.2)])
}

/// `choices N - 0 0,3 …`: for each list of queens, the safe squares of the next row.
fn choices(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let draw = |word: &&str| {
        let above = numbers(word)?;
        let row = above.len();
        ensure!(
            row < n && (0..row).all(|at| is_safe(&above, at)),
            "{word} leaves no row to choose in"
        );
        let mut board = Board::numbered(n, boards::cell(n, arguments.len() - 1));
        let mut safe = 0;
        for col in 0..n {
            if is_safe(&[&above[..], &[col]].concat(), row) {
                board.tint((row, col), "safe").dot((row, col), "safe");
                safe += 1;
            } else {
                board.cross((row, col), "conflict");
            }
        }
        let label = say!(edition, "choices.safe", row = row, safe = safe);
        Ok(Panel::board(edition, board.queens(&above, "")).label(label))
    };
    arguments[1..].iter().map(draw).collect()
}
