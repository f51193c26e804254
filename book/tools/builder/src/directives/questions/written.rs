//! `{{#ask KIND}}`: a label, and a list of answers, each wrong one with its reply.
//!
//! ```text
//! {{#ask number}}
//! How many calls are there?
//! - [x] 13
//! - [ ] 6 | 7
//!   A call for an empty tree is a call too.
//! {{#end}}
//! ```

use super::field::{Field, Kind, OTHER, Reply, key_of};
use crate::edition::Page;
use anyhow::{Context, Result, bail, ensure};
use queens::board::Square;
use std::collections::BTreeSet;

/// The largest board whose squares a finger can hit on a phone.
const LARGEST: usize = 8;

struct Item<'a> {
    is_right: bool,
    answer: &'a str,
    reply: String,
}

pub fn ask(_: &Page, arguments: &str, body: &str) -> Result<String> {
    Ok(parse(arguments, body)?.html())
}

/// What both editions must agree on: which answers are listed, and which is right.
pub fn verdicts(arguments: &str, body: &str) -> Vec<String> {
    let is_choice = arguments == "choice";
    let lines = body.lines().filter(|line| line.starts_with("- ["));
    let verdict = |line: &str| match is_choice {
        true => line.chars().take("- [x]".len()).collect(),
        false => line.trim_end().to_owned(),
    };
    lines.map(verdict).collect()
}

fn parse(arguments: &str, body: &str) -> Result<Field> {
    let mut field = blank(arguments)?;
    let start = body.find("\n- ").filter(|_| !body.starts_with("- "));
    let start = start.context("it needs a line that asks, and then a list of answers")?;
    field.label = body[..start].trim().to_owned();
    let items = items(&body[start..])?;
    let rights = items.iter().filter(|item| item.is_right).count();
    ensure!(rights == 1, "one answer must be marked [x], not {rights}");
    ensure!(
        items.len() > 1,
        "it needs a likely wrong answer, marked [ ]"
    );
    let mut seen = BTreeSet::new();
    for (at, item) in items.into_iter().enumerate() {
        let answer = item.answer;
        let keys = match field.kind {
            Kind::Choice => {
                ensure!(seen.insert(answer.to_owned()), "`{answer}` is listed twice");
                field.choices.push(answer.to_owned());
                vec![at.to_string()]
            }
            _ => (answer.split('|').map(|one| key(&field, one.trim()))).collect::<Result<_>>()?,
        };
        for key in keys.iter().filter(|_| field.kind != Kind::Choice) {
            ensure!(seen.insert(key.clone()), "`{key}` is listed twice");
        }
        if item.is_right {
            let is_one = keys.len() == 1 && keys[0] != OTHER && !keys[0].starts_with("with");
            ensure!(
                is_one,
                "the right answer must be one answer, not `{answer}`"
            );
            ensure!(
                item.reply.is_empty(),
                "the right answer is explained in {{{{#answer}}}}, not under `{answer}`"
            );
            field.right = keys.concat();
        } else {
            ensure!(
                !item.reply.is_empty(),
                "the wrong answer `{answer}` needs a reply, indented on the next line"
            );
            let (text, attack) = (item.reply, None);
            field.replies.push(Reply { keys, text, attack });
        }
    }
    for square in field.right.split(' ') {
        ensure!(
            !seen.contains(&format!("with {square}")),
            "`with` names the square {square}, which is part of the right answer"
        );
    }
    Ok(field)
}

/// `number`, `choice`, or `square 8 0,2,4`: the size, and the columns of the given queens.
fn blank(arguments: &str) -> Result<Field> {
    let words: Vec<_> = arguments.split_whitespace().collect();
    let (kind, size, columns) = match words[..] {
        ["number"] => (Kind::Number, None, None),
        ["choice"] => (Kind::Choice, None, None),
        ["square", size] | ["square", size, _] => (Kind::Square, Some(size), words.get(2)),
        ["squares", size] | ["squares", size, _] => (Kind::Squares, Some(size), words.get(2)),
        _ => bail!("it asks for a `number`, a `choice`, a `square SIZE` or `squares SIZE`"),
    };
    let n = size.map_or(Ok(0), |size| {
        let n = size.parse().ok().filter(|n| (1..=LARGEST).contains(n));
        n.with_context(|| format!("the size must be from 1 to {LARGEST}, not `{size}`"))
    })?;
    let columns = columns.into_iter().flat_map(|it| it.split(','));
    let queens = (columns.enumerate()).map(|(row, col)| square(n, &format!("({row}, {col})")));
    Ok(Field {
        kind,
        label: String::new(),
        choices: Vec::new(),
        n,
        queens: queens.collect::<Result<_>>()?,
        right: String::new(),
        replies: Vec::new(),
    })
}

fn items(list: &str) -> Result<Vec<Item<'_>>> {
    let mut items: Vec<Item> = Vec::new();
    for line in list.lines().filter(|line| !line.trim().is_empty()) {
        let right = line.strip_prefix("- [x] ");
        if let Some(answer) = right.or(line.strip_prefix("- [ ] ")) {
            items.push(Item {
                is_right: right.is_some(),
                answer: answer.trim(),
                reply: String::new(),
            });
        } else if let (Some(reply), Some(item)) = (line.strip_prefix("  "), items.last_mut()) {
            item.reply += &format!("{reply}\n");
        } else {
            bail!("an answer starts `- [x] ` or `- [ ] `, and its reply is indented:\n{line}");
        }
    }
    Ok(items)
}

/// The key of an answer as an author writes it.
fn key(field: &Field, answer: &str) -> Result<String> {
    if answer == OTHER {
        return Ok(OTHER.to_owned());
    }
    if field.kind == Kind::Number {
        let number = answer.parse::<f64>().ok().filter(|it| it.is_finite());
        return Ok((number.with_context(|| format!("`{answer}` is not a number"))?).to_string());
    }
    if let Some(one) = answer.strip_prefix("with ") {
        return Ok(format!("with {}", key_of(&[square(field.n, one)?])));
    }
    let squares = answer.split_inclusive(')').map(|it| square(field.n, it));
    let squares = squares.collect::<Result<BTreeSet<_>>>()?;
    ensure!(
        field.kind == Kind::Squares || squares.len() == 1,
        "`{answer}` is not one square; for several, ask for `squares`"
    );
    Ok(key_of(&Vec::from_iter(squares)))
}

fn square(n: usize, text: &str) -> Result<Square> {
    let text = text.trim();
    let read = || {
        let (row, col) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        Some((row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    let (row, col) = read().with_context(|| format!("`{text}` is not a square, as (2, 1) is"))?;
    ensure!(row < n && col < n, "{text} is off the {n}×{n} board");
    Ok((row, col))
}
