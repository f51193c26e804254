//! The form in which a language tells the site's scripts what they need of it. They read it
//! from `book/theme/shared/table.js`, which `tests/table.rs` writes.

pub struct InBrowser {
    /// What runs it where there is no server.
    pub runner: Runner,
    /// The row of keys on a phone, which shows only the first few.
    pub keys: &'static str,
    /// A link that leads nowhere.
    pub null: &'static str,
    /// The pattern, in JavaScript, of an assertion that a plain run would check.
    pub assertion: Option<&'static str>,
    /// For the file of a prediction: what stands round its answer, a list of squares, and a square.
    pub answer: [&'static str; 2],
    pub squares: [&'static str; 2],
    pub square: [&'static str; 2],
}

#[derive(Clone, Copy)]
pub enum Runner {
    Pyodide,
    Playground,
    /// Compiler Explorer, with its name for the language.
    Explorer(&'static str),
}

pub(crate) const KEYS_WITH_BRACES: &str = "{}()[];=+-<>_&|!*,.:\"%/";
