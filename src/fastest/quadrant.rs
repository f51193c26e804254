//! Step 1: the placements in one corner, as the diagonals by which they reach out of it.

use super::cross::Lines;
use super::diagonals::{Corner, Diagonals};
use super::keys::{Key, SPARE};
use super::placements::Placements;

/// The placements that put a queen in each of some columns of a quadrant.
pub struct Quadrant<K> {
    /// Those that use the set `rows` lie from `starts[rows]` to `starts[rows + 1]`.
    starts: Vec<u32>,
    seams: Vec<K>,
    keys: Vec<K>,
    /// The diagonals that are in any key.
    pub used: u64,
}

/// The placements of a quadrant that use the same rows: the first `len` of
/// each slice. [`SPARE`] more follow, which mean nothing.
#[derive(Clone, Copy)]
pub struct Group<'a, K> {
    pub len: usize,
    pub seams: &'a [K],
    pub keys: &'a [K],
}

impl<'a, K> Group<'a, K> {
    /// The seam and the key of each placement.
    #[inline(always)]
    pub fn placements(self) -> impl Iterator<Item = (&'a K, &'a K)> {
        self.seams[..self.len].iter().zip(&self.keys[..self.len])
    }
}

impl<K: Key> Quadrant<K> {
    pub fn new(diagonals: &Diagonals, corner: Corner, placements: &Placements) -> Quadrant<K> {
        let reaches = diagonals.reaches(corner);
        let mut seams = vec![K::default(); placements.squares.len() + SPARE];
        let (mut keys, mut used) = (seams.clone(), 0);
        for ((seam, key), &squares) in seams.iter_mut().zip(&mut keys).zip(&placements.squares) {
            let reach = reaches.of(squares);
            (*seam, *key) = (K::truncate(reach.seam), K::truncate(reach.key));
            used |= reach.key;
        }
        Quadrant {
            starts: placements.starts.clone(),
            seams,
            keys,
            used,
        }
    }

    #[inline(always)]
    pub fn group(&self, rows: Lines) -> Group<'_, K> {
        let start = self.starts[rows as usize] as usize;
        let end = self.starts[rows as usize + 1] as usize;
        Group {
            len: end - start,
            seams: &self.seams[start..end + SPARE],
            keys: &self.keys[start..end + SPARE],
        }
    }
}
