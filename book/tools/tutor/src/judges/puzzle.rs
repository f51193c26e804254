//! The judges of the chapters before the search: the array and the check.

use super::{Expect, Function, Judge, Type};
use queens_boards::diagnosis::{Asked, Scope};
use queens_boards::evidence::Evidence;
use queens_solvers::board::{Line, Square, attack};
use queens_solvers::iterator::Solutions;
use queens_solvers::plain;
use queens_solvers::trace::{self, Event};
use queens_words::{Message, msg};
use std::collections::BTreeSet;

pub const COLUMNS: (&str, Type) = ("columns", Type::NUMBERS);
pub const ROW: (&str, Type) = ("row", Type::Number);

pub fn all_squares(n: usize) -> impl Iterator<Item = Square> + Clone {
    (0..n).flat_map(move |row| (0..n).map(move |col| (row, col)))
}

/// Every array of `n` slots with values below `n`, in dictionary order.
pub fn all_arrays(n: usize) -> impl Iterator<Item = Vec<usize>> {
    let digit = move |number: usize, place| number / n.pow(place) % n;
    let array = move |number| (0..n as u32).rev().map(|at| digit(number, at)).collect();
    (0..n.pow(n as u32)).map(array)
}

pub fn to_columns() -> Judge {
    let parameters = &[("queens", Type::SQUARES)];
    let mut judge = Judge::new(Function::new("to_columns", parameters, Type::NUMBERS));
    let larger = (5..=8).filter_map(|n| Solutions::new(n).next());
    for columns in (1..=4).flat_map(all_arrays).chain(larger) {
        let mut queens: Vec<Square> = columns.iter().copied().enumerate().collect();
        for _ in 0..columns.len() {
            let board = Evidence::squares(msg!("learn.columns.board"), queens.len(), &queens);
            judge.case(
                [&queens],
                Expect::value(&columns).showing(move || board.clone()),
            );
            queens.rotate_left(1);
        }
    }
    judge
}

pub fn columns_differ() -> Judge {
    let mut judge = Judge::new(Function::new("columns_differ", &[COLUMNS], Type::Bool));
    // On a larger board: each pair of rows alone in sharing a column, or no pair.
    let larger =
        all_squares(8).map(|(a, b)| (0..8).map(|row| if row == a { b } else { row }).collect());
    for columns in (1..=5).flat_map(all_arrays).chain(larger) {
        let n = columns.len();
        let pair = all_squares(n).find(|&(a, b)| a < b && columns[a] == columns[b]);
        let slots = columns.clone();
        let evidence = move || {
            let Some((a, b)) = pair else {
                return Evidence::board(msg!("learn.columns.differ"), n, &slots);
            };
            let two = [(a, slots[a]), (b, slots[b])];
            Evidence {
                queens: slots.iter().copied().enumerate().collect(),
                ..Evidence::squares(Message::default(), n, &two).with_attack()
            }
        };
        judge.case([&columns], Expect::value(pair.is_none()).showing(evidence));
    }
    judge
}

pub fn same_diagonal() -> Judge {
    let parameters = &[
        ("row_a", Type::Number),
        ("col_a", Type::Number),
        ("row_b", Type::Number),
        ("col_b", Type::Number),
    ];
    let mut judge = Judge::new(Function::new("same_diagonal", parameters, Type::Bool));
    let size = |(a, b): &(Square, Square)| a.0.max(a.1).max(b.0).max(b.1) + 1;
    let pairs = all_squares(8).flat_map(|a| all_squares(8).map(move |b| (a, b)));
    let mut pairs: Vec<_> = pairs.filter(|(a, b)| a != b).collect();
    pairs.sort_by_key(size);
    for (a, b) in pairs {
        let shared = matches!(attack(a, b), Some(Line::Falling | Line::Rising));
        let evidence = move || {
            let (rows, columns) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
            let text = msg!("learn.columns.distances", rows = rows, columns = columns);
            let board = Evidence::squares(text, size(&(a, b)), &[a, b]);
            if shared { board.with_attack() } else { board }
        };
        let expect = Expect::value(shared).showing(evidence);
        judge.case((a.0, a.1, b.0, b.1), expect.about(Asked::Diagonal(a, b)));
    }
    judge.of(Scope::Check)
}

pub fn is_safe() -> Judge {
    let mut judge = Judge::new(Function::new("is_safe", &[COLUMNS, ROW], Type::Bool));
    let mut ask = |columns: &[usize], row| judge.case((columns, row), Expect::safe(columns, row));
    // Every input, with every leftover.
    for n in 1..=4 {
        for row in 0..n {
            let at_peace =
                |columns: &Vec<usize>| (0..row).all(|above| plain::is_safe(columns, above));
            all_arrays(n)
                .filter(at_peace)
                .for_each(|columns| ask(&columns, row));
        }
    }
    // Every square that the search tries, with the leftovers that it really has.
    // On the larger boards, one for each way of being safe or of having one attacker.
    for n in 5..=8 {
        let mut kinds = BTreeSet::new();
        trace::for_each(n, |event, columns| {
            if let Event::Try { row, col } = event
                && (n <= 6
                    || attackers(columns, row).is_some_and(|by| kinds.insert((row, col, by))))
            {
                ask(columns, row);
            }
        });
    }
    // Nothing may depend on the board being no larger than a chessboard.
    let solution = Solutions::new(11).next().expect("there are solutions");
    for (row, col) in all_squares(solution.len()) {
        let mut columns = solution.clone();
        columns[row] = col;
        ask(&columns, row);
    }
    judge.of(Scope::Check)
}

/// The square of the one queen who attacks `row` from above, or of none. `None` if several do.
fn attackers(columns: &[usize], row: usize) -> Option<Option<Square>> {
    let mut attacker = None;
    for (above, &col) in columns[..row].iter().enumerate() {
        if attack((above, col), (row, columns[row])).is_some()
            && attacker.replace((above, col)).is_some()
        {
            return None;
        }
    }
    Some(attacker)
}
