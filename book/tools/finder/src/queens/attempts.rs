//! The boards that a program tries with no search tree: in a loop for each row, one inside the
//! other, or whole, as when it goes through every permutation.

use super::size::SMALLEST;
use super::source::integer;
use crate::index::CallId;
use crate::suspicions::run::{Round, Run, Stop};
use queens_code::source::words;
use queens_recorder::{ConditionKind, Recording, Replay, Value, ValueId};
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

/// One round of a loop, or one call of a check.
pub struct Attempt {
    /// Of its queens, row by row.
    pub columns: Vec<usize>,
    pub call: CallId,
    /// What it does is first seen after the one step, and by the other.
    pub start: usize,
    pub end: usize,
    /// Its last `if` before any loop for the next row, or else the check's last line, and the outcome.
    pub decided: Option<(Stop, bool)>,
}

pub struct Attempts {
    /// In the order of the run.
    pub all: Vec<Attempt>,
    pub shape: Shape,
    pub variable: String,
    /// What the program calls its first column. The attempts count from 0.
    pub origin: usize,
}

pub enum Shape {
    /// With the line of each row's loop.
    Nested(Vec<u32>),
    OneLoop,
    /// The loop is out of sight, but each board is given to a function that says yes or no.
    Checked,
}

pub fn of(run: &Run, n: usize) -> Option<Attempts> {
    let loops = loop_values(run);
    let whole = || {
        let both = checked(run, n).into_iter().chain(one_loop(run, &loops, n));
        both.max_by_key(|it| it.all.len())
    };
    let mut found = nested(run, &loops, n).or_else(whole)?;
    let columns = BTreeSet::from_iter(found.all.iter().flat_map(|it| &it.columns).copied());
    found.origin = usize::from(!columns.contains(&0) && columns.contains(&n));
    for column in found.all.iter_mut().flat_map(|it| &mut it.columns) {
        *column -= found.origin;
    }
    // The loops of a check alone would pass for those of a smaller board.
    (n >= SMALLEST && found.all.len() > 1).then_some(found)
}

/// By a loop's line: the first variable that the line names, and its value in each round.
type Loops = BTreeMap<u32, (String, Vec<(Round, ValueId)>)>;

/// The first round of a `do … while`, which no test begins, given the second.
fn untested(run: &Run, second: &Round) -> Option<Round> {
    let line = run.conditions[second.condition].line;
    if second.earlier > 0 || line == *second.lines.start() {
        return None;
    }
    let lines = &run.call(second.call).lines;
    let before = lines[..lines.partition_point(|it| it.0 < second.start)].iter();
    let (start, _) = *before
        .rev()
        .take_while(|it| second.lines.contains(&it.1))
        .last()?;
    Some(Round {
        start,
        end: second.start,
        ..second.clone()
    })
}

fn loop_values(run: &Run) -> Loops {
    let source = run.recording.language.syntax.read(&run.recording.source);
    let code = Vec::from_iter(source.bare().lines());
    let (mut replay, mut loops) = (Replay::new(run.recording), Loops::new());
    let mut rounds = Vec::from_iter(run.rounds.iter().filter_map(|it| untested(run, it)));
    rounds.extend_from_slice(&run.rounds);
    rounds.sort_by_key(|it| it.start);
    for round in rounds {
        while replay.taken <= round.start && replay.advance().is_some() {}
        let line = run.conditions[round.condition].line;
        let head = code.get(line as usize - 1).copied().unwrap_or_default();
        let named = words(head).find_map(|word| Some((word, replay.named(word)?)));
        // A loop that moves one item of a list has set no whole board.
        if let Some((name, value)) = named.filter(|it| !head.contains(&format!("{}[", it.0))) {
            let entry = loops.entry(line).or_insert((name.to_owned(), Vec::new()));
            entry.1.push((round, value));
        }
    }
    loops
}

/// A column, or one that is just off the board.
fn column(recording: &Recording, value: ValueId, n: usize) -> Option<usize> {
    let number = usize::try_from(integer(&recording.values[value])?).ok();
    number.filter(|&it| it <= n)
}

fn board(recording: &Recording, value: ValueId, n: usize) -> Option<Vec<usize>> {
    let (Value::List(items) | Value::Tuple(items)) = &recording.values[value] else {
        return None;
    };
    let columns = items.iter().map(|&it| column(recording, it, n));
    (items.len() == n).then(|| columns.collect())?
}

