//! The findings as one JSON object on one line. Boards are counted from 1, squares from 0.

use super::{Findings, MOST_ATTACKS, Tally, Verdict};
use crate::reader::Board;
use queens_words::Lang;
use serde_json::{Value, json};
use std::io::{self, Write};

const MOST_BOARDS: usize = 100;

pub fn write(out: &mut impl Write, findings: &Findings, lang: Lang) -> io::Result<()> {
    let tell = |message| lang.words().say(message);
    // Of several boards, the first wrong one is the one to look at.
    let first_wrong = findings
        .tallies
        .iter()
        .filter_map(|tally| tally.wrong.first())
        .min();
    let board = findings.boards.get(first_wrong.copied().unwrap_or(0));
    let fresh = board
        .filter(|_| findings.verdict.is_none())
        .map(Verdict::of);
    let verdict = findings.verdict.as_ref().or(fresh.as_ref());
    let n = board
        .map(|board| board.n)
        .or(findings.tallies.first().map(|tally| tally.n));
    // Ten million queens are written as they are, and never as a `Value`.
    write!(out, r#"{{"n":{},"queens":"#, json!(n))?;
    serde_json::to_writer(&mut *out, board.map_or(&[][..], |board| &board.queens))?;
    let off_board = verdict
        .iter()
        .flat_map(|verdict| &verdict.off_board)
        .take(MOST_ATTACKS);
    let tallies = findings
        .tallies
        .iter()
        .take(MOST_BOARDS)
        .map(|tally| size(tally, &findings.boards));
    let (named, alike) = (findings.diagnosis.ids(), findings.diagnosis.alike_ids());
    let fields = [
        ("solution", json!(findings.is_right())),
        (
            "attacks",
            verdict.map_or(json!([]), |verdict| attacks(verdict, MOST_ATTACKS)),
        ),
        (
            "attack_count",
            json!(verdict.map_or(0, |verdict| verdict.attack_count)),
        ),
        ("off_board", off_board.map(|square| json!(square)).collect()),
        ("notation", json!(board.map(|board| board.notation.id()))),
        ("base", json!(board.and_then(|board| board.base))),
        ("reading", findings.how.iter().map(tell).collect()),
        ("sizes", tallies.collect()),
        ("mistakes", json!([named, alike.clone()].concat())),
        ("alike", json!(alike)),
        (
            "crash",
            json!(findings.crash.as_ref().map(|crash| &crash.message)),
        ),
    ];
    for (name, value) in fields {
        write!(out, r#","{name}":{value}"#)?;
    }
    writeln!(out, "}}")
}

fn attacks(verdict: &Verdict, most: usize) -> Value {
    let attacks = verdict.attacks.iter().take(most);
    attacks
        .map(|attack| json!({"a": attack.a, "b": attack.b, "line": attack.line.id()}))
        .collect()
}

fn size(tally: &Tally, boards: &[Board]) -> Value {
    let wrong = tally.wrong.iter().take(MOST_BOARDS).map(|&at| {
        json!({"board": at + 1, "line": boards[at].line, "attacks": attacks(&Verdict::of(&boards[at]), 10)})
    });
    let repeated = tally.repeated.iter().take(MOST_BOARDS);
    let repeated = repeated
        .map(|&(at, first)| json!({"board": at + 1, "line": boards[at].line, "first": first + 1}));
    json!({
        "n": tally.n,
        "boards": tally.boards.len(),
        "total": tally.total,
        "solutions": tally.solutions,
        "expect": if tally.expects_all { "all" } else { "some" },
        "wrong": wrong.collect::<Value>(),
        "wrong_count": tally.wrong.len(),
        "repeated": repeated.collect::<Value>(),
        "repeated_count": tally.repeated.len(),
        "missing": tally.missing,
        "missing_count": tally.solutions.map(|_| tally.missing_count()),
    })
}
