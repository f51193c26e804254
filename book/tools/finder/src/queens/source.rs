//! The ways in which a program may hold the queen that each call adds.

use super::calls::{Call, Calls, Slot};
use queens_recorder::{Recording, Scope, Value, ValueId};
use std::collections::{BTreeMap, BTreeSet};

/// The largest board that is drawn.
pub const LARGEST: usize = 40;

/// To save time, the ways of reading a search are found and compared on so many calls.
pub const SAMPLE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub form: Form,
    pub slot: Slot,
}

/// Best first, among those that tell the same story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The one cell of a grid that has newly become this, or has changed at all.
    Grid(Option<Cell>),
    /// The one pair of numbers that is new in a list or a set.
    Pairs,
    /// An array with a slot for each row, after this many unused ones.
    Array(usize),
    /// A number in the waiting frame: its loop's variable.
    Loop,
    /// The same, as the one bit that is set.
    Bit,
    /// The one bit by which an argument differs from the caller's.
    Mask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Value(ValueId),
    Letter(char),
}

/// The queen that a call adds to its caller's board, in the program's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A column in the next row, or else the number of a square.
    Number(usize),
    At(usize, usize),
    /// The call goes on with the board that its caller had.
    Nothing,
}

/// Every source worth trying.
pub fn all(calls: &Calls) -> BTreeSet<Source> {
    let (recording, sample) = (calls.recording, || calls.all.iter().take(SAMPLE));
    let mut sources = BTreeSet::new();
    let mut add =
        |slot, forms: &[Form]| sources.extend(forms.iter().map(|&form| Source { form, slot }));

    // A loop's variable is one that a call sets, and not a helper of the call.
    let waiting: BTreeSet<_> = sample()
        .flat_map(|call| &call.waiting)
        .map(|it| it.0)
        .collect();
    let own = [Scope::Local(calls.function), Scope::Shared];
    let is_own = |id| waiting.contains(&id) || own.contains(&recording.variables[id].scope);
    let sets = sample()
        .flat_map(|call| &call.sets)
        .map(|&(_, id, value)| (id, value));
    let mut numbers: BTreeMap<Slot, Vec<i64>> = BTreeMap::new();
    for (slot, value) in calls.slots(&sets.filter(|it| calls.has_frames && is_own(it.0)).collect())
    {
        integer(value).inspect(|&number| numbers.entry(slot).or_default().push(number));
    }
    for (slot, numbers) in numbers {
        // Columns may be 0, 1 and 2 as well, but 4 then comes with 3.
        let is_bit =
            numbers.iter().all(|it| it.count_ones() <= 1) && numbers.iter().any(|&it| it > 2);
        add(slot, &[if is_bit { Form::Bit } else { Form::Loop }]);
    }
    for call in sample() {
        for (slot, value) in calls.slots(&call.given) {
            match value {
                // Any counter changes by one bit now and then. A mask does so in several ways.
                Value::Integer(_) if call.children.len() > 1 => add(slot, &[Form::Mask]),
                _ if (0..2).any(|at| item(recording, value, at).is_some()) => {
                    add(slot, &[Form::Array(0), Form::Array(1)]);
                }
                _ if pairs(recording, value).is_some_and(|it| !it.is_empty()) => {
                    add(slot, &[Form::Pairs]);
                }
                _ => {}
            }
            for (_, mark) in changed_cells(calls, call, slot).unwrap_or_default() {
                add(slot, &[Form::Grid(Some(mark)), Form::Grid(None)]);
            }
        }
    }
    sources
}

impl Source {
    /// `level` is the number of queens that the caller had.
    pub fn pick(self, calls: &Calls, call: &Call, level: usize) -> Option<Pick> {
        let recording = calls.recording;
        let given = |call: &Call| calls.value(&call.given, self.slot);
        let caller = &calls.all[call.parent?];
        let new_squares: Vec<_> = match self.form {
            Form::Grid(mark) => {
                let cells = changed_cells(calls, call, self.slot)?.into_iter();
                let marked = cells.filter(|&(_, cell)| mark.is_none_or(|mark| mark == cell));
                marked.map(|(square, _)| square).collect()
            }
            Form::Pairs => {
                let before = given(caller).and_then(|it| pairs(recording, it));
                let now = pairs(recording, given(call)?)?;
                now.difference(&before.unwrap_or_default())
                    .copied()
                    .collect()
            }
            Form::Loop | Form::Bit => {
                let seen = call
                    .given
                    .iter()
                    .filter(|it| recording.variables[it.0].scope == Scope::Shared);
                let held = seen
                    .chain(&call.waiting)
                    .rfind(|(id, _)| self.is_of(recording, *id));
                let (_, value) = self.slot.within(recording, held?.1)?;
                return self
                    .number(recording, &recording.values[value], level)
                    .map(Pick::Number);
            }
            Form::Mask => {
                let before = given(caller).and_then(integer).unwrap_or(0);
                return bit(integer(given(call)?)? ^ before).map(Pick::Number);
            }
            // A list that grows with the queens has not grown.
            Form::Array(0)
                if given(call) == given(caller) && height(given(call)?) == Some(level as i64) =>
            {
                Vec::new()
            }
            Form::Array(_) => {
                return self
                    .number(recording, given(call)?, level)
                    .map(Pick::Number);
            }
        };
        match new_squares[..] {
            [] => Some(Pick::Nothing),
            [(row, col)] if row.max(col) <= LARGEST => Some(Pick::At(row, col)),
            _ => None,
        }
    }

