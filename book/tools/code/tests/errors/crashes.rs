//! Real crash reports come to the same kinds in every language.

use queens_code::errors::{self, Kind};
use queens_code::job::{End, Engine, Job, Ran};
use queens_code::language::{self, Language};
use queens_code::termination::Termination;
use queens_engine::{Local, can_test};
use std::time::Duration;

/// The language, the input that picks a crash, its kind and line, and its explanation.
type Crash = (
    &'static str,
    &'static str,
    Kind,
    Option<usize>,
    &'static str,
);

const fn past(index: i64) -> Kind {
    let (index, length) = (Some(index), Some(4));
    Kind::OutOfRange { index, length }
}

const SOMEWHERE: Kind = Kind::OutOfRange {
    index: None,
    length: None,
};

#[rustfmt::skip]
const CRASHES: &[Crash] = &[
    ("rust", "0", past(4), Some(6), "index"),
    ("rust", "1", Kind::Underflow, Some(7), "underflow"),
    ("rust", "2", Kind::StackOverflow, None, "stack-overflow"),
    ("rust", "3", Kind::Unwritten, Some(9), ""),
    ("rust", "4", Kind::Other, Some(10), "divide-by-zero"),
    ("rust", "5", Kind::Other, Some(11), "rust.unwrap"),
    ("python", "0", SOMEWHERE, Some(2), "python.index"),
    ("python", "1", Kind::StackOverflow, Some(4), "python.recursion"),
    ("python", "2", Kind::Unwritten, Some(5), ""),
    ("java", "0", past(-1), Some(6), "index"),
    ("java", "1", past(4), Some(7), "index"),
    ("java", "2", Kind::StackOverflow, Some(2), "stack-overflow"),
    ("java", "3", Kind::Unwritten, Some(9), ""),
    ("java", "4", Kind::Other, Some(10), "java.null"),
    ("java", "5", Kind::Other, Some(11), "divide-by-zero"),
    ("java", "6", Kind::Other, Some(12), "no-input"),
    ("java", "7", Kind::Other, Some(13), ""),
    ("cpp", "0", past(-1), None, "index"),
    ("cpp", "1", SOMEWHERE, None, "some-index"),
    ("cpp", "2", Kind::Unwritten, None, ""),
];

/// What a shell adds, and what other versions and libraries say.
#[rustfmt::skip]
const PASTED: &[(&str, &str, Kind, &str)] = &[
    ("cpp", "Segmentation fault (core dumped)", Kind::BadMemory, "bad-memory"),
    ("cpp", "段错误 (核心已转储)", Kind::BadMemory, "bad-memory"),
    ("cpp", "Floating point exception (core dumped)", Kind::Other, "divide-by-zero"),
    ("cpp", "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector", SOMEWHERE, "some-index"),
    ("cpp", "libc++abi: terminating due to uncaught exception of type std::logic_error: not written yet", Kind::Unwritten, ""),
    ("cpp", "Assertion failed: (n > 0), function f, file a.cpp, line 3.", Kind::Other, ""),
    ("cpp", "==7==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc", Kind::StackOverflow, "stack-overflow"),
    ("rust", "thread 'main' panicked at 'attempt to add with overflow', src/main.rs:3:5", Kind::Overflow, "overflow"),
    ("java", "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 8", SOMEWHERE, "some-index"),
    ("python", "RecursionError: maximum recursion depth exceeded in comparison", Kind::StackOverflow, "python.recursion"),
];

pub fn explains(language: &Language, key: &str) -> bool {
    let pasted = PASTED.iter().map(|it| (it.0, it.3));
    let mut all = CRASHES.iter().map(|it| (it.0, it.4)).chain(pasted);
    all.any(|it| it == (language.id, key))
}

fn key(crash: &errors::Crash, source: &str) -> String {
    let explained = errors::explain_crash(crash, source);
    let key = explained.as_ref().and_then(|it| it.message.key());
    key.unwrap_or_default().replacen("errors.", "", 1)
}

#[test]
fn a_real_crash_is_read_with_or_without_its_language() {
    let sources = [
        include_str!("programs/crash.rs"),
        include_str!("programs/crash.py"),
        include_str!("programs/Crash.java"),
        include_str!("programs/crash.cpp"),
    ];
    for (language, source) in language::ALL.into_iter().zip(sources) {
        let mut engine = Local::for_test();
        let crashes = CRASHES.iter().filter(|it| it.0 == language.id);
        for &(_, input, kind, line, explanation) in crashes.take_while(|_| can_test(language)) {
            let mut job = Job::new(language, "Crash", source);
            job.input = input.into();
            let ran = engine.run(&job).unwrap();
            let report = String::from_utf8(ran.stderr.clone()).unwrap();
            // Clang's library gives no index, and at a failed check it traps with no report.
            if explanation.ends_with("index") && (report.is_empty() || report.starts_with("libc++"))
            {
                let ending = Termination::of(&ran, language, &job.file());
                assert!(
                    matches!(&ending, Termination::Crashed(it) if it.kind == SOMEWHERE),
                    "{ending:?}"
                );
                continue;
            }
            let crash = errors::crash(&report, Some(language), Some(&job.file())).expect(&report);
            // An older Python's stack runs out in the comparison before the call.
            let line = line.map(|it| {
                if report.contains("in comparison") {
                    2
                } else {
                    it
                }
            });
            assert_eq!((crash.kind, crash.line), (kind, line), "{report:.999}");
            assert_eq!(key(&crash, source), explanation, "{report:.999}");

            let pasted = format!("1 3 0 2\n{report}").replace('\n', "\r\n");
            let unknown = errors::crash(&pasted, None, None).expect(&report);
            assert_eq!((unknown.language, unknown.kind), (language, kind));
            assert!(
                errors::is_report(report.trim().lines().next().unwrap()),
                "{report:.999}"
            );
        }
    }
}

#[test]
fn a_pasted_line_is_enough() {
    for &(language, report, kind, explanation) in PASTED {
        let crash = errors::crash(report, None, None).expect(report);
        assert_eq!((crash.language.id, crash.kind), (language, kind));
        assert_eq!(key(&crash, ""), explanation);
        assert!(errors::is_report(report), "{report}");
    }
}

#[test]
fn no_error_of_windows_is_taken_for_an_exit() {
    let ending = |status: u32| {
        let ran = Ran {
            end: End::Exited(status.cast_signed()),
            compiler: String::new(),
            stdout: Vec::new(),
            stderr: Vec::new(),
            time: Duration::ZERO,
        };
        match Termination::of(&ran, &language::CPP, "a.cpp") {
            Termination::Crashed(crash) => Some(crash.kind),
            _ => None,
        }
    };
    assert_eq!(ending(0xC000_00FD), Some(Kind::StackOverflow));
    assert_eq!(ending(0xC000_0374), Some(Kind::BadMemory));
    assert_eq!(ending(0xC000_0135), Some(Kind::Other));
    assert_eq!([ending(3), ending(u32::MAX)], [None, None]);
}

#[test]
fn what_a_solver_prints_is_no_crash() {
    for line in [
        "Error: n must be at least 4",
        "No errors, 92 solutions",
        "Q . . .",
        "  at row 3 (col 2)",
        "Total: 92",
    ] {
        assert_eq!(errors::crash(line, None, None), None);
        assert!(!errors::is_report(line), "{line}");
    }
}
