//! `{{#mistakes}}`: the catalogue of mistakes, as a table of their counts and then an entry
//! for each. Each language has its own of both.

use super::tabs;
use crate::edition::Page;
use crate::mistakes::{MistakenCode, code, overflow};
use anyhow::Result;
use queens::mistakes::{self, Answer, Mistake};
use queens::plain;
use queens_code::language::{self, Language, RUST};
use std::fmt::Write;

/// Larger boards tell no more kinds apart, and would slow every rebuild.
const LARGEST: usize = 6;

pub fn reference(page: &Page, _: &str) -> Result<String> {
    let mut text = String::new();
    for language in language::ALL {
        text += &tabs::paragraphs(language.id, &table(page, language)?);
    }
    for mistake in mistakes::all() {
        let id = mistake.id();
        writeln!(text, "\n### {} {{#{id}}}", words(page, mistake, "name"))?;
        for language in language::ALL {
            text += &tabs::paragraphs(language.id, &entry(page, mistake, language));
        }
    }
    Ok(text)
}

fn words(page: &Page, mistake: &Mistake, part: &str) -> String {
    say!(page.edition, &format!("mistakes.{}.{part}", mistake.id()))
}

fn table(page: &Page, language: &Language) -> Result<String> {
    let [mistake, counts, none] = ["bugs.mistake", "bugs.counts", "bugs.no-mistake"]
        .map(|key| say!(page.edition, key, largest = LARGEST));
    let right = fingerprint(page, language, |n| Answer::Count(plain::count(n)));
    let mut text = format!("| {mistake} | {counts} |\n|---|---|\n| {none} | {right} |\n");
    for mistake in mistakes::all() {
        if code(mistake, language).is_some() {
            let counts = fingerprint(page, language, |n| mistake.model().run(n).answer);
            let name = words(page, mistake, "name");
            writeln!(text, "| [{name}](#{}) | {counts} |", mistake.id())?;
        }
    }
    Ok(text)
}

fn entry(page: &Page, mistake: &Mistake, language: &Language) -> String {
    let [cause, mend] = ["cause", "mend"].map(|part| words(page, mistake, part));
    let mut said = say!(page.edition, "bugs.entry", cause = cause, mend = mend);
    let Some(code) = code(mistake, language) else {
        let never = say!(page.edition, &format!("bugs.never.{}", mistake.id()));
        // A link from the command opens under Rust's tab, whatever language the program was in.
        return match *language == RUST {
            true => format!("{said}\n\n{never}"),
            false => never,
        };
    };
    let key = format!("mistakes.{}.{}", mistake.id(), language.id);
    if let Some(sentence) = page.edition.words.get(&key) {
        said += &say!(page.edition, "bugs.spelling", sentence = sentence);
    }
    format!("{said}\n\n```text\n{}```", difference(&code))
}

fn fingerprint(page: &Page, language: &Language, answer: impl Fn(usize) -> Answer) -> String {
    let mut marks = Vec::new();
    for n in 1..=LARGEST {
        marks.push(match answer(n) {
            Answer::Count(count) => count.to_string(),
            Answer::Panic => "!".to_owned(),
            Answer::EndlessRecursion => return overflow(page.edition, language),
            Answer::EndlessLoop => return say!(page.edition, "bugs.hangs"),
        });
    }
    // No-break spaces keep a fingerprint on one line of a narrow table.
    format!("`{}`", marks.join("\u{a0}"))
}

/// The lines of the wrong code, marked ✗, and those of the right, marked ✓.
fn difference(MistakenCode { right, wrong }: &MistakenCode) -> String {
    let marked = |mark, code: &str| format!("{mark} {}\n", code.replace('\n', "\n  "));
    marked('✗', wrong) + &marked('✓', right)
}
