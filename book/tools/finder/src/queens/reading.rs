//! Picks the way of reading the calls that is most like a search for queens. Whether it is one
//! is not decided here.

use super::calls::{Calls, Slot};
use super::search::{Direction, Node, Search, Way};
use super::source::{self, Form, SAMPLE, Source};
use queens_recorder::Value;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// To save time, the ways of reading a run are compared on so many of its searches.
const SEARCHES: usize = 12;

pub struct Reading<'a> {
    /// In the order of the run. There is at least one.
    pub searches: Vec<Search<'a>>,
    /// The variable that holds the queens.
    pub variable: String,
}

/// `told` is the board's size, and `wanted` its variable.
pub fn best<'a>(
    functions: &'a [Calls<'a>],
    code: &[&str],
    told: Option<usize>,
    wanted: Option<&str>,
) -> Option<Reading<'a>> {
    let mut samples = Vec::new();
    for calls in functions {
        for placed in source::all(calls) {
            for is_hosted in [false, true] {
                let way = Way {
                    placed,
                    tried: placed,
                };
                let read = |top| Search::read(calls, top, way, code, told, SAMPLE);
                let searches = tops(calls, is_hosted).take(SEARCHES).filter_map(read);
                let ranked = searches
                    .filter(is_search)
                    .map(|search| (rank(&search), search));
                samples.extend(ranked.max_by_key(|it| it.0));
            }
        }
    }
    samples.sort_by_key(|it| Reverse(it.0));
    let is_wanted = |it: &(String, _)| wanted.is_none_or(|name| name == it.0);
    let (best, (variable, direction)) = (samples.iter())
        .find_map(|(_, search)| Some((search, holders(search).into_iter().find(is_wanted)?)))?;

    // Only a loop's variable shows the squares that were turned down.
    let twins = samples
        .iter()
        .map(|it| &it.1)
        .filter(|it| is_same_tree(it, best));
    let looped = twins.rev().max_by_key(|it| (it.shows_tries(), tries(it)));
    let way = Way {
        tried: looped.unwrap_or(best).way.tried,
        ..best.way
    };

    let read = |told| -> Vec<_> {
        let tops = tops(best.calls, best.call(&best.nodes[0]).number == 0);
        tops.filter_map(|top| Search::read(best.calls, top, way, code, told, usize::MAX))
            .collect()
    };
    // A run may search boards of several sizes, and each then has its own.
    let mut searches = read(None);
    let sizes: BTreeSet<_> = searches.iter().map(|search| search.n).collect();
    if told.is_some_and(|n| sizes.len() < 2 || !sizes.contains(&n)) {
        searches = read(told);
    }
    for search in &mut searches {
        search.direction = direction.unwrap_or(search.direction);
    }
    (!searches.is_empty()).then_some(Reading { searches, variable })
}

/// Whether it chooses among squares, and more of its calls could be read than not. Otherwise it is one only if it made no call at all.
fn is_search(search: &Search) -> bool {
    let (root, first) = (&search.nodes[0], search.call(&search.nodes[0]));
    if first.number == 0 && root.children.len() < 2 {
        // A frame that begins one search has placed a queen only if it passes a list of one.
        let given = root
            .children
            .first()
            .map(|&it| &search.call(&search.nodes[it]).given);
        let list = given.and_then(|it| search.calls.value(it, search.way.placed.slot));
        return list.is_some_and(|it| it.parts().len() == 1) && search.nodes.len() > 2;
    }
    let chooses = |node: &Node| node.children.len() > 1 || node.tries.len() > 1;
    let count = |is_it: fn(&&Node) -> bool| search.nodes.iter().filter(is_it).count();
    let is_mostly_read =
        count(|it| it.is_partial) < count(|it| !it.is_partial && !it.children.is_empty());
    first.children.is_empty() || is_mostly_read && search.nodes.iter().any(chooses)
}

