//! The page that `queens step` writes, with its blanks open, so that the site can save one too.

use super::assets::theme;
use anyhow::Result;
use queens_words::Lang;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct AlonePage {
    /// Its text and the names of its blanks, by turns.
    pieces: Vec<String>,
    /// What its stepper says.
    words: BTreeMap<String, String>,
}

pub fn data(lang: Lang) -> Result<AlonePage> {
    let page = queens_joiner::page("alone/page.html", theme)?;
    let words = lang.stepper_words();
    let owned = |(key, text): (&str, &str)| (key.to_owned(), text.to_owned());
    Ok(AlonePage {
        pieces: page.split(queens_joiner::BLANK).map(Into::into).collect(),
        words: words.entries().map(owned).collect(),
    })
}
