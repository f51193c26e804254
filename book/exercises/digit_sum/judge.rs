use crate::judge::{Expect, Judge, Random, Signature, Type, Usual};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new(
        "digit_sum",
        &[("n", Type::Number)],
        Type::Number,
    ));
    // Nine digits always fit an `int`.
    let any = |random: &mut Random| {
        let digits = random.list(3..=9, 0..=9).into_iter();
        digits.fold(0, |n, digit| 10 * n + digit)
    };
    judge.ask(0..=120, 100, any, |n| {
        let digits = n.to_string().into_bytes().into_iter();
        let sum: u8 = digits.map(|digit| digit - b'0').sum();
        Expect::value(sum).suspect_at(n % 10, Usual::ResultDropped)
    });
    judge.recursive()
}
