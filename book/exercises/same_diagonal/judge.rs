use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::boards::all_squares;
use queens_boards::diagnosis::{Asked, Scope};
use queens_boards::evidence::Evidence;
use queens_solvers::board::{Line, Square, attack};
use queens_words::msg;

pub fn judge() -> Judge {
    let parameters = &[
        ("row_a", Type::Number),
        ("col_a", Type::Number),
        ("row_b", Type::Number),
        ("col_b", Type::Number),
    ];
    let mut judge = Judge::new(Signature::new("same_diagonal", parameters, Type::Bool));
    let pairs = all_squares(8).flat_map(|a| all_squares(8).map(move |b| (a, b)));
    let mut pairs: Vec<_> = pairs.filter(|(a, b)| a != b).collect();
    pairs.sort_by_key(size);
    for (a, b) in pairs {
        judge.case((a.0, a.1, b.0, b.1), expect(a, b));
    }
    judge.ask([], 60, any, |it| expect((it[0], it[1]), (it[2], it[3])));
    judge.of(Scope::Check)
}

/// Two squares of a larger board, which share a diagonal or nearly do.
fn any(random: &mut Random) -> [usize; 4] {
    let (row, col) = (random.number(7..=13), random.number(7..=13));
    let rows = random.number(1..=6);
    let cols = random.pick(&[rows - 1, rows, rows, rows + 1]);
    [
        row,
        col,
        random.pick(&[row - rows, row + rows]),
        random.pick(&[col - cols, col + cols]),
    ]
}

/// The smallest board that has both squares.
fn size((a, b): &(Square, Square)) -> usize {
    a.0.max(a.1).max(b.0).max(b.1) + 1
}

fn expect(a: Square, b: Square) -> Expect {
    let shared = matches!(attack(a, b), Some(Line::Falling | Line::Rising));
    let evidence = move || {
        let (rows, columns) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        let text = msg!("learn.columns.distances", rows = rows, columns = columns);
        let board = Evidence::squares(text, size(&(a, b)), &[a, b]);
        if shared { board.with_attack() } else { board }
    };
    Expect::value(shared)
        .showing(evidence)
        .about(Asked::Diagonal(a, b))
}
