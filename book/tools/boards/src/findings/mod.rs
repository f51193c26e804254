//! What is right and wrong with a board, or with the whole output of a program.
//!
//! `verdict` judges one board, `tally` all those of one size, and `cause`
//! asks what in the program is to blame. [`report`] puts it all into a document,
//! and [`json`] into fields.

mod cause;
pub mod json;
pub mod report;
mod tally;
mod verdict;

pub use cause::Crash;
pub use tally::{Expect, Tally};
pub use verdict::{Attack, BoardVerdict, MOST_ATTACKS};

use crate::diagnosis::Diagnosis;
use crate::reader::{self, Board, Choices, Notation, Reading};
use queens_words::{Message, msg};

/// A second reading is tried only up to this size.
const LARGEST_REREAD: usize = 1000;

/// All that there is to say about an input.
#[derive(Default)]
pub struct Findings {
    pub boards: Vec<Board>,
    pub how: Vec<Message>,
    /// The verdict on the input's only board, if it has only one.
    pub verdict: Option<BoardVerdict>,
    /// One for each size, unless the input is one board and no more.
    pub tallies: Vec<Tally>,
    pub crash: Option<Crash>,
    pub diagnosis: Diagnosis,
}

impl Findings {
    pub fn is_right(&self) -> bool {
        self.crash.is_none()
            && self.verdict.iter().all(|verdict| verdict.is_solution)
            && self.tallies.iter().all(Tally::is_right)
    }
}

/// Reads the text, and judges all that it says. An error means that there is no telling.
pub fn check(text: &str, choices: &Choices, expect: Option<Expect>) -> Result<Findings, Message> {
    let crash = cause::crash(text);
    let mut findings = match &crash {
        // What came before a crash is unfinished, and may end anywhere.
        Some(crash) => match &text[..crash.offset] {
            before if before.trim().is_empty() => Findings::default(),
            before => judge(before, choices, Some(Expect::Some)).unwrap_or_default(),
        },
        None => with_other_reading(judge(text, choices, expect)?, text, choices, expect)?,
    };
    findings.diagnosis = cause::diagnose(&findings.boards, &findings.tallies, crash.as_ref());
    findings.crash = crash;
    Ok(findings)
}

fn judge(text: &str, choices: &Choices, expect: Option<Expect>) -> Result<Findings, Message> {
    let Reading {
        boards,
        totals,
        how,
        doubt,
    } = reader::read(text, choices)?;
    let verdict = (boards.len() == 1).then(|| BoardVerdict::of(&boards[0]));
    let tallies = match verdict.is_some() && totals.is_empty() && expect != Some(Expect::All) {
        true => Vec::new(),
        false => tally::by_size(&boards, &totals, expect)?,
    };
    if let Some(step) = tallies.iter().find_map(|tally| first_step(tally, &boards)) {
        return Err(msg!("check.steps", line = step.line));
    }
    let mut findings = Findings {
        boards,
        how,
        verdict,
        tallies,
        ..Findings::default()
    };
    match doubt {
        Some(doubt) if findings.is_right() => return Err(msg!("check.doubt", doubt = doubt)),
        Some(doubt) => findings.how.push(msg!("check.also", doubt = doubt)),
        None => {}
    }
    Ok(findings)
}

/// A program may show its search as it goes. Boards that only lack queens are then no fault.
fn first_step<'a>(tally: &Tally, boards: &'a [Board]) -> Option<&'a Board> {
    let wrong = || tally.wrong.iter().map(|&at| &boards[at]);
    let is_unfinished =
        |board: &Board| board.queens.len() < board.n && BoardVerdict::of(board).attack_count == 0;
    let shows_steps = tally.distinct() > 0 && tally.wrong.len() >= tally.n.max(tally.distinct());
    wrong()
        .next()
        .filter(|_| shows_steps && wrong().all(is_unfinished))
}

/// Names a second way to read lists that would change the verdict, with its flag.
fn with_other_reading(
    mut findings: Findings,
    text: &str,
    choices: &Choices,
    expect: Option<Expect>,
) -> Result<Findings, Message> {
    let is_list = |board: &&Board| matches!(board.notation, Notation::List | Notation::Digits);
    let Some(board) = findings
        .boards
        .first()
        .filter(is_list)
        .filter(|_| choices.size.is_none())
    else {
        return Ok(findings);
    };
    let is_alone = findings.tallies.is_empty();
    if is_alone
        && board.notation == Notation::Digits
        && board.n < 6
        && (board.n == 1 || !findings.is_right())
    {
        findings.how.push(msg!("check.maybe-total"));
    } else if !findings.is_right()
        && (5..=LARGEST_REREAD).contains(&board.n)
        && text.len() < 1 << 24
    {
        // A program that counts from 1 often prints its array's unused slot 0 too.
        let n = board.n - 1;
        let smaller = judge(
            text,
            &Choices {
                size: Some(n),
                ..*choices
            },
            expect,
        );
        // Chance does not turn several wrong boards into solutions.
        let has_several_wrong = findings.tallies.iter().any(|tally| tally.wrong.len() > 1);
        match smaller.ok().filter(Findings::is_right) {
            Some(smaller) if has_several_wrong => return Ok(smaller),
            Some(_) if findings.boards.len() > 1 => {
                return Err(msg!("check.which-size", n = n, other = n + 1));
            }
            Some(_) => findings.how.push(msg!("check.maybe-slot", n = n)),
            None => {}
        }
    }
    Ok(findings)
}
