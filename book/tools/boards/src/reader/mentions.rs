//! The numbers in a line, each with the text around it that says what it stands for.

use super::cells::split_digits;

#[derive(Clone, Copy)]
pub struct Mention<'a> {
    /// The digits of the number before it, if there is one.
    pub previous: &'a str,
    /// From that number, or from the start.
    pub before: &'a str,
    pub digits: &'a str,
    /// To the end.
    pub after: &'a str,
}

/// With `grouped`, `14,200` is one number.
pub fn mentions(text: &str, grouped: bool) -> impl Iterator<Item = Mention<'_>> + Clone {
    let (mut rest, mut last) = (text, "");
    std::iter::from_fn(move || {
        let start = rest.bytes().position(|byte| byte.is_ascii_digit())?;
        let mut end = start + split_digits(&rest[start..]).0.len();
        while grouped && rest[end..].starts_with(',') && split_digits(&rest[end + 1..]).0.len() == 3
        {
            end += 4;
        }
        let (before, digits, after) = (&rest[..start], &rest[start..end], &rest[end..]);
        rest = after;
        Some(Mention {
            previous: std::mem::replace(&mut last, digits),
            before,
            digits,
            after,
        })
    })
}

impl Mention<'_> {
    pub fn value(&self) -> u64 {
        let digits = self.digits.bytes().filter(u8::is_ascii_digit);
        digits.fold(0, |value: u64, digit| {
            value
                .saturating_mul(10)
                .saturating_add(u64::from(digit - b'0'))
        })
    }

    /// Whether one of these cues ends just before it, signs apart.
    pub fn follows(&self, cues: &str) -> bool {
        let signs = [' ', '\t', ':', '=', '.', '"', '[', '(', '*'];
        let before = self.before.trim_end_matches(signs);
        each(cues).any(|cue| {
            let rest = before.strip_suffix(cue);
            rest.is_some_and(|rest| !cue.is_ascii() || !rest.ends_with(is_letter))
        })
    }

    /// Whether one of these cues starts just after it.
    pub fn precedes(&self, cues: &str) -> bool {
        let after = self.after.trim_start_matches([' ', '-']);
        each(cues).any(|cue| {
            let rest = after.strip_prefix(cue);
            rest.is_some_and(|rest| !cue.ends_with(is_letter) || !rest.starts_with(is_letter))
        })
    }

    /// Whether a colon, an equals sign or an arrow leads up to it.
    pub fn is_introduced(&self) -> bool {
        let before = self.before.trim_end_matches([' ', '\t', '"', '*']);
        before.ends_with([':', '=', '>'])
    }

    pub fn is_whole(&self) -> bool {
        let fraction = self.after.strip_prefix('.').map(split_digits);
        self.before != "." && fraction.is_none_or(|(digits, _)| digits.is_empty())
    }
}

/// Whether the text has one of these cues, which bars part. An English cue starts a word.
pub fn has(text: &str, cues: &str) -> bool {
    each(cues).any(|cue| {
        let starts_word = |(at, _)| !cue.is_ascii() || !text[..at].ends_with(is_letter);
        text.contains(cue) && text.match_indices(cue).any(starts_word)
    })
}

/// Whether the word is one of these.
pub fn is_among(word: &str, words: &str) -> bool {
    each(words).any(|known| known == word)
}

/// The cues that bars part. For pieces so short, an array of one is much the quicker pattern.
fn each(cues: &str) -> impl Iterator<Item = &str> {
    cues.split(['|'])
}

/// Each English word, and each Chinese character.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let english = text
        .split(|c| !is_letter(c))
        .filter(|word| !word.is_empty());
    english.chain(text.matches(|c: char| c.is_alphabetic() && !c.is_ascii()))
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}
