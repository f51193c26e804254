//! A crash report, in terms that are the same for every language.

use super::{is_in, number};
use crate::language::{self, Language};
use crate::patterns::{Kind, regex};
use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub language: &'static Language,
    pub kind: Kind,
    /// In the program's source.
    pub line: Option<usize>,
    /// The report's own sentence.
    pub message: String,
}

/// The crash that is reported anywhere in `text`, in `language` or in any.
/// Its line is that of the innermost frame in `file`, or in any file.
pub fn crash(text: &str, language: Option<&'static Language>, file: Option<&str>) -> Option<Crash> {
    let mut languages = language::ALL.into_iter();
    languages.find_map(|candidate| {
        let patterns = language
            .is_none_or(|it| it == candidate)
            .then_some(candidate.errors)?;
        let found = (patterns.crashes.iter()).find_map(|pattern| regex(pattern).captures(text))?;
        let message = Vec::from_iter(found["message"].lines().map(str::trim)).join(" ");
        // A report may follow another that it caused, or lead up to one.
        let whole = found.get(0)?;
        let near = match patterns.is_innermost_first {
            true => &text[whole.start()..],
            false => &text[..whole.end()],
        };
        let frame = regex(patterns.frame);
        let frames = frame.captures_iter(near);
        let mut frames = frames.filter(|frame| file.is_none_or(|file| is_in(frame, file)));
        let innermost = match patterns.is_innermost_first {
            true => frames.next(),
            false => frames.last(),
        };
        Some(Crash {
            language: candidate,
            kind: kind(&message, candidate),
            line: innermost.and_then(|frame| number(&frame, "line")),
            message,
        })
    })
}

/// The kind of a panic or an exception, from its own sentence.
pub fn kind(message: &str, language: &Language) -> Kind {
    let mut kinds = language.errors.kinds.iter();
    match kinds.find_map(|&(pattern, kind)| Some((regex(pattern).captures(message)?, kind))) {
        Some((found, Kind::OutOfRange { .. })) => Kind::OutOfRange {
            // C++ shows a negative index as the huge unsigned number that it became.
            index: number(&found, "index").or(number(&found, "index").map(u64::cast_signed)),
            length: number(&found, "length"),
        },
        Some((_, kind)) => kind,
        None => Kind::Other,
    }
}

/// Whether a line, taken alone, is from a crash report in some language. The
/// source that a report quotes, and a panic's own words, may be anything.
pub fn is_report(line: &str) -> bool {
    static ANY: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let patterns = language::ALL.iter().flat_map(|language| {
            let errors = language.errors;
            errors.crashes.iter().chain([&errors.report_line])
        });
        patterns.map(|pattern| regex(pattern)).collect()
    });
    // Most lines that are asked about are boards, and there may be millions.
    let has_words = line
        .chars()
        .filter(|c| c.is_alphabetic() && *c != 'Q')
        .count()
        > 2;
    has_words && ANY.iter().any(|pattern| pattern.is_match(line))
}
