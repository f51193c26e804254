//! Each guard passes a sound page, and fails the same page with one fault in it.

mod questions;
mod tabs;

use crate::{run_block, skeptic_worker, trial};
use anyhow::{Context, Result, bail, ensure};
use libtest_mimic::Trial;
use queens_book::edition::Page;
use queens_book::{blocks, directives, guards, runs};
use queens_code::language::RUST;
use std::collections::BTreeMap;

const SOUND: &str = r#"# Four

## Check {#check}

{{#notes}}
```rust
{{#listing src/plain.rs: fn is_safe}}
# assert_eq!(is_safe(&[1, 3], 1), queens::plain::is_safe(&[1, 3], 1));
println!("{}", 2 + 2);
```
- `for above` The rows above.
{{#end}}

```output
4
```

{{#figure solutions 4 2}}
Both.
{{#end}}

{{#predict here}}
{{#ask number}}
Is [it](#check) [here](four_queens.md)? **是**。对。
- [x] 1
- [ ] 0
  It is.
{{#end}}
{{#answer}}
Yes.
{{#end}}
{{#end}}

```rust,should_panic
assert_eq!(queens::plain::count(4), 3);
```

```rust,compile_fail,E0384
let row = 0;
row = 1;
```

{{#run example four_queens}}

{{#exercises}}
"#;

type Guard = fn(&Page) -> Result<()>;

/// The guard, the text to replace, what replaces it, and a part of the complaint.
const FAULTS: &[(&str, Guard, &str, &str, &str)] = &[
    (
        "missing anchor",
        expands,
        "fn is_safe",
        "fn is_sound",
        "four_queens.md:7",
    ),
    (
        "unclosed directive",
        expands,
        "Yes.",
        "{{#number calls 4}",
        "four_queens.md:30: {{#number calls 4}: ",
    ),
    (
        "unclosed before another",
        expands,
        "Yes.",
        "{{#number calls 4} or {{#number calls 5}}",
        "two braces",
    ),
    (
        "unopened directive",
        expands,
        "Yes.",
        "{#number calls 4}}",
        "two braces",
    ),
    (
        "directive without its #",
        expands,
        "Yes.",
        "{{number calls 4}}",
        "two braces",
    ),
    (
        "ambiguous anchor",
        expands,
        "fn is_safe",
        "for col",
        "finds 2 lines",
    ),
    (
        "note without a line",
        expands,
        "`for above`",
        "`for below`",
        "finds no line",
    ),
    (
        "note on a hidden line",
        expands,
        "`for above`",
        "`assert_eq`",
        "finds no line",
    ),
    (
        "unknown figure",
        expands,
        "solutions 4",
        "nothing 4",
        "no figure",
    ),
    (
        "unknown widget",
        expands,
        "#figure solutions 4 2",
        "#widget steper",
        "no widget `steper`",
    ),
    (
        "unknown option",
        expands,
        "#figure solutions 4 2",
        "#widget stepper n=9",
        "no option `n=9`",
    ),
    (
        "unknown directive",
        expands,
        "#listing",
        "#list",
        "no such directive",
    ),
    (
        "unrecorded run",
        expands,
        "example four_queens",
        "example four_queens 99",
        "not recorded",
    ),
    (
        "dead section link",
        links,
        "(#check)",
        "(#gone)",
        "no such section",
    ),
    (
        "dead page link",
        links,
        "four_queens.md",
        "gone.md",
        "no such page",
    ),
    (
        "example never run",
        guards::chapter::check,
        "#run example four_queens",
        "#run echo",
        "never runs",
    ),
    (
        "heading without id",
        guards::chapter::check,
        " {#check}",
        "",
        "needs an {#id}",
    ),
    (
        "no question",
        guards::chapter::check,
        "#predict here}}\n{{#ask number",
        "#aside A}}\n{{#aside B",
        "no {{#predict}}",
    ),
    (
        "other heading",
        same_outline,
        "## Check",
        "### Check",
        "editions differ",
    ),
    (
        "other code",
        same_outline,
        "row = 1",
        "row = 2",
        "editions differ",
    ),
    (
        "other note",
        same_outline,
        "`for above`",
        "`return`",
        "editions differ",
    ),
    (
        "other figure",
        same_outline,
        "solutions 4 2",
        "solutions 4 1",
        "editions differ",
    ),
    (
        "other question",
        same_outline,
        "{{#predict here}}",
        "",
        "editions differ",
    ),
    (
        "broken bold",
        typography,
        "**是**。",
        "**是。**",
        "not bold",
    ),
    (
        "glued heading",
        typography,
        "Both.",
        "Both.## Next {#next}",
        "shown as text",
    ),
    ("broken line", typography, "。对", "。\n对", "line break"),
    (
        "ignored block",
        code,
        "```rust\n",
        "```rust,ignore\n",
        "untested",
    ),
    (
        "Python block on its own",
        code,
        "```rust,should_panic",
        "```python\n",
        "untested",
    ),
    (
        "Java block on its own",
        code,
        "```rust,should_panic",
        "```java",
        "untested",
    ),
    (
        "C++ block on its own",
        code,
        "```rust,should_panic",
        "```cpp",
        "untested",
    ),
    (
        "block in a fifth language",
        code,
        "```rust,should_panic",
        "```c",
        "untested",
    ),
    ("unmarked block", code, "```rust\n", "```\n", "untested"),
    (
        "pasted output",
        code,
        "```output",
        "```sh\nls\n```\n```output",
        "from no run",
    ),
    (
        "false assertion",
        code,
        "(is_safe(&[1, 3]",
        "(is_safe(&[1, 2]",
        "it fails",
    ),
    (
        "no assertion",
        code,
        "# assert_eq!",
        "# let _ = ",
        "asserts nothing",
    ),
    (
        "stale block output",
        code,
        "2 + 2",
        "2 + 3",
        "differs from a real run",
    ),
    (
        "no panic",
        code,
        "count(4), 3",
        "count(4), 2",
        "and then panic",
    ),
    (
        "panic that does not compile",
        code,
        "count(4), 3",
        "cuont(4), 3",
        "and then panic",
    ),
    (
        "compiles after all",
        code,
        "let row",
        "let mut row",
        "E0384",
    ),
    ("another compile error", code, "row = 1", "col = 1", "E0384"),
];

fn expands(page: &Page) -> Result<()> {
    directives::expand(page).map(drop)
}

fn links(page: &Page) -> Result<()> {
    let text = directives::expand(&Page {
        source: page.source.replace("{{#exercises}}", ""),
        ..page.clone()
    })?;
    guards::links::in_book(&page.name, &BTreeMap::from([(page.name.clone(), text)]))
}

fn same_outline(page: &Page) -> Result<()> {
    guards::editions::check(SOUND, &page.source)
}

fn typography(page: &Page) -> Result<()> {
    guards::typography::check(&directives::expand(page)?)
}

fn code(page: &Page) -> Result<()> {
    let blocks = blocks::find(&directives::expand(page)?)?;
    blocks.iter().try_for_each(run_block)
}

pub fn complains(result: Result<()>, part: &str) -> Result<()> {
    let Err(error) = result else {
        bail!("the fault went unnoticed")
    };
    ensure!(
        format!("{error:#}").contains(part),
        "expected `{part}` in: {error:#}"
    );
    Ok(())
}

pub fn trials(any: &Page<'static>) -> Vec<Trial> {
    let sound = &*Box::leak(Box::new(Page {
        edition: any.edition,
        name: "four_queens".into(),
        title: "Four".into(),
        is_chapter: true,
        source: SOUND.into(),
    }));
    let named = |name| format!("can_fail::{name}");
    let edits = FAULTS.iter().map(|&(name, guard, old, new, complaint)| {
        trial(named(name), move || {
            guard(sound).context("the sound page was refused")?;
            complains(
                guard(&Page {
                    source: SOUND.replacen(old, new, 1),
                    ..sound.clone()
                }),
                complaint,
            )
        })
    });
    let others = [
        trial(named("chapter without its example"), || {
            complains(
                guards::chapter::check(&Page {
                    name: "five".into(),
                    ..sound.clone()
                }),
                "no examples/five.rs",
            )
        }),
        trial(named("other chapters"), || {
            complains(guards::editions::same(&["rules".into()], &[]), "differ")
        }),
        trial(named("dead README link"), || {
            let beside = guards::links::in_repository("book/WRITING.md", "[a](README.md)");
            complains(beside, "dead")
        }),
        trial(named("endless block"), || {
            let block = blocks::find("```rust\nloop { std::thread::park() }\n```")?.remove(0);
            complains(
                block.judge(&skeptic_worker::run(block.program(1))?),
                "still running",
            )
        }),
        trial(named("stale recording"), || {
            let mut run = runs::of_page(sound).next().context("the page has a run")?;
            let recorded = run.recorded()?;
            complains(
                run.compare(&recorded.replace('2', "3"), &RUST),
                "differs from a real run",
            )?;
            run.numbers_vary = true;
            run.compare(&recorded.replace('2', "3"), &RUST)?;
            complains(
                run.compare(&recorded.replace("board", "bored"), &RUST),
                "differs from a real run",
            )
        }),
    ];
    let elsewhere = [tabs::trials(sound), questions::trials(sound)];
    edits
        .chain(others)
        .chain(elsewhere.into_iter().flatten())
        .collect()
}
