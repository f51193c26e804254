//! A recursive call moved on the variable that its caller's loop counts with.

use super::run::Round;
use super::{Run, Seen};
use crate::index::Changed;
use queens_recorder::{ConditionKind, Scope, Value};
use queens_words::msg;
use std::collections::HashSet;

pub fn shared(run: &Run) -> Option<Seen> {
    let written = run
        .writes
        .iter()
        .filter_map(|it| Some((it.variable?, it.stop.line)));
    let written = HashSet::<_>::from_iter(written);
    let counts_with = |round: &Round, returned: usize, change: &Changed| {
        let (name, head) = (run.name(change.variable), &run.conditions[round.condition]);
        // A loop over items keeps its own place, so only the rest of the round can be misled.
        let is_read_again = || {
            let rest = run.call(round.call).lines.iter();
            let mut rest =
                rest.filter(|it| (returned..round.end).contains(&it.0) && it.1 != head.line);
            rest.any(|it| run.text.mentions(it.1, name) > 0)
        };
        run.recording.variables[change.variable].scope == Scope::Shared
            && matches!(run.value(change.after), Value::Integer(_))
            && run.text.mentions(head.line, name) > 0
            && (round.lines.clone()).any(|line| written.contains(&(change.variable, line)))
            && (head.kind != ConditionKind::Each || is_read_again())
    };
    let in_round = |round: &Round| {
        let &inner = run.inner_in(round).first()?;
        let call = run.call(inner);
        let change = call
            .changes
            .iter()
            .find(|it| counts_with(round, call.last, it))?;
        let head = run.stop_before(round.call, round.start);
        Some(head.saw(msg!(
            "suspicion.seen.loop-variable",
            line = head.line,
            name = run.name(change.variable),
            before = run.index.brief(change.before),
            after = run.index.brief(change.after),
            call = run.index.written(inner)
        )))
    };
    run.choices().find_map(in_round)
}
