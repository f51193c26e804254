//! Removes the differences that never change a board. Lines keep their numbers.

use super::cells::is_plain;
use super::fields::{lone_number, words};

pub const PROMPT: &str = "prompt:";

/// Lower-case text with ASCII punctuation, and without colour or comments.
pub fn normalise(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for line in text.lines() {
        if is_plain(line) {
            clean.push_str(line);
        } else {
            let line = unwrap_numbers(plain_characters(line).replace("# of ", "number of "));
            let line = without_prompt(line);
            clean.extend(Some(without_comment(&line)).filter(|line| !is_table_rule(line)));
        }
        clean.push('\n');
    }
    clean
}

/// Markdown's `|---|---|---|`, which would pass for three rows of empty squares.
fn is_table_rule(line: &str) -> bool {
    line.chars().all(|c| "|-: ".contains(c))
        && line.matches('|').count() > 2
        && line.contains("---")
}

fn plain_characters(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut characters = line.chars();
    while let Some(c) = characters.next() {
        match narrow(c) {
            '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '「' | '」' => plain.push('"'),
            c @ (' '..='~' | '\t') => plain.push(c.to_ascii_lowercase()),
            // A terminal's colour code ends at its first letter.
            '\x1b' => drop(characters.find(char::is_ascii_alphabetic)),
            // Word processors turn three dots into one character.
            '…' | '⋯' => plain.push_str("..."),
            '。' => plain.push('.'),
            '、' => plain.push(','),
            '【' | '〔' => plain.push('['),
            '】' | '〕' => plain.push(']'),
            '→' | '⇒' => plain.push_str("->"),
            '←' => plain.push_str("<-"),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' | '丨' => plain.push('|'),
            '‐'..='―' | '−' | '─'..='╿' => plain.push('-'),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            c if c.is_whitespace() || c.is_control() => plain.push(' '),
            c => plain.push(c),
        }
    }
    // Each square may have been given two bars of its own.
    match plain.contains("|| |") {
        true => plain.replace("||", "|"),
        false => plain,
    }
}

/// A prompt has no line end, so the output starts right after it. A lone
/// number there may be the size that was typed, and keeps a mark that says so.
fn without_prompt(line: String) -> String {
    let prompts = [
        "enter",
        "please",
        "input",
        "type",
        "how many",
        "choose",
        "请输入",
        "输入",
    ];
    let is_prompt = prompts
        .iter()
        .any(|prompt| line.trim_start().starts_with(prompt));
    match line.split_once([':', '?']).filter(|_| is_prompt) {
        Some((_, rest)) if lone_number(rest).is_some() => format!("{PROMPT}{rest}"),
        Some((_, rest)) => rest.to_owned(),
        None => line,
    }
}

/// NumPy prints 3 as `np.int64(3)`, and Rust as `Some(3)`.
fn unwrap_numbers(mut line: String) -> String {
    if !line.contains('(') {
        return line;
    }
    for wrapper in ["np.int64(", "np.int32(", "some("] {
        if let Some((before, rest)) = line.split_once(wrapper) {
            let unwrapped = rest.split(wrapper).map(|piece| piece.replacen(')', "", 1));
            line = before.to_owned() + &unwrapped.collect::<String>();
        }
    }
    line
}

fn without_comment(line: &str) -> &str {
    let line = ["//", "/*", "<- ", "<-- "].iter().fold(line, |line, mark| {
        line.split_once(mark).map_or(line, |(before, _)| before)
    });
    // `#` also draws squares and numbers solutions, so it needs a list before it or words after.
    let Some(first) = line.find('#') else {
        return line;
    };
    if is_plain(&line[..first])
        && line[..first].trim().len() > 3
        && line[..first].contains(|c| matches!(c, '2'..='9'))
    {
        return &line[..first];
    }
    let Some(word) = words(&line[first..]).next() else {
        return line;
    };
    let (before, after) = line.split_at(line[..first + word.start].rfind('#').unwrap_or(first));
    let numbers_something = after[1..].starts_with(|c: char| c.is_ascii_digit());
    if numbers_something { line } else { before }
}

/// The ASCII twin of a full-width character, as a Chinese keyboard types it.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}
