//! The same for questions and their answers.

use super::{Guard, complains, expands};
use crate::trial;
use anyhow::{Context, Result};
use libtest_mimic::Trial;
use queens_book::edition::Page;
use queens_book::guards;

const SOUND: &str = "# Four

{{#predict all}}
{{#ask number}}
How many?
- [x] 2
- [ ] 1 | 4
  Count again.
{{#end}}

{{#ask choice}}
Which?
- [ ] This
  Not so.
- [x] That
{{#end}}

{{#ask squares 4 1,3}}
Where?
- [x] (2, 0) (3, 2)
- [ ] with (2, 1)
  Look up.
{{#end}}

{{#answer}}
So.
{{#end}}
{{#end}}
";

const TWIN: &str =
    "# Four\n{{#predict all}}\n{{#ask number}}\n?\n- [x] 1\n- [ ] 2\n  No.\n{{#end}}{{#end}}";

/// The guard, the text to replace, what replaces it, and a part of the complaint.
#[rustfmt::skip]
const FAULTS: &[(&str, Guard, &str, &str, &str)] = &[
    ("no name", expands, "predict all", "predict", "needs a name"),
    ("name taken", expands, "# Four", TWIN, "has this name"),
    ("nothing asked", expands, "# Four", "{{#predict b}}?{{#answer}}!{{#end}}{{#end}}", "needs an {{#ask}}"),
    ("outside a question", expands, "#predict all", "#aside A", "md:4: {{#ask number}}: it must stand directly in"),
    ("unknown kind", expands, "ask number", "ask word", "four_queens.md:4: {{#ask word}}: it asks for"),
    ("no label", expands, "How many?\n", "", "a line that asks"),
    ("no right answer", expands, "[x] That", "[ ] That", "marked [x], not 0"),
    ("two right answers", expands, "[ ] This", "[x] This", "marked [x], not 2"),
    ("two in the right answer", expands, "[x] 2", "[x] 2 | 3", "must be one answer"),
    ("right and wrong", expands, "1 | 4", "1 | 2.0", "`2` is listed twice"),
    ("no wrong answer", expands, "- [ ] This\n  Not so.\n", "", "a likely wrong answer"),
    ("no reply", expands, "  Not so.\n", "", "`This` needs a reply"),
    ("reply not indented", expands, "  Not so.", "Not so.", "its reply is indented"),
    ("not a number", expands, "[x] 2", "[x] two", "`two` is not a number"),
    ("not a square", expands, "(3, 2)", "3, 2", "`3, 2` is not a square"),
    ("square off the board", expands, "(3, 2)", "(3, 4)", "off the 4×4 board"),
    ("queen off the board", expands, "4 1,3", "4 1,4", "off the 4×4 board"),
    ("board too large", expands, "squares 4", "squares 9", "from 1 to 8"),
    ("several for one", expands, "ask squares", "ask square", "not one square"),
    ("right square blamed", expands, "with (2, 1)", "with (2, 0)", "part of the right answer"),
    ("other name", same, "predict all", "predict each", "editions differ"),
    ("other kind", same, "ask squares", "ask square", "editions differ"),
    ("other number", same, "[x] 2", "[x] 3", "editions differ"),
    ("other squares", same, "(3, 2)", "(3, 1)", "editions differ"),
    ("other wrong answers", same, "1 | 4", "1", "editions differ"),
    ("other choice", same, "[ ] This\n  Not so.\n- [x] That", "[x] This\n- [ ] That\n  No.", "editions differ"),
];

/// The other edition has its own words for a choice and a reply.
fn same(page: &Page) -> Result<()> {
    let translated = SOUND.replace("That", "那个").replace("Not so.", "不对。");
    guards::editions::check(&page.source, &translated)
}

pub fn trials(any: &'static Page<'static>) -> Vec<Trial> {
    let edited = move |old: &str, new: &str| Page {
        source: SOUND.replacen(old, new, 1),
        ..any.clone()
    };
    let edits = FAULTS.iter().map(|&(name, guard, old, new, complaint)| {
        trial(format!("can_fail::questions::{name}"), move || {
            guard(&edited("", "")).context("the sound page was refused")?;
            complains(guard(&edited(old, new)), complaint)
        })
    });
    edits.collect()
}
