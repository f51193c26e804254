//! Every way to fill a quadrant, filed by the rows that it uses.
//!
//! Lines count outwards from the middle, so the ways are the same in all four corners.

use super::cross::{Cross, Lines};
use super::search::{Placement, Search, Squares, members};
use std::collections::HashMap;

/// The placements that put a queen in each of some columns.
pub struct Placements {
    /// Those that use the set `rows` lie from `starts[rows]` to `starts[rows + 1]`.
    pub starts: Vec<u32>,
    pub squares: Vec<Squares>,
}

impl Placements {
    fn all(cross: Cross, columns: Lines) -> Placements {
        let mut search = Search::new(cross);
        search.fill(Placement::start(cross), columns << 1);
        Placements::sorted(cross, search)
    }

    /// Those of a west quadrant that tie with the west arm, and win.
    ///
    /// A solution whose north or south arm alone ties has a second image that
    /// qualifies, and exactly one of the two has such a placement. If the
    /// quadrant's rows are its columns, the images are reflections in its
    /// diagonal, and the one that leans to the rows wins. If its rows are the
    /// other lines, they are a quarter turn apart, and the north tie wins.
    ///
    /// It takes two queens to be sure of a lean.
    pub fn winners(cross: Cross, columns: Lines, is_top: bool) -> Placements {
        let (mut search, others) = (Search::new(cross), cross.complement(columns));
        if is_top && others.count_ones() == columns.count_ones() {
            search.all_rows = others << 1;
            search.fill(Placement::start(cross), columns << 1);
        }
        (search.all_rows, search.least_lean) = (columns << 1, 1);
        search.fill(Placement::start(cross), columns << 1);
        Placements::sorted(cross, search)
    }

    /// Those of a bottom quadrant that also has the queens of the middle row and the middle column.
    fn with_arms(cross: Cross, columns: Lines) -> Placements {
        let (mut search, columns) = (Search::new(cross), columns << 1);
        for col in members(columns) {
            let one = Placement::default().with_queen(0, col);
            for row in col + 1..=cross.arm() {
                search.fill(one.with_queen(row, 0), columns ^ 1 << col);
            }
        }
        Placements::sorted(cross, search)
    }

    fn sorted(cross: Cross, Search { found, .. }: Search) -> Placements {
        // A counting sort: the end of each group, which moves to its start as it is filled.
        let mut starts = vec![0; (1 << cross.arm()) + 1];
        for &(rows, _) in &found {
            starts[rows as usize] += 1;
        }
        for rows in 1..starts.len() {
            starts[rows] += starts[rows - 1];
        }
        let mut squares = vec![0; found.len()];
        for &(rows, placement) in &found {
            starts[rows as usize] -= 1;
            squares[starts[rows as usize] as usize] = placement;
        }
        Placements { starts, squares }
    }
}

/// Which queens a quadrant has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queens {
    Own,
    /// Also those of an odd board's middle row and middle column.
    WithArms,
}

/// Searches already made. A count needs each set of columns several times.
#[derive(Default)]
pub struct Memo {
    known: HashMap<(Cross, Lines, Queens), Placements>,
    bytes: usize,
}

impl Memo {
    /// Enough for any board up to 18×18. On larger ones, searching takes a small share of the time.
    const MOST_BYTES: usize = 8 << 20;

    /// All the placements in these columns.
    pub fn all(&mut self, cross: Cross, columns: Lines, queens: Queens) -> &Placements {
        if self.bytes > Memo::MOST_BYTES {
            *self = Memo::default();
        }
        let key = (cross, columns, queens);
        self.known.entry(key).or_insert_with(|| {
            let all = match queens {
                Queens::Own => Placements::all(cross, columns),
                Queens::WithArms => Placements::with_arms(cross, columns),
            };
            self.bytes += size_of_val(&all.starts[..]) + size_of_val(&all.squares[..]);
            all
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::cross::Middle;
    use super::*;

    #[test]
    fn the_memo_holds_every_search_of_the_17_by_17_board() {
        let (mut memo, mut asked) = (Memo::default(), 0);
        for cross in Cross::all(17) {
            for columns in 0..=cross.complement(0) {
                memo.all(cross, columns, Queens::Own);
                asked += 1;
                if cross.middle == Middle::Arms {
                    let fresh = Placements::with_arms(cross, columns).squares;
                    assert_eq!(memo.all(cross, columns, Queens::WithArms).squares, fresh);
                    asked += 1;
                }
            }
        }
        assert_eq!(memo.known.len(), asked);
    }

    #[test]
    fn the_memo_forgets_when_it_is_full_and_still_answers_rightly() {
        let cross = Cross::all(20).next().unwrap();
        let (mut memo, mut asked) = (Memo::default(), 0);
        let sets: Vec<Lines> = cross.sets(5).collect();
        for &columns in sets.iter().chain(&sets[..2]) {
            let fresh = Placements::all(cross, columns);
            assert_eq!(memo.all(cross, columns, Queens::Own).squares, fresh.squares);
            asked += size_of_val(&fresh.squares[..]);
        }
        let held = memo.known.values().map(|all| size_of_val(&all.squares[..]));
        assert!(asked > Memo::MOST_BYTES && held.sum::<usize>() < Memo::MOST_BYTES);
    }
}
