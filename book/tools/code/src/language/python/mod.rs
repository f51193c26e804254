mod arguments;
mod errors;
mod harness;
mod syntax;
mod usage;

use super::{Examples, Language};
use crate::browser::{InBrowser, Runner};
use crate::spelling::Spelling;
use crate::toolchain::{Tool, Toolchain};

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py"],
    spelling: Spelling {
        camel_case: false,
        words: &[("true", "True"), ("false", "False")],
    },
    syntax: &syntax::SYNTAX,
    examples: Examples {
        file: "examples/python/{name}.py",
        command: "python3 {file}",
        main: "{statements}\n",
    },
    browser: InBrowser {
        runner: Runner::Pyodide,
        keys: ":()[]=_+-<>!*,.#\"%/{}",
        null: "None",
        assertion: Some(r"^\s*assert\b"),
        answer: ["return ", ""],
        squares: ["[", "]"],
        square: ["(", ")"],
    },
    errors: &errors::PATTERNS,
    harness: &harness::HARNESS,
    toolchain: Toolchain {
        compiler: None,
        interpreter: Some(Tool {
            variable: "PYTHON",
            // On Windows, `python3` may be a stub that opens the store.
            programs: if cfg!(windows) {
                &["py", "python", "python3"]
            } else {
                &["python3"]
            },
            arguments: &["-B", "{file}"],
        }),
        environment: &[
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            ("NO_COLOR", "1"),
        ],
    },
};
