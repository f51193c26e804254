//! The look-up tables of a block, and the places in them.

use super::row::Row;
use std::marker::PhantomData;
use std::ops::Range;

/// Room for four tables over 28 diagonals, or five over 32. More would outgrow the first-level cache.
pub const ROWS: usize = 4 * 128;

/// The tables of one block, end to end, and after them a row that stays empty.
pub struct Tables<R>([R; ROWS + 1]);

/// One table: it covers `width` diagonals from `lowest` up, and begins at row `start`.
#[derive(Clone, Copy)]
pub struct Table<R> {
    lowest: u32,
    width: u32,
    start: u32,
    of: PhantomData<R>,
}

/// Where a row of [`Tables<R>`] starts, in bytes, which saves every look-up a multiplication.
///
/// The vector kernels do not check it, and rely on this file to make no other kind.
#[derive(Clone, Copy)]
pub struct Place<R>(u32, PhantomData<R>);

impl<R> Place<R> {
    #[inline(always)]
    pub fn bytes(self) -> usize {
        self.0 as usize
    }
}

/// A probe's places in two neighbouring tables, sixteen bits each. Probing is
/// limited by how fast memory can be read, and this way one read brings both.
#[derive(Clone, Copy)]
pub struct Places<R>(u32, PhantomData<R>);

impl<R> Places<R> {
    /// The empty row, which no key survives.
    pub const EMPTY: Places<R> = Places((ROWS * size_of::<R>()) as u32, PhantomData);

    #[inline(always)]
    pub fn both(self) -> [Place<R>; 2] {
        const { assert!(ROWS * size_of::<R>() < 1 << 16) };
        [self.0 & 0xffff, self.0 >> 16].map(|bytes| Place(bytes, PhantomData))
    }
}

impl<R: Row> Table<R> {
    /// The rows that so many tables have in all.
    #[inline(always)]
    pub fn rows(tables: u32, bits: u32) -> usize {
        let (width, wider) = (bits / tables, bits % tables);
        ((tables + wider) as usize) << width
    }

    /// Shares out the diagonals evenly. A table gets at least three: to take in one
    /// that no longer matters does no harm.
    #[inline(always)]
    pub fn share<const TABLES: usize>(bits: Range<u32>) -> [Table<R>; TABLES] {
        let (end, bits) = (bits.end, bits.len().max(3 * TABLES) as u32);
        let (mut lowest, mut start) = (end.saturating_sub(bits), 0);
        let tables = std::array::from_fn(|index| {
            let width = (bits + (TABLES - 1 - index) as u32) / TABLES as u32;
            let table = Table {
                lowest,
                width,
                start,
                of: PhantomData,
            };
            lowest += width;
            start += 1 << width;
            table
        });
        assert!(lowest <= 32 && start as usize <= ROWS);
        tables
    }

    /// For each probe, the rows for the diagonals that it uses, in one table or two.
    /// A subset is masked to its table's width, so no probe can lead outside it.
    #[inline(always)]
    pub fn locate(tables: &[Self], probes: &[u32], places: &mut [Places<R>]) {
        for (places, &probe) in places.iter_mut().zip(probes) {
            let (mut subsets, mut starts) = (0, 0);
            for (table, shift) in tables.iter().zip([0, 16]) {
                subsets |= (probe >> table.lowest & ((1 << table.width) - 1)) << shift;
                starts |= table.start << shift;
            }
            places.0 = (starts + subsets) * size_of::<R>() as u32;
        }
    }
}

impl<R: Row> Tables<R> {
    #[inline(always)]
    pub fn new() -> Tables<R> {
        Tables([R::repeat(0); ROWS + 1])
    }

    /// Makes the row of each subset the keys that use no diagonal of that subset.
    #[inline(always)]
    pub fn fill(&mut self, table: &Table<R>, everyone: R, planes: &[R; 32]) {
        let planes = &planes[table.lowest as usize..][..table.width as usize];
        let rows = &mut self.0[table.start as usize..][..1 << table.width];
        let (eights, _) = rows.as_chunks_mut::<8>();

        let mut low = [everyone; 8];
        for subset in 1..8_usize {
            let plane = planes[subset.trailing_zeros() as usize];
            low[subset] = low[subset & (subset - 1)].without(plane);
        }
        eights[0] = low;
        // After the first three, each diagonal doubles the rows.
        for (index, &plane) in planes[3..].iter().enumerate() {
            let (done, next) = eights.split_at_mut(1 << index);
            for (done, next) in done.iter().zip(next) {
                for (done, next) in done.iter().zip(next) {
                    *next = done.without(plane);
                }
            }
        }
    }

    #[inline(always)]
    pub fn at(&self, place: Place<R>) -> R {
        R::look_up(self, place)
    }

    #[inline(always)]
    pub fn rows(&self) -> &[R] {
        &self.0
    }
}
