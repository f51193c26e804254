mod arguments;
pub(super) mod c;
mod errors;
mod harness;
mod syntax;

use super::{Examples, Language};
use crate::browser::{InBrowser, KEYS_WITH_BRACES, Runner};
use crate::spelling::Spelling;
use crate::toolchain::{Compiler, Tool, Toolchain};

const FIRST: (&str, &str) = ("first.h", include_str!("first.h"));

const LOCAL: &[&str] = match cfg!(windows) {
    // Or it would load whichever `libstdc++-6.dll` is first on the PATH, which is often another's.
    true => &["-include", "supplied/first.h", "-static"],
    false => &["-include", "supplied/first.h"],
};

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    spelling: Spelling::AS_RUST,
    syntax: &syntax::SYNTAX,
    examples: Examples {
        file: "examples/cpp/{name}.cpp",
        command: "c++ -std=c++17 {file} && ./a.out",
        main: "int main() {\n    {statements}\n}\n",
    },
    browser: InBrowser {
        runner: Runner::Explorer("c++"),
        keys: KEYS_WITH_BRACES,
        null: "nullptr",
        assertion: Some(r"^[^/\n]*\bassert\s*\("),
        answer: ["return ", ";"],
        squares: ["{", "}"],
        square: ["{", "}"],
    },
    errors: &errors::PATTERNS,
    harness: &harness::HARNESS,
    toolchain: Toolchain {
        compiler: Some(Compiler {
            tool: Tool {
                variable: "CXX",
                programs: &["c++", "g++", "clang++"],
                arguments: &[
                    "{file}",
                    "-std={dialect}",
                    "-fdiagnostics-color=never",
                    "-Wall",
                    "-Wno-sign-compare",
                    // Bounds checks, in GCC's library and in Clang's.
                    "-D_GLIBCXX_ASSERTIONS",
                    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
                    // And of plain arrays. A trap needs no library, which MinGW would lack.
                    "-fsanitize=bounds",
                    "-fsanitize-undefined-trap-on-error",
                    // Enough to find the line of a crash.
                    "-g1",
                    "-pthread",
                    // Searched last, so that a library's own header is the one that is taken.
                    "-idirafter",
                    "supplied",
                    "-o",
                    "{exe}",
                ],
            },
            checked: &["-O0"],
            optimised: &["-O2"],
            traced: &["-O0"],
            local: LOCAL,
            dialects: &["gnu++17", "gnu++2a"],
            headers: &[FIRST, ("bits/stdc++.h", include_str!("stdc++.h"))],
        }),
        interpreter: None,
        environment: &[],
    },
};
