//! From a crash, and the boards on which it comes, to its cause.

use super::{Asked, Fit, Got, Observation, Symptom, Weight, answers, is_among};
use queens_code::errors::Kind;
use queens_solvers::mistakes::{self, Answer};

pub fn fit(seen: &[Observation], first: Kind) -> Fit {
    match first {
        Kind::StackOverflow => Fit::showing(&[Symptom::StackOverflow], Weight::Usual),
        Kind::Underflow => of_underflow(seen),
        Kind::OutOfRange { .. } => of_indexes(seen),
        _ => Fit::NONE,
    }
}

/// The underflow itself, and whatever else is wrong with a check that has one.
fn of_underflow(seen: &[Observation]) -> Fit {
    let underflows = |is_row: fn(usize, usize) -> bool| {
        seen.iter().any(|it| match (&it.asked, &it.got) {
            (Asked::Safe(columns, row), Got::Crash(Kind::Underflow)) => is_row(*row, columns.len()),
            _ => false,
        })
    };
    // That is `row - other`, for a row below hers.
    if underflows(|row, _| row == 0) && !underflows(|row, n| row + 1 == n) {
        return Fit::showing(
            &[Symptom::Underflow, Symptom::ReadsRowsBelow],
            Weight::Telling,
        );
    }
    let mut fit = Fit::showing(&[Symptom::Underflow], Weight::Telling);
    let mut others = mistakes::fit_verdicts(&answers::verdicts(seen));
    others.retain(|kind| !is_among(&fit.kinds, kind));
    fit.kinds.extend(others);
    fit
}

/// An array's length says which array it was. Python and C++ give neither the
/// index nor the length, and then only the sizes that crash are left to go by.
fn of_indexes(seen: &[Observation]) -> Fit {
    let (mut sizes, mut misses) = (Vec::new(), Vec::new());
    for observation in seen {
        if let Asked::Size(n) = observation.asked {
            sizes.push((n, matches!(observation.got, Got::Crash(_))));
            if let Got::Crash(Kind::OutOfRange { index, length }) = observation.got {
                misses.extend(index.zip(length).map(|(index, length)| (n, index, length)));
            }
        }
    }
    // On smaller boards, `n` and `2 * n - 2` are the same length.
    let is_known = misses.iter().any(|&(n, ..)| n > 2);
    let is_diagonal = |&(n, index, length): &(usize, i64, usize)| match index {
        ..0 => (2 * n..=2 * n + 1).contains(&(length + 1)),
        _ => index == length as i64 && (length + 1..=length + 2).contains(&(2 * n)),
    };
    if is_known && misses.iter().all(is_diagonal) {
        return Fit::showing(&[Symptom::OutsideDiagonals], Weight::Usual);
    } else if sizes.is_empty() || misses.iter().any(|&(n, index, _)| index != n as i64) {
        return Fit::NONE;
    }
    let has_solutions = |n| !matches!(n, 2 | 3);
    let always = sizes.iter().all(|&(_, crashed)| crashed);
    // Only a search that fills the board gets to row `n`. But so does only such
    // a search get to the code that saves or prints one.
    let when_full = sizes
        .iter()
        .all(|&(n, crashed)| crashed == has_solutions(n));
    let weight = if is_known {
        Weight::Usual
    } else {
        Weight::Slight
    };
    match (always, when_full) {
        (true, true) => Fit::showing(&[Symptom::PastLastRow, Symptom::PastLastColumn], weight),
        (true, false) => Fit::showing(&[Symptom::PastLastColumn], weight),
        (false, true) => Fit::showing(&[Symptom::PastLastRow], Weight::Slight),
        (false, false) if misses.is_empty() => of_sizes_alone(seen),
        (false, false) => Fit::NONE,
    }
}

/// Crashes on some boards, between right answers on others, are a fingerprint too.
fn of_sizes_alone(seen: &[Observation]) -> Fit {
    let counts = answers::counts(seen);
    let searches = |&(n, answer): &(usize, Answer)| n > 3 && answer != Answer::Panic;
    let mut fit = Fit::showing(&[Symptom::OutsideDiagonals], Weight::Usual);
    let fitting = mistakes::fit_counts(&counts);
    fit.kinds
        .retain(|kind| is_among(&fitting, kind) && counts.iter().any(searches));
    fit
}
