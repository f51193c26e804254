//! Names and words that differ between the languages only in how they are spelt.

pub struct Spelling {
    /// Whether `is_safe` is written `isSafe`.
    pub camel_case: bool,
    /// Rust's word, and this language's.
    pub words: &'static [(&'static str, &'static str)],
}

impl Spelling {
    pub const AS_RUST: Spelling = Spelling {
        camel_case: false,
        words: &[],
    };

    pub const CAMEL_CASE: Spelling = Spelling {
        camel_case: true,
        words: &[],
    };

    /// A name or a short piece of code, with Rust's spellings changed to these.
    pub fn respell(&self, code: &str) -> String {
        let ends_word = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let pieces = code.split_inclusive(ends_word).map(|piece| {
            let word = piece.trim_end_matches(ends_word);
            self.word(word) + &piece[word.len()..]
        });
        pieces.collect()
    }

    fn word(&self, word: &str) -> String {
        if let Some((_, own)) = self.words.iter().find(|(rust, _)| *rust == word) {
            return (*own).to_owned();
        }
        if !self.camel_case || !word.starts_with(|c: char| c.is_ascii_lowercase()) {
            return word.to_owned();
        }
        let mut parts = word.split('_');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |name, part| {
            let (initial, rest) = part.split_at(part.len().min(1));
            name + &initial.to_uppercase() + rest
        })
    }
}
