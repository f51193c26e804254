//! Masks, drawn as they lie on the board: with column 0, the lowest bit, on the left.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{Board, Svg, slots};
use crate::edition::Edition;
use anyhow::{Context, Result};
use queens::bitmask::Masks;

pub const FIGURES: &[Figure] = &[("bits", bits), ("sliding-bits", sliding), ("masks", states)];

fn has(mask: u64, col: usize) -> bool {
    mask & (1 << col) != 0
}

/// The bits of these columns, in the order given.
fn strip(mask: u64, cols: impl Iterator<Item = usize>, tone: &str, cell: f64) -> Svg {
    slots(
        cols.map(|col| (has(mask, col), usize::from(has(mask, col)))),
        tone,
        cell,
    )
}

fn describe(edition: &Edition, name: &str, mask: u64, n: usize) -> String {
    let cols: Vec<usize> = (0..n).filter(|&col| has(mask, col)).collect();
    say!(
        edition,
        "bitmask-figure.holds",
        name = name,
        cols = format!("{cols:?}")
    )
}

/// `bits N 1,3`: these columns as a row of the board, and as a number is written.
fn bits(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 36.0;
    const LEFT: f64 = 104.0;
    let n = number(arguments, 0)?;
    let cols = numbers(arguments.get(1).context("which columns?")?)?;
    let mask = cols.iter().fold(0u64, |mask, col| mask | 1 << col);
    let x = |place: usize| LEFT + (place as f64 + 0.5) * CELL;
    let mut svg = Svg::new(LEFT + n as f64 * CELL + 52.0, 150.0);
    for (key, y) in [
        ("column", 8.0),
        ("on-board", 32.0),
        ("written", 114.0),
        ("worth", 140.0),
    ] {
        svg.text(
            "small end",
            (LEFT - 8.0, y),
            say!(edition, &format!("bitmask-figure.{key}")),
        );
    }
    svg.place((LEFT, 18.0), &strip(mask, 0..n, "column", CELL));
    svg.place((LEFT, 100.0), &strip(mask, (0..n).rev(), "column", CELL));
    for col in 0..n {
        let tone = if has(mask, col) {
            "bold column"
        } else {
            "faint thin"
        };
        svg.text("small", (x(col), 8.0), col);
        svg.arrow(tone, &[(x(col), 50.0), (x(n - 1 - col), 96.0)]);
        svg.text(&format!("small {tone}"), (x(n - 1 - col), 140.0), 1 << col);
    }
    svg.text(
        "start bold",
        (LEFT + n as f64 * CELL + 8.0, 114.0),
        format!("= {mask}"),
    );
    let description = describe(edition, &format!("{mask} = 0b{mask:0n$b}"), mask, n);
    Ok(vec![Panel::new(svg, description).zoom(1.2)])
}

/// `sliding-bits N COL`: each mask on every row below one queen in row 0.
fn sliding(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, col) = (number(arguments, 0)?, number(arguments, 1)?);
    // The rows below get no queen, so that hers are the only bits.
    let below = std::iter::successors(Some(Masks::of(n, &[col])), |masks| {
        Some(masks.with_queen(0))
    });
    let rows: Vec<Masks> = below.take(n - 1).collect();
    let draw = |(kind, tone): (usize, &str)| {
        let mut board = Board::numbered(n, (136 / n) as f64);
        board.queen((0, col), "");
        let mut description = board.describe(edition);
        for (masks, row) in rows.iter().zip(1..) {
            let mask = [masks.columns, masks.falling, masks.rising][kind];
            for col in 0..n {
                if has(mask, col) {
                    board
                        .outline((row, col), tone)
                        .text((row, col), "mono bold", 1);
                } else {
                    board.text((row, col), "mono small", 0);
                }
            }
            description += &describe(
                edition,
                &say!(edition, "bitmask-figure.row", row = row),
                mask,
                n,
            );
        }
        Panel::new(board.draw(), description)
            .label(say!(edition, &format!("bitmask-figure.slide.{tone}")))
    };
    Ok(["column", "falling", "rising"]
        .into_iter()
        .enumerate()
        .map(draw)
        .collect())
}

/// `masks N - 1 1,3`: the masks that each of these boards hands to its next row.
fn states(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 24.0;
    let n = number(arguments, 0)?;
    let draw = |word: &&str| {
        let queens = numbers(word)?;
        let (masks, row) = (Masks::of(n, &queens), queens.len());
        let mut board = Board::numbered(n, CELL);
        board.queens(&queens, "");
        for col in (0..n).filter(|_| row < n) {
            if has(masks.free(), col) {
                board.tint((row, col), "safe").dot((row, col), "safe");
            } else {
                board.cross((row, col), "conflict");
            }
        }
        let (mut svg, mut description) = (board.draw(), board.describe(edition));
        for (name, tone, mask, gap) in [
            ("columns", "column", masks.columns, 6.0),
            ("falling", "falling", masks.falling, 0.0),
            ("rising", "rising", masks.rising, 0.0),
            ("free", "safe", masks.free(), 6.0),
        ] {
            let mut line = Svg::new(56.0 + n as f64 * CELL, CELL);
            line.text(&format!("small mono end {tone}"), (53.0, CELL / 2.0), name);
            line.place((56.0, 0.0), &strip(mask, 0..n, tone, CELL));
            svg = svg.above(&line, gap);
            description += &describe(edition, name, mask, n);
        }
        Ok(Panel::new(svg, description).label(say!(edition, "bitmask-figure.row", row = row)))
    };
    arguments[1..].iter().map(draw).collect()
}
