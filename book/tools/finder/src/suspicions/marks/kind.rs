//! Which lines make changes that may need an undo.

use super::made::Made;
use crate::suspicions::run::{Entry, Place, Run};
use queens_code::source::words;
use queens_recorder::{ConditionKind, Scope, Value};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A flag, a count, or a member of a set.
    Mark,
    /// An item on the end of a list.
    Push,
    /// A choice that is written into a grid, or two items swapped.
    Choice,
    /// A parameter of the call's own, which it then hands on.
    Parameter,
    /// Likewise, if it always goes up by 1.
    Level,
}

impl Kind {
    /// Of all that one line did to one variable.
    pub(super) fn of(run: &Run, all: &[&Made]) -> Option<Kind> {
        let (made, write) = (all[0], all[0].write);
        let entry = run.entry(write, &made.edit)?;
        let is_counter = all.iter().any(|it| is_counted_with(run, it, &entry.name));
        if is_counter || !all.iter().any(|it| it.is_followed) {
            return None;
        }
        let is_own = match write.place {
            Place::Variable(_, call) => call.is_some(),
            Place::Object(_) => {
                entry.container.is_none() && made.since >= run.call(made.owner).first
            }
        };
        match is_own {
            true => of_parameter(run, all),
            false => of_cell(run, made, &entry).filter(|_| is_read(run, made, &entry.name)),
        }
    }
}

/// `while start < n`
fn is_counted_with(run: &Run, made: &Made, name: &str) -> bool {
    run.choice_at(made.owner, made.write.step)
        .is_some_and(|(round, _)| {
            let head = &run.conditions[round.condition];
            let counter = head.text.split(['<', '>', '=', '!']).next();
            let is_a_length = counter.is_some_and(|it| it.contains('('));
            head.kind != ConditionKind::Each
                && !is_a_length
                && words(counter.unwrap_or_default()).any(|word| Some(word) == words(name).last())
        })
}

fn of_parameter(run: &Run, all: &[&Made]) -> Option<Kind> {
    let is_handed_on = |made: &&Made| {
        let round = run.choice_at(made.owner, made.write.step);
        let inner = round.and_then(|(round, _)| run.inner_in(round).first());
        let given = made.write.variable.zip(Some(made.write.after));
        (inner.zip(given)).is_some_and(|(&it, given)| run.call(it).arguments.contains(&given))
    };
    let adds_one = |it: &&Made| match (run.value(it.write.before), run.value(it.write.after)) {
        (Value::Integer(before), Value::Integer(after)) => before.checked_add(1) == Some(*after),
        _ => false,
    };
    // `next = row + 1` starts afresh in each round.
    let Made { write, .. } = all[0];
    let is_built_on = !run
        .text
        .overwrites(write.stop.line, run.name(write.variable?), |_| true);
    (is_built_on && all.iter().any(is_handed_on)).then(|| match all.iter().all(adds_one) {
        true => Kind::Level,
        false => Kind::Parameter,
    })
}

fn of_cell(run: &Run, made: &Made, entry: &Entry) -> Option<Kind> {
    let Made { write, edit, .. } = made;
    let is_swap = || match &run.edits(write)[..] {
        [one, other] => (one.before, one.after) == (other.after, other.before),
        _ => false,
    };
    let [before, after, container] =
        [edit.before, edit.after, entry.container].map(|it| it.map(|it| run.value(it)));
    match (container, before, after) {
        (Some(Value::Set(_)), ..) | (_, _, Some(Value::Bool(_)))
            if !is_list(container) || before.is_some() =>
        {
            Some(Kind::Mark)
        }
        // A list of lists is where the answers go.
        (Some(Value::List(_) | Value::Text(_)), None, Some(item)) => {
            (!is_list(Some(item))).then_some(Kind::Push)
        }
        (_, Some(_), Some(Value::Integer(_) | Value::Char(_) | Value::Text(_))) => {
            if is_swap() {
                // A sort's swaps are made before its loop, or its recursion, is reached.
                run.choice_at(made.owner, write.step).map(|_| Kind::Choice)
            } else if writes_variable(run, made, &entry.name) {
                (entry.lists > 1).then_some(Kind::Choice)
            } else {
                Some(Kind::Mark)
            }
        }
        _ => None,
    }
}

fn is_list(value: Option<&Value>) -> bool {
    matches!(value, Some(Value::List(_)))
}

/// `columns[row] = col`, where the next choice takes the place of this one.
fn writes_variable(run: &Run, made: &Made, name: &str) -> bool {
    let function = run.call(made.write.stop.call).function;
    let varies = |word: &str| {
        let all = run.recording.variables.iter().enumerate();
        all.filter(|(_, it)| it.name == word)
            .any(|(id, it)| match it.scope {
                Scope::Argument(own) | Scope::Local(own) => own == function,
                Scope::Shared => run.writes.iter().any(|it| it.variable == Some(id)),
            })
    };
    (run.text).overwrites(made.write.stop.line, name, |value| words(value).any(varies))
}

/// Whether the search looks at it anywhere. If not, it is a result, such as the list of a traversal.
fn is_read(run: &Run, made: &Made, name: &str) -> bool {
    let write = made.write;
    let is_shared = made.since == 0;
    if write.stop.call != made.owner && !is_shared {
        return true;
    }
    let searching = (0..run.owners.len()).filter(|&it| run.owners[it].is_some());
    let functions = BTreeSet::from_iter(searching.map(|it| run.call(it).function));
    let is_passed = !is_shared && write.variable.is_some_and(|it| run.name(it) == name);
    let reads = |line: u32| {
        let calls = run
            .text
            .recursive_calls
            .iter()
            .filter(|it| is_passed && it.0 == line);
        let others = calls.count() + usize::from(line == write.stop.line);
        run.text.mentions(line, name) > others && !run.text.only_names(line, name)
    };
    let functions = functions.into_iter().map(|it| &run.recording.functions[it]);
    functions
        .flat_map(|it| it.line + 1..=it.last_line)
        .any(reads)
}
