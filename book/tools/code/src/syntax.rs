//! The form in which a language says how its source is read, and the cutting of
//! listings from the project's own files.

use crate::source::{Part, Role, Source};
use tree_sitter::{Node, Parser, Tree};

pub struct Syntax {
    pub(crate) grammar: fn() -> tree_sitter::Language,
    /// Names that the grammar takes for keywords, each with a name of the same length.
    pub(crate) false_keywords: &'static [(&'static str, &'static str)],
    pub(crate) role: fn(Node) -> Role,
    /// What goes before a function's name in a call from outside, if one can be made.
    pub(crate) receiver: fn(Part) -> Option<String>,
    /// Whether a file does anything by itself, if only to be refused by its compiler.
    pub(crate) has_main: fn(Part) -> bool,
    /// The pattern of code that reads standard input.
    pub(crate) input: &'static str,
    /// What begins a comment that runs to the end of its line.
    pub comment: &'static str,
    pub(crate) blocks: Blocks,
    /// Words that an anchor may leave out at the start of a line.
    pub(crate) modifiers: &'static [&'static str],
    /// How the lines start that belong to the declaration below them.
    pub attributes: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blocks {
    Braces,
    Indentation,
}

impl Syntax {
    pub fn parse(&self, text: &str) -> Tree {
        let mut parser = Parser::new();
        (parser.set_language(&(self.grammar)())).expect("the grammars are compiled in");
        // A tree holds only positions, so it fits the text as it was.
        let rename = |text: String, (name, other): &(&str, &str)| text.replace(name, other);
        let text = self.false_keywords.iter().fold(text.to_owned(), rename);
        parser.parse(text, None).expect("nothing cancels it")
    }

    /// Whether indentation, and not braces, says where a block ends.
    pub fn is_indented(&self) -> bool {
        self.blocks == Blocks::Indentation
    }

    pub fn read(&self, text: &str) -> Source {
        Source::new(text, &|text| self.parse(text), self.role)
    }

    /// The lines that are not wholly comment.
    pub fn without_comments<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let (source, mut end) = (self.read(text), 0);
        let is_code = |line: &&str| {
            let bytes = end..end + line.len();
            end = bytes.end;
            !source.code()[bytes.clone()].trim().is_empty() || !source.has_comment_in(bytes)
        };
        let lines = text.split_inclusive('\n').filter(is_code);
        lines.flat_map(str::lines).collect()
    }

    /// The line that starts with `anchor` and all that it opens, dedented and
    /// without comments. `fn place > for col` looks for `for col` inside `fn place`.
    ///
    /// It is for formatted files, in which lines and their indentation say enough.
    pub fn cut(&self, text: &str, anchor: &str) -> Result<String, String> {
        self.cut_uncommented(&self.without_comments(text).join("\n"), anchor)
    }

    /// As [`cut`](Self::cut), from code that is [`without_comments`](Self::without_comments) already.
    pub fn cut_uncommented(&self, code: &str, anchor: &str) -> Result<String, String> {
        (anchor.split(" > ")).try_fold(code.to_owned(), |code, anchor| self.span(&code, anchor))
    }

    fn span(&self, code: &str, anchor: &str) -> Result<String, String> {
        let lines: Vec<&str> = code.lines().collect();
        let starts: Vec<usize> = (0..lines.len())
            .filter(|&at| self.begins(lines[at], anchor))
            .collect();
        let start = match starts[..] {
            [start] => start,
            [] => return Err(format!("the anchor `{anchor}` finds no line")),
            _ => {
                return Err(format!(
                    "the anchor `{anchor}` finds {} lines; narrow it with `outer > inner`",
                    starts.len()
                ));
            }
        };
        let length = self.length(&lines[start..]);
        let end = start + length.ok_or_else(|| format!("the span at `{anchor}` has no end"))?;
        let is_attribute = |line: &&&str| starts_with_any(line, self.attributes);
        let attributes = lines[..start].iter().rev().take_while(is_attribute).count();
        let depth = indentation(lines[start]);
        let span = lines[start - attributes..end].iter();
        let span: Vec<_> = span.map(|line| line.get(depth..).unwrap_or("")).collect();
        Ok(span.join("\n"))
    }

    /// How many lines the first one opens, counting itself.
    fn length(&self, lines: &[&str]) -> Option<usize> {
        let depth = indentation(lines[0]);
        let last = match self.blocks {
            Blocks::Braces => lines
                .iter()
                .position(|line| indentation(line) == depth && line.ends_with(['}', ';', ','])),
            Blocks::Indentation => {
                let goes_on = ["else:", "elif ", "except", "finally:", ")", "]", "}"];
                let is_inside = |line: &&&str| {
                    line.trim().is_empty()
                        || indentation(line) > depth
                        || (indentation(line) == depth && starts_with_any(line, &goes_on))
                };
                let inside = lines[1..].iter().take_while(is_inside).count();
                (lines[..=inside].iter()).rposition(|line| !line.trim().is_empty())
            }
        };
        Some(last? + 1)
    }

    fn begins(&self, line: &str, anchor: &str) -> bool {
        let line = line.trim_start();
        let in_name = |c: char| c.is_alphanumeric() || c == '_';
        let is_whole = |rest: &str| !(anchor.ends_with(in_name) && rest.starts_with(in_name));
        let mut after_modifier =
            (self.modifiers.iter()).filter_map(|word| line.strip_prefix(word)?.strip_prefix(' '));
        line.strip_prefix(anchor).is_some_and(is_whole)
            || after_modifier.any(|rest| self.begins(rest, anchor))
    }
}

fn starts_with_any(line: &str, starts: &[&str]) -> bool {
    let line = line.trim_start();
    starts.iter().any(|start| line.starts_with(start))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
