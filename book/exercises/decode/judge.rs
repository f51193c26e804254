use crate::judge::{Expect, Judge, Signature, Type};

pub fn judge() -> Judge {
    let returns = Type::List(&Type::List(&Type::Text));
    let mut judge = Judge::new(Signature::new("decode", &[("digits", Type::Text)], returns));
    for digits in [
        "7", "12", "26", "27", "10", "06", "126", "301", "2101", "121212",
    ] {
        judge.case([digits], Expect::in_any_order(readings(digits)));
    }
    judge.recursive()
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
