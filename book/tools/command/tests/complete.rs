//! `queens complete`.

use crate::reference::{CSES_SAMPLE, NAUCK, completes};
use crate::run::queens;
use crate::solve::arrays;
use queens::board::Square;
use std::fs;
use std::path::PathBuf;

fn grid(n: usize, symbol: impl Fn(Square) -> char) -> String {
    let line = |row| (0..n).map(|col| symbol((row, col))).collect::<String>() + "\n";
    (0..n).map(line).collect()
}

fn marked(n: usize, squares: &[Square], mark: char) -> String {
    grid(
        n,
        |square| if squares.contains(&square) { mark } else { '.' },
    )
}

#[test]
fn naucks_puzzle_has_two_completions_in_any_notation() {
    let (given, completions) = NAUCK;
    for input in [
        &marked(8, &given, 'Q'),
        "b4 d5",
        "8/8/8/3Q4/1Q6/8/8/8",
        "letting n = 8\nletting init = [[4, 1], [3, 3]]",
    ] {
        let counted = queens("complete --count", input);
        assert_eq!(
            (counted.status, counted.stdout.as_str()),
            (0, "2\n"),
            "{input}"
        );
        let first = &arrays(&queens("complete --format array", input).stdout)[0];
        assert!(completions.iter().any(|known| known[..] == first[..]));
    }
}

#[test]
fn the_cses_sample_has_its_answer() {
    let (blocked, answer) = CSES_SAMPLE;
    let run = queens("complete --count", marked(8, &blocked, '*'));
    assert_eq!(run.stdout, format!("{answer}\n"));
}

#[test]
fn the_largest_completion_reads_back() {
    let given = [(0, 63), (63, 1), (30, 30)];
    for format in ["board", "array", "json", "fen"] {
        let run = queens(
            &format!("complete --format {format}"),
            marked(64, &given, 'Q'),
        );
        assert_eq!(queens("check", &run.stdout).status, 0, "{run:?}");
        if format == "array" {
            assert!(completes(&arrays(&run.stdout)[0], &given, &[]));
        }
    }
}

#[test]
fn no_completion_is_status_one() {
    for (flag, stdout) in [("", ""), ("--count", "0\n")] {
        let run = queens(&format!("complete {flag}"), marked(4, &[(0, 0)], 'Q'));
        assert_eq!((run.status, run.stdout.as_str()), (1, stdout));
        assert!(run.stderr.contains("no completion"), "{run:?}");
    }
}

#[test]
fn every_clash_among_the_given_queens_is_named() {
    let run = queens("complete", marked(8, &[(0, 0), (2, 2), (5, 2)], 'Q'));
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert_eq!(run.stderr.matches("attack each other").count(), 2);
    for pair in ["(0, 0) and (2, 2)", "(2, 2) and (5, 2)"] {
        assert!(run.stderr.contains(pair), "{run:?}");
    }
}

#[test]
fn running_out_of_time_is_not_an_answer() {
    let crowded = grid(
        40,
        |(row, col)| if row <= 20 && col >= 20 { '*' } else { '.' },
    );
    let roomy = marked(20, &[(0, 0)], 'Q');
    for (flag, input, known) in [
        ("", &crowded, "still unknown"),
        ("--count", &crowded, "still unknown"),
        ("--count", &roomy, "at least"),
    ] {
        let run = queens(&format!("complete --time-limit 0.01 {flag}"), input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(known), "{run:?}");
        assert!(!run.stderr.contains("no completion"), "{run:?}");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (flag, n, cause) in [
        ("", 65, "64×64"),
        ("--time-limit -1", 8, "number of seconds"),
        ("--time-limit NaN", 8, "number of seconds"),
    ] {
        let run = queens(&format!("complete {flag}"), marked(n, &[(0, 0)], 'Q'));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

/// CSPLib problem 080. Slow without `--release`.
#[test]
#[ignore = "needs QUEENS_DATA"]
fn the_blocked_instances_have_their_published_status() {
    let data = std::env::var_os("QUEENS_DATA").expect("QUEENS_DATA names the reference data");
    let folder = PathBuf::from(data).join("blocked");
    let table = fs::read_to_string(folder.join("status.tsv")).unwrap();
    assert_eq!(table.lines().count(), 16);
    for (name, status) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        let text = fs::read_to_string(folder.join(name)).unwrap();
        let run = queens("complete --format array --time-limit 0", &text);
        assert_eq!(run.status, i32::from(status == "unsat"), "{name}: {run:?}");
        // Read apart from the command's reader: n, and then pairs from 1.
        let words = text.split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        let pairs = numbers[1..].chunks(2);
        let blocked: Vec<_> = pairs.map(|pair| (pair[0] - 1, pair[1] - 1)).collect();
        let found = arrays(&run.stdout);
        assert_eq!(found.len(), usize::from(status == "sat"), "{name}");
        for columns in found {
            assert_eq!(columns.len(), numbers[0], "{name}");
            assert!(completes(&columns, &[], &blocked), "{name}");
        }
    }
}
