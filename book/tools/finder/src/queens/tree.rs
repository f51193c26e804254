//! The calls under one call, each with the queen that it adds and the squares that it tries, in
//! the program's own numbers.

use super::calls::{Calls, Test};
use super::source::{Form, LARGEST, Pick, Source};
use std::collections::BTreeSet;

/// A call that has one queen more than the one above it, or else the first.
pub struct Branch {
    pub call: usize,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// How many queens it has.
    pub level: usize,
    pub pick: Pick,
    /// Whether it made calls that we could not read.
    pub is_partial: bool,
    /// When its loop came to each number.
    pub tries: Vec<(usize, usize)>,
    /// The last test of that loop's head. If it held, the loop was left from inside.
    pub head: Option<Test>,
}

/// At most so many branches, in the order in which they were reached.
pub fn grow(calls: &Calls, top: usize, source: Source, most: usize) -> Vec<Branch> {
    let branch = |call, parent, level, pick| Branch {
        call,
        parent,
        children: Vec::new(),
        level,
        pick,
        is_partial: false,
        tries: Vec::new(),
        head: None,
    };
    let below = |call: usize, parent| {
        calls.all[call]
            .children
            .iter()
            .rev()
            .map(move |&it| (it, parent))
    };
    let mut tree = vec![branch(top, None, 0, Pick::Nothing)];
    let mut pending: Vec<_> = below(top, 0).collect();
    while let Some((call, parent)) = pending.pop() {
        let (level, next) = (tree[parent].level, tree.len());
        let is_new = |pick| {
            tree[parent]
                .children
                .iter()
                .all(|&it| tree[it].pick != pick)
        };
        match source.pick(calls, &calls.all[call], level) {
            Some(Pick::Nothing) => pending.extend(below(call, parent)),
            Some(pick) if is_new(pick) && level <= LARGEST && next < most => {
                tree[parent].children.push(next);
                tree.push(branch(call, Some(parent), level + 1, pick));
                pending.extend(below(call, next));
            }
            _ => tree[parent].is_partial = true,
        }
    }
    tree
}

/// Gives each branch the numbers that its loop came to, which `tried` holds.
pub fn add_tries(calls: &Calls, tree: &mut [Branch], tried: Source) {
    let next_head = |branch: &Branch, step: usize| {
        let tests = calls.all[branch.call].tests_in(step.saturating_sub(1)..usize::MAX);
        tests
            .iter()
            .find(|test| test.is_own && test.is_loop)
            .copied()
    };
    for branch in tree.iter_mut() {
        branch.tries = tried.numbers(calls, &calls.all[branch.call], branch.level);
    }
    if let Form::Array(_) = tried.form {
        // A slot is also cleared, and counted past the last column.
        let picks: Vec<_> = tree.iter().map(|branch| branch.pick).collect();
        for branch in tree.iter_mut() {
            branch
                .tries
                .retain(|&(_, number)| picks.contains(&Pick::Number(number)));
        }
    }
    if tried.form != Form::Loop {
        return;
    }
    let led_on = |child: &Branch| {
        let (parent, start) = (&tree[child.parent?], calls.all[child.call].start);
        let &(step, _) = parent.tries.iter().rfind(|&&(step, _)| step <= start)?;
        next_head(parent, step).map(|test| (test.condition, test.held))
    };
    let led_on: BTreeSet<_> = tree.iter().filter_map(led_on).collect();
    let is_the_loop =
        |test: &Test| led_on.is_empty() || led_on.iter().any(|it| it.0 == test.condition);
    for branch in tree {
        let heads: Vec<_> = branch
            .tries
            .iter()
            .map(|&(step, _)| next_head(branch, step))
            .collect();
        let Some(head) = heads.iter().flatten().copied().find(is_the_loop) else {
            // Another loop, such as one that prints the board, has used the same variable.
            if heads.iter().any(Option::is_some) && branch.children.is_empty() {
                branch.tries.clear();
            }
            continue;
        };
        // A loop of C's kind goes one further, and then its test fails.
        let is_past = |test: &Test| !test.held && !led_on.contains(&(test.condition, false));
        if heads
            .last()
            .copied()
            .flatten()
            .is_some_and(|test| is_past(&test))
        {
            branch.tries.pop();
        }
        let mut tests = calls.all[branch.call].tests.iter().copied();
        branch.head = tests.rfind(|test| test.is_own && test.condition == head.condition);
    }
}
