//! Finds the step and the line to point at, and the words for a square.

use super::search::{Node, Search};
use queens_solvers::board::Square;
use queens_words::{Message, msg};

pub fn tried_at(node: &Node, choice: usize) -> Option<usize> {
    node.tries
        .iter()
        .find(|&&(_, tried)| tried == choice)
        .map(|&(event, _)| event)
}

/// The last test that a call made between two steps, or else its last line then.
pub fn deciding_line(search: &Search, node: &Node, from: usize, to: usize) -> Option<(usize, u32)> {
    let source: Vec<&str> = search.calls.recording.source.lines().collect();
    let is_test = |&(_, line): &(usize, u32)| {
        let text = source.get(line as usize - 1).unwrap_or(&"");
        text.split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(|word| word == "if" || word == "elif")
    };
    let lines = || {
        search
            .call(node)
            .lines
            .iter()
            .copied()
            .filter(|(event, _)| (from..to).contains(event))
    };
    lines().rfind(is_test).or(lines().next_back())
}

pub fn place(line: Option<u32>, call: usize) -> Message {
    match line {
        Some(line) => msg!("review.place.line", line = line),
        None => msg!("review.place.call", call = call),
    }
}

/// In the program's own numbers.
pub fn named(search: &Search, (row, col): Square) -> String {
    format!("({}, {})", row + search.origin, col + search.origin)
}
