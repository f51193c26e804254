use crate::judge::{Expect, Judge, Signature, Type, Usual};
use crate::shared::grids::{Marks, grid, walk};

pub fn judge() -> Judge {
    let parameters = &[("mine", Type::BOARDS)];
    let mut judge = Judge::new(Signature::new("most_gold", parameters, Type::Number));
    for rows in [
        "5",
        "0",
        "12",
        "10 02",
        "12 30",
        "010 234 050",
        "190 110 919",
        "1203 0450 6708 0090",
    ] {
        let mine = grid(rows);
        let most = |marks| {
            let (mut mine, mut most) = (mine.clone(), 0);
            let width = mine[0].len();
            for at in 0..mine.len() * width {
                let start = (at / width, at % width);
                walk(&mut mine, start, 0, marks, &mut |_, gold| {
                    most = most.max(gold);
                    true
                });
            }
            most
        };
        let expect = Expect::value(most(Marks::Undone))
            .unless(most(Marks::Kept), Usual::MarkKept)
            .unless(mine.iter().flatten().max(), Usual::ResultDropped);
        judge.case([&mine], expect);
    }
    judge.recursive()
}
