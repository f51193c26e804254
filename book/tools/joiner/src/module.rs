//! Reads one module's imports and exports, line by line.

use crate::Error;

#[derive(Default)]
pub struct Module {
    pub imports: Vec<Import>,
    pub exports: Vec<String>,
    /// The text without its imports, the word `export`, its indentation, and comments that start a line.
    pub body: String,
}

pub struct Import {
    pub line: usize,
    /// From the same folder as the importer's own path.
    pub path: String,
    /// Each name as it is exported, and as the importer calls it.
    pub names: Vec<(String, String)>,
}

const IMPORTS: &str = "an import must start its line, and read `import { a, b as c } from './file.js';` or `import './file.js';`";
const EXPORTS: &str = "`export` must start its line, and come before `const`, `function`, `async function` or `class` and a name";
const COMMENT: &str = "this comment is not closed";

impl Module {
    pub fn read(path: &str, text: &str) -> Result<Module, Error> {
        let mut module = Module::default();
        let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        while let Some((number, mut line)) = lines.next() {
            let refuse = |cause| Error::new(path, number, cause);
            if line.trim_start().starts_with("/*") {
                while !line.contains("*/") {
                    (_, line) = lines.next().ok_or_else(|| refuse(COMMENT))?;
                }
                line = line.split_once("*/").map_or(line, |(_, rest)| rest);
            }
            if line.trim().is_empty() || line.trim_start().starts_with("//") {
                continue;
            }
            if starts_with_keyword(line, "import") {
                let mut statement = line.trim_end().to_owned();
                while !statement.contains(';') {
                    let (_, more) = lines.next().ok_or_else(|| refuse(IMPORTS))?;
                    statement += " ";
                    statement += more.trim();
                }
                let import = Import::read(path, number, &statement);
                module.imports.push(import.ok_or_else(|| refuse(IMPORTS))?);
                continue;
            }
            if starts_with_keyword(line, "export") {
                line = (line.strip_prefix("export ")).ok_or_else(|| refuse(EXPORTS))?;
                let name = declared_name(line).ok_or_else(|| refuse(EXPORTS))?;
                module.exports.push(name.to_owned());
            }
            module.body += line.trim_start();
            module.body += "\n";
        }
        Ok(module)
    }
}

impl Import {
    fn read(importer: &str, line: usize, statement: &str) -> Option<Import> {
        let inside = statement.strip_prefix("import ")?.strip_suffix("';")?;
        let (list, relative) = match inside.strip_prefix('\'') {
            Some(relative) => ("", relative),
            None => inside.strip_prefix('{')?.split_once("} from '")?,
        };
        let items = list
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty());
        let names = items.map(|item| {
            let (name, local) = item.split_once(" as ").unwrap_or((item, item));
            (is_name(name) && is_name(local)).then(|| (name.to_owned(), local.to_owned()))
        });
        Some(Import {
            line,
            path: resolve(importer, relative)?,
            names: names.collect::<Option<_>>()?,
        })
    }
}

/// Whether the line's first word is `keyword`, other than as the key of an object.
fn starts_with_keyword(line: &str, keyword: &str) -> bool {
    let rest = line.trim_start().strip_prefix(keyword);
    rest.is_some_and(|rest| !rest.starts_with(is_in_name) && !rest.starts_with(':'))
}

fn declared_name(declaration: &str) -> Option<&str> {
    let kinds = [
        "const ",
        "function ",
        "function* ",
        "async function ",
        "class ",
    ];
    let rest = kinds
        .iter()
        .find_map(|kind| declaration.strip_prefix(kind))?;
    let name = rest.split([' ', '(']).next()?;
    is_name(name).then_some(name)
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(is_in_name)
}

/// None for a package's name, and for a path that leaves the folder of all the modules.
fn resolve(importer: &str, relative: &str) -> Option<String> {
    if !relative.starts_with("./") && !relative.starts_with("../") {
        return None;
    }
    let mut path: Vec<_> = importer.split('/').collect();
    path.pop();
    for piece in relative.split('/') {
        match piece {
            "." => {}
            ".." => _ = path.pop()?,
            name => path.push(name),
        }
    }
    Some(path.join("/"))
}
