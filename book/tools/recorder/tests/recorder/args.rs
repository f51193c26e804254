//! Inputs and results in LeetCode's notation.

use super::{recorded, request};

/// Each is a line `=== FILE`, then lines `INPUT → ANSWER`, a blank line, and the program.
const ANSWERS: &str = include_str!("programs/args.txt");

#[test]
fn an_answer_from_leetcode_takes_its_input_and_gives_its_output() {
    for sample in ANSWERS.split("=== ").skip(1) {
        let (head, source) = sample.split_once("\n\n").unwrap();
        let (file, cases) = head.split_once('\n').unwrap();
        let Some(mut request) = request(file, source) else {
            continue;
        };
        for (args, answer) in cases.lines().map(|it| it.split_once(" → ").unwrap()) {
            request.args = Some(args.to_owned());
            let recording = recorded(&request).unwrap();
            assert_eq!(
                recording.answer().as_deref(),
                Some(answer),
                "{file}: {args}"
            );
            assert!(!recording.functions.iter().any(|it| it.name == "__init__"));
        }
    }
}

#[test]
fn a_result_is_whole() {
    let source = "def up(n):\n  head = None\n  for at in range(n, 0, -1): head = ListNode(at, head)\n\
        \x20 return [head, [list(range(1, n + 1))], 'a' * 9 * n]";
    let Some(mut request) = request("a.py", source) else {
        return;
    };
    request.args = Some("120".to_owned());
    let recording = recorded(&request).unwrap();
    let numbers = Vec::from_iter((1..=120).map(|it| it.to_string())).join(",");
    let whole = format!("[[{numbers}],[[{numbers}]],\"{}\"]", "a".repeat(1080));
    assert_eq!(recording.answer(), Some(whole));
    assert_eq!(recording.call.as_deref(), Some("up(120)"));
}
