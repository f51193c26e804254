//! What a figure is: a function from its arguments to panels.

use crate::draw::{Board, Svg};
use crate::edition::Edition;
use anyhow::{Context, Result};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};

/// A figure's name, and how to draw it from the arguments after the name.
pub type Figure = (&'static str, fn(&Edition, &[&str]) -> Result<Vec<Panel>>);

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

    pub fn html(&self) -> String {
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

/// The argument at `index`, as a number.
pub fn number(arguments: &[&str], index: usize) -> Result<usize> {
    let word = arguments.get(index).context("a number is missing")?;
    word.parse()
        .with_context(|| format!("`{word}` is not a number"))
}

/// Numbers written `1,3,0`; `-` is none.
pub fn numbers(word: &str) -> Result<Vec<usize>> {
    let parts = word.split(',').filter(|&part| part != "-");
    parts
        .map(|part| {
            part.parse()
                .with_context(|| format!("`{word}` is not a list of numbers"))
        })
        .collect()
}