    /// The frame that begins a search may try the first row itself, with a variable of the same name.
    fn is_of(self, recording: &Recording, variable: usize) -> bool {
        recording.variables[variable].name == recording.variables[self.slot.variable].name
    }

    /// When a call gave the slot each of the numbers that it did.
    pub fn numbers(self, calls: &Calls, call: &Call, level: usize) -> Vec<(usize, usize)> {
        let recording = calls.recording;
        let is_slot = |id: usize| match call.number {
            0 => self.is_of(recording, id) && call_owns(calls, call, id),
            _ => id == self.slot.variable,
        };
        let sets = call.sets.iter().filter(|set| is_slot(set.1));
        let mut numbers: Vec<_> = sets
            .filter_map(|&(step, _, value)| {
                let value = &recording.values[self.slot.within(recording, value)?.1];
                Some((step, self.number(recording, value, level)?))
            })
            .collect();
        numbers.dedup_by_key(|&mut (_, number)| number);
        numbers
    }

    /// The column, or the square, that this value of the slot stands for.
    pub fn number(self, recording: &Recording, value: &Value, level: usize) -> Option<usize> {
        match self.form {
            Form::Loop => small(integer(value)?),
            Form::Bit => bit(integer(value)?),
            Form::Array(unused) => small(item(recording, value, level + unused)?),
            Form::Grid(_) | Form::Pairs | Form::Mask => None,
        }
    }
}

/// Whether a variable is in the frame that waits for a call's first child, and not in a helper's.
fn call_owns(calls: &Calls, call: &Call, variable: usize) -> bool {
    let child = call.children.first().map(|&child| &calls.all[child]);
    child.is_some_and(|it| {
        it.waiting
            .iter()
            .chain(&it.given)
            .any(|held| held.0 == variable)
    })
}

pub fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Integer(number) => Some(*number),
        _ => None,
    }
}

/// A number itself, or the length of a list.
pub fn height(value: &Value) -> Option<i64> {
    match value {
        Value::List(items) | Value::Tuple(items) => Some(items.len() as i64),
        _ => integer(value),
    }
}

/// A number that may be a column's, or a square's.
fn small(number: i64) -> Option<usize> {
    usize::try_from(number)
        .ok()
        .filter(|&it| it <= LARGEST * LARGEST)
}

fn bit(mask: i64) -> Option<usize> {
    (mask.count_ones() == 1).then(|| mask.trailing_zeros() as usize)
}

/// A number in a list, a map or a string of digits.
fn item(recording: &Recording, value: &Value, at: usize) -> Option<i64> {
    let number = |id: ValueId| integer(&recording.values[id]);
    match value {
        Value::List(items) | Value::Tuple(items) => number(*items.get(at)?),
        Value::Map(pairs) => number(pairs.iter().find(|it| number(it.0) == Some(at as i64))?.1),
        Value::Text(digits) => Some(digits.chars().nth(at)?.to_digit(10)?.into()),
        _ => None,
    }
}

/// The squares of a list or a set that holds nothing else.
fn pairs(recording: &Recording, value: &Value) -> Option<BTreeSet<(usize, usize)>> {
    let (Value::List(items) | Value::Set(items) | Value::Tuple(items)) = value else {
        return None;
    };
    let number = |id: ValueId| small(integer(&recording.values[id])?);
    let pair = |&item: &ValueId| match recording.values[item].parts()[..] {
        [row, col] => number(row).zip(number(col)),
        _ => None,
    };
    items.iter().map(pair).collect()
}

/// The cells of one row of a grid.
fn cells(value: &Value) -> Option<Vec<Cell>> {
    match value {
        Value::List(items) | Value::Tuple(items) => {
            Some(items.iter().copied().map(Cell::Value).collect())
        }
        Value::Text(letters) => Some(letters.chars().map(Cell::Letter).collect()),
        _ => None,
    }
}

pub fn cell(recording: &Recording, grid: &Value, (row, col): (usize, usize)) -> Option<Cell> {
    let Value::List(rows) = grid else { return None };
    cells(&recording.values[*rows.get(row)?])?.get(col).copied()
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
    for (row, (&old, &new)) in before.iter().zip(after).enumerate() {
        if old != new {
            let both = cells(old)?.into_iter().zip(cells(new)?).enumerate();
            let differing = both.filter(|(_, (old, new))| old != new);
            changed.extend(differing.map(|(col, (_, new))| ((row, col), new)));
        }
    }
    Some(changed)
}
