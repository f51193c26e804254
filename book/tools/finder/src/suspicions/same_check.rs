//! A loop turned a choice down, and then asked the very same of the next one.

use super::run::{Exit, Round};
use super::{Run, Seen};
use crate::index::CallId;
use queens_code::source::words;
use queens_recorder::Value;
use queens_words::msg;

pub fn in_every_round(run: &Run) -> Option<Seen> {
    let refused = run
        .choices()
        .filter(|it| it.exit == Exit::Again && run.inner_in(it).is_empty());
    let mut first = None;
    for round in refused {
        let next = run.choice_at(round.call, round.end)?.1?;
        let seen = match check_in(run, round) {
            Some(check) => asked_again(run, check, check_in(run, next)?),
            None => blind_to_choice(run, round, next),
        };
        first.get_or_insert(seen?);
    }
    first
}

fn asked_again(run: &Run, one: CallId, other: CallId) -> Option<Seen> {
    let asked = |it| {
        let call = run.call(it);
        (call.function, &call.arguments, &call.shared, call.result)
    };
    (asked(one) == asked(other)).then_some(())?;
    let (stop, call) = (run.made_at(other)?, run.index.written(other));
    Some(stop.saw(msg!(
        "suspicion.seen.same-check",
        line = stop.line,
        call = call
    )))
}

/// The check is written out in the loop, and nothing that ran in the round has the loop's variable.
fn blind_to_choice(run: &Run, round: &Round, next: &Round) -> Option<Seen> {
    let (call, head) = (run.call(round.call), *round.lines.start());
    let writes = run.writes_in(round.start + 1, next.start);
    let counting = writes.iter().rfind(|it| {
        let is_in_head = |variable| run.text.mentions(head, run.name(variable)) > 0;
        it.variable.is_some_and(is_in_head)
    })?;
    let name = run.name(counting.variable?);
    let is_elsewhere = |&it: &CallId| {
        let child = run.call(it);
        (round.start..round.end).contains(&child.first)
            && !(round.lines).contains(&run.recording.functions[child.function].line)
    };
    let tests = || {
        let all = run.tests_of(round.call, round.start, round.end);
        all.filter(|it| it.condition != round.condition)
    };
    let last = tests().last()?.stop;
    let mut lines = (head + 1..=last.line).filter(|&it| it != counting.stop.line);
    let is_blind = writes.iter().all(|it| it.since >= call.first)
        && !call.children.iter().any(is_elsewhere)
        && !lines.any(|it| run.text.statement_mentions(it, name))
        && !tests().any(|it| words(&run.conditions[it.condition].text).any(|word| word == name));
    is_blind.then(|| last.saw(msg!("suspicion.seen.blind", line = last.line, name = name)))
}

/// The round's first call that gave a yes or a no. A closure in the loop sees more than it is given.
fn check_in(run: &Run, round: &Round) -> Option<CallId> {
    let children = &run.call(round.call).children;
    let later = &children[children.partition_point(|&it| run.call(it).first < round.start)..];
    let mut within = later
        .iter()
        .copied()
        .take_while(|&it| run.call(it).first < round.end);
    within.find(|&it| {
        let (call, functions) = (run.call(it), &run.recording.functions);
        !round.lines.contains(&functions[call.function].line)
            && matches!(call.result.map(|it| run.value(it)), Some(Value::Bool(_)))
    })
}
