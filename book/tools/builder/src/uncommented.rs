//! Code as the book shows it: without its comments, which are in English only.
//!
//! Finding them takes a parser, and both editions quote each file many times. So each
//! text is parsed once, and the result kept for as long as the process lives.

use anyhow::{Error, Result};
use queens_code::language::Language;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub fn whole(language: &Language, text: &str) -> &'static str {
    static KNOWN: Mutex<BTreeMap<(&str, String), &str>> = Mutex::new(BTreeMap::new());
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (language.id, text.to_owned());
    if let Some(code) = known().get(&key) {
        return code;
    }
    let code = &*language.syntax.without_comments(text).join("\n").leak();
    known().insert(key, code);
    code
}

/// The span at `anchor`, dedented. `fn place > for col` looks for `for col` inside `fn place`.
pub fn cut(language: &Language, text: &str, anchor: &str) -> Result<String> {
    let span = (language.syntax).cut_uncommented(whole(language, text), anchor);
    span.map_err(Error::msg)
}
