//! What the search keeps is mishandled: its marks, its boards or its total.

use super::*;

pub const NO_UNDO: Mistake = Mistake {
    id: "no-undo",
    right: "total += count_from(flags, row + 1);\nflags.mark(row, col, false);",
    wrong: "total += count_from(flags, row + 1);",
    models: &[
        never_clears(&[Column, Falling, Rising]),
        never_clears(&[Falling, Rising]),
        never_clears(&[Column]),
        never_clears(&[Falling]),
        never_clears(&[Rising]),
        guard(Guard::NeverPops(Row::Parameter)),
        guard(Guard::NeverPops(Row::Length)),
    ],
    clues: Clues {
        scopes: &[Scope::Flags, Scope::Masks],
        // Not every solver has marks to undo.
        priority: 2,
        sign: Some(Sign::MarkStays),
        ..Clues::USUAL
    },
};

pub const UNDO_ERASES_OTHERS: Mistake = Mistake {
    id: "undo-erases-others",
    right: "attackers[r][c] -= 1;",
    wrong: "attackers[r][c] = 0;",
    models: &[
        guard(Guard::Paint(Painted::Below)),
        guard(Guard::Paint(Painted::AboveAndBelow)),
        guard(Guard::Paint(Painted::Everywhere)),
    ],
    clues: Clues::USUAL,
};

pub const RESULT_DISCARDED: Mistake = Mistake {
    id: "result-discarded",
    right: "total += count_from(columns, row + 1);",
    wrong: "count_from(columns, row + 1);",
    models: &[slip(Slip::DropsResults), slip(Slip::KeepsLastResult)],
    clues: Clues {
        scopes: &[Scope::Search, Scope::Plain, Scope::Masks, Scope::Totals],
        priority: 0,
        sign: Some(Sign::ResultUnused),
        ..Clues::USUAL
    },
};

pub const DIAGONAL_INDEX: Mistake = Mistake {
    id: "diagonal-index",
    right: "falling[row + n - 1 - col]",
    wrong: "falling[row + n - col]",
    models: &[
        too_high([Column, Rising, Falling], Falling),
        too_high([Column, Falling, Rising], Falling),
        too_high([Column, Falling, Rising], Rising),
        too_high([Column, Rising, Falling], Rising),
        too_high([Falling, Rising, Column], Falling),
        too_high([Rising, Falling, Column], Rising),
    ],
    clues: Clues {
        scopes: &[Scope::Flags],
        symptom: Some(Symptom::OutsideDiagonals),
        ..Clues::USUAL
    },
};

pub const MIRROR_MIDDLE: Mistake = Mistake {
    id: "mirror-middle",
    right: "2 * left_half + middle",
    wrong: "2 * (left_half + middle)",
    models: &[
        slip(Slip::DoublesMiddle),
        slip(Slip::DropsMiddle),
        slip(Slip::DoublesPastMiddle),
    ],
    clues: Clues {
        scopes: &[Scope::Totals],
        ..Clues::USUAL
    },
};

pub const STATE_BETWEEN_CALLS: Mistake = Mistake {
    id: "state-between-calls",
    right: "let mut total = 0;",
    wrong: "static mut TOTAL: u64 = 0;",
    models: &[slip(Slip::KeepsEarlierTotals)],
    clues: Clues {
        scopes: ANYWHERE,
        symptom: Some(Symptom::RightAlone),
        ..Clues::USUAL
    },
};

pub const SHIFT_BEFORE_OR: Mistake = Mistake {
    id: "shift-before-or",
    right: "(falling | queen) << 1\n(rising | queen) >> 1",
    wrong: "(falling << 1) | queen\n(rising >> 1) | queen",
    models: &[
        guard(Guard::Masks(&[Falling, Rising])),
        guard(Guard::Masks(&[Falling])),
        guard(Guard::Masks(&[Rising])),
    ],
    clues: Clues {
        scopes: &[Scope::Masks],
        ..Clues::USUAL
    },
};

pub const BOARD_NOT_COPIED: Mistake = Mistake {
    id: "board-not-copied",
    right: "solutions.add(columns.clone());",
    wrong: "solutions.add(columns);",
    models: &[
        slip(Slip::SavesTheArrayItself),
        slip(Slip::SavesAnEmptiedArray),
    ],
    clues: Clues {
        scopes: ARRAY,
        symptom: Some(Symptom::OneBoardForAll),
        ..Clues::USUAL
    },
};

pub const COUNTER_BY_VALUE: Mistake = Mistake {
    id: "counter-by-value",
    right: "void place(int row, int& count) {",
    wrong: "void place(int row, int count) {",
    models: &[slip(Slip::DropsResults)],
    clues: Clues {
        scopes: &[Scope::Masks],
        sign: Some(Sign::ParameterCounts),
        ..Clues::USUAL
    },
};

pub const SHARED_ROWS: Mistake = Mistake {
    id: "shared-rows",
    right: "board = [[0] * n for _ in range(n)]",
    wrong: "board = [[0] * n] * n",
    models: &[guard(Guard::OneRowForAll)],
    clues: Clues {
        // Rust and C++ copy the row.
        languages: &["python", "java"],
        priority: 2,
        sign: Some(Sign::RowRepeated),
        sign_is_enough: true,
        ..Clues::USUAL
    },
};
