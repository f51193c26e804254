use crate::judge::{Expect, Judge, Random, Signature, Type, value};
use crate::shared::boards::{COLUMNS, ROW, all_squares};
use queens_boards::evidence::{Evidence, square};
use queens_solvers::board::{Square, attack};
use queens_solvers::pattern;
use queens_words::{Message, msg};

pub fn judge() -> Judge {
    let mut boards: Vec<Vec<usize>> = (1..=5).flat_map(pattern::permutations).collect();
    boards.extend([1, 2, 5, 10].map(|step| (0..11).map(|row| row * step % 11).collect()));

    let mut judge = Judge::new(Signature::new("conflicts", &[COLUMNS], Type::Number));
    judge.ask(boards.clone(), 40, any_order, |columns| {
        let (count, board) = (clashes(columns).len(), columns.clone());
        let why = move || with_clashes(Message::default(), &board);
        Expect::value(count).showing(why)
    });
    judge.call(Signature::new(
        "partner",
        &[COLUMNS, ROW],
        Type::Optional(&Type::Number),
    ));
    let every_row = |columns: Vec<usize>| (0..columns.len()).map(move |row| (columns.clone(), row));
    let any = |random: &mut Random| {
        let columns = any_order(random);
        let row = random.number(0..=columns.len() - 1);
        (columns, row)
    };
    judge.ask(
        boards.into_iter().flat_map(every_row),
        60,
        any,
        |(columns, row)| better_swap(columns.clone(), *row),
    );
    judge
}

fn any_order(random: &mut Random) -> Vec<usize> {
    let n = random.number(6..=12);
    random.shuffled(0..n)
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
