mod arguments;
// Named here so that rustfmt and Clippy see it.
#[cfg(test)]
#[allow(dead_code)]
mod caller;
mod errors;
mod harness;
mod syntax;

use super::{Examples, Language};
use crate::browser::{InBrowser, KEYS_WITH_BRACES, Runner};
use crate::spelling::Spelling;
use crate::toolchain::{Compiler, Tool, Toolchain};

pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    spelling: Spelling::AS_RUST,
    syntax: &syntax::SYNTAX,
    examples: Examples {
        file: "examples/{name}.rs",
        command: "cargo run --example {name} --",
        main: "fn main() {\n    {statements}\n}\n",
    },
    browser: InBrowser {
        runner: Runner::Playground,
        keys: KEYS_WITH_BRACES,
        null: "None",
        assertion: Some(r"^[^/\n]*\bassert(_eq|_ne)?!"),
        answer: ["", ""],
        squares: ["vec![", "]"],
        square: ["(", ")"],
    },
    errors: &errors::PATTERNS,
    harness: &harness::HARNESS,
    toolchain: Toolchain {
        compiler: Some(Compiler {
            tool: Tool {
                variable: "RUSTC",
                programs: &["rustc"],
                arguments: &[
                    "{file}",
                    "--edition={dialect}",
                    "--crate-name=program",
                    "--color=never",
                    "--cap-lints=warn",
                    "-Ccodegen-units=1",
                    "-Coverflow-checks",
                    "-Cdebug-assertions",
                    "-Cstrip=debuginfo",
                    "-o",
                    "{exe}",
                ],
            },
            checked: &["-Copt-level=0"],
            optimised: &["-Copt-level=2"],
            traced: &["-Copt-level=0", "-Cdebuginfo=1", "-Cstrip=none"],
            local: &[],
            dialects: &["2024", "2021", "2018", "2015"],
            headers: &[],
        }),
        interpreter: None,
        environment: &[("RUST_BACKTRACE", "0")],
    },
};
