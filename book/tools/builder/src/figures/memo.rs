//! Calls that are met twice: on a staircase, and on the board.

use super::boards;
use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{self, Board, PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Result, ensure};
use queens::board::attack;

pub const FIGURES: &[Figure] = &[("stairs", stairs), ("same-squares", same_squares)];

struct Call {
    depth: usize,
    steps: usize,
    is_repeat: bool,
}

fn climb(steps: usize, depth: usize, has_memo: bool, calls: &mut Vec<Call>) {
    let is_repeat = steps > 1 && calls.iter().any(|call| call.steps == steps);
    calls.push(Call {
        depth,
        steps,
        is_repeat,
    });
    if steps > 1 && !(has_memo && is_repeat) {
        climb(steps - 1, depth + 1, has_memo, calls);
        climb(steps - 2, depth + 1, has_memo, calls);
    }
}

/// `stairs 5`, or `stairs 5 memo`: the tree of calls, with the repeats marked.
fn stairs(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (has_memo, mut calls) = (arguments.contains(&"memo"), Vec::new());
    climb(number(arguments, 0)?, 0, has_memo, &mut calls);
    let depths: Vec<_> = calls.iter().map(|call| call.depth).collect();
    let (mut tree, points) = draw::branches(&depths, PHONE, 46.0, 12.0);
    for (call, (x, y)) in calls.iter().zip(points) {
        if call.is_repeat && has_memo {
            tree.rect("tint safe", (x - 11.0, y - 11.0), (22.0, 22.0));
            tree.rect("stroke safe", (x - 11.0, y - 11.0), (22.0, 22.0));
        } else if call.is_repeat {
            tree.circle("tint conflict", (x, y), 12.0);
            tree.circle("stroke conflict", (x, y), 12.0);
        }
        tree.text("mono bold", (x, y), call.steps);
    }
    let mut svg = Svg::new(PHONE, tree.height + 4.0);
    svg.place((0.0, 2.0), &tree);
    let listed = |only_repeats: bool| {
        let calls = calls.iter().filter(|call| call.is_repeat || !only_repeats);
        format!("{:?}", Vec::from_iter(calls.map(|call| call.steps)))
    };
    let description = say!(
        edition,
        "memo.stairs",
        calls = listed(false),
        repeats = listed(true)
    );
    Ok(vec![Panel::new(svg, description).zoom(1.3)])
}

/// `same-squares N 1,3,0,2 2,0,3,1`: beginnings that leave the same squares free.
fn same_squares(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let (mut panels, mut first) = (Vec::new(), None);
    for word in &arguments[1..] {
        let columns = numbers(word)?;
        let mut board = Board::numbered(n, boards::cell(n, 2));
        let mut free = Vec::new();
        for square in board.squares().skip(n * columns.len()) {
            let mut queens = columns.iter().copied().enumerate();
            if queens.any(|queen| attack(queen, square).is_some()) {
                board.cross(square, "conflict");
            } else {
                board.outline(square, "safe");
                free.push(square);
            }
        }
        ensure!(
            *first.get_or_insert(free.clone()) == free,
            "{word} leaves other squares free"
        );
        board.queens(&columns, "");
        let free = say!(edition, "memo.free", squares = format!("{free:?}"));
        let description = format!("{} {free}", board.describe(edition));
        panels.push(Panel::new(board.draw(), description).label(format!("{columns:?}")));
    }
    Ok(panels)
}
