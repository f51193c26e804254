use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_lists;

pub fn judge() -> Judge {
    let returns = Type::List(&Type::List(&Type::Text));
    let mut judge = Judge::new(Signature::new("decode", &[("digits", Type::Text)], returns));
    let mut small = all_lists(1..=2, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    // The digits on each side of 0, 10, 20 and 26.
    small.extend(all_lists(3..=3, &[0, 1, 2, 3, 6, 7]));
    judge.ask(small.iter().map(|it| written(it)), 60, any, |digits| {
        Expect::in_any_order(readings(digits))
    });
    judge.recursive()
}

fn written(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect()
}

/// Mostly a true message, since random digits seldom have many readings.
fn any(random: &mut Random) -> String {
    loop {
        let least = usize::from(random.chance(75));
        let digits = written(&random.list(2..=7, least..=26));
        // There is room for only so many in a check's report.
        if readings(&digits).len() <= 10 {
            return digits;
        }
    }
}

fn readings(digits: &str) -> Vec<Vec<String>> {
    if digits.is_empty() {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for code in (1..=26).map(|code| code.to_string()) {
        for rest in digits.strip_prefix(&code).into_iter().flat_map(readings) {
            found.push([vec![code.clone()], rest].concat());
        }
    }
    found
}
