//! What the learner has passed, and which hints they have opened.
//!
//! Every later release must read this file, so it is as plain as can be. After
//! the line `version 1`, each line is a fact: a key, an exercise and a value.
//! Lines are only ever added, the last one counts, and one that is not
//! understood is passed over. `code` gives the folder's language. In any but Rust,
//! `added` and `passed` name the exercise by its file. Their values are the
//! fingerprints of the text that we wrote and of the text that passed. An `added` may
//! also be just `yes`. `book/theme/parts/files/progress.js` reads this file too.
//!
//! ```text
//! version 1
//! added is_safe 91c4e07a3b5d2f68
//! hints is_safe 2
//! passed is_safe 5f0e3c1d9b2a4786
//! code folder java
//! added is_safe.java yes
//! ```

use crate::whole;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub const FILE: &str = "queens-progress.txt";

pub struct Progress {
    pub path: PathBuf,
    text: String,
    /// The file as it was found, if it was not plain text.
    pub damaged: Option<Vec<u8>>,
}

impl Progress {
    pub fn read(folder: &Path) -> io::Result<Progress> {
        let path = folder.join(FILE);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let damaged = bytes.contains(&0).then(|| bytes.clone());
        let text = match damaged {
            Some(_) => salvage(&bytes),
            None => crate::input::decode(bytes).unwrap_or_default(),
        };
        Ok(Progress {
            path,
            text,
            damaged,
        })
    }

    /// Writes all that could be read as plain text again.
    pub fn rewrite(&self) -> io::Result<()> {
        whole::replace(&self.path, self.text.as_bytes())
    }

    pub fn get(&self, key: &str, exercise: &str) -> Option<&str> {
        self.text.lines().rev().find_map(|line| {
            let mut words = line.split_whitespace();
            (words.next()? == key && words.next()? == exercise).then(|| words.next())?
        })
    }

    pub fn set(&mut self, key: &str, exercise: &str, value: &str) -> io::Result<()> {
        if self.get(key, exercise) == Some(value) {
            return Ok(());
        }
        let before = match self.text.chars().last() {
            None => "version 1\n",
            Some('\n') => "",
            Some(_) => "\n",
        };
        let line = format!("{before}{key} {exercise} {value}\n");
        whole::append(&self.path, line.as_bytes())?;
        self.text += &line;
        Ok(())
    }
}

/// Facts are ASCII, so this reads UTF-16 of either kind, even with UTF-8 added to
/// it. Several zeros together are where a crash left a hole.
fn salvage(bytes: &[u8]) -> String {
    let pieces = bytes.chunk_by(|a, b| *a == 0 && *b == 0);
    let kept = pieces.filter_map(|piece| match piece {
        [0 | b'\r' | 0x80..] => None,
        [byte] => Some(char::from(*byte)),
        _ => Some('\n'),
    });
    kept.collect()
}
