//! `{{#figure NAME ARGUMENTS}} caption {{#end}}`: drawings made from the solver.
//!
//! Each module draws for one chapter, and lists its figures in `FIGURES`.
//! `figure` has what they share.

mod binary;
mod bitmask;
mod boards;
mod bugs;
mod call_tree;
mod calls;
mod choices;
mod combinations;
mod completion;
mod divide;
mod figure;
mod flags;
mod grid;
mod halves;
mod halving;
mod iterator;
mod lines;
mod lists;
mod memo;
mod million;
mod moment;
mod parallel;
mod pattern;
mod speed;
mod steps;
mod symmetry;
mod tree;
mod trees;

use crate::edition::{Edition, Page};
use anyhow::{Context, Result, ensure};
pub use call_tree::tree_of_calls;
use figure::{Figure, Panel};

const CHAPTERS: &[&[Figure]] = &[
    // Part I
    boards::FIGURES,
    bugs::FIGURES,
    calls::FIGURES,
    choices::FIGURES,
    lines::FIGURES,
    steps::FIGURES,
    tree::FIGURES,
    // Part II
    pattern::FIGURES,
    combinations::FIGURES,
    grid::FIGURES,
    trees::FIGURES,
    lists::FIGURES,
    binary::FIGURES,
    divide::FIGURES,
    halving::FIGURES,
    memo::FIGURES,
    // Part III: flags, iterator, bitmask, symmetry
    flags::FIGURES,
    iterator::FIGURES,
    bitmask::FIGURES,
    symmetry::FIGURES,
    // Part III: parallel, fastest
    parallel::FIGURES,
    halves::FIGURES,
    speed::FIGURES,
    // Part IV
    completion::FIGURES,
    million::FIGURES,
];

pub fn show(page: &Page, arguments: &str, caption: &str) -> Result<String> {
    ensure!(!caption.is_empty(), "a figure needs a caption");
    // Only this figure is drawn from the page's own example.
    let panels = match arguments.starts_with("calls ") {
        true => call_tree::draw(page, arguments)?,
        false => draw(page.edition, arguments)?,
    };
    let panels: String = panels.iter().map(Panel::html).collect();
    Ok(captioned(&panels, caption))
}

/// `panels` is HTML, and `caption` is Markdown.
pub fn captioned(panels: &str, caption: &str) -> String {
    format!(
        "\n<figure class=\"figure\"><div class=\"panels\">{panels}</div><figcaption>\n\n{caption}\n\n</figcaption></figure>\n"
    )
}

fn draw(edition: &Edition, arguments: &str) -> Result<Vec<Panel>> {
    let words: Vec<&str> = arguments.split_whitespace().collect();
    let (name, arguments) = words.split_first().context("which figure?")?;
    let mut named = CHAPTERS
        .iter()
        .copied()
        .flatten()
        .filter(|(known, _)| known == name);
    let (_, draw) = named
        .next()
        .with_context(|| format!("there is no figure `{name}`"))?;
    ensure!(named.next().is_none(), "two figures are called `{name}`");
    draw(edition, arguments)
}
