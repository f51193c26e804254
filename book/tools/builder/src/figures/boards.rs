//! Boards that any chapter can ask for.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::Board;
use crate::edition::Edition;
use anyhow::{Context, Result, ensure};
use queens::board::attack;
use queens::plain;

pub const FIGURES: &[Figure] = &[("boards", boards), ("solutions", solutions)];

/// A size of square at which `count` boards look well together, two abreast on a phone.
pub fn cell(n: usize, count: usize) -> f64 {
    let side = if count == 1 { 272.0 } else { 136.0 };
    (side / n as f64).floor().min(44.0)
}

/// `boards N 1,3,0,2 0,2`: a board for each list of columns, with every attack drawn.
fn boards(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let draw = |word: &&str| {
        let columns = numbers(word)?;
        ensure!(
            columns.len() <= n && columns.iter().all(|&col| col < n),
            "{word} is off the board"
        );
        let board = with_attacks(n, &columns, arguments.len() - 1);
        let panel = Panel::board(edition, &board);
        Ok(if columns.is_empty() {
            panel
        } else {
            panel.label(format!("{columns:?}"))
        })
    };
    arguments[1..].iter().map(draw).collect()
}

/// One of `count` boards, with every attack drawn.
pub fn with_attacks(n: usize, columns: &[usize], count: usize) -> Board {
    let mut board = Board::numbered(n, cell(n, count));
    board.queens(columns, "");
    for (row, &col) in columns.iter().enumerate() {
        for above in (0..row).map(|above| (above, columns[above])) {
            if attack(above, (row, col)).is_some() {
                board.attack(above, (row, col));
            }
        }
    }
    board
}

/// `solutions N COUNT`: the first solutions that the search finds.
fn solutions(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, count) = (number(arguments, 0)?, number(arguments, 1)?);
    let all = plain::solve(n);
    let draw = |columns: &Vec<usize>| {
        Panel::board(
            edition,
            Board::numbered(n, cell(n, count)).queens(columns, "safe"),
        )
    };
    Ok(all
        .get(..count)
        .context("there are not so many")?
        .iter()
        .map(draw)
        .collect())
}
