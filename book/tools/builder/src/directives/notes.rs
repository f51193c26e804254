//! The list under a listing. Each item starts with a piece of one of its lines,
//! and the line and its note get the same marker, ① ② ③.
//!
//! ```text
//! - `row == n` For every language.
//! - `.push`|`.append`|`.add` For every language, where their lines differ.
//! - java cpp: `int n` For these alone.
//! ```

use crate::markdown;
use anyhow::{Context, Result, bail, ensure};
use queens_code::language::{self, Language, RUST};
use regex::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const MARKERS: &str = "①②③④⑤⑥⑦⑧⑨";

pub struct Notes<'a>(Vec<Note<'a>>);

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
pub fn replace_markers(code: &str, with: &str) -> String {
    static MARKER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(" (?://|#) ([{MARKERS}])")).expect("a valid pattern"));
    MARKER.replace_all(code, with).into_owned()
}

impl<'a> Notes<'a> {
    pub fn parse(list: &'a str) -> Result<Notes<'a>> {
        let note = |item| {
            let [ids, pieces, text] =
                parts(item).with_context(|| format!("this note names no line: {item}"))?;
            let languages = ids.strip_suffix(": ").map(languages).transpose()?;
            Ok(Note {
                languages: languages.unwrap_or(language::ALL.into()),
                pieces: pieces.split("`|`").collect(),
                text: text.trim(),
            })
        };
        let list = list.trim();
        let items = list.strip_prefix("- ").unwrap_or(list).split("\n- ");
        let notes = items.filter(|item| !item.is_empty()).map(note);
        Ok(Notes(notes.collect::<Result<_>>()?))
    }

    /// The code with its markers, and its notes in the order of its lines.
    pub fn annotate(&self, code: &str, language: &Language) -> Result<(String, String)> {
        let mut by_line = BTreeMap::new();
        for note in (self.0.iter()).filter(|note| note.languages.contains(&language)) {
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
        if !list.is_empty() {
            list = format!("<div class=\"notes\">\n\n{list}\n</div>\n");
        }
        Ok((lines.join("\n"), list))
    }
}

impl Note<'_> {
    /// The line of the first piece that finds just one.
    fn line(&self, code: &str, language: &Language) -> Result<usize> {
        let is_shown = |line: &str| language != &RUST || markdown::hidden(line).is_none();
        let mut most = 0;
        for piece in &self.pieces {
            let spelt = language.spelling.respell(piece);
            let lines = code.lines().enumerate();
            let found = lines.filter(|(_, line)| is_shown(line) && line.contains(&spelt));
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
