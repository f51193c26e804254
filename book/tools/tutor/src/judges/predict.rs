//! The judges of predictions. What they say of a wrong one never gives the answer away.

use super::puzzle::all_squares;
use super::{Blank, Expect, Function, Judge, Type};
use queens_boards::evidence::{Evidence, square};
use queens_solvers::board::{Square, attack};
use queens_solvers::plain;
use queens_solvers::trace::{self, Event};
use queens_words::{Message, msg};
use serde::Serialize;
use serde_json::json;

fn ask(judge: &mut Judge, name: &'static str, blank: Blank, expect: Expect) {
    let returns = match blank {
        Blank::Number { .. } => Type::Number,
        _ => Type::SQUARES,
    };
    judge.call(Function::new(name, &[], returns));
    let blank = Some(blank);
    judge.case((), Expect { blank, ..expect });
}

/// Exactly `right`. Each of the `likely` answers has its own words, and any other gets `why`.
fn expect<T: Serialize>(
    right: T,
    likely: &[(T, Message)],
    why: Message,
    show: impl Fn(Message) -> Evidence + 'static,
) -> Expect {
    let likely: Vec<_> = (likely
        .iter()
        .map(|(wrong, why)| (json!(wrong), why.clone())))
    .collect();
    let right = json!(right);
    Expect::custom(right.clone(), move |answer| {
        let known = likely.iter().find(|(wrong, _)| wrong == answer);
        (*answer != right).then(|| show(known.map_or(&why, |(_, why)| why).clone()))
    })
}

fn ask_number(
    judge: &mut Judge,
    name: &'static str,
    right: u64,
    likely: &[(u64, Message)],
    why: Message,
) {
    let expect = expect(right, likely, why, Evidence::text);
    let likely = likely.iter().map(|(wrong, _)| *wrong).collect();
    ask(judge, name, Blank::Number { likely }, expect);
}

/// A square that is off the board, or listed twice.
fn miswritten(n: usize, sorted: &[Square]) -> Option<Evidence> {
    let off = sorted.iter().find(|(row, col)| *row.max(col) >= n);
    let off = off.map(|&off| msg!("learn.square.off", square = square(off)));
    let is_twice = sorted.windows(2).any(|two| two[0] == two[1]);
    (off.or(is_twice.then(|| msg!("learn.square.twice")))).map(Evidence::text)
}

