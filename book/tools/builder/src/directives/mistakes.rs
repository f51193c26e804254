//! `{{#mistakes}}`: the catalogue of mistakes, as a table of their counts and
//! then an entry for each that the page has no section of its own for.

use super::tabs;
use crate::edition::Page;
use crate::markdown;
use anyhow::Result;
use queens::mistakes::{self, Answer, Mistake};
use queens::plain;
use queens_code::language;
use std::fmt::Write;

/// Larger boards tell no more kinds apart, and would slow every rebuild.
const LARGEST: usize = 6;

pub fn reference(page: &Page, _: &str) -> Result<String> {
    let words =
        |mistake: &Mistake, part| say!(page.edition, &format!("mistakes.{}.{part}", mistake.id()));
    let [mistake, counts, none] = ["bugs.mistake", "bugs.counts", "bugs.no-mistake"]
        .map(|key| say!(page.edition, key, largest = LARGEST));
    let right = fingerprint(page, |n| Answer::Count(plain::count(n)));
    let mut text = format!("| {mistake} | {counts} |\n|---|---|\n| {none} | {right} |\n");
    for mistake in mistakes::all() {
        let counts = fingerprint(page, |n| mistake.model().run(n).answer);
        writeln!(
            text,
            "| [{}](#{}) | {counts} |",
            words(mistake, "name"),
            mistake.id()
        )?;
    }

    let headings = markdown::headings(&page.source);
    for mistake in mistakes::all() {
        if headings
            .iter()
            .any(|heading| heading.id.as_deref() == Some(mistake.id()))
        {
            continue;
        }
        let [name, cause, mend] = ["name", "cause", "mend"].map(|part| words(mistake, part));
        let (id, code) = (mistake.id(), difference(mistake));
        let mut said = say!(page.edition, "bugs.entry", cause = cause, mend = mend);
        for language in language::ALL {
            let key = format!("mistakes.{id}.{}", language.id);
            if let Some(sentence) = page.edition.words.get(&key) {
                let sentence = say!(page.edition, "bugs.spelling", sentence = sentence);
                said += &tabs::passage(page, language.id, &sentence)?;
            }
        }
        write!(
            text,
            "\n### {name} {{#{id}}}\n\n{said}\n\n```text\n{code}```\n"
        )?;
    }
    Ok(text)
}

fn fingerprint(page: &Page, answer: impl Fn(usize) -> Answer) -> String {
    let mut marks = Vec::new();
    for n in 1..=LARGEST {
        marks.push(match answer(n) {
            Answer::Count(count) => count.to_string(),
            Answer::Panic => "!".to_owned(),
            Answer::EndlessRecursion => return say!(page.edition, "bugs.overflows"),
            Answer::EndlessLoop => return say!(page.edition, "bugs.hangs"),
        });
    }
    // No-break spaces keep a fingerprint on one line of a narrow table.
    format!("`{}`", marks.join("\u{a0}"))
}

/// The lines of the wrong code, marked ✗, and those of the right, marked ✓.
fn difference(mistake: &Mistake) -> String {
    let marked = |mark, code: &str| format!("{mark} {}\n", code.replace('\n', "\n  "));
    marked('✗', mistake.wrong()) + &marked('✓', mistake.right())
}
