//! `{{#figure NAME ARGUMENTS}} caption {{#end}}`: drawings made from the solver.
//!
//! Each module draws for one chapter, and lists its figures in `FIGURES`.

mod bitmask;
mod boards;
mod bugs;
mod call_tree;
mod calls;
mod choices;
mod combinations;
mod completion;
mod divide;
mod flags;
mod grid;
mod halves;
mod iterator;
mod lines;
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

use crate::draw::{Board, Svg};
use crate::edition::{Edition, Page};
use anyhow::{Context, Result, ensure};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};

/// A figure's name, and how to draw it from the arguments after the name.
type Figure = (&'static str, fn(&Edition, &[&str]) -> Result<Vec<Panel>>);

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
    divide::FIGURES,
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

/// One drawing of a figure. Panels stand side by side, and wrap on a narrow page.
pub struct Panel {
    svg: Svg,
    description: String,
    label: String,
    zoom: f64,
}

impl Panel {
    /// `description` says in words what the drawing shows, for those who cannot see it.
    pub fn new(svg: Svg, description: String) -> Panel {
        Panel {
            svg,
            description,
            label: String::new(),
            zoom: 1.0,
        }
    }

    pub fn board(edition: &Edition, board: &Board) -> Panel {
        Panel::new(board.draw(), board.describe(edition))
    }

    /// A few words under the drawing.
    pub fn label(self, label: impl ToString) -> Panel {
        Panel {
            label: label.to_string(),
            ..self
        }
    }

    /// Lets the drawing grow by this much where the page has room.
    pub fn zoom(self, zoom: f64) -> Panel {
        Panel { zoom, ..self }
    }

    fn html(&self) -> String {
        let Svg { width, height, .. } = self.svg;
        let label = match self.label.as_str() {
            "" => String::new(),
            label => format!(r#"<div class="panel-label">{}</div>"#, encode_text(label)),
        };
        format!(
            r#"<div class="panel" style="width:{:.0}px"><svg class="drawing" role="img" aria-label="{}" viewBox="0 0 {width} {height}">{}</svg>{label}</div>"#,
            width * self.zoom,
            attribute(self.description.replace('\n', " ").trim()),
            self.svg.body()
        )
    }
}

pub fn show(page: &Page, arguments: &str, caption: &str) -> Result<String> {
    ensure!(!caption.is_empty(), "a figure needs a caption");
    // Only this figure is drawn from the page's own example.
    let panels = match arguments.starts_with("calls ") {
        true => call_tree::draw(page, arguments)?,
        false => draw(page.edition, arguments)?,
    };
    let panels: String = panels.iter().map(Panel::html).collect();
    Ok(format!(
        "\n<figure class=\"figure\"><div class=\"panels\">{panels}</div><figcaption>\n\n{caption}\n\n</figcaption></figure>\n"
    ))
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

/// The argument at `index`, as a number.
fn number(arguments: &[&str], index: usize) -> Result<usize> {
    let word = arguments.get(index).context("a number is missing")?;
    word.parse()
        .with_context(|| format!("`{word}` is not a number"))
}

/// Numbers written `1,3,0`; `-` is none.
fn numbers(word: &str) -> Result<Vec<usize>> {
    let parts = word.split(',').filter(|&part| part != "-");
    parts
        .map(|part| {
            part.parse()
                .with_context(|| format!("`{word}` is not a list of numbers"))
        })
        .collect()
}
