//! The loop or the recursion goes too far, or not far enough.

use super::*;

pub const RETURN_IN_LOOP: Mistake = Mistake {
    id: "return-in-loop",
    right: CALL,
    wrong: "return place(columns, row + 1, solutions);",
    models: &[slip(Slip::ReturnsInLoop)],
    clues: Clues {
        scopes: RECURSION,
        priority: 0,
        sign: Some(Sign::LeavesAfterCall),
        sign_is_enough: true,
        only_loses: true,
        ..Clues::USUAL
    },
};

pub const STOPS_AT_FIRST: Mistake = Mistake {
    id: "stops-at-first",
    right: CALL,
    wrong: "place(columns, row + 1, solutions);\nif !solutions.is_empty() { return; }",
    models: &[slip(Slip::StopsAtFirst)],
    clues: Clues {
        scopes: RECURSION,
        sign: Some(Sign::LeavesOnSuccess),
        ..Clues::USUAL
    },
};

pub const BASE_CASE_EARLY: Mistake = Mistake {
    id: "base-case-early",
    right: "if row == n {",
    wrong: "if row == n - 1 {",
    models: &[slip(Slip::EndsARowEarly)],
    clues: Clues {
        scopes: ARRAY,
        ..Clues::USUAL
    },
};

pub const EXTRA_COLUMN: Mistake = Mistake {
    id: "extra-column",
    right: LOOP,
    wrong: "for col in 0..=n {",
    models: &[slip(Slip::TriesColumnN)],
    clues: Clues {
        scopes: ARRAY,
        priority: 2,
        symptom: Some(Symptom::PastLastColumn),
        sign: Some(Sign::LoopIncludesEnd),
        ..Clues::USUAL
    },
};

pub const SMALL_BOARDS: Mistake = Mistake {
    id: "small-boards",
    right: "let mut solutions = Vec::new();",
    wrong: "let mut solutions = Vec::new();\nif n <= 3 { return solutions; }",
    models: &[slip(Slip::GivesUpBelowFour)],
    clues: Clues {
        scopes: &[Scope::Search, Scope::Plain, Scope::Masks, Scope::Totals],
        ..Clues::USUAL
    },
};

pub const ENDLESS_RECURSION: Mistake = Mistake {
    id: "endless-recursion",
    right: CALL,
    wrong: "place(columns, row, solutions);",
    models: &[slip(Slip::CallsTheSameRow)],
    clues: Clues {
        scopes: ANYWHERE,
        symptom: Some(Symptom::StackOverflow),
        ..Clues::USUAL
    },
};

pub const ENDLESS_LOOP: Mistake = Mistake {
    id: "endless-loop",
    right: LOOP,
    wrong: "let mut col = 0;\nwhile col < n {",
    models: &[
        slip(Slip::NeverAdvances),
        slip(Slip::ContinuesWithoutAdvancing),
    ],
    clues: Clues {
        scopes: ANYWHERE,
        symptom: Some(Symptom::OutOfTime),
        ..Clues::USUAL
    },
};

pub const ROW_INCREMENTED: Mistake = Mistake {
    id: "row-incremented",
    right: "place(row + 1);",
    wrong: "place(++row);",
    models: &[slip(Slip::IncrementsOwnRow)],
    clues: Clues {
        scopes: ARRAY,
        priority: 2,
        sign: Some(Sign::RowChanges),
        sign_is_enough: true,
        ..Clues::USUAL
    },
};

pub const SHARED_LOOP_VARIABLE: Mistake = Mistake {
    id: "shared-loop-variable",
    right: "for (int col = 0; col < n; col++) {",
    wrong: "for (col = 0; col < n; col++) {",
    models: &[slip(Slip::SharesItsColumn)],
    clues: Clues {
        scopes: ARRAY,
        // A `for` loop in Rust always has a variable of its own.
        languages: &["python", "java", "cpp"],
        priority: 2,
        sign: Some(Sign::LoopVariableShared),
        sign_is_enough: true,
        ..Clues::USUAL
    },
};

pub const RETURN_ON_CONFLICT: Mistake = Mistake {
    id: "return-on-conflict",
    right: "if !is_safe(columns, row) { continue; }",
    wrong: "if !is_safe(columns, row) { return; }",
    models: &[slip(Slip::ReturnsOnConflict)],
    clues: Clues {
        scopes: ARRAY,
        sign: Some(Sign::LeavesOnConflict),
        ..Clues::USUAL
    },
};

pub const PAST_LAST_ROW: Mistake = Mistake {
    id: "past-last-row",
    right: "solutions.push(columns.to_vec());\nreturn;",
    wrong: "solutions.push(columns.to_vec());",
    models: &[slip(Slip::GoesPastLastRow)],
    clues: Clues {
        scopes: ARRAY,
        symptom: Some(Symptom::PastLastRow),
        sign: Some(Sign::NoBaseCase),
        part_of: Some(ENDLESS_RECURSION.id),
        ..Clues::USUAL
    },
};
