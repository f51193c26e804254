//! The stack of the iterator: what it replaces, how it moves, and where it waits.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{Board, PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Context, Result};
use queens::iterator::Solutions;
use queens::trace::{self, Event};

pub const FIGURES: &[Figure] = &[
    ("frames-to-stack", frames_to_stack),
    ("stack-moves", moves),
    ("stack-pauses", pauses),
];

const CELL: f64 = 27.0;

/// A stack that stands for this moment of the recursive search, and what happens to it.
struct Turn {
    stack: Vec<usize>,
    key: &'static str,
}

/// The turns of the iterator's loop: one for each try, and one for each return.
fn turns(n: usize) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    trace::for_each(n, |event, columns| {
        let (row, col, key) = match (event, turns.last_mut()) {
            (Event::Conflict { .. }, Some(tried)) => return tried.key = "attacked",
            (Event::Try { row, col }, _) => (row, col, "free"),
            (Event::Solution, _) => (n, 0, "solution"),
            (Event::Return { row }, _) if row < n => (row, n, "exhausted"),
            _ => return,
        };
        turns.push(Turn {
            stack: [&columns[..row], &[col]].concat(),
            key,
        });
    });
    turns
}

/// The board that a stack stands for, with the square to try next.
fn board(n: usize, stack: &[usize]) -> Board {
    let mut board = Board::numbered(n, CELL);
    if let Some((&col, queens)) = stack.split_last() {
        board.queens(queens, if queens.len() == n { "safe" } else { "" });
        if queens.len() < n && col < n {
            board
                .tint((queens.len(), col), "try")
                .dot((queens.len(), col), "try");
        }
    }
    board
}

/// Boxes down a drawing from `x`, each level with its row of the board. The last is at work.
fn boxes(svg: &mut Svg, board: &Board, (x, width): (f64, f64), texts: &[String]) {
    for (row, text) in texts.iter().enumerate() {
        let (_, y) = board.centre((row, 0));
        let tone = if row + 1 == texts.len() {
            "try bold"
        } else {
            ""
        };
        svg.rect(
            &format!("box {tone}"),
            (x, y - CELL / 2.0 + 2.0),
            (width, CELL - 4.0),
        );
        svg.text(&format!("small mono {tone}"), (x + width / 2.0, y), text);
        svg.height = svg.height.max(y + CELL / 2.0);
    }
}

fn entries(stack: &[usize]) -> Vec<String> {
    stack.iter().map(usize::to_string).collect()
}

fn describe(edition: &Edition, board: &Board, stack: &[usize]) -> String {
    board.describe(edition)
        + &say!(
            edition,
            "iterator-figure.stack",
            stack = format!("{stack:?}")
        )
}

/// The board, with the stack down its right side.
fn panel(edition: &Edition, n: usize, stack: &[usize]) -> Panel {
    let board = board(n, stack);
    let mut svg = board.draw();
    let x = svg.width + 4.0;
    boxes(&mut svg, &board, (x, 21.0), &entries(stack));
    svg.width += 26.0;
    Panel::new(svg, describe(edition, &board, stack))
}

/// `frames-to-stack N 1,3,0`: the frames of one moment, and the numbers that replace them.
fn frames_to_stack(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let stack = numbers(arguments.get(1).context("which stack?")?)?;
    let board = board(n, &stack);
    let mut svg = board.draw();
    let (frames_x, stack_x) = (svg.width + 10.0, PHONE - 36.0);
    svg.width = PHONE;
    let frame = |(row, col)| format!("row={row} col={col}");
    let frames: Vec<String> = stack.iter().enumerate().map(frame).collect();
    svg.text(
        "small",
        (frames_x + 54.0, 8.0),
        say!(edition, "iterator-figure.frames"),
    );
    boxes(&mut svg, &board, (frames_x, 108.0), &frames);
    svg.text("small mono", (stack_x + 14.0, 8.0), "stack");
    boxes(&mut svg, &board, (stack_x, 28.0), &entries(&stack));
    for row in 0..stack.len() {
        let (_, y) = board.centre((row, 0));
        svg.arrow("thin faint", &[(frames_x + 114.0, y), (stack_x - 6.0, y)]);
    }
    Ok(vec![
        Panel::new(svg, describe(edition, &board, &stack)).zoom(1.3),
    ])
}

/// `stack-moves N 0,1 0,2`: what the loop does to each of these stacks.
fn moves(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let turns = turns(n);
    let draw = |word: &&str| {
        let stack = numbers(word)?;
        let pair = turns.windows(2).find(|pair| pair[0].stack == stack);
        let pair = pair.with_context(|| format!("the search does not pass through {word}"))?;
        // Without breaks inside it, a stack stays on one line of the label.
        let next = format!("{:?}", pair[1].stack).replace(' ', "\u{a0}");
        let label = say!(
            edition,
            &format!("iterator-figure.{}", pair[0].key),
            next = next
        );
        Ok(panel(edition, n, &stack).label(label))
    };
    arguments[1..].iter().map(draw).collect()
}

/// `stack-pauses N`: the iterator when it is new, and after every call of `next`.
fn pauses(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let mut solutions = Solutions::new(n);
    let mut panels =
        vec![panel(edition, n, solutions.stack()).label(say!(edition, "iterator-figure.new"))];
    while !solutions.stack().is_empty() {
        let answer = format!("{:?}", solutions.next()).replace(' ', "\u{a0}");
        let label = say!(edition, "iterator-figure.gave", answer = answer);
        panels.push(panel(edition, n, solutions.stack()).label(label));
    }
    Ok(panels)
}
