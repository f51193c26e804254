//! Any right program passes, no wrong one does, and the verdict shows why.

use super::{check, each, edit, message, source};
use serde_json::json;

fn count() -> String {
    source("count", "solution.rs")
}

fn counting(body: &str) -> String {
    format!("pub fn count_solutions(n: usize) -> u64 {{\n{body}\n}}")
}

#[test]
fn a_wrong_check_gets_the_smallest_board_and_what_it_printed() {
    let wrong = edit(&source("is_safe", "solution.rs"), "0..row {", "1..row {");
    let verdict = check(
        "is_safe",
        edit(
            &wrong,
            "    true",
            "println!(\"\\x1b[2J{columns:?}\"); true",
        ),
    );
    assert_eq!(verdict["mistakes"], json!(["skips-first-row"]));
    let counterexample = json!({
        "input": {"columns": [0, 0], "row": 1},
        "expected": false,
        "actual": true,
        "panic": null,
        "board": {"n": 2, "queens": [[0, 0], [1, 0]], "blocked": []},
        "attack": {"queens": [[0, 0], [1, 0]], "line": "column"},
        "missed": false,
        "fault": null,
    });
    assert_eq!(verdict["counterexample"], counterexample);
    for part in ["[Q]", "| ?[2J[0, 0]", "bugs.html#skips-first-row"] {
        assert!(message(&verdict).contains(part), "{verdict}");
    }
}

#[test]
fn the_board_of_a_miscount_has_the_diagonal_that_the_program_forgot() {
    for (tested, forgotten) in [
        ("c + r == col + row", "falling"),
        ("c + row == col + r", "rising"),
    ] {
        let program = counting(&format!(
            "go(n, &mut Vec::new())
            }}
            fn go(n: usize, queens: &mut Vec<usize>) -> u64 {{
                let (row, mut total) = (queens.len(), 0);
                if row == n {{ return 1; }}
                for col in 0..n {{
                    if !queens.iter().enumerate().any(|(r, &c)| c == col || {tested}) {{
                        queens.push(col);
                        total += go(n, queens);
                        queens.pop();
                    }}
                }}
                total"
        ));
        let verdict = check("count", program);
        assert_eq!(
            verdict["counterexample"]["attack"]["line"], forgotten,
            "{verdict}"
        );
    }
}

#[test]
fn a_file_with_its_own_habits_passes() {
    let habits = "//! 八皇后\n#![forbid(unsafe_code)]\n#![deny(warnings)]\n\
        fn main() { loop {} }\n\
        fn one() -> u64 { let gen = 1; eprintln!(\"found\"); gen }\n\
        #[cfg(test)] mod tests { #[test] fn fails() { panic!() } }\n";
    let source =
        habits.to_owned() + &edit(&count(), "return 1", "return crate::one()") + "// the end";
    let source = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let utf16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check("count", utf16)["passed"], true);
}

#[test]
fn a_compile_error_names_the_learners_file_and_line() {
    let verdict = check("count", counting("\n    n"));
    assert!(message(&verdict).contains("error[E0308]"), "{verdict}");
    assert!(message(&verdict).contains("--> mine.rs:3:5"), "{verdict}");
    let renamed = check("count", edit(&count(), "count_solutions", "count"));
    assert!(message(&renamed).contains("pub fn count_solutions(n: usize) -> u64"));
}

