//! The catalogue of mistakes as a reader of each language meets it. The code is in `code.toml`.

use crate::edition::Edition;
use queens::mistakes::Mistake;
use queens_code::language::{Language, RUST};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Some right code, and what stands in its place in the wrong program.
pub struct MistakenCode {
    pub right: String,
    pub wrong: String,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    never: Vec<String>,
    /// By the ids of the languages that write it so.
    #[serde(flatten)]
    code: BTreeMap<String, [String; 2]>,
}

static ENTRIES: LazyLock<BTreeMap<String, Entry>> =
    LazyLock::new(|| toml::from_str(include_str!("code.toml")).expect("code.toml is valid"));

/// `None` if the language does not allow the mistake.
pub fn code(mistake: &Mistake, language: &Language) -> Option<MistakenCode> {
    let missing = || format!("code.toml lacks `{}` in {}", mistake.id(), language.name);
    let entry = (ENTRIES.get(mistake.id())).unwrap_or_else(|| panic!("{}", missing()));
    if entry.never.iter().any(|id| id == language.id) {
        return None;
    }
    let mut written = entry.code.iter();
    let [right, wrong] = match written.find(|(ids, _)| ids.split(' ').any(|id| id == language.id)) {
        Some((_, pair)) => pair.clone(),
        None if *language == RUST => [mistake.right(), mistake.wrong()].map(str::to_owned),
        None => panic!("{}", missing()),
    };
    Some(MistakenCode { right, wrong })
}

/// What a language calls the end of an endless recursion.
pub fn overflow(edition: &Edition, language: &Language) -> String {
    say!(edition, &format!("bugs.overflow.{}", language.id))
}
