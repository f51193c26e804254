//! Whether a program's code tests diagonals. Names and comments are no evidence: the
//! permutations of a textbook may well mention queens, and a solver need not.
//!
//! A run alone may not tell. On the 4×4 board, a right solver takes the very steps of a search
//! for orders in which neighbours differ by more than 1.

use super::search::Search;
use super::source::{self, Form, height, integer};
use queens_recorder::{Scope, TOP_LEVEL, Value};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};

/// A name, a number or an item. `#name` is a length.
const TERM: &str = r"[#\w]+(?:\[[^\[\]]*\])*";

/// What is written in different ways, but is the same to us.
const SPELLINGS: [(&str, &str); 4] = [
    (r"\b(?:self|this)(?:\.|->)|\bas [iu]\w+|\(int\)", ""),
    (r"\blen\((\w+)\)", "#$1"),
    (r"(\w+)\.(?:size|len|length)\b(?:\(\))?", "#$1"),
    (r"\.abs_diff\(", "-("),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is tested")
}

/// `code` is the lines of the program, without comments or quoted text.
pub fn are_tested(search: &Search, code: &[&str]) -> bool {
    let functions = search.calls.recording.functions.iter();
    let ran: Vec<_> = functions
        .filter(|it| it.calls > 0 && it.name != TOP_LEVEL)
        .collect();
    let has_run = |line: &u32| ran.iter().any(|it| (it.line..=it.last_line).contains(line));
    let lines: Vec<_> = (1..)
        .zip(code)
        .filter(|it| has_run(&it.0))
        .map(|it| *it.1)
        .collect();
    let respell = |text: String, (from, to): &(&str, &str)| {
        pattern(from).replace_all(&text, *to).into_owned()
    };
    let text = SPELLINGS.iter().fold(lines.join("\n"), respell);
    compares_gaps(search, &text) || walks_a_grid(search, &text) || shifts_both_ways(search, &text)
}

/// Whether it adds the row to something, or takes something from it, and has a second such sum:
/// `row + col` and `row - col`, or `row - above` and `col - columns[above]`.
fn compares_gaps(search: &Search, text: &str) -> bool {
    let names = Names::of(search, text);
    let term = pattern(TERM);
    let sum = pattern(&format!(r"{TERM}(?:[ )]*[-+][ (*]*{TERM})+"));
    let (mut gaps, mut has_row) = (BTreeMap::new(), false);
    for found in sum.find_iter(text) {
        let mut terms: Vec<_> = term
            .find_iter(found.as_str())
            .map(|it| it.as_str())
            .collect();
        // The last may be the name of a function.
        terms.truncate(terms.len() - usize::from(text[found.end()..].starts_with('(')));
        let varying: Vec<_> = terms
            .into_iter()
            .filter(|it| !names.is_constant(it))
            .collect();
        if let [_, others @ ..] = &varying[..]
            && !others.is_empty()
        {
            // Two rows of a full board are both indexes of it.
            let is_index = |name: &&str| text.contains(&format!("[{name}]"));
            let is_of_full_board = search.nodes.len() > 1 && varying.iter().all(is_index);
            has_row |= varying.iter().any(|it| names.rows.contains(*it)) || is_of_full_board;
            gaps.insert(found.as_str().replace(' ', ""), others.len());
        }
    }
    has_row && gaps.values().sum::<usize>() > 1
}

/// Whether it has a grid, and steps two numbers at once, at least one of them downwards.
fn walks_a_grid(search: &Search, text: &str) -> bool {
    const DOWN: &str = r"(?:\w--|--\w|-= *1\b|, *-1\))";
    const UP: &str = r"(?:\w\+\+|\+\+\w|\+= *1\b|range\()";
    let next = r"[^\n{:]*\n?[^\n{:]*";
    let (calls, root) = (search.calls, search.call(&search.nodes[0]));
    let corner = (search.n - 1, search.n - 1);
    let is_grid = |(_, value): &(_, &Value)| source::cell(calls.recording, value, corner).is_some();
    calls.slots(&root.given).iter().any(is_grid)
        && pattern(&format!("{DOWN}{next}(?:{DOWN}|{UP})|{UP}{next}{DOWN}")).is_match(text)
}

/// Whether its squares are bits, and it moves one mask to the left and another to the right.
fn shifts_both_ways(search: &Search, text: &str) -> bool {
    let has_bits = matches!(search.way.placed.form, Form::Bit | Form::Mask) || text.contains('&');
    let shifted = |way| -> Vec<String> {
        let shift = pattern(&format!(r"(\w+|\([^()]*\)) *{way} *1\b"));
        shift
            .captures_iter(text)
            .map(|found| found[1].to_owned())
            .collect()
    };
    has_bits
        && shifted("<<")
            .iter()
            .any(|left| shifted(">>").iter().any(|right| left != right))
}

/// What the run shows of the program's names.
struct Names {
    /// Those that go up or down with the number of queens.
    rows: BTreeSet<String>,
    /// Those that never change, and are large enough to be about the size.
    sizes: BTreeSet<String>,
}

impl Names {
    fn of(search: &Search, text: &str) -> Names {
        let (calls, recording) = (search.calls, search.calls.recording);
        // For each variable, the numbers that it has held at each level.
        let mut held: BTreeMap<_, BTreeSet<(i64, i64)>> = BTreeMap::new();
        for node in &search.nodes {
            let call = search.call(node);
            let sets = call.sets.iter().map(|&(_, id, value)| (id, value));
            let others = sets.filter(|set| call.given.iter().all(|given| given.0 != set.0));
            for variable in call.given.iter().copied().chain(others) {
                let variables = vec![variable];
                for (slot, value) in calls.slots(&variables) {
                    let name = calls.name(&variables, slot).unwrap_or_default();
                    let Some(number) = height(value) else {
                        continue;
                    };
                    let name = if integer(value).is_some() {
                        name.to_owned()
                    } else {
                        format!("#{name}")
                    };
                    held.entry((name, slot.variable))
                        .or_default()
                        .insert((node.queens.len() as i64, number));
                }
            }
        }
        let mut names = Names {
            rows: BTreeSet::new(),
            sizes: BTreeSet::new(),
        };
        for ((name, variable), held) in held {
            let is_fixed = |slope: i64| {
                let numbers = held
                    .iter()
                    .map(|&(level, number)| number.wrapping_add(slope * level));
                numbers.collect::<BTreeSet<_>>().len() == 1
            };
            let first = held.first().map_or(0, |it| it.1);
            let is_row = match recording.variables[variable].scope {
                _ if search.nodes.len() > 1 => held.len() > 1 && (is_fixed(1) || is_fixed(-1)),
                // With no second call to compare, it is the argument that would have gone up.
                Scope::Argument(function) if is_fixed(0) && first == search.origin as i64 => {
                    let goes_up = pattern(&format!(
                        r"[(,] *{} *\+ *1 *[,)]",
                        regex_lite::escape(&name)
                    ));
                    function != calls.function || name.starts_with('#') || goes_up.is_match(text)
                }
                _ => false,
            };
            if is_row {
                names.rows.insert(name);
            } else if is_fixed(0) && first >= search.n as i64 - 1 {
                names.sizes.insert(name);
            }
        }
        names
    }

    /// A number, the size, or a name in capitals, which the run may not show.
    fn is_constant(&self, term: &str) -> bool {
        self.sizes.contains(term) || !term.contains(|c: char| c.is_lowercase() || c == '[')
    }
}
