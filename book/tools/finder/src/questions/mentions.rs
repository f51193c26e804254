//! The shared variables that a line may have read. A Recording holds no reads, so these are the
//! ones that its statement names. One too many makes a question longer, and never untrue.

use crate::index::Index;
use queens_recorder::{FunctionId, Recording, Scope, VariableId};
use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

pub struct Mentions<'a> {
    recording: &'a Recording,
    /// The source, without its comments.
    lines: Vec<String>,
    /// The lines on which each function was seen to begin a statement.
    stops: BTreeSet<(FunctionId, u32)>,
    known: HashMap<(FunctionId, u32), Vec<VariableId>>,
}

impl<'a> Mentions<'a> {
    pub fn new(index: &Index<'a>) -> Mentions<'a> {
        let recording = index.recording;
        let source = recording.language.syntax.read(&recording.source);
        let mut stops = BTreeSet::new();
        for call in &index.calls {
            stops.extend(call.lines.iter().map(|&(_, line)| (call.function, line)));
        }
        Mentions {
            recording,
            lines: source.code().lines().map(str::to_owned).collect(),
            stops,
            known: HashMap::new(),
        }
    }

    /// Those of a statement, which may go on up to the next one. With no line, of the whole function.
    pub fn of(&mut self, function: FunctionId, line: Option<u32>) -> &[VariableId] {
        let whole = &self.recording.functions[function];
        let key = (function, line.unwrap_or(0));
        if !self.known.contains_key(&key) {
            let later = line.and_then(|line| {
                let mut later = self.stops.range((function, line + 1)..(function + 1, 0));
                later.next()
            });
            let last = later.map_or(whole.last_line, |&(_, next)| next - 1);
            let named = self.named(function, line.unwrap_or(whole.line)..=last);
            self.known.insert(key, named);
        }
        &self.known[&key]
    }

    fn named(&self, function: FunctionId, lines: RangeInclusive<u32>) -> Vec<VariableId> {
        let variables = &self.recording.variables;
        let is_own = |name: &str| {
            let scopes = [Scope::Argument(function), Scope::Local(function)];
            (variables.iter()).any(|it| it.name == name && scopes.contains(&it.scope))
        };
        let texts = lines.filter_map(|line| self.lines.get((line as usize).checked_sub(1)?));
        let texts: Vec<_> = texts.collect();
        let is_named = |&variable: &VariableId| {
            let name = &variables[variable].name;
            // A field is recorded as `self.count`, and may be written `this->count` or `count`.
            let word = name.rsplit(|it| !is_in_word(it)).next().unwrap_or(name);
            let is_hidden = is_own(word);
            texts.iter().any(|text| names(text, word, is_hidden))
        };
        let shared = (0..variables.len()).filter(|&at| variables[at].scope == Scope::Shared);
        shared.filter(is_named).collect()
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// A name that a function's own variable hides can be reached only as a member of something.
fn names(text: &str, word: &str, is_hidden: bool) -> bool {
    text.match_indices(word).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        let is_member = [".", "->", "::"].iter().any(|it| before.ends_with(it));
        !before.ends_with(is_in_word) && !after.starts_with(is_in_word) && (is_member || !is_hidden)
    })
}
