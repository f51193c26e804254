//! What one thread does with a job, and what it keeps for the next.

use super::cross::Lines;
use super::diagonals::Diagonals;
use super::job::Easts;
use super::loops::Loops;
use super::meeting::{Arms, Meeting, Side};
use super::placements::Memo;
use super::sieve::Width;
use std::sync::Arc;

/// The memory that one thread keeps from job to job.
#[derive(Default)]
pub struct Worker<W: Width> {
    shelf: Option<Shelf<W::Key>>,
    memo: Memo,
    meeting: Meeting<W>,
}

/// The quadrants of some east arms, each made when it is first needed.
struct Shelf<K> {
    easts: Arc<Easts>,
    diagonals: Diagonals,
    sides: Vec<Option<Side<K>>>,
}

impl<W: Width> Worker<W> {
    pub fn count(&mut self, loops: &mut impl Loops, west_arm: Lines, easts: &Arc<Easts>) -> u64 {
        let Easts {
            cross, outlines, ..
        } = **easts;
        self.shelf.take_if(|shelf| shelf.easts != *easts);
        let Shelf {
            diagonals, sides, ..
        } = self.shelf.get_or_insert_with(|| Shelf {
            easts: Arc::clone(easts),
            diagonals: Diagonals::new(cross, outlines),
            sides: easts.arms.iter().map(|_| None).collect(),
        });

        let west = Side::west(diagonals, &mut self.memo, west_arm);
        // The north-west has as many rows as columns, and so has the south-west.
        let [norths, souths] = outlines.map(|outline| Arms::batches(cross, outline.size, west_arm));
        let mut total = 0;
        for (&east_arm, side) in easts.arms.iter().zip(sides) {
            let Some(standing) = cross.east_standing(east_arm, west_arm) else {
                continue;
            };
            let east = side.get_or_insert_with(|| Side::east(diagonals, &mut self.memo, east_arm));
            total += self
                .meeting
                .count(loops, cross, [&west, east], standing, [&norths, &souths]);
        }
        total
    }
}
