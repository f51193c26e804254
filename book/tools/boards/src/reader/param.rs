//! CSPLib's `.param` files. Problem 079 gives queens from 0 as `init`, and problem 080
//! gives blocked squares from 1 as `blocks`.

use super::Choices;
use super::cells::scan;
use super::draft::{Draft, Found, Notation};
use queens_solvers::board::Square;
use queens_words::{Message, msg};

pub fn is_param(text: &str) -> bool {
    text.contains("letting ")
        && statements(&without_comments(text))
            .any(|(name, _)| ["n", "init", "blocks"].contains(&name))
}

pub fn read(text: &str, choices: &Choices, found: &mut Found) -> Result<(), Message> {
    let mut draft = Draft::new(Notation::Param, 1, choices.size.unwrap_or(0), Vec::new());
    for (name, value) in statements(&without_comments(text)) {
        let unreadable = || msg!("reader.param-value", name = name);
        let squares = |base| squares(value, choices.base.unwrap_or(base)).ok_or_else(unreadable);
        match name {
            "n" => draft.length = value.trim().parse().map_err(|_| unreadable())?,
            "init" => draft.queens.extend(squares(0)?),
            "blocks" => draft.blocked.extend(squares(1)?),
            _ if value.contains('[') => return Err(msg!("reader.param-name", name = name)),
            _ => {}
        }
    }
    match draft.length {
        0 => Err(msg!("reader.param-size")),
        _ => found.add(draft),
    }
}

fn without_comments(text: &str) -> String {
    let lines = text.lines().filter_map(|line| line.split('$').next());
    lines.flat_map(|line| [line, " "]).collect()
}

/// The name and value of each `letting NAME = VALUE`, or `letting NAME be VALUE`.
fn statements(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("letting ").skip(1).filter_map(|statement| {
        let (name, value) = statement.split_once('=').or(statement.split_once(" be "))?;
        Some((name.trim(), value))
    })
}

fn squares(value: &str, base: usize) -> Option<Vec<Square>> {
    let inside = value.trim().strip_prefix('[')?.strip_suffix(']')?;
    let pairs = inside.split(']').filter(|pair| scan(pair).next().is_some());
    let square = |pair| {
        let mut numbers = scan(pair).map(|cell| cell.number()?.checked_sub(base));
        let square = (numbers.next()??, numbers.next()??);
        numbers.next().is_none().then_some(square)
    };
    pairs.map(square).collect()
}
