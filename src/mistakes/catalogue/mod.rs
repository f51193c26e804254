//! The list itself. What is said of each kind is in `book/words/*/mistakes.toml`.

mod checks;
mod loops;
mod state;

use super::Mistake;
use super::check::{Check, Compare, Scan};
use super::clues::{Clues, Scope, Sign, Symptom};
use super::marks::{Flags, Guard, Painted, Row};
use super::model::Model;
use super::search::Slip;
use crate::board::Line::{self, Column, Falling, Rising};

pub(super) static ALL: &[Mistake] = &[
    checks::SCANS_UNPLACED_ROWS,
    checks::ONE_DIAGONAL,
    checks::NO_DIAGONALS,
    checks::NO_COLUMN,
    checks::ADJACENT_ROW_ONLY,
    checks::SKIPS_FIRST_ROW,
    checks::UNSIGNED_UNDERFLOW,
    checks::ABS_OF_DIFFERENCE,
    state::NO_UNDO,
    loops::RETURN_IN_LOOP,
    state::UNDO_ERASES_OTHERS,
    loops::STOPS_AT_FIRST,
    state::RESULT_DISCARDED,
    loops::BASE_CASE_EARLY,
    loops::EXTRA_COLUMN,
    state::DIAGONAL_INDEX,
    state::MIRROR_MIDDLE,
    state::STATE_BETWEEN_CALLS,
    loops::SMALL_BOARDS,
    state::SHIFT_BEFORE_OR,
    state::BOARD_NOT_COPIED,
    loops::ENDLESS_RECURSION,
    loops::ENDLESS_LOOP,
    checks::CHECK_BEFORE_WRITE,
    loops::ROW_INCREMENTED,
    loops::SHARED_LOOP_VARIABLE,
    state::COUNTER_BY_VALUE,
    loops::RETURN_ON_CONFLICT,
    state::SHARED_ROWS,
    loops::PAST_LAST_ROW,
];

const SCAN: &str = "for above in 0..row {";
const DIAGONAL: &str = "row - above == columns[row].abs_diff(columns[above])";
const EITHER: &str = "if same_column || same_diagonal {";
const LOOP: &str = "for col in 0..n {";
const CALL: &str = "place(columns, row + 1, solutions);";

const LINES: &[Scope] = &[Scope::Check, Scope::Plain, Scope::Flags, Scope::Masks];
const ARRAY: &[Scope] = &[Scope::Search, Scope::Plain];
const RECURSION: &[Scope] = &[Scope::Search, Scope::Plain, Scope::Masks];
const ANYWHERE: &[Scope] = &[
    Scope::Other,
    Scope::Check,
    Scope::Search,
    Scope::Plain,
    Scope::Flags,
    Scope::Masks,
    Scope::Totals,
];

const fn guard(guard: Guard) -> Model {
    Model {
        guard,
        slip: Slip::None,
    }
}

const fn slip(slip: Slip) -> Model {
    Model {
        slip,
        ..scan(Scan::Above)
    }
}

const fn scan(scan: Scan) -> Model {
    guard(Guard::Check(Check(scan, Compare::Rightly)))
}

const fn compare(compare: Compare) -> Model {
    guard(Guard::Check(Check(Scan::Above, compare)))
}

const fn blind_to(lines: &'static [Line]) -> Model {
    compare(Compare::BlindTo(lines))
}

const fn never_clears(never_cleared: &'static [Line]) -> Model {
    let order = [Column, Falling, Rising];
    guard(Guard::Flags(Flags {
        order,
        never_cleared,
        too_high: None,
    }))
}

const fn too_high(order: [Line; 3], line: Line) -> Model {
    guard(Guard::Flags(Flags {
        order,
        never_cleared: &[],
        too_high: Some(line),
    }))
}
