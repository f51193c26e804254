//! How far a comparison such as `row == n - 1` is from turning, and how that changes from one
//! call to the next. Only sums of whole numbers, variables and lengths are worked out, since
//! the languages all write those alike.

use crate::faults::values::length;
use queens_recorder::{Recording, Replay, Value};

const LOGIC: [&str; 4] = ["||", "&&", " or ", " and "];
const COMPARISONS: [&str; 6] = ["==", "!=", "<=", ">=", "<", ">"];
const LENGTHS: [&str; 4] = [".len()", ".size()", ".length()", ".length"];

#[derive(Clone, Copy)]
pub struct Gap {
    /// Which of its condition's comparisons it is.
    pub place: usize,
    /// The left side less the right.
    size: i128,
    /// Whether only a gap of 0 turns it, so that it can be stepped over.
    is_exact: bool,
}

#[derive(Clone, Copy)]
pub enum Course {
    /// From one side of equality to the other, and then away.
    Over,
    Nearer,
    Away,
    Still,
}

impl Course {
    /// If the gaps take this course, the one after which it shows.
    pub fn shown_at(self, gaps: &[Gap]) -> Option<usize> {
        let always = |gaps: &[Gap], holds: fn(i128, i128) -> bool| {
            gaps.windows(2)
                .all(|it| holds(it[0].size.abs(), it[1].size.abs()))
        };
        let mut steps = gaps.windows(2);
        match self {
            Course::Over => {
                let at = steps.position(|it| it[0].size.signum() * it[1].size.signum() < 0)?;
                (gaps[0].is_exact && always(&gaps[at + 1..], |a, b| a <= b)).then_some(at)
            }
            Course::Nearer => always(gaps, |a, b| a > b).then_some(0),
            Course::Away => always(gaps, |a, b| a < b).then_some(0),
            Course::Still => {
                let from = steps
                    .rposition(|it| it[0].size != it[1].size)
                    .map_or(0, |it| it + 1);
                (from < gaps.len() / 2).then_some(from)
            }
        }
    }
}

/// The comparisons of a condition that can be worked out from the variables of the top frame.
pub fn all(condition: &str, recording: &Recording, replay: &Replay) -> Vec<Gap> {
    let parted = LOGIC
        .iter()
        .fold(condition.to_owned(), |text, it| text.replace(it, "\n"));
    let gap = |(place, comparison): (usize, &str)| {
        let comparison = comparison.trim().trim_start_matches('(');
        let extra = comparison
            .matches(')')
            .count()
            .saturating_sub(comparison.matches('(').count());
        let comparison = comparison.get(..comparison.len() - extra)?;
        let sign = COMPARISONS.iter().find(|it| comparison.contains(**it))?;
        let (left, right) = comparison.split_once(sign)?;
        Some(Gap {
            place,
            size: sum(left, recording, replay)? - sum(right, recording, replay)?,
            is_exact: ["==", "!="].contains(sign),
        })
    };
    parted.lines().enumerate().filter_map(gap).collect()
}

fn sum(text: &str, recording: &Recording, replay: &Replay) -> Option<i128> {
    let text = text.replace('-', "+-");
    let terms = text.split('+').map(str::trim).filter(|it| !it.is_empty());
    let signed = |text: &str| match text.strip_prefix('-') {
        Some(rest) => Some(-term(rest.trim(), recording, replay)?),
        None => term(text, recording, replay),
    };
    terms.map(signed).sum()
}

fn term(text: &str, recording: &Recording, replay: &Replay) -> Option<i128> {
    let in_brackets = text
        .strip_prefix("len(")
        .and_then(|it| it.strip_suffix(')'));
    if let Some(name) = in_brackets.or_else(|| LENGTHS.iter().find_map(|it| text.strip_suffix(it)))
    {
        return Some(length(recording, replay.named(name)?)? as i128);
    } else if let Ok(number) = text.parse::<i64>() {
        return Some(number.into());
    }
    match recording.values[replay.named(text)?] {
        Value::Integer(number) => Some(number.into()),
        _ => None,
    }
}
