//! Picks the reading of the calls that is most like a search for queens, and says
//! whether it is like enough.

use super::calls::Calls;
use super::result;
use super::search::{Node, Search, asked_for, attacker};
use super::source::{self, Form, Source};
use crate::model::Hints;
use queens_recorder::Recording;
use queens_solvers::board::{Line, attack};
use queens_words::{Message, msg};
use regex_lite::Regex;
use std::collections::BTreeSet;

/// Readings are compared on this many boards of this many searches.
const BOARDS: usize = 400;
const SEARCHES: usize = 12;

/// The searches of the run, the most telling first, or why there are none.
pub type Found<'a> = Result<Vec<Search<'a>>, Message>;

pub fn searches<'a>(
    recording: &Recording,
    functions: &'a [Calls<'a>],
    hints: &Hints,
) -> Result<Found<'a>, Message> {
    if let Some(name) = hints.board.filter(|name| !has_name(recording, name)) {
        return Err(msg!("review.no-variable", name = name));
    }
    let mut readings = Vec::new();
    for calls in functions {
        for source in source::all(calls) {
            for is_hosted in [false, true] {
                let read = |top| Search::read(calls, top, source, source, BOARDS);
                let searches = tops(calls, is_hosted).take(SEARCHES).filter_map(read);
                let scored = searches.map(|search| (search.score(), search));
                readings.extend(scored.max_by(|a, b| a.0.total_cmp(&b.0)));
            }
        }
    }
    readings.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.source.cmp(&b.1.source)));
    let readings: Vec<Search> = readings.into_iter().map(|(_, search)| search).collect();
    let is_wanted = |search: &&Search| hints.board.is_none_or(|name| search.variable() == name);
    let unsure = || match hints.board {
        Some(name) => msg!("review.not-a-board", name = name),
        None if functions.is_empty() => msg!("review.no-recursion"),
        None if names_queens(recording) || tests_diagonals(recording) => msg!("review.unsure"),
        None => msg!("review.not-queens"),
    };
    let Some(best) = readings.iter().find(is_wanted) else {
        return Ok(Err(unsure()));
    };

    // The board and the loop's variable tell one story: the first is the better
    // name for it, and only the second shows the squares that were turned down.
    let twins: Vec<_> = readings
        .iter()
        .filter(|other| is_same_tree(other, best))
        .collect();
    let is_loop = |search: &&&Search| matches!(search.source.form, Form::Loop | Form::Bit);
    let tries = |search: &Search| {
        search
            .nodes
            .iter()
            .map(|node| node.tries.len())
            .sum::<usize>()
    };
    let looped = twins
        .iter()
        .filter(is_loop)
        .rev()
        .max_by_key(|search| (search.source.form == Form::Loop, tries(search)));
    let tried: Source = looped.unwrap_or(&best).source;
    let source = twins
        .iter()
        .copied()
        .filter(is_wanted)
        .map(|search| search.source)
        .min()
        .unwrap_or(best.source);

    let is_hosted = best.call(&best.nodes[0]).number == 0;
    let read = |top| Search::read(best.calls, top, source, tried, usize::MAX);
    let mut searches: Vec<_> = tops(best.calls, is_hosted).filter_map(read).collect();
    searches.retain(|search| search.unread * 2 <= search.nodes.len() || !recording.is_finished());
    let telling = (0..searches.len())
        .rev()
        .max_by_key(|&at| searches[at].nodes.len());
    let is_named = hints.board.is_some() || names_queens(recording);
    Ok(
        match telling.filter(|&at| is_sure(&searches[at], is_named)) {
            Some(at) => {
                searches[..=at].rotate_right(1);
                Ok(searches)
            }
            None => Err(unsure()),
        },
    )
}

/// The calls that have an empty board: each first call, or else the frame that makes them.
fn tops(calls: &Calls, is_hosted: bool) -> impl Iterator<Item = usize> {
    (0..calls.all.len()).filter(move |&call| match is_hosted {
        true => calls.all[call].number == 0,
        false => calls.is_root(call),
    })
}

fn is_same_tree(a: &Search, b: &Search) -> bool {
    let is_same = |(a, b): (&Node, &Node)| a.call == b.call && a.queens.last() == b.queens.last();
    std::ptr::eq(a.calls, b.calls)
        && a.nodes.len() == b.nodes.len()
        && a.nodes.iter().zip(&b.nodes).all(is_same)
}

