//! What a reader sees of a chapter under each language's tab, as plain text, for the search.

use super::spelling::Names;
use crate::directives::notes;
use html_escape::decode_html_entities;
use lol_html::html_content::Element;
use queens_code::language::{self, Language, RUST};
use serde::Serialize;
use std::collections::BTreeMap;

pub struct Reading {
    pub sections: Vec<Section>,
    /// The opening of the page, as long as a search engine will show.
    pub description: Option<String>,
}

/// A page, for the search.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SearchedPage {
    pub name: String,
    pub title: String,
    pub sections: Vec<Section>,
}

/// A heading, and all that stands between it and the next.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub under: BTreeMap<&'static str, Section>,
}

/// Tags that do not part words.
const INLINE: &[&str] = &[
    "a", "b", "code", "del", "em", "i", "kbd", "span", "strong", "sub", "sup", "tspan",
];

/// Where the text of an element goes. The last that applies wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    #[default]
    Text,
    Heading,
    Folded,
    Nowhere,
}

fn shelf_of(element: &Element, name: &str, class: &str) -> Shelf {
    match (name, class.split(' ').next().unwrap_or_default()) {
        ("h1" | "h2" | "h3" | "h4", _) => Shelf::Heading,
        ("details", "answer") if !element.has_attribute("data-task") => Shelf::Folded,
        // Hidden, or drawn as a marker.
        ("summary", _) | ("span", "boring" | "marker") | ("p", "moved") => Shelf::Nowhere,
        // What stands in for a widget is hidden wherever scripts run, and search is a script.
        // A question's choices are mostly untrue, and its replies are for those who have tried.
        ("div", "widget-static" | "ask-place") => Shelf::Nowhere,
        _ => Shelf::Text,
    }
}

/// An open element, with what it has from those round it.
#[derive(Clone, Default)]
struct Place {
    shelf: Shelf,
    /// The tabs under which it is not shown.
    hidden: Vec<&'static str>,
    is_inline: bool,
    in_drawing: bool,
    in_first_paragraph: bool,
}

/// Is told of each tag and each text of a chapter, in order.
pub struct Reader {
    open: Vec<Place>,
    /// The sections so far under each tab, their text still HTML.
    tabs: Vec<(&'static Language, Vec<Section>)>,
    first_paragraph: Option<String>,
}

impl Default for Reader {
    fn default() -> Reader {
        Reader {
            open: vec![Place::default()],
            tabs: language::ALL
                .map(|it| (it, vec![Section::default()]))
                .into(),
            first_paragraph: None,
        }
    }
}

impl Reader {
    pub fn open(&mut self, element: &Element) {
        let mut place = self.open.last().cloned().unwrap_or_default();
        // A drawing has thousands of elements, and none changes where its text goes.
        if !place.in_drawing {
            self.enter(element, &mut place);
        }
        let is_inline = place.is_inline;
        self.open.push(place);
        if !is_inline {
            self.write(" ", None);
        }
    }

    fn enter(&mut self, element: &Element, place: &mut Place) {
        let (name, class) = (element.tag_name(), element.get_attribute("class"));
        place.shelf =
            shelf_of(element, &name, class.as_deref().unwrap_or_default()).max(place.shelf);
        place.is_inline = INLINE.contains(&name.as_str());
        place.in_drawing = name == "svg";
        if let Some(shown) = element.get_attribute("data-in") {
            let ids = language::ALL.map(|language| language.id).into_iter();
            place
                .hidden
                .extend(ids.filter(|id| shown.split(' ').all(|it| it != *id)));
        }
        if name == "p" && class.is_none() && self.first_paragraph.is_none() {
            (place.in_first_paragraph, self.first_paragraph) = (true, Some(String::new()));
        }
        if let Some(level) = ["h2", "h3", "h4"].iter().position(|it| *it == name) {
            for (_, sections) in shown(&mut self.tabs, place) {
                sections.push(Section {
                    id: element.get_attribute("id").unwrap_or_default(),
                    level: level as u32 + 2,
                    ..Section::default()
                });
            }
        }
    }

