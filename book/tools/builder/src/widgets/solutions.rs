//! Finished boards: for the game's hints, and for the gallery.

use super::stepper;
use anyhow::Result;
use queens::iterator::Solutions;
use queens::symmetry::{class, mirror, turn};
use serde::Serialize;
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 4..=10;

const GALLERY: usize = 8;

/// A solution in the gallery. Other boards are named by their places there.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Exhibit {
    columns: Vec<usize>,
    /// The step of the stepper at which the plain search finds it.
    step: usize,
    tries: usize,
    turned: usize,
    mirrored: usize,
    class: Vec<usize>,
}

pub fn of_size(n: usize) -> Vec<Vec<usize>> {
    Solutions::new(n).collect()
}

pub fn gallery() -> Result<Vec<Exhibit>> {
    let boards = of_size(GALLERY);
    let place = |board: Vec<usize>| {
        let place = boards.iter().position(|known| *known == board);
        place.expect("a solution is still one when it is turned or mirrored")
    };
    let found = stepper::finds(GALLERY)?;
    let exhibits = boards
        .iter()
        .zip(found)
        .map(|(board, (step, tries))| Exhibit {
            columns: board.clone(),
            step,
            tries,
            turned: place(turn(board)),
            mirrored: place(mirror(board)),
            class: class(board).into_iter().map(place).collect(),
        });
    Ok(exhibits.collect())
}
