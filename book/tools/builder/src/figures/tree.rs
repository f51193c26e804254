//! The search tree: every call as a small board, with its tries marked on it.

use super::figure::{Figure, Panel, number};
use super::moment::{self, Moment};
use crate::draw::{self, Bar, Board, Scale, Svg};
use crate::edition::Edition;
use anyhow::{Result, ensure};
use queens::trace::{self, Event};
use queens_words::grouped;

pub const FIGURES: &[Figure] = &[("tree", tree), ("levels", levels)];

const CELL: f64 = 12.0;
/// From one board to the next, across and down.
const PITCH: (f64, f64) = (55.0, 88.0);
/// Room over a board for the number of its call.
const NUMBER: f64 = 16.0;

/// `tree N [LAST]`: all the calls, or those up to call `LAST`.
fn tree(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    ensure!(n <= 4, "a larger tree is too wide for a page");
    let last = if arguments.len() > 1 {
        number(arguments, 1)?
    } else {
        usize::MAX
    };
    // At its return a call has made all its tries, and its children have all been seen.
    let mut calls = moment::all(n);
    calls.retain(
        |moment| matches!(moment.event, Event::Return { row } if moment.stack[row].call <= last),
    );

    let side = n as f64 * CELL;
    let mut svg = Svg::new(0.0, 0.0);
    let mut waiting: Vec<Vec<(usize, f64)>> = vec![Vec::new(); n + 2];
    let (mut leaves, mut sentences) = (0.0, Vec::new());
    for moment in &calls {
        let row = moment.stack.len() - 1;
        let children = std::mem::take(&mut waiting[row + 1]);
        let x = match children[..] {
            [] => {
                leaves += 1.0;
                (leaves - 1.0) * PITCH.0
            }
            _ => (children[0].1 + children[children.len() - 1].1) / 2.0,
        };
        let y = NUMBER + row as f64 * PITCH.1;
        for (col, child) in children {
            let from = (x + (col as f64 + 0.5) * CELL, y + side + 2.0);
            svg.line(
                "faint",
                &[from, (child + side / 2.0, y + PITCH.1 - NUMBER - 1.0)],
            );
        }
        let call = moment.stack[row].call;
        svg.place((x, y), &node(moment).draw());
        svg.rect(
            if row == n {
                "stroke safe"
            } else {
                "stroke thin faint"
            },
            (x, y),
            (side, side),
        );
        svg.text(
            if row == n {
                "small bold safe"
            } else {
                "small bold"
            },
            (x + side / 2.0, y - 8.0),
            call,
        );
        if row == n {
            svg.text(
                "small safe bold",
                (x + side / 2.0, y + side + 10.0),
                say!(edition, "tree.solution"),
            );
        }
        if let Some(above) = row.checked_sub(1) {
            waiting[row].push((moment.columns[above], x));
        }
        svg.width = svg.width.max(x + side);
        svg.height = svg.height.max(y + side + if row == n { 18.0 } else { 1.0 });
        sentences.push((call, sentence(edition, moment)));
    }
    sentences.sort();
    let description = sentences
        .into_iter()
        .map(|(_, sentence)| sentence)
        .collect();
    Ok(vec![Panel::new(svg, description).zoom(1.7)])
}

fn node(moment: &Moment) -> Board {
    let (n, row) = (moment.columns.len(), moment.stack.len() - 1);
    let mut board = Board::new(n, CELL);
    board.queens(&moment.columns[..row], if row == n { "safe" } else { "" });
    for (col, &safe) in moment.stack[row].verdicts.iter().enumerate() {
        match safe {
            true => board.tint((row, col), "safe").dot((row, col), "safe"),
            false => board.cross((row, col), "conflict"),
        };
    }
    board
}

fn sentence(edition: &Edition, moment: &Moment) -> String {
    let row = moment.stack.len() - 1;
    let frame = &moment.stack[row];
    let safe: Vec<usize> = (0..frame.verdicts.len())
        .filter(|&col| frame.verdicts[col])
        .collect();
    let key = match safe.len() {
        _ if row == moment.columns.len() => "tree.solved",
        0 => "tree.dead-end",
        _ => "tree.call",
    };
    let (above, safe) = (format!("{:?}", &moment.columns[..row]), format!("{safe:?}"));
    say!(
        edition,
        key,
        call = frame.call,
        above = above,
        row = row,
        safe = safe
    )
}

/// `levels N`: how many calls are made for each row.
fn levels(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let widths = trace::stats(n).calls_by_row;
    let bar = |(row, &calls): (usize, &u64)| Bar {
        name: format!("row = {row}"),
        value: calls as f64,
        shown: grouped(calls),
        tone: if row == n { "safe" } else { "faint" },
    };
    let bars: Vec<Bar> = widths.iter().enumerate().map(bar).collect();
    let description = say!(edition, "tree.levels", widths = format!("{widths:?}"));
    Ok(vec![
        Panel::new(draw::bars(&bars, Scale::Linear, 56.0), description).zoom(1.3),
    ])
}
