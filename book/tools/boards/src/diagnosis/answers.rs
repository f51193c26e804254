//! From wrong answers to the models that give the same.

use super::{Asked, Fit, Got, Observation, Symptom, Weight, is_among};
use queens_code::errors::Kind;
use queens_solvers::mistakes::{self, Answer, Mistake};
use queens_solvers::{bitmask, plain};
use std::collections::BTreeMap;

/// Boards up to this size tell the models apart, and the next takes much longer.
const ENOUGH: usize = 7;

/// One or two counts below this could be anybody's.
const RARE: u64 = 20;

type Listed<'a> = (usize, &'a Vec<Vec<usize>>);

pub fn fit(seen: &[Observation]) -> Fit {
    let verdicts = verdicts(seen);
    if verdicts.is_empty() {
        return of_search(seen);
    }
    // A check can come to reject everything in any number of ways.
    let accepts_any = verdicts.iter().any(|(.., safe)| *safe == Some(true));
    Fit {
        kinds: mistakes::fit_verdicts(&verdicts),
        weight: if accepts_any {
            Weight::Telling
        } else {
            Weight::Slight
        },
    }
}

/// The cases that crashed are left out, since one mistake may cause another.
pub fn verdicts(seen: &[Observation]) -> Vec<(Vec<usize>, usize, Option<bool>)> {
    let verdict = |observation: &Observation| match (&observation.asked, &observation.got) {
        (Asked::Safe(columns, row), &Got::Verdict(safe)) => {
            Some((columns.clone(), *row, Some(safe)))
        }
        // Two queens in different columns are a board on which a check sees only diagonals.
        (&Asked::Diagonal(a, b), &Got::Verdict(shared)) if a.0 < b.0 && a.1 != b.1 => {
            // The other rows' queens are put far off, where they attack nobody.
            let mut columns: Vec<usize> = (1..=b.0 + 1).map(|row| row * 100).collect();
            (columns[a.0], columns[b.0]) = (a.1, b.1);
            Some((columns, b.0, Some(!shared)))
        }
        _ => None,
    };
    seen.iter().filter_map(verdict).collect()
}

fn of_search(seen: &[Observation]) -> Fit {
    let wrong = || seen.iter().filter(|observation| !observation.right);
    let lists: Vec<Listed> = wrong()
        .filter_map(|observation| match (&observation.asked, &observation.got) {
            (&Asked::Size(n), Got::Boards(boards)) => Some((n, boards)),
            _ => None,
        })
        .collect();
    if lists.iter().any(|(_, boards)| boards.len() > 1) && lists.iter().all(is_one_board_for_all) {
        let mut fit = Fit::showing(&[Symptom::OneBoardForAll], Weight::Telling);
        // Two empty boards may as well be one board, printed before and after finding nothing.
        if let [(n, boards)] = lists[..]
            && boards.len() == 2
            && boards[0].iter().all(|&col| col >= n)
        {
            fit.kinds
                .extend(mistakes::fit_counts(&[(n, Answer::Count(0))]));
            fit.weight = Weight::Slight;
        }
        return fit;
    }
    let counts = counts(seen);
    let is_barren = counts.iter().all(finds_nothing_by_going_back);
    let by_counts = fit_counts(&counts, is_barren);
    let mut by_boards = by_counts.clone();
    let smallest = lists.iter().map(|(n, _)| *n).min();
    for &(n, boards) in lists
        .iter()
        .filter(|(n, _)| *n < ENOUGH || Some(*n) == smallest)
    {
        let fitting = mistakes::fit_boards(n, boards);
        by_boards.retain(|kind| is_among(&fitting, kind));
    }
    let has_many_sizes = counts.len() > 2;
    // Whatever makes a count into "is there one?" gives the counts of stopping at the first.
    let is_yes_or_no = counts
        .iter()
        .all(|(_, answer)| matches!(answer, Answer::Count(0 | 1)));
    let is_rare = |&(_, answer): &(usize, Answer)| matches!(answer, Answer::Count(RARE..));
    let (kinds, tells) = if !lists.is_empty() && !by_boards.is_empty() {
        (by_boards, true)
    } else if has_many_sizes || wrong().count() > lists.len() || !lists.iter().all(are_solutions) {
        // The program may fill the board by columns, or from the other side.
        (
            by_counts,
            (has_many_sizes && !is_yes_or_no) || counts.iter().any(is_rare),
        )
    } else {
        // Right boards that are no model's boards tell against a mere likeness of counts.
        return Fit::NONE;
    };
    let weight = if tells && !is_barren {
        Weight::Telling
    } else {
        Weight::Slight
    };
    Fit { kinds, weight }
}

