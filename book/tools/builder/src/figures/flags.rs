//! The flags of a board, and what they do when nobody clears them.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{Board, Svg, slots};
use crate::edition::Edition;
use anyhow::{Context, Result};
use queens::board::{Line, Square, attack};
use queens::flags::Flags;

pub const FIGURES: &[Figure] = &[
    ("flag-lines", lines),
    ("flags", states),
    ("stale-flags", stale),
];

/// The three arrays: the name of each, its tone, and its flags.
fn arrays(flags: &Flags) -> [(&'static str, &'static str, &[bool]); 3] {
    [
        ("columns", Line::Column.id(), &flags.columns),
        ("falling", Line::Falling.id(), &flags.falling),
        ("rising", Line::Rising.id(), &flags.rising),
    ]
}

/// An array of flags with the index on each, so that one fits half a phone.
fn strip(flags: &[bool], tone: &str) -> Svg {
    slots(flags.iter().copied().zip(0..), tone, 21.0)
}

fn describe(edition: &Edition, name: &str, flags: &[bool]) -> String {
    let set: Vec<usize> = (0..flags.len()).filter(|&at| flags[at]).collect();
    say!(
        edition,
        "flags-figure.set",
        name = name,
        set = format!("{set:?}")
    )
}

/// `flag-lines N 1,3`: for each array, the flag that every square belongs to.
fn lines(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let queens = numbers(arguments.get(1).context("which queens?")?)?;
    let flags = Flags::of(n, &queens);
    let formulas = [
        "col".into(),
        format!("row + {} - col", n - 1),
        "row + col".into(),
    ];
    let draw = |(kind, (name, tone, array)): (usize, (&str, &str, &[bool]))| {
        let mut board = Board::numbered(n, 34.0);
        for (row, col) in board.squares() {
            let (falling, rising) = flags.diagonals(row, col);
            let index = [col, falling, rising][kind];
            if array[index] {
                board.outline((row, col), tone);
            }
            if queens.get(row) != Some(&col) {
                board.text((row, col), if array[index] { "bold" } else { "" }, index);
            }
        }
        board.queens(&queens, "");
        let svg = board.draw().above(&strip(array, tone), 8.0);
        Panel::new(
            svg,
            board.describe(edition) + &describe(edition, name, array),
        )
        .label(format!("{name}[{}]", formulas[kind]))
    };
    Ok(arrays(&flags).into_iter().enumerate().map(draw).collect())
}

/// `flags N 0 0,2 0`: the flags of each board in turn, and the step that led to it.
fn states(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let n = number(arguments, 0)?;
    let (mut panels, mut before) = (Vec::new(), Vec::new());
    for word in &arguments[1..] {
        let queens = numbers(word)?;
        let mut board = Board::numbered(n, 34.0);
        board.queens(&queens, "");
        let (mut svg, mut description) = (board.draw(), board.describe(edition));
        for (name, tone, array) in arrays(&Flags::of(n, &queens)) {
            let mut row = Svg::new(svg.width, 36.0);
            row.text(&format!("small mono start {tone}"), (7.0, 6.0), name);
            row.place((6.0, 14.0), &strip(array, tone));
            svg = svg.above(&row, 4.0);
            description += &describe(edition, name, array);
        }
        let (key, longer) = if queens.len() > before.len() {
            ("flags-figure.placed", &queens)
        } else {
            ("flags-figure.lifted", &before)
        };
        let col = longer.last().context("no queen came or went")?;
        let step = say!(
            edition,
            key,
            step = panels.len() + 1,
            row = longer.len() - 1,
            col = col
        );
        panels.push(Panel::new(svg, description).label(step));
        before = queens;
    }
    Ok(panels)
}

/// A safe square that was refused, for the flags of a queen who had gone.
struct Refusal {
    queens: Vec<usize>,
    gone: Vec<Square>,
    square: Square,
}

/// The search that never clears a flag. `gone` gathers the queens that it lifts.
fn forget(flags: &mut Flags, queens: &[usize], gone: &mut Vec<Square>, found: &mut Vec<Refusal>) {
    let (n, row) = (flags.columns.len(), queens.len());
    for col in (0..n).filter(|_| row < n) {
        if flags.is_free(row, col) {
            flags.mark(row, col, true);
            forget(flags, &[queens, &[col]].concat(), gone, found);
            gone.push((row, col));
        } else if Flags::of(n, queens).is_free(row, col) {
            found.push(Refusal {
                queens: queens.to_vec(),
                gone: gone.clone(),
                square: (row, col),
            });
        }
    }
}

/// `stale-flags N COUNT`: the first safe squares that such a search refuses.
fn stale(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, count) = (number(arguments, 0)?, number(arguments, 1)?);
    let mut found = Vec::new();
    forget(&mut Flags::new(n), &[], &mut Vec::new(), &mut found);
    let draw = |Refusal {
                    queens,
                    gone,
                    square,
                }: &Refusal| {
        // Rows have no flags.
        let blocks =
            |&&ghost: &&Square| attack(ghost, *square).is_some_and(|line| line != Line::Row);
        let &culprit = gone.iter().find(blocks).context("no queen set that flag")?;
        let mut board = Board::numbered(n, 34.0);
        board
            .queens(queens, "")
            .tint(*square, "conflict")
            .cross(*square, "thick conflict");
        board.line(culprit, *square, "dashed conflict");
        let mut svg = board.draw();
        for &ghost in gone {
            svg.queen("tint", board.centre(ghost), 29.0);
        }
        let [square, culprit] = [*square, culprit].map(|square| format!("{square:?}"));
        let label = say!(
            edition,
            "flags-figure.refused",
            square = square,
            culprit = culprit
        );
        Ok(Panel::new(svg, board.describe(edition) + &label).label(label))
    };
    found
        .get(..count)
        .context("there are not so many")?
        .iter()
        .map(draw)
        .collect()
}
