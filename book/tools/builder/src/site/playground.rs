//! The library as text. A listing that is copied or run has to bring the modules that it uses.

use crate::{project, uncommented};
use anyhow::Result;
use queens_code::language::RUST;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Code that mentions one of these needs more than `std`, rayon and one source file.
const NEEDS_MORE: &[&str] = &["include_str!", "include!", "env!", "std::fs"];

pub struct Library {
    /// Each documented module, without comments, and with its own modules inside it.
    sources: BTreeMap<String, String>,
    /// The modules that do not stand alone.
    left_out: BTreeSet<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LibraryModule {
    source: String,
    /// The other modules that have to go with it.
    uses: BTreeSet<String>,
}

impl Library {
    pub fn load() -> Result<Library> {
        let mut sources = BTreeMap::new();
        let mut left_out = BTreeSet::new();
        let mut is_hidden = false;
        for line in project::read("src/lib.rs")?.lines() {
            is_hidden |= line == "#[doc(hidden)]";
            if let Some((_, name)) = declared(line) {
                if std::mem::take(&mut is_hidden) {
                    left_out.insert(name.to_owned());
                } else {
                    sources.insert(name.to_owned(), inlined(Path::new("src"), name)?);
                }
            }
        }
        let mut library = Library { sources, left_out };
        while let Some(name) = library.first_to_leave_out() {
            library.left_out.insert(name);
        }
        Ok(library)
    }

    fn first_to_leave_out(&self) -> Option<String> {
        let mut sources = (self.sources.iter()).filter(|(name, _)| !self.left_out.contains(*name));
        let (name, _) = sources.find(|(_, source)| !self.stands_alone(source, "crate"))?;
        Some(name.clone())
    }

    /// Whether the playground could run this block of the book.
    pub fn can_run(&self, code: &str) -> bool {
        self.stands_alone(code, "queens")
    }

    fn stands_alone(&self, code: &str, root: &str) -> bool {
        !NEEDS_MORE.iter().any(|more| code.contains(more))
            && !paths_from(root, code).any(|name| self.left_out.contains(name))
    }

    /// By name, for scripts/program.js.
    pub fn modules(&self) -> BTreeMap<String, LibraryModule> {
        let module = |(name, source): (&String, &String)| {
            let uses: BTreeSet<_> = paths_from("crate", source)
                .filter(|used| self.sources.contains_key(*used))
                .map(str::to_owned)
                .collect();
            let source = source.clone();
            (name.clone(), LibraryModule { source, uses })
        };
        self.sources.iter().map(module).collect()
    }
}

/// The name after each `root::`, or every name in the `{…}` after it.
fn paths_from<'a>(root: &str, code: &'a str) -> impl Iterator<Item = &'a str> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let pieces: Vec<_> = code.split(&format!("{root}::")).skip(1).collect();
    pieces.into_iter().flat_map(move |rest| {
        let names = if rest.starts_with('{') { usize::MAX } else { 1 };
        let statement = rest.split(';').next().unwrap_or_default();
        statement.split(is_gap).take(names)
    })
}

/// The visibility and the name in a line such as `pub mod plain;`.
fn declared(line: &str) -> Option<(&str, &str)> {
    let (visibility, name) = line.strip_suffix(';')?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some((visibility, name))
}

fn inlined(parent: &Path, name: &str) -> Result<String> {
    let folder = parent.join(name);
    let source = project::read(folder.with_extension("rs"))
        .or_else(|_| project::read(folder.join("mod.rs")))?;
    let mut text = String::new();
    for line in uncommented::whole(&RUST, &source).lines() {
        if let Some((visibility, inner)) = declared(line) {
            text += &format!(
                "{visibility}mod {inner} {{\n{}}}\n",
                inlined(&folder, inner)?
            );
        } else {
            text += line;
            text.push('\n');
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_stands_alone_can_run() {
        let library = Library::load().unwrap();
        assert!(library.can_run("let words = queens::plain::count(4);"));
        assert!(!library.can_run("queens::published::COUNTS;"));
        assert!(!library.can_run("use queens::{plain, published};"));
        assert!(!library.can_run("std::fs::read(path);"));
        assert!(library.can_run("queens::parallel::jobs(4);"));
        assert_eq!(
            Vec::from_iter(&library.modules()["iterator"].uses),
            ["flags"]
        );
    }
}
