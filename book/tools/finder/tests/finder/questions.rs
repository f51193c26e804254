//! The questions: what is asked, and what the answers prove.

use crate::record;
use queens_code::language::PYTHON;
use queens_engine::Local;
use queens_finder::index::Index;
use queens_finder::questions::{Answer, Plan, PlanNode, Questions};
use queens_finder::{Hints, Meant, review};
use queens_recorder::Request;
use queens_words::Lang;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::{env, fs};

const WALKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/finder/walks.jsonl");

/// Each question that a page gets, in words.
fn worded(source: &str) -> Vec<String> {
    let questions = Questions::of(&Index::of(&record(source)), None, &[]);
    let page = json!(questions.json(Lang::En.words()));
    let words = |question: &Value| {
        let parts = ["given", "text", "printed"].map(|it| question[it].as_str().unwrap_or(""));
        parts.join(" ").trim().to_owned()
    };
    page["all"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn the_chapter_s_program_is_found_out_in_two_questions() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let path = "/../../../examples/python/wrong_power.py";
    let source = fs::read_to_string(env!("CARGO_MANIFEST_DIR").to_owned() + path).unwrap();
    let recording = record(&source);
    let index = Index::of(&recording);
    let told = |call| {
        format!(
            "{} {}",
            index.written(call),
            index.shown(call).result.unwrap()
        )
    };
    let walk = Questions::of(&index, None, &[]).walk(|call| {
        let shown = index.shown(call);
        let right = 2_u32.pow(shown.arguments[1].parse().unwrap());
        match shown.result == Some(right.to_string()) {
            true => Answer::Yes,
            false => Answer::No,
        }
    });
    assert_eq!(
        Vec::from_iter(walk.asked.iter().copied().map(told)),
        ["power(2, 1) 2", "power(2, 3) 4"]
    );
    assert_eq!(walk.wrong.map(told).unwrap(), "power(2, 3) 4");
    assert_eq!((walk.lines, walk.is_proved), (vec![3, 5, 6, 8], true));
}

#[test]
fn a_question_holds_all_that_a_call_was_given_and_did() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let source = "
def visit(row, path):
    if row == len(
            seen):
        found.append(path[:])
        print('full')
        return
    seen[row][1] = True
    visit(row + 1, path + [row])
def idle(found):
    pass
def show():
    print('a`b\\nc')
    raise ValueError
def echo(text):
    return text
seen, found, other = [[False] * 6], [], 5
visit(0, [])
idle(3)
echo('`')
try:
    show()
except ValueError:
    pass
";
    let row = "False, False, False, False]]`";
    assert_eq!(
        worded(source),
        [
            &format!(
                "Suppose that `found = []`, `seen = [[False, True, {row}. Should `visit(1, [0])` \
                 do just this: add `[0]` to `found`, print `full`?"
            ),
            &format!(
                "Suppose that `found = []`, `seen = [[False, False, {row}. Should `visit(0, [])` \
                 do just this: add `[0]` to `found`, change `seen[0][1]` to `True`, print `full`?"
            ),
            "Should `idle(3)` change nothing and print nothing?",
            "Should `echo(\"\u{fdd0}\")` give `\"\u{fdd0}\"`?",
            "Should `show()` do just this: print what is below, end with an exception? a`b\nc",
        ]
    );
}

#[test]
fn a_list_that_is_saved_without_a_copy_is_said_to_be() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let saving = |item| {
        let source = "def save(path, found):\n    copy = path[:]\n    found.append(ITEM)\nkept = []\nsave([1], kept)\n";
        worded(&source.replace("ITEM", item)).concat()
    };
    assert!(saving("path").contains("`found[0]` is no copy but `path` itself"));
    assert!(saving("copy").ends_with("do just this: add `[1]` to `found`?"));
}

#[test]
fn calls_that_look_alike_are_one_question() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let fibonacci = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nf(12)\n";
    assert_eq!(worded(fibonacci).len(), 13);
    let twins = "
class Node:
    def __init__(self, left=None, right=None):
        self.left, self.right = left, right
