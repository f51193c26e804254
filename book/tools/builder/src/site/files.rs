//! A site in memory, and writing it to a folder.

use crate::project;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

/// The contents of each file, by its path in the site, such as `en/rules.html`.
#[derive(Clone, Default, PartialEq)]
pub struct Files(BTreeMap<String, Vec<u8>>);

/// `book` in Cargo's target folder.
pub fn folder() -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").filter(|path| !path.is_empty());
    let target = chosen.map_or_else(|| project::root().join("target"), PathBuf::from);
    target.join("book")
}

impl Files {
    pub fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), contents.into());
    }

    pub fn extend(&mut self, more: Files) {
        self.0.extend(more.0);
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    /// The paths of those that `other` lacks, or has with other contents.
    pub fn not_in<'a>(&'a self, other: &'a Files) -> impl Iterator<Item = &'a str> {
        let differing = (self.0.iter()).filter(|(path, ours)| other.0.get(*path) != Some(ours));
        differing.map(|(path, _)| path.as_str())
    }

    pub fn read(folder: &Path) -> Result<Files> {
        let mut files = Files::default();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = site_path(entry.path().strip_prefix(folder)?);
                files.add(name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    /// Leaves `folder` with these files and no others.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let cannot = |path: &Path| format!("cannot write {}", path.display());
        fs::create_dir_all(folder).with_context(|| cannot(folder))?;
        for entry in WalkDir::new(folder).min_depth(1).contents_first(true) {
            let entry = entry?;
            let path = entry.path();
            if !entry.file_type().is_dir() {
                if !self.0.contains_key(&site_path(path.strip_prefix(folder)?)) {
                    fs::remove_file(path).with_context(|| cannot(path))?;
                }
            } else if fs::read_dir(path)?.next().is_none() {
                fs::remove_dir(path).with_context(|| cannot(path))?;
            }
        }
        for (name, contents) in &self.0 {
            let path = folder.join(name);
            if !fs::read(&path).is_ok_and(|old| old == *contents) {
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                fs::write(&path, contents).with_context(|| cannot(&path))?;
            }
        }
        Ok(())
    }
}

/// With `/` between its parts on every platform.
pub(super) fn site_path(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
