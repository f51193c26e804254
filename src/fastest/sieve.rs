//! Step 3: count the pairs of a top and a bottom that have no diagonal in
//! common, without looking at most of the pairs that have one.

use super::keys::{Key, List, SPARE};
use super::loops::Loops;

/// Tops and bottoms, in either order.
pub type Lists<'a, K> = (&'a [K], &'a [K]);

/// A way to count the pairs of keys, one from each list, that have no bit in common.
pub trait Join: Default {
    type Key: Key;

    /// Only the bits of `shared` can be in a key of both lists.
    fn disjoint_pairs(
        &mut self,
        loops: &mut impl Loops,
        lists: Lists<Self::Key>,
        shared: Self::Key,
    ) -> u64;
}

/// The sieve for keys of up to 32 bits. It has a level for each.
#[derive(Default)]
pub struct Sieve([Level<u32>; 32]);

impl Join for Sieve {
    type Key = u32;

    fn disjoint_pairs(&mut self, loops: &mut impl Loops, lists: Lists<u32>, shared: u32) -> u64 {
        sift(loops, lists, shared, &mut self.0)
    }
}

/// Splits on the highest bit that is still shared, until the lists are short.
fn sift(loops: &mut impl Loops, lists: Lists<u32>, shared: u32, levels: &mut [Level<u32>]) -> u64 {
    match levels {
        [level, below @ ..] if shared != 0 && worth_splitting(loops, lists) => {
            let diagonal = 1 << shared.ilog2();
            let [first, second] = level.split(loops, lists, diagonal);
            let shared = shared ^ diagonal;
            sift(loops, first, shared, below) + sift(loops, second, shared, below)
        }
        _ => match_all(loops, lists, shared),
    }
}

/// The lists that one level of the recursion makes, kept for their memory.
#[derive(Default)]
pub struct Level<K> {
    /// The longer list in two parts, with [`SPARE`] slots between them.
    parted: List<K>,
    free: List<K>,
}

impl<K: Key> Level<K> {
    /// Two smaller problems that have all the solutions, and in which `diagonal` no
    /// longer matters. What is left out is the pairs in which both keys have it.
    pub fn split<'a>(
        &'a mut self,
        loops: &impl Loops,
        (a, b): Lists<'a, K>,
        diagonal: K,
    ) -> [Lists<'a, K>; 2] {
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        let room = self.parted.room(long.len());
        let in_front = loops.split(long, diagonal, room);
        let (without, with) = (&room[..in_front], &room[in_front + SPARE..]);
        let free = self.free.cleared();
        loops.filter(short, diagonal, free);
        [(with, free.keys()), (without, short)]
    }
}

/// Fills `room` from its front with the keys that leave the diagonal free, and from
/// its back with those that use it. Returns how many are in front.
#[inline(always)]
pub fn split<K: Key>(keys: &[K], diagonal: K, room: &mut [K]) -> usize {
    let (mut free, last) = (0, room.len() - 1);
    for (seen, &key) in keys.iter().enumerate() {
        (room[free], room[last - (seen - free)]) = (key, key);
        free += usize::from(key.is_disjoint(diagonal));
    }
    free
}

/// Appends the keys that do not use the diagonal.
pub fn filter<K: Key>(keys: &[K], diagonal: K, without: &mut List<K>) {
    let room = without.room(keys.len());
    let mut free = 0;
    for &key in keys {
        room[free] = key;
        free += usize::from(key.is_disjoint(diagonal));
    }
    without.advance(free);
}

/// A split saves about a quarter of the pairs, but costs a pass over both
/// lists, and leaves blocks less full. These bounds are measured, and not sharp.
fn worth_splitting<L: Loops>(_: &L, (a, b): Lists<u32>) -> bool {
    a.len().min(b.len()) > SHORT && a.len().max(b.len()) > L::BLOCK + LONG
}

const SHORT: usize = 320;
const LONG: usize = 512;

/// Preparing a block takes as long as about this many probes.
const PREPARATION: usize = 150;

/// Has one list cut into blocks, and each probed with the whole of the other.
fn match_all<L: Loops>(loops: &mut L, (a, b): Lists<u32>, shared: u32) -> u64 {
    let cost =
        |keys: &[u32], probes: &[u32]| keys.len().div_ceil(L::BLOCK) * (PREPARATION + probes.len());
    let (keys, probes) = if cost(a, b) < cost(b, a) {
        (a, b)
    } else {
        (b, a)
    };
    loops.probe(keys, probes, shared)
}
