//! Each rule sees what it is for, and nothing in a program that only looks like that.

use queens_code::language::Language;
use queens_engine::{Local, can_test};
use queens_finder::suspicions::chapters;
use queens_finder::{Hints, Meant, Review, review};
use queens_recorder::{Recording, Request, record};
use queens_words::Lang;
use std::time::Duration;

fn recorded(file: &str, source: &str) -> Option<Recording> {
    let language = Language::of_file(file).unwrap();
    let request = Request {
        limit: 20_000,
        time: Duration::from_secs(if file.starts_with("slow") { 1 } else { 10 }),
        ..Request::new(language, file, source)
    };
    can_test(language).then(|| record(&mut Local::for_test(), &request).unwrap())
}

fn reviewed(recording: &Recording, meant: Meant) -> Review {
    review(recording, &meant, &Hints::default()).unwrap()
}

/// A sample starts `=== FILE | KIND LINE, … | WORDS`: all that is suspected once its answer is
/// said to be wrong, and something that the first says.
#[test]
fn what_happened_is_seen_and_nothing_else() {
    let mut faults = Vec::new();
    for sample in include_str!("suspicions.txt").split("=== ").skip(1) {
        let (heading, source) = sample.split_once('\n').unwrap();
        let [file, wanted, words] = Vec::from_iter(heading.split('|').map(str::trim))[..] else {
            panic!("{heading}");
        };
        let Some(recording) = recorded(file, source) else {
            continue;
        };
        let found = reviewed(&recording, Meant::Wrong).suspicions;
        let kinds = Vec::from_iter(found.iter().map(|it| format!("{} {}", it.kind, it.line)));
        let said = found.first().map(|it| Lang::En.words().say(&it.message));
        let said = said.unwrap_or_default();
        if kinds.join(", ") != wanted || !said.contains(words) {
            faults.push(format!("{heading}\n  {kinds:?} {said}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn told(recording: &Recording, meant: Meant) -> Vec<&'static str> {
    let review = reviewed(recording, meant);
    let told = (review.suspicions.iter()).filter(|it| it.is_told(recording, review.outcome));
    told.map(|it| it.kind).collect()
}

#[test]
fn a_flood_fill_hears_of_its_marks_only_if_its_answer_is_wrong() {
    let flood = "land = [1, 1, 1, 0]\ndef fill(at):\n  if at < 0 or not land[at]: return 0\n  \
        land[at] = 0\n  return 1 + fill(at - 1) + fill(at + 1)\nprint(fill(1))";
    let Some(flood) = recorded("a.py", flood) else {
        return;
    };
    assert_eq!(told(&flood, Meant::Unsaid), [""; 0]);
    assert_eq!(told(&flood, Meant::Like(Box::new(flood.clone()))), [""; 0]);
    assert_eq!(told(&flood, Meant::Wrong), ["not-undone"]);
    // The right program keeps its marks too.
    let wrong = recorded(
        "a.py",
        &flood.source.replace("+ fill(at + 1)", "- fill(at + 1)"),
    )
    .unwrap();
    assert_eq!(told(&wrong, Meant::Wrong), ["not-undone"]);
    assert_eq!(told(&wrong, Meant::Like(Box::new(flood))), [""; 0]);
}

#[test]
fn a_run_that_is_stopped_hears_of_repeated_calls_alone() {
    let slow = "def fib(n):\n  if n > 1: fib(0)\n  return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(60)";
    if let Some(slow) = recorded("slow.py", slow) {
        assert_eq!(told(&slow, Meant::Unsaid), ["repeated-calls"]);
    }
}

#[test]
fn every_link_leads_to_a_section() {
    let book = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    for (chapter, edition) in chapters().flat_map(|it| [(it, "en"), (it, "zh")]) {
        let (page, id) = chapter.split_once(".html#").unwrap();
        let text = std::fs::read_to_string(format!("{book}/{edition}/src/{page}.md")).unwrap();
        let is_listed = page == "mistakes" && queens_solvers::mistakes::find(id).is_some();
        assert!(
            is_listed || text.contains(&format!("{{#{id}}}")),
            "{chapter}"
        );
    }
}
