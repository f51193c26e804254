//! What the totals cannot show: each kernel's loops on awkward lengths, and
//! boards too large to count in full.

use super::cross::{Cross, Lines, Middle, Standing};
use super::diagonals::{Diagonals, Outline};
use super::keys::Key;
use super::loops::{Loops, Portable};
use super::meeting::{Arms, Meeting, Side};
use super::placements::Memo;
use super::sieve::{Narrow, Sieve, Wide, Width};

macro_rules! with_each_kernel {
    ($check:ident($($argument:expr),*)) => {
        $check(Portable::new(), $($argument),*);
        #[cfg(target_arch = "x86_64")]
        {
            super::x86::avx2().map(|loops| $check(loops, $($argument),*));
            super::x86::avx512().map(|loops| $check(loops, $($argument),*));
        }
    };
}

fn sieve_finds<W: Width>(
    mut loops: impl Loops,
    mut sieve: Sieve<W>,
    keys: &[Vec<u64>; 2],
    shared: u64,
    expected: u64,
) {
    let [a, b] = keys
        .each_ref()
        .map(|keys| -> Vec<W::Key> { keys.iter().map(|&key| Key::truncate(key)).collect() });
    let found = sieve.disjoint_pairs(&mut loops, (&a, &b), Key::truncate(shared));
    assert_eq!(
        found,
        expected,
        "{} and {} keys that share {shared:#x}",
        a.len(),
        b.len()
    );
}

#[test]
fn the_sieve_counts_what_two_loops_count() {
    let mut random = fastrand::Rng::with_seed(5);
    let lengths = [
        [0, 9],
        [1, 1],
        [7, 17],
        [64, 65],
        [255, 257],
        [512, 513],
        [100, 700],
        [130, 1100],
        [1300, 1500],
    ];
    for lengths in lengths {
        let narrow = [0, 0x7, 0xf_ffff, 0x7ff_ffff, 0xfff_ffff, 0xffff_ffff];
        let gapped = [0x8000_0000, 0x3fff_fffc, 0xdfff_ffea, 0x15_ffff_fffe];
        for shared in narrow.into_iter().chain([0x1f_ffff_ffff]).chain(gapped) {
            // Each list also has bits of its own, which must make no difference.
            let own = random.u64(..);
            let keys = [(lengths[0], own), (lengths[1], !own)].map(|(len, own)| -> Vec<u64> {
                let key = |_| random.u64(..) & random.u64(..) & (shared | own);
                (0..len).map(key).collect()
            });
            let mut expected = 0;
            for a in &keys[0] {
                for b in &keys[1] {
                    expected += u64::from(a & b == 0);
                }
            }
            if shared >> 32 == 0 {
                with_each_kernel!(sieve_finds(
                    Sieve::<Narrow>::default(),
                    &keys,
                    shared,
                    expected
                ));
            } else {
                with_each_kernel!(sieve_finds(
                    Sieve::<Wide>::default(),
                    &keys,
                    shared,
                    expected
                ));
            }
        }
    }
}

/// The boards of one family with a given west and east arm, and any of some north and south arms.
struct Slice {
    cross: Cross,
    west: Lines,
    east: Lines,
    norths: Vec<Lines>,
    souths: Vec<Lines>,
}

impl Slice {
    fn random(cross: Cross, random: &mut fastrand::Rng) -> Slice {
        let (few, many) = (cross.arm() / 2, cross.arm().div_ceil(2));
        let mut some = |size, how_many| random.choose_multiple(cross.sets(size), how_many);
        Slice {
            cross,
            west: some(few, 1)[0],
            east: some(many, 1)[0],
            norths: some(few, 2),
            souths: some(many, 2),
        }
    }