def size(node):
    return 1 + size(node.left) + size(node.right) if node else 0
size(Node(Node(), Node()))
";
    let sizes = worded(twins).into_iter().filter(|it| it.contains("`size("));
    assert_eq!(
        Vec::from_iter(sizes),
        [
            "Should `size(None)` give `0`?",
            "Should `size(Node())` give `1`?",
            "Should `size(Node(left: Node(), right: Node()))` give `3`?"
        ]
    );
}

#[test]
fn a_large_run_makes_a_small_page_and_no_false_claim() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let recording = record("def f(n):\n    return n\nfor n in range(5000):\n    f(n)\n");
    let questions = Questions::of(&Index::of(&recording), None, &[]);
    let page = json!(questions.json(Lang::En.words()));
    assert!(page.to_string().len() < 400_000);
    let nodes = page["plan"]["nodes"].as_array().unwrap();
    assert!(nodes.len() < 5000 && nodes[nodes.len() - 1]["is_whole"] == false);

    // Nor do right calls say anything of the steps that were not kept.
    let mut request = Request::new(&PYTHON, "a.py", &recording.source);
    request.limit = 40;
    let cut = queens_recorder::record(&mut Local::for_test(), &request).unwrap();
    let walk = Questions::of(&Index::of(&cut), None, &[]).walk(|_| Answer::Yes);
    assert!(!walk.asked.is_empty() && !walk.is_proved);
}

/// The calls that are asked about, if all that those of one function do is wrong.
fn asked(request: &Request, expected: &str, wrong: &str) -> (Vec<String>, Option<String>) {
    let recording = queens_recorder::record(&mut Local::for_test(), request).unwrap();
    let index = Index::of(&recording);
    let meant = Meant::Output(expected.to_owned());
    let questions = review(&recording, &meant, &Hints::default())
        .unwrap()
        .questions;
    let walk = questions
        .unwrap()
        .walk(|call| match index.name(call) == wrong {
            true => Answer::No,
            false => Answer::Yes,
        });
    assert!(walk.is_proved);
    let written = |call| index.written(call);
    (
        walk.asked.into_iter().map(written).collect(),
        walk.wrong.map(written),
    )
}

#[test]
fn the_expected_output_spares_the_calls_whose_output_was_right() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let source = "
def first(n):
    return n
def second(n):
    return n
def third(n):
    return n
def main():
    print(first(1))
    print(second(2))
    print(third(3))
main()
";
    let request = Request::new(&PYTHON, "a.py", source);
    assert_eq!(asked(&request, "1\n4\n3\n", "second").0, ["second(2)"]);
    assert_eq!(asked(&request, "1\n2\n9\n", "third").0, ["third(3)"]);
}

#[test]
fn the_call_that_was_run_is_asked_about_only_if_more_had_a_part_in_the_answer() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let source = "TWO = 3\ndef same(n):\n    return n\ndef double(n):\n    return TWO * n\n";
    let asked = |call: &str| {
        let mut request = Request::new(&PYTHON, "a.py", source);
        request.call = Some(call.to_owned());
        asked(&request, "10", "")
    };
    assert_eq!(asked("same(5)"), (Vec::new(), Some("same(5)".to_owned())));
    assert_eq!(asked("same(5) + 1"), (vec!["same(5)".to_owned()], None));
    assert_eq!(asked("double(5)"), (vec!["double(5)".to_owned()], None));
}

#[test]
fn doubt_leads_to_the_caller_and_then_to_an_end_that_claims_nothing() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let source =
        "def f(path):\n    return sum([f(path + it) for it in 'abc' if len(path) < 4])\nf('')\n";
    let recording = record(source);
    let index = Index::of(&recording);
    let walk = Questions::of(&index, None, &[]).walk(|call| match index.calls[call].number {
        1 => Answer::No,
        _ => Answer::NotSure,
    });
    assert_eq!(walk.wrong.map(|it| index.written(it)).unwrap(), "f(\"\")");
    assert!(!walk.is_proved && walk.asked.len() <= 6, "{walk:?}");
}

