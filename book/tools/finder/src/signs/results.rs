//! How a recursion made its answer out of its calls' answers.
//!
//! "The two subtrees are added together" is said of the code, and other code may give the same
//! answers. Each function here says whether a run did go such a way.

use crate::index::{CallId, Changed};
use crate::suspicions::Run;
use queens_recorder::{Value, ValueId};

/// The recursion listed the answer as it stands, and put each item after those that were there.
pub fn lists_in_order(run: &Run) -> bool {
    let Some(answer) = run.recording.result.and_then(|it| items(run, it)) else {
        return false;
    };
    let stays = |call| grown(run, call).is_none_or(|(_, after)| answer.starts_with(after));
    let root = run.recursive_calls().next();
    root.is_some_and(|it| listed(run, it) == answer) && run.recursive_calls().all(stays)
}

/// Likewise, and no call put anything after what its last recursive call had listed.
pub fn lists_own_item_first(run: &Run) -> bool {
    let ends_with_callee = |call: CallId| {
        let last = run.inner[call].last();
        last.is_none_or(|&it| listed(run, call).ends_with(listed(run, it)))
    };
    lists_in_order(run) && run.recursive_calls().all(ends_with_callee)
}

/// Some calls recursed, and each of those returned what a callee had returned.
pub fn hands_on(run: &Run) -> bool {
    let result = |call: CallId| run.call(call).result;
    let mut callers = run
        .recursive_calls()
        .filter(|&it| !run.inner[it].is_empty())
        .peekable();
    let is_handed_on = |call: CallId| {
        result(call).is_some() && run.inner[call].iter().any(|&it| result(it) == result(call))
    };
    callers.peek().is_some() && callers.all(is_handed_on)
}

/// A call returned one more than the sum of what two callees had returned, of which neither was 0.
pub fn adds_up(run: &Run) -> bool {
    let number = |call: &CallId| match *run.value(run.call(*call).result?) {
        Value::Integer(number @ 1..) => Some(i128::from(number)),
        _ => None,
    };
    run.recursive_calls().any(|call| {
        let parts = Vec::from_iter(run.inner[call].iter().filter_map(number));
        parts.len() > 1 && number(&call) == Some(1 + parts.iter().sum::<i128>())
    })
}

/// A recursive call gave its caller something to put in place of the node that it was given.
pub fn replaces_node(run: &Run) -> bool {
    run.inner.iter().flatten().any(|&call| {
        let call = run.call(call);
        let mut nodes = (call.arguments.iter()).filter(|it| !run.value(it.1).parts().is_empty());
        (nodes.next().zip(call.result)).is_some_and(|(given, result)| given.1 != result)
    })
}

/// What a call added to a list, or else the list that it returned, or what it yielded.
fn listed<'a>(run: &Run<'a>, id: CallId) -> &'a [ValueId] {
    let call = run.call(id);
    let added = grown(run, id).map(|(before, after)| &after[before.len()..]);
    (added.or_else(|| items(run, call.result?))).unwrap_or(&call.yields)
}

/// A list that a call left longer than it found it: before, and after.
fn grown<'a>(run: &Run<'a>, call: CallId) -> Option<(&'a [ValueId], &'a [ValueId])> {
    let lists = |it: &Changed| items(run, it.before).zip(items(run, it.after));
    let mut changed = run.call(call).changes.iter().filter_map(lists);
    changed.find(|it| it.1.len() > it.0.len())
}

fn items<'a>(run: &Run<'a>, value: ValueId) -> Option<&'a [ValueId]> {
    match run.value(value) {
        Value::List(items) | Value::Tuple(items) => Some(items),
        _ => None,
    }
}
