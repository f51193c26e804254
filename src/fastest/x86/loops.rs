//! The inner loops, a vector of keys at a time.

use super::{Lanes, Vector, fits, lanes, load, store};
use crate::fastest::block::Block;
use crate::fastest::halves::Facing;
use crate::fastest::keys::{Key, List, SPARE};
use crate::fastest::loops::Loops;
use crate::fastest::quadrant::Group;
use crate::fastest::sieve;

/// A kernel, and the proof that this processor can run it.
pub(super) struct Vectorised<V>(Box<Block<V>>);

impl<V: Vector> Vectorised<V> {
    pub fn new() -> Option<Vectorised<V>> {
        V::is_available().then(|| Vectorised(V::enter(Block::new)))
    }
}

impl<V: Vector> Loops for Vectorised<V> {
    const BLOCK: usize = Block::<V>::KEYS;

    fn pair<K: Key>(&self, quadrants: Facing<K>, halves: &mut List<K>) {
        V::enter(
            #[inline(always)]
            || {
                for (few, many) in quadrants.groups() {
                    pair::<V, K>(few, many, halves);
                }
            },
        );
    }

    fn split<K: Key>(&self, keys: &[K], diagonal: K, room: &mut [K]) -> usize {
        V::enter(
            #[inline(always)]
            move || {
                let lanes = lanes::<V, K>();
                let (vectors, rest) = keys.split_at(keys.len() - keys.len() % lanes);
                let mut free = sieve::split(rest, diagonal, room);
                let mut seen = rest.len();
                let diagonal = V::repeat_key(diagonal);
                for vector in vectors.chunks_exact(lanes) {
                    let vector: V = load(vector);
                    let chosen = vector.disjoint::<K>(diagonal, first(lanes));
                    let (front, back) = vector.part::<K>(chosen);
                    store(front, room, free);
                    store(back, room, room.len() - lanes - (seen - free));
                    free += u32::from(chosen).count_ones() as usize;
                    seen += lanes;
                }
                free
            },
        )
    }

    fn filter<K: Key>(&self, keys: &[K], diagonal: K, without: &mut List<K>) {
        V::enter(
            #[inline(always)]
            move || {
                let mut others = Writer::new(without, keys.len());
                for_each_vector(
                    keys,
                    #[inline(always)]
                    |keys: V, real| {
                        let free = keys.disjoint::<K>(V::repeat_key(diagonal), real);
                        others.push(keys.compress::<K>(free), free);
                    },
                );
                let written = others.written;
                without.advance(written);
            },
        );
    }

    fn probe(&mut self, keys: &[u32], probes: &[u32], shared: u32) -> u64 {
        V::enter(
            #[inline(always)]
            move || self.0.disjoint_pairs(keys, probes, shared),
        )
    }
}

#[inline(always)]
fn pair<V: Vector, K: Key>(few: Group<K>, many: Group<K>, halves: &mut List<K>) {
    let lanes = lanes::<V, K>();
    let mut writer = Writer::new(halves, few.len * many.len);
    // The loops are short, and each ends in a branch that is mispredicted: the fewer the better.
    let mut at = 0;
    while at + lanes < many.len {
        pair_vectors::<V, K, 2>(few, many, at, &mut writer);
        at += 2 * lanes;
    }
    if at < many.len {
        pair_vectors::<V, K, 1>(few, many, at, &mut writer);
    }
    let written = writer.written;
    halves.advance(written);
}

/// Pairs all of `few` with `VECTORS` vectors of `many`, from `at` on.
#[inline(always)]
fn pair_vectors<V: Vector, K: Key, const VECTORS: usize>(
    few: Group<K>,
    many: Group<K>,
    at: usize,
    writer: &mut Writer<K>,
) {
    let lanes = lanes::<V, K>();
    let mut vectors = [(V::repeat(0), V::repeat(0), first(lanes)); VECTORS];
    for (index, (seams, keys, real)) in vectors.iter_mut().enumerate() {
        let at = at + index * lanes;
        (*seams, *keys) = (load(&many.seams[at..]), load(&many.keys[at..]));
        if index == VECTORS - 1 {
            *real = first(lanes.min(many.len - at));
        }
    }
    for (seam, key) in few.placements() {
        // `push` checks this too late: its branch would split each read below from its repeat.
        assert!(fits::<V, K>(writer.room, writer.written));
        let (seam, key) = (V::repeat_key(*seam), V::repeat_key(*key));
        for (seams, keys, real) in vectors {
            let fit = seams.disjoint::<K>(seam, real);
            writer.push(keys.compress::<K>(fit).or(key), fit);
        }
    }
}

/// Calls `visit` with each vector of `keys`, and which of its lanes count.
#[inline(always)]
fn for_each_vector<V: Vector, K: Key>(keys: &[K], mut visit: impl FnMut(V, Lanes)) {
    let lanes = lanes::<V, K>();
    for vector in keys.chunks_exact(lanes) {
        visit(load(vector), first(lanes));
    }
    let rest = keys.len() % lanes;
    if keys.len() >= lanes {
        // The last vector overlaps the one before it.
        visit(
            load(&keys[keys.len() - lanes..]),
            first(lanes) ^ first(lanes - rest),
        );
    } else {
        let mut padded = [K::default(); SPARE];
        padded[..rest].copy_from_slice(keys);
        visit(load(&padded), first(rest));
    }
}

/// The first `count` lanes.
#[inline(always)]
fn first(count: usize) -> Lanes {
    ((1_u32 << count) - 1) as Lanes
}

/// Fills the room at the end of a list.
struct Writer<'a, K> {
    room: &'a mut [K],
    written: usize,
}

impl<'a, K: Key> Writer<'a, K> {
    #[inline(always)]
    fn new(list: &'a mut List<K>, most: usize) -> Writer<'a, K> {
        Writer {
            room: list.room(most),
            written: 0,
        }
    }

    /// Keeps as many lanes, from the front, as were `chosen`.
    #[inline(always)]
    fn push(&mut self, compressed: impl Vector, chosen: Lanes) {
        store(compressed, self.room, self.written);
        self.written += u32::from(chosen).count_ones() as usize;
    }
}