#[test]
fn a_small_call_is_reached_though_the_calls_above_it_did_not_fit_in_the_page() {
    if !queens_engine::can_test(&PYTHON) {
        return;
    }
    let source =
        "def f(n, load):\n    return f(n - 1, load) if n else g(0)\ndef g(n):\n    return n\n";
    let mut request = Request::new(&PYTHON, "a.py", source);
    request.call = Some("f(900, [0] * 50)".to_owned());
    assert_eq!(asked(&request, "1", "g").1.unwrap(), "g(0)");
}

/// A plan in which calls are shared, and whether each of its nodes is truly right.
fn any_plan(random: &mut fastrand::Rng) -> (Plan, Vec<bool>) {
    let count = random.usize(2..14);
    let mut nodes = Vec::from_iter((0..count).map(|node| PlanNode {
        made: (0..node).filter(|_| random.usize(..count) < 1).collect(),
        is_whole: random.u8(..8) > 0,
        lines: (1..4).filter(|_| random.bool()).collect(),
        start: random.usize(..20),
        size: 1 + node * random.usize(1..4),
        nearness: random.u32(1..=10),
    }));
    for node in 0..count - 1 {
        let caller = random.usize(node + 1..count.min(node + 4));
        nodes[caller].made.push(node);
    }
    let lines = (1..4).map(|line| (line, random.u32(1..40))).collect();
    let wrong = count - 1 - usize::from(random.u8(..4) == 0);
    let is_right = (0..count).map(|node| node < wrong && random.u8(..3) > 0);
    (
        Plan {
            nodes,
            wrong,
            lines,
        },
        is_right.collect(),
    )
}

/// The page's script is held to the same walks, by tests/browser/asking.test.mjs.
#[test]
fn a_walk_asks_nothing_twice_and_claims_only_what_is_so() {
    let mut random = fastrand::Rng::with_seed(22);
    let mut walks = Vec::new();
    for round in 0..2000 {
        let (plan, is_right) = any_plan(&mut random);
        let doubt = round % 3;
        let (answers, end) = plan.walk(|node| match is_right[node] {
            _ if random.u32(..3) < doubt => Answer::NotSure,
            true => Answer::Yes,
            false => Answer::No,
        });
        let asked = BTreeSet::from_iter(answers.iter().map(|it| it.0));
        let found = &plan.nodes[end.wrong];
        let is_cleared = |&made: &usize| answers.contains(&(made, Answer::Yes));
        assert_eq!(asked.len(), answers.len());
        assert!(!is_right[end.wrong]);
        assert_eq!(
            end.is_proved,
            found.is_whole && found.made.iter().all(is_cleared)
        );
        assert!(doubt > 0 || end.is_proved == found.is_whole);
        walks.push(json!({ "plan": plan, "answers": answers, "end": end }).to_string());
    }
    walks.truncate(40);
    assert!(walks.iter().any(|it| !it.contains("\"further\":null")));
    if env::var_os("QUEENS_REFRESH").is_some() {
        fs::write(WALKS, walks.join("\n") + "\n").unwrap();
    }
    let kept = fs::read_to_string(WALKS).unwrap();
    assert!(
        kept.lines().eq(&walks),
        "walks.jsonl is stale. To refresh it, run: QUEENS_REFRESH=1 cargo test --test finder questions::"
    );
}

#[test]
fn one_call_in_a_thousand_is_found_by_a_few_small_calls_and_ten_halvings() {
    let nodes = (0..1000_usize).map(|node| PlanNode {
        made: Vec::from_iter(node.checked_sub(1)),
        is_whole: true,
        lines: vec![1],
        start: 1000 - node,
        size: node + 1,
        nearness: 10,
    });
    let plan = Plan {
        nodes: nodes.collect(),
        wrong: 999,
        lines: vec![(1, 1)],
    };
    for wrong in (0..1000).step_by(37) {
        let (answers, end) = plan.walk(|node| {
            if node < wrong {
                Answer::Yes
            } else {
                Answer::No
            }
        });
        assert!(end.wrong == wrong && end.is_proved && answers.len() <= 16);
    }
}
