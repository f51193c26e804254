//! What Python, Java and C++ bring with them: their habits, their errors and their crashes.

use super::{check_file, each, edit, learn, message, part_of, said, source};
use queens_code::job::{Engine, Job, Ran};
use queens_code::language::{self, Language};
use queens_engine::{Local, can_test};
use queens_tutor::checker::{self, Attempt};
use queens_words::Message;
use serde_json::json;
use std::fs;

fn is_installed(file: &str) -> bool {
    can_test(Language::of_file(file).unwrap())
}

#[test]
fn a_file_with_its_languages_habits_passes() {
    let files = [
        ("count", "my solver.PY", include_str!("habits/count.py")),
        ("place", "random.py", include_str!("habits/place.py")),
        ("place", "Q.java", include_str!("habits/place.java")),
        ("count", "1.cc", include_str!("habits/count.cpp")),
    ];
    for (name, file, source) in files.into_iter().filter(|it| is_installed(it.1)) {
        let gbk = encoding_rs::GBK.encode(source).0;
        let verdict = check_file(name, file, gbk);
        assert_eq!(verdict["passed"], true, "{file}: {}", message(&verdict));
        assert_eq!(verdict["unchecked"], json!([]), "{file}");
    }
}

/// The exercise, the extension, each piece of the solution with what replaces that,
/// and what the verdict must say. `LINE` is the line of the last replacement.
type Change = (
    &'static str,
    &'static str,
    &'static [&'static str],
    &'static [&'static str],
);