    pub fn close(&mut self) {
        if self.open.pop().is_some_and(|place| !place.is_inline) {
            self.write(" ", None);
        }
    }

    /// `names` are given for inline code, which each tab spells in its own way.
    pub fn read(&mut self, html: &str, names: Option<&Names>) {
        let Some(place) = self.open.last() else {
            return;
        };
        if let Some(paragraph) = &mut self.first_paragraph
            && place.in_first_paragraph
            && !place.hidden.contains(&RUST.id)
        {
            *paragraph += html;
        }
        // A drawing's bare numbers would only clutter excerpts.
        if !place.in_drawing || html.chars().any(char::is_alphabetic) {
            self.write(html, names);
        }
    }

    fn write(&mut self, html: &str, names: Option<&Names>) {
        let Some(place) = self.open.last() else {
            return;
        };
        for (language, sections) in shown(&mut self.tabs, place) {
            let section = sections.last_mut().expect("the top of the page is one");
            let shelf = match place.shelf {
                Shelf::Text => &mut section.text,
                Shelf::Heading => &mut section.heading,
                Shelf::Folded => &mut section.folded,
                Shelf::Nowhere => return,
            };
            match names {
                Some(names) => *shelf += &names.under(language, html),
                None => *shelf += html,
            }
        }
    }

    pub fn finish(self) -> Reading {
        let mut tabs = self.tabs.into_iter();
        let (_, rust) = tabs.next().expect("Rust is the first language");
        let mut sections: Vec<_> = rust.iter().map(Section::tidied).collect();
        for (language, others) in tabs {
            for (section, untidy) in sections.iter_mut().zip(&rust) {
                let other = others.iter().find(|other| other.id == section.id);
                let other = other
                    .filter(|it| it.differs_from(untidy))
                    .map(Section::tidied);
                if let Some(other) = other.filter(|it| it.differs_from(section)) {
                    section.under.insert(language.id, other);
                }
            }
        }
        let opening = |html: String| description(&decode_html_entities(&html).replace('\n', " "));
        Reading {
            sections,
            description: self.first_paragraph.map(opening),
        }
    }
}

fn shown<'a>(
    tabs: &'a mut [(&'static Language, Vec<Section>)],
    place: &Place,
) -> impl Iterator<Item = &'a mut (&'static Language, Vec<Section>)> {
    tabs.iter_mut()
        .filter(|(language, _)| !place.hidden.contains(&language.id))
}

impl Section {
    fn differs_from(&self, other: &Section) -> bool {
        (&self.text, &self.folded) != (&other.text, &other.folded)
    }

    fn tidied(&self) -> Section {
        let tidy = |html: &str| {
            let html = notes::replace_markers(html, "");
            Vec::from_iter(decode_html_entities(&html).split_whitespace()).join(" ")
        };
        Section {
            heading: tidy(&self.heading),
            text: tidy(&self.text),
            folded: tidy(&self.folded),
            ..self.clone()
        }
    }
}

fn description(text: &str) -> String {
    const COLUMNS: usize = 160;
    let mut columns = 0;
    let Some(limit) = text.find(|c: char| {
        columns += if c.len_utf8() > 2 { 2 } else { 1 };
        columns > COLUMNS
    }) else {
        return text.to_owned();
    };
    let fits = &text[..limit];
    let ends = [". ", "? ", "。", "？"].map(|end| Some(fits.rfind(end)? + end.len()));
    match ends.into_iter().flatten().max() {
        Some(end) if end > limit / 3 => fits[..end].trim_end().to_owned(),
        _ => {
            let whole_words = fits.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
            format!("{}…", whole_words.trim_end())
        }
    }
}

#[test]
fn a_description_ends_with_a_sentence_or_a_word() {
    assert_eq!(
        description(&"四个皇后。".repeat(30)),
        "四个皇后。".repeat(16)
    );
    assert!(description(&"queens ".repeat(30)).ends_with("queens queens…"));
}
