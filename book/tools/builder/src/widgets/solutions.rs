//! Finished boards: for the game's hints, and for the gallery.

use super::stepper;
use anyhow::Result;
use queens::iterator::Solutions;
use queens::symmetry::{class, mirror, turn};
use serde_json::{Value, json};
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 4..=10;

const GALLERY: usize = 8;

pub fn of_size(n: usize) -> Value {
    json!(Vec::from_iter(Solutions::new(n)))
}

/// Each solution, with when the plain search finds it, and the places in this
/// list of what a turn and a mirror make of it and of its whole class.
pub fn gallery() -> Result<Value> {
    let boards = Vec::from_iter(Solutions::new(GALLERY));
    let place = |board: Vec<usize>| boards.iter().position(|known| *known == board);
    let found = stepper::finds(GALLERY)?;
    let entries = boards.iter().zip(found).map(|(board, (step, tries))| {
        json!({
            "columns": board,
            "step": step,
            "tries": tries,
            "turned": place(turn(board)),
            "mirrored": place(mirror(board)),
            "class": Vec::from_iter(class(board).into_iter().map(place)),
        })
    });
    Ok(entries.collect())
}
