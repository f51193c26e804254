//! `queens count`.

use crate::reference::SOLUTIONS;
use crate::run::{command, queens};
use queens::fastest::{Counter, Kernel};
use std::io::{BufRead, BufReader};
use std::process::Child;

const METHODS: [&str; 7] = [
    "plain", "flags", "iterator", "bitmask", "symmetry", "parallel", "fastest",
];

/// The number that it prints, which must be all that it prints.
#[track_caller]
fn count(arguments: &str) -> u64 {
    let run = queens(&format!("count {arguments}"), "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
    run.stdout.strip_suffix('\n').unwrap().parse().unwrap()
}

fn shards(arguments: &str, parts: usize) -> Vec<u64> {
    (1..=parts)
        .map(|part| count(&format!("{arguments} --shard {part}/{parts}")))
        .collect()
}

#[test]
fn every_method_counts_whole_and_in_shards() {
    for method in METHODS {
        for n in [0, 1, 3, 8] {
            assert_eq!(
                count(&format!("{n} --method {method}")),
                SOLUTIONS[n],
                "{method}"
            );
        }
        let parts = shards(&format!("7 --method {method} --threads 3"), 3);
        assert_eq!(parts.iter().sum::<u64>(), SOLUTIONS[7], "{method}");
        assert!(!parts.contains(&SOLUTIONS[7]), "{method}");
    }
}

#[test]
fn there_may_be_more_shards_than_jobs() {
    assert_eq!(shards("4", 6).iter().sum::<u64>(), 2);
    assert_eq!(shards("1", 2), [1, 0]);
    assert_eq!(count("20 --shard 1,000,000/1,000,000"), 0);
}

/// Whoever has counted some shards must be able to count the rest elsewhere, and later.
#[test]
fn shards_are_the_same_with_any_kernel_and_any_threads() {
    for (&kernel, threads) in Kernel::ALL.iter().zip(1..) {
        if Counter::with_kernel(kernel).is_some() {
            let options = format!("--kernel {} --threads {threads}", kernel.name());
            assert_eq!(shards(&format!("9 {options}"), 3), [120, 112, 120]);
            assert_eq!(shards(&format!("10 {options}"), 3), [272, 148, 304]);
        }
    }
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("28", "27"),
        ("eight", "whole number"),
        ("8 --method magic", "bitmask"),
        ("8 --threads 0", "--threads"),
        ("8 --shard 3", "I/K"),
        ("8 --shard 0/4", "from 1 to K"),
        ("8 --shard 5/4", "from 1 to K"),
        ("8 --shard 1/0", "for K"),
        (
            "8 --method plain --kernel portable",
            "only the method fastest",
        ),
    ] {
        let run = queens(&format!("count {arguments}"), "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

/// A count that would outlive us all, and the first thing that it says.
fn endless() -> (Child, String) {
    let mut child = command(&["count", "27", "--method", "bitmask"])
        .spawn()
        .unwrap();
    let mut warning = String::new();
    BufReader::new(child.stderr.as_mut().unwrap())
        .read_line(&mut warning)
        .unwrap();
    (child, warning)
}

#[test]
fn a_count_of_years_says_so_at_once() {
    let (mut child, warning) = endless();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(warning.contains(" years "), "{warning}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_a_count_with_no_number() {
    let (child, _) = endless();
    let signal = format!("kill -INT {}", child.id());
    let sent = std::process::Command::new("sh")
        .args(["-c", &signal])
        .status();
    assert!(sent.unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(130), &b""[..])
    );
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .starts_with("Stopped at 0.0%")
    );
}

/// The book's own test runs only the project's programs, so it cannot check this one.
#[test]
#[cfg(unix)]
#[ignore = "needs GNU parallel"]
fn the_chapter_shows_what_gnu_parallel_prints() {
    let program = crate::run::program();
    let programs = program.parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    for lang in ["en", "zh"] {
        let file = format!("{}/book/{lang}/src/parallel.md", env!("CARGO_MANIFEST_DIR"));
        let chapter = std::fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let pieces: Vec<&str> = chapter.split("```").collect();
        let at = pieces
            .iter()
            .position(|piece| piece.starts_with("sh\nparallel "))
            .unwrap();
        let (script, shown) = (
            &pieces[at]["sh\n".len()..],
            &pieces[at + 2]["text\n".len()..],
        );

        let folder = tempfile::tempdir().unwrap();
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-ec", script])
            .env("PATH", &path)
            .current_dir(&folder);
        assert_eq!(
            String::from_utf8(shell.output().unwrap().stdout).unwrap(),
            shown
        );
        assert!(shown.ends_with(&format!("\n{}\n", SOLUTIONS[13])));
    }
}
