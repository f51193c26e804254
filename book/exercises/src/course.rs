//! The course, in order. A line has an exercise's folder, the page of the book that ends
//! with it, and its [`Kind`].

use crate::exercise::{Code, Exercise, Kind};

macro_rules! course {
    ($(($name:ident, $chapter:literal, $kind:ident),)*) => {
        #[path = ".."]
        pub(crate) mod folders {
            $(pub mod $name { pub mod judge; })*
        }

        /// Every exercise, in the order of the book.
        pub static COURSE: &[Exercise] = &[$(Exercise {
            name: stringify!($name),
            chapter: $chapter,
            kind: Kind::$kind,
            code: course!(code $name "rs" "py" "java" "cpp"),
            lessons: [course!(file $name "en" "md"), course!(file $name "zh" "md")],
            judge: folders::$name::judge::judge,
        }),*];
    };
    (code $name:ident $($extension:literal)+) => {
        &[$(Code {
            extension: $extension,
            starter: course!(file $name "starter" $extension),
            solution: course!(file $name "solution" $extension),
        }),+]
    };
    (file $name:ident $stem:literal $extension:literal) => {
        include_str!(concat!("../", stringify!($name), "/", $stem, ".", $extension))
    };
}

course! {
    (safe_squares, "rules", Predict),
    (next_board, "four_queens", Predict),
    (to_columns, "encoding", Write),
    (columns_differ, "encoding", Write),
    (same_diagonal, "diagonals", Repair),
    (is_safe, "diagonals", Write),
    (bottom_up, "calls", Order),
    (digit_sum, "calls", Fill),
    (all_safe, "calls", Write),
    (place_lines, "backtracking", Order),
    (place_gaps, "backtracking", Fill),
    (place, "backtracking", Write),
    (tree_size, "search_tree", Predict),
    (frames, "stack_depth", Predict),
    (overflow, "stack_depth", Repair),
    (two_bugs, "bugs", Repair),
    (count, "eight_queens", Write),

    (fences, "pattern", Order),
    (dice, "pattern", Fill),
    (brackets, "pattern", Write),
    (choose, "combinations", Order),
    (handfuls, "combinations", Fill),
    (decode, "combinations", Write),
    (area, "grid", Order),
    (routes, "grid", Fill),
    (most_gold, "grid", Write),
    (largest_first, "trees", Order),
    (tree_height, "trees", Fill),
    (path_sum, "trees", Write),
    (remove_all, "lists", Fill),
    (drop_smallest, "lists", Write),
    (swap_pairs, "lists", Write),
    (hanoi_moves, "divide", Order),
    (largest, "divide", Fill),
    (merge_sort, "divide", Write),
    (first_at_least, "halving", Repair),
    (kth_smallest, "halving", Fill),
    (power_mod, "halving", Write),
    (three_strides, "memo", Order),
    (right_or_down, "memo", Fill),
    (can_pay, "memo", Write),
    (records, "design", Write),
    (growing_row, "design", Write),
    (lantern_examples, "design", Predict),
    (lanterns, "design", Write),
    (seatings, "design", Write),
    (palindrome_examples, "design", Predict),
    (palindrome, "design", Write),

    (two_flags, "flags", Repair),
    (next_solution, "iterator", Write),
    (three_masks, "bitmask", Write),
    (mirror_and_turn, "symmetry", Repair),
    (lost_work, "parallel", Repair),
    (two_halves, "fastest", Write),

    (fewest_choices, "completion", Write),
    (one_swap, "million", Write),

    (leetcode_51, "judges", Write),
    (openjudge_2754, "judges", Write),
    (cses_1624, "judges", Write),
    (luogu_p1219, "judges", Write),
}
