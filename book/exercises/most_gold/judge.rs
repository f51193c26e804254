use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};
use crate::shared::grids::{Marks, all_grids, any_grid, open_squares, walk};

pub fn judge() -> Judge {
    let parameters = &[("mine", Type::BOARDS)];
    let mut judge = Judge::new(Signature::new("most_gold", parameters, Type::Number));
    let small = [all_grids(4, &[0, 1, 2]), all_grids(6, &[0, 1])].concat();
    let any = |random: &mut Random| loop {
        let most = random.pick(&[3, 9, 99]);
        let mine = any_grid(random, 5, most);
        if (5..=11).contains(&open_squares(&mine)) {
            return mine;
        }
    };
    judge.ask(small, 100, any, |mine| {
        let (mut walked, mut most) = (mine.clone(), 0);
        let width = mine[0].len();
        for at in 0..mine.len() * width {
            let start = (at / width, at % width);
            walk(&mut walked, start, 0, Marks::Undone, &mut |_, gold| {
                most = most.max(gold);
                true
            });
        }
        Expect::value(most)
            .suspect_below(Usual::MarkKept)
            .suspect_at(mine.iter().flatten().max(), Usual::ResultDropped)
    });
    judge.recursive()
}
