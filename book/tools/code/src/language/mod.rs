//! The table of programming languages. Whatever differs between them is a field
//! of [`Language`], and each row has a file of its own.

mod cpp;
mod java;
mod python;
mod rust;
mod spelling;
mod syntax;

use crate::job::Build;
pub use cpp::CPP;
pub use java::JAVA;
pub use python::PYTHON;
pub use rust::RUST;
pub use spelling::Spelling;
use std::fmt;
pub use syntax::{Blocks, Syntax};

/// In the order of the book's tabs. The first is the default.
pub static ALL: [&Language; 4] = [&RUST, &PYTHON, &JAVA, &CPP];

pub struct Language {
    /// As in `--code`, JSON, code blocks and the folders of `examples/`.
    pub id: &'static str,
    /// As people write it.
    pub name: &'static str,
    /// The first is the one that we write.
    pub extensions: &'static [&'static str],
    pub spelling: Spelling,
    pub syntax: Syntax,
    /// For parsing a reader's program, which may be laid out in any way.
    pub grammar: fn() -> tree_sitter::Language,
    /// How its compilers and its crashes word things.
    pub errors: &'static super::errors::Patterns,
    pub toolchain: Toolchain,
    pub examples: Examples,
}

/// The book's programs in this language.
pub struct Examples {
    /// The file of one. `{Name}` is `FourQueens` where `{name}` is `four_queens`.
    pub file: &'static str,
    /// What a reader types to run it, with `{name}` and `{file}`.
    pub command: &'static str,
    /// The end of a file that runs `{statements}`.
    pub main: &'static str,
}

/// The commands of a local engine, which runs them in the program's folder. In
/// an argument, `{file}`, `{name}`, `{dialect}` and `{exe}` are filled in.
pub struct Toolchain {
    pub compiler: Option<Compiler>,
    /// What runs the program. With none, it is the executable that was compiled.
    pub interpreter: Option<Tool>,
    pub environment: &'static [(&'static str, &'static str)],
}

pub struct Compiler {
    pub tool: Tool,
    /// More arguments for each kind of [`Build`].
    pub checked: &'static [&'static str],
    pub optimised: &'static [&'static str],
    pub traced: &'static [&'static str],
    /// Tried in turn until one accepts the file. The errors are those of the first.
    pub dialects: &'static [&'static str],
}

pub struct Tool {
    /// An environment variable that names the program to use.
    pub variable: &'static str,
    /// Otherwise, the first of these that is installed.
    pub programs: &'static [&'static str],
    pub arguments: &'static [&'static str],
}

impl Compiler {
    pub fn arguments(&self, build: Build) -> &'static [&'static str] {
        match build {
            Build::Checked => self.checked,
            Build::Optimised => self.optimised,
            Build::Traced => self.traced,
        }
    }
}

impl Language {
    pub fn of_id(id: &str) -> Option<&'static Language> {
        ALL.into_iter().find(|language| language.id == id)
    }

    /// By its extension, whatever the file is called.
    pub fn of_file(name: &str) -> Option<&'static Language> {
        let extension = name.rsplit_once('.')?.1.to_lowercase();
        ALL.into_iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn parse(&self, source: &str) -> Option<tree_sitter::Tree> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(self.grammar)()).ok()?;
        parser.parse(source, None)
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
