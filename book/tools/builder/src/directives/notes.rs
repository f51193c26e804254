//! The list under a listing. Each item starts with a piece of one of its lines,
//! and the line and its note get the same marker, ① ② ③.
//!
//! ```text
//! - `row == n` For every language.
//! - `.push`|`.append`|`.add` For every language, where their lines differ.
//! - java cpp: `int n` For these alone.
//! - promise: `size` No note, but a comment above
//!   that function, with these line breaks.
//! ```
//!
//! A promise comes from the page because an example's own comments are in English alone.

use crate::markdown;
use anyhow::{Context, Result, bail, ensure};
use queens_code::language::{self, Language, RUST};
use regex::{Regex, Replacer};
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const MARKERS: &str = "①②③④⑤⑥⑦⑧⑨";

pub struct Notes<'a> {
    notes: Vec<Note<'a>>,
    promises: Vec<Promise<'a>>,
}

struct Promise<'a> {
    function: &'a str,
    text: &'a str,
}

struct Note<'a> {
    languages: Vec<&'static Language>,
    pieces: Vec<&'a str>,
    text: &'a str,
}

/// An item's languages, its pieces and its text.
pub fn parts(item: &str) -> Option<[&str; 3]> {
    static PARTS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)^((?:[a-z ]+: )?)`([^`]+(?:`\|`[^`]+)*)` *(.*)").expect("a valid pattern")
    });
    Some(PARTS.captures(item)?.extract().1)
}

/// The languages in a list such as `java cpp`.
pub fn languages(ids: &str) -> Result<Vec<&'static Language>> {
    let language =
        |id| Language::of_id(id).with_context(|| format!("`{id}` is none of {:?}", language::ALL));
    ids.split(' ').map(language).collect()
}

/// `code` with each marker, and the comment that holds it, replaced.
pub fn replace_markers(code: &str, with: impl Replacer) -> String {
    static MARKER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(" (?://|#) ([{MARKERS}])")).expect("a valid pattern"));
    MARKER.replace_all(code, with).into_owned()
}

impl<'a> Notes<'a> {
    pub fn parse(list: &'a str) -> Result<Notes<'a>> {
        let (mut notes, mut promises) = (Vec::new(), Vec::new());
        let list = list.trim();
        let items = list.strip_prefix("- ").unwrap_or(list).split("\n- ");
        for item in items.filter(|item| !item.is_empty()) {
            let [ids, pieces, text] =
                parts(item).with_context(|| format!("this note names no line: {item}"))?;
            let text = text.trim();
            if ids == "promise: " {
                let function = pieces;
                promises.push(Promise { function, text });
                continue;
            }
            let languages = ids.strip_suffix(": ").map(languages).transpose()?;
            notes.push(Note {
                languages: languages.unwrap_or(language::ALL.into()),
                pieces: pieces.split("`|`").collect(),
                text,
            });
        }
        Ok(Notes { notes, promises })
    }

    /// The code with its markers and promises, and its notes in the order of its lines.
    pub fn annotate(&self, code: &str, language: &Language) -> Result<(String, String)> {
        let mut by_line = BTreeMap::new();
        for note in (self.notes.iter()).filter(|note| note.languages.contains(&language)) {
            let is_alone = by_line.insert(note.line(code, language)?, note).is_none();
            ensure!(is_alone, "the note on `{}` shares its line", note.pieces[0]);
        }
        let mut lines: Vec<String> = code.lines().map(String::from).collect();
        let mut markers = MARKERS.chars();
        let mut list = String::new();
        for (at, note) in by_line {
            let marker = markers.next().context("too many notes for one listing")?;
            lines[at] += &format!(" {} {marker}", language.syntax.comment);
            list += &format!("- <span class=\"marker\">{marker}</span> {}\n", note.text);
        }
        for promise in &self.promises {
            lines[promise.line(code, language)?].insert_str(0, &promise.comment(language));
        }
        if !list.is_empty() {
            list = format!("<div class=\"notes\">\n\n{list}\n</div>\n");
        }
        Ok((lines.join("\n"), list))
    }
}

fn is_shown(line: &str, language: &Language) -> bool {
    language != &RUST || markdown::hidden(line).is_none()
}

impl Promise<'_> {
    /// Where its function begins: the first line that names it and is not indented.
    fn line(&self, code: &str, language: &Language) -> Result<usize> {
        let name = language.spelling.respell(self.function);
        let begins = |line: &str| {
            !line.starts_with(' ')
                && line.contains(&format!(" {name}("))
                && is_shown(line, language)
        };
        let found = code.lines().position(begins);
        found.with_context(|| format!("the {} has no function `{name}`", language.name))
    }

    /// Whole lines, with what is in backticks spelt as the language spells it.
    fn comment(&self, language: &Language) -> String {
        let spelt = |(at, piece): (usize, &str)| match at % 2 {
            0 => piece.to_owned(),
            _ => language.spelling.respell(piece),
        };
        let text = Vec::from_iter(self.text.split('`').enumerate().map(spelt)).join("`");
        let line = |line: &str| format!("{} {}\n", language.syntax.comment, line.trim());
        text.lines().map(line).collect()
    }
}

impl Note<'_> {
    /// The line of the first piece that finds just one.
    fn line(&self, code: &str, language: &Language) -> Result<usize> {
        let mut most = 0;
        for piece in &self.pieces {
            let spelt = language.spelling.respell(piece);
            let lines = code.lines().enumerate();
            let found = lines.filter(|(_, line)| is_shown(line, language) && line.contains(&spelt));
            match found.collect::<Vec<_>>()[..] {
                [(at, _)] => return Ok(at),
                ref lines => most = most.max(lines.len()),
            }
        }
        let (piece, name) = (self.pieces[0], language.name);
        match most {
            0 => bail!("the note on `{piece}` finds no line of the {name}"),
            _ => bail!("the note on `{piece}` finds {most} lines of the {name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens_code::language::JAVA;

    #[test]
    fn a_promise_stands_above_its_function_and_takes_no_marker() {
        let notes = "- promise: `is_odd` Gives `true`\n  if `the_sum` is odd.\n- `return` Why.";
        let notes = Notes::parse(notes).unwrap();
        let code = "int f() {\n    g = isOdd(1);\n}\nboolean isOdd(int theSum) {\n    return x;\n}";
        let expected = code
            .replace(
                "boolean",
                "// Gives `true`\n// if `theSum` is odd.\nboolean",
            )
            .replace("x;", "x; // ①");
        assert_eq!(notes.annotate(code, &JAVA).unwrap().0, expected);
        let error = notes.annotate("return x;", &JAVA).unwrap_err();
        assert_eq!(error.to_string(), "the Java has no function `isOdd`");
    }
}
