//! The source is evidence of a mistake only where it leaves no doubt.
//!
//! A sample starts `=== EXTENSION` and what is to be found in it, each with its line.

use queens_code::flow;
use queens_code::language::Language;

#[test]
fn what_is_found_is_there_and_nothing_else_is_found() {
    let mut faults = Vec::new();
    for sample in include_str!("flow.txt").split("=== ").skip(1) {
        let (heading, text) = sample.split_once('\n').unwrap();
        let (extension, wanted) = heading.trim().split_once(' ').unwrap();
        let source = Language::of_file(&format!("a.{extension}"))
            .unwrap()
            .syntax
            .read(text);
        assert!(
            flow::recursive_calls(&source).count() > 0 && !source.root().has_error(),
            "{text}"
        );
        let unused = flow::unused_results(&source).next().map(|it| {
            let name = it.overwritten.map_or("dropped", |_| "overwritten");
            format!("{name} {}", it.lines.start())
        });
        let late = flow::late_base_case(&source).map(|it| format!("late {}", it.1.line()));
        let found = Vec::from_iter(unused.into_iter().chain(late)).join(" ");
        if found != wanted.replace("nothing", "") {
            faults.push(format!("`{found}` in {sample}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
