//! The ways to print solutions, which `solve` and `complete` share.

mod svg;
mod text;

use crate::outcome::Failure;
use crate::terminal::LARGEST_DRAWN;
use clap::{Arg, ArgMatches};
use queens_words::grouped;
use std::io::{self, BufWriter, Write};

/// The widest board to print square by square: 2 MB of text.
const LARGEST_PICTURE: usize = 1000;

/// The most boards in one SVG picture.
const LARGEST_SHEET: usize = 1000;

/// The largest size whose solutions, 724 of them, all fit in one picture.
const LARGEST_WHOLE_SHEET: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Board,
    Array,
    Json,
    Fen,
    Svg,
}

const NAMES: [(&str, Format); 5] = [
    ("board", Format::Board),
    ("array", Format::Array),
    ("json", Format::Json),
    ("fen", Format::Fen),
    ("svg", Format::Svg),
];

/// `--format`. Its help says what happens without it.
pub fn arg(help: String) -> Arg {
    Arg::new("format")
        .long("format")
        .value_name("F")
        .ignore_case(true)
        .value_parser(NAMES.map(|(name, _)| name))
        .help(help)
}

impl Format {
    /// What `--format` asks for, if it was given.
    pub fn given(arguments: &ArgMatches) -> Option<Format> {
        let given = arguments.get_one::<String>("format")?;
        let mut names = NAMES.into_iter();
        names.find_map(|(name, format)| given.eq_ignore_ascii_case(name).then_some(format))
    }

    /// A board while it fits a terminal, and then a line of columns.
    pub fn suiting(n: usize) -> Format {
        match n {
            ..=LARGEST_DRAWN => Format::Board,
            _ => Format::Array,
        }
    }

    /// Refuses output that nobody could look at, before any work is done for it.
    pub fn admit(self, n: usize, most_boards: usize) -> Result<(), Failure> {
        let cause = match self {
            Format::Board | Format::Svg if n > LARGEST_PICTURE => say!(
                "format.too-wide",
                squares = grouped((n as u64).pow(2)),
                limit = grouped(LARGEST_PICTURE)
            ),
            Format::Svg if n > LARGEST_WHOLE_SHEET && most_boards > LARGEST_SHEET => {
                say!("format.too-many", limit = LARGEST_SHEET)
            }
            _ => return Ok(()),
        };
        Err(Failure::Refused(cause))
    }

    pub fn print_one(self, columns: &[usize]) -> io::Result<()> {
        let mut out = stdout();
        self.write(&mut out, columns)?;
        if self == Format::Json {
            writeln!(out)?;
        }
        out.flush()
    }

    /// Prints each solution as it arrives, and says whether there was any. In
    /// JSON they make one list, and in SVG one picture.
    pub fn print_each(self, solutions: impl Iterator<Item = Vec<usize>>) -> io::Result<bool> {
        let mut out = stdout();
        let mut any = false;
        if self == Format::Svg {
            // A picture begins with its size, so this format alone must wait.
            let boards: Vec<_> = solutions.collect();
            svg::sheet(&mut out, &boards)?;
            any = !boards.is_empty();
        } else {
            for columns in solutions {
                match (self, any) {
                    (Format::Json, false) => write!(out, "[\n  ")?,
                    (Format::Json, true) => write!(out, ",\n  ")?,
                    (Format::Board, true) => writeln!(out)?,
                    _ => {}
                }
                self.write(&mut out, &columns)?;
                // The next may be long in coming.
                out.flush()?;
                any = true;
            }
        }
        if self == Format::Json {
            writeln!(out, "{}", if any { "\n]" } else { "[]" })?;
        }
        out.flush()?;
        Ok(any)
    }

    /// JSON leaves its line open, since a comma may follow.
    fn write(self, out: &mut impl Write, columns: &[usize]) -> io::Result<()> {
        match self {
            Format::Board => out.write_all(queens::board::draw(columns).as_bytes()),
            Format::Array => text::array(out, columns),
            Format::Json => text::json(out, columns),
            Format::Fen => text::fen(out, columns),
            Format::Svg => svg::sheet(out, &[columns.to_vec()]),
        }
    }
}

/// Solutions have no colour, so they need not pass through the filter that removes it.
fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
