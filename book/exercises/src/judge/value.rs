//! An argument or an answer, as the Rust value that a judge works with.

pub use queens_code::value::{Type, items};
use queens_solvers::board::Square;
use serde_json::Value;

/// A negative number becomes one that is off any board. [`usize::cast_signed`] gives it back.
pub fn number(value: &Value) -> usize {
    let small = value.as_i64().and_then(|it| isize::try_from(it).ok());
    small.unwrap_or(isize::MAX) as usize
}

pub fn numbers(value: &Value) -> Vec<usize> {
    items(value).map(number).collect()
}

pub fn boards(value: &Value) -> Vec<Vec<usize>> {
    items(value).map(numbers).collect()
}

pub fn squares(value: &Value) -> Vec<Square> {
    let square = |pair: &Value| (number(&pair[0]), number(&pair[1]));
    items(value).map(square).collect()
}

pub fn texts(value: &Value) -> Vec<&str> {
    items(value).filter_map(Value::as_str).collect()
}
