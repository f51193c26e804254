//! The judges of Part III.

use super::puzzle::{COLUMNS, all_arrays, all_squares};
use super::search::{N, ask_counts, ask_larger_counts, counter};
use super::{Compound, Expect, Function, Judge, Type, value};
use queens_boards::diagnosis::Scope;
use queens_boards::evidence::Evidence;
use queens_solvers::iterator::Solutions;
use queens_solvers::{plain, symmetry};
use queens_words::{Message, msg};
use serde_json::{Value, json};

pub fn two_flags() -> Judge {
    counter(Scope::Flags)
}

pub fn next_solution() -> Judge {
    let (parameters, returns) = (
        &[("previous", Type::NUMBERS)],
        Type::Optional(&Type::NUMBERS),
    );
    let mut judge = Judge::new(Function::new("next_solution", parameters, returns));
    for n in (1..=8).chain([11]) {
        if n > 8 {
            judge.if_quicker_than(100);
        }
        let all: Vec<Vec<usize>> = Solutions::new(n)
            .take(if n > 8 { 4 } else { usize::MAX })
            .collect();
        let asked = if n > 8 { all.len() - 1 } else { all.len() };
        for (at, previous) in all[..asked].iter().enumerate() {
            judge.case(
                [previous],
                after(previous.clone(), all.get(at + 1).cloned()),
            );
        }
    }
    judge
}

fn after(previous: Vec<usize>, next: Option<Vec<usize>>) -> Expect {
    Expect::custom(next.clone(), move |answer| {
        let board = answer.is_array().then(|| value::numbers(answer));
        if board == next {
            return None;
        }
        let n = previous.len();
        let no_solution = board
            .as_ref()
            .and_then(|board| Evidence::against(msg!("learn.next.wrong"), n, board));
        no_solution.or_else(|| {
            Some(match &next {
                _ if board.as_ref() == Some(&previous) => {
                    Evidence::board(msg!("learn.next.same"), n, &previous)
                }
                Some(next) => Evidence::missed(msg!("learn.next.missed"), next),
                None => Evidence::board(msg!("learn.next.last"), n, &previous),
            })
        })
    })
}

pub fn three_masks() -> Judge {
    counter(Scope::Masks)
}

pub fn mirror_and_turn() -> Judge {
    let mut judge = counts_first();
    judge.call(Function::new("turn_left", &[COLUMNS], Type::NUMBERS));
    for columns in (1..=8).flat_map(Solutions::new) {
        let (n, right) = (columns.len(), symmetry::images(&columns).swap_remove(3));
        let (col, turned) = (columns[0], right.clone());
        let why = move || {
            let text = msg!("learn.turn.lands", col = col, row = n - 1 - col);
            Evidence {
                marked: vec![(n - 1 - col, 0)],
                ..Evidence::board(text, n, &turned)
            }
        };
        judge.case([&columns], Expect::value(right).showing(why));
    }
    judge
}

pub fn lost_work() -> Judge {
    let mut judge = counts_first();
    let every_part = Compound {
        names: &["jobs", "parts"],
        returns: Type::BOARDS,
        calls: |it| {
            (1..=value::number(&it[1]))
                .map(|part| json!([it[0], part, it[1]]))
                .collect()
        },
        answer: Value::Array,
        show: |calls| format!("[{}]", calls.join(", ")),
    };
    let parameters = &[
        ("jobs", Type::Number),
        ("part", Type::Number),
        ("parts", Type::Number),
    ];
    judge.call(Function {
        compound: Some(every_part),
        ..Function::new("shard", parameters, Type::NUMBERS)
    });
    for jobs in (1..=12).chain([0, 100]) {
        for parts in 1..=8 {
            let deal = |part| (part..jobs).step_by(parts).collect();
            let dealt: Vec<Vec<usize>> = (0..parts).map(deal).collect();
            let fault = move |answer: &Value| {
                fault_in_shards(jobs, &value::boards(answer)).map(Evidence::text)
            };
            judge.case((jobs, parts), Expect::custom(dealt, fault));
        }
    }
    judge
}

/// Any fair sharing is right, whether in turns or in runs.
fn fault_in_shards(jobs: usize, shards: &[Vec<usize>]) -> Option<Message> {
    let mut taken = vec![false; jobs];
    for &job in shards.iter().flatten() {
        match taken.get_mut(job) {
            None => {
                return Some(msg!(
                    "learn.shard.no-such-job",
                    job = value::signed(job),
                    jobs = jobs
                ));
            }
            Some(true) => return Some(msg!("learn.shard.twice", job = job)),
            Some(taken) => *taken = true,
        }
    }
    if let Some(job) = taken.iter().position(|taken| !taken) {
        return Some(msg!("learn.shard.lost", job = job));
    }
    let sizes = || shards.iter().map(Vec::len);
    let (least, most) = (sizes().min()?, sizes().max()?);
    (most > least + 1).then(|| msg!("learn.shard.uneven", most = most, least = least))
}

pub fn two_halves() -> Judge {
    let no_common_bit = Compound {
        names: &["n", "middle", "top", "bottom"],
        returns: Type::Bool,
        calls: |it| vec![json!([it[0], 0, it[2]]), json!([it[0], it[1], it[3]])],
        answer: |keys| {
            // Java's 64 bits have a sign.
            let bits = |key: &Value| key.as_u64().or(key.as_i64().map(|key| key as u64));
            json!(bits(&keys[0]).zip(bits(&keys[1])).map(|(a, b)| a & b == 0))
        },
        show: |keys| format!("({}) == 0", keys.join(" & ")),
    };
    let parameters = &[N, ("first_row", Type::Number), ("half", Type::NUMBERS)];
    let mut judge = Judge::new(Function {
        compound: Some(no_common_bit),
        ..Function::new("key", parameters, Type::Number)
    });
    let mut ask = |top: &[usize], bottom: &[usize]| {
        let (board, middle) = ([top, bottom].concat(), top.len());
        let n = board.len();
        let against = Evidence::against(Message::default(), n, &board);
        let expect = Expect::value(against.is_none());
        let why = against.unwrap_or_else(|| Evidence::board(msg!("learn.halves.fit"), n, &board));
        judge.case(
            (n, middle, top, bottom),
            expect.showing(move || why.clone()),
        );
    };
    let at_peace = |half: &[usize]| (0..half.len()).all(|row| plain::is_safe(half, row));
    for board in (2..=5).flat_map(all_arrays) {
        let (top, bottom) = board.split_at(board.len() / 2);
        if at_peace(top) && at_peace(bottom) {
            ask(top, bottom);
        }
    }
    // Bits that run into each other may do so only on a larger board.
    for n in 6..=10 {
        let solutions: Vec<Vec<usize>> = Solutions::new(n).take(12).collect();
        for (one, other) in all_squares(solutions.len()) {
            ask(&solutions[one][..n / 2], &solutions[other][n / 2..]);
        }
    }
    ask_counts(&mut judge);
    ask_larger_counts(&mut judge, 30);
    judge
}

/// A judge that asks for the counts before anything else, so that a mistake
/// which they reveal is named beside a wrong count.
fn counts_first() -> Judge {
    let mut judge = Judge::default();
    ask_counts(&mut judge);
    judge.of(Scope::Totals)
}
