//! Reads what compilers and crashes say, and explains the errors that beginners meet.
//!
//! `report` finds a crash in any text, and `explain` puts an error into plain
//! words. Each language's wording is the `errors.rs` of its folder.

mod explain;
mod report;

pub use crate::patterns::Kind;
pub use explain::{Explained, explain_crash, explain_errors, marks, warnings};
use regex_lite::Captures;
pub use report::{Crash, crash, is_report, kind};

fn number<T: std::str::FromStr>(found: &Captures, group: &str) -> Option<T> {
    found.name(group)?.as_str().parse().ok()
}

/// Whether a match's `file`, with or without its folders, is this one.
fn is_in(found: &Captures, file: &str) -> bool {
    let bare = |path: &str| path.rsplit(['/', '\\']).next().map(str::to_owned);
    (found.name("file")).is_some_and(|path| bare(path.as_str()) == bare(file))
}
