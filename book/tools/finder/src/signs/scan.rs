//! A check turned a queen down in a round of its loop for which there is no row above her.

use crate::index::CallId;
use crate::suspicions::run::{Exit, Round, Stop};
use crate::suspicions::{Run, Seen};
use queens_code::flow;
use queens_recorder::{Value, ValueId};
use queens_solvers::plain;
use queens_words::msg;
use std::ops::RangeInclusive;

/// Where the run is one call of the check.
pub fn of_check(run: &Run, n: usize, row: usize) -> Option<Seen> {
    let check = (0..run.index.calls.len()).find(|&it| !run.index.is_top_level(it))?;
    (!run.found_something(check)).then(|| of_refusal(run, check, n, row))?
}

pub fn of_search(run: &Run, n: usize) -> Option<Seen> {
    // Where a search is started several times, its first queen is placed elsewhere.
    let roots = run.recursive_calls().filter(|&it| run.levels[it] == 0);
    let root = run.choices().next()?.call;
    let function = run.call(root).function;
    (roots
        .filter(|&it| run.call(it).function == function)
        .eq([root]))
    .then_some(())?;
    let mut refused = run.choices().filter(|it| run.inner_in(it).is_empty());
    refused.find_map(|choice| {
        let row = run.levels[choice.call];
        let is_in_choice = |step| (choice.start..choice.end).contains(&step);
        let mut checks = run.call(choice.call).children.iter().copied();
        match checks.find(|&it| is_in_choice(run.call(it).first)) {
            // The check of a grid may go along any line. But on an empty board, nothing should stop it.
            Some(check) if row == 0 || has_columns(run, check, n, row) => {
                of_refusal(run, check, n, row)
            }
            None if row == 0 => {
                let is_scan =
                    |it: &&Round| it.is_nested && it.exit == Exit::Left && is_in_choice(it.start);
                match run.rounds.iter().find(is_scan) {
                    Some(scan) => past(place(run, scan), row),
                    None => unbounded(
                        run,
                        choice.call,
                        choice.lines.start() + 1..=*choice.lines.end(),
                        n,
                        row,
                    ),
                }
            }
            _ => None,
        }
    })
}

/// Of a check that has turned down the queen in `row`.
fn of_refusal(run: &Run, check: CallId, n: usize, row: usize) -> Option<Seen> {
    if let Some(place) = returned_in(run, check) {
        return past(place, row);
    }
    let own = &run.recording.functions[run.call(check).function];
    unbounded(run, check, own.line..=own.last_line, n, row)
}

/// The rounds of `all(…)` are not recorded. The run shows that the queen whom these lines turned down
/// was safe, and the source that their loop has no reason to stop above her.
fn unbounded(
    run: &Run,
    id: CallId,
    lines: RangeInclusive<u32>,
    n: usize,
    row: usize,
) -> Option<Seen> {
    let call = run.call(id);
    let rows = (call.arguments.iter()).filter(|it| *run.value(it.1) == Value::Integer(row as i64));
    let names: Vec<&str> = rows.map(|it| run.name(it.0)).collect();
    let is_seen = |it: &Round| it.call == id && lines.contains(it.lines.start());
    (!names.is_empty() && !run.rounds.iter().any(is_seen) && has_columns(run, id, n, row))
        .then_some(())?;
    let line =
        flow::loop_unbounded_by(&run.text.source, *lines.start() as usize, &names)?.line() as u32;
    lines.contains(&line).then_some(())?;
    let stops = call.lines.iter().take_while(|it| it.1 <= line);
    let stop = run.stop_before(id, stops.last()?.0 + 1);
    let call = run.index.written(id);
    Some(stop.saw(msg!("suspicion.sign.unbounded", call = call, line = line)))
}

/// Whether a call can see a list with a slot for each row, and queens at peace as far as `row`.
fn has_columns(run: &Run, call: CallId, n: usize, row: usize) -> bool {
    let column = |&item: &ValueId| match *run.value(item) {
        Value::Integer(col) => usize::try_from(col).ok().filter(|&col| col < n),
        _ => None,
    };
    let call = run.call(call);
    (call.arguments.iter().chain(call.shared.iter())).any(|it| match run.value(it.1) {
        Value::List(slots) if slots.len() == n && row < n => {
            let above: Option<Vec<usize>> = slots[..=row].iter().map(column).collect();
            above.is_some_and(|columns| (0..=row).all(|row| plain::is_safe(&columns, row)))
        }
        _ => false,
    })
}

/// The head of the loop from which a call returned, and how many rounds had come before.
fn returned_in(run: &Run, id: CallId) -> Option<(Stop, usize)> {
    let call = run.call(id);
    let later = &run.rounds[run.rounds.partition_point(|it| it.start <= call.first)..];
    let within = later.iter().take_while(|it| it.start <= call.last);
    let last = within.filter(|it| it.call == id && !it.is_nested).last()?;
    (last.exit == Exit::Left && last.end == call.last).then(|| place(run, last))
}

fn place(run: &Run, round: &Round) -> (Stop, usize) {
    (run.stop_before(round.call, round.start), round.earlier)
}

fn past((head, earlier): (Stop, usize), row: usize) -> Option<Seen> {
    let (line, round) = (head.line, earlier + 1);
    (earlier >= row).then(|| {
        head.saw(msg!(
            "suspicion.sign.scan",
            line = line,
            round = round,
            row = row
        ))
    })
}
