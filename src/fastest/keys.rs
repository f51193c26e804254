//! Sets of diagonals, one bit for each, and lists of them.

use std::ops::{BitAnd, BitOr};

/// A set of diagonals. A vector holds twice as many `u32` as `u64`, so the
/// narrow type is used wherever the diagonals fit in it.
pub trait Key: Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> {
    const BITS: u32;

    /// The low bits of `bits`, as many as fit.
    fn truncate(bits: u64) -> Self;

    fn widen(self) -> u64;

    #[inline(always)]
    fn is_disjoint(self, other: Self) -> bool {
        self & other == Self::default()
    }
}

impl Key for u32 {
    const BITS: u32 = 32;

    #[inline(always)]
    fn truncate(bits: u64) -> u32 {
        bits as u32
    }

    #[inline(always)]
    fn widen(self) -> u64 {
        self.into()
    }
}

impl Key for u64 {
    const BITS: u32 = 64;

    #[inline(always)]
    fn truncate(bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn widen(self) -> u64 {
        self
    }
}

/// The keys in the longest vector. A kernel reads and writes whole vectors, so
/// lists have this much to spare after their last key.
pub const SPARE: usize = 16;

/// A list that can be written beyond its end. The inner loops write every
/// candidate there and then count in only those that passed, which spares them
/// a branch that the processor could not predict.
#[derive(Default)]
pub struct List<K> {
    slots: Vec<K>,
    len: usize,
}

impl<K: Key> List<K> {
    pub fn keys(&self) -> &[K] {
        &self.slots[..self.len]
    }

    pub fn cleared(&mut self) -> &mut List<K> {
        self.len = 0;
        self
    }

    /// The slots after the last key: enough for `most` more, and some to spare.
    #[inline(always)]
    pub fn room(&mut self, most: usize) -> &mut [K] {
        let end = self.len + most + SPARE;
        if self.slots.len() < end {
            self.grow(end);
        }
        &mut self.slots[self.len..end]
    }

    /// Counts in the first `written` slots of the room.
    #[inline(always)]
    pub fn advance(&mut self, written: usize) {
        self.len += written;
    }

    #[cold]
    fn grow(&mut self, slots: usize) {
        self.slots.resize(slots, K::default());
    }
}
