use crate::judge::Judge;
use crate::shared::predictions::ask_number;
use queens_solvers::trace;
use queens_words::msg;

pub fn judge() -> Judge {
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
