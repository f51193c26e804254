//! Joins ES modules into one classic script, since a page opened from a disk may not import.
//!
//! It knows nothing of the book, and reads no file itself. Each module keeps a scope of its own,
//! and they run in the order that a browser would run them. Only these forms are understood,
//! each at the start of a line, and any other `import` or `export` is refused:
//!
//! ```text
//! import { a, b as c } from './relative/path.js';
//! import './for/its/effects.js';
//! export const a = …     export function f…     export async function f…     export class C…
//! ```
//!
//! Cycles and `export let` are refused too. Without them, a copy of an exported value behaves
//! as an import does. Indentation and comments that start a line are left out, for smaller pages,
//! so a template literal must keep to one line. ESLint holds the theme to that.
//!
//! [`page()`] puts such a script, and style sheets, inside a page.

mod module;
mod page;

use module::Module;
pub use page::{BLANK, page};
use std::fmt::{self, Display};

/// An expression that runs `entry` and all that it imports. Its value holds the entry's exports.
/// `read` gives a module's text, by a path with `/` from the folder that `entry` is named from.
///
/// ```
/// let read = |path: &str| match path {
///     "a/start.js" => Ok("import { two } from '../b.js';\nalert(two);".to_owned()),
///     "b.js" => Ok("export const two = 2;".to_owned()),
///     _ => Err("no such file"),
/// };
/// assert!(queens_joiner::join("a/start.js", read)?.contains("alert(two);"));
/// # Ok::<(), queens_joiner::Error>(())
/// ```
pub fn join<E: Display>(
    entry: &str,
    mut read: impl FnMut(&str) -> Result<String, E>,
) -> Result<String, Error> {
    let mut joiner = Joiner {
        read: &mut |path| read(path).map_err(|cause| cause.to_string()),
        waiting: Vec::new(),
        joined: Vec::new(),
        script: String::new(),
    };
    let text = (joiner.read)(entry).map_err(|cause| Error::new(entry, 1, cause))?;
    let last = joiner.add(entry, &text)?;
    let modules = joiner.script;
    Ok(format!(
        "(() => {{\n'use strict';\n{modules}\nreturn ${last};\n}})()"
    ))
}

/// What is wrong, after the path and the line where it is.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    fn new(path: &str, line: usize, cause: impl Display) -> Error {
        Error(format!("{path}:{line}: {cause}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

struct Joiner<'a> {
    read: &'a mut dyn FnMut(&str) -> Result<String, String>,
    /// The chain of imports from the entry to the module in hand.
    waiting: Vec<String>,
    /// Each module's path and exports. In the script, those of the third are called `$2`.
    joined: Vec<(String, Vec<String>)>,
    script: String,
}

impl Joiner<'_> {
    /// Appends a module after those that it imports, and gives its number.
    fn add(&mut self, path: &str, text: &str) -> Result<usize, Error> {
        let module = Module::read(path, text)?;
        self.waiting.push(path.to_owned());
        let mut bindings = String::new();
        for import in &module.imports {
            let refuse = |cause| Error::new(path, import.line, cause);
            let from = &import.path;
            if let Some(start) = self.waiting.iter().position(|other| other == from) {
                let chain = self.waiting[start..].join(" → ");
                return Err(refuse(format!("a cycle of imports: {chain} → {from}")));
            }
            let number = match self.joined.iter().position(|(other, _)| other == from) {
                Some(number) => number,
                None => {
                    let text = (self.read)(from).map_err(refuse)?;
                    self.add(from, &text)?
                }
            };
            for (name, local) in &import.names {
                if !self.joined[number].1.contains(name) {
                    return Err(refuse(format!("{from} does not export `{name}`")));
                }
                bindings += &format!("const {local} = ${number}.{name};\n");
            }
        }
        self.waiting.pop();

        let (number, body, exports) = (self.joined.len(), module.body, module.exports.join(", "));
        self.script += &format!(
            "\n// {path}\nconst ${number} = (() => {{\n{bindings}{body}return {{ {exports} }};\n}})();\n"
        );
        self.joined.push((path.to_owned(), module.exports));
        Ok(number)
    }
}
