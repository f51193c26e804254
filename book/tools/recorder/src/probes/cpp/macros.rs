//! Expands the macros that hide statements, such as `rep(i, n)`, which no parser
//! could otherwise read. Each stays on its line.

use queens_code::language::CPP;
use regex_lite::Regex;
use std::collections::BTreeMap;

struct Macro {
    parameters: Option<Vec<String>>,
    body: String,
}

/// One macro may be written with another, this many deep.
const LEVELS: usize = 4;

pub fn expand(source: &str) -> String {
    let (macros, mut source) = (definitions(source), source.to_owned());
    for _ in 0..LEVELS.min(macros.len()) {
        source = rewrite(&source, |word, rest| {
            let found = macros.get(word)?;
            let Some(parameters) = &found.parameters else {
                return Some((found.body.clone(), 0));
            };
            let (arguments, length) =
                arguments(rest).filter(|it| it.0.len() == parameters.len().max(1))?;
            let body = rewrite(&found.body, |word, _| {
                let at = parameters.iter().position(|parameter| parameter == word)?;
                Some((arguments[at].replace('\n', " "), 0))
            });
            Some((
                body + &"\n".repeat(rest[..length].matches('\n').count()),
                length,
            ))
        });
    }
    source
}

fn definitions(source: &str) -> BTreeMap<String, Macro> {
    let pattern = r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\(([^)]*)\))?((?:\\\n|[^\n])*)";
    let source = CPP.syntax.read(source);
    let pattern = Regex::new(pattern).expect("valid");
    let all: Vec<_> = pattern.captures_iter(source.code()).collect();
    let mut macros = BTreeMap::new();
    for found in &all {
        let body = found[3].replace("\\\n", " ");
        let first = super::tree::words(&body)
            .first()
            .copied()
            .unwrap_or_default();
        let is_statement =
            ["for", "while", "if", "else", "return"].contains(&first) || macros.contains_key(first);
        // With two definitions, the compiler chooses.
        let is_single = all.iter().filter(|other| other[1] == found[1]).count() == 1;
        if is_statement && is_single && !body.contains('#') && !found[0].contains("...") {
            let names = |list: &str| {
                super::tree::words(list)
                    .into_iter()
                    .map(str::to_owned)
                    .collect()
            };
            let parameters = found.get(2).map(|list| names(list.as_str()));
            macros.insert(found[1].to_owned(), Macro { parameters, body });
        }
    }
    macros
}

/// Offers each word of the code, with the text after it, to `replace`, which may give
/// a new text and how much more it stands for.
fn rewrite(source: &str, replace: impl Fn(&str, &str) -> Option<(String, usize)>) -> String {
    let token = Regex::new(r"#(?:\\\n|[^\n])*|\w+").expect("valid");
    let read = CPP.syntax.read(source);
    let (mut text, mut done) = (String::new(), 0);
    while let Some(found) = token.find_at(read.bare(), done) {
        text += &source[done..found.start()];
        let word = &source[found.range()];
        let new = replace(word, &source[found.end()..]);
        let (new, more) = new.unwrap_or_else(|| (word.to_owned(), 0));
        text += &new;
        done = found.end() + more;
    }
    text + &source[done..]
}

/// Those in the brackets at the start of a text, and the length to the closing one.
fn arguments(text: &str) -> Option<(Vec<&str>, usize)> {
    let open = text.len() - text.trim_start().strip_prefix('(')?.len();
    let (mut arguments, mut start, mut depth, mut quote) = (Vec::new(), open, 0, None);
    let mut letters = text.char_indices().skip_while(|&(at, _)| at < open);
    while let Some((at, letter)) = letters.next() {
        match (quote, letter) {
            (Some(_), '\\') => _ = letters.next(),
            (Some(open), _) => quote = quote.filter(|_| letter != open),
            (_, '"' | '\'') => quote = Some(letter),
            (_, '(') => depth += 1,
            (_, ')') if depth > 0 => depth -= 1,
            (_, ',' | ')') if depth == 0 => {
                arguments.push(&text[start..at]);
                start = at + 1;
                if letter == ')' {
                    return Some((arguments, start));
                }
            }
            _ => {}
        }
    }
    None
}
