//! The steps put together, for one west arm and one east arm.

use super::cross::Standing::{Lower, Tied};
use super::cross::{Cross, Lines, Middle, Standing, weight};
use super::diagonals::{Corner, Diagonals};
use super::halves::Facing;
use super::keys::{Key, List};
use super::loops::Loops;
use super::placements::{Memo, Placements, Queens};
use super::quadrant::Quadrant;
use super::sieve::{Sieve, Width};

/// The two quadrants on one side of the board.
pub struct Side<K> {
    top: Quadrant<K>,
    bottom: Quadrant<K>,
    /// The bottom again, with the queens of an odd board's middle lines.
    armed: Option<Quadrant<K>>,
    /// In the west, the placements of the top and the bottom that win a tie.
    winners: Option<[Quadrant<K>; 2]>,
}

impl<K: Key> Side<K> {
    pub fn west(diagonals: &Diagonals, memo: &mut Memo, arm: Lines) -> Side<K> {
        let (cross, corners) = (diagonals.cross, [Corner::NorthWest, Corner::SouthWest]);
        let columns = [arm, cross.complement(arm)];
        let can_win =
            cross.middle != Middle::Arms && columns.iter().all(|columns| columns.count_ones() >= 2);
        let winners = |half: usize| {
            let winners = Placements::winners(cross, columns[half], corners[half].is_top());
            Quadrant::new(diagonals, corners[half], &winners)
        };
        Side {
            winners: can_win.then(|| [0, 1].map(winners)),
            ..Side::new(diagonals, memo, corners, arm)
        }
    }

    pub fn east(diagonals: &Diagonals, memo: &mut Memo, arm: Lines) -> Side<K> {
        Side::new(diagonals, memo, [Corner::NorthEast, Corner::SouthEast], arm)
    }

    fn new(
        diagonals: &Diagonals,
        memo: &mut Memo,
        [top, bottom]: [Corner; 2],
        arm: Lines,
    ) -> Side<K> {
        assert!(diagonals.bits <= K::BITS, "the keys are too narrow");
        let (cross, others) = (diagonals.cross, diagonals.cross.complement(arm));
        let mut quadrant = |corner, columns, queens| {
            Quadrant::new(diagonals, corner, memo.all(cross, columns, queens))
        };
        let has_arms = cross.middle == Middle::Arms;
        Side {
            top: quadrant(top, arm, Queens::Own),
            bottom: quadrant(bottom, others, Queens::Own),
            armed: has_arms.then(|| quadrant(bottom, others, Queens::WithArms)),
            winners: None,
        }
    }
}

/// North arms, or south arms: the lower, and the tied.
pub struct Arms(pub [Vec<Lines>; 2]);

impl Arms {
    /// Those that do not outrank the west arm, in batches whose halves fit in
    /// memory. Up to 23×23 there is only one.
    pub fn batches(cross: Cross, size: usize, west: Lines) -> Vec<Arms> {
        let at_once = match cross.n {
            ..=23 => usize::MAX,
            24..=25 => 256,
            _ => 32,
        };
        let arms: Vec<_> = cross
            .sets(size)
            .filter_map(|arm| Some((arm, cross.standing(arm, west)?)))
            .collect();
        let sorted = |batch: &[(Lines, Standing)]| {
            Arms([Lower, Tied].map(|wanted| {
                let these = batch.iter().filter(|&&(_, standing)| standing == wanted);
                these.map(|&(arm, _)| arm).collect()
            }))
        };
        arms.chunks(at_once).map(sorted).collect()
    }
}

/// Tops, or bottoms, listed by how their north or south arm stands.
#[derive(Default)]
struct Halves<K> {
    lower: List<K>,
    tied: List<K>,
    /// Those of the tied that win. They are listed with the lower as well.
    winners: List<K>,
}

impl<K: Key> Halves<K> {
    /// Starts afresh, and pairs each west quadrant with its east quadrant.
    fn fill(
        &mut self,
        loops: &impl Loops,
        cross: Cross,
        quadrants: &[[&Quadrant<K>; 2]],
        winners: Option<&Quadrant<K>>,
        Arms([lower, tied]): &Arms,
    ) {
        let pair = |[west, east]: [&Quadrant<K>; 2], shares: &[Lines], list: &mut List<K>| {
            loops.pair(
                Facing {
                    cross,
                    west,
                    east,
                    shares,
                },
                list,
            );
        };
        for list in [&mut self.lower, &mut self.tied, &mut self.winners] {
            list.cleared();
        }
        for &[west, east] in quadrants {
            pair([west, east], lower, &mut self.lower);
            pair([west, east], tied, &mut self.tied);
            if let Some(winners) = winners {
                pair([winners, east], tied, &mut self.lower);
                pair([winners, east], tied, &mut self.winners);
            }
        }
    }
}

/// Where tops meet bottoms.
#[derive(Default)]
pub struct Meeting<W: Width> {
    tops: Halves<W::Key>,
    bottoms: Halves<W::Key>,
    sieve: Sieve<W>,
}

impl<W: Width> Meeting<W> {
    /// The weighted count of the solutions with these two sides, and any of these arms between them.
    pub fn count(
        &mut self,
        loops: &mut impl Loops,
        cross: Cross,
        [west, east]: [&Side<W::Key>; 2],
        east_standing: Standing,
        [norths, souths]: [&[Arms]; 2],
    ) -> u64 {
        let above = [[&west.top, &east.top]];
        let below: &[_] = match (&west.armed, &east.armed) {
            (Some(west_armed), Some(east_armed)) => {
                &[[west_armed, &east.bottom], [&west.bottom, east_armed]]
            }
            _ => &[[&west.bottom, &east.bottom]],
        };
        let winners = west.winners.as_ref().filter(|_| east_standing == Lower);
        let used = |half: &[[&Quadrant<_>; 2]]| {
            half.iter()
                .fold(0, |used, [west, east]| used | west.used | east.used)
        };
        // A diagonal near the edge often has no square in the columns that one half has.
        let shared = Key::truncate(used(&above) & used(below));

        let mut total = 0;
        for norths in norths {
            self.tops
                .fill(loops, cross, &above, winners.map(|[top, _]| top), norths);
            for souths in souths {
                self.bottoms.fill(
                    loops,
                    cross,
                    below,
                    winners.map(|[_, bottom]| bottom),
                    souths,
                );
                total += self.weighted_pairs(loops, shared, east_standing, winners.is_some());
            }
        }
        total
    }

    fn weighted_pairs(
        &mut self,
        loops: &mut impl Loops,
        shared: W::Key,
        east: Standing,
        has_winners: bool,
    ) -> u64 {
        let Meeting {
            tops,
            bottoms,
            sieve,
        } = self;
        let mut pairs = |tops: &List<_>, bottoms: &List<_>| {
            sieve.disjoint_pairs(loops, (tops.keys(), bottoms.keys()), shared)
        };
        let (lower, tied) = (
            pairs(&tops.lower, &bottoms.lower),
            pairs(&tops.tied, &bottoms.tied),
        );
        let alike = weight(Lower, east, Lower) * lower + weight(Tied, east, Tied) * tied;
        if has_winners {
            // The winner of a single tie takes the loser's weight too, which lets it go through the
            // sieve with the lower. But two winners make a double tie, and those are all in `tied`.
            alike - weight(Lower, east, Lower) * pairs(&tops.winners, &bottoms.winners)
        } else {
            alike
                + weight(Tied, east, Lower) * pairs(&tops.tied, &bottoms.lower)
                + weight(Lower, east, Tied) * pairs(&tops.lower, &bottoms.tied)
        }
    }
}
