use crate::judge::{Expect, Judge, Random, Signature, Type, value};
use crate::shared::boards::{all_squares, any_solution};
use crate::shared::solvers::N;
use queens_boards::evidence::{Evidence, square};
use queens_solvers::board::{Square, attack};
use queens_solvers::iterator::Solutions;
use queens_words::{Message, msg};

pub fn judge() -> Judge {
    let parameters = &[N, ("queens", Type::SQUARES), ("blocked", Type::SQUARES)];
    let mut judge = Judge::new(Signature::new("fewest_choices", parameters, Type::SQUARES));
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
    judge.ask([], 80, any, |(n, queens, blocked)| {
        tightest_line(*n, queens, blocked)
    });
    judge
}

/// Some of the queens of a solution, in any order, and blocked squares among them.
fn any(random: &mut Random) -> (usize, Vec<Square>, Vec<Square>) {
    let n = random.number(4..=10);
    let solution = any_solution(random, n);
    let mut queens = random.shuffled(solution.into_iter().enumerate());
    queens.truncate(random.number(0..=n - 1));
    let mut blocked = random.shuffled(all_squares(n).filter(|it| !queens.contains(it)));
    blocked.truncate(random.number(0..=2 * n));
    (n, queens, blocked)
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
