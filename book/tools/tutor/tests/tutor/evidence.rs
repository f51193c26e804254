//! A failing case is recorded, no mistake is named without that, and a verdict never depends on it.

use queens_boards::diagnosis::Asked;
use queens_code::job::{Engine, Job, Ran, Terms};
use queens_code::language::PYTHON;
use queens_engine::{Local, can_test};
use queens_finder::index::Index;
use queens_finder::signs::shown_by;
use queens_finder::suspicions::Run;
use queens_recorder::{Request, record};
use queens_tutor::checker::{Attempt, check};
use queens_words::Message;
use serde_json::{Value, json};

/// Counts its jobs, and fails after the `most`th.
struct Service {
    local: Local,
    jobs: usize,
    most: usize,
}

impl Engine for Service {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        self.jobs += 1;
        match self.jobs > self.most {
            true => Err(Message::text("too many requests")),
            false => self.local.run(job),
        }
    }

    fn terms(&self) -> Terms {
        Terms {
            remote: true,
            requests: Some(2),
            steps: None,
        }
    }
}

fn in_python<'a>(name: &str, source: &'a str) -> Attempt<'a> {
    Attempt {
        exercise: queens_exercises::find(name).unwrap(),
        language: &PYTHON,
        file: "mine.py",
        source,
    }
}

fn solution(name: &str) -> &'static str {
    queens_exercises::find(name).unwrap().code(&PYTHON).solution
}

/// The mistakes and the line of the fault once the solution has this edit, and how many jobs that took.
fn named(name: &str, [right, wrong]: [&str; 2], most: usize) -> (Value, usize) {
    assert!(solution(name).contains(right));
    let source = solution(name).replacen(right, wrong, 1);
    let (local, jobs) = (Local::for_test(), 0);
    let mut service = Service { local, jobs, most };
    let verdict = check(in_python(name, &source), &mut service).unwrap();
    assert_eq!(verdict.passed(), right == wrong);
    let said = json!(verdict.json(""));
    let line = &said["counterexample"]["fault"]["line"];
    (json!([said["mistakes"], line]), service.jobs)
}

#[test]
fn a_recording_is_one_more_job_and_the_verdict_stands_without_it() {
    if !can_test(&PYTHON) {
        return;
    }
    assert_eq!(named("place", ["row", "row"], 9), (json!([[], null]), 1));
    let line = |name, text| {
        let mut lines = solution(name).lines();
        lines.position(|it| it.contains(text)).unwrap() + 1
    };
    // The board shows the wrong step, so the solution is not needed.
    let one_diagonal = ["== abs(", "== ("];
    let check = line("place", "if is_safe");
    assert_eq!(named("place", one_diagonal, 9), (json!([[], check]), 3));
    // Here its answers are a fingerprint, but that is not enough.
    assert_eq!(
        named("is_safe", one_diagonal, 9),
        (json!([["one-diagonal"], null]), 3)
    );
    assert_eq!(named("is_safe", one_diagonal, 2), (json!([[], null]), 3));

    let (added, sum) = (
        ["max(left, right)", "left + right"],
        line("tree_height", "max("),
    );
    assert_eq!(named("tree_height", added, 9), (json!([["added"], sum]), 4));
    assert_eq!(
        named("tree_height", added, 3),
        (json!([["added"], null]), 4)
    );
    assert_eq!(named("tree_height", added, 2), (json!([[], null]), 3));
    assert_eq!(
        named("seatings", ["return 1", "return 0"], 9).0[0],
        json!(["base-value"])
    );
}

#[test]
fn a_wrong_program_does_not_wait_for_the_optional_cases() {
    /// Keeps the plan of each job.
    struct Plans(Local, Vec<String>);
    impl Engine for Plans {
        fn run(&mut self, job: &Job) -> Result<Ran, Message> {
            self.1.push(String::from_utf8_lossy(&job.input).into());
            self.0.run(job)
        }
    }
    if !can_test(&PYTHON) {
        return;
    }
    let right = solution("count");
    let is_asked_ten = |source| {
        let mut plans = Plans(Local::for_test(), Vec::new());
        let verdict = check(in_python("count", source), &mut plans).unwrap();
        assert_eq!(verdict.passed(), source == right);
        let mut words = plans.1.iter().flat_map(|it| it.split_whitespace());
        words.any(|it| it == "10")
    };
    let wrong = right.replace(" or same_diagonal", "");
    assert!(is_asked_ten(right));
    assert!(!is_asked_ten(&wrong));
}

/// Were one of these to fail, the cause would be none of those that have a sign.
#[test]
fn a_right_solver_shows_no_sign_of_any_mistake() {
    let solution = |name| queens_exercises::find(name).unwrap().code(&PYTHON).solution;
    let solvers = [
        (solution("place"), "solve"),
        (solution("count"), "count_solutions"),
        (solution("two_flags"), "count_solutions"),
        (solution("three_masks"), "count_solutions"),
        (
            include_str!("../../../command/tests/learn/programs/grid.py"),
            "count_solutions",
        ),
        (
            include_str!("../../../command/tests/learn/programs/sets.py"),
            "count_solutions",
        ),
    ];
    for (source, function) in solvers.into_iter().filter(|_| can_test(&PYTHON)) {
        for n in [1, 4] {
            let request = Request {
                call: Some(format!("{function}({n})")),
                ..Request::new(&PYTHON, "right.py", source)
            };
            let recording = record(&mut Local::for_test(), &request).unwrap();
            let signs = shown_by(&Run::of(&Index::of(&recording)), &Asked::Size(n));
            assert!(signs.is_empty(), "{signs:?} at {n} in\n{source}");
        }
    }
}

#[test]
fn a_wrong_count_shows_the_attack_that_it_accepted_and_no_other_programs() {
    if !can_test(&PYTHON) {
        return;
    }
    let source = solution("count").replace(" or same_diagonal", "");
    let verdict = check(in_python("count", &source), &mut Local::for_test()).unwrap();
    let said = format!("{:?}", verdict.document(None));
    assert!(said.contains("Board"), "{said}");
    assert!(said.contains("learn.verdict.goes-wrong"), "{said}");
    assert!(!said.contains("learn.count.model"), "{said}");
}
