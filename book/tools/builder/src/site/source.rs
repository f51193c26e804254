//! The project's source as a download, so that the setup page needs no repository.

use crate::project;
use anyhow::{Context, Result};
use std::fs;
use std::io::{Cursor, Write};
use walkdir::{DirEntry, WalkDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Where it stands, at the top of the site.
pub const ARCHIVE: &str = "queens-source.zip";

/// What is published from the top of the repository. Whatever else lies there is the
/// author's own, and git cannot be asked, since an unpacked download has none.
const PUBLISHED: &[&str] = &[
    ".cargo",
    ".ci",
    ".gitattributes",
    ".github",
    ".gitignore",
    "ARCHITECTURE.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "README.zh-CN.md",
    "book",
    "eslint.config.mjs",
    "examples",
    "package-lock.json",
    "package.json",
    "src",
    "tests",
];

/// What editors and compilers leave among the sources.
const LITTER: &[&str] = &[
    "~",
    ".class",
    ".exe",
    ".orig",
    "__pycache__",
    "node_modules",
    "target",
];

/// A zip file that unpacks to one folder, `queens`. The same files give the same bytes.
pub fn archive() -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let entries = WalkDir::new(project::root())
        .min_depth(1)
        .sort_by_file_name();
    for entry in entries.into_iter().filter_entry(is_published) {
        let entry = entry?;
        if !entry.file_type().is_file() {
            continue;
        }
        let path = entry.path().strip_prefix(project::root())?;
        let contents =
            fs::read(entry.path()).with_context(|| format!("cannot read {}", path.display()))?;
        let mode = if contents.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        let name = format!("queens/{}", super::files::site_path(path));
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(&contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn is_published(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    match entry.depth() {
        1 => PUBLISHED.contains(&&*name),
        _ => !name.starts_with(['.', '#']) && !LITTER.iter().any(|end| name.ends_with(end)),
    }
}
