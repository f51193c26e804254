//! The ways in which a program may hold the queen that each call adds.

use super::calls::{Call, Calls, Slot};
use queens_recorder::{Recording, Value, ValueId};
use std::collections::BTreeSet;

/// No board is larger, so no larger number is a column.
pub const LARGEST: usize = 40;

/// The first calls show every variable that matters.
const SAMPLE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub form: Form,
    pub slot: Slot,
}

/// Best first, among those that tell the same story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The one cell of a grid that has newly become this, or has changed at all.
    Grid(Option<Cell>, Order),
    /// An array with a slot for each row, after this many unused ones.
    Array(usize),
    /// A number in the waiting frame: its loop's variable.
    Loop,
    /// The same, as the one bit that is set.
    Bit,
    /// The one bit by which an argument differs from the caller's.
    Mask,
    /// An argument that names the square.
    Argument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Rows,
    Columns,
    AnySquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Value(ValueId),
    Letter(char),
}

/// What a call adds to its caller's board, in the program's own numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Addition {
    /// A column in the next row.
    Next(usize),
    At(usize, usize),
    Nothing,
    Unknown,
}

/// Every source worth trying.
pub fn all(calls: &Calls) -> BTreeSet<Source> {
    let mut sources = BTreeSet::new();
    for call in calls
        .all
        .iter()
        .filter(|call| call.parent.is_some())
        .take(SAMPLE)
    {
        let mut add =
            |slot, forms: &[Form]| sources.extend(forms.iter().map(|&form| Source { form, slot }));
        for (slot, value) in calls.slots(&call.waiting) {
            if let Value::Integer(_) = value {
                add(slot, &[Form::Loop, Form::Bit]);
            }
        }
        for (slot, value) in calls.slots(&call.given) {
            match value {
                Value::Integer(_) => add(slot, &[Form::Mask, Form::Argument]),
                _ if column(calls.recording, value, 0).is_some()
                    || column(calls.recording, value, 1).is_some() =>
                {
                    add(slot, &[Form::Array(0), Form::Array(1)]);
                }
                _ => {}
            }
            let changed = changed_cells(calls, call, slot).into_iter().flatten();
            for mark in changed
                .map(|(_, cell)| Some(cell))
                .flat_map(|mark| [mark, None])
            {
                add(
                    slot,
                    &[Order::Rows, Order::Columns, Order::AnySquare]
                        .map(|order| Form::Grid(mark, order)),
                );
            }
        }
    }
    sources
}

impl Source {
    /// `level` is the number of queens that the caller had.
    pub fn addition(self, calls: &Calls, call: &Call, level: usize) -> Addition {
        let Form::Grid(mark, order) = self.form else {
            return self
                .choice(calls, call, level)
                .map_or(Addition::Unknown, Addition::Next);
        };
        let Some(mut cells) = changed_cells(calls, call, self.slot) else {
            return Addition::Unknown;
        };
        cells.retain(|&(_, cell)| mark.is_none_or(|mark| mark == cell));
        match (&cells[..], order) {
            ([], _) => Addition::Nothing,
            (&[((row, col), _)], _) if row.max(col) > LARGEST => Addition::Unknown,
            (&[((_, col), _)], Order::Rows) => Addition::Next(col),
            (&[((row, _), _)], Order::Columns) => Addition::Next(row),
            (&[((row, col), _)], Order::AnySquare) => Addition::At(row, col),
            _ => Addition::Unknown,
        }
    }

    fn choice(self, calls: &Calls, call: &Call, level: usize) -> Option<usize> {
        let given = |call: &Call| calls.value(&call.given, self.slot);
        match self.form {
            Form::Loop | Form::Bit => {
                // The frame that begins a search may try the first row, with a namesake.
                let name = |id: usize| &calls.recording.variables[id].name;
                let namesake = call
                    .waiting
                    .iter()
                    .rfind(|(id, _)| name(*id) == name(self.slot.variable));
                let (_, value) = self.slot.within(calls.recording, namesake?.1)?;
                self.candidate(calls.recording, &calls.recording.values[value], level)
            }
            Form::Mask => {
                let before = given(&calls.all[call.parent?])
                    .and_then(integer)
                    .unwrap_or(0);
                bit(integer(given(call)?)? ^ before)
            }
            _ => self.candidate(calls.recording, given(call)?, level),
        }
    }

    /// The column that this value of the slot stands for.
    pub fn candidate(self, recording: &Recording, value: &Value, level: usize) -> Option<usize> {
        match self.form {
            Form::Loop | Form::Argument => small(integer(value)?),
            Form::Bit => bit(integer(value)?),
            Form::Array(unused) => column(recording, value, level + unused),
            Form::Grid(..) | Form::Mask => None,
        }
    }
}

pub fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Integer(number) => Some(*number),
        _ => None,
    }
}

fn small(number: i64) -> Option<usize> {
    usize::try_from(number)
        .ok()
        .filter(|&number| number <= LARGEST)
}

fn bit(mask: i64) -> Option<usize> {
    (mask.count_ones() == 1).then(|| small(mask.trailing_zeros().into()))?
}

/// An item of a list, a map or a string of digits.
fn column(recording: &Recording, value: &Value, at: usize) -> Option<usize> {
    let number = |id: ValueId| integer(&recording.values[id]);
    small(match value {
        Value::List(items) | Value::Tuple(items) => number(*items.get(at)?)?,
        Value::Map(pairs) => number(
            pairs
                .iter()
                .find(|&&(key, _)| number(key) == Some(at as i64))?
                .1,
        )?,
        Value::Text(digits) => digits.chars().nth(at)?.to_digit(10)?.into(),
        _ => return None,
    })
}

/// The cells of one row of a grid.
pub fn cells(value: &Value) -> Option<Vec<Cell>> {
    match value {
        Value::List(items) | Value::Tuple(items) => {
            Some(items.iter().copied().map(Cell::Value).collect())
        }
        Value::Text(letters) => Some(letters.chars().map(Cell::Letter).collect()),
        _ => None,
    }
}

type Changed = Vec<((usize, usize), Cell)>;

/// Where a grid differs from the caller's, and what is there now.
fn changed_cells(calls: &Calls, call: &Call, slot: Slot) -> Option<Changed> {
    let rows = |call: &Call| match calls.value(&call.given, slot)? {
        Value::List(rows) => Some(rows),
        _ => None,
    };
    let (before, after) = (rows(&calls.all[call.parent?])?, rows(call)?);
    let cells = |row: ValueId| cells(&calls.recording.values[row]);
    let mut changed = Vec::new();
    for (row, (&old, &new)) in before
        .iter()
        .zip(after)
        .enumerate()
        .filter(|(_, (old, new))| old != new)
    {
        let pairs = cells(old)?.into_iter().zip(cells(new)?).enumerate();
        changed.extend(
            pairs
                .filter(|(_, (old, new))| old != new)
                .map(|(col, (_, new))| ((row, col), new)),
        );
    }
    Some(changed)
}
