//! What is to be shown of a verdict, and in which order.
//!
//! The command's `document.rs` draws it in a terminal, and `book/theme/parts/verdict/`
//! in a page.

use crate::diagnosis::Named;
use crate::drawing::Drawing;
use queens_words::{Catalogue, Message};
use serde::Serialize;

/// Groups of paragraphs that belong together. A terminal leaves a blank line after each group.
#[derive(Clone, Debug, Default)]
pub struct Document(Vec<Vec<Paragraph<Message>>>);

/// In its words, backticks enclose code.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(concrete(Words = String)))]
pub enum Paragraph<Words> {
    /// Labels, and values of any number of lines.
    Facts {
        facts: Vec<(Words, Words)>,
    },
    Board(Drawing),
    Mistake {
        /// What JSON calls it, unless it counts it as a kind of another.
        id: Option<&'static str>,
        name: Words,
        text: Words,
        href: String,
    },
    /// A page of the book to read.
    Book {
        href: String,
    },
    #[serde(untagged)]
    Text(Text<Words>),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(concrete(Words = String)))]
pub struct Text<Words> {
    pub kind: TextKind,
    pub text: Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum TextKind {
    Good,
    Bad,
    Prose,
    /// Not to be wrapped: it has a path in it, or one finding to a line.
    Lines,
    /// One to a line, of what the paragraph before began.
    Items,
    Code,
    /// What the compiler said.
    Compiler,
    /// What the reader's program printed.
    Printed,
}

impl TextKind {
    pub fn of<Words>(self, text: Words) -> Paragraph<Words> {
        Paragraph::Text(Text { kind: self, text })
    }
}

impl Document {
    /// Adds a paragraph that stands alone.
    pub fn add(&mut self, paragraph: Paragraph<Message>) {
        self.add_group([paragraph]);
    }

    pub fn add_group(&mut self, group: impl IntoIterator<Item = Paragraph<Message>>) {
        self.0.push(Vec::from_iter(group));
    }

    /// The groups in words, without the paragraphs that turn out to say nothing.
    pub fn said(self, words: &Catalogue) -> impl Iterator<Item = Vec<Paragraph<String>>> {
        let groups = self.0.into_iter().map(|group| {
            let said = group.into_iter().filter_map(|it| it.said(words));
            Vec::from_iter(said)
        });
        groups.filter(|group| !group.is_empty())
    }
}

impl Paragraph<Message> {
    /// `ids` are those that JSON gives for the same verdict.
    pub fn mistake(named: &Named, ids: &[&str]) -> Paragraph<Message> {
        Paragraph::Mistake {
            id: Some(named.mistake.id()).filter(|id| ids.contains(id)),
            name: named.name.clone(),
            text: Message::lines([named.cause.clone(), named.mend.clone()]),
            href: named.mistake.section(),
        }
    }

    fn said(self, words: &Catalogue) -> Option<Paragraph<String>> {
        let say = |message| words.say(&message);
        Some(match self {
            Paragraph::Facts { facts } => Paragraph::Facts {
                facts: Vec::from_iter(facts.into_iter().map(|(a, b)| (say(a), say(b)))),
            },
            Paragraph::Board(drawing) => Paragraph::Board(drawing),
            Paragraph::Mistake {
                id,
                name,
                text,
                href,
            } => Paragraph::Mistake {
                id,
                name: say(name),
                text: say(text),
                href,
            },
            Paragraph::Book { href } => Paragraph::Book { href },
            Paragraph::Text(Text { kind, text }) => {
                match say(text).trim_end().trim_start_matches('\n') {
                    "" => return None,
                    text => kind.of(text.to_owned()),
                }
            }
        })
    }
}
