//! The table of programming languages. Whatever differs between them is a field
//! of [`Language`], and each has a folder with the same files:
//!
//! | File | Says |
//! |---|---|
//! | `mod.rs` | its names, its spelling, and how it is compiled and run |
//! | `syntax.rs` | how its source is read, and how a function in it is reached |
//! | `errors.rs` | how its compilers and its crashes word things |
//! | `harness.rs` | how a learner's functions are called, and how values are written |
//! | `arguments.rs` | how one call is written out, by the types that its function declares |
//! | `caller.*` | the code, in the language itself, that makes those calls |
//!
//! C is a file in the folder of C++. `guess` tells the languages apart.

mod cpp;
mod guess;
mod java;
mod python;
mod rust;

use crate::browser::InBrowser;
use crate::harness::{Call, Harness, Signature, entry};
use crate::outline::Outline;
use crate::patterns::Patterns;
use crate::spelling::Spelling;
use crate::syntax::Syntax;
pub use crate::toolchain::{Compiler, Tool, Toolchain};
pub use cpp::CPP;
pub use cpp::c::{C, CPP_KEYWORDS, needs_cpp};
pub use guess::Guess;
pub use java::JAVA;
pub use java::compact::as_ordinary as as_ordinary_java;
pub use python::PYTHON;
use queens_words::Message;
pub use rust::RUST;
use serde_json::Value;
use std::fmt;

/// In the order of the book's tabs. The first is the default.
pub static ALL: [&Language; 4] = [&RUST, &PYTHON, &JAVA, &CPP];

/// Those that a reader's own program may be in.
pub static NAMED: [&Language; 5] = [&RUST, &PYTHON, &JAVA, &CPP, &C];

pub struct Language {
    /// As in `--code`, JSON, code blocks and the folders of `examples/`.
    pub id: &'static str,
    /// As people write it.
    pub name: &'static str,
    /// The first is the one that we write.
    pub extensions: &'static [&'static str],
    pub spelling: Spelling,
    pub syntax: &'static Syntax,
    /// How its compilers and its crashes word things.
    pub errors: &'static Patterns,
    pub harness: &'static Harness,
    pub toolchain: Toolchain,
    pub examples: Examples,
    pub browser: InBrowser,
}

/// The book's programs in this language.
#[derive(Clone, Copy)]
pub struct Examples {
    /// The file of one. `{Name}` is `FourQueens` where `{name}` is `four_queens`.
    pub file: &'static str,
    /// What a reader types to run it, with `{name}` and `{file}`.
    pub command: &'static str,
    /// The end of a file that runs `{statements}`.
    pub main: &'static str,
}

impl Language {
    pub fn of_id(id: &str) -> Option<&'static Language> {
        ALL.into_iter().find(|language| language.id == id)
    }

    /// By its extension, whatever the file is called.
    pub fn of_file(name: &str) -> Option<&'static Language> {
        let extension = name.rsplit_once('.')?.1.to_lowercase();
        NAMED
            .into_iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The one whose exercises a file in this language answers.
    pub fn of_exercises(&self) -> &Language {
        if *self == C { &CPP } else { self }
    }

    pub fn outline(&self, text: &str) -> Outline {
        Outline::of(self.syntax, text)
    }

    /// A call of an exercise's function that compiles in the learner's file.
    pub fn their_call(&self, function: &Signature, values: &[Value], text: &str) -> String {
        self.harness.their_call(self.syntax, function, values, text)
    }

    /// The call that an input in LeetCode's notation asks for: of the function that has this
    /// `name`, or else of the one that the others serve.
    pub fn call_with(&self, text: &str, name: Option<&str>, input: &str) -> Result<Call, Message> {
        entry::call(self.harness, self.syntax, text, name, input)
    }

    /// Such an input, made up from that function's parameters.
    pub fn example_input(&self, text: &str) -> Option<String> {
        entry::example(self.harness, self.syntax, text)
    }

    /// Whether the program seems to read standard input.
    pub fn reads_input(&self, text: &str) -> bool {
        let source = self.syntax.read(text);
        source.code().contains("/dev/stdin") || source.has(self.syntax.input)
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.id == other.id
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}
