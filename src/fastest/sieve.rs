//! Step 3: count the pairs of a top and a bottom that have no diagonal in
//! common, without looking at most of the pairs that have one.

use super::keys::{Key, List, SPARE};
use super::loops::Loops;

/// Tops and bottoms, in either order.
pub type Lists<'a, K> = (&'a [K], &'a [K]);

/// Counts the pairs of keys, one from each list, that have no bit in common.
#[derive(Default)]
pub struct Sieve<W: Width> {
    /// One for each bit that it may split on.
    levels: [Level<W::Key>; 32],
    width: W,
}

impl<W: Width> Sieve<W> {
    /// Only the bits of `shared` can be in a key of both lists.
    pub fn disjoint_pairs(
        &mut self,
        loops: &mut impl Loops,
        lists: Lists<W::Key>,
        shared: W::Key,
    ) -> u64 {
        split_and_count(
            loops,
            lists,
            shared.widen(),
            &mut self.levels,
            &mut self.width,
        )
    }
}

/// Splits on the highest bit that is still shared, for as long as that pays.
fn split_and_count<L: Loops, W: Width>(
    loops: &mut L,
    lists: Lists<W::Key>,
    shared: u64,
    levels: &mut [Level<W::Key>],
    width: &mut W,
) -> u64 {
    match levels {
        [level, below @ ..] if W::should_split::<L>(lists, shared) => {
            let diagonal = 1 << shared.ilog2();
            let [first, second] = level.split(loops, lists, Key::truncate(diagonal));
            let shared = shared ^ diagonal;
            split_and_count(loops, first, shared, below, width)
                + split_and_count(loops, second, shared, below, width)
        }
        _ => width.count(loops, lists, shared as u32),
    }
}

/// What depends on the size of the keys: when to stop splitting, and what to do then.
pub trait Width: Default {
    type Key: Key;

    fn should_split<L: Loops>(lists: Lists<Self::Key>, shared: u64) -> bool;
    fn count<L: Loops>(&mut self, loops: &mut L, lists: Lists<Self::Key>, shared: u32) -> u64;
}

/// Keys of up to 32 bits. Their lists are split until they are short.
#[derive(Default)]
pub struct Narrow;

/// A split saves about a quarter of the pairs, but costs a pass over both
/// lists, and leaves blocks less full. These bounds are measured, and not sharp.
const SHORT: usize = 320;
const LONG: usize = 512;

/// Preparing a block takes as long as about this many probes.
const PREPARATION: usize = 150;

impl Width for Narrow {
    type Key = u32;

    fn should_split<L: Loops>((a, b): Lists<u32>, shared: u64) -> bool {
        shared != 0 && a.len().min(b.len()) > SHORT && a.len().max(b.len()) > L::BLOCK + LONG
    }

    /// Has one list cut into blocks, and each probed with the whole of the other.
    fn count<L: Loops>(&mut self, loops: &mut L, (a, b): Lists<u32>, shared: u32) -> u64 {
        let cost = |keys: &[u32], probes: &[u32]| {
            keys.len().div_ceil(L::BLOCK) * (PREPARATION + probes.len())
        };
        let (keys, probes) = if cost(a, b) < cost(b, a) {
            (a, b)
        } else {
            (b, a)
        };
        loops.probe(keys, probes, shared)
    }
}

/// The keys of boards above 18×18. Each split finishes with one diagonal, so after
/// the first few the keys fit in 32 bits again, and a narrow sieve takes over.
#[derive(Default)]
pub struct Wide {
    lists: [List<u32>; 2],
    sieve: Sieve<Narrow>,
}

impl Width for Wide {
    type Key = u64;

    fn should_split<L: Loops>((a, b): Lists<u64>, shared: u64) -> bool {
        shared >> 32 != 0 && !a.is_empty() && !b.is_empty()
    }

    fn count<L: Loops>(&mut self, loops: &mut L, (a, b): Lists<u64>, shared: u32) -> u64 {
        if a.is_empty() || b.is_empty() {
            return 0;
        }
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

/// The lists that one level of the recursion makes, kept for their memory.
#[derive(Default)]
struct Level<K> {
    /// The longer list in two parts, with [`SPARE`] slots between them.
    parted: List<K>,
    free: List<K>,
}

impl<K: Key> Level<K> {
    /// Two smaller problems that have all the solutions, and in which `diagonal` no
    /// longer matters. What is left out is the pairs in which both keys have it.
    fn split<'a>(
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
