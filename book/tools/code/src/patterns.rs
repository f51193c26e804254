//! The form in which a language says how its compilers and its crashes word things.

use regex_lite::Regex;

/// What a crash was, in terms that are the same for every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Not every language says which index it was.
    OutOfRange {
        index: Option<i64>,
        length: Option<usize>,
    },
    /// An unsigned number went below zero.
    Underflow,
    /// A number outgrew its type.
    Overflow,
    StackOverflow,
    OutOfMemory,
    /// It reached a place that is marked as still to be written.
    Unwritten,
    /// A segmentation fault, which may be a bad index or an overflowing stack.
    BadMemory,
    Other,
}

/// How one language words things, as regular expressions in which `^` and `$`
/// are the ends of a line.
pub struct Patterns {
    /// What a crash says, as the group `message`. The first that matches is taken.
    pub(crate) crashes: &'static [&'static str],
    /// The other lines of a crash report.
    pub(crate) report_line: &'static str,
    /// A place in such a report, as the groups `file` and `line`.
    pub(crate) frame: &'static str,
    pub(crate) is_innermost_first: bool,
    /// The groups `index` and `length` fill in [`Kind::OutOfRange`].
    pub(crate) kinds: &'static [(&'static str, Kind)],
    /// The start of a compiler's error or warning, with `level`, `file` and `line`.
    pub(crate) diagnostic: Option<&'static str>,
    /// For compile errors and crashes alike. The first that applies is taken.
    pub(crate) errors: &'static [Rule],
    /// Only those that may explain a wrong answer.
    pub(crate) warnings: &'static [Rule],
}

/// A wrong explanation is worse than none, so a rule asks for all that its words claim.
pub(crate) struct Rule {
    /// Under `errors` in the words. The groups `a` and `b` of either pattern fill its blanks.
    pub(crate) key: &'static str,
    pub(crate) said: &'static str,
    /// What the line of source must hold.
    pub(crate) code: &'static str,
}

impl Patterns {
    /// The key of everything that can be explained.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.errors.iter().chain(self.warnings).map(|rule| rule.key)
    }
}

pub(crate) const fn rule(key: &'static str, said: &'static str) -> Rule {
    Rule {
        key,
        said,
        code: "",
    }
}

impl Rule {
    pub(crate) const fn on(self, code: &'static str) -> Rule {
        Rule { code, ..self }
    }
}

/// The first mark from a Chinese keyboard that is outside a string and a comment.
pub(crate) const FULL_WIDTH: &str =
    r#"^(?:[^"'/]|/[^/*]|"[^"]*"|'[^']*')*?(?P<a>[！-～“”‘’。、【】《》\u{3000}])"#;

pub(crate) const OUT_OF_RANGE: Kind = Kind::OutOfRange {
    index: None,
    length: None,
};

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?mR){pattern}")).expect("the patterns are tested")
}
