//! The little that the rules need of the source, which a Recording's steps do not say.

use queens_code::flow;
use queens_code::source::{Part, Role, Source, words};
use queens_recorder::{RecordedFunction, Recording};
use std::ops::RangeInclusive;

pub struct Text {
    pub source: Source,
    /// Without comments and quotations.
    lines: Vec<String>,
    loops: Vec<RangeInclusive<u32>>,
    /// Where a function names itself, with its name.
    pub recursive_calls: Vec<(u32, String)>,
    /// The line and the left side of each assignment, and its right side if it has a plain `=`.
    assignments: Vec<(u32, String, Option<String>)>,
}

impl Text {
    pub fn of(recording: &Recording) -> Text {
        let source = recording.language.syntax.read(&recording.source);
        let root = source.root();
        let assignments = root.all(Role::Assignment).map(|it| {
            let (text, left) = (it.text(), it.field("left").unwrap_or(it).text());
            let right = text.strip_prefix(&left).and_then(|it| it.strip_prefix('='));
            (it.line() as u32, left, right.map(str::to_owned))
        });
        let loops = root.all(Role::Loop);
        let calls = flow::recursive_calls(&source);
        Text {
            lines: source.bare().lines().map(str::to_owned).collect(),
            loops: (loops.map(|it| it.line() as u32..=it.last_line() as u32)).collect(),
            recursive_calls: calls.map(|it| (it.line() as u32, it.name())).collect(),
            assignments: assignments.collect(),
            source,
        }
    }

    pub fn calls_itself(&self, function: &RecordedFunction) -> bool {
        let own = function.line..=function.last_line;
        (self.recursive_calls.iter())
            .any(|(line, name)| *name == function.name && own.contains(line))
    }

    /// The lines of the loop whose test is on this line.
    pub fn loop_at(&self, line: u32) -> RangeInclusive<u32> {
        let around = self.loops.iter().filter(|it| it.contains(&line));
        let begun_here = around.clone().find(|it| *it.start() == line);
        let found = begun_here.or(around.into_iter().next_back());
        found.cloned().unwrap_or(line..=line)
    }

    /// The first line of the outermost loop round a line, of those that begin after line `after`.
    pub fn loop_round(&self, line: u32, after: u32) -> Option<u32> {
        let mut around = self.loops.iter().filter(|it| it.contains(&line));
        around.find(|it| *it.start() > after).map(|it| *it.start())
    }

    /// How often a line has this name. Of `self.seen`, only `seen` is looked for.
    pub fn mentions(&self, line: u32, name: &str) -> usize {
        let (text, name) = (self.line(line), words(name).last());
        words(text).filter(|&word| Some(word) == name).count()
    }

    /// Whether the statement that begins on this line has the name. It goes on while a bracket is open.
    pub fn statement_mentions(&self, first: u32, name: &str) -> bool {
        let mut open = 0;
        for line in first..=self.lines.len() as u32 {
            if self.mentions(line, name) > 0 {
                return true;
            }
            let count = |brackets| self.line(line).matches::<[char; 2]>(brackets).count() as i64;
            open += count(['(', '[']) - count([')', ']']);
            if open <= 0 {
                break;
            }
        }
        false
    }

    /// Whether a line has nothing else to do with a name: `return found`, `global count`.
    pub fn only_names(&self, line: u32, name: &str) -> bool {
        let is_plain = |letter: char| letter.is_alphanumeric() || " \t_,".contains(letter);
        let text = self.line(line).trim_end_matches([' ', ';', '}']);
        let is_list = text.chars().all(is_plain) && (text.contains(',') || text.ends_with(name));
        is_list || (text.ends_with(&format!("return {name}")) && self.mentions(line, name) == 1)
    }

    /// Whether a line changes a variable inside the brackets of a call, as `f(j--)` does.
    pub fn assigns_in_arguments(&self, line: u32, name: &str) -> bool {
        let calls = self.source.root().all(Role::Call);
        let arguments = calls.flat_map(Part::arguments);
        let mut changes = arguments.filter(|it| it.role() == Role::Assignment);
        changes.any(|it| it.line() == line as usize && it.mentions(name))
    }

    /// The variable that a line hands out as it is: `yield team`, or `return [team]`.
    pub fn handed_out(&self, line: u32) -> Option<&str> {
        let text = self.line(line);
        let (_, rest) = text.split_once("yield ").or(text.split_once("return ["))?;
        let rest = rest.split([';', ']']).next()?.trim();
        let is_name = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
        rest.chars().all(is_name).then_some(rest)
    }

    /// Whether a line puts a value that `is_such` in the place of what was there, as
    /// `columns[row] = col` does, or may. `left[at] -= coin` and `n = n + 1` build on what was there.
    pub fn overwrites(&self, line: u32, name: &str, is_such: impl Fn(&str) -> bool) -> bool {
        let name = words(name).last();
        let has_name = |text: &str| words(text).any(|word| Some(word) == name);
        let on_line = self.assignments.iter().filter(|it| it.0 == line);
        // The line may know it by another name.
        let is_named = on_line.clone().any(|(_, left, _)| has_name(left));
        let mut own = on_line.filter(|it| !is_named || has_name(&it.1)).peekable();
        own.peek().is_none()
            || own.any(|(_, left, right)| {
                // In `a[i] = b[j] = true`, the last part is the value.
                let value = right.as_deref().and_then(|it| it.rsplit('=').next());
                let has_itself = |it: &str| it.contains(left.as_str()) && has_name(it);
                value.is_some_and(|it| !has_itself(it) && is_such(it))
            })
    }

    fn line(&self, line: u32) -> &str {
        let text = self.lines.get((line as usize).wrapping_sub(1));
        text.map_or("", String::as_str)
    }
}
