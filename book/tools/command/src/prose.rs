//! Text fitted to a terminal: wrapped, indented and padded.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const WIDTH: usize = 76;

/// No line ends this close before a closing bracket, so that `(2, 1)` stays whole.
const SHORT: usize = 16;

/// Markdown as plain text. Code blocks are indented, and tables left as they are.
pub fn plain(markdown: &str) -> String {
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let mut events = std::iter::from_fn(|| {
        let (event, place) = events.next()?;
        if !matches!(event, Event::Start(Tag::Table(_))) {
            return Some(event);
        }
        events.find(|(event, _)| *event == Event::End(TagEnd::Table));
        Some(Event::Html(markdown[place].into()))
    });
    blocks(&mut events, WIDTH).join("\n\n")
}

/// The blocks up to the end of the one that holds them, or of the text.
fn blocks<'a>(events: &mut dyn Iterator<Item = Event<'a>>, width: usize) -> Vec<String> {
    let (mut done, mut text) = (Vec::new(), String::new());
    while let Some(event) = events.next() {
        let block = match event {
            Event::Start(Tag::CodeBlock(_)) => code_block(events),
            Event::Start(Tag::List(first)) => list(events, first, width),
            Event::Html(verbatim) => verbatim.trim_end().to_owned(),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => String::new(),
            Event::End(TagEnd::Item) => break,
            inline => {
                text += &as_text(inline);
                continue;
            }
        };
        done.extend([fill(&std::mem::take(&mut text), width), block]);
    }
    done.push(fill(&text, width));
    done.retain(|block| !block.is_empty());
    done
}

/// Code keeps its backticks. Emphasis has no mark in a terminal or a comment.
fn as_text(inline: Event) -> String {
    match inline {
        Event::Text(text) | Event::InlineHtml(text) => text.into_string(),
        Event::Code(code) => format!("`{code}`"),
        Event::SoftBreak => " ".to_owned(),
        Event::HardBreak => "\n".to_owned(),
        _ => String::new(),
    }
}

fn code_block<'a>(events: &mut dyn Iterator<Item = Event<'a>>) -> String {
    let code = events.take_while(|event| *event != Event::End(TagEnd::CodeBlock));
    indent(&String::from_iter(code.map(as_text)), "    ")
}

/// `first` is the number of its first item, if it has numbers.
fn list<'a>(
    events: &mut dyn Iterator<Item = Event<'a>>,
    first: Option<u64>,
    width: usize,
) -> String {
    let mut items = Vec::new();
    while events.next() == Some(Event::Start(Tag::Item)) {
        let number = first.map(|first| first + items.len() as u64);
        let marker = number.map_or("- ".to_owned(), |number| format!("{number}. "));
        let item = blocks(events, width.saturating_sub(marker.len())).join("\n");
        let item = indent(&item, &" ".repeat(marker.len()));
        items.push(marker + item.trim_start());
    }
    items.join("\n")
}

/// Breaks each long line. One that is indented by four spaces is a command, and stays whole.
pub fn wrap(text: &str) -> String {
    let lines = text.lines().map(|line| match line.strip_prefix("- ") {
        _ if line.starts_with("    ") => line.to_owned(),
        Some(item) => format!("- {}", fill(item, WIDTH - 2).replace('\n', "\n  ")),
        None => fill(line, WIDTH),
    });
    Vec::from_iter(lines).join("\n")
}

fn fill(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// Unicode says where a line may end, in Chinese too. Of those places, it is not to end
/// within `code`, short brackets, or a word such as a path or a flag.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_fit = |&at: &usize| {
        let (before, after) = line.split_at(at);
        let is_wide = |c: char| c.width() == Some(2);
        let is_gap = before.ends_with(|c| c == ' ' || is_wide(c)) || after.starts_with(is_wide);
        let in_code = before.matches('`').count() % 2 == 1;
        let bracket = after.chars().take(SHORT).find(|&c| "()[]".contains(c));
        after.is_empty() || (is_gap && !in_code && !matches!(bracket, Some(')' | ']')))
    };
    let ends = unicode_linebreak::linebreaks(line).map(|(at, _)| at);
    let ends = Vec::from_iter(ends.filter(is_fit));
    Box::new(ends.into_iter().scan(0, |start, end| {
        Some(Word::from(&line[std::mem::replace(start, end)..end]))
    }))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_keeps_its_code_lists_and_tables() {
        let long = "word ".repeat(15);
        let markdown = format!(
            "A **bold** *n*\nand `a * b`.\n\n```text\n 1\n\n2\n```\n\n\
             1. {long}end\n2. two\n   - inner\n\n| a | b |\n|---|---|\n| *1* | 2 |\n\nLast."
        );
        let text = format!(
            "A bold n and `a * b`.\n\n     1\n\n    2\n\n1. {}word\n   word end\n\
             2. two\n   - inner\n\n| a | b |\n|---|---|\n| *1* | 2 |\n\nLast.",
            "word ".repeat(13)
        );
        assert_eq!(plain(&markdown), text);
    }

    #[test]
    fn wherever_a_line_ends_it_parts_nothing_that_belongs_together() {
        let whole = [
            "后，",
            "“解",
            "解”。",
            "（见",
            "上）",
            "`row + col`",
            "(2, 1)",
            "--size",
            "en/a-b.html",
        ];
        let text =
            "这是皇后，也叫“解”。（见上）用 `row + col` 查 (2, 1) 或 --size 与 en/a-b.html 即可。";
        let bare = |text: &str| text.replace([' ', '\n'], "");
        for shift in 0..WIDTH {
            let long = format!("{} {text}", "x".repeat(shift));
            let wrapped = wrap(&long);
            assert_eq!(bare(&wrapped), bare(&long));
            assert!(wrapped.lines().all(|it| it.width() <= WIDTH), "{wrapped}");
            assert!(whole.iter().all(|it| wrapped.contains(it)), "{wrapped}");
        }
        assert_eq!(wrap(&"字".repeat(40)), "字".repeat(38) + "\n字字");
    }
}
