//! The wrong programs of `bugs`, drawn from their traces.

use super::figure::{Figure, Panel, number};
use crate::draw::{Board, array};
use crate::edition::Edition;
use anyhow::{Context, Result, bail};
use queens::mistakes::{self, Model};
use queens::trace::{self, Event};

pub const FIGURES: &[Figure] = &[("rejections", rejections), ("parting", parting)];

const CELL: f64 = 34.0;

/// An event, and the array as it then stands.
type Step = (Event, Vec<usize>);

/// The steps of the model that `ID FORM N` names.
fn steps(arguments: &[&str]) -> Result<(&'static Model, usize, Vec<Step>)> {
    let mistake = arguments.first().and_then(|id| mistakes::find(id));
    let models = mistake.context("there is no such mistake")?.models();
    let model = models
        .get(number(arguments, 1)?)
        .context("it has no such form")?;
    let n = number(arguments, 2)?;
    let mut steps = Vec::new();
    model.for_each(n, |event, columns| steps.push((event, columns.to_vec())));
    Ok((model, n, steps))
}

/// `rejections ID FORM N`: each try that a wrong check rejects, and whom it blames.
fn rejections(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (_, n, steps) = steps(arguments)?;
    let draw = |(event, columns): Step| {
        let Event::Conflict { row, col, with, .. } = event else {
            return None;
        };
        let mut board = Board::numbered(n, CELL);
        board.queens(&columns[..row], "").queen((row, col), "try");
        if with > row {
            for (below, &leftover) in columns.iter().enumerate().skip(row + 1) {
                board.queen((below, leftover), "faint");
            }
        }
        if with != row {
            board.attack((with, columns[with]), (row, col));
        }
        let mut svg = board.draw();
        if with == row {
            svg.circle(
                "stroke thick conflict",
                board.centre((row, col)),
                CELL * 0.55,
            );
        }
        let key = if with == row {
            "bugs.meets-herself"
        } else {
            "bugs.meets-row"
        };
        let label = say!(edition, key, with = with);
        let description = format!("{} {label}", board.describe(edition));
        Some(Panel::new(svg.above(&array(&columns, row + 1, CELL), 6.0), description).label(label))
    };
    Ok(steps.into_iter().filter_map(draw).collect())
}

/// `parting ID FORM N`: the first step that the right and the wrong program take differently.
fn parting(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (model, n, wrong) = steps(arguments)?;
    let at = model.parting(n).context("the two never part")?;
    let mut right = Vec::new();
    trace::for_each(n, |event, columns| right.push((event, columns.to_vec())));
    let draw = |(who, steps): (&str, Vec<Step>)| {
        let (event, columns) = steps.get(at).context("one has ended")?;
        let mut board = Board::numbered(n, CELL);
        let (row, tried, filled, does) = match *event {
            Event::Try { row, col } => {
                board.queen((row, col), "try");
                (
                    row,
                    col,
                    row + 1,
                    say!(edition, "bugs.tries", row = row, col = col),
                )
            }
            Event::Return { row } if row < n => {
                for untried in columns[row] + 1..n {
                    board
                        .tint((row, untried), "conflict")
                        .text((row, untried), "bold", "?");
                }
                (
                    row,
                    columns[row] + 1,
                    row,
                    say!(edition, "bugs.returns", row = row),
                )
            }
            _ => bail!("a parting at {event:?} is not drawn"),
        };
        board.queens(&columns[..row], "");
        for col in 0..tried {
            board.cross((row, col), "faint");
        }
        let label = say!(edition, who, does = does);
        let description = format!("{} {label}", board.describe(edition));
        let svg = board.draw().above(&array(columns, filled, CELL), 6.0);
        Ok(Panel::new(svg, description).label(label))
    };
    [("bugs.right", right), ("bugs.wrong", wrong)]
        .into_iter()
        .map(draw)
        .collect()
}
