//! The judges of Part IV.

use super::puzzle::{COLUMNS, ROW, all_arrays, all_squares};
use super::search::N;
use super::{Expect, Function, Judge, Type, value};
use queens_boards::evidence::{Evidence, square};
use queens_solvers::board::{Square, attack};
use queens_solvers::iterator::Solutions;
use queens_words::{Message, msg};
use std::collections::BTreeSet;

pub fn fewest_choices() -> Judge {
    let parameters = &[N, ("queens", Type::SQUARES), ("blocked", Type::SQUARES)];
    let mut judge = Judge::new(Function::new("fewest_choices", parameters, Type::SQUARES));
    let mut ask = |n: usize, queens: &[Square], mut blocked: Vec<Square>| {
        blocked.retain(|square| !queens.contains(square));
        judge.case((n, queens, &blocked), tightest_line(n, queens, &blocked));
    };
    for n in 1..=8 {
        let squares = || all_squares(n).enumerate();
        // Every way of blocking squares, as far as that is few enough.
        for code in 0..if n <= 3 { 1 << (n * n) } else { 1 } {
            let blocked = squares().filter(|(at, _)| n <= 3 && code >> at & 1 == 1);
            ask(n, &[], blocked.map(|(_, square)| square).collect());
        }
        for (at, queen) in squares().filter(|_| n > 1) {
            ask(n, &[queen], Vec::new());
            let scattered = squares().filter(|(other, _)| (other * other + at) % 7 < 2);
            ask(n, &[queen], scattered.map(|(_, square)| square).collect());
            let later = squares().skip(at).map(|(_, square)| square);
            for second in
                later.filter(|&second| (3..=5).contains(&n) && attack(queen, second).is_none())
            {
                ask(n, &[second, queen], Vec::new());
            }
        }
        for solution in Solutions::new(n).take(4) {
            let queens: Vec<Square> = solution.into_iter().enumerate().collect();
            (1..n).for_each(|from| ask(n, &queens[from..], Vec::new()));
        }
    }
    judge
}

/// The free squares of any line that needs a queen and has the fewest of them.
fn tightest_line(n: usize, queens: &[Square], blocked: &[Square]) -> Expect {
    let is_free = |square: &Square| {
        !blocked.contains(square) && queens.iter().all(|&queen| attack(queen, *square).is_none())
    };
    let free: Vec<Square> = all_squares(n).filter(is_free).collect();
    let mut lines = Vec::new();
    for direction in ["row", "column"] {
        let line_of = |(row, col): Square| if direction == "row" { row } else { col };
        for at in (0..n).filter(|&at| queens.iter().all(|&queen| line_of(queen) != at)) {
            let squares = free.iter().copied().filter(|&square| line_of(square) == at);
            lines.push((direction, at, squares.collect::<Vec<_>>()));
        }
    }
    lines.sort_by_key(|(.., squares)| squares.len());
    let (direction, at, best) = lines[0].clone();
    let (queens, blocked) = (queens.to_vec(), blocked.to_vec());
    Expect::custom(best.clone(), move |answer| {
        let mut listed = value::squares(answer);
        listed.sort();
        if listed.len() == best.len() && lines.iter().any(|(.., squares)| *squares == listed) {
            return None;
        }
        let line = msg!(
            format!("learn.line.{direction}"),
            at = at,
            free = best.len()
        );
        let more = match listed.iter().find(|square| !free.contains(square)) {
            Some(&taken) => msg!("learn.line.not-free", square = square(taken)),
            None if listed.is_empty() && !queens.is_empty() => msg!("learn.line.finished"),
            None => Message::default(),
        };
        let text = Message::lines([line, more]);
        Some(Evidence {
            blocked: blocked.clone(),
            ..Evidence::squares(text, n, &queens)
        })
    })
}

/// Each pair of queens that attack each other.
fn clashes(columns: &[usize]) -> Vec<[Square; 2]> {
    let pairs = all_squares(columns.len()).filter(|(a, b)| a < b);
    let pairs = pairs.map(|(a, b)| [(a, columns[a]), (b, columns[b])]);
    pairs.filter(|&[a, b]| attack(a, b).is_some()).collect()
}

fn with_clashes(text: Message, columns: &[usize]) -> Evidence {
    let pairs = clashes(columns);
    let name = |&[a, b]: &[Square; 2]| Message::text(format!("  {} {}", square(a), square(b)));
    let count = msg!("learn.swap.pairs", count = pairs.len());
    let text = Message::lines([text, count].into_iter().chain(pairs.iter().map(name)));
    Evidence {
        marked: pairs.concat(),
        ..Evidence::board(text, columns.len(), columns)
    }
}

pub fn one_swap() -> Judge {
    let is_order = |columns: &Vec<usize>| BTreeSet::from_iter(columns).len() == columns.len();
    let mut boards: Vec<Vec<usize>> = (1..=5).flat_map(all_arrays).filter(is_order).collect();
    boards.extend([1, 2, 5, 10].map(|step| (0..11).map(|row| row * step % 11).collect()));

    let mut judge = Judge::new(Function::new("conflicts", &[COLUMNS], Type::Number));
    for columns in boards.clone() {
        let (count, board) = (clashes(&columns).len(), columns.clone());
        let why = move || with_clashes(Message::default(), &board);
        judge.case([&columns], Expect::value(count).showing(why));
    }
    judge.call(Function::new(
        "partner",
        &[COLUMNS, ROW],
        Type::Optional(&Type::Number),
    ));
    for columns in &boards {
        for row in 0..columns.len() {
            judge.case((columns, row), better_swap(columns.clone(), row));
        }
    }
    judge
}

/// Any row whose swap with `row` leaves fewer conflicts, or `None` if there is none.
fn better_swap(columns: Vec<usize>, row: usize) -> Expect {
    let (n, before) = (columns.len(), clashes(&columns).len());
    let swapped = move |other| {
        let mut board = columns.clone();
        board.swap(row, other);
        board
    };
    let better: Vec<usize> = (0..n)
        .filter(|&other| clashes(&swapped(other)).len() < before)
        .collect();
    Expect::custom(better.first().copied(), move |answer| {
        let given = answer.is_number().then(|| value::number(answer));
        let other = given.or(better.first().copied())?;
        if other >= n {
            return Some(Evidence::text(msg!("learn.swap.no-such-row", last = n - 1)));
        } else if given.is_some() && better.contains(&other) {
            return None;
        }
        let text = msg!(
            "learn.swap.after",
            before = before,
            row = row,
            other = other
        );
        Some(with_clashes(text, &swapped(other)))
    })
}
