//! The reader, on samples and on generated text.

mod properties;

use super::{Board, Choices, Reading, read, read_puzzle, symbol};
use queens_words::Message;

/// Each sample starts with `@ FLAGS => EXPECTED`, and its text follows.
const SAMPLES: [&str; 5] = [
    include_str!("boards.txt"),
    include_str!("outputs.txt"),
    include_str!("labels.txt"),
    include_str!("puzzles.txt"),
    include_str!("refused.txt"),
];

struct Sample {
    flags: &'static str,
    expected: &'static str,
    text: &'static str,
}

fn samples() -> impl Iterator<Item = Sample> {
    let samples = SAMPLES.iter().flat_map(|file| file.split("\n@ ").skip(1));
    samples.map(|sample| {
        let (head, text) = sample.split_once('\n').unwrap();
        let (flags, expected) = head.split_once("=>").unwrap();
        Sample {
            flags,
            expected: expected.trim(),
            text,
        }
    })
}

/// Each row's column, `_` for none, and `0+2` for two.
fn columns(n: usize, queens: &[(usize, usize)]) -> String {
    let row = |row| {
        let here = queens.iter().filter(|queen| queen.0 == row);
        let here: Vec<String> = here.map(|queen| queen.1.to_string()).collect();
        if here.is_empty() {
            "_".to_owned()
        } else {
            here.join("+")
        }
    };
    (0..n).map(row).collect::<Vec<_>>().join(" ")
}

fn describe(reading: &Reading) -> String {
    let boards = reading
        .boards
        .iter()
        .map(|Board { n, queens, .. }| columns(*n, queens));
    let totals = reading
        .totals
        .iter()
        .map(|total| format!("{} for {}", total.count, total.n));
    boards.chain(totals).collect::<Vec<_>>().join(" | ")
}

fn outcome(flags: &str, text: &str) -> Result<String, Message> {
    let words: Vec<&str> = flags.split_whitespace().collect();
    let partial = words.first() == Some(&"complete");
    let flag = |name| words.iter().skip_while(|&&word| word != name).nth(1);
    let choices = Choices {
        size: flag("--size").map(|size| size.parse().unwrap()),
        base: flag("--base").map(|base| base.parse().unwrap()),
        queen: flag("--queen").map(|text| symbol(text).unwrap()),
        empty: flag("--empty").map(|text| symbol(text).unwrap()),
        partial,
    };
    if !partial {
        let reading = read(text, &choices)?;
        return reading.doubt.clone().map_or(Ok(describe(&reading)), Err);
    }
    let puzzle = read_puzzle(text, choices)?;
    Ok(format!(
        "{} but {:?}",
        columns(puzzle.n, &puzzle.queens),
        puzzle.blocked
    ))
}

fn assert_all_read(change: impl Fn(&str) -> String) {
    let mut misread = String::new();
    for Sample {
        flags,
        expected,
        text,
    } in samples()
    {
        let text = change(text);
        let outcome = outcome(flags, &text);
        let is_expected = match (&outcome, expected.strip_prefix("refused ")) {
            (Ok(read), _) => read == expected,
            (Err(message), key) => message.key().unwrap().strip_prefix("reader.") == key,
        };
        if !is_expected {
            misread += &format!("\n{text}\nis `{expected}`, and was read as {outcome:?}\n");
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn every_sample_reads_as_it_is_meant() {
    assert!(samples().count() > 100);
    assert_all_read(str::to_owned);
}

#[test]
fn letter_case_changes_nothing() {
    assert_all_read(str::to_uppercase);
}

#[test]
fn full_width_characters_change_nothing() {
    let widen = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    assert_all_read(|text| text.chars().map(widen).collect());
}

#[test]
fn blank_lines_and_indents_change_nothing() {
    assert_all_read(|text| format!("\n{}", text.replace('\n', "  \n\n   ")));
}

#[test]
fn a_title_and_a_comment_change_nothing() {
    for title in [
        "My homework, 2024",
        "八皇后问题（作业 3）",
        "--- N-Queens ---",
    ] {
        assert_all_read(|text| format!("{title}\n{text}\n// is this right?\n"));
    }
}
