//! Step 4: match one key against a block of hundreds at once.
//!
//! The block is turned on its side, so that each diagonal has a [`Row`] saying
//! which keys use it. The diagonals are then taken a few at a time, and for every
//! subset of those few a table says which keys leave it free. A *probe*, a key
//! from the other half, costs one look-up in each table and the AND of the answers.

use super::keys::SPARE;
use super::row::{Row, Tally, transpose};
use super::tables::{Places, ROWS, Table, Tables};
use std::array::from_fn;
use std::ops::Range;

/// The memory in which a block is prepared.
#[repr(C, align(64))]
pub struct Block<R> {
    keys: [u32; 32 * SPARE],
    /// For each diagonal, the keys that use it.
    planes: [R; 32],
    tables: Tables<R>,
    /// For each pair of tables, where each probe is to look.
    places: [Vec<Places<R>>; 3],
}

impl<R: Row> Block<R> {
    /// The most keys in a block.
    pub const KEYS: usize = 32 * R::WORDS;

    #[inline(always)]
    pub fn new() -> Box<Block<R>> {
        Box::new(Block {
            keys: [0; 32 * SPARE],
            planes: [R::repeat(0); 32],
            tables: Tables::new(),
            places: Default::default(),
        })
    }

    /// The number of pairs of a key and a probe that have no bit in common,
    /// given that only the bits of `shared` can be. The keys are cut into blocks.
    #[inline(always)]
    pub fn disjoint_pairs(&mut self, keys: &[u32], probes: &[u32], shared: u32) -> u64 {
        let bits = shared.trailing_zeros()..(u32::BITS - shared.leading_zeros());
        // Fewer tables make a probe cheaper, but they are larger and take longer to fill.
        let rows = |tables| Table::<R>::rows(tables, bits.len() as u32);
        let work = |tables| rows(tables) + tables as usize * probes.len();
        if rows(4) <= ROWS && work(4) < work(5) {
            self.count::<4>(keys, probes, bits)
        } else if work(5) < work(6) {
            self.count::<5>(keys, probes, bits)
        } else {
            self.count::<6>(keys, probes, bits)
        }
    }

    #[inline(always)]
    fn count<const TABLES: usize>(
        &mut self,
        keys: &[u32],
        probes: &[u32],
        bits: Range<u32>,
    ) -> u64 {
        let tables: [Table<R>; TABLES] = Table::share(bits);
        self.locate(&tables, probes);
        let groups = probes.len().div_ceil(8);
        let mut tally = Tally::new();
        for done in (0..keys.len()).step_by(Self::KEYS) {
            self.prepare(&tables, keys, done);
            let places: [&[[Places<R>; 8]]; TABLES] =
                from_fn(|table| &self.places[table / 2].as_chunks().0[..groups]);
            for group in 0..groups {
                tally.add_eight(
                    #[inline(always)]
                    |probe| {
                        let mut matches = R::repeat(!0);
                        for (table, places) in places.iter().enumerate() {
                            let pair = places[group][probe];
                            matches = matches.and(self.tables.at(pair.both()[table % 2]));
                        }
                        matches
                    },
                );
            }
        }
        tally.total()
    }

    /// Works out the probes' places, which are the same for every block.
    #[inline(always)]
    fn locate<const TABLES: usize>(&mut self, tables: &[Table<R>; TABLES], probes: &[u32]) {
        for pair in 0..TABLES.div_ceil(2) {
            let places = &mut self.places[pair];
            if places.len() < probes.len() + 8 {
                places.resize(probes.len() + 8, Places::EMPTY);
            }
            Table::locate(&tables[2 * pair..TABLES.min(2 * pair + 2)], probes, places);
        }
        // What pads the last eight must match nothing.
        self.places[0][probes.len()..][..8].fill(Places::EMPTY);
    }

    /// Fills the tables for the block that comes after the first `done` keys.
    #[inline(always)]
    fn prepare(&mut self, tables: &[Table<R>], keys: &[u32], done: usize) {
        let (block, everyone) = if let Some(block) = keys.get(done..done + Self::KEYS) {
            (block, R::repeat(!0))
        } else if let Some(start) = keys.len().checked_sub(Self::KEYS) {
            // The last block overlaps the one before it.
            let repeated = positions(done - start);
            (&keys[start..], R::repeat(!0).without(repeated))
        } else {
            self.keys[..keys.len()].copy_from_slice(keys);
            (&self.keys[..Self::KEYS], positions(keys.len()))
        };
        transpose(block, &mut self.planes);
        for table in tables {
            self.tables.fill(table, everyone, &self.planes);
        }
    }
}

/// The positions in a row that the first `keys` of a block take when transposed.
#[inline(always)]
fn positions<R: Row>(keys: usize) -> R {
    let (whole, rest) = (keys / R::WORDS, keys % R::WORDS);
    let ones = |count: usize| ((1_u64 << count) - 1) as u32;
    let (more, fewer) = (ones(whole + 1), ones(whole));
    R::from_words(&from_fn::<u32, SPARE, _>(|word| {
        if (word as u32) < rest as u32 {
            more
        } else {
            fewer
        }
    }))
}
