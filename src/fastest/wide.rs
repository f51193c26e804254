//! The sieve for boards above 18×18, whose keys outgrow 32 bits.
//!
//! Each split finishes with one diagonal. After the first few the keys fit
//! again, and the narrow sieve takes over.

use super::keys::List;
use super::loops::Loops;
use super::sieve::{Join, Level, Lists, Sieve};

#[derive(Default)]
pub struct WideSieve {
    /// One for each bit above the low 32.
    levels: [Level<u64>; 32],
    low: Low,
}

impl Join for WideSieve {
    type Key = u64;

    fn disjoint_pairs(&mut self, loops: &mut impl Loops, lists: Lists<u64>, shared: u64) -> u64 {
        sift(loops, lists, shared, &mut self.levels, &mut self.low)
    }
}

fn sift(
    loops: &mut impl Loops,
    lists: Lists<u64>,
    shared: u64,
    levels: &mut [Level<u64>],
    low: &mut Low,
) -> u64 {
    match levels {
        _ if lists.0.is_empty() || lists.1.is_empty() => 0,
        [level, below @ ..] if shared >> 32 != 0 => {
            let diagonal = 1 << shared.ilog2();
            let [first, second] = level.split(loops, lists, diagonal);
            let shared = shared ^ diagonal;
            sift(loops, first, shared, below, low) + sift(loops, second, shared, below, low)
        }
        _ => low.disjoint_pairs(loops, lists, shared as u32),
    }
}

/// What deals with the low 32 bits.
#[derive(Default)]
struct Low {
    lists: [List<u32>; 2],
    sieve: Sieve,
}

impl Low {
    fn disjoint_pairs(&mut self, loops: &mut impl Loops, (a, b): Lists<u64>, shared: u32) -> u64 {
        for (list, keys) in self.lists.iter_mut().zip([a, b]) {
            for (slot, &key) in list.cleared().room(keys.len()).iter_mut().zip(keys) {
                *slot = key as u32;
            }
            list.advance(keys.len());
        }
        let [a, b] = &self.lists;
        self.sieve
            .disjoint_pairs(loops, (a.keys(), b.keys()), shared)
    }
}
