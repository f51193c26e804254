//! C has no listings and no exercises, and shares with C++ all that it can.

use super::syntax::{C_SYNTAX, SYNTAX};
use super::{CPP, FIRST, LOCAL, errors, harness};
use crate::browser::InBrowser;
use crate::language::Language;
use crate::source::{Part, Role};
use crate::spelling::Spelling;
use crate::toolchain::{Compiler, Tool, Toolchain};

pub static C: Language = Language {
    id: "c",
    name: "C",
    extensions: &["c"],
    spelling: Spelling::AS_RUST,
    syntax: &C_SYNTAX,
    examples: CPP.examples,
    browser: InBrowser {
        null: "NULL",
        ..CPP.browser
    },
    errors: &errors::PATTERNS,
    harness: &harness::HARNESS,
    toolchain: Toolchain {
        compiler: Some(Compiler {
            // The recorder needs the compiler of C++, and each of those compiles C too.
            tool: Tool {
                variable: "CXX",
                programs: &["c++", "g++", "clang++"],
                arguments: &[
                    "-xc",
                    "{file}",
                    "-std={dialect}",
                    "-fdiagnostics-color=never",
                    "-Wall",
                    // Textbooks are older than the compilers that made errors of these.
                    "-Wno-error=implicit-int",
                    "-Wno-error=implicit-function-declaration",
                    "-Wno-error=incompatible-pointer-types",
                    "-Wno-error=int-conversion",
                    "-fsanitize=bounds",
                    "-fsanitize-undefined-trap-on-error",
                    "-g1",
                    "-pthread",
                    "-o",
                    "{exe}",
                ],
            },
            checked: &["-O0"],
            optimised: &["-O2"],
            traced: &["-O0"],
            local: LOCAL,
            dialects: &["gnu17"],
            headers: &[FIRST],
        }),
        interpreter: None,
        environment: &[],
    },
};

/// The keywords of C++ that are names in C.
pub const CPP_KEYWORDS: &str = "new delete class this template typename namespace using private \
    public protected friend virtual operator try catch throw mutable explicit export concept requires";

/// Whether it has something that C could not have, whatever its file is called.
pub fn needs_cpp(text: &str) -> bool {
    let source = SYNTAX.read(text);
    let is_parameter = |it: Part| it.kind() == "parameter_declaration" && !it.has_error();
    let is_reference =
        |it: Part| it.kind() == "reference_declarator" && it.around().any(is_parameter);
    source.root().all(Role::Other).any(is_reference)
        || source.has(
            r"(?x) \#\s*include\s*<\w+> | bits/stdc | :: | \bc(out\s*<<|in\s*>>) | \bnullptr\b
        | \b(new|delete|class|using|namespace)[\ \t]+[A-Za-z_] | \b(template|vector)\s*<
        | \b(public|private)\s*:",
        )
}