/// A reading that accounts for every call is better than any that does not.
fn rank(search: &Search) -> impl Ord + Copy + use<> {
    let boards = search.nodes.len();
    let is_complete =
        boards > 1 && (boards == SAMPLE || search.nodes.iter().all(|it| !it.is_partial));
    // A number that is not negative sorts as its bits do.
    let likeness = search.likeness().to_bits();
    // Where no call was made, only a loop over the first row says anything.
    let tries = if boards == 1 { tries(search) } else { 0 };
    (
        is_complete,
        likeness,
        boards,
        tries,
        Reverse(search.way.placed),
    )
}

/// How many squares it tries, leaving out any board whose loop comes to one twice.
fn tries(search: &Search) -> usize {
    let counts = search.nodes.iter().map(|node| {
        let squares: BTreeSet<_> = node.tries.iter().map(|it| it.1).collect();
        if squares.len() == node.tries.len() {
            squares.len()
        } else {
            0
        }
    });
    counts.sum()
}

/// The calls that have an empty board: each first call, or else the frame that makes them.
fn tops(calls: &Calls, is_hosted: bool) -> impl Iterator<Item = usize> {
    (0..calls.all.len()).filter(move |&call| match is_hosted {
        true => calls.all[call].number == 0,
        false => calls.is_root(call),
    })
}

fn is_same_tree(a: &Search, b: &Search) -> bool {
    let choice = |search: &Search, node: &Node| node.queens.last().map(|it| it.1 + search.origin);
    let mut both = a.nodes.iter().zip(&b.nodes);
    std::ptr::eq(a.calls, b.calls)
        && a.nodes.len() == b.nodes.len()
        && both.all(|(x, y)| x.call == y.call && choice(a, x) == choice(b, y))
}

/// The variables in which every queen is to be found once she is placed, best first. A grid also
/// shows which way the board is filled, even if it is never cleared.
fn holders(search: &Search) -> Vec<(String, Option<Direction>)> {
    let (calls, recording) = (search.calls, search.calls.recording);
    let root = search.call(&search.nodes[0]);
    let first = search.nodes.get(1).map_or(root, |node| search.call(node));
    let holds = |slot: Slot, has: &dyn Fn(&Value, (usize, usize)) -> bool| {
        (1..search.nodes.len()).all(|node| {
            let value = calls.value(&search.call(&search.nodes[node]).given, slot);
            value.is_some_and(|value| has(value, search.queen(node)))
        })
    };
    let (mut grids, mut arrays) = (Vec::new(), Vec::new());
    for (slot, value) in calls.slots(&first.given) {
        let name = calls
            .name(&first.given, slot)
            .unwrap_or_default()
            .to_owned();
        let empty = calls
            .value(&root.given, slot)
            .filter(|it| source::cell(recording, it, (0, 0)).is_some());
        let marks = |direction: &Direction| {
            holds(slot, &|grid, queen| {
                let (row, col) = direction.square(search.n, queen);
                let cell =
                    |it| source::cell(recording, it, (row + search.origin, col + search.origin));
                empty
                    .and_then(cell)
                    .zip(cell(grid))
                    .is_some_and(|(before, now)| before != now)
            })
        };
        let direction = Direction::ALL
            .into_iter()
            .filter(|_| empty.is_some())
            .find(marks);
        grids.extend(direction.map(|direction| (name.clone(), Some(direction))));

        let is_array = |unused| {
            let array = Source {
                form: Form::Array(unused),
                slot,
            };
            let has = |value: &Value, (level, choice)| {
                array.number(recording, value, level) == Some(choice + search.origin)
            };
            array.number(recording, value, 0).is_some() && holds(slot, &has)
        };
        arrays.extend((0..2).any(is_array).then_some((name, None)));
    }
    let slot = search.way.placed.slot;
    let own = calls
        .name(&first.given, slot)
        .or(calls.name(&first.waiting, slot));
    let own = own.unwrap_or(&recording.variables[slot.variable].name);
    [grids, arrays, vec![(own.to_owned(), None)]].concat()
}
