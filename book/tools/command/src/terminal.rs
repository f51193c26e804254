//! The way out to the terminal: colour, and boards drawn for it.
//!
//! Text is passed on as text. A file's name or a program's output may hold escapes
//! that would steer the terminal, so [`stdout`] and [`remark`] let none through.
//! Our own colours travel as marks, which become escapes only as they are written.
//!
//! Boards are ASCII: a Chinese terminal may give `♛`, `·` or `│` two columns, and
//! an English one gives them one.

use anstyle::{AnsiColor, Reset, Style};
pub use evidence::square;
use queens::board::{Line, Square};
use queens_boards::evidence;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

pub use queens_boards::drawing::LARGEST_DRAWN;

/// A colour, with the mark that stands for it. Marks are noncharacters, which
/// Unicode sets aside for use inside a program.
#[derive(Clone, Copy)]
pub struct Tone(char, Style);

pub const GOOD: Tone = Tone('\u{fdd1}', AnsiColor::Green.on_default().bold());
pub const BAD: Tone = Tone('\u{fdd2}', AnsiColor::Red.on_default().bold());
pub const STRONG: Tone = Tone('\u{fdd3}', Style::new().bold());
pub const FAINT: Tone = Tone('\u{fdd4}', Style::new().dimmed());
const TONES: [Tone; 4] = [GOOD, BAD, STRONG, FAINT];
const END_OF_TONE: char = '\u{fdd0}';

/// `text` in colour, to be written to [`stdout`].
pub fn paint(Tone(mark, _): Tone, text: impl Display) -> String {
    format!("{mark}{text}{END_OF_TONE}")
}

/// `text` without what [`paint`] added.
pub fn unpainted(text: &str) -> String {
    text.replace(|c| escape_for(c).is_some(), "")
}

fn escape_for(mark: char) -> Option<String> {
    match TONES.iter().find(|tone| tone.0 == mark) {
        Some(Tone(_, style)) => Some(style.to_string()),
        None => (mark == END_OF_TONE).then(|| Reset.to_string()),
    }
}

/// `text` with no control characters but line ends and tabs.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\n' | '\t' => shown.push(c),
            '\0'..='\x1f' => shown.push(char::REPLACEMENT_CHARACTER),
            // JSON leaves these as they are, and this spelling keeps its values the same.
            '\x7f'..='\u{9f}' => shown += &format!("\\u{:04x}", u32::from(c)),
            _ => shown.push(c),
        }
    }
    shown
}

/// Buffered standard output, which drops colour unless it is a terminal and
/// `NO_COLOR` is unset. Flush it, or a failed write goes unnoticed.
pub fn stdout() -> impl Write {
    Screen(BufWriter::new(anstream::stdout().lock()))
}

/// A line on standard error, which keeps standard output for the result alone.
pub fn remark(text: &str) {
    // The work can go on even if nobody is there to be told.
    let _ = Screen(anstream::stderr()).write_all(format!("{text}\n").as_bytes());
}

/// Makes each write [`harmless`], and then colours it. A write must not end inside a character.
struct Screen<W>(W);

impl<W: Write> Write for Screen<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            return self.0.write(bytes);
        }
        let mut coloured = String::with_capacity(bytes.len());
        for c in harmless(&String::from_utf8_lossy(bytes)).chars() {
            match escape_for(c) {
                Some(escape) => coloured += &escape,
                None => coloured.push(c),
            }
        }
        self.0.write_all(coloured.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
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
