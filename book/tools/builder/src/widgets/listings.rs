//! The solvers' listings in each programming language, with the line of each step of a tour.
//! Only the Rust is recorded, so the others must have the same statements.

use super::method::Method;
use crate::example::{self, Example};
use crate::{project, uncommented};
use anyhow::{Context, Result};
use queens_code::language::RUST;
use serde::Serialize;
use std::collections::BTreeMap;

/// A step stands on the last line that has one of these in it, whatever its case, spaces and
/// underscores. The first that is found wins. A call stands on the first line.
fn places(method: Method) -> &'static [(&'static str, &'static [&'static str])] {
    match method {
        Method::Plain => &[
            ("solution", &["solutions."]),
            ("report", &["return"]),
            ("try", &["columns[row] = col"]),
            ("conflict", &["is_safe(columns, row)"]),
            ("safe", &["place(columns, row + 1, solutions)"]),
            ("resume", &["place(columns, row + 1, solutions)"]),
            ("return", &["}", "for col in"]),
        ],
        Method::Flags => &[
            ("solution", &["row == n"]),
            ("report", &["return 1"]),
            ("try", &["is_free(row, col)"]),
            ("conflict", &["is_free(row, col)"]),
            ("safe", &["mark(row, col, true)"]),
            ("resume", &["total += count_from("]),
            ("undo", &["mark(row, col, false)"]),
            ("return", &["total"]),
        ],
        Method::Bitmask => &[
            ("solution", &["columns =="]),
            ("report", &["return 1"]),
            ("free", &["free ="]),
            ("try", &["queen ="]),
            ("safe", &["total += count_from("]),
            ("resume", &["total += count_from("]),
            ("return", &["total"]),
        ],
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SolverListing {
    lines: Vec<String>,
    /// The line, from 1, of each step that `tour.rs` names.
    places: BTreeMap<&'static str, usize>,
}

/// By language.
pub fn all(method: Method) -> Result<BTreeMap<&'static str, SolverListing>> {
    let mut listings = BTreeMap::new();
    for language in example::languages(method.chapter()) {
        let (file, code) = if *language == RUST {
            let file = format!("src/{}.rs", method.id());
            let anchor = format!("fn {}", method.function());
            let code = uncommented::cut(&RUST, &project::read(&file)?, &anchor);
            (file, code?)
        } else {
            let example = Example::read(&example::file(language, method.chapter()))?;
            let code = example.cut(method.function())?;
            (example.file, code)
        };
        let listing = listing(method, &code).with_context(|| format!("in {file}"))?;
        listings.insert(language.id, listing);
    }
    Ok(listings)
}

fn listing(method: Method, code: &str) -> Result<SolverListing> {
    let bare = |text: &str| text.replace([' ', '_'], "").to_lowercase();
    let lines: Vec<String> = code.lines().map(str::to_owned).collect();
    let mut found = BTreeMap::from([("call", 1)]);
    for &(name, texts) in places(method) {
        let last_with = |text: &&str| lines.iter().rposition(|it| bare(it).contains(&bare(text)));
        let at = texts.iter().find_map(last_with).with_context(|| {
            let function = method.function();
            format!(
                "the stepper needs a line with `{}` in `{function}`",
                texts[0]
            )
        })?;
        found.insert(name, at + 1);
    }
    Ok(SolverListing {
        lines,
        places: found,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_has_changed_fails_the_build() {
        for (language, whole) in all(Method::Plain).unwrap() {
            let changed = whole
                .lines
                .join("\n")
                .replace("afe(columns, row)", "afe(columns, col)");
            let error = listing(Method::Plain, &changed).err().unwrap().to_string();
            assert!(
                error.contains("`is_safe(columns, row)`"),
                "{language}: {error}"
            );
        }
    }

    /// A statement more or less in one language would show as a step on the wrong line.
    #[test]
    fn every_language_has_the_statements_of_the_rust_in_their_order() {
        let statements = |listing: &SolverListing| {
            let lines = listing.lines.iter().enumerate();
            let names = |at: usize| {
                let places = listing.places.iter();
                let here = places.filter(|(name, line)| **line == at + 1 && **name != "return");
                Vec::from_iter(here.map(|(name, _)| *name))
            };
            let statements = lines.filter(|(_, line)| line.trim() != "}");
            Vec::from_iter(statements.map(|(at, _)| names(at)))
        };
        for method in Method::ALL {
            let listings = all(method).unwrap();
            for (language, listing) in &listings {
                let expected = statements(&listings["rust"]);
                assert_eq!(
                    statements(listing),
                    expected,
                    "{} in {language}",
                    method.id()
                );
            }
        }
    }
}
