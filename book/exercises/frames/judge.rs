use crate::judge::{Blank, Judge};
use crate::shared::predictions::{ask, ask_number, expect};
use queens_boards::evidence::Evidence;
use queens_solvers::plain;
use queens_solvers::trace::{self, Event};
use queens_words::msg;

pub fn judge() -> Judge {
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
