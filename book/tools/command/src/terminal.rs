//! Colour, and boards drawn for a terminal.
//!
//! Boards are ASCII: a Chinese terminal may give `♛`, `·` or `│` two columns, and
//! an English one gives them one.

use anstyle::{AnsiColor, Style};
pub use evidence::square;
use queens::board::{Line, Square};
use queens_boards::evidence;
use std::fmt::Display;
use std::io::{BufWriter, Write};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub use queens_boards::drawing::LARGEST_DRAWN;

/// Buffered standard output, which drops colour unless it is a terminal and
/// `NO_COLOR` is unset. Flush it, or a failed write goes unnoticed.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// A line on standard error, which keeps standard output for the result alone.
pub fn remark(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// `text` in colour, to be written to [`stdout`].
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The board with its rows and columns numbered, to be written to [`stdout`].
/// A queen among `marked` is a red `[Q]`, and a `blocked` square is `*`.
pub fn board(n: usize, queens: &[Square], marked: &[Square], blocked: &[Square]) -> String {
    let header: String = (0..n).map(|col| format!("{col:>2} ")).collect();
    let mut text = format!("   {}\n", paint(FAINT, header.trim_end()));
    for row in 0..n {
        let cells = (0..n).map(|col| match (row, col) {
            square if marked.contains(&square) => paint(BAD, "[Q]"),
            square if queens.contains(&square) => format!(" {} ", paint(STRONG, 'Q')),
            square if blocked.contains(&square) => " * ".to_owned(),
            _ => " . ".to_owned(),
        });
        let label = paint(FAINT, format_args!("{row:>2}"));
        text += &format!("{label} {}\n", cells.collect::<String>().trim_end());
    }
    text
}

/// The sentence that says along what two queens attack each other.
pub fn attack(a: Square, b: Square, line: Line) -> String {
    crate::words::tell(&evidence::attack_in_words(a, b, line))
}
