//! Where a program's keywords and comments are, for a page that has no highlighter.

use crate::source::Role;
use crate::syntax::Syntax;

/// For each line, where each of them starts and ends, and whether it is a comment.
/// Columns are counted in UTF-16, as a script counts them.
pub fn emphases(syntax: &Syntax, text: &str) -> Vec<Vec<(usize, usize, bool)>> {
    let lines: Vec<&str> = text.split('\n').collect();
    let mut found = vec![Vec::new(); lines.len()];
    let tree = syntax.parse(text);
    let (mut waiting, mut cursor) = (vec![tree.root_node()], tree.walk());
    while let Some(node) = waiting.pop() {
        let is_comment = (syntax.role)(node) == Role::Comment;
        // A grammar gives no name to the words that are its own.
        let is_keyword = !node.is_named() && node.kind().starts_with(char::is_alphabetic);
        if !is_comment && !is_keyword {
            let children: Vec<_> = node.children(&mut cursor).collect();
            waiting.extend(children.into_iter().rev());
            continue;
        }
        let (start, end) = (node.start_position(), node.end_position());
        for row in start.row..=end.row {
            let line = lines[row];
            let column = |bytes| line.get(..bytes).unwrap_or(line).encode_utf16().count();
            let from = if row == start.row { start.column } else { 0 };
            let to = if row == end.row {
                end.column
            } else {
                line.len()
            };
            found[row].push((column(from), column(to), is_comment));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::emphases;
    use crate::language::{JAVA, PYTHON};

    #[test]
    fn a_string_has_no_keywords_and_a_comment_may_span_lines() {
        let found = emphases(PYTHON.syntax, "if '皇后 if': # if\n  pass");
        assert_eq!(
            found,
            [vec![(0, 2, false), (12, 16, true)], vec![(2, 6, false)]]
        );
        let found = emphases(JAVA.syntax, "/* a\n*/ class A {}");
        assert_eq!(
            found,
            [vec![(0, 4, true)], vec![(0, 2, true), (3, 8, false)]]
        );
    }
}
