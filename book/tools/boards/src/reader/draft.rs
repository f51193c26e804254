//! What the grammars find, before the input is seen as a whole.

use super::cells::Cell;
use super::legend::Legend;
use super::{MAX_BOARDS, MAX_PROSE, MAX_QUEENS, PROSE_PER_BOARD};
use queens_solvers::board::Square;
use queens_words::{Message, grouped, msg};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    List,
    Digits,
    Pairs,
    Grid(Legend),
    Chess,
    Fen,
    Param,
}

impl Notation {
    /// The name in JSON and in the catalogue of words.
    pub fn id(self) -> &'static str {
        match self {
            Notation::List => "list",
            Notation::Digits => "digits",
            Notation::Pairs => "pairs",
            Notation::Grid(_) => "grid",
            Notation::Chess => "chess",
            Notation::Fen => "fen",
            Notation::Param => "param",
        }
    }
}

/// A board with its numbers as they were written.
#[derive(Debug)]
pub struct Draft {
    pub notation: Notation,
    pub line: usize,
    /// The rows of a grid, the entries of a list, or the number of pairs.
    pub length: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// It stood among words, with no brackets of its own.
    pub labelled: bool,
    /// It came straight after a word such as `Solution`, so its first number may be a label.
    pub named: bool,
}

impl Draft {
    pub fn new(notation: Notation, line: usize, length: usize, queens: Vec<Square>) -> Draft {
        Draft {
            notation,
            line,
            length,
            queens,
            blocked: Vec::new(),
            labelled: false,
            named: false,
        }
    }

    /// The numbers that may count from 0 or from 1.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        let rows = if self.notation == Notation::Pairs {
            &self.queens[..]
        } else {
            &[]
        };
        let columns = self.queens.iter().map(|queen| queen.1);
        columns.chain(rows.iter().map(|queen| queen.0))
    }

    pub fn largest(&self) -> usize {
        self.numbers().max().unwrap_or(0)
    }
}

/// A line that gives the board's size.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub line: usize,
    pub n: usize,
    /// `n = 8` or `8×8`, where `8 queens` might be only a title.
    pub exact: bool,
}

/// How surely a number is a total of solutions, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// `Solutions: 92`, or `Total: 92`.
    Sure,
    /// `解法：92`, which is sure unless a board follows, whose heading it may be.
    SureOrHeading,
    /// `Unique solutions: 12`, which may leave out the images of a solution.
    Classes,
    /// `92`.
    Bare,
    /// The same, but about as long as the boards of digits around it.
    BareOrBoard,
    /// `Total widgets: 92`.
    Unsure,
    /// `Lösungen: 92` or `None`, which mean nothing beside boards.
    Hint,
    /// It has turned out to count something else.
    Other,
}

/// A line that may give a number of solutions.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub line: usize,
    pub count: u64,
    pub n: Option<usize>,
    pub strength: Strength,
}

impl Claim {
    pub fn new(line: usize, count: u64, n: Option<usize>, strength: Strength) -> Claim {
        Claim {
            line,
            count,
            n,
            strength,
        }
    }
}

pub const MOST_NAMED: usize = 5;

/// What has become of each line: a draft, a size, a claim, harmless text, or a doubt.
#[derive(Debug, Default)]
pub struct Found {
    pub drafts: Vec<Draft>,
    pub sizes: Vec<Size>,
    pub claims: Vec<Claim>,
    /// The first few lines that were passed over as text, and how many there were.
    pub skipped: (BTreeSet<usize>, usize),
    /// The first thing that might matter, and could not be read.
    pub doubt: Option<Message>,
    /// Keys of the sentences that the account should add.
    pub remarks: BTreeSet<&'static str>,
    /// The symbols that fill some grid.
    pub backgrounds: Vec<Cell>,
    /// A heading before the first board speaks of an empty one.
    pub is_start_shown: bool,
    queens: usize,
    /// The bytes of text that were no part of a board.
    prose: usize,
}

impl Found {
    pub fn add(&mut self, draft: Draft) -> Result<(), Message> {
        self.queens += draft.queens.len() + draft.blocked.len();
        if self.queens > MAX_QUEENS {
            return Err(msg!("reader.too-many-queens", limit = grouped(MAX_QUEENS)));
        } else if self.drafts.len() == MAX_BOARDS {
            return Err(msg!("reader.too-many-boards", limit = grouped(MAX_BOARDS)));
        }
        self.drafts.push(draft);
        Ok(())
    }

    pub fn claim(&mut self, claim: Claim) -> Result<(), Message> {
        self.claims.push(claim);
        self.check_facts()
    }

    pub fn size(&mut self, size: Size) -> Result<(), Message> {
        self.sizes.push(size);
        self.check_facts()
    }

    fn check_facts(&self) -> Result<(), Message> {
        match self.claims.len().max(self.sizes.len()) > MAX_BOARDS {
            true => Err(msg!("reader.too-many-totals", limit = grouped(MAX_BOARDS))),
            false => Ok(()),
        }
    }

    /// Counts bytes of text that are no part of a board.
    pub fn add_prose(&mut self, bytes: usize) -> Result<(), Message> {
        self.prose += bytes;
        match self.prose > MAX_PROSE + PROSE_PER_BOARD * self.drafts.len() {
            true => Err(msg!("reader.too-much-text", limit = MAX_PROSE >> 20)),
            false => Ok(()),
        }
    }

    pub fn skip(&mut self, line: usize) {
        let (named, count) = &mut self.skipped;
        *count += usize::from(named.insert(line));
        if named.len() > MOST_NAMED {
            named.pop_last();
        }
    }

    pub fn doubt(&mut self, doubt: Message) {
        self.doubt.get_or_insert(doubt);
    }

    pub fn unread(&mut self, line: usize) {
        self.doubt(msg!("reader.doubt.unread", line = line));
    }

    pub fn remark(&mut self, key: &'static str) {
        self.remarks.insert(key);
    }
}
