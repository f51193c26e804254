//! What the stand-ins for online judges have in common.

use crate::judge::Expect;
use queens_boards::diagnosis::Got;
use queens_boards::evidence::Evidence;
use queens_words::msg;
use serde_json::Value;

pub type Boards = Vec<Vec<usize>>;

/// As at a judge, spaces at the end of a line and blank lines at the end do not matter.
pub fn lines(output: &Value) -> Vec<&str> {
    let output = output.as_str().unwrap_or_default();
    output.trim_end().lines().map(str::trim_end).collect()
}

pub fn last_line_as_count(output: &Value) -> Option<Got> {
    lines(output).last()?.trim().parse().ok().map(Got::Count)
}

/// These lines. `why` is given the index of the first that differs, and what was printed there.
pub fn output(right: Vec<String>, why: impl Fn(usize, &str) -> Evidence + 'static) -> Expect {
    Expect::custom(right.join("\n") + "\n", move |answer| {
        let printed = lines(answer);
        if printed == right {
            None
        } else if printed.len() > right.len() {
            Some(Evidence::text(msg!("learn.online.extra")))
        } else {
            let at = (0..right.len()).find(|&at| printed.get(at) != Some(&&*right[at]))?;
            Some(why(at, printed.get(at).unwrap_or(&"")))
        }
    })
}

/// A solution as these judges print it, with columns from 1.
pub fn from_one(solution: &[usize], gap: &str) -> String {
    let columns: Vec<String> = solution.iter().map(|col| (col + 1).to_string()).collect();
    columns.join(gap)
}

/// What is wrong with the board that was printed, or else the one that was wanted.
pub fn misprinted(at: usize, printed: Option<Vec<usize>>, wanted: &[usize]) -> Evidence {
    let from_zero = |columns: Vec<usize>| columns.iter().map(|col| col.checked_sub(1)).collect();
    let printed: Option<Vec<usize>> = printed
        .filter(|columns| !columns.is_empty())
        .and_then(from_zero);
    let text = msg!("learn.online.no-solution", line = at + 1);
    let wrong = printed.and_then(|columns| Evidence::against(text, wanted.len(), &columns));
    wrong.unwrap_or_else(|| Evidence::missed(msg!("learn.online.wanted", line = at + 1), wanted))
}
