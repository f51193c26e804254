use crate::judge::{Expect, Judge, Random, Signature, Type, value};
use queens_boards::evidence::Evidence;
use queens_words::{Message, msg};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new(
        "hanoi_moves",
        &[("n", Type::Number)],
        Type::SQUARES,
    ));
    let any = |random: &mut Random| random.number(1..=10);
    judge.ask(1..=8, 0, any, |&n| {
        let fault =
            move |answer: &_| fault_in_moves(n, &value::squares(answer)).map(Evidence::text);
        Expect::custom(moves(n, 0, 2, 1), fault)
    });
    judge.recursive()
}

/// From a peg, and to a peg.
type Move = (usize, usize);

/// The moves of the tower of Hanoi, each from a peg and to a peg.
pub fn moves(n: usize, source: usize, target: usize, spare: usize) -> Vec<Move> {
    if n == 0 {
        return Vec::new();
    }
    let before = moves(n - 1, source, spare, target);
    [
        before,
        vec![(source, target)],
        moves(n - 1, spare, target, source),
    ]
    .concat()
}

/// Plays the moves on a tower of `n`, as far as the rules allow.
fn fault_in_moves(n: usize, moves: &[Move]) -> Option<Message> {
    let mut pegs = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
    for (number, &(source, target)) in (1_usize..).zip(moves) {
        if source.max(target) >= pegs.len() {
            let (source, target) = (source.cast_signed(), target.cast_signed());
            return Some(msg!(
                "learn.hanoi.no-peg",
                number = number,
                source = source,
                target = target
            ));
        }
        let Some(disc) = pegs[source].pop() else {
            return Some(msg!("learn.hanoi.empty", number = number, source = source));
        };
        if let Some(&under) = pegs[target].last().filter(|&&under| under < disc) {
            return Some(msg!(
                "learn.hanoi.too-large",
                number = number,
                disc = disc,
                target = target,
                under = under
            ));
        }
        pegs[target].push(disc);
    }
    if pegs[2].len() < n {
        return Some(msg!("learn.hanoi.unfinished", pegs = format!("{pegs:?}")));
    }
    let fewest = (1_usize << n) - 1;
    (moves.len() > fewest)
        .then(|| msg!("learn.hanoi.too-many", moves = moves.len(), fewest = fewest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens_words::Lang;

    #[test]
    fn each_way_of_failing_hanoi_is_told_apart() {
        assert!(fault_in_moves(3, &moves(3, 0, 2, 1)).is_none());
        let wrong: [(usize, &[Move], &str); 5] = [
            (1, &[(0, 3)], "the pegs are 0, 1 and 2"),
            (2, &[(0, 1), (2, 0)], "Move 2 takes a disc from peg 2"),
            (2, &[(0, 2), (0, 2)], "on top of the smaller disc 1"),
            (2, &[(0, 1), (0, 2)], "[[], [1], [2]]"),
            (1, &[(0, 1), (1, 2)], "in 2 moves"),
        ];
        for (n, moves, expected) in wrong {
            let said = Lang::En.words().say(&fault_in_moves(n, moves).unwrap());
            assert!(said.contains(expected), "{said}");
        }
    }
}
