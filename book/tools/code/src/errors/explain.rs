//! An error or a warning in plain words, where a rule is sure of it.

use super::{Crash, crash, is_in, number};
use crate::language::Language;
use crate::patterns::{Kind, Rule, regex};
use queens_words::{Message, msg};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    pub line: Option<usize>,
    pub message: Message,
}

impl Explained {
    /// The message, after its line.
    pub fn said(&self) -> Message {
        match self.line {
            Some(line) => msg!("errors.on-line", line = line, message = self.message),
            None => self.message.clone(),
        }
    }
}

/// The first error only, since the rest often follow from it. Python, which
/// has no compiler, reports a syntax error as it does a crash.
pub fn explain_errors(
    text: &str,
    language: &'static Language,
    file: &str,
    source: &str,
) -> Option<Explained> {
    if language.errors.diagnostic.is_none() {
        return explain_crash(&crash(text, Some(language), Some(file))?, source);
    }
    let (line, said) = diagnostics(text, language, file, "error")
        .into_iter()
        .next()?;
    // An error past the end is about what was added to the reader's file.
    let code = line_of(source, line?)?;
    apply(language.errors.errors, &said, code, line)
}

/// What to say on the lines that have errors: an explanation, or else the compiler's own words.
pub fn marks(text: &str, language: &'static Language, file: &str, source: &str) -> Vec<Explained> {
    /// Later errors mostly follow from these.
    const MOST: usize = 5;
    let mut marks = Vec::from_iter(explain_errors(text, language, file, source));
    if language.errors.diagnostic.is_none() {
        marks.extend(
            crash(text, Some(language), Some(file)).map(|crash| Explained {
                line: crash.line,
                message: Message::text(crash.message),
            }),
        );
    }
    let heading = regex(r"^.*?\berror(?:\[\w+\])?: ");
    for (line, said) in diagnostics(text, language, file, "error") {
        let first = said.lines().next().unwrap_or_default();
        let message = Message::text(heading.replace(first, ""));
        marks.push(Explained { line, message });
    }
    let mut marked = BTreeSet::new();
    marks.retain(|mark| {
        (mark.line).is_some_and(|line| line_of(source, line).is_some() && marked.insert(line))
    });
    marks.truncate(MOST);
    marks
}

pub fn explain_crash(crash: &Crash, source: &str) -> Option<Explained> {
    if let Some(crash) = unclosed(crash, source) {
        return explain_crash(&crash, source);
    }
    let code = crash.line.and_then(|line| line_of(source, line));
    let rules = crash.language.errors.errors;
    apply(rules, &crash.message, code.unwrap_or(""), crash.line).or_else(|| {
        let message = match crash.kind {
            Kind::OutOfRange {
                length: Some(0), ..
            } => msg!("errors.empty"),
            Kind::OutOfRange {
                index: Some(index),
                length: Some(length),
            } => msg!(
                "errors.index",
                index = index,
                length = length,
                last = length - 1
            ),
            Kind::OutOfRange { .. } => msg!("errors.some-index"),
            Kind::Underflow => msg!("errors.underflow"),
            Kind::Overflow => msg!("errors.overflow"),
            Kind::StackOverflow => msg!("errors.stack-overflow"),
            Kind::BadMemory => msg!("errors.bad-memory"),
            Kind::OutOfMemory | Kind::Unwritten | Kind::Other => return None,
        };
        // The stack runs out wherever the program happens to be.
        let line = crash.line.filter(|_| crash.kind != Kind::StackOverflow);
        Some(Explained { line, message })
    })
}

/// Before 3.10, Python blames a later line for a bracket that is never closed. This is what it says since.
fn unclosed(crash: &Crash, source: &str) -> Option<Crash> {
    regex("^SyntaxError: (?:invalid syntax$|unexpected EOF)").find(&crash.message)?;
    let (read, mut open) = (crash.language.syntax.read(source), Vec::new());
    for (line, text) in (1..).zip(read.bare().lines()) {
        for letter in text.chars() {
            match letter {
                '(' | '[' | '{' => open.push((line, letter)),
                ')' | ']' | '}' => _ = open.pop()?,
                _ => {}
            }
        }
    }
    let (line, bracket) = open.pop().filter(|it| Some(it.0) < crash.line)?;
    Some(Crash {
        line: Some(line),
        message: format!("SyntaxError: '{bracket}' was never closed"),
        ..crash.clone()
    })
}

/// The warnings about `file` that may explain a wrong answer, one to a line.
pub fn warnings(text: &str, language: &Language, file: &str) -> Vec<Explained> {
    let all = diagnostics(text, language, file, "warning").into_iter();
    let mut explained: Vec<Explained> = all
        .filter_map(|(line, said)| apply(language.errors.warnings, &said, "", Some(line?)))
        .collect();
    explained.sort_by_key(|warning| warning.line);
    explained.dedup_by_key(|warning| warning.line);
    explained
}

/// All that is said at this level, each with its line if that is in `file`.
fn diagnostics(
    text: &str,
    language: &Language,
    file: &str,
    level: &str,
) -> Vec<(Option<usize>, String)> {
    let Some(start) = language.errors.diagnostic.map(regex) else {
        return Vec::new();
    };
    let starts: Vec<_> = start.captures_iter(text).collect();
    let begins = |at: usize| Some(starts.get(at)?.get(0)?.start());
    let of_level = (0..starts.len()).filter(|&at| &starts[at]["level"] == level);
    let diagnostic = |at: usize| {
        let said = &text[begins(at).unwrap_or(0)..begins(at + 1).unwrap_or(text.len())];
        let line = number(&starts[at], "line").filter(|_| is_in(&starts[at], file));
        // GCC's quotation marks depend on the locale.
        (line, said.replace(['‘', '’'], "'"))
    };
    of_level.map(diagnostic).collect()
}

fn line_of(source: &str, line: usize) -> Option<&str> {
    source.lines().nth(line.checked_sub(1)?)
}

fn apply(rules: &[Rule], said: &str, code: &str, line: Option<usize>) -> Option<Explained> {
    rules.iter().find_map(|rule| {
        let found = [
            regex(rule.said).captures(said)?,
            regex(rule.code).captures(code)?,
        ];
        let group = |name| {
            found
                .iter()
                .find_map(|found| Some(found.name(name)?.as_str()))
        };
        let a = group("a").unwrap_or_default();
        let b = group("b").map_or_else(|| a.chars().map(narrow).collect(), str::to_owned);
        let key = rule.key;
        let message = msg!(format!("errors.{key}"), a = a, b = b);
        Some(Explained { line, message })
    })
}

/// What the same key gives with the input method switched to English. That is
/// the blank `b`, where a rule has no group for it.
fn narrow(mark: char) -> char {
    let pairs = "“”‘’。、【】《》\u{3000}"
        .chars()
        .zip("\"\"''.\\[]<> ".chars());
    let shifted = char::from_u32(u32::from(mark).wrapping_sub(0xFEE0)).filter(char::is_ascii);
    let paired = pairs.into_iter().find(|&(wide, _)| wide == mark);
    paired.map(|(_, narrow)| narrow).or(shifted).unwrap_or(mark)
}
