//! Which language a pasted program is in, going by how much of it each grammar cannot read.

use super::{C, CPP, JAVA, Language, NAMED, needs_cpp};
use crate::source::Role;

/// In bytes. A grammar is slow to give up on a text in another language.
const LONGEST: usize = 30_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Guess {
    /// Nothing speaks for another language than the chosen one.
    AsChosen,
    Surely(&'static Language),
    /// It is not in the chosen one. It has a mistake, or more than one language could have it.
    Perhaps(Vec<&'static Language>),
}

impl Language {
    /// For a text that is said to be in this language.
    pub fn guess(&'static self, text: &str) -> Guess {
        let family = c_or_cpp(self, text);
        let is_its_family = |it: &&Language| ![&C, &CPP].contains(it) || *it == family;
        if text.len() > LONGEST || (is_its_family(&self) && unread(self, text) == 0) {
            return Guess::AsChosen;
        }
        let all = NAMED.into_iter().filter(is_its_family);
        let all = Vec::from_iter(all.map(|it| (it, unread(it, text))));
        let least = all.iter().map(|it| it.1).min().unwrap_or(0);
        let near = Vec::from_iter(all.iter().filter(|it| it.1 <= 3 * least).map(|it| it.0));
        match near[..] {
            _ if near.contains(&self) || least > text.len() / 2 => Guess::AsChosen,
            [only] if least == 0 => Guess::Surely(only),
            _ => Guess::Perhaps(near),
        }
    }
}

/// One grammar reads both, so they are told apart by what only one of them allows.
fn c_or_cpp(chosen: &'static Language, text: &str) -> &'static Language {
    let source = C.syntax.read(text);
    let needs_c = source.has(r"=\s*(m|c|re)alloc\s*\(|\b(int|char)\s+\*?(new|class|this)\b");
    let is_like_c = source.has(r"#\s*include\s*<\w+\.h>|\bstruct\s+\w+\s*\*|Size\s*[,)]");
    match () {
        _ if needs_cpp(text) => &CPP,
        _ if needs_c || *chosen == C || (is_like_c && *chosen != CPP) => &C,
        _ => &CPP,
    }
}

/// Roughly, in bytes.
fn unread(language: &Language, text: &str) -> usize {
    /// For each mistake, however short.
    const MISTAKE: usize = 10;
    let source = language.syntax.read(text);
    let (mut waiting, mut unread) = (vec![source.root().node], 0);
    while let Some(node) = waiting.pop() {
        if node.is_error() || node.is_missing() {
            unread += MISTAKE + node.byte_range().len().min(10 * MISTAKE);
        }
        waiting.extend(node.children(&mut node.walk()).filter(|it| it.has_error()));
    }
    // Java's grammar takes a function that is in no class, which is how C looks.
    let outermost = source.root().children();
    let is_bare = *language == JAVA && outermost.iter().any(|it| it.role() == Role::Function);
    unread + usize::from(is_bare)
}