/// What is left in the shared board depends on the program, so any one board will do.
fn is_one_board_for_all(&(n, boards): &Listed) -> bool {
    let is_quick_to_count = n <= 13;
    boards.iter().all(|board| *board == boards[0])
        && is_quick_to_count
        && boards.len() as u64 == bitmask::count(n)
}

fn are_solutions(&(n, boards): &Listed) -> bool {
    let is_solution = |board: &Vec<usize>| {
        board.len() == n && (0..n).all(|row| board[row] < n && plain::is_safe(board, row))
    };
    !boards.is_empty() && boards.iter().all(is_solution)
}

/// Whether a search that stops too soon, and is otherwise right, could have done this.
pub fn may_be_a_loss(wrong: &Observation) -> bool {
    let Asked::Size(n @ ..=13) = wrong.asked else {
        return false;
    };
    match &wrong.got {
        Got::Count(count) => *count < bitmask::count(n),
        Got::Boards(boards) => {
            let is_short = (boards.len() as u64) < bitmask::count(n);
            is_short && (boards.is_empty() || are_solutions(&(n, boards)))
        }
        // In Python, a function that has its `return` in the wrong place may give `None`.
        Got::Crash(kind) => *kind == Kind::Other,
        Got::Other => true,
        Got::Verdict(_) | Got::OutOfTime | Got::RightAlone => false,
    }
}

/// On 1×1 and 5×5, the first safe square of each row leads straight to a solution.
fn finds_nothing_by_going_back(&(n, answer): &(usize, Answer)) -> bool {
    matches!(
        (n, answer),
        (_, Answer::Count(0)) | (1 | 5, Answer::Count(1))
    )
}

/// The first answer for each size, as far as is needed. A total that was
/// printed is taken before the number of boards.
pub fn counts(seen: &[Observation]) -> Vec<(usize, Answer)> {
    let mut sizes = BTreeMap::new();
    let (totals, rest): (Vec<_>, Vec<_>) =
        seen.iter().partition(|it| matches!(it.got, Got::Count(_)));
    for observation in totals.into_iter().chain(rest) {
        let (n, answer) = match (&observation.asked, &observation.got) {
            (&Asked::Size(n), &Got::Count(count)) => (n, Answer::Count(count)),
            (&Asked::Size(n), Got::Boards(boards)) => (n, Answer::Count(boards.len() as u64)),
            (&Asked::Size(n), Got::Crash(_)) => (n, Answer::Panic),
            _ => continue,
        };
        sizes.entry(n).or_insert((answer, observation.right));
    }
    let first_wrong = sizes.iter().find(|(_, (_, right))| !right).map(|(&n, _)| n);
    let needed = sizes.range(..=first_wrong.unwrap_or(0).max(ENOUGH));
    needed.map(|(&n, &(answer, _))| (n, answer)).collect()
}

/// People often answer for the smallest boards by hand, before the search. The
/// fewest such answers are supposed that let anything fit, unless `all` are wanted.
fn fit_counts(counts: &[(usize, Answer)], all: bool) -> Vec<&'static Mistake> {
    let mut kinds = Vec::new();
    for by_hand in [0, 1, 3] {
        let mut searched = counts.to_vec();
        searched.retain(|&(n, answer)| n > by_hand || answer != Answer::Count(bitmask::count(n)));
        if by_hand == 0 || (searched.len() < counts.len() && (all || kinds.is_empty())) {
            let mut more = mistakes::fit_counts(&searched);
            more.retain(|kind| !is_among(&kinds, kind));
            kinds.extend(more);
        }
    }
    kinds
}
