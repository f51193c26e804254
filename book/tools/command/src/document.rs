//! Draws a [`Document`] in the terminal.

use crate::book;
use crate::prose::{indent, pad, wrap};
use crate::terminal::{self, BAD, GOOD, STRONG, paint};
use crate::words::LANG;
use queens_boards::document::{Document, Paragraph, Text, TextKind};

/// In colour, for [`terminal::stdout`]. Its last line is not ended.
pub fn text(document: Document) -> String {
    let groups = document.said(LANG.words()).map(|group| {
        let drawn = group.iter().map(|it| draw(it).trim_end().to_owned());
        Vec::from_iter(drawn).join("\n")
    });
    Vec::from_iter(groups).join("\n\n")
}

fn draw(paragraph: &Paragraph<String>) -> String {
    match paragraph {
        Paragraph::Text(Text { kind, text }) => match kind {
            TextKind::Good => paint(GOOD, text),
            TextKind::Bad => paint(BAD, text),
            TextKind::Prose => wrap(text),
            TextKind::Lines => text.clone(),
            TextKind::Items => indent(text, "  "),
            TextKind::Code => indent(text, "    "),
            TextKind::Compiler => compiler(text),
            TextKind::Printed => say!("learn.verdict.printed") + "\n" + &indent(text, "  | "),
        },
        Paragraph::Facts { facts } => table(facts),
        Paragraph::Board(it) => terminal::board(it.n, &it.queens, &it.marked, &it.blocked),
        Paragraph::Mistake {
            id,
            name,
            text,
            href,
        } => {
            let id = id.map(|id| format!(" [{id}]")).unwrap_or_default();
            let heading = paint(STRONG, format!("{name}{id}"));
            [heading, wrap(text), book::pointer(href)].join("\n")
        }
        Paragraph::Book { href } => book::pointer(href),
    }
}

/// Labels on the left, and values, of any number of lines, on the right.
fn table(facts: &[(String, String)]) -> String {
    const LABEL: usize = 10;
    let next_line = format!("\n  {}", pad("", LABEL));
    let row = |(label, value): &(String, String)| {
        let value = value.replace('\n', &next_line);
        format!("  {}{value}\n", pad(label, LABEL))
    };
    facts.iter().map(row).collect()
}

/// The explanation above it must not be scrolled away.
fn compiler(said: &str) -> String {
    const LINES: usize = 40;
    let colour = |line: &str| match line.starts_with("error") || line.contains(" error: ") {
        true => paint(BAD, line) + "\n",
        false => format!("{line}\n"),
    };
    let more = said.lines().nth(LINES).map(|_| "...");
    said.lines().take(LINES).chain(more).map(colour).collect()
}
