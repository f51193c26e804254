//! Which symbol of a grid is the queen, and which is a blocked square.

use super::Choices;
use super::cells::{BLANK, Cell, FALSE, NOTHING, ONE, ZERO};
use queens_words::{Message, msg};

const EMPTY: &str = "._-·∙•・□☐⬜◻▢口囗空";
const BLOCKED: &str = "*x#×✕✗❌";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legend {
    pub queen: Option<Cell>,
    pub blocked: Option<Cell>,
    /// No square is free, so `blocked` may have been meant as empty.
    pub crowded: bool,
    /// Of the symbols for an empty square: the commonest, and one that is rarer than the queens.
    pub common: Option<Cell>,
    pub rare: Option<Cell>,
}

/// Stands for every number above 1, in a grid whose queens are numbered.
const NUMBERED: Cell = ONE;

fn kind(cell: Cell) -> Cell {
    match cell {
        cell if cell.number() > Some(1) => NUMBERED,
        cell if cell.is_queen() => Cell::of('q'),
        cell => cell,
    }
}

impl Legend {
    pub fn of(squares: &[&[Cell]], line: usize, choices: &Choices) -> Result<Legend, Message> {
        let counts = census(squares).ok_or_else(|| msg!("reader.many-symbols", line = line))?;
        let symbols = || counts.iter().map(|&(cell, _)| cell);
        let is_open = |cell: &Cell| Some(*cell) != choices.empty && Some(*cell) != choices.queen;
        let is_blocked = |cell: &Cell| choices.partial && cell.is_one_of(BLOCKED);
        let blocked = match symbols()
            .filter(is_open)
            .filter(is_blocked)
            .collect::<Vec<_>>()[..]
        {
            [a, b, ..] => return Err(msg!("reader.two-blocked", line = line, a = a, b = b)),
            ref only => only.first().copied(),
        };
        let mut rivals = counts.clone();
        rivals.retain(|(cell, _)| is_open(cell) && !is_blocked(cell));
        let queen = match choices.queen {
            Some(queen) => Some(queen),
            None => likeliest_queen(rivals, squares.len(), choices.partial)
                .map_err(|[a, b]| msg!("reader.two-queens", line = line, a = a, b = b))?,
        };
        let is_free = |cell| Some(kind(cell)) != queen.map(kind) && Some(cell) != blocked;
        let free = || {
            counts
                .iter()
                .filter(|&&(cell, _)| is_free(cell) && is_open(&cell))
        };
        let common = free().next_back().map(|&(cell, _)| cell);
        let is_rare =
            |&&(cell, count): &&(Cell, usize)| count < squares.len() && Some(cell) != common;
        let crowded = blocked.is_some() && !symbols().any(is_free);
        Ok(Legend {
            queen,
            blocked,
            crowded,
            common,
            rare: free().find(is_rare).map(|&(cell, _)| cell),
        })
    }

    pub fn is_queen(&self, cell: Cell) -> bool {
        self.queen.map(kind) == Some(kind(cell))
    }

    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked == Some(cell)
    }
}

/// Of the symbols still open, rarest first, the one that is the queen, or two that tie.
fn likeliest_queen(
    mut rivals: Vec<(Cell, usize)>,
    n: usize,
    partial: bool,
) -> Result<Option<Cell>, [Cell; 2]> {
    if let Some(&(queen, _)) = rivals.iter().find(|(cell, _)| cell.is_queen()) {
        return Ok(Some(queen));
    }
    // Even `0` or `.` is the queen, if it alone comes once to a row.
    let is_once_a_row =
        matches!(rivals[..], [(_, count), (other, _)] if count == n && !is_empty(other));
    if partial || n < 3 || !is_once_a_row {
        rivals.retain(|&(cell, count)| !is_empty(cell) && (count < n * n || cell == NUMBERED));
    }
    match rivals[..] {
        [(a, count), (b, same), ..] if count == same => Err([a, b]),
        _ => Ok(rivals.first().map(|&(rarest, _)| rarest)),
    }
}

fn is_empty(cell: Cell) -> bool {
    [BLANK, FALSE, NOTHING, ZERO].contains(&cell) || cell.is_one_of(EMPTY)
}

/// Each symbol with how often it comes, rarest first. `None` if no grid has so many.
fn census(squares: &[&[Cell]]) -> Option<Vec<(Cell, usize)>> {
    let mut counts: Vec<(Cell, usize)> = Vec::new();
    for &cell in squares.iter().copied().flatten() {
        let cell = if cell.is_number() { kind(cell) } else { cell };
        match counts.iter().position(|&(known, _)| known == cell) {
            Some(at) => counts[at].1 += 1,
            None if counts.len() == 6 => return None,
            None => counts.push((cell, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| count);
    Some(counts)
}
