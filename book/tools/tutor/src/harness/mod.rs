//! A judge's cases, on their way to a language's [`Harness`](queens_code::harness::Harness),
//! and the [`report`] that comes back.

mod ending;
pub mod report;

pub use ending::Ending;
use queens_code::language::Language;
use queens_exercises::judge::{Case, Judge};
use serde_json::Value;

/// The case as the learner would type it: `is_safe(&[0, 1], 1)`, or a program's input.
pub fn show_case(language: &Language, judge: &Judge, case: &Case) -> String {
    let Some(function) = judge.function(case) else {
        return case.stdin().trim_end().to_owned();
    };
    let call = |values: Vec<Value>| language.harness.show_call(function, &values);
    let calls: Vec<String> = judge.calls(case).into_iter().map(call).collect();
    match judge.compound(case) {
        Some(compound) => (compound.show)(calls),
        None => calls.concat(),
    }
}
