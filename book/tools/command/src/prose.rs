//! Text fitted to a terminal: wrapped, indented and padded.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const WIDTH: usize = 76;

/// No line ends this close before a closing bracket.
const SHORT: usize = 16;

/// Chinese may break anywhere but before and after these.
const NEVER_FIRST: &str = "，。、；：？！）》”’…";
const NEVER_LAST: &str = "（《“‘";

/// Markdown as plain text. Code blocks are indented, and tables left as they are.
pub fn plain(markdown: &str) -> String {
    let mut text = String::new();
    for (at, part) in markdown.split("```").enumerate() {
        if at % 2 == 1 {
            text.extend(part.lines().skip(1).map(|line| format!("    {line}\n")));
            text.push('\n');
            continue;
        }
        for paragraph in part.split("\n\n").map(str::trim) {
            if paragraph.starts_with('|') {
                text += &format!("{paragraph}\n\n");
            } else if !paragraph.is_empty() {
                let items = paragraph.replace("**", "").replace("\n- ", "\0- ");
                text += &format!(
                    "{}\n\n",
                    wrap(&items.replace('\n', " ").replace('\0', "\n"))
                );
            }
        }
    }
    text.trim_end().to_owned()
}

/// Breaks each long line, but not within a word, `code` or short brackets. A line
/// that is indented by four spaces is a command, and stays whole.
pub fn wrap(text: &str) -> String {
    let mut wrapped = Vec::new();
    for long in text.lines() {
        let mut line = String::new();
        for word in words(long) {
            if line.width() + word.trim_end().width() > WIDTH
                && !line.is_empty()
                && !long.starts_with("    ")
            {
                wrapped.push(line.trim_end().to_owned());
                line = if long.starts_with("- ") { "  " } else { "" }.to_owned();
            }
            line += word;
        }
        wrapped.push(line.trim_end().to_owned());
    }
    wrapped.join("\n")
}

fn words(line: &str) -> Vec<&str> {
    let is_wide = |c: char| c.width() == Some(2);
    let (mut words, mut start, mut before, mut in_code) = (Vec::new(), 0, 'a', false);
    for (at, c) in line.char_indices() {
        let gap = before == ' ' || is_wide(before) || is_wide(c);
        let mut ahead = line[at..].chars().take(SHORT);
        let in_brackets = ahead
            .find(|c| "()[]".contains(*c))
            .is_some_and(|c| ")]".contains(c));
        let tied = c == ' ' || NEVER_FIRST.contains(c) || NEVER_LAST.contains(before);
        if gap && !tied && !in_code && !in_brackets {
            words.push(&line[start..at]);
            start = at;
        }
        in_code ^= c == '`';
        before = c;
    }
    words.push(&line[start..]);
    words
}

pub fn indent(text: &str, margin: &str) -> String {
    let lines = text.lines().map(|line| format!("{margin}{line}"));
    let lines: Vec<String> = lines.map(|line| line.trim_end().to_owned()).collect();
    lines.join("\n")
}

/// `text` and enough spaces to fill `width` columns.
pub fn pad(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}