#[rustfmt::skip]
const CHANGES: &[Change] = &[
    ("count", "py", &["if row == n:", "if row == n"], &["Line LINE:", "File \"mine.py\", line LINE"]),
    ("count", "py", &["def count_solutions(n)", "def count_solutions()"], &["cannot call", "def count_solutions(n):"]),
    ("count", "py", &["return count_from", "print('so far', n); count_from"], &["returned no value", "| so far 1"]),
    ("count", "py", &["row + 1", "row"], &["stack overflowed", "[endless-recursion]"]),
    ("count", "py", &["def count_from", "import numpi\ndef count_from"], &["mine.py:", "ModuleNotFoundError"]),
    ("count", "py", &["    total = 0", "    while n > 2: print(row)\n    total = 0"], &["count_solutions(3)", "flood"]),
    ("place", "py", &["row + 1, solutions)", "row + 1, solutions); columns[row] = -1", "solutions.append(", "solutions.append(columns) # "], &["[-1]", "[board-not-copied]"]),
    ("luogu_p1219", "py", &["int(input())", "int(input('n?\\n'))"], &["file=sys.stderr", "echo 6 | queens step mine.py"]),
    ("count", "java", &["return total;\n    }", "return total;"], &["does not compile", "mine.java:"]),
    ("count", "java", &["class Count {", "public class Count oops {"], &["mine.java:LINE", "public class Count oops"]),
    ("count", "java", &["countSolutions", "count"], &["cannot call", "static long countSolutions(int n)"]),
    ("is_safe", "java", &["above < row", "above < 9", "columns[above] == columns[row]", "columns[above + 1] < 0"], &["exception at mine.java:LINE", "isSafe(new int[] {0}, 0)"]),
    ("count", "java", &["row + 1", "row"], &["stack overflowed", "[endless-recursion]"]),
    ("count", "java", &["return 1;", "System.exit(0);"], &["before it had answered"]),
    ("count", "cpp", &["return total;", "std::vector<bool> unused; return total"], &["mine.cpp:LINE:", "LINE |     std::vector<bool> unused"]),
    ("count", "cpp", &["return total;\n}", "return total;"], &["does not compile"]),
    ("count", "cpp", &["count_solutions(int n)", "count_solutions(int n, int m)"], &["cannot call", "long long count_solutions(int n)"]),
    ("count", "cpp", &["columns[row] = col;", "columns[row + 1] = col;"], &["crashed at mine.cpp:LINE"]),
    ("count", "cpp", &["columns[row] = col;", "int seen[3]; seen[col] = columns[row] = col;"], &["count_solutions(4)", "crashed at mine.cpp:LINE"]),
    ("count", "cpp", &["row + 1", "row"], &["stack overflowed", "[endless-recursion]"]),
    ("luogu_p1219", "cpp", &["std::cin >> n;", "std::cin >> n; *(volatile int*)0 = 1;"], &["crashed at mine.cpp:LINE", "Segmentation fault"]),
    ("count", "rs", &["    total\n}", "    total"], &["unclosed delimiter"]),
];

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn what_goes_wrong_is_placed_in_the_learners_file() {
    let changes: Vec<_> = CHANGES
        .iter()
        .filter(|it| is_installed(&format!(".{}", it.1)))
        .collect();
    each(&part_of(&changes), |&&(name, extension, edits, wanted)| {
        let right = source(name, &format!("solution.{extension}"));
        let wrong = (edits.chunks(2)).fold(right, |source, pair| edit(&source, pair[0], pair[1]));
        let line = wrong[..wrong.find(edits[edits.len() - 1]).unwrap()]
            .matches('\n')
            .count()
            + 1;
        let said = message(&check_file(name, &format!("mine.{extension}"), wrong));
        // Only GNU's C library and tools give a crash's line.
        let has_lines = cfg!(target_os = "linux") || extension != "cpp";
        let mut wanted = wanted
            .iter()
            .filter(|text| has_lines || !text.contains("crashed at"));
        let is_said = wanted.all(|text| said.contains(&text.replace("LINE", &line.to_string())));
        let is_ours = ["queens_", "Queens", "m4in"]
            .iter()
            .any(|ours| said.contains(ours));
        (!is_said || is_ours).then(|| format!("{name}.{extension}, {edits:?}, line {line}: {said}"))
    });
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn what_leetcode_declares_need_not_be() {
    for file in ["solution.py", "solution.java", "solution.cpp"]
        .into_iter()
        .filter(|it| is_installed(it))
    {
        let ours = source("leetcode_51", file).replace("std::", "");
        let ours = ours.replace("(self, n):", "(self, n: int) -> List[List[str]]:");
        let is_kept = |line: &&str| !line.starts_with("import ") && !line.starts_with("#include");
        let pasted: Vec<&str> = ours.lines().filter(is_kept).collect();
        let verdict = check_file("leetcode_51", file, pasted.join("\n"));
        assert_eq!(verdict["passed"], true, "{}", message(&verdict));
    }
}

#[test]
fn a_pass_says_what_it_did_not_check() {
    if !is_installed(".py") {
        return;
    }
    let loops = "def solve(n):\n  boards = [[]]\n  for row in range(n):\n    boards = [b + [c] for b in boards \
        for c in range(n) if all(abs(c - o) not in (0, row - r) for r, o in enumerate(b))]\n  return boards";
    let verdict = check_file("place", "loops.py", loops);
    assert_eq!(
        (&verdict["passed"], &verdict["unchecked"]),
        (&json!(true), &json!(["recursion"]))
    );
    assert!(message(&verdict).contains("no function in your file that calls itself"));

    let slow = "import time\ndef count_solutions(n):\n  while n > 7 and time.process_time() < 0.4 * 99 ** (n - 8): pass\n  \
        return [1, 0, 0, 2, 10, 4, 40, 92][n - 1]";
    let verdict = check_file("count", "slow.py", slow);
    assert_eq!(
        verdict["skipped"],
        json!(["count_solutions(9)", "count_solutions(10)"])
    );
    let said = message(&verdict);
    assert!(said.starts_with("count is only partly checked"), "{said}");
    assert!(
        said.contains("could not finish `count_solutions(9)`"),
        "{said}"
    );
}

/// Each line prints so much that 10×10 would not be finished in time.
#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn debugging_output_changes_no_verdict() {
    let noise = [
        ("py", "print(*[str(columns) for _ in range(9)]); "),
        ("rs", "eprintln!(\"{0:?} {0:?} {0:?}\", columns); "),
    ];
    let noise: Vec<_> = noise
        .into_iter()
        .filter(|it| is_installed(&format!(".{}", it.0)))
        .collect();
    each(&noise, |(extension, noise)| {
        let mut noisy = source("count", &format!("solution.{extension}"));
        noisy.insert_str(noisy.find("columns[row] = col").unwrap(), noise);
        let verdict = check_file("count", &format!("mine.{extension}"), noisy);
        (verdict["passed"] != true || verdict["skipped"] != json!([])).then(|| verdict.to_string())
    });
}

