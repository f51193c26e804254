//! The parts of a page's source: its code blocks, headings and directives.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use queens_code::language::Language;
use regex::Regex;
use std::ops::Range;
use std::sync::LazyLock;

/// A parser with the extensions that mdBook turns on.
pub fn parser(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(text, options | Options::ENABLE_HEADING_ATTRIBUTES)
}

pub struct Fence {
    /// What follows the opening backticks, such as `rust,should_panic`.
    pub info: String,
    pub code: String,
    /// Where it stands in the text, backticks included.
    pub span: Range<usize>,
}

impl Fence {
    /// Which of the four it is in, if any.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of_id(self.info.split(',').next()?)
    }
}

/// Every code block. An indented one has an empty `info`.
pub fn fences(text: &str) -> Vec<Fence> {
    let mut fences = Vec::new();
    let mut open = None;
    for (event, span) in parser(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let info = match kind {
                    CodeBlockKind::Fenced(info) => info.into_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                open = Some(Fence {
                    info,
                    code: String::new(),
                    span,
                });
            }
            (Event::Text(code), Some(fence)) => fence.code += &code,
            (Event::End(TagEnd::CodeBlock), _) => fences.extend(open.take()),
            _ => {}
        }
    }
    fences
}

pub struct Heading {
    pub level: usize,
    /// The `{#id}` after the title.
    pub id: Option<String>,
    /// Where it starts in the text.
    pub at: usize,
}

pub fn headings(text: &str) -> Vec<Heading> {
    let heading = |(event, span): (Event, Range<usize>)| match event {
        Event::Start(Tag::Heading { level, id, .. }) => Some(Heading {
            level: level as usize,
            id: id.map(|id| id.into_string()),
            at: span.start,
        }),
        _ => None,
    };
    parser(text)
        .into_offset_iter()
        .filter_map(heading)
        .collect()
}

/// `{{#name arguments}}`, whatever it may mean.
pub struct Directive<'a> {
    pub name: &'a str,
    pub arguments: &'a str,
    pub span: Range<usize>,
}

/// The directives in a text, in order.
pub fn directives(source: &str) -> impl Iterator<Item = Directive<'_>> {
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{\{#([a-z_-]+) *(.*?) *\}\}").expect("a valid pattern"));
    PATTERN.captures_iter(source).map(|found| {
        let (_, [name, arguments]) = found.extract();
        Directive {
            name,
            arguments,
            span: found.get_match().range(),
        }
    })
}

/// The code of a Rust line that starts with `# `, and so is compiled but not shown.
pub fn hidden(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?;
    rest.strip_prefix(' ').or(rest.is_empty().then_some(""))
}

/// The number, from 1, of the line that holds byte `at`.
pub fn line_number(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}
