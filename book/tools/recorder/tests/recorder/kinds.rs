//! One program in each language, written in as many of the usual ways as will fit.

use super::{counts, history, recorded, request, returns};
use queens_recorder::{Change, Detail, Ending, Event, Recording, Replay};

/// What all four programs do alike.
fn kinds(file: &str, source: &str, output: &str) -> Option<Recording> {
    let mut request = request(file, source)?;
    request.input = b"2\n".to_vec();
    let it = recorded(&request).unwrap();
    assert_eq!(it.output, output);
    assert_eq!(
        (&it.ending, it.detail),
        (&Ending::Finished { status: 0 }, Detail::Lines)
    );
    let changes = it.run().flat_map(|step| &step.changes);
    let printed = changes.filter_map(|change| match change {
        Change::Print(text) => Some(it.show(*text).trim_matches('"').replace("\\n", "\n")),
        _ => None,
    });
    assert_eq!(printed.collect::<String>(), output);

    assert_eq!(counts(&it, "fill"), (7, 3));
    let cells = [
        "[0, 0]", "[1, 0]", "[1, 1]", "[1, 2]", "[2, 2]", "[2, 1]", "[2, 2]",
    ];
    assert_eq!(history(&it, "fill", "cells"), cells);
    waiting_frames_see_the_same_array(&it);
    a_loop_variable_changes_after_its_head(&it);

    // A method and a field; a linked tree; a nested function; a lambda that calls itself.
    let marks = [
        history(&it, "mark", "marks"),
        history(&it, "mark", "self.marks"),
    ];
    assert_eq!(marks.concat(), ["{}", "{2}", "{1, 2}"]);
    assert_eq!(returns(&it, "height"), ["0", "1", "2"]);
    let tree = &history(&it, "height", "node")[0];
    assert!(tree.contains("Node(value: 1, left: ") && tree.contains("Node(value: 2, left: "));
    assert_eq!(counts(&it, "inner"), (8, 4));
    assert_eq!(history(&it, "inner", "part").last().unwrap(), "2");
    assert_eq!(returns(&it, "factorial"), ["1", "1", "2", "6", "24"]);
    Some(it)
}

fn waiting_frames_see_the_same_array(recording: &Recording) {
    let (mut replay, mut compared) = (Replay::new(recording), 0);
    while replay.advance().is_some() {
        let variables = replay.frames.iter().flat_map(|frame| &frame.variables);
        let cells =
            variables.filter(|(variable, _)| recording.variables[*variable].name == "cells");
        let values: Vec<_> = cells.map(|&(_, held)| replay.value(held)).collect();
        assert!(values.iter().all(|value| *value == values[0]));
        compared = compared.max(values.len());
    }
    assert!(compared >= 3);
}

fn a_loop_variable_changes_after_its_head(recording: &Recording) {
    let is_digit = |change: &Change| matches!(change, Change::Set { variable, .. } if recording.variables[*variable].name == "digit");
    let steps = recording.run().filter(|it| it.changes.iter().any(is_digit));
    let body = recording
        .source
        .lines()
        .position(|it| it.contains("cells[at] = digit"));
    let events: Vec<_> = steps.map(|step| step.event).collect();
    assert_eq!(events, [Event::Line(body.unwrap() as u32 + 1); 6]);
}

fn only(recording: &Recording, function: &str, variable: &str) -> String {
    history(recording, function, variable)
        .pop()
        .unwrap_or_default()
}

fn throws(recording: &Recording) -> usize {
    recording
        .run()
        .filter(|it| it.event == Event::Throw)
        .count()
}

const TOTALS: [&str; 7] = ["0", "1", "2", "3", "4", "5", "6"];
const RING: &str = "Node#1(value: 1, left: Node#1)";
const TEXT: &str = r#""皇后\t\"""#;

#[test]
fn python() {
    let output = "bottom 2 [3, 2, 1] 8 24 55\n皇后\n";
    let Some(it) = kinds("kinds.py", include_str!("programs/kinds.py"), output) else {
        return;
    };
    assert_eq!(history(&it, "fill", "total"), TOTALS);
    assert_eq!(only(&it, "outer", "found"), "8");
    assert_eq!(counts(&it, "countdown"), (4, 4));
    assert_eq!(returns(&it, "countdown"), ["3", "2", "2", "1", "1", "1"]);
    assert_eq!((counts(&it, "fib"), throws(&it)), ((11, 10), 3));
    assert_eq!(only(&it, "<module>", "ring"), RING);
    assert_eq!(
        history(&it, "__init__", "self")[..2],
        ["Node()", "Node(value: 1)"]
    );
    let things = only(&it, "show", "things");
    assert!(things.starts_with(&format!(
        r#"({TEXT}, 2.5, None, [True], {{"a": {{}}, "b": 1}}, [0, "#
    )));
    assert!(
        things.ends_with("31, …], 1180591620717411303424)"),
        "{things}"
    );
}

