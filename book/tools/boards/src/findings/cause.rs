//! What went wrong in the program, as far as its output shows.

use super::tally::Tally;
use crate::diagnosis::{self, Asked, Context, Diagnosis, Got, Observation, Scope};
use crate::reader::{Board, size_with};
use queens_code::errors::{self, Kind};

/// A crash ends the output, so only this much of its end is searched for one.
const TAIL: usize = 1 << 18;
const LONGEST_LINE: usize = 1000;

/// A crash report within the input.
#[derive(Debug)]
pub struct Crash {
    /// Where it starts in the input, in bytes and as a line from 1.
    pub offset: usize,
    pub line: usize,
    pub kind: Kind,
    pub message: String,
}

pub fn crash(text: &str) -> Option<Crash> {
    let tail = (text.len().saturating_sub(TAIL)..).find(|&at| text.is_char_boundary(at))?;
    let mut offset = tail;
    let first = text[tail..].split_inclusive('\n').find(|line| {
        let is_report = line.len() < LONGEST_LINE && errors::is_report(line.trim_end());
        offset += if is_report { 0 } else { line.len() };
        is_report
    })?;
    let report = errors::crash(&text[offset..], None, None);
    let message = report.as_ref().map_or(first, |report| &report.message);
    Some(Crash {
        offset,
        line: text[..offset].matches('\n').count() + 1,
        kind: report.as_ref().map_or(Kind::Other, |report| report.kind),
        // The message is the user's text, and must not steer a terminal.
        message: message
            .trim()
            .chars()
            .filter(|c| !c.is_control())
            .take(200)
            .collect(),
    })
}

/// The size whose total this is, if a lone wrong total is right for another.
pub fn other_size(tallies: &[Tally]) -> Option<usize> {
    let [tally] = tallies else { return None };
    size_with(tally.total?).filter(|&n| n != tally.n && tally.boards.is_empty())
}

pub fn diagnose(boards: &[Board], tallies: &[Tally], crash: Option<&Crash>) -> Diagnosis {
    let mut seen = Vec::new();
    let mut see = |asked, got, right| seen.push(Observation { asked, got, right });
    if let Some(crash) = crash {
        see(Asked::Other, Got::Crash(crash.kind), false);
    }
    // 92 for 6×6 is a mistaken size far more often than a mistaken search, but 2 or 4 may be either.
    let is_mix_up = other_size(tallies).is_some() && tallies[0].total > Some(4);
    for tally in tallies.iter().filter(|_| crash.is_none() && !is_mix_up) {
        let asked = || Asked::Size(tally.n);
        let is_listing_right =
            tally.wrong.is_empty() && tally.repeated.is_empty() && !tally.lacks_some();
        if !tally.boards.is_empty() && !is_listing_right && tally.solutions.is_some() {
            let listed = tally.boards.iter().map(|&at| columns(&boards[at]));
            see(asked(), Got::Boards(listed.collect()), false);
        }
        match tally.total {
            Some(total) if is_listing_right || total != tally.boards.len() as u64 => {
                see(
                    asked(),
                    Got::Count(total),
                    tally.is_total_right() != Some(false),
                );
            }
            _ => {}
        }
    }
    let scope = Scope::Whole;
    diagnosis::diagnose(
        &seen,
        Context {
            scope,
            ..Context::default()
        },
    )
}

/// Each row's column, or `usize::MAX` for a row without exactly one queen.
fn columns(board: &Board) -> Vec<usize> {
    let mut columns = vec![usize::MAX; board.n];
    for row in board.queens.chunk_by(|a, b| a.0 == b.0) {
        if let &[(row, col)] = row
            && row < board.n
        {
            columns[row] = col;
        }
    }
    columns
}
