//! What a reader sees of mdBook's HTML, as plain text.
//!
//! mdBook escapes every `<` and `>` that is not part of a tag, so cutting at
//! those characters is enough.

use super::tabs;
use crate::directives::notes;
use html_escape::decode_html_entities;
use queens_code::language::{self, RUST};
use serde::Serialize;
use std::collections::BTreeMap;

/// A heading, and all that stands between it and the next.
#[derive(Clone, Default, Serialize)]
pub struct Section {
    /// Empty for the top of the page.
    pub id: String,
    #[serde(skip)]
    pub level: u32,
    pub heading: String,
    pub text: String,
    /// Its answers, hints and solutions, which a search finds but must not quote.
    pub folded: String,
    /// The above is as under the Rust tab. This has it under each tab that changes it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub under: BTreeMap<&'static str, Section>,
}

/// Tags that do not part words.
const INLINE: &[&str] = &[
    "a", "b", "code", "del", "em", "i", "kbd", "span", "strong", "sub", "sup", "tspan",
];

/// Tags whose text is hidden, or is drawn as a marker.
const UNREAD: &[&str] = &[
    r#"span class="boring""#,
    r#"span class="marker""#,
    "summary",
];

/// Where the text of an element goes. The last that applies wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    Text,
    Folded,
    /// What stands in for a widget is hidden wherever scripts run, and search is a script.
    /// A question's choices are mostly untrue, and its replies are for those who have tried.
    Nowhere,
}

/// For a tag that opens a `div` or a `details`.
fn shelf_of(tag: &str) -> Shelf {
    if tag.contains(r#"class="widget-static""#) || tag.contains(r#"class="ask-place"#) {
        Shelf::Nowhere
    } else if tag == r#"details class="answer""# {
        Shelf::Folded
    } else {
        Shelf::Text
    }
}

/// Each tag, without its brackets, and the text that follows it.
fn tags(html: &str) -> impl Iterator<Item = (&str, &str)> {
    html.split('<').filter_map(|piece| piece.split_once('>'))
}

fn name(tag: &str) -> &str {
    tag.split_once(' ').map_or(tag, |(name, _)| name)
}

pub fn sections(html: &str) -> Vec<Section> {
    if !html.contains(" data-in=") {
        return read(html);
    }
    let html = tabs::respelt(html);
    let mut sections = read(&tabs::only(&html, &RUST));
    for language in &language::ALL[1..] {
        for other in read(&tabs::only(&html, language)) {
            let section = sections.iter_mut().find(|section| section.id == other.id);
            if let Some(section) = section
                && (&section.text, &section.folded) != (&other.text, &other.folded)
            {
                section.under.insert(language.id, other);
            }
        }
    }
    sections
}

fn read(html: &str) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut section = Section::default();
    let (mut in_heading, mut in_drawing) = (false, false);
    let mut open = Vec::new();
    for (tag, text) in tags(html) {
        let name = name(tag);
        match name {
            "h1" => in_heading = true,
            "h2" | "h3" | "h4" => {
                sections.push(std::mem::take(&mut section));
                let id = tag.split_once(" id=\"").map_or("", |(_, rest)| rest);
                section.id = id.split('"').next().unwrap_or_default().to_owned();
                section.level = name[1..].parse().unwrap_or_default();
                in_heading = true;
            }
            "/h1" | "/h2" | "/h3" | "/h4" => in_heading = false,
            "svg" | "/svg" => in_drawing = name == "svg",
            "div" | "details" => open.push(shelf_of(tag)),
            "/div" | "/details" => drop(open.pop()),
            _ => {}
        }
        // A drawing's bare numbers would only clutter excerpts.
        let is_clutter = in_drawing && !text.chars().any(char::is_alphabetic);
        if is_clutter || UNREAD.contains(&tag) {
            continue;
        }
        let into = match open.iter().max() {
            Some(Shelf::Nowhere) => continue,
            Some(Shelf::Folded) => &mut section.folded,
            _ if in_heading => &mut section.heading,
            _ => &mut section.text,
        };
        if !INLINE.contains(&name.trim_start_matches('/')) {
            into.push(' ');
        }
        into.push_str(text);
    }
    sections.push(section);
    for section in &mut sections {
        section.heading = tidy(&section.heading);
        section.text = tidy(&notes::replace_markers(&section.text, ""));
        section.folded = tidy(&notes::replace_markers(&section.folded, ""));
    }
    sections
}

fn tidy(text: &str) -> String {
    let text = decode_html_entities(text);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// All the text of some HTML, spaced as it was.
pub fn plain(html: &str) -> String {
    let first = html.split('<').next().unwrap_or_default();
    let rest: String = tags(html).map(|(_, text)| text).collect();
    decode_html_entities(&format!("{first}{rest}")).into_owned()
}

/// The opening of a page, as long as a search engine will show.
pub fn description(html: &str) -> Option<String> {
    const COLUMNS: usize = 160;
    let (paragraph, _) = html.split_once("<p>")?.1.split_once("</p>")?;
    let text = plain(&tabs::only(paragraph, &RUST)).replace('\n', " ");
    let mut columns = 0;
    let Some(limit) = text.find(|c: char| {
        columns += if c.len_utf8() > 2 { 2 } else { 1 };
        columns > COLUMNS
    }) else {
        return Some(text);
    };
    let fits = &text[..limit];
    let ends = [". ", "? ", "。", "？"].map(|end| Some(fits.rfind(end)? + end.len()));
    Some(match ends.into_iter().flatten().max() {
        Some(end) if end > limit / 3 => fits[..end].trim_end().to_owned(),
        _ => {
            let whole_words = fits.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
            format!("{}…", whole_words.trim_end())
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_what_a_reader_sees() {
        let html = "<h1 id=\"t\">Top</h1><p>un<em>broken</em> a &lt; b</p><p>next</p>\
            <h2 id=\"two\"><a>Two</a></h2><pre><code><span class=\"boring\">secret\n</span>\
            shown // ①</code></pre><svg><text>3</text><text>row 0</text></svg>";
        let found: Vec<_> = (sections(html).iter())
            .map(|section| format!("{}|{}|{}", section.id, section.heading, section.text))
            .collect();
        assert_eq!(found, ["|Top|unbroken a < b next", "two|Two|shown row 0"]);
    }

    #[test]
    fn answers_are_kept_apart_and_stand_ins_left_out() {
        let html = r#"<div class="widget"><div class="widget-static"><div>still</div>life</div></div>
            <div class="predict">How many?<div class="ask-place"><ol><li>Nine</li></ol><div>No.</div></div><details class="answer"><summary>Show</summary>
            <div class="code">Two</div>boards.</details></div><p>Next.</p>"#;
        let Section { text, folded, .. } = &sections(html)[0];
        assert_eq!([text, folded], ["How many? Next.", "Two boards."]);
    }

    #[test]
    fn a_description_ends_with_a_sentence_or_a_word() {
        let of = |text: String| description(&format!("<p>{text}</p>")).unwrap();
        assert_eq!(of("四个皇后。".repeat(30)), "四个皇后。".repeat(16));
        assert!(of("queens ".repeat(30)).ends_with("queens queens…"));
    }
}
