//! The report in a terminal, with its boards drawn.

use crate::terminal::{self, BAD, GOOD, paint};
use crate::words::tell;
use queens_boards::findings::Findings;
use queens_boards::findings::report::{self, Line};
use queens_words::Message;

pub fn text(findings: &Findings) -> String {
    let item = |message: &Message| format!("  {}\n", tell(message));
    let line = |line: &Line| match line {
        Line::Plain(message) => tell(message) + "\n",
        Line::Item(message) => item(message),
        Line::Mistake(_, lines) => lines.iter().map(item).collect(),
        Line::Good(message) => paint(GOOD, tell(message)) + "\n",
        Line::Bad(message) => paint(BAD, tell(message)) + "\n",
        Line::Drawing(board) => report::drawing(board)
            .map(|it| terminal::board(it.n, &it.queens, &it.marked, &it.blocked))
            .unwrap_or_default(),
    };
    let paragraphs = report::paragraphs(findings, &say!("check.step"));
    let paragraphs = paragraphs
        .iter()
        .map(|lines| lines.iter().map(line).collect::<String>());
    let paragraphs: Vec<String> = paragraphs.filter(|text| !text.is_empty()).collect();
    paragraphs.join("\n")
}