/// A wrong search for queens may behave just like a right one for permutations.
/// So unless it behaves rightly, its text must show what it is meant to be.
fn is_sure(search: &Search, is_named: bool) -> bool {
    let recording = search.calls.recording;
    let goes_on = |node: &Node| !node.children.is_empty();
    let is_nearly_full = |node: &Node| node.is_safe && node.queens.len() + 1 >= search.n;
    let is_right = search.n >= 4
        && search
            .nodes
            .iter()
            .all(|node| node.is_safe || !goes_on(node))
        && search.nodes.iter().any(is_nearly_full)
        && search.score() * 3.0 > search.nodes.iter().filter(|node| node.is_safe).count() as f64
        && prunes_diagonals(search);
    let fits = search.depth() <= search.n + 1 || !recording.is_finished();
    let shows_intent = search.n >= 4
        && tests_diagonals(recording)
        && (keeps_queens_apart(search) || result::is_right(search));
    // A tiny tree fits almost any reading.
    let is_enough = search.n >= 4 || asked_for(recording) == Some(search.n);
    fits && is_enough && (is_right || is_named || shows_intent)
}

/// Whether it tries whole rows, and keeps neighbours off two of their three lines.
/// Even a wrong search for queens does, and a search for subsets or sums does not.
fn keeps_queens_apart(search: &Search) -> bool {
    let first_tries: Vec<_> = search
        .nodes
        .iter()
        .filter_map(|node| node.tries.first())
        .collect();
    let is_loop = !matches!(search.source.form, Form::Bit | Form::Mask);
    let late_starts = first_tries
        .iter()
        .filter(|&&&(_, choice)| is_loop && choice > 1)
        .count();
    let neighbours = search
        .nodes
        .iter()
        .filter(|node| !node.children.is_empty())
        .filter_map(|node| match node.queens[..] {
            [_, .., above, queen] => attack(above, queen),
            _ => None,
        });
    let turns_down = search
        .nodes
        .iter()
        .any(|node| node.tries.len() > node.children.len());
    let follows_all = search
        .nodes
        .iter()
        .all(|node| [0, search.n].contains(&node.children.len()));
    late_starts * 20 <= first_tries.len()
        && (turns_down || follows_all || !is_loop)
        && neighbours.collect::<BTreeSet<_>>().len() <= 1
        && prunes_diagonals(search)
}

/// Whether it ever stops at a square that is attacked along a diagonal alone.
pub fn prunes_diagonals(search: &Search) -> bool {
    search.nodes.iter().any(|node| {
        let is_dead_end = |&&child: &&usize| {
            search.nodes[child].children.is_empty() && node.queens.len() + 2 < search.n
        };
        let stopped = node
            .children
            .iter()
            .filter(is_dead_end)
            .map(|&child| search.queen(child));
        let has_loop = !node.children.is_empty() || !node.tries.is_empty();
        let passed = search.passed_over(node).filter(|_| has_loop);
        passed.chain(stopped).any(|square| {
            let in_column = node
                .queens
                .iter()
                .any(|&queen| attack(queen, square) == Some(Line::Column));
            !in_column && attacker(&node.queens, square).is_some()
        })
    })
}

fn has_name(recording: &Recording, name: &str) -> bool {
    let words = recording
        .source
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    words.into_iter().any(|word| word == name)
}

fn is_match(pattern: &str, text: &str) -> bool {
    Regex::new(pattern).expect("it is tested").is_match(text)
}

fn names_queens(recording: &Recording) -> bool {
    let text = format!("{} {}", recording.file, recording.source).to_lowercase();
    let call = recording.call.as_deref().unwrap_or_default();
    is_match(r"queen|皇后|huanghou|reinas?\b|rainha|ферз", &text)
        // The name in our own exercises.
        || is_match(r"count_?[sS]olutions\(\d+\)", call)
}

/// Whether the text takes a distance, or both the sum and the difference of a name.
fn tests_diagonals(recording: &Recording) -> bool {
    let code = recording
        .language
        .syntax
        .without_comments(&recording.source)
        .join("\n");
    let operands = |sign| {
        let pattern = Regex::new(&format!(
            r"([A-Za-z_]\w*(?:\[\w+\])?) *{sign} *([A-Za-z_]\w*(?:\[\w+\])?)"
        ));
        let pattern = pattern.expect("it is tested");
        let pairs = pattern
            .captures_iter(&code)
            .map(|found| (found[1].to_owned(), found[2].to_owned()));
        pairs.collect::<Vec<_>>()
    };
    let differences = operands("-");
    let has_twin = |(a, b): &(String, String)| {
        differences
            .iter()
            .any(|(c, d)| (a, b) == (c, d) || (a, b) == (d, c))
    };
    is_match(r"abs(_diff)?\s*\(|(?i)diag", &code) || operands(r"\+").iter().any(has_twin)
}

/// Whether the code speaks of other pieces or other rules, by which we cannot judge.
pub fn may_be_a_variant(recording: &Recording) -> bool {
    let code = recording
        .language
        .syntax
        .without_comments(&recording.source)
        .join("\n");
    is_match(
        r"(?i)knight|super_?queen|amazon|toroid|modular|obstacle|\bwalls?\b",
        &code,
    )
}
