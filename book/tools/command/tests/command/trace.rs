//! `queens trace`.

use crate::run::queens;

fn lines_with(trace: &str, words: &str) -> usize {
    trace.lines().filter(|line| line.contains(words)).count()
}

#[test]
fn the_trace_of_four_queens_has_every_call_and_try_at_its_depth() {
    let trace = queens("trace 4", "").stdout;
    let counts = ["call ", "try ", "solution ", "dead end"].map(|words| lines_with(&trace, words));
    assert_eq!(counts, [17, 60, 2, 4]);
    assert_eq!(lines_with(&trace, "go back"), 16);
    for row in 0..4 {
        let indented = format!("{}try ({row}, ", "|  ".repeat(row + 1));
        let at_depth = trace
            .lines()
            .filter(|line| line.starts_with(&indented))
            .count();
        assert_eq!(at_depth, lines_with(&trace, &format!("try ({row}, ")));
    }
    assert!(trace.contains("try (2, 1): conflict with (1, 2), same diagonal /"));
    assert!(trace.ends_with("Solutions: 2. Calls: 17. Tries: 60.\n"));
}

#[test]
fn first_stops_at_the_first_solution() {
    let trace = queens("trace 8 --first", "").stdout;
    assert_eq!(lines_with(&trace, "try ("), 876);
    assert!(trace.contains("solution 1: [0, 4, 7, 5, 2, 6, 1, 3]\n\n"));
}
