//! Moments of the search: the board, the array and the stack.

use super::boards;
use super::figure::{Figure, Panel, number};
use super::moment::{self, Moment};
use crate::draw::{self, Board, PHONE, Svg};
use crate::edition::Edition;
use anyhow::Result;
use queens::trace::Event;

pub const FIGURES: &[Figure] = &[
    ("steps", steps),
    ("slots", slots),
    ("frames", frames),
    ("depth", depth),
];

/// Draws a panel for each moment in `N try4 call9 …`.
fn panels(arguments: &[&str], draw: impl Fn(&Moment) -> Panel) -> Result<Vec<Panel>> {
    let moments = moment::all(number(arguments, 0)?);
    arguments[1..]
        .iter()
        .map(|name| Ok(draw(moment::find(&moments, name)?)))
        .collect()
}

/// The queens, and in the newest row the squares already tried.
fn board(moment: &Moment, cell: f64) -> Board {
    let (n, row) = (moment.columns.len(), moment.stack.len() - 1);
    let mut board = Board::numbered(n, cell);
    board.queens(&moment.columns[..row], if row == n { "safe" } else { "" });
    if let Some((&safe, earlier)) = moment.stack[row].verdicts.split_last() {
        for (col, &was_safe) in earlier.iter().enumerate() {
            match was_safe {
                true => board.dot((row, col), "faint"),
                false => board.cross((row, col), "conflict"),
            };
        }
        board.queen((row, earlier.len()), if safe { "try" } else { "conflict" });
    }
    if let Event::Conflict { row, col, with, .. } = moment.event {
        board.attack((with, moment.columns[with]), (row, col));
    }
    board
}

fn label(edition: &Edition, moment: &Moment) -> String {
    let number = moment.tries;
    match moment.event {
        Event::Try { row, col } => {
            say!(edition, "steps.safe", number = number, row = row, col = col)
        }
        Event::Conflict { row, col, .. } => {
            say!(
                edition,
                "steps.conflict",
                number = number,
                row = row,
                col = col
            )
        }
        _ => say!(
            edition,
            "steps.call",
            number = moment.stack[moment.stack.len() - 1].call
        ),
    }
}

/// The board alone.
fn steps(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    panels(arguments, |moment| {
        let board = board(
            moment,
            boards::cell(moment.columns.len(), arguments.len() - 1),
        );
        Panel::board(edition, &board).label(label(edition, moment))
    })
}

/// The board with the array under it.
fn slots(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    panels(arguments, |moment| {
        let cell = boards::cell(moment.columns.len(), arguments.len() - 1);
        let (board, filled) = (board(moment, cell), moment.stack.len());
        let svg = board
            .draw()
            .above(&draw::array(&moment.columns, filled, cell), 8.0);
        let array = say!(
            edition,
            "steps.array",
            array = format!("{:?}", moment.columns),
            filled = filled
        );
        Panel::new(svg, board.describe(edition) + &array).label(label(edition, moment))
    })
}

/// The board, with each frame beside the row that it works on.
fn frames(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 36.0;
    panels(arguments, |moment| {
        let (n, board) = (moment.columns.len(), board(moment, CELL));
        let (drawing, mut description) = (board.draw(), board.describe(edition));
        let mut svg = Svg::new(
            PHONE,
            drawing.height + if moment.stack.len() > n { CELL } else { 0.0 },
        );
        svg.place((0.0, 0.0), &drawing);
        let left = drawing.width + 8.0;
        svg.text(
            "small faint",
            ((left + PHONE) / 2.0, 8.0),
            say!(edition, "steps.stack"),
        );
        for (row, frame) in moment.stack.iter().enumerate() {
            let (_, y) = board.centre((row, 0));
            let (tone, state) = match row + 1 == moment.stack.len() {
                _ if row == n => ("safe thick", "steps.reports"),
                true => ("try thick", "steps.runs"),
                false => ("", "steps.waits"),
            };
            let values = match frame.verdicts.len().checked_sub(1) {
                Some(col) => format!("row = {row}, col = {col}"),
                None => format!("row = {row}"),
            };
            let state = say!(edition, state, call = frame.call);
            svg.rect(
                &format!("box {tone}"),
                (left, y - CELL / 2.0 + 1.5),
                (PHONE - left - 2.0, CELL - 3.0),
            );
            svg.text("small mono start bold", (left + 8.0, y - 7.0), &values);
            svg.text("small start", (left + 8.0, y + 7.5), &state);
            description += &say!(edition, "steps.frame", values = values, state = state);
        }
        Panel::new(svg, description)
            .label(label(edition, moment))
            .zoom(1.08)
    })
}

/// `depth N`: how many frames there are, from the first call to the last return.
fn depth(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const LEVEL: f64 = 26.0;
    let n = number(arguments, 0)?;
    let mut moments = moment::all(n);
    moments.retain(|moment| matches!(moment.event, Event::Call { .. } | Event::Return { .. }));
    let (left, top) = (20.0, 20.0);
    let step = (PHONE - left) / (moments.len() - 1) as f64;
    let mut svg = Svg::new(PHONE, top + (n + 1) as f64 * LEVEL);
    svg.text(
        "small faint",
        (left + 30.0, 8.0),
        say!(edition, "steps.time"),
    );
    svg.arrow("thin faint", &[(left + 56.0, 8.0), (PHONE, 8.0)]);
    let (mut started, mut depths) = (Vec::new(), Vec::new());
    for (at, moment) in moments.iter().enumerate() {
        let (x, row) = (left + at as f64 * step, moment.stack.len() - 1);
        if let Event::Call { .. } = moment.event {
            started.push(x);
            depths.push(row + 1);
        } else if let Some(start) = started.pop() {
            let (y, tone) = (
                top + row as f64 * LEVEL,
                if row == n { "safe bold" } else { "" },
            );
            svg.rect(
                &format!("box {tone}"),
                (start - 3.0, y),
                (x - start + 6.0, LEVEL - 3.0),
            );
            svg.text(
                &format!("small {tone}"),
                ((start + x) / 2.0, y + LEVEL / 2.0 - 1.0),
                moment.stack[row].call,
            );
        }
    }
    for row in 0..=n {
        svg.text(
            "small faint",
            (6.0, top + (row as f64 + 0.5) * LEVEL - 1.0),
            row + 1,
        );
    }
    Ok(vec![
        Panel::new(
            svg,
            say!(edition, "steps.depths", depths = format!("{depths:?}")),
        )
        .zoom(1.7),
    ])
}
