//! A call was given a list or a tree, and left one that is neither.

use super::{Run, Seen};
use crate::index::{CallId, End};
use queens_recorder::{NodeId, Value, ValueId};
use queens_words::{Message, msg};

pub fn cycle(run: &Run) -> Option<Seen> {
    first(run, true, |line, call, node| {
        msg!(
            "suspicion.seen.cycle",
            line = line,
            call = call,
            node = node
        )
    })
}

pub fn two_parents(run: &Run) -> Option<Seen> {
    first(run, false, |line, call, node| {
        msg!(
            "suspicion.seen.two-parents",
            line = line,
            call = call,
            node = node
        )
    })
}

fn first(run: &Run, is_cycle: bool, words: fn(u32, String, String) -> Message) -> Option<Seen> {
    let values = &run.recording.values;
    values.iter().find(|it| matches!(it, Value::Link(..)))?;
    let mut has_link: Vec<bool> = Vec::new();
    for value in values {
        has_link
            .push(matches!(value, Value::Link(..)) || value.parts().iter().any(|&it| has_link[it]));
    }
    let met_twice = |value: ValueId| {
        let mut walk = Walk {
            run,
            is_cycle,
            path: Vec::new(),
            nodes: Vec::new(),
        };
        has_link[value].then(|| walk.through(value))?
    };
    let left_by = |call: CallId| {
        let call = run.call(call);
        let mut left = call.changes.iter().map(|it| it.after).chain(call.result);
        left.find_map(met_twice)
    };
    // A caller may still put it right, as it turns a list round.
    let lasts = |call: CallId| {
        let outermost = run
            .index
            .ancestors(call)
            .filter(|&it| run.owners[it].is_some())
            .last();
        outermost.is_none_or(|it| run.call(it).end != End::Returned || left_by(it).is_some())
    };
    let mut calls = Vec::from_iter(0..run.index.calls.len());
    calls.retain(|&it| run.call(it).last < run.steps && !run.index.is_top_level(it));
    calls.sort_by_key(|&it| run.call(it).last);
    let was_sound = |&it: &CallId| {
        run.call(it)
            .arguments
            .iter()
            .all(|it| met_twice(it.1).is_none())
    };
    let mut spoilers = calls
        .into_iter()
        .filter(was_sound)
        .filter_map(|it| Some((it, left_by(it)?)));
    let (id, node) = spoilers.next().filter(|it| lasts(it.0))?;

    let mut writes = run
        .writes_in(run.call(id).first + 1, run.call(id).last)
        .iter();
    let link = writes.rfind(|it| met_twice(it.before).is_none() && met_twice(it.after).is_some());
    let stop = link.map_or(run.last_stop(id), |it| it.stop);
    Some(stop.saw(words(stop.line, run.index.written(id), node)))
}

struct Walk<'a> {
    run: &'a Run<'a>,
    is_cycle: bool,
    /// The nodes above, each with its kind and the field that leads on from it.
    path: Vec<(NodeId, &'a str, &'a str)>,
    /// Those that have been met, each with its first field.
    nodes: Vec<(NodeId, Option<ValueId>)>,
}

impl Walk<'_> {
    /// The first node that is met again, as `Node(3)`. A graph's nodes are, and rightly, but
    /// a graph keeps its links in lists.
    fn through(&mut self, value: ValueId) -> Option<String> {
        match self.run.value(value) {
            Value::Record(name, fields, Some(node)) => {
                self.nodes.push((*node, fields.first().map(|it| it.1)));
                fields.iter().find_map(|(field, inner)| {
                    self.path.push((*node, kind(name), field));
                    let found = self.through(*inner);
                    self.path.pop();
                    found
                })
            }
            Value::Record(_, fields, None) => fields.iter().find_map(|it| self.through(it.1)),
            Value::Link(name, node) => {
                let (&(_, from, field), above) = self.path.split_last()?;
                // `previous` and `parent` are meant to lead back.
                let leads_back = above
                    .last()
                    .is_some_and(|it| it.0 == *node && it.2 != field);
                let is_cycle = self.path.iter().any(|it| it.0 == *node);
                (from == kind(name) && !leads_back && is_cycle == self.is_cycle).then_some(())?;
                let first = self.nodes.iter().find(|it| it.0 == *node)?.1?;
                Some(format!("{from}({})", self.run.index.brief(first)))
            }
            _ => None,
        }
    }
}

/// `Node`, of `Node#2`.
fn kind(name: &str) -> &str {
    name.split('#').next().unwrap_or_default()
}
