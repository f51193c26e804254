use crate::judge::{Expect, Judge, Signature, Type, Usual};

pub fn judge() -> Judge {
    let mut judge = Judge::new(Signature::new(
        "digit_sum",
        &[("n", Type::Number)],
        Type::Number,
    ));
    for n in [0, 7, 10, 92, 352, 14_200, 365_596] {
        let digits = n.to_string().into_bytes().into_iter();
        let sum: u8 = digits.map(|digit| digit - b'0').sum();
        judge.case([n], Expect::value(sum).unless(n % 10, Usual::ResultDropped));
    }
    judge.recursive()
}
