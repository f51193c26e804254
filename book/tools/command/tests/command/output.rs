//! `queens check` on the whole output of a program.

use super::findings;
use crate::run::queens;
use queens::mistakes::{self, Answer};
use queens::{board, plain};
use serde_json::json;

fn lists(boards: &[Vec<usize>]) -> String {
    boards
        .iter()
        .map(|columns| format!("{columns:?}\n"))
        .collect()
}

#[test]
fn wrong_repeated_and_missing_solutions_and_a_wrong_total_are_each_reported() {
    let mut boards = plain::solve(8);
    let lost = [boards[10].clone(), boards[40].clone()];
    boards[10] = boards[3].clone();
    boards[40].swap(0, 1);
    let output = lists(&boards) + "91\n";
    let size = &findings("", &output)["sizes"][0];
    assert_eq!(size["wrong"][0]["line"], 41);
    assert_eq!(
        size["repeated"],
        json!([{"board": 11, "line": 11, "first": 4}])
    );
    assert_eq!(size["missing"], json!(lost));
    assert_eq!(
        (&size["total"], &size["solutions"]),
        (&json!(91), &json!(92))
    );
    let report = queens("check", &output).stdout;
    for words in [
        "Board 41 (line 41) is wrong",
        "repeats board 4",
        &format!("{:?}", lost[1]),
        "91, is wrong",
    ] {
        assert!(report.contains(words), "no `{words}` in\n{report}");
    }
}

#[test]
fn any_one_fault_makes_the_output_wrong() {
    let all = plain::solve(7);
    let is_right = |output: String| findings("", output)["solution"] == true;
    assert!(is_right(lists(&all) + "40"));
    assert!(!is_right(lists(&all) + "41"));
    assert!(!is_right(lists(&all) + &lists(&all[..1])));
    assert!(!is_right(lists(&all) + "0 1 2 3 4 5 6"));
    assert!(!is_right(lists(&all[1..])));
    assert!(!is_right(lists(&all[..39]) + "40"));
}

#[test]
fn a_selection_is_right_unless_all_are_expected() {
    let all = plain::solve(7);
    for output in [
        lists(&all[..30]),
        lists(&all[5..8]),
        lists(&all[..3]) + "40",
    ] {
        let run = queens("check", &output);
        assert!(
            run.status == 0 && run.stdout.contains("--expect all"),
            "{run:?}"
        );
        assert_eq!(findings("--expect all", &output)["solution"], false);
    }
    assert!(
        queens("check", lists(&all[1..]))
            .stdout
            .contains("--expect some")
    );
    assert_eq!(
        findings("--expect some", lists(&all[1..]))["solution"],
        true
    );
}

#[test]
fn each_known_mistake_is_named_from_what_it_prints() {
    let mut named = 0;
    for mistake in mistakes::all() {
        // A smaller board does not show every mistake.
        let outcome = mistake.model().run(5);
        let Answer::Count(count) = outcome.answer else {
            continue;
        };
        if count == 10 && outcome.boards == plain::solve(5) {
            continue;
        }
        let output = format!("{}5 x 5的棋盘解法有{count}种\n", lists(&outcome.boards));
        let suspects = &findings("", &output)["mistakes"];
        assert!(
            suspects.as_array().unwrap().contains(&json!(mistake.id())),
            "{} is not among {suspects}",
            mistake.id()
        );
        named += 1;
    }
    assert!(named > 12);
}

#[test]
fn a_mistake_is_named_from_grids_or_from_a_total_alone() {
    let boards = mistakes::find("one-diagonal")
        .unwrap()
        .model()
        .run(4)
        .boards;
    let grids: String = boards.iter().map(|columns| board::draw(columns)).collect();
    assert_eq!(findings("", grids)["mistakes"], json!(["one-diagonal"]));
    assert_eq!(
        findings("--size 5", "120")["mistakes"],
        json!(["no-diagonals"])
    );
    assert_eq!(findings("--size 5", "10")["mistakes"], json!([]));
}

#[test]
fn no_output_is_a_total_of_nothing() {
    assert_eq!(findings("--size 3", "")["solution"], true);
    assert_eq!(findings("--size 4", "[]")["solution"], false);
    assert_eq!(queens("check", "").status, 2);
}

#[test]
fn a_total_too_large_to_count_is_never_called_right() {
    assert_eq!(queens("check --size 20", "5").status, 2);
    let output = queens("solve 17 --limit 2 --format array", "").stdout + "total 7";
    assert!(queens("check", output).stdout.contains("7, is not checked"));
}

