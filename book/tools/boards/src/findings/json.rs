//! The findings as `queens check --json` prints them. Its fields are a promise.

use super::{BoardVerdict, Findings, MOST_ATTACKS, Tally};
use crate::drawing::AttackLine;
use crate::reader::Board;
use queens_solvers::board::Square;
use queens_words::Catalogue;
use serde::Serialize;

const MOST_BOARDS: usize = 100;

/// What `queens check --json` prints. Boards are counted from 1, and squares from 0.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FindingsJson {
    n: Option<usize>,
    /// Of several boards, those of the first wrong one.
    queens: Vec<Square>,
    solution: bool,
    attacks: Vec<AttackJson>,
    attack_count: u64,
    off_board: Vec<Square>,
    notation: Option<&'static str>,
    base: Option<usize>,
    reading: Vec<String>,
    sizes: Vec<SizeJson>,
    mistakes: Vec<&'static str>,
    alike: Vec<&'static str>,
    crash: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct AttackJson {
    a: Square,
    b: Square,
    line: AttackLine,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SizeJson {
    n: usize,
    boards: usize,
    total: Option<u64>,
    solutions: Option<u64>,
    expect: &'static str,
    wrong: Vec<WrongBoardJson>,
    wrong_count: usize,
    repeated: Vec<RepeatedBoardJson>,
    repeated_count: usize,
    missing: Vec<Vec<usize>>,
    missing_count: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct WrongBoardJson {
    board: usize,
    line: usize,
    attacks: Vec<AttackJson>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct RepeatedBoardJson {
    board: usize,
    line: usize,
    first: usize,
}

impl FindingsJson {
    /// It takes the findings, so that ten million queens are not copied.
    pub fn of(mut findings: Findings, words: &Catalogue) -> FindingsJson {
        let solution = findings.is_right();
        let tallies = &findings.tallies;
        let sizes = tallies.iter().take(MOST_BOARDS);
        let sizes = sizes.map(|tally| size(tally, &findings.boards)).collect();
        let first_wrong = tallies.iter().filter_map(|it| it.wrong.first()).min();
        let at = first_wrong.copied().unwrap_or(0);
        let board = (at < findings.boards.len()).then(|| findings.boards.swap_remove(at));
        let verdict = (findings.verdict).or_else(|| board.as_ref().map(BoardVerdict::of));
        let verdict = verdict.as_ref();
        let off_board = verdict.iter().flat_map(|it| &it.off_board);
        let (named, alike) = (findings.diagnosis.ids(), findings.diagnosis.alike_ids());
        FindingsJson {
            n: (board.as_ref().map(|it| it.n)).or(tallies.first().map(|it| it.n)),
            solution,
            attacks: verdict.map_or(Vec::new(), |it| attacks(it, MOST_ATTACKS)),
            attack_count: verdict.map_or(0, |it| it.attack_count),
            off_board: off_board.take(MOST_ATTACKS).copied().collect(),
            notation: board.as_ref().map(|it| it.notation.id()),
            base: board.as_ref().and_then(|it| it.base),
            queens: board.map_or(Vec::new(), |it| it.queens),
            reading: findings.how.iter().map(|it| words.say(it)).collect(),
            sizes,
            mistakes: [&named[..], &alike].concat(),
            alike,
            crash: findings.crash.map(|it| it.message),
        }
    }
}

fn attacks(verdict: &BoardVerdict, most: usize) -> Vec<AttackJson> {
    let attacks = verdict.attacks.iter().take(most).map(|it| AttackJson {
        a: it.a,
        b: it.b,
        line: it.line.into(),
    });
    attacks.collect()
}

fn size(tally: &Tally, boards: &[Board]) -> SizeJson {
    let wrong = tally.wrong.iter().map(|&at| WrongBoardJson {
        board: at + 1,
        line: boards[at].line,
        attacks: attacks(&BoardVerdict::of(&boards[at]), 10),
    });
    let repeated = tally.repeated.iter().map(|&(at, first)| RepeatedBoardJson {
        board: at + 1,
        line: boards[at].line,
        first: first + 1,
    });
    SizeJson {
        n: tally.n,
        boards: tally.boards.len(),
        total: tally.total,
        solutions: tally.solutions,
        expect: if tally.expects_all { "all" } else { "some" },
        wrong: wrong.take(MOST_BOARDS).collect(),
        wrong_count: tally.wrong.len(),
        repeated: repeated.take(MOST_BOARDS).collect(),
        repeated_count: tally.repeated.len(),
        missing: tally.missing.clone(),
        missing_count: tally.solutions.map(|_| tally.missing_count()),
    }
}
