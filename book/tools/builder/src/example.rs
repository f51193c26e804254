//! A chapter's program in Python, Java or C++: one file that stands alone, with
//! `main` last. Listings are cut from it, and their Copy buttons give it.

use crate::{project, uncommented};
use anyhow::{Context, Result};
use queens_code::language::{self, Language};
use queens_words::Lang;
use regex::Regex;
use std::sync::LazyLock;

pub struct Example {
    pub language: &'static Language,
    /// From the root.
    pub file: String,
    pub source: String,
}

/// A function or a type with its comments, or without a name, anything else.
struct Item {
    name: Option<String>,
    text: String,
}

/// How each language's examples default to English, and how to Chinese.
const DEFAULTS: [(&str, &str); 3] = [
    (r#"["en", "zh"])"#, r#"["en", "zh"], default="zh")"#),
    (
        r#"List.of(args).contains("zh")"#,
        r#"!List.of(args).contains("en")"#,
    ),
    ("bool zh = false;", "bool zh = true;"),
];

/// Where the example called `name` is, or would be.
pub fn file(language: &Language, name: &str) -> String {
    let capitalise =
        |word: &str| word[..word.len().min(1)].to_uppercase() + &word[word.len().min(1)..];
    let capitalised: String = name.split('_').map(capitalise).collect();
    (language.examples.file.replace("{name}", name)).replace("{Name}", &capitalised)
}

/// An example's source with `lang` for its default, since Run gives it no arguments.
pub fn speaking(source: &str, lang: Lang) -> String {
    let switch = |source: String, &(en, zh)| source.replace(en, lang.pick(en, zh));
    DEFAULTS.iter().fold(source.to_owned(), switch)
}

/// The languages in which there is an example called `name`.
pub fn languages(name: &str) -> Vec<&'static Language> {
    let exists = |language: &&Language| project::root().join(file(language, name)).is_file();
    language::ALL.into_iter().filter(exists).collect()
}

/// The span of `file` at `anchor`, dedented and without its comments, which are
/// in one language only. `fn place > for col` looks for `for col` inside `fn place`.
pub fn cut(file: &str, anchor: &str) -> Result<String> {
    let language = Language::of_file(file).with_context(|| format!("{file} is not code"))?;
    uncommented::cut(language, &project::read(file)?, anchor)
}

impl Example {
    pub fn read(file: &str) -> Result<Example> {
        Ok(Example {
            language: Language::of_file(file).with_context(|| format!("{file} is not code"))?,
            file: file.to_owned(),
            source: project::read(file)?,
        })
    }

    pub fn speaking(mut self, lang: Lang) -> Example {
        self.source = speaking(&self.source, lang);
        self
    }

    /// As `Syntax::cut`, but a function's bare name will do for the first anchor,
    /// so that `is_safe > for` serves all three languages.
    pub fn cut(&self, anchor: &str) -> Result<String> {
        let (name, inner) = anchor.split_once(" > ").unwrap_or((anchor, ""));
        let name = Some(self.language.spelling.respell(name));
        let cut = |text, anchor| uncommented::cut(self.language, text, anchor);
        let items = self.items();
        let span = match items.iter().find(|item| item.name == name) {
            Some(item) if inner.is_empty() => cut(&item.text, self.first_line(&item.text).trim()),
            Some(item) => cut(&item.text, inner),
            None => cut(&self.source, anchor),
        };
        span.with_context(|| format!("in {}", self.file))
    }

    /// The file with `statements` for its `main`, and of its functions only
    /// those that they or the `shown` code need.
    pub fn around(&self, statements: &str, shown: &str) -> String {
        let mut items = self.items();
        let main = items.iter().position(|item| item.is("main"));
        items.truncate(main.unwrap_or(items.len()));
        let mut is_kept = vec![false; items.len()];
        let mut code = shown.to_owned();
        while let Some(at) = (0..items.len()).find(|&at| !is_kept[at] && items[at].serves(&code)) {
            is_kept[at] = true;
            code += &format!("\n{}", uncommented::whole(self.language, &items[at].text));
        }
        let kept = items.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept);
        let before: String = kept.map(|(item, _)| item.text.as_str()).collect();
        // The comment at the top is about the whole file.
        let before = before.split_once("\n\n").map_or("", |(_, rest)| rest);
        let lines = self.language.examples.main.lines().map(|line| {
            let Some(indent) = line.strip_suffix("{statements}") else {
                return format!("{line}\n");
            };
            let indented = |line| format!("{indent}{line}").trim_end().to_owned() + "\n";
            statements.lines().map(indented).collect()
        });
        before.to_owned() + &lines.collect::<String>()
    }

    /// The file in pieces. One starts after each blank line that is outside a function.
    fn items(&self) -> Vec<Item> {
        let indentation = |line: &str| line.len() - line.trim_start().len();
        // Java's functions are inside a class.
        let depth = indentation(self.language.examples.main);
        let mut texts: Vec<String> = Vec::new();
        let mut may_start = true;
        for line in self.source.lines() {
            let is_outside = !line.is_empty() && indentation(line) < depth;
            match texts.last_mut() {
                Some(text) if line.is_empty() || !may_start || indentation(line) > depth => {
                    *text += &format!("{line}\n");
                }
                _ => texts.push(format!("{line}\n")),
            }
            may_start = line.is_empty() || is_outside;
        }
        let item = |text: String| {
            static NAME: LazyLock<Regex> = LazyLock::new(|| {
                Regex::new(r"^[^=(]*?(?:\b(?:class|struct|record) (\w+)|\s(\w+)\()")
                    .expect("a valid pattern")
            });
            let line = self.first_line(&text);
            let found = NAME.captures(line).filter(|_| indentation(line) == depth);
            let name = found.and_then(|found| Some(found.get(1).or(found.get(2))?.as_str().into()));
            Item { name, text }
        };
        texts.into_iter().map(item).collect()
    }

    fn first_line(&self, text: &str) -> &'static str {
        let syntax = &self.language.syntax;
        let is_attribute =
            |line: &str| (syntax.attributes.iter()).any(|a| line.trim().starts_with(a));
        let mut lines = uncommented::whole(self.language, text).lines();
        lines.find(|line| !is_attribute(line)).unwrap_or_default()
    }
}

impl Item {
    fn is(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name)
    }

    /// Whether `code` may need this.
    fn serves(&self, code: &str) -> bool {
        let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        self.name.is_none() || words.any(|word| self.is(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "// About.\n\nimport a.*;\n\nclass A {\n    /** Not g. */\n    \
        static int isSafe() {\n        int x;\n\n        return f();\n    }\n\n    \
        static int f() {\n    }\n\n    static int g() {\n    }\n\n    \
        public static void main(String[] args) {\n        g();\n    }\n}\n";

    fn java() -> Example {
        Example {
            language: &language::JAVA,
            file: file(&language::JAVA, "four_queens"),
            source: SOURCE.into(),
        }
    }

    #[test]
    fn a_function_is_found_by_the_name_that_it_has_in_rust() {
        assert_eq!(java().file, "examples/java/FourQueens.java");
        assert_eq!(java().cut("is_safe > return").unwrap(), "return f();");
        assert_eq!(java().cut("f").unwrap(), "static int f() {\n}");
    }

    #[test]
    fn a_program_has_only_the_functions_that_it_needs() {
        let expected = (SOURCE.replace("// About.\n\n", ""))
            .replace("    static int g() {\n    }\n\n", "")
            .replace("g();", "isSafe();");
        assert_eq!(java().around("isSafe();", "isSafe();"), expected);
    }
}