#[test]
fn rust() {
    let output = "2 8 24 [10, 4] 4 3 皇后\n";
    let Some(it) = kinds("kinds.rs", include_str!("programs/kinds.rs"), output) else {
        return;
    };
    assert_eq!(history(&it, "fill", "TOTAL"), TOTALS);
    assert_eq!(history(&it, "outer", "found"), ["0", "8"]);
    assert_eq!(history(&it, "main", "slot"), ["2", "7"]);
    assert_eq!(history(&it, "main", "log"), ["[1, 2]", "[1, 2, 3]"]);
    assert_eq!(history(&it, "main", "rounds"), ["0", "1", "2", "3"]);
    assert_eq!(history(&it, "main", "stack"), ["[1, 2]", "[1]", "[]"]);
    assert_eq!(
        only(&it, "show", "map"),
        r#"{"a": (0.0, false), "b": (2.5, true)}"#
    );
    assert_eq!(
        [only(&it, "show", "text"), only(&it, "show", "any")],
        [TEXT, "?"]
    );
    assert!(only(&it, "show", "long").ends_with("98, 99, …]"));
}

#[test]
fn java() {
    let output = "bottom 2 8 24 null 皇后\n";
    let Some(it) = kinds("Kinds.java", include_str!("programs/Kinds.java"), output) else {
        return;
    };
    assert_eq!(history(&it, "fill", "total"), TOTALS);
    assert_eq!(
        (returns(&it, "odd"), throws(&it)),
        (vec!["1".to_owned()], 3)
    );
    assert_eq!(history(&it, "odd", "i")[..5], ["0", "1", "2", "3", "2"]);
    assert_eq!(only(&it, "main", "ring"), RING);
    assert_eq!(
        history(&it, "Node", "this")[1],
        "Node(value: 1, left: null)"
    );
    assert_eq!(
        only(&it, "show", "map"),
        r#"{"a": Pair(a: 1, b: 2), "b": 2.5}"#
    );
    assert_eq!(
        [only(&it, "show", "text"), only(&it, "show", "rest")],
        [TEXT, "[RED]"]
    );
    assert!(only(&it, "show", "many").ends_with("98, 99, …]"));
}

#[test]
fn cpp() {
    let output = "bottom 2 8 24 皇后\n";
    let Some(it) = kinds("kinds.cpp", include_str!("programs/kinds.cpp"), output) else {
        return;
    };
    assert_eq!(history(&it, "fill", "total"), TOTALS);
    assert_eq!(throws(&it), 3);
    assert_eq!(only(&it, "inner", "found"), "8");
    assert_eq!(
        only(&it, "paint", "rows"),
        "[[1, 0, 0], [0, 1, 0], [0, 0, 1]]"
    );
    assert_eq!(only(&it, "odd", "square"), "[[1, 0], [0, 2]]");
    assert_eq!(
        only(&it, "odd", "flags"),
        "[[false, false], [false, false]]"
    );
    assert_eq!(history(&it, "odd", "row"), ["[0, 0]", "[2, 0]", "[2, 2]"]);
    assert_eq!(
        [returns(&it, "both"), returns(&it, "odd")].concat(),
        ["(2, 2)", "5"]
    );
    assert_eq!(history(&it, "main", "heap")[..2], ["[0, 0]", "[0, 4]"]);
    assert_eq!(only(&it, "main", "ring"), RING);
    let shown =
        ["text", "letter", "table", "pile", "bits", "word"].map(|name| only(&it, "show", name));
    assert_eq!(
        shown,
        [
            TEXT,
            "'Q'",
            r#"{"b": (2.5, true, -1)}"#,
            "[1, 2]",
            "[1, 0, 0]",
            "\"word\""
        ]
    );
}

/// The first macro is defined twice, so it cannot be expanded. The second declares no variable.
#[test]
fn code_that_hides_from_the_parser_keeps_its_calls_and_its_output() {
    let hidden_loop = "#ifdef A\n#define EACH(i) for (;;)\n#else\n#define EACH(i) for (int i = 0; i < 2; i++)\n#endif\n\
        int twice(int n) { int sum = 0; EACH(i) sum += n ? twice(n - 1) : 1; return sum; }";
    let hidden_name = "#define SKIP typedef int\n\
        int twice(int n) { SKIP number; return n ? twice(n - 1) + twice(n - 1) : number(2); }";
    for function in [hidden_loop, hidden_name] {
        let source =
            format!("#include <cstdio>\n{function}\nint main() {{ printf(\"%d\", twice(1)); }}");
        let Some(request) = request("hidden.cpp", &source) else {
            return;
        };
        let it = recorded(&request).unwrap();
        assert_eq!((&it.output[..], it.detail), ("4", Detail::Calls));
        assert_eq!(returns(&it, "twice"), ["2", "2", "4"]);
        assert_eq!(history(&it, "twice", "n")[..2], ["1", "0"]);
    }
}

#[test]
fn rust_follows_a_function_named_try_and_a_variable_marked_as_unused() {
    let source = "fn try(depth: u32) { if depth < 2 { for _turn in 0..2 {\n try(depth + 1); } } }\n\
        fn main() { try(0); print!(\"try again\"); }";
    let Some(request) = request("old.rs", source) else {
        return;
    };
    let it = recorded(&request).unwrap();
    assert_eq!((&it.output[..], it.detail), ("try again", Detail::Lines));
    assert_eq!(counts(&it, "try"), (7, 3));
    assert_eq!(history(&it, "try", "_turn")[..2], ["0", "1"]);
}

#[test]
fn a_python_list_may_hold_itself_twice() {
    let source = "ring = []\nring += [ring, ring]\nprint(len(ring))\n";
    let Some(request) = request("ring.py", source) else {
        return;
    };
    let it = recorded(&request).unwrap();
    assert_eq!(only(&it, "<module>", "ring"), "[[...], [...]]");
    assert_eq!(it.output, "2\n");
}
