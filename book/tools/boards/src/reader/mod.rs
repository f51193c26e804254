//! The board reader: from text as people write it to squares counted from 0.
//!
//! Every line ends as a board, a label, a size, a total or harmless text. Anything else
//! is a doubt, and an input with a doubt is never called right.
//!
//! 1. `normalise` removes what never matters: letter case, full-width forms, comments.
//! 2. `lines` parts each line into `prose`, which may state a size or a total, and
//!    rows of `cells`. A `header` says what the columns below it are, and
//!    `mentions` and `shapes` look at a line's numbers and its outline.
//! 3. `table` hands each run of rows to its grammar: `grid`, `list`, `pairs` or
//!    `counts`. `chess`, `json` and `param` know their own text at sight.
//! 4. What is left needs the whole input: `select` decides which drafts are boards,
//!    `settle` how large they are and where their numbers start, and `totals` which
//!    numbers count solutions. `placing` then puts each draft on its board.
//! 5. `account` says how the input was read, and what was passed over.

mod account;
mod cells;
mod chess;
mod choices;
mod counts;
mod draft;
mod fields;
mod frames;
mod grid;
mod header;
mod json;
mod legend;
mod lines;
mod list;
mod mentions;
mod normalise;
mod pairs;
mod param;
mod placing;
mod prose;
mod select;
mod settle;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod totals;

pub use cells::Cell;
pub use choices::{Choices, symbol};
pub use draft::Notation;
pub use normalise::narrow;

use queens_solvers::board::Square;
use queens_words::{Message, grouped, msg};
use std::sync::OnceLock;

/// The largest board, in rows.
pub const MAX_SIZE: usize = 10_000_000;
/// With these, an input that is let in takes less than a gigabyte.
pub const MAX_BOARDS: usize = 1_000_000;
const MAX_CELLS: usize = 80_000_000;
const MAX_ROWS: usize = 12_000_000;
const MAX_QUEENS: usize = 16_000_000;
/// Words take far longer to read than boards do. So an input may have so many bytes of
/// them, and so many more for each board's heading.
const MAX_PROSE: usize = 8 << 20;
const PROSE_PER_BOARD: usize = 200;

/// The largest board whose solutions are counted for comparison. Beyond it, the wait
/// would need a progress bar.
pub const LARGEST_COUNTED: usize = 16;

/// The true total, unless the board is too large to count.
pub fn solutions(n: usize) -> Option<u64> {
    static KNOWN: [OnceLock<u64>; LARGEST_COUNTED + 1] = [const { OnceLock::new() }; _];
    Some(
        *KNOWN
            .get(n)?
            .get_or_init(|| queens_solvers::fastest::count(n)),
    )
}

/// The one size that has so many solutions.
pub fn size_with(count: u64) -> Option<usize> {
    let sizes = (4..=14).take_while(|&n| n < 8 || solutions(n - 1) < Some(count));
    sizes.into_iter().find(|&n| solutions(n) == Some(count))
}

/// All that an input says.
#[derive(Debug)]
pub struct Reading {
    pub boards: Vec<Board>,
    pub totals: Vec<Total>,
    /// Sentences that say how it was read.
    pub how: Vec<Message>,
    /// The first thing that might matter, and could not be read.
    pub doubt: Option<Message>,
}

#[derive(Debug)]
pub struct Board {
    pub n: usize,
    /// In order and without repeats. Some may be off the board.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub notation: Notation,
    /// What the input called its first column, in the notations that leave it open.
    pub base: Option<usize>,
    /// Where it starts, counted from 1.
    pub line: usize,
}

/// A claim that the `n` × `n` board has `count` solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub n: usize,
    pub count: u64,
    /// From 1, or 0 for an input that says nothing at all.
    pub line: usize,
}

/// Reads every board and total, or says why it cannot.
pub fn read(text: &str, choices: &Choices) -> Result<Reading, Message> {
    if matches!(text.trim(), "" | "[]") {
        return nothing(choices);
    }
    let text = normalise::normalise(text);
    let mut found = draft::Found::default();
    if param::is_param(&text) {
        param::read(&text, choices, &mut found)?;
    } else {
        let text = json::unwrap(&text)?.unwrap_or(text);
        lines::read(text, choices, &mut found)?;
    }
    settle::settle(found, choices)
}

/// A program that finds no solution may print nothing at all.
fn nothing(choices: &Choices) -> Result<Reading, Message> {
    match (choices.partial, choices.size) {
        (true, _) => Err(msg!("reader.empty")),
        (false, None) => Err(msg!("reader.empty-output")),
        (false, Some(n)) => Ok(Reading {
            boards: Vec::new(),
            totals: vec![Total {
                n,
                count: 0,
                line: 0,
            }],
            how: vec![msg!("reader.remark.nothing")],
            doubt: None,
        }),
    }
}

const BLOCKED: &str =
    "block|forbid|obstacle|wall|hole|reserved|avoid|exclu|ban|not |no queen|禁|障|不能|不可|不许";

/// A board to be completed. Every square is on the board; queens may clash.
pub struct Puzzle {
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// How the input was read, a sentence to a line.
    pub how: Message,
}

/// Reads the one partial board in the text.
pub fn read_puzzle(text: &str, mut choices: Choices) -> Result<Puzzle, Message> {
    choices.partial = true;
    let Reading {
        boards, how, doubt, ..
    } = read(text, &choices)?;
    let speaks_of_blocks = || {
        let text: String = text
            .chars()
            .map(|c| narrow(c).to_ascii_lowercase())
            .collect();
        mentions::has(&text, BLOCKED)
    };
    // Only these two notations tell a blocked square from a queen.
    let has_blocks = |board: &Board| matches!(board.notation, Notation::Grid(_) | Notation::Param);
    if !boards.iter().all(has_blocks) && speaks_of_blocks() {
        return Err(msg!("reader.blocked"));
    } else if let Some(doubt) = doubt {
        return Err(doubt);
    }
    let [board] = <[Board; 1]>::try_from(boards).map_err(|boards| match boards.len() {
        0 => msg!("reader.no-board"),
        count => msg!("reader.many-boards", count = grouped(count)),
    })?;
    let Board {
        n, queens, blocked, ..
    } = board;
    if let Some(&square) = queens
        .iter()
        .chain(&blocked)
        .find(|square| square.0.max(square.1) >= n)
    {
        return Err(msg!(
            "reader.off-board",
            square = format!("{square:?}"),
            n = n
        ));
    }
    Ok(Puzzle {
        n,
        queens,
        blocked,
        how: Message::lines(how),
    })
}
