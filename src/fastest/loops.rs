//! The four inner loops, in which nearly all the time goes.

use super::block::Block;
use super::halves::{self, Facing};
use super::keys::{Key, List};
use super::row::Words;
use super::sieve;

/// What a kernel provides. [`Portable`] says what each loop must do; another
/// kernel may only do it faster, and put the keys in another order.
pub trait Loops {
    /// How many keys [`Loops::probe`] puts in a block.
    const BLOCK: usize;

    fn pair<K: Key>(&self, quadrants: Facing<K>, halves: &mut List<K>);
    fn split<K: Key>(&self, keys: &[K], diagonal: K, room: &mut [K]) -> usize;
    fn filter<K: Key>(&self, keys: &[K], diagonal: K, without: &mut List<K>);
    fn probe(&mut self, keys: &[u32], probes: &[u32], shared: u32) -> u64;
}

/// The loops in safe Rust, for any processor.
pub struct Portable(Box<Block<Words>>);

impl Portable {
    pub fn new() -> Portable {
        Portable(Block::new())
    }
}

impl Loops for Portable {
    const BLOCK: usize = Block::<Words>::KEYS;

    fn pair<K: Key>(&self, quadrants: Facing<K>, halves: &mut List<K>) {
        for (few, many) in quadrants.groups() {
            halves::pair(few, many, halves);
        }
    }

    fn split<K: Key>(&self, keys: &[K], diagonal: K, room: &mut [K]) -> usize {
        sieve::split(keys, diagonal, room)
    }

    fn filter<K: Key>(&self, keys: &[K], diagonal: K, without: &mut List<K>) {
        sieve::filter(keys, diagonal, without);
    }

    fn probe(&mut self, keys: &[u32], probes: &[u32], shared: u32) -> u64 {
        self.0.disjoint_pairs(keys, probes, shared)
    }
}
