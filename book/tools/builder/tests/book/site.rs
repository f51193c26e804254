//! The finished site. Building it runs the guard on each page's ids.

use crate::trial;
use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;
use queens_book::{project, site};
use std::io::{Cursor, Read};
use std::process::Command;
use zip::ZipArchive;

pub fn trials() -> Vec<Trial> {
    vec![trial(
        "site::builds_with_its_source".into(),
        builds_with_its_source,
    )]
}

fn builds_with_its_source() -> Result<()> {
    let files = site::Builder::default().build()?;
    let archive = files
        .get(site::source::ARCHIVE)
        .context("there is no archive")?;
    let mut archive = ZipArchive::new(Cursor::new(archive))?;
    // An unpacked download has no git to ask.
    let listed = Command::new("git")
        .args(["ls-files", "-z"])
        .current_dir(project::root())
        .output();
    let tracked = String::from_utf8(listed.map(|listed| listed.stdout).unwrap_or_default())?;
    for name in tracked
        .split_terminator('\0')
        .chain(["Cargo.toml", ".cargo/config.toml"])
    {
        let Ok(original) = std::fs::read(project::root().join(name)) else {
            continue;
        };
        let file = archive.by_name(&format!("queens/{name}"));
        let mut contents = Vec::new();
        file.with_context(|| format!("the download lacks {name}; see site/source.rs"))?
            .read_to_end(&mut contents)?;
        ensure!(contents == original, "{name} differs in the download");
    }
    Ok(())
}
