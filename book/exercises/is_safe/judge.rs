use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::boards::{COLUMNS, ROW, all_arrays, all_squares, any_at_peace};
use queens_boards::diagnosis::Scope;
use queens_solvers::board::{Square, attack};
use queens_solvers::iterator::Solutions;
use queens_solvers::plain;
use queens_solvers::trace::{self, Event};
use std::collections::BTreeSet;

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new("is_safe", &[COLUMNS, ROW], Type::Bool));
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
    let any = |random: &mut Random| {
        let n = random.number(5..=12);
        let row = random.number(0..=n - 1);
        let mut columns = any_at_peace(random, n, row);
        columns.extend(random.list(n - row..=n - row, 0..=n - 1));
        (columns, row)
    };
    judge.ask([], 100, any, |(columns, row)| Expect::safe(columns, *row));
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