fn attempt(run: &Run, round: &Round, columns: Vec<usize>, next_loop: Option<u32>) -> Attempt {
    let tests = run.tests_of(round.call, round.start, round.end);
    let own = tests.take_while(|it| Some(it.stop.line) != next_loop);
    let ifs = own.filter(|it| run.conditions[it.condition].kind == ConditionKind::If);
    Attempt {
        columns,
        call: round.call,
        start: round.start,
        end: round.end,
        decided: ifs.last().map(|it| (it.stop, it.held)),
    }
}

fn nested(run: &Run, loops: &Loops, n: usize) -> Option<Attempts> {
    // A wrong check may keep the inner loops from ever running.
    let is_of_columns = |line: &u32| {
        loops.get(line).is_none_or(|(_, rounds)| {
            let columns = rounds.iter().map(|it| column(run.recording, it.1, n));
            let columns: Option<BTreeSet<_>> = columns.collect();
            columns.is_some_and(|it| it.len() > 1)
        })
    };
    let heads_round = |line| {
        let inner = |&after: &u32| run.text.loop_round(line, after);
        Vec::from_iter(successors(inner(&0), inner).filter(is_of_columns).take(n))
    };
    let lines = 1..=run.recording.source.lines().count() as u32;
    let mut chains = lines.map(heads_round);
    let heads = chains.find(|it| it.len() == n && loops.contains_key(&it[0]))?;

    let ran = || heads.iter().map_while(|line| loops.get(line));
    let rounds = ran().enumerate();
    let mut rounds =
        Vec::from_iter(rounds.flat_map(|(row, it)| it.1.iter().map(move |it| (row, it))));
    rounds.sort_by_key(|(_, (round, _))| round.start);
    let (mut columns, mut all) = (Vec::new(), Vec::new());
    for (row, &(ref round, value)) in rounds {
        columns.truncate(row);
        columns.push(column(run.recording, value, n)?);
        all.push(attempt(
            run,
            round,
            columns.clone(),
            heads.get(row + 1).copied(),
        ));
    }
    Some(Attempts {
        all,
        variable: Vec::from_iter(ran().map(|it| it.0.as_str())).join(", "),
        shape: Shape::Nested(heads),
        origin: 0,
    })
}

/// A later loop may go through the solutions, to print them, so the longest is taken.
fn one_loop(run: &Run, loops: &Loops, n: usize) -> Option<Attempts> {
    let read = |(name, rounds): &(String, Vec<(Round, ValueId)>)| {
        let of_round = |&(ref round, value): &(Round, ValueId)| {
            Some(attempt(run, round, board(run.recording, value, n)?, None))
        };
        whole(rounds.iter().map(of_round), Shape::OneLoop, name)
    };
    loops
        .values()
        .filter_map(read)
        .max_by_key(|it| it.all.len())
}

fn checked(run: &Run, n: usize) -> Option<Attempts> {
    let read = |variable| {
        let calls = run.index.calls.iter().enumerate();
        let attempts = calls.filter_map(|(id, call)| {
            let given = call.arguments.iter().find(|it| it.0 == variable)?;
            let (&Value::Bool(said), 0) = (run.value(call.result?), run.levels[id]) else {
                return None;
            };
            Some(board(run.recording, given.1, n).map(|columns| Attempt {
                columns,
                call: id,
                start: call.first,
                end: call.last,
                decided: Some((run.last_stop(id), said)),
            }))
        });
        whole(attempts, Shape::Checked, run.name(variable))
    };
    let variables = 0..run.recording.variables.len();
    variables.filter_map(read).max_by_key(|it| it.all.len())
}

/// Each must be a board, and a new one: a check of one queen is given the same again and again.
fn whole(all: impl Iterator<Item = Option<Attempt>>, shape: Shape, name: &str) -> Option<Attempts> {
    let all: Vec<_> = all.collect::<Option<_>>()?;
    let boards = BTreeSet::from_iter(all.iter().map(|it| &it.columns));
    (boards.len() == all.len()).then(|| Attempts {
        all,
        shape,
        variable: name.to_owned(),
        origin: 0,
    })
}