#[test]
fn a_wrong_total_is_named_with_its_line_and_two_candidates_with_both() {
    let run = queens("check --size 6", "Done.\nTotal: 5\nExpected: 4");
    assert!(run.status == 1 && run.stdout.contains("on line 2, 5, is wrong"));
    let run = queens("check --size 6", "4\n153");
    assert!(run.status == 2 && run.stderr.contains("4 on line 1, or 153 on line 2"));
}

#[test]
fn a_doubt_stops_a_pass_but_not_a_failure() {
    let run = queens("check", "1 3 0 2\n2 0 3 1\n2 0");
    assert!(run.status == 2 && run.stderr.contains("line 3"), "{run:?}");
    let run = queens("check", "1 3 0 2\n2 0 1 3\n2 0");
    assert!(run.status == 1 && run.stdout.contains("Not checked: line 3"));
}

#[test]
fn a_crash_makes_the_output_wrong_in_any_language() {
    let boards = lists(&plain::solve(4));
    for (report, is_too_deep) in [
        (
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Q.go(Q.java:7)",
            true,
        ),
        (
            "thread 'main' has overflowed its stack\nfatal runtime error: stack overflow",
            true,
        ),
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 2, in f\n    f([1, 2, 3])\nKeyError: 4",
            false,
        ),
        ("Segmentation fault (core dumped)", false),
    ] {
        for before in ["", &boards] {
            let found = findings("", format!("{before}{report}"));
            assert!(found["solution"] == false && found["crash"].is_string());
            let named = found["mistakes"].as_array().unwrap();
            assert_eq!(named.contains(&json!("endless-recursion")), is_too_deep);
        }
    }
}

#[test]
fn totals_for_several_sizes_are_judged_and_name_their_mistake() {
    let table = |count: &dyn Fn(usize) -> u64| -> String {
        (1..=6).map(|n| format!("{n} {}\n", count(n))).collect()
    };
    assert_eq!(findings("", table(&plain::count))["solution"], true);
    let model = mistakes::find("no-column").unwrap().model();
    let wrong = findings("", table(&|n| model.run(n).boards.len() as u64));
    assert_eq!(wrong["mistakes"], json!(["no-column"]));
}

#[test]
fn a_total_of_another_size_is_said_to_be_and_blames_no_mistake() {
    assert!(queens("check --size 6", "92").stdout.contains("8×8"));
    assert_eq!(findings("--size 6", "92")["mistakes"], json!([]));
}

#[test]
fn with_no_cause_to_name_it_points_to_the_stepper() {
    let points = |flags, text| queens(flags, text).stdout.contains("queens step FILE");
    assert!(points("check --size 6", "77"));
    assert!(!points("check --size 6", "4") && !points("check --size 5", "120"));
}

#[test]
fn an_unused_first_slot_is_seen_in_many_boards() {
    let from_one = |board: &Vec<usize>| {
        [0].into_iter()
            .chain(board.iter().map(|col| col + 1))
            .collect()
    };
    let boards: Vec<Vec<usize>> = plain::solve(7).iter().map(from_one).collect();
    let found = findings("", lists(&boards));
    assert!(found["solution"] == true && found["n"] == 7);
}

#[test]
fn the_steps_of_a_search_are_not_taken_for_wrong_boards() {
    let steps = "0 _ _ _\n0 2 _ _\n0 3 _ _\n0 3 1 _\n1 _ _ _\n1 3 0 2";
    let run = queens("check --size 4", steps);
    assert!(run.status == 2 && run.stderr.contains("steps"), "{run:?}");
}

#[test]
#[ignore = "needs QUEENS_DATA"]
fn outputs_of_real_solvers_are_judged_as_labelled() {
    let data = std::env::var("QUEENS_DATA").expect("QUEENS_DATA names the reference data");
    let cases = std::fs::read(std::path::Path::new(&data).join("outputs.json")).unwrap();
    for case in serde_json::from_slice::<Vec<serde_json::Value>>(&cases).unwrap() {
        let (arguments, text) = (
            case["args"].as_str().unwrap(),
            case["text"].as_str().unwrap(),
        );
        let run = queens(arguments, text);
        assert!(
            case["status"]
                .as_array()
                .unwrap()
                .contains(&json!(run.status)),
            "{case}: {run:?}"
        );
        let says = |field: &str| case[field].as_str().map(|text| run.stdout.contains(text));
        assert!(
            says("names") != Some(false) && says("never") != Some(true),
            "{case}: {run:?}"
        );
        assert!(
            run.status != 0 || says("stdout") != Some(false),
            "{case}: {run:?}"
        );
        if case["n"].is_u64() {
            assert_eq!(findings(&arguments["check".len()..], text)["n"], case["n"]);
        }
    }
}
