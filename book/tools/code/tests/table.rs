//! The scripts' table of the languages is written from ours.

use queens_code::browser::Runner;
use queens_code::language::{ALL, C, Language};
use serde_json::json;
use std::{env, fs};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../theme/shared/table.js");
const REFRESH: &str = "QUEENS_REFRESH=1 cargo test --test table";

fn row(language: &Language) -> String {
    let browser = &language.browser;
    let (runner, explorer_name) = match browser.runner {
        Runner::Pyodide => ("pyodide", None),
        Runner::Playground => ("playground", None),
        Runner::Explorer(name) => ("explorer", Some(name)),
    };
    let truths = ["false", "true"].map(|word| language.spelling.respell(word));
    let fields = [
        ("id", json!(language.id)),
        ("extension", json!(language.extension())),
        ("comment", json!(language.syntax.comment)),
        ("isIndented", json!(language.syntax.is_indented())),
        ("truths", json!(truths)),
        ("todo", json!(language.harness.todo)),
        ("runner", json!(runner)),
        ("explorerName", json!(explorer_name)),
        ("keys", json!(browser.keys)),
        ("null", json!(browser.null)),
        ("assertion", json!(browser.assertion)),
        ("answer", json!(browser.answer)),
        ("squares", json!(browser.squares)),
        ("square", json!(browser.square)),
    ];
    let fields = fields.map(|(name, value)| format!("    {name}: {value},\n"));
    format!("  {{\n{}  }},\n", fields.concat())
}

#[test]
fn the_scripts_table_is_that_of_rust() {
    let table = format!(
        "// Written from book/tools/code/src/language/. Change that, and then run\n\
         // {REFRESH}\n\nexport const LANGUAGES = [\n{}];\n\n\
         // Those that only a reader's own program may be in.\nexport const OTHER_LANGUAGES = [\n{}];\n",
        ALL.map(row).concat(),
        row(&C),
    );
    if env::var_os("QUEENS_REFRESH").is_some() {
        fs::write(FILE, &table).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap().lines().eq(table.lines()),
        "book/theme/shared/table.js is stale. To refresh it, run: {REFRESH}"
    );
}