    /// Whether the arms let a queen stand here, worked out from what they mean.
    fn allows(&self, [north, south]: [Lines; 2], armed_west: bool, row: usize, col: usize) -> bool {
        let (n, arm) = (self.cross.n, self.cross.arm());
        let has = |lines: Lines, at: usize| lines >> (arm - 1 - at.min(n - 1 - at)) & 1 == 1;
        let (top, west) = (row < arm, col < arm);
        let row_in_west = || has(if top { north } else { south }, row);
        let col_agrees = || has(if west { self.west } else { self.east }, col) == top;
        match (2 * row + 1 == n, 2 * col + 1 == n) {
            (false, false) => row_in_west() == west && col_agrees(),
            (true, true) => self.cross.middle == Middle::Centre,
            (true, false) => {
                self.cross.middle == Middle::Arms && west == armed_west && col_agrees()
            }
            (false, true) => {
                self.cross.middle == Middle::Arms && !top && row_in_west() == armed_west
            }
        }
    }

    fn by_backtracking(&self) -> u64 {
        let n = self.cross.n;
        let sides = if self.cross.middle == Middle::Arms {
            2
        } else {
            1
        };
        let mut found = 0;
        for armed_west in [true, false].into_iter().take(sides) {
            for &north in &self.norths {
                for &south in &self.souths {
                    let squares = |row| {
                        let cols =
                            (0..n).filter(|&col| self.allows([north, south], armed_west, row, col));
                        cols.map(|col| 1 << col).sum()
                    };
                    let allowed: Vec<u64> = (0..n).map(squares).collect();
                    found += search(&allowed, &mut Vec::new(), [0; 3]);
                }
            }
        }
        found
    }
}

fn search(allowed: &[u64], queens: &mut Vec<usize>, [columns, falling, rising]: [u64; 3]) -> u64 {
    let n = allowed.len();
    let Some(squares) = allowed.get(queens.len()) else {
        let in_middle_column = queens.iter().position(|&col| col == n / 2).unwrap();
        let is_counted = queens[n / 2].abs_diff(n / 2) <= in_middle_column.abs_diff(n / 2);
        return u64::from(n.is_multiple_of(2) || is_counted);
    };
    let (mut free, mut found) = (squares & !(columns | falling | rising), 0);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        queens.push(bit.trailing_zeros() as usize);
        found += search(
            allowed,
            queens,
            [columns | bit, (falling | bit) << 1, (rising | bit) >> 1],
        );
        queens.pop();
    }
    found
}

fn slice_has(mut loops: impl Loops, slice: &Slice, expected: u64) {
    let cross = slice.cross;
    let outline = |arm: Lines| Outline {
        size: arm.count_ones() as usize,
        edge: cross.has_edge(arm),
    };
    let diagonals = Diagonals::new(cross, [slice.west, slice.east].map(outline));
    let mut memo = Memo::default();
    let (west, east) = (
        Side::west(&diagonals, &mut memo, slice.west),
        Side::east(&diagonals, &mut memo, slice.east),
    );
    // A batch for each arm, as on the largest boards.
    let [norths, souths] = [&slice.norths, &slice.souths].map(|arms| -> Vec<Arms> {
        arms.iter()
            .map(|&arm| Arms([vec![arm], Vec::new()]))
            .collect()
    });
    let mut meeting = Meeting::<Wide>::default();
    let weighted = meeting.count(
        &mut loops,
        cross,
        [&west, &east],
        Standing::Lower,
        [&norths, &souths],
    );
    assert_eq!(weighted, 8 * expected, "{cross:?}");
}

/// Compares slices of each family until one has had solutions.
fn check_slices(sizes: std::ops::RangeInclusive<usize>) {
    let mut random = fastrand::Rng::with_seed(27);
    for cross in sizes.flat_map(Cross::all) {
        let has_solutions = |_| {
            let slice = Slice::random(cross, &mut random);
            let expected = slice.by_backtracking();
            with_each_kernel!(slice_has(&slice, expected));
            expected > 0
        };
        assert!((0..100).any(has_solutions), "{cross:?}");
    }
}

#[test]
fn slices_of_the_first_wide_boards_agree_with_backtracking() {
    check_slices(19..=20);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn slices_of_the_largest_boards_agree_with_backtracking() {
    check_slices(21..=super::MAX_N);
}