pub fn safe_squares() -> Judge {
    let mut judge = Judge::default();
    let questions: [(_, _, &'static [Square]); 3] = [
        ("first", 4, &[(0, 0)]),
        ("second", 4, &[(1, 1)]),
        ("third", 5, &[(0, 1), (3, 2)]),
    ];
    for (name, n, queens) in questions {
        let is_safe =
            |square: &Square| queens.iter().all(|&queen| attack(queen, *square).is_none());
        let why = move |given: &[Square]| match given.iter().find(|square| !is_safe(square)) {
            None => Evidence::squares(msg!("learn.square.missed"), n, queens),
            Some(&taken) if queens.contains(&taken) => Evidence::squares(
                msg!("learn.square.taken", square = square(taken)),
                n,
                queens,
            ),
            Some(&attacked) => {
                let text = msg!("learn.square.attacked", square = square(attacked));
                Evidence::squares(text, n, &[queens, &[attacked]].concat()).with_attack()
            }
        };
        let safe = all_squares(n).filter(is_safe).collect();
        let why = move |given: &[Square]| miswritten(n, given).unwrap_or_else(|| why(given));
        let queens = queens.to_vec();
        let blank = Blank::Squares { n, queens };
        ask(&mut judge, name, blank, Expect::squares(safe, why));
    }
    judge
}

/// The board at each call.
fn calls(n: usize) -> Vec<Vec<Square>> {
    let mut boards = Vec::new();
    trace::for_each(n, |event, columns| {
        if let Event::Call { row } = event {
            boards.push(columns[..row].iter().copied().enumerate().collect());
        }
    });
    boards
}

pub fn next_board() -> Judge {
    const N: usize = 6;
    let boards = calls(N);
    // At a dead end, the next board has no more queens than this one.
    let mut dead_ends = (0..).filter(|&at| boards[at + 1].len() <= boards[at].len());
    let [first, second] = [(); 2].map(|()| dead_ends.next().expect("there are many"));
    let mut judge = Judge::default();
    for (name, moment) in [
        ("first_dead_end", first),
        ("next_board", first + 1),
        ("second_dead_end", second),
    ] {
        let likely = boards.clone();
        let boards = boards.clone();
        let right = boards[moment].clone();
        let why = move |given: &[Square]| {
            let text = match boards.iter().position(|board| board == given) {
                Some(at) if at < moment => msg!("learn.by-hand.early"),
                Some(_) => msg!("learn.by-hand.late"),
                None => msg!("learn.by-hand.never"),
            };
            miswritten(N, given).unwrap_or_else(|| Evidence::squares(text, N, given).with_attack())
        };
        let blank = Blank::Queens { n: N, likely };
        ask(&mut judge, name, blank, Expect::squares(right, why));
    }
    judge
}

pub fn tree_size() -> Judge {
    let mut judge = Judge::default();
    let three = trace::stats(3);
    let likely = [
        (three.calls - 1, msg!("learn.tree.root")),
        (three.tries, msg!("learn.tree.not-tries")),
    ];
    let why = msg!("learn.tree.calls");
    ask_number(&mut judge, "calls_on_three", three.calls, &likely, why);

    let likely = [
        (three.calls - 1, msg!("learn.tree.safe-only")),
        (3 * 3 * 3, msg!("learn.tree.unpruned")),
        (3 + 3 * 3 + 3 * 3 * 3, msg!("learn.tree.unpruned")),
    ];
    let why = msg!("learn.tree.tries");
    ask_number(
        &mut judge,
        "tries_on_three",
        three.tries,
        &likely,
        why.clone(),
    );

    let five = trace::stats(5);
    let likely = [
        (five.calls - 1, msg!("learn.tree.safe-only")),
        (five.calls * 5, msg!("learn.tree.full")),
    ];
    ask_number(&mut judge, "tries_on_five", five.tries, &likely, why);
    judge
}

pub fn frames() -> Judge {
    let mut judge = Judge::default();
    let [six, three] = [6, 3].map(|n| trace::stats(n).depth as u64);
    let why = msg!("learn.tree.depth");
    let likely = [(six - 1, msg!("learn.tree.newest"))];
    ask_number(&mut judge, "depth_on_six", six, &likely, why.clone());
    let likely = [
        (three - 1, msg!("learn.tree.newest")),
        (three + 1, msg!("learn.tree.never-full")),
    ];
    ask_number(&mut judge, "depth_on_three", three, &likely, why);

    let solution = plain::solve(4).remove(0);
    let mut tries = Vec::new();
    let mut found = false;
    trace::for_each(4, |event, _| match event {
        Event::Solution => found = true,
        Event::Try { row, col } if found => tries.push((row, col)),
        _ => {}
    });
    let likely = [
        (vec![(0, 2), (1, 0), (1, 1)], msg!("learn.tree.not-the-top")),
        (vec![(2, 1), (2, 2), (2, 3)], msg!("learn.tree.last-row")),
        (vec![(3, 3), (2, 0), (2, 1)], msg!("learn.tree.not-afresh")),
    ];
    let blank = Blank::Sequence {
        n: 4,
        queens: solution.iter().copied().enumerate().collect(),
        likely: likely.iter().map(|(wrong, _)| wrong.clone()).collect(),
    };
    let show = move |why| Evidence::board(why, 4, &solution);
    let expect = expect(
        tries[..3].to_vec(),
        &likely,
        msg!("learn.tree.resumes"),
        show,
    );
    ask(&mut judge, "next_three_tries", blank, expect);
    judge
}
