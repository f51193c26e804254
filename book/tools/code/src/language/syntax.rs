//! Comments and spans, in the project's own files. These are formatted, so
//! lines and their indentation say enough, and nothing is parsed.

pub struct Syntax {
    /// What begins a comment that runs to the end of its line.
    pub comment: &'static str,
    /// What opens and closes one that may take several lines.
    pub long_comment: (&'static str, &'static str),
    pub blocks: Blocks,
    /// Words that an anchor may leave out at the start of a line.
    pub modifiers: &'static [&'static str],
    /// How the lines start that belong to the declaration below them.
    pub attributes: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    Braces,
    Indentation,
}

impl Syntax {
    /// The lines that are not wholly comment.
    pub fn without_comments<'a>(&self, source: &'a str) -> Vec<&'a str> {
        let (open, close) = self.long_comment;
        let mut inside = false;
        let is_code = |line: &&str| {
            let line = line.trim();
            let comment = if inside {
                Some(line)
            } else {
                line.strip_prefix(open)
            };
            inside = comment.is_some_and(|text| !text.contains(close));
            comment.is_none() && !line.starts_with(self.comment)
        };
        source.lines().filter(is_code).collect()
    }

    /// The line that starts with `anchor` and all that it opens, dedented and
    /// without comments. `fn place > for col` looks for `for col` inside `fn place`.
    pub fn cut(&self, source: &str, anchor: &str) -> Result<String, String> {
        if let Some((outer, inner)) = anchor.split_once(" > ") {
            return self.cut(&self.cut(source, outer)?, inner);
        }
        let lines = self.without_comments(source);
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

#[cfg(test)]
mod tests {
    use super::super::{CPP, JAVA, PYTHON};

    #[test]
    fn a_python_span_ends_where_its_indentation_does() {
        let source = "def f(n):\n    \"\"\"Says\n    why.\"\"\"\n    if n:\n        # no\n        a()\n\n    else:\n        b()\n    c()\n\n\ndef g():\n    pass";
        let cut = |anchor| PYTHON.syntax.cut(source, anchor).unwrap();
        assert_eq!(cut("def f > if n"), "if n:\n    a()\n\nelse:\n    b()");
        assert!(cut("def f").ends_with("b()\n    c()"));
        assert_eq!(cut("def g"), "def g():\n    pass");
    }

    #[test]
    fn an_anchor_may_leave_out_modifiers() {
        let source =
            "class A {\n    /** Why. */\n    private static void f() {\n        g();\n    }\n}";
        let span = JAVA.syntax.cut(source, "void f").unwrap();
        assert_eq!(span, "private static void f() {\n    g();\n}");
    }

    #[test]
    fn a_directive_is_no_comment() {
        let lines = CPP
            .syntax
            .without_comments("#include <a>\n// b\n/* c\n d */\ne;");
        assert_eq!(lines, ["#include <a>", "e;"]);
    }
}