/// A remote engine is slow to ask, and Compiler Explorer allows 32 KiB on a stream.
#[test]
fn a_pass_takes_one_short_run_and_a_failure_three() {
    struct Counting(Local, Vec<usize>);
    impl Engine for Counting {
        fn run(&mut self, job: &Job) -> Result<Ran, Message> {
            let ran = self.0.run(job)?;
            self.1.push(ran.stdout.len().max(ran.stderr.len()));
            Ok(ran)
        }
    }
    let (exercise, language) = (
        queens_exercises::find("same_diagonal").unwrap(),
        &language::PYTHON,
    );
    if !can_test(language) {
        return;
    }
    let code = exercise.code(language);
    for (source, runs) in [(code.solution, 1), (code.starter, 3)] {
        let source = &edit(source, "):\n", "):\n    print('chatter' * 9)\n");
        let mut engine = Counting(Local::for_test(), Vec::new());
        let attempt = Attempt {
            exercise,
            language,
            file: "mine.py",
            source,
        };
        assert_eq!(
            checker::check(attempt, &mut engine).unwrap().passed(),
            runs == 1
        );
        assert_eq!(engine.1.len(), runs);
        assert!(
            engine.1.iter().all(|&bytes| bytes < 32 << 10),
            "{:?}",
            engine.1
        );
    }
}

#[test]
fn a_folder_keeps_to_its_language_until_it_is_switched() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str], status| said(&mut learn(folder.path(), arguments), status);
    assert!(run(&["init", ".", "--code", "python"], 0).contains("in Python"));
    let mut files = fs::read_dir(&folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    assert!(files.all(|file| {
        ["py", "txt"]
            .iter()
            .any(|it| file.extension().unwrap() == *it)
    }));
    let solution = run(&["solution", "is_safe"], 0);
    assert_eq!(solution, source("is_safe", "solution.py"));
    assert_eq!(
        run(&["solution", "is_safe", "--code", "cpp"], 0),
        source("is_safe", "solution.cpp")
    );
    fs::write(folder.path().join("is_safe.py"), solution).unwrap();
    if is_installed(".py") {
        run(&["check", "is_safe.py"], 0);
        run(&["init", ".", "--code", "java"], 0);
        let list = run(&["list"], 0);
        assert!(
            list.contains("] 0 of") && list.contains("safe_squares.java"),
            "{list}"
        );
        run(&["init", ".", "--code", "python"], 0);
        assert!(run(&["list"], 0).contains("] 1 of"));
    }
    assert!(run(&["reset", "is_safe"], 0).contains("is_safe-1.py"));
    assert!(
        fs::read_to_string(folder.path().join("is_safe.py"))
            .unwrap()
            .starts_with("# ")
    );
}

#[test]
fn a_missing_toolchain_is_named_with_how_to_get_it() {
    let folder = tempfile::tempdir().unwrap();
    for (code, how) in [
        ("python", "python.org"),
        ("java", "JDK"),
        ("cpp", "apt install g++"),
    ] {
        for (arguments, status) in [
            (&["init", ".", "--code", code][..], 0),
            (&["check", "count"], 2),
        ] {
            let mut queens = learn(folder.path(), arguments);
            queens
                .env("PATH", folder.path())
                .env_remove("PYTHON")
                .env_remove("JAVAC")
                .env_remove("CXX");
            assert!(said(&mut queens, status).contains(how), "{code}");
        }
    }
}

#[test]
#[cfg(unix)]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn the_offer_of_the_stepper_works_as_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let program = crate::run::program();
    let queens = program.parent().unwrap();
    let path = format!("{}:{}", queens.display(), std::env::var("PATH").unwrap());
    let offers = [
        ("is_safe", "it's mine.rs", "0..row", "1..row", "is_safe"),
        (
            "fewest_choices",
            "mine.java",
            "return true;",
            "return false;",
            "fewestChoices",
        ),
        (
            "is_safe",
            "mine.cpp",
            "const std::vector<int>& columns, int row) {",
            "std::vector<int>& columns, int row) { return false;",
            "is_safe",
        ),
        ("cses_1624", "mine.py", "return 1", "return 2", "main"),
    ];
    for (name, file, right, wrong, function) in offers.into_iter().filter(|it| is_installed(it.1)) {
        let solution = source(
            name,
            &format!("solution.{}", file.split_once('.').unwrap().1),
        );
        fs::write(folder.path().join(file), edit(&solution, right, wrong)).unwrap();
        let verdict = said(
            &mut learn(folder.path(), &["check", name, "--file", file]),
            1,
        );
        let offer = verdict
            .lines()
            .find(|line| line.contains("queens step"))
            .unwrap();
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &format!("{offer} --json")])
            .env("PATH", &path);
        let output = shell.current_dir(&folder).output().unwrap();
        let run: serde_json::Value = serde_json::from_slice(&output.stdout).expect(offer);
        assert_eq!(run["functions"][function]["calls"], 1, "{offer}: {run}");
    }
}
