//! A learner's file inside its harness, and the way back from one to the other.

use super::{Harness, MAIN};
use crate::patterns::regex;
use regex_lite::Captures;

pub struct Wrapped {
    /// The job's name and source.
    pub name: String,
    pub source: String,
    /// What the compiler and a crash call the learner's file.
    pub file: &'static str,
    /// The program as far as the end of the learner's lines.
    pub bare: String,
    /// How many lines come before the learner's.
    pub(crate) offset: usize,
    /// Each of their lines, as they wrote it and as it is compiled.
    pub(crate) lines: Vec<(String, String)>,
}

/// What a compiler said, parted by whose lines it is about.
pub struct Complaint {
    /// In the learner's own words and line numbers.
    pub theirs: String,
    pub has_their_error: bool,
    /// The first error in the lines that call theirs, without its place.
    pub ours: Option<String>,
}

impl Wrapped {
    /// `edited` is `original` with small changes, none of which moves a line.
    pub(crate) fn new(
        file: &'static str,
        original: &str,
        before: &str,
        edited: String,
        after: &str,
    ) -> Wrapped {
        let lines = original.lines().zip(edited.lines());
        Wrapped {
            name: file.split('.').next().unwrap_or(file).to_owned(),
            source: format!("{before}{edited}\n\n{after}"),
            file,
            bare: format!("{before}{edited}"),
            offset: before.lines().count(),
            lines: lines.map(|(a, b)| (a.to_owned(), b.to_owned())).collect(),
        }
    }

    /// The learner's number for a line of the program, if it is one of theirs.
    pub fn line(&self, number: usize) -> Option<usize> {
        let theirs = number.checked_sub(self.offset);
        theirs.filter(|line| (1..=self.lines.len()).contains(line))
    }

    pub fn complaint(&self, harness: &Harness, said: &str) -> Complaint {
        let (start, place) = (regex(harness.diagnostic), self.place());
        let error = regex(r"(?m)(?:^|: )((?:fatal )?error(?:\[\w+\])?: .*)");
        let lines: Vec<&str> = said.split_inclusive('\n').collect();
        let mut complaint = Complaint {
            theirs: String::new(),
            has_their_error: false,
            ours: None,
        };
        // C++ names the function before what it has to say of it.
        let (mut in_main, mut in_ours) = (false, false);
        for block in lines.chunk_by(|_, next| !start.is_match(next)) {
            if block[0].contains(": In ") || block[0].contains(": At ") {
                in_main = block[0].contains(MAIN);
                in_ours = block[0].contains("queens_harness") || block[0].contains("queens_call");
            }
            let block = block.concat();
            let number = place
                .captures(&block)
                .and_then(|found| found[1].parse().ok());
            let error = error
                .captures(&block)
                .map(|found| found[1].replace(MAIN, "main"));
            if number.map_or(in_ours, |number| self.line(number).is_none()) {
                complaint.ours = complaint.ours.or(error);
            } else if !(in_main && block.contains("[-Wreturn-type]")) {
                complaint.has_their_error |=
                    error.is_some() && (number.is_some() || block.starts_with('/'));
                complaint.theirs += &self.map_back(&block);
            }
        }
        complaint
    }

    fn place(&self) -> regex_lite::Regex {
        regex(&format!(r"{}:(\d+)", regex_lite::escape(self.file)))
    }

    /// Undoes, in some text about the program, all that was done to the learner's lines.
    pub fn map_back(&self, text: &str) -> String {
        let theirs = |number: &str| number.parse().ok().and_then(|number| self.line(number));
        let mut text = text.to_owned();
        if self.offset > 0 {
            let renumber =
                |found: &Captures| format!("{}:{}", self.file, theirs(&found[1]).unwrap_or(1));
            text = self.place().replace_all(&text, renumber).into_owned();
            // A quoted line is theirs if it reads like theirs.
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            let quoted = |found: &Captures| match theirs(found[1].trim()) {
                Some(line) if squeezed(&self.lines[line - 1].1) == squeezed(&found[2]) => {
                    format!("{line:width$} |{}", &found[2], width = found[1].len())
                }
                _ => found[0].to_owned(),
            };
            text = regex(r"(?m)^( *\d+) \|(.*)$")
                .replace_all(&text, quoted)
                .into_owned();
        }
        for (original, edited) in self.lines.iter().filter(|(a, b)| a != b && b.trim() != "") {
            text = text.replace(&format!("\n{edited}\n"), &format!("\n{original}\n"));
        }
        text.replace(MAIN, "main")
    }
}
