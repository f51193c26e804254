//! Under the Java tab, prose says `isSafe` for `is_safe`, if the page's Java does.

use crate::markdown;
use queens_code::language::{self, Language};

/// The listings of a page, which say how its names are spelt. By default there are none.
#[derive(Default)]
pub struct Names(Vec<markdown::Fence>);

impl Names {
    /// From expanded Markdown, as far as the exercises.
    pub fn of(markdown: &str) -> Names {
        let prose = markdown.split("{#exercises}").next().unwrap_or_default();
        Names(markdown::fences(prose))
    }

    /// Some inline code, as it reads under one tab.
    pub fn under(&self, language: &Language, code: &str) -> String {
        let spelt = |word| self.own(language, word).unwrap_or_else(|| word.to_owned());
        words(code).map(spelt).collect()
    }

    /// The same as HTML, with every spelling in it.
    pub fn under_each_tab(&self, code: &str) -> String {
        let spellings = |word: &str| {
            let (mut alike, mut others) = (Vec::new(), String::new());
            for language in language::ALL {
                let id = language.id;
                match self.own(language, word) {
                    Some(own) => others += &format!(r#"<span data-in="{id}">{own}</span>"#),
                    None => alike.push(id),
                }
            }
            match others.is_empty() {
                true => word.to_owned(),
                false => format!(
                    r#"<span data-in="{}">{word}</span>{others}"#,
                    alike.join(" ")
                ),
            }
        };
        words(code).map(spellings).collect()
    }

    /// The language's spelling of a name, if it has one of its own and the page uses it.
    fn own(&self, language: &Language, word: &str) -> Option<String> {
        if !word.starts_with(is_in_name) {
            return None;
        }
        let own = language.spelling.respell(word);
        let mut listings = self.0.iter().filter(|it| it.language() == Some(language));
        (own != word && listings.any(|it| it.code.contains(&own))).then_some(own)
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Names, and what stands between them, by turns.
fn words(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_name = is_in_name(code.chars().next()?);
        let end = code.find(|c| is_in_name(c) != is_name);
        let word;
        (word, code) = code.split_at(end.unwrap_or(code.len()));
        Some(word)
    })
}
