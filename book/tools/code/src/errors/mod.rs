//! Reads what compilers and crashes say, and explains the errors that beginners meet.
//!
//! `report` finds a crash in any text, and `explain` puts an error into
//! plain words. Each language's wording is in a file of its own.

mod cpp;
mod explain;
mod java;
mod python;
mod report;
mod rust;

pub use cpp::CPP;
pub use explain::{Explained, explain_crash, explain_errors, marks, warnings};
pub use java::JAVA;
pub use python::PYTHON;
use regex_lite::{Captures, Regex};
pub use report::{Crash, Kind, crash, is_report, kind};
pub use rust::RUST;

/// How one language words things, as regular expressions in which `^` and `$`
/// are the ends of a line.
pub struct Patterns {
    /// What a crash says, as the group `message`. The first that matches is taken.
    crashes: &'static [&'static str],
    /// The other lines of a crash report.
    report_line: &'static str,
    /// A place in such a report, as the groups `file` and `line`.
    frame: &'static str,
    is_innermost_first: bool,
    /// The groups `index` and `length` fill in [`Kind::OutOfRange`].
    kinds: &'static [(&'static str, Kind)],
    /// The start of a compiler's error or warning, with `level`, `file` and `line`.
    diagnostic: Option<&'static str>,
    /// For compile errors and crashes alike. The first that applies is taken.
    errors: &'static [Rule],
    /// Only those that may explain a wrong answer.
    warnings: &'static [Rule],
}

/// A wrong explanation is worse than none, so a rule asks for all that its words claim.
struct Rule {
    /// Under `errors` in the words. The groups `a` and `b` of either pattern fill its blanks.
    key: &'static str,
    said: &'static str,
    /// What the line of source must hold.
    code: &'static str,
}

impl Patterns {
    /// The key of everything that can be explained.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.errors.iter().chain(self.warnings).map(|rule| rule.key)
    }
}

const fn rule(key: &'static str, said: &'static str) -> Rule {
    Rule {
        key,
        said,
        code: "",
    }
}

impl Rule {
    const fn on(self, code: &'static str) -> Rule {
        Rule { code, ..self }
    }
}

/// The first mark from a Chinese keyboard that is outside a string and a comment.
const FULL_WIDTH: &str =
    r#"^(?:[^"'/]|/[^/*]|"[^"]*"|'[^']*')*?(?P<a>[！-～“”‘’。、【】《》\u{3000}])"#;

const OUT_OF_RANGE: Kind = Kind::OutOfRange {
    index: None,
    length: None,
};

fn regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?mR){pattern}")).expect("the patterns are tested")
}

fn number<T: std::str::FromStr>(found: &Captures, group: &str) -> Option<T> {
    found.name(group)?.as_str().parse().ok()
}

/// Whether a match's `file`, with or without its folders, is this one.
fn is_in(found: &Captures, file: &str) -> bool {
    let bare = |path: &str| path.rsplit(['/', '\\']).next().map(str::to_owned);
    (found.name("file")).is_some_and(|path| bare(path.as_str()) == bare(file))
}