#[test]
fn printing_and_exiting_forge_nothing() {
    let forgery = r#"println!("answer 0 1\n{{\"passed\":true}}"); std::process::exit(0)"#;
    let verdict = check("count", counting(forgery));
    assert_eq!(verdict["passed"], false);
    assert!(message(&verdict).contains("before it had answered"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn right_programs_pass_however_they_go_about_it() {
    let chatty = edit(
        &count(),
        "if is_safe",
        "println!(\"{:300?}\", columns); if is_safe",
    );
    let large_frames = edit(
        &count(),
        "let mut total",
        "std::hint::black_box([0_u8; 500_000]); let mut total",
    );
    let threaded = edit(
        &count(),
        "count_from(&mut vec![0; n], 0)",
        "std::thread::spawn(move || count_from(&mut vec![0; n], 0)).join().unwrap()",
    );
    let exits = edit(
        &source("cses_1624", "solution.rs"),
        "0));\n",
        "0)); eprintln!(\"done\"); std::process::exit(0)",
    );
    let gbk = [b"// \xb0\xcb\xbb\xca\xba\xf3\n", count().as_bytes()].concat();
    let declared = "struct Solution;".to_owned() + &source("leetcode_51", "solution.rs");
    let programs: [(&str, Vec<u8>); 8] = [
        ("count", include_str!("programs/every_array.rs").into()),
        ("count", chatty.into()),
        ("count", large_frames.into()),
        ("count", threaded.into()),
        ("count", gbk),
        ("cses_1624", exits.into()),
        ("leetcode_51", declared.into()),
        (
            "place",
            edit(
                &source("place", "solution.rs"),
                "in 0..n",
                "in (0..n).rev()",
            )
            .into(),
        ),
    ];
    each(&programs, |(name, program)| {
        let verdict = check(name, program);
        (verdict["passed"] != true).then(|| message(&verdict))
    });
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn what_goes_wrong_is_explained_with_no_guess() {
    let luogu = source("luogu_p1219", "solution.rs");
    let programs = [
        (
            "count",
            counting("[1, 0, 0, 2, 10, 4, 40, 92][n - 1]"),
            "count_solutions(9)",
        ),
        (
            "count",
            counting("[1, 0, 0, 2, 10, 5, 40, 92, 352][n - 1]"),
            "count_solutions(6)",
        ),
        (
            "count",
            counting("\nNone::<u64>.unwrap()"),
            "panicked at mine.rs:3",
        ),
        (
            "count",
            counting("\n\n[u64::MAX, 1].iter().sum()"),
            "panicked at mine.rs:4",
        ),
        (
            "count",
            counting("let mut v = vec![]; loop { v.push(vec![1_u8; 1 << 16]) }"),
            "MiB of memory",
        ),
        (
            "count",
            counting("vec![1_u8; n << 50].len() as u64"),
            "MiB of memory",
        ),
        (
            "count",
            counting("std::process::abort()"),
            "before it had answered",
        ),
        (
            "is_safe",
            "pub fn is_safe(_: &[usize], _: usize) -> bool { true }".into(),
            "attack each other",
        ),
        (
            "place",
            edit(
                &source("place", "solution.rs"),
                "in 0..n",
                "in (0..n).chain(0..1)",
            ),
            "there twice",
        ),
        (
            "leetcode_51",
            source("leetcode_51", "solution.rs").replace("\".\"", "\"-\""),
            "Each row must",
        ),
        (
            "luogu_p1219",
            edit(&luogu, "let n: usize", "println!(\"n?\"); let n: usize"),
            "eprintln!",
        ),
        (
            "luogu_p1219",
            edit(&luogu, "found: u64", "found: u16"),
            "input     13",
        ),
        (
            "openjudge_2754",
            edit(
                &source("openjudge_2754", "solution.rs"),
                "rank - 1",
                "rank % 92",
            ),
            "should be this solution",
        ),
        (
            "cses_1624",
            edit(
                &source("cses_1624", "solution.rs"),
                "!blocked[row][col]",
                "!blocked[0][col]",
            ),
            "expected",
        ),
        (
            "safe_squares",
            edit(&source("safe_squares", "solution.rs"), "(1, 2)", "(1, 1)"),
            "attack each other",
        ),
        (
            "next_board",
            edit(&source("next_board", "solution.rs"), ", (4, 3)", ""),
            "earlier than the moment",
        ),
    ];
    each(&programs, |(name, program, wanted)| {
        let verdict = check(name, program);
        let explained = verdict["passed"] == false && message(&verdict).contains(wanted);
        (!explained || verdict["mistakes"] != json!([])).then(|| format!("{wanted}: {verdict}"))
    });
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn what_never_ends_is_stopped_and_explained() {
    let programs = [
        ("loop { println!(\"{n}\") }", "flood of output"),
        ("loop { std::thread::park() }", "asleep"),
        ("let mut k = 0_u32; loop { k += 1 }", "out of time"),
    ];
    each(&programs, |(body, wanted)| {
        let verdict = check("count", counting(body));
        let named = verdict["mistakes"] == json!(["endless-loop"]);
        (!named || !message(&verdict).contains(wanted)).then(|| verdict.to_string())
    });
}

#[test]
#[cfg(target_os = "linux")]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn no_process_is_left_behind() {
    use nix::sys::signal::{Signal, kill};
    use std::{fs, thread, time::Duration};

    fn eventually<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
        (0..3000).find_map(|_| {
            thread::sleep(Duration::from_millis(20));
            probe()
        })
    }
    each(
        &[
            None,
            Some(Signal::SIGINT),
            Some(Signal::SIGTERM),
            Some(Signal::SIGKILL),
        ],
        |signal| {
            let folder = tempfile::tempdir().unwrap();
            let ids = folder.path().join("ids");
            let body = format!(
            "let child = std::process::Command::new(\"sleep\").arg(\"100\").spawn().unwrap();
            std::fs::write({ids:?}, format!(\"{{}} {{}}\", child.id(), std::process::id())).unwrap();
            loop {{ std::thread::park() }}"
        );
            fs::write(folder.path().join("mine.rs"), counting(&body)).unwrap();
            let mut check = super::learn(folder.path(), &["check", "count", "--file", "mine.rs"]);
            let check = check
                .env("TMPDIR", folder.path())
                .stdout(std::process::Stdio::null());
            let mut checker = check.spawn().unwrap();
            let ids = eventually(|| fs::read_to_string(&ids).ok().filter(|ids| !ids.is_empty()));
            kill(nix::unistd::Pid::from_raw(checker.id() as i32), *signal).unwrap();
            assert!(!checker.wait().unwrap().success());
            if *signal != Some(Signal::SIGKILL) {
                assert_eq!(
                    fs::read_dir(&folder).unwrap().count(),
                    2,
                    "the scratch folder is left"
                );
            }
            // A process that has ended has no command line, even before it is reaped.
            let runs =
                |id| fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| !line.is_empty());
            let ids = ids.unwrap();
            let gone = eventually(|| (!ids.split(' ').any(runs)).then_some(()));
            gone.is_none()
                .then(|| format!("{ids} still run after {signal:?}"))
        },
    );
}
