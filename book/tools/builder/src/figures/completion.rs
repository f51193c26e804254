//! Free squares, and what the order of search does to the tree.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{self, Board, PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Result, bail};
use queens::board::Square;
use queens::completion::{Order, Puzzle};
use std::ops::ControlFlow::{self, Continue};

pub const FIGURES: &[Figure] = &[
    ("given", given),
    ("free-squares", free_squares),
    ("two-orders", two_orders),
    ("crowded", crowded),
];

/// The size and the queens of `N 3,3 4,1`.
fn puzzle(arguments: &[&str]) -> Result<(usize, Puzzle)> {
    let n = number(arguments, 0)?;
    let square = |word: &&str| match numbers(word)?[..] {
        [row, col] => Ok((row, col)),
        _ => bail!("`{word}` is not a square"),
    };
    let queens: Vec<Square> = arguments[1..].iter().map(square).collect::<Result<_>>()?;
    Ok((n, Puzzle::new(n, &queens, &[])?))
}

fn board(n: usize, puzzle: &Puzzle) -> Board {
    let mut board = Board::numbered(n, 32.0);
    for queen in puzzle.queens() {
        board.queen(queen, "");
    }
    board
}

/// `given N 3,3 4,1`: the puzzle as it is posed.
fn given(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, puzzle) = puzzle(arguments)?;
    Ok(vec![Panel::board(edition, &board(n, &puzzle))])
}

/// `free-squares N 3,3 4,1`: the free squares, counted along each open line.
fn free_squares(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, puzzle) = puzzle(arguments)?;
    let mut board = board(n, &puzzle);
    let free: Vec<Square> = board.squares().filter(|&at| puzzle.is_free(at)).collect();
    for &square in &free {
        board.dot(square, "safe");
    }
    let counts = |line_of: fn(Square) -> usize| -> Vec<(usize, usize)> {
        let open = (0..n).filter(|&line| puzzle.queens().all(|queen| line_of(queen) != line));
        let count = |line| free.iter().filter(|&&at| line_of(at) == line).count();
        open.map(|line| (line, count(line))).collect()
    };
    let (rows, cols) = (counts(|(row, _)| row), counts(|(_, col)| col));
    let fewest = rows.iter().chain(&cols).map(|&(_, count)| count).min();

    let drawn = board.draw();
    let mut svg = Svg::new(drawn.width + 26.0, drawn.height + 26.0);
    svg.place((0.0, 0.0), &drawn);
    let mut description = board.describe(edition);
    let mut mark = |key, line: usize, count: usize, (x, y)| {
        let tightest = Some(count) == fewest;
        if tightest {
            svg.circle("stroke try", (x, y), 10.0);
        }
        svg.text(if tightest { "bold try" } else { "" }, (x, y), count);
        description += &say!(edition, key, line = line, count = count);
    };
    for (row, count) in rows {
        let beside = (drawn.width + 14.0, board.centre((row, 0)).1);
        mark("completion.in-row", row, count, beside);
    }
    for (col, count) in cols {
        let under = (board.centre((0, col)).0, drawn.height + 14.0);
        mark("completion.in-column", col, count, under);
    }
    Ok(vec![Panel::new(svg, description)])
}

/// `two-orders N 3,3 4,1`: the whole search tree in each order, a dot for each call.
fn two_orders(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (_, puzzle) = puzzle(arguments)?;
    let given = puzzle.queens().count();
    let tree = |(order, name)| {
        let (mut depths, mut solved) = (Vec::new(), Vec::new());
        let _: ControlFlow<()> = puzzle.search(order, &mut |puzzle| {
            depths.push(puzzle.queens().count() - given);
            solved.push(puzzle.is_solved());
            Continue(())
        });
        let (mut svg, points) = draw::branches(&depths, PHONE * 0.9, 28.0, 0.0);
        let mut dead_ends = 0;
        for (call, &point) in points.iter().enumerate() {
            if solved[call] {
                svg.circle("solid safe", point, 6.5);
            } else if depths.get(call + 1) > Some(&depths[call]) {
                svg.circle("solid", point, 3.0);
            } else {
                svg.cross("conflict", point, 4.0);
                dead_ends += 1;
            }
        }
        let (order, calls) = (say!(edition, name), depths.len());
        let label = say!(edition, "completion.calls", order = order, calls = calls);
        let description = say!(
            edition,
            "completion.tree",
            calls = calls,
            dead_ends = dead_ends,
            solutions = puzzle.count()
        );
        Panel::new(svg, description).label(label)
    };
    let orders = [
        (Order::RowByRow, "completion.row-by-row"),
        (Order::FewestChoices, "completion.fewest-choices"),
    ];
    Ok(orders.map(tree).into())
}

/// `crowded N`: one row more than half, with only the left half open to them.
fn crowded(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let half = n / 2;
    let mut board = Board::numbered(n, 32.0);
    for square in board
        .squares()
        .filter(|&(row, col)| row <= half && col >= half)
    {
        board.tint(square, "faint").cross(square, "faint");
    }
    let description = say!(
        edition,
        "completion.crowded",
        n = n,
        half = half,
        last = n - 1
    );
    Ok(vec![Panel::new(board.draw(), description)])
}
