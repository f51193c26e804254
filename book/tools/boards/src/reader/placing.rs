//! From a draft's numbers, as they were written, to squares counted from 0.

use super::draft::{Draft, Found, Notation};
use super::{Board, Choices, MAX_SIZE};
use queens_words::{Message, grouped, msg};

const CHESSBOARD: usize = 8;

/// A draft, with what the rest of the input says about it.
pub struct Placing<'a> {
    pub draft: Draft,
    pub size: Option<usize>,
    pub base: Option<usize>,
    pub choices: &'a Choices,
    pub found: &'a mut Found,
}

impl Placing<'_> {
    pub fn board(mut self) -> Result<Board, Message> {
        let Draft {
            notation,
            line,
            length,
            ..
        } = self.draft;
        if self.draft.largest().max(length).max(self.size.unwrap_or(0)) > MAX_SIZE {
            return Err(msg!(
                "reader.too-big",
                line = line,
                limit = grouped(MAX_SIZE)
            ));
        }
        let (n, base) = match notation {
            Notation::List | Notation::Digits => (self.list()?, Some(self.first())),
            Notation::Pairs => (self.pairs()?, Some(self.first())),
            Notation::Chess => (self.chess()?, None),
            _ if self.size.is_some_and(|n| n != length) => return Err(self.other_size(length)),
            _ => (length, None),
        };
        if base.is_some() && self.base.is_none() && !self.draft.queens.is_empty() {
            self.own_up_to_base(n)?;
        }
        let Draft {
            mut queens,
            blocked,
            ..
        } = self.draft;
        queens.sort_unstable();
        if queens.windows(2).any(|pair| pair[0] == pair[1]) {
            queens.dedup();
            self.found.remark("reader.remark.same-square");
        }
        Ok(Board {
            n,
            queens,
            blocked,
            notation,
            base,
            line,
        })
    }

    fn first(&self) -> usize {
        self.base.unwrap_or(0)
    }

    /// The smallest board that holds every queen.
    fn extent(&self) -> usize {
        (self.draft.largest() + 1).saturating_sub(self.first())
    }

    fn list(&mut self) -> Result<usize, Message> {
        let (first, length) = (self.first(), self.draft.length);
        if self.size.is_none() && self.choices.partial && self.extent() > length {
            return Err(msg!("reader.needs-size", line = self.draft.line));
        }
        let far_off = self.draft.numbers().filter(|&col| col > length + 1).count();
        if self.size.is_none() && 2 * far_off > length {
            return Err(msg!("reader.doubt.board", line = self.draft.line));
        }
        let n = self.size.unwrap_or(length);
        let queens = &mut self.draft.queens;
        let zeros = queens.iter().filter(|&&(_, col)| col == 0).count();
        if self.choices.partial && self.choices.base.is_none() && first == 0 && zeros > 1 {
            self.found.remark("reader.remark.zeros");
        }
        // Where columns count from 1, a 0 is no queen.
        queens.retain(|&(_, col)| col >= first);
        let skips_slot = length == n + 1 && first == 1 && queens.iter().all(|&(row, _)| row > 0);
        if skips_slot {
            self.found.remark("reader.remark.unused-slot");
        }
        for (row, col) in queens {
            (*row, *col) = (*row - usize::from(skips_slot), *col - first);
        }
        Ok(n)
    }

    fn pairs(&mut self) -> Result<usize, Message> {
        let Draft { line, length, .. } = self.draft;
        let (first, extent) = (self.first(), self.extent());
        if self.size.is_none() && self.choices.partial && extent != length {
            return Err(msg!("reader.needs-size", line = line));
        }
        if self.size.is_none() && extent > 2 * length + 1 {
            return Err(msg!("reader.doubt.board", line = line));
        }
        for (row, col) in &mut self.draft.queens {
            let shifted = row.checked_sub(first).zip(col.checked_sub(first));
            (*row, *col) = shifted.ok_or_else(|| msg!("reader.zero", line = line))?;
        }
        Ok(self.size.unwrap_or(extent.max(length)))
    }

    /// Ranks count up from the bottom, so the rows depend on the size.
    fn chess(&mut self) -> Result<usize, Message> {
        let reaches = self
            .draft
            .queens
            .iter()
            .map(|&(rank, file)| rank.max(file) + 1);
        let extent = reaches.max().unwrap_or(0);
        let is_full = extent == self.draft.length && !(self.choices.partial && extent < 4);
        let usual = if is_full { extent } else { CHESSBOARD };
        let n = self.size.unwrap_or(usual.max(extent));
        if extent > n {
            return Err(self.other_size(extent));
        }
        for (rank, _) in &mut self.draft.queens {
            *rank = n - 1 - *rank;
        }
        Ok(n)
    }

    /// Nothing shows where the numbers start. A board that leaves both its first and its
    /// last column unused is no solution either way, but it is a different puzzle.
    fn own_up_to_base(&mut self, n: usize) -> Result<(), Message> {
        let has_gaps = self.draft.queens.len() < self.draft.length;
        self.found.remark(match self.choices.partial {
            false => "reader.remark.either-base",
            // A list that needs -1 for an empty row most likely uses 0 for a column.
            true if has_gaps => "reader.remark.other-base",
            true => return Err(msg!("reader.needs-base", n = n)),
        });
        Ok(())
    }

    fn other_size(&self, found: usize) -> Message {
        let (line, n) = (self.draft.line, self.size.unwrap_or(found));
        msg!("reader.other-size", line = line, found = found, n = n)
    }
}
