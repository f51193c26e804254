//! How sure we can be, untold, that a search is meant for N-queens.
//!
//! A solver with a mistake may take the same steps as a right program for another puzzle, and a
//! right program may add rules of its own: blocked squares, or a knight's move. So it must test
//! diagonals, and a step is blamed only if no further rule could account for it.

use super::accepted::{only_attack, refusals};
use super::diagonals;
use super::search::{Node, Search};
use super::size::SMALLEST;
use super::skipped::{How, Skip, Skips};
use super::source::integer;
use queens_recorder::Value;
use queens_solvers::board::{Line, Square, attack};
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Nothing points to queens.
    No,
    /// Its code points to them and its steps do not, as when it checks only full boards.
    IfRight,
    /// Worth a question.
    Perhaps,
    /// It places queens, though perhaps by further rules.
    Queens,
    /// And all that it does otherwise than the true search is a mistake.
    UsualRules,
}

/// `accepts` is whether it goes on from an attacked square.
pub fn of(search: &Search, skips: &Skips, accepts: bool, code: &[&str]) -> Certainty {
    let is_finished = search.calls.recording.is_finished();
    let fits = search.extent.depth <= search.n + 1 || !is_finished;
    let is_read = search.nodes.iter().all(|it| !it.is_partial) || !is_finished;
    if search.n < SMALLEST || !fits || !is_read {
        return Certainty::No;
    } else if !search.is_in_order {
        // Only the run can tell: it never lets two attack each other, and yet fills the board.
        let has_gone_back = search.nodes.len() > search.n + 1;
        let is_sure =
            search.nodes.iter().all(|it| it.is_safe) && skips.reached > 0 && has_gone_back;
        return if is_sure {
            Certainty::Queens
        } else {
            Certainty::No
        };
    }

    let attacks: Vec<_> = refusals(search)
        .filter_map(|(queens, it)| only_attack(queens, it))
        .collect();
    let reaches = attacks
        .iter()
        .filter(|it| it.0 != Line::Column)
        .map(|it| it.1);
    let distances = reaches.collect::<BTreeSet<_>>().len();
    // A rule about neighbours reaches one distance. A diagonal reaches any.
    let shows_diagonals = distances > 1 && skips.while_searching().next().is_none();
    if !(shows_diagonals || has_rows_alike(search) && diagonals::are_tested(search, code)) {
        return Certainty::No;
    }

    // Bishops keep off diagonals too.
    let refuses_both = distances > 0 && attacks.iter().any(|it| it.0 == Line::Column);
    // To take attacked squares is a mistake only in a program whose run shows real diagonals.
    let is_solver = refuses_both && (distances > 1 || !accepts);
    if refuses_first_row(search, skips) || is_solver && !has_further_rule(search, skips) {
        Certainty::UsualRules
    } else if is_solver && !accepts {
        Certainty::Queens
    } else if distances > 0 {
        Certainty::Perhaps
    } else {
        Certainty::IfRight
    }
}

/// Whether every loop begins at the same column, and every one that runs out does so at the same.
/// A search for subsets or sums has shorter loops as it goes deeper.
fn has_rows_alike(search: &Search) -> bool {
    let firsts = search
        .nodes
        .iter()
        .filter_map(|node| Some(node.tries.first()?.1.1));
    let whole = search
        .nodes
        .iter()
        .skip(1)
        .filter(|node| node.head.is_some_and(|it| !it.held));
    let lasts = whole.filter_map(|node| Some(node.tries.last()?.1.1));
    !search.shows_tries()
        || firsts.collect::<BTreeSet<_>>().len() == 1 && lasts.collect::<BTreeSet<_>>().len() <= 1
}

/// Whether it tries every square of the empty board's first row, and turns each down, with no
/// data that could be the reason.
fn refuses_first_row(search: &Search, skips: &Skips) -> bool {
    let is_large =
        |&item: &usize| integer(&search.calls.recording.values[item]) > Some(search.n as i64);
    let is_data = |(_, value): &(_, &Value)| match value {
        Value::List(items) => {
            items.windows(2).any(|two| two[0] != two[1]) || items.iter().any(is_large)
        }
        Value::Set(_) | Value::Map(_) => !value.parts().is_empty(),
        _ => false,
    };
    let given = search.calls.slots(&search.call(&search.nodes[0]).given);
    search.nodes.len() == 1
        && skips.all.len() == search.n
        && skips.all.iter().all(|skip| skip.how == How::TurnedDown)
        && !given.iter().any(is_data)
}

/// Whether some rule, or some shape of board, might account for the safe squares that it skips.
fn has_further_rule(search: &Search, skips: &Skips) -> bool {
    // A board need not be square, nor have a queen in every row.
    let is_meant = |size: usize| size != search.n && search.stated.contains_key(&size);
    let tried: BTreeSet<_> = search
        .nodes
        .iter()
        .flat_map(|it| &it.tries)
        .map(|it| it.1.1)
        .collect();
    let finds_none = skips.reached == 0 && !search.calls.recording.is_cut;
    let is_mistake = |skip: &Skip| match skip.how {
        How::NotTried => finds_none && !tried.contains(&skip.square.1),
        How::Left => finds_none,
        How::Ended => finds_none && !is_meant(search.extent.depth),
        How::TurnedDown | How::Unseen => false,
    };
    is_meant(search.extent.width())
        || !(skips.while_searching().all(is_mistake) || never_forgets(search, skips))
}

/// Where a check looks. Flags see the whole board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sees {
    RowsAbove,
    OwnSquareToo,
    All,
}

/// Whether the queens that have left the board account exactly for the safe squares that it skips:
/// it follows no square that one of them attacks along certain lines, and skips no other.
fn never_forgets(search: &Search, skips: &Skips) -> bool {
    let lines = [Line::Column, Line::Falling, Line::Rising];
    let is_exact = |chosen: usize, sees: Sees| {
        let is_chosen =
            |line| (0..lines.len()).any(|at| chosen >> at & 1 == 1 && lines[at] == line);
        let bars = |queen: Square, square: Square| match queen == square {
            true => sees != Sees::RowsAbove,
            false => {
                (sees == Sees::All || queen.0 < square.0)
                    && attack(queen, square).is_some_and(is_chosen)
            }
        };
        let is_barred = |earlier: &[Node], square| {
            earlier
                .iter()
                .filter_map(|node| node.queens.last())
                .any(|&queen| bars(queen, square))
        };
        let before = |step| {
            &search.nodes[..search
                .nodes
                .partition_point(|it| search.call(it).start < step)]
        };
        (1..search.nodes.len()).all(|at| !is_barred(&search.nodes[..at], search.queen(at)))
            && skips
                .while_searching()
                .all(|skip| is_barred(before(skip.step), skip.square))
    };
    (1..1 << lines.len()).any(|chosen| {
        [Sees::RowsAbove, Sees::OwnSquareToo, Sees::All]
            .into_iter()
            .any(|sees| is_exact(chosen, sees))
    })
}
