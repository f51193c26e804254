//! `{{#listing FILE: ANCHOR; ANCHOR}}`: code cut from a file that compiles.
//!
//! An anchor is how a line starts, such as `fn place` or `if row == n`. It
//! takes that line and all that it opens, so the source needs no markers.

use crate::edition::Page;
use crate::example;
use anyhow::{Context, Result};

pub fn shown(_: &Page, arguments: &str) -> Result<String> {
    if !arguments.contains(".rs:") {
        // Left for the wrapper round the block, which has to know what was cut and from where.
        return Ok(format!("{{{{#listing {arguments}}}}}"));
    }
    let (file, anchors) = arguments.split_once(':').context("expected FILE: ANCHOR")?;
    let spans: Result<Vec<_>> = anchors
        .split(';')
        .map(|anchor| example::cut(file.trim(), anchor.trim()))
        .collect();
    Ok(spans?.join("\n\n"))
}

/// `{{#hidden FILE: ANCHOR}}`: the same, compiled but not shown.
pub fn hidden(page: &Page, arguments: &str) -> Result<String> {
    let code = shown(page, arguments)?;
    let lines: Vec<_> = code
        .lines()
        .map(|line| format!("# {line}").trim_end().to_owned())
        .collect();
    Ok(lines.join("\n"))
}
