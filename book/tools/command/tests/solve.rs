//! `queens solve`, and the formats that it shares with `queens complete`.

use crate::run::{self, queens};
use queens::{million, plain};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};

const TEXT_FORMATS: [&str; 4] = ["board", "array", "json", "fen"];

#[track_caller]
fn solve(arguments: &str) -> String {
    let run = queens(&format!("solve {arguments}"), "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
    run.stdout
}

pub fn arrays(text: &str) -> Vec<Vec<usize>> {
    let numbers = |line: &str| line.split(' ').map(|col| col.parse().unwrap()).collect();
    text.lines().map(numbers).collect()
}

#[test]
fn each_format_writes_the_first_four_queens_its_way() {
    let expected = [
        ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
        "1 3 0 2\n",
        "[1, 3, 0, 2]\n",
        "1Q2/3Q/Q3/2Q1\n",
    ];
    assert_eq!(
        TEXT_FORMATS.map(|f| solve(&format!("4 --format {f}"))),
        expected
    );
}

#[test]
fn a_board_is_drawn_only_while_it_fits_a_terminal() {
    assert_eq!(solve("32").lines().count(), 32);
    assert_eq!(arrays(&solve("33")), [million::formula(33).unwrap()]);
}

#[test]
fn all_and_limit_keep_the_order_of_the_book() {
    let all = plain::solve(8);
    assert_eq!(arrays(&solve("8 --all --format array")), all);
    assert_eq!(arrays(&solve("8 --limit 3 --format array")), all[..3]);
    let listed: Value = serde_json::from_str(&solve("8 --limit 500 --format json")).unwrap();
    assert_eq!(listed, json!(all));
}

#[test]
fn the_seed_reaches_the_local_search() {
    for (flags, seed) in [("--method repair", 1), ("--seed 7", 7)] {
        let expected = million::repair(40, seed).unwrap();
        assert_eq!(arrays(&solve(&format!("40 {flags}"))), [expected]);
    }
}

#[test]
fn every_text_format_reads_back_as_the_same_board() {
    for format in TEXT_FORMATS {
        for n in [1, 4, 8, 11, 40] {
            let check = queens("check --json", solve(&format!("{n} --format {format}")));
            assert_eq!(check.status, 0, "{n} as {format}: {check:?}");
            let verdict: Value = serde_json::from_str(&check.stdout).unwrap();
            let squares: Vec<_> = (0..).zip(million::formula(n).unwrap()).collect();
            assert_eq!(verdict["queens"], json!(squares), "{n} as {format}");
        }
        // Five lists of five must not be taken for one grid.
        for many in ["1 --all", "4 --all", "5 --limit 5", "8 --all"] {
            let check = queens("check", solve(&format!("{many} --format {format}")));
            assert_eq!(check.status, 0, "{many} as {format}: {check:?}");
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn a_million_queens_read_back() {
    for format in ["array", "json", "fen"] {
        let check = queens("check", solve(&format!("1000000 --format {format}")));
        assert_eq!(check.status, 0, "{format}: {}", check.stderr);
    }
}

#[test]
fn a_picture_has_each_queen_on_her_square() {
    let picture = solve("6 --all --format svg");
    assert_eq!(picture.matches("<svg ").count(), 1);
    assert!(picture.ends_with("</svg>\n"));
    let boards: Vec<_> = picture.split("<g ").skip(1).collect();
    assert_eq!(boards.len(), 4);
    for (board, columns) in boards.iter().zip(plain::solve(6)) {
        assert_eq!(board.matches("<use ").count(), 6);
        for (row, col) in columns.iter().enumerate() {
            assert!(board.contains(&format!(r#"x="{col}" y="{row}""#)));
        }
    }
}

#[test]
fn no_solution_is_status_one() {
    for (arguments, stdout) in [
        ("2", ""),
        ("3 --seed 1", ""),
        ("3 --all --format json", "[]\n"),
    ] {
        let run = queens(&format!("solve {arguments}"), "");
        assert_eq!((run.status, run.stdout.as_str()), (1, stdout));
        assert!(run.stderr.contains("has no solution"), "{run:?}");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("10000001", "10,000,000"),
        ("1001 --format board", "1,002,001 squares"),
        ("1000000 --format svg", "too many to draw"),
        ("11 --all --format svg", "at most 1000 boards"),
        ("34 --limit 1", "up to 33"),
        ("8 --limit 0", "--limit"),
        ("8 --all --seed 1", "--seed"),
        ("8 --method formula --seed 1", "no random numbers"),
    ] {
        let run = queens(&format!("solve {arguments}"), "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

/// The whole list would take years, so this ends only if it streams.
#[test]
fn solutions_stream_and_a_closed_pipe_ends_quietly() {
    let mut command = run::command(&["solve", "23", "--all", "--format", "array"]);
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(arrays(&lines.next().unwrap().unwrap())[0].len(), 23);
    drop(lines);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
