//! A wrong prediction gets a reason, and never the answer.

use super::{check, edit, message, source};
use queens_boards::evidence::Evidence;
use queens_exercises::COURSE;
use queens_exercises::judge::{Type, value};
use queens_words::Lang;
use serde_json::{Value, json};

#[test]
fn nothing_that_is_said_or_drawn_gives_an_answer_away() {
    for exercise in COURSE.iter().filter(|it| it.is_prediction()) {
        let judge = exercise.judge();
        for case in &judge.cases {
            let right = &case.expect.right;
            let guess = if right.is_array() {
                json!([])
            } else {
                json!(0)
            };
            let Evidence {
                text,
                queens,
                marked,
                ..
            } = (case.expect.fault)(&guess).unwrap();
            let drawn = [queens, marked].concat();
            let squares = value::squares(right);
            assert!(
                squares.iter().all(|it| !drawn.contains(it)),
                "{}",
                exercise.name()
            );
            assert!(judge.returns(case) == Type::SQUARES || drawn.is_empty());
            for said in Lang::ALL.map(|lang| lang.words().say(&text)) {
                assert!(
                    !said.is_empty() && !said.contains(|c: char| c.is_ascii_digit()),
                    "{said}"
                );
            }
        }
    }
}

#[test]
fn the_verdict_has_no_expected_answer_in_words_or_in_json() {
    let guess = edit(&source("next_board", "solution.rs"), ", (4, 3)", "");
    let verdict = check("next_board", guess);
    assert_eq!(verdict["counterexample"]["expected"], Value::Null);
    assert!(
        message(&verdict).contains("earlier than the moment"),
        "{verdict}"
    );
    for answer in ["(4, 3)", "[4,3]", "expected  "] {
        assert!(!verdict.to_string().contains(answer), "{verdict}");
    }
    assert_eq!(message(&verdict).matches(" Q").count(), 4, "{verdict}");
}
