//! The same for a page in four languages.

use super::{Guard, complains, expands};
use crate::{run_block, trial, trial_in};
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use queens_book::edition::Page;
use queens_book::{blocks, directives, guards, runs};
use queens_code::language::{CPP, JAVA, PYTHON, RUST};

const SOUND: &str = r#"# Four

{{#tabs is_safe}}
```python
print(len(solve(4)))
```
```java
System.out.println(solve(4).size());
```
```cpp
cout << solve(4).size() << "\n";
```
```output
2
```
```rust
{{#listing src/plain.rs: fn is_safe}}
```
- `return false` All four.
- java cpp: `int above` Two of them.
{{#end}}

{{#only rust}}
```rust
let about_rust = 1;
```
{{#end}}

{{#only python}}
```python,fails
solve(4)[2]
```
```output
IndexError
```
{{#end}}

It {{#in rust}}panics{{#end}}.

{{#run example four_queens}}
"#;

const ALONE: &str = "{{#only rust}}\n```rust\nlet about_rust = 1;\n```\n{{#end}}";

#[rustfmt::skip]
const FAULTS: &[(&str, Guard, &str, &str, &str)] = &[
    ("listing without tabs", guards::tabs::check, ALONE, "```rust\nlet a = 1;\n```", "needs {{#tabs}}"),
    ("notes without tabs", guards::tabs::check, "#only rust", "#notes", "needs {{#tabs}}"),
    ("Rust under the Java tab", guards::tabs::check, "#only rust", "#in rust java", "needs {{#tabs}}"),
    ("example run in Rust alone", guards::tabs::check, "run example", "run rust", "never runs examples/python"),
    ("tabs without Python", expands, "#only rust", "#tabs", "no Python block"),
    ("two Java blocks", expands, "```cpp", "```java", "untested here"),
    ("missing function", expands, "tabs is_safe", "tabs is_sound", "four_queens.py"),
    ("note that misses a language", expands, "`return false`", "`return false;`", "no line of the Python"),
    ("unknown language", expands, "#in rust", "#in go", "`go` is none of"),
    ("other passage", same_outline, "#in rust", "#in cpp", "editions differ"),
    ("note for other languages", same_outline, "java cpp:", "java:", "editions differ"),
];

/// Faults that only running the block shows: its number, and then as above.
#[rustfmt::skip]
const WRONG_CODE: &[(&str, usize, &str, &str, &str)] = &[
    ("stale output", 1, "solve(4)))", "solve(5)))", "differs from a real run"),
    ("exception", 1, "print(len(", "print(size(", "it fails"),
    ("statements that nothing checks", 5, ",fails\nsolve(4)[2]\n```\n```output\nIndexError", "\nsolve(4)", "need an `output`"),
    ("no exception", 5, "[2]", "[1]", "should fail"),
    ("another exception", 5, "[2]", "[2 // 0]", "differs from a real run"),
    ("no such method", 2, ".size());", ".length);", "does not compile"),
    ("stale output", 3, "cout << solve(4)", "cout << solve(6)", "differs from a real run"),
];

fn same_outline(page: &Page) -> Result<()> {
    guards::editions::check(SOUND, &page.source)
}

fn block(page: &Page, at: usize) -> Result<blocks::Block> {
    Ok(blocks::find(&directives::expand(page)?)?.remove(at))
}

pub fn trials(any: &'static Page<'static>) -> Vec<Trial> {
    let edited = move |old: &str, new: &str| Page {
        source: SOUND.replacen(old, new, 1),
        ..any.clone()
    };
    let named = |name| format!("can_fail::tabs::{name}");
    let edits = FAULTS.iter().map(|&(name, guard, old, new, complaint)| {
        trial(named(name), move || {
            guard(&edited("", "")).context("the sound page was refused")?;
            complains(guard(&edited(old, new)), complaint)
        })
    });
    let wrong_code = WRONG_CODE.iter().map(|&(name, at, old, new, complaint)| {
        let sound = block(&edited("", ""), at);
        let language = sound.as_ref().map_or(&RUST, |block| block.language);
        trial_in(language, named(name), move || {
            run_block(&sound?).context("the sound block was refused")?;
            complains(run_block(&block(&edited(old, new), at)?), complaint)
        })
    });
    let stale_runs = [&PYTHON, &JAVA, &CPP].map(|language| {
        trial_in(language, named("output unlike Rust's"), move || {
            let run = runs::of_page(any).next().context("the page has a run")?;
            let other = run.recorded()?.replace('2', "3");
            complains(run.compare(&other, language), "differs from a real run")
        })
    });
    edits.chain(wrong_code).chain(stale_runs).collect()
}
