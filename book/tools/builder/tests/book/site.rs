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
    previews_match(&files)?;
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

/// What `serve` gives before its first build has ended is what that build will give.
fn previews_match(built: &site::Files) -> Result<()> {
    let (preview, mut files) = site::Preview::load()?;
    let data = ["kit", "plain-4", "solutions-8", "drill"].map(|it| format!("zh/data/{it}.js"));
    let paths = data.iter().map(String::as_str);
    for path in paths.chain(["en/index.html", "zh/calls.html"]) {
        files.extend(preview.make(path)?);
        ensure!(files.get(path).is_some(), "there is no preview of {path}");
    }
    let differing = Vec::from_iter(files.not_in(built));
    ensure!(differing.is_empty(), "the previews of {differing:?} differ");
    Ok(())
}
